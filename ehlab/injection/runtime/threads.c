// The program's threads: whether a fork would lose any, and where their stacks are.
#include "inject.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
  void *(*start)(void *), *argument;
  char *low, *high;  // its stack, with its thread-local storage at the top
  bool is_live;
} Thread;

enum {
  MOST_THREADS = 1 << 15,
  THREAD_CONTROL_BYTES = 2048
};  // the last holds `pthread_setspecific`'s
int unjoined_threads;
void *bottom_of_main;
static Thread *threads;
static size_t thread_count;
static PER_THREAD Thread *self;

static void leave(void *thread) { lock(), ((Thread *)thread)->is_live = false, unlock(); }

static void *enter(void *thread) {
  pthread_attr_t attributes;
  void *low, *result;
  size_t size;
  self = thread;
  inside++;
  if (!pthread_getattr_np(pthread_self(), &attributes)) {
    pthread_attr_getstack(&attributes, &low, &size), pthread_attr_destroy(&attributes);
    lock(), self->low = low, self->high = self->low + size, unlock();
  }
  inside--;
  pthread_cleanup_push(leave, thread);
  result = self->start(self->argument);
  pthread_cleanup_pop(true);
  return result;
}

STAND_IN(pthread_create) {
  lock();
  if (!threads) threads = reserve(MOST_THREADS * sizeof *threads);
  Thread *thread = threads;
  while (thread < threads + thread_count && thread->is_live) thread++;
  if (thread == threads + MOST_THREADS) return unlock(), EAGAIN;
  thread_count += thread == threads + thread_count;
  *thread = (Thread){(void *(*)(void *))c, (void *)d, .is_live = true};
  unjoined_threads++;
  unlock();
  int failed = REAL(pthread_create)(a, b, enter, thread);
  if (failed) leave(thread), __atomic_sub_fetch(&unjoined_threads, 1, __ATOMIC_RELAXED);
  return failed;
}

STAND_IN(pthread_join) {
  int failed = PASS_ON(pthread_join);
  if (!failed) lock(), unjoined_threads--, unlock();
  return failed;
}

// Where another thread's stack pointer stands is not known, so this is all that it has touched.
static const char *lowest_touched(const char *high, size_t most) {
  size_t page = getpagesize();
  const char *low = (const char *)((uintptr_t)(high - 1) & -page);
  unsigned char is_resident;
  while ((size_t)(high - low) + page <= most &&
         !mincore((void *)(low - page), page, &is_resident) && is_resident & 1)
    low -= page;
  return low;
}

void each_live_stack(void (*visit)(const void *, const void *)) {
  volatile char marker = 0;
  __builtin_unwind_init();  // the registers go on the stack
  const char *here = (const char *)&marker;
  if (self && self->high) visit(here, self->high);
  if (!self) visit((void *)pthread_self(), (char *)pthread_self() + THREAD_CONTROL_BYTES);
  if (bottom_of_main && !run.has_left_main)
    visit(self ? lowest_touched(bottom_of_main, SIZE_MAX) : here, bottom_of_main);
  for (Thread *each = threads; each < threads + thread_count; each++) {
    if (each->is_live) visit(&each->argument, &each->argument + 1);
    if (each->is_live && each->high && each != self)
      visit(lowest_touched(each->high, each->high - each->low), each->high);
  }
}
