/* Runs f<first>..f<last> and prints a line for each run. On each path, every call throws each kind
   of exception in turn, and after it every later call does, so that handlers throw too. */
#include "driver.h"
#include <dlfcn.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATHS = 3, MOST_CALLS = 24 };
static struct { int call, kind; } first, second;
static int number, path, calls;
static void *function;
static jmp_buf end_of_run;

void event(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  putchar(' ');
  vprintf(format, arguments);
  va_end(arguments);
}

void abandon_run(void) { longjmp(end_of_run, 1); }

void probe(void) {
  report_state();
  calls++;
  if (calls == first.call) throw_exception(first.kind);
  if (calls == second.call) throw_exception(second.kind);
}

void step(int site) { event("step%d", site); probe(); }
void use(int site, void *object) { event("use%d(%d)", site, serial_of(object)); probe(); }
void note(int site, int value) { event("note%d(%d)", site, value); }
void *make(int site) { event("make%d", site); probe(); return new_object(site % CLASSES); }

int test(int site) {
  event("test%d", site);
  probe();
  return calls < MOST_CALLS && ((site * 31u + calls * 7u + path * 101u) * 2654435761u >> 20) % 2;
}

static void call_function(void) {
  void *lock = new_object(0);
  if (number % 3 == 0) ((void (*)(void *, int))function)(lock, path), event("returned");
  if (number % 3 == 1) event("returned %d", ((int (*)(void *, int))function)(lock, path));
  if (number % 3 == 2) event("returned #%d", serial_of(((void *(*)(void *, int))function)(lock, path)));
}

/* The number of calls that were made, as far as they are tried. */
static int run(void) {
  printf("f%d path %d, throws %d:%d %d:%d |", number, path, first.call, first.kind, second.call, second.kind);
  calls = 0;
  reset_runtime();
  if (!setjmp(end_of_run)) run_guarded(call_function), report_state();
  putchar('\n');
  return calls;
}

int main(int argc, char **argv) {
  for (number = atoi(argv[1]); number <= atoi(argv[2]); number++) {
    char name[20];
    sprintf(name, "f%d", number);
    function = dlsym(RTLD_DEFAULT, name);
    for (path = 0; path < PATHS; path++) {
      first.call = first.kind = second.call = second.kind = 0;
      int made = run();
      for (first.call = 1; first.call <= made; first.call++)
        for (first.kind = 0; first.kind < exception_kinds; first.kind++) {
          second.call = second.kind = 0;
          int more = run();
          for (second.call = first.call + 1; second.call <= more; second.call++) {
            second.kind = (second.call + first.kind + path) % exception_kinds;
            run();
          }
        }
    }
  }
}
