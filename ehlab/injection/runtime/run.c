// One run, from its plan to its report. `_runs.py` writes the one and reads the other.
#include "inject.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define TIME_IS_UP (SIGRTMAX - 2)
enum {
  GRACE_MILLISECONDS = 3000,
  LEFT_BY_STACK = 16,
  PAIR_SLOTS = 1 << 18,
  SIGNAL_STACK_BYTES = 1 << 18
};
typedef enum { UNKNOWN, OTHER, THROWING_NEW, NOTHROW_NEW } Caller;
typedef struct {
  uint64_t stack, number;
} Entry;
typedef struct {
  Entry *each;
  size_t count;
} Entries;

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

Run run;
static struct {
  Entries faults, expected;  // by stack: the visit that throws, and how much the plain run leaves
  Entries new, nothrow_new;  // the extents of those that the program does not export
  uint64_t milliseconds, allocations, throws, confined, debugged, hides_unwinder, has_framework;
} plan;
static size_t faults_done;
static Entry fault;
static Stack *fault_stack;
static uint64_t start_time;
static pid_t own_process;
static int (*real_main)(int, char **, char **);

// The plan

static uint32_t first_entry(const Entries *entries, uint64_t stack) {
  size_t low = 0, high = entries->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (entries->each[middle].stack < stack) low = middle + 1;
    else high = middle;
  }
  return low < entries->count && entries->each[low].stack == stack ? low + 1 : 0;
}

static void look_up_in_plan(Stack *stack) {
  uint32_t expected = first_entry(&plan.expected, stack->hash);
  stack->expected = expected ? plan.expected.each[expected - 1].number : 0;
  stack->planned = first_entry(&plan.faults, stack->hash);
}

// It is a file of 64-bit words.
static Role read_plan(const char *path) {
  struct stat status;
  int file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
  if (file < 0 || fstat(file, &status)) return IDLE;
  uint64_t *word = reserve(status.st_size);
  bool is_whole = read(file, word, status.st_size) == status.st_size;
  syscall(SYS_close, file);
  if (!is_whole) return IDLE;
  Role role = *word++;
  log_descriptor = *word++, run.memory_limit = *word++, plan.milliseconds = *word++;
  plan.allocations = *word++, plan.throws = *word++, plan.confined = *word++;
  plan.debugged = *word++, plan.hides_unwinder = *word++, plan.has_framework = *word++;
  Entries *tables[] = {&plan.faults, &plan.expected, &plan.new, &plan.nothrow_new};
  for (size_t i = 0; i < COUNT(tables); i++)
    *tables[i] = (Entries){(Entry *)(word + 1), *word}, word += 1 + 2 * *word;
  return role;
}

static void signal_after(int number, uint64_t milliseconds) {
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = number};
  struct itimerspec when = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000000}};
  int timer;
  if (milliseconds && !syscall(SYS_timer_create, CLOCK_BOOTTIME, &event, &timer))
    syscall(SYS_timer_settime, timer, 0, &when, NULL);
}

// Points

static bool is_within(const Entries *extents, Place place) {
  uint64_t offset = place & ((1ul << OFFSET_BITS) - 1);
  for (size_t i = 0; place >> OFFSET_BITS == 1 && i < extents->count; i++)  // 1 is the program
    if (extents->each[i].stack < offset && offset <= extents->each[i].number) return true;
  return false;
}

static Caller caller_at(Place place) {
  static Place known[1 << 12];  // with the answer in the low bits
  Place *slot = &known[mix(0, place) % COUNT(known)], seen = *slot;
  if (seen >> 2 == (place << 2) >> 2) return seen & 3;
  Dl_info info;
  inside++;
  const char *name =
      dladdr((void *)(address_of(place) - 1), &info) && info.dli_sname ? info.dli_sname : "";
  inside--;
  bool is_new = !strncmp(name, "_Znwm", 5) || !strncmp(name, "_Znam", 5);
  Caller caller = is_within(&plan.nothrow_new, place) || (is_new && strstr(name, "nothrow"))
                      ? NOTHROW_NEW
                  : is_new || is_within(&plan.new, place) ? THROWING_NEW
                                                          : OTHER;
  *slot = place << 2 | caller;
  return caller;
}

