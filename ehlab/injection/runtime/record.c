// The library that `ehlab record` preloads. It does nothing until something is thrown.
//
// Each distinct throw, and each distinct pair of a throw and a catch, is logged once with a slot.
// Its count and time are added up in that slot of a shared file, so a killed process loses nothing.
#include "stacks.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SLOTS = 1 << 20, MOST_IN_FLIGHT = 16 };
typedef struct {
  uint64_t count, nanoseconds;
} Slot;  // the first counts the others
typedef struct {
  void *exception;
  uint64_t slot, start;
} Flight;

static char folder[4000];
static Slot *slots;
static struct {
  uint64_t key, slot;
} *known;
static PER_THREAD Flight flights[MOST_IN_FLIGHT];
static PER_THREAD unsigned flight_count;

__attribute__((constructor)) static void start(void) {
  const char *given = getenv("EHLAB_RECORD");
  if (given && !*folder) strncpy(folder, given, sizeof folder - 1);
}

static bool open_slots(void) {
  static char path[4096];
  lock();
  start();  // another library's constructor may throw before ours has run
  if (!slots && *folder) {
    snprintf(path, sizeof path, "%s/slots", folder);
    int file = open(path, O_RDWR | O_CLOEXEC);
    void *mapped = mmap(NULL, SLOTS * sizeof *slots, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (file >= 0) close(file);
    snprintf(path, sizeof path, "%s/log", folder);
    log_path = path, known = reserve(2 * SLOTS * sizeof *known);
    pthread_atfork(lock, unlock, unlock);
    if (mapped == MAP_FAILED) *folder = 0;
    else slots = mapped;
  }
  unlock();
  return slots;
}

// `thrown` is the slot of the throw, for a catch. The result is 0 once the slots have run out.
static uint64_t slot_of(const Stack *stack, const char *type, uint64_t thrown) {
  uint64_t key = mix(mix(stack->hash, (uintptr_t)type), thrown) | 1, at = key >> 1;
  lock();
  while (known[at %= 2 * SLOTS].key && known[at].key != key) at++;
  uint64_t slot = known[at].slot;
  if (!slot && (slot = __atomic_add_fetch(&slots->count, 1, __ATOMIC_RELAXED)) < SLOTS) {
    known[at].key = key, known[at].slot = slot;
    put("{\"slot\":%lu,\"thrown\":%lu,\"type\":", slot, thrown), put_string(type);
    put_stack("stack", stack), put("}\n"), flush_log();
  }
  unlock();
  if (slot < SLOTS) __atomic_add_fetch(&slots[slot].count, 1, __ATOMIC_RELAXED);
  return slot < SLOTS ? slot : 0;
}

STAND_IN(_Unwind_RaiseException) {
  Function raise = REAL(_Unwind_RaiseException);
  if (slots || open_slots()) {
    uint64_t slot = slot_of(current_stack(), type_thrown((void *)a), 0);
    flights[flight_count++ % MOST_IN_FLIGHT] = (Flight){(void *)a, slot, nanoseconds()};
  }
  return raise(a);
}

STAND_IN(__cxa_begin_catch) {
  uint64_t now = nanoseconds();
  for (unsigned back = 1; back <= flight_count && back <= MOST_IN_FLIGHT; back++) {
    Flight flight = flights[(flight_count - back) % MOST_IN_FLIGHT];
    if (flight.exception != (void *)a) continue;
    flight_count -= back;
    uint64_t slot = flight.slot ? slot_of(current_stack(), "", flight.slot) : 0;
    if (slot) __atomic_add_fetch(&slots[slot].nanoseconds, now - flight.start, __ATOMIC_RELAXED);
    break;
  }
  return PASS_ON(__cxa_begin_catch);
}

// In a `noexcept` function that has a pad, GCC calls this with no `__cxa_begin_catch` before it.
STAND_IN(_ZSt9terminatev) {
  uint64_t thrown = flight_count ? flights[(flight_count - 1) % MOST_IN_FLIGHT].slot : 0;
  if (thrown) slot_of(current_stack(), "terminate", thrown);
  return PASS_ON(_ZSt9terminatev);
}

STAND_IN(dlclose) {
  int failed = PASS_ON(dlclose);
  if (slots) forget_unwind_rules();
  return failed;
}