bool is_throwing_new(const Stack *stack, uint32_t frame) {
  if (!plan.allocations || run.fault_time || stack->depth < frame + 3) return false;
  if (caller_at(stack->frames[frame]) != THROWING_NEW) return false;
  Caller above = caller_at(stack->frames[frame + 1]);
  return above == OTHER ||
         (above == THROWING_NEW && caller_at(stack->frames[frame + 2]) != NOTHROW_NEW);
}

static bool can_fork(void) {
  struct stat tasks;
  return !unjoined_threads && !stat("/proc/self/task", &tasks) && tasks.st_nlink == 3 &&
         save_descriptors();
}

// True in the child. A point that gets no report here is run anew.
static bool branch(void) {
  long child = can_fork() ? fork_unseen() : -1;
  if (!child) {
    run.role = FAULTED, run.is_forked = true, own_process = getpid();
    signal_after(TIME_IS_UP, plan.milliseconds),
        signal_after(SIGKILL, plan.milliseconds + GRACE_MILLISECONDS);
    return true;
  }
  while (child > 0 && waitpid(child, NULL, __WALL) < 0 && errno == EINTR) {
  }
  if (child > 0) restore_descriptors();
  if (++faults_done == plan.faults.count) syscall(SYS_exit_group, 0);
  return false;
}

bool should_fail(Stack *stack) {
  if (!run.is_in_main || run.fault_time) return false;
  int saved = errno;
  lock();
  uint32_t visit = ++stack->visits;
  bool fails = false;
  for (size_t i = stack->planned;
       i && i <= plan.faults.count && plan.faults.each[i - 1].stack == stack->hash; i++)
    fails |= plan.faults.each[i - 1].number == visit && !run.fault_time;
  if (fails && run.role == TRUNK) fails = branch();
  if (fails) fault = (Entry){stack->hash, visit}, fault_stack = stack, run.fault_time = ++run.clock;
  unlock();
  if (fails) run.faulted_thread = pthread_self(), begin_faulted_episode();
  if (fails && plan.debugged) raise(SIGTRAP);
  errno = saved;
  return fails;
}

// Instrumented code asks at each guard that it passes. A predicate only says what it has tested.
EXPORTED bool __ehlab_force_guard(uint64_t id, void *tested) {
  enum { OF_A_PREDICATE = 0, AS_THE_PREDICATE = 1 };
  static PER_THREAD void *by_predicate;
  tested = tested == (void *)AS_THE_PREDICATE ? by_predicate : tested;
  by_predicate = id == OF_A_PREDICATE ? tested : NULL;
  if (id == OF_A_PREDICATE || !is_tracking() || !plan.throws || run.fault_time) return false;
  Stack *stack = current_stack();
  stack->guard = id;
  return should_fail(stack) && (run.tested = tested, true);
}

void on_fault_handled(void) { run.is_hasty = run.is_forked && !plan.expected.count; }

// Where the plain run releases a thing tells which function a throw keeps from releasing it. Such a
// run's plan lists the stacks that are asked about, in place of faults.
void note_release(const Origin *origin, Stack *by) {
  static uint64_t *seen;
  if (run.role != PLAIN || !origin->stack || !origin->stack->planned || !run.is_in_main) return;
  if (!seen) seen = reserve(PAIR_SLOTS * sizeof *seen);
  uint64_t pair = mix(origin->stack->hash * 3, by->hash);
  if (seen[pair % PAIR_SLOTS] == pair) return;
  seen[pair % PAIR_SLOTS] = pair;
  put("{\"released\":%lu", origin->stack->hash), put_stack("by", by), put("}\n");
  flush_log();
}

// The report

static struct {
  Kind kind;
  Origin origin;
  size_t size;
} *left;
static size_t left_count;
static bool misses_stacks;

static void add_leftover(Kind kind, Origin *origin, size_t size) {
  enum { MOST_LEFT = 1 << 16 };
  if (!left) left = reserve(MOST_LEFT * sizeof *left);
  if (!origin->stack) misses_stacks = true;
  else if (origin->stack->left++ < LEFT_BY_STACK && left_count < MOST_LEFT)
    left[left_count].kind = kind, left[left_count].origin = *origin, left[left_count++].size = size;
}

static bool is_unexpected(size_t i) {
  return left[i].origin.stack->left > left[i].origin.stack->expected;
}

static void put_origin(const Origin *origin) {
  put("\"hash\":%lu,\"time\":%u,\"successor\":%u,\"episode\":%u,\"is_followed\":%d",
      origin->stack ? origin->stack->hash : 0, origin->time, origin->successor, origin->episode,
      was_followed(origin->throws + 1));
  put_stack("stack", origin->stack);
}

static void put_point(Stack *stack) {
  if (!stack->visits) return;
  put("{\"point\":%lu,\"visits\":%u,\"order\":%lu", stack->hash, stack->visits, (uintptr_t)stack);
  put_stack("stack", plan.has_framework ? stack : NULL), put("}\n");
}

static void put_details(const Ending *ending) {
  put(",\"detail\":%ld,\"nanoseconds\":%lu,\"fault_time\":%u", ending->detail,
      nanoseconds() - start_time, run.fault_time);
  put(",\"guard\":%lu", fault_stack ? fault_stack->guard : 0);
  put_stack("fault", fault_stack), put_stack("stack", ending->stack);
  if (ending->origin) {
    put(",\"block\":{\"kind\":%d,\"size\":%ld,\"copies\":1,", MEMORY, ending->detail),
        put_origin(ending->origin);
    put("},\"freed_time\":%u", ending->freed_time), put_stack("freed", ending->freed_at);
  }
  put(",\"left\":[");
  for (size_t i = 0, shown = 0; i < left_count; i++) {
    if (!is_unexpected(i)) continue;
    put("%s{\"kind\":%d,\"size\":%zu,\"copies\":%u,", shown++ ? "," : "", left[i].kind, left[i].size,
        left[i].origin.stack->left);
    put_origin(&left[i].origin), put("}");
  }
  put("]");
  put_episodes();
}

static void report(Ending ending) {
  static pthread_t reporter;
  pthread_t none = 0;
  if (!__atomic_compare_exchange_n(&reporter, &none, pthread_self(), false, __ATOMIC_SEQ_CST,
                                   __ATOMIC_SEQ_CST))
    while (reporter != pthread_self()) pause();
  if (terminated_at) ending = (Ending){.how = "terminate", .stack = terminated_at};
  bool is_whole = !strcmp(ending.how, "exit") || !strcmp(ending.how, "escape");
  bool is_stuck = !strcmp(ending.how, "deadlock") || !strcmp(ending.how, "timeout");
  inside++;
  if (is_whole) check_freed_blocks(), each_leaked_block(add_leftover);
  lock();
  if (is_whole || is_stuck) each_held_resource(add_leftover, is_stuck);
  misses_stacks |= run.is_hasty && ending.origin && !(ending.origin->stack && ending.freed_at);
  bool is_clean = is_whole && run.role != PLAIN && !plan.debugged;
  for (size_t i = 0; i < left_count; i++) is_clean &= !is_unexpected(i);
  if (run.role == PLAIN && !plan.faults.count) each_stack(put_point);
  if (!run.is_forked || !(misses_stacks || !strcmp(ending.how, "confined"))) {
    bool was_thrown = fault_was_thrown() || (plan.hides_unwinder && run.fault_time);
    put("{\"run\":[%lu,%lu],\"how\":\"%s\",\"was_thrown\":%d", fault.stack, fault.number, ending.how,
        was_thrown);
    if (!is_clean) put_details(&ending);
    put("}\n");
  }
  flush_log();
  run.role = IDLE;
  unlock();
}

void end_run(Ending ending) {
  if (run.role == PLAIN || run.role == FAULTED) report(ending);
  if (plan.debugged) raise(SIGTRAP);
  for (;;) syscall(SYS_exit_group, 1);
}

static void on_exit_of_program(int status, void *unused) {
  if ((run.role != PLAIN && run.role != FAULTED) || getpid() != own_process) return;
  report((Ending){"exit", status});
}

STAND_IN(_exit) { return on_exit_of_program(a, NULL), PASS_ON(_exit); }
STAND_IN(_Exit) { return on_exit_of_program(a, NULL), PASS_ON(_Exit); }
STAND_IN(quick_exit) { return on_exit_of_program(a, NULL), PASS_ON(quick_exit); }

static void on_signal(int number, siginfo_t *info, void *context) {
  static PER_THREAD int entered;
  if (run.role == IDLE || getpid() != own_process) {
    REAL(signal)(number, SIG_DFL), raise(number);
    return;
  }
  if (number == TIME_IS_UP && inside) return signal_after(TIME_IS_UP, 1);
  Stack *stack = entered++ ? NULL : stack_in_signal_handler();  // the walk itself may fault
  if (number == SIGSEGV) check_fault_address(info->si_addr, stack);
  end_run((Ending){number == TIME_IS_UP ? "timeout" : "signal", number, stack});
}

// Test frameworks catch these to print a failure, which would hide where the program stood.
static bool is_our_signal(int number) {
  bool is_ours = number == TIME_IS_UP || number == SIGSYS;
  for (size_t i = 0; i < COUNT(fatal_signals); i++) is_ours |= number == fatal_signals[i];
  return is_ours && run.role != IDLE;
}
STAND_IN(sigaction) { return REAL(sigaction)(a, is_our_signal(a) ? 0 : b, c); }
STAND_IN(signal) { return is_our_signal(a) ? (long)SIG_DFL : PASS_ON(signal); }
STAND_IN(sigaltstack) { return REAL(sigaltstack)(run.role == IDLE ? a : 0, b); }

// The start

static int run_main(int count, char **words, char **variables) {
  bottom_of_main = __builtin_frame_address(0);
  run.is_in_main = true;
  int status = call_catching_all(real_main, count, words, variables);
  run.is_in_main = false, run.has_left_main = true;
  return status;
}

STAND_IN(__libc_start_main) {
  real_main = (void *)a;
  return REAL(__libc_start_main)((long)run_main, b, c, d, e, f, __builtin_frame_address(0));
}

static void note_fork(void) {
  if (run.role == PLAIN) put("{\"forked\":1}\n"), flush_log();
  unlock();
}

static void stand_down(void) {
  run.role = IDLE, run.fault_time = 0, unlock();
  for (size_t i = 0; i < COUNT(fatal_signals); i++) REAL(signal)(fatal_signals[i], SIG_DFL);
}

__attribute__((constructor)) static void start(void) {
  const char *path = getenv("EHLAB_PLAN");
  Role role = path ? read_plan(path) : IDLE;
  pthread_atfork(lock, note_fork, stand_down);
  // A script or `env` may start the program, which is the first process that has C++ in it.
  if (role == IDLE || !(plan.new.count || dlsym(RTLD_NEXT, "__gxx_personality_v0"))) return;
  unsetenv("EHLAB_PLAN");
  own_process = getpid(), start_time = nanoseconds(), on_new_stack = look_up_in_plan;
  share_coverage(), start_heap();
  stack_in_signal_handler(), current_stack();  // these look up functions, which a handler must not
  REAL(sigaltstack)((long)&(stack_t){reserve(SIGNAL_STACK_BYTES), 0, SIGNAL_STACK_BYTES}, NULL);
  struct sigaction action = {.sa_sigaction = on_signal,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  for (size_t i = 0; i < COUNT(fatal_signals); i++)
    REAL(sigaction)(fatal_signals[i], &action, NULL);
  REAL(sigaction)(TIME_IS_UP, &action, NULL);
  on_exit(on_exit_of_program, NULL);
  if (plan.confined && !confine()) syscall(SYS_exit_group, 1);
  if (role != TRUNK) signal_after(TIME_IS_UP, plan.milliseconds);
  run.role = role;
}
