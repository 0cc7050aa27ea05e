// Descriptors, mappings and locks: who obtained each, and which are still held.
#include "inject.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
  Kind kind;
  uintptr_t key;  // the descriptor, or the address
  size_t size;    // of a mapping; 1 for the second descriptor of a pair
  void *stream;   // the FILE of a descriptor, or the end of an anonymous mapping
  pthread_t thread;
  Origin origin;
} Resource;

enum { MOST_RESOURCES = 1 << 16 };
static Resource *held;
static size_t held_count;
static size_t mapped_bytes;

// A lock that several threads hold or wait on has a record for each. This thread's comes first.
static Resource *find(Kind kind, uintptr_t key) {
  Resource *any = NULL;
  for (size_t i = held_count; i--;)
    if (held[i].kind == kind && held[i].key == key) {
      if (held[i].thread == pthread_self()) return &held[i];
      any = &held[i];
    }
  return any;
}

static void release(Kind kind, uintptr_t key) {
  if (!is_tracking()) return;
  Stack *stack = run.is_hasty ? NULL : current_stack();
  lock();
  Resource *found = find(kind, key);
  if (found && stack)
    note_release(&found->origin, stack), trace_release(kind, &found->origin, stack);
  if (found && kind == MAPPING) mapped_bytes -= found->size;
  if (found) memmove(found, found + 1, (held + --held_count - found) * sizeof *found);
  unlock();
}

static void obtain(Kind kind, uintptr_t key, size_t size, void *stream) {
  if (!is_tracking() || (kind == DESCRIPTOR && (int)key <= STDERR_FILENO)) return;
  if (kind != LOCK) release(kind, key);  // by some call that we do not see
  Stack *stack = current_stack();
  lock();
  if (!held) held = reserve(MOST_RESOURCES * sizeof *held);
  Origin origin = {.stack = stack, .time = ++run.clock, .throws = run.throws};
  bool is_other_end = kind == DESCRIPTOR && size;
  for (size_t i = 0; !is_other_end && i < held_count; i++)
    if (held[i].origin.stack == stack && !held[i].origin.successor)
      held[i].origin.successor = run.clock;
  if (held_count < MOST_RESOURCES)
    held[held_count++] = (Resource){kind, key, size, stream, pthread_self(), origin};
  unlock();
}

#define GIVES_DESCRIPTOR(name)         \
  STAND_IN(name) {                     \
    int made = PASS_ON(name);          \
    obtain(DESCRIPTOR, made, 0, NULL); \
    return made;                       \
  }
GIVES_DESCRIPTOR(open);
GIVES_DESCRIPTOR(open64);
GIVES_DESCRIPTOR(__open_2);
GIVES_DESCRIPTOR(__open64_2);
GIVES_DESCRIPTOR(openat);
GIVES_DESCRIPTOR(openat64);
GIVES_DESCRIPTOR(__openat_2);
GIVES_DESCRIPTOR(__openat64_2);
GIVES_DESCRIPTOR(creat);
GIVES_DESCRIPTOR(creat64);
GIVES_DESCRIPTOR(dup);
GIVES_DESCRIPTOR(dup2);
GIVES_DESCRIPTOR(dup3);
GIVES_DESCRIPTOR(mkstemp);
GIVES_DESCRIPTOR(mkstemp64);
GIVES_DESCRIPTOR(mkostemp);
GIVES_DESCRIPTOR(mkostemp64);
GIVES_DESCRIPTOR(mkstemps);
GIVES_DESCRIPTOR(shm_open);
GIVES_DESCRIPTOR(memfd_create);
GIVES_DESCRIPTOR(posix_openpt);
GIVES_DESCRIPTOR(socket);
GIVES_DESCRIPTOR(accept);
GIVES_DESCRIPTOR(accept4);
GIVES_DESCRIPTOR(eventfd);
GIVES_DESCRIPTOR(epoll_create);
GIVES_DESCRIPTOR(epoll_create1);
GIVES_DESCRIPTOR(timerfd_create);
GIVES_DESCRIPTOR(signalfd);
GIVES_DESCRIPTOR(inotify_init);
GIVES_DESCRIPTOR(inotify_init1);

#define CONTROLS_DESCRIPTOR(name)                                                          \
  STAND_IN(name) {                                                                         \
    int made = PASS_ON(name);                                                              \
    if ((int)b == F_DUPFD || (int)b == F_DUPFD_CLOEXEC) obtain(DESCRIPTOR, made, 0, NULL); \
    return made;                                                                           \
  }
CONTROLS_DESCRIPTOR(fcntl);
CONTROLS_DESCRIPTOR(fcntl64);

#define GIVES_PAIR(name, pair)                                                            \
  STAND_IN(name) {                                                                        \
    int failed = PASS_ON(name);                                                           \
    for (int i = 0; !failed && i < 2; i++) obtain(DESCRIPTOR, ((int *)pair)[i], i, NULL); \
    return failed;                                                                        \
  }
GIVES_PAIR(pipe, a);
GIVES_PAIR(pipe2, a);
GIVES_PAIR(socketpair, d);

#define GIVES_STREAM(name, descriptor_of)                                                \
  STAND_IN(name) {                                                                       \
    long stream = PASS_ON(name);                                                         \
    if (stream) obtain(DESCRIPTOR, (int)REAL(descriptor_of)(stream), 0, (void *)stream); \
    return stream;                                                                       \
  }
GIVES_STREAM(fopen, fileno);
GIVES_STREAM(fopen64, fileno);
GIVES_STREAM(popen, fileno);
GIVES_STREAM(tmpfile, fileno);
GIVES_STREAM(tmpfile64, fileno);

#define CLOSES(name, descriptor)            \
  STAND_IN(name) {                          \
    int saved = errno;                      \
    release(DESCRIPTOR, (int)(descriptor)); \
    errno = saved;                          \
    return PASS_ON(name);                   \
  }
CLOSES(fclose, fileno((FILE *)a));
CLOSES(pclose, fileno((FILE *)a));

STAND_IN(close) {
  if ((int)a == log_descriptor && run.role != IDLE) return errno = EBADF, -1;
  release(DESCRIPTOR, (int)a);
  return PASS_ON(close);
}

#define MAPS(name)                                                                    \
  STAND_IN(name) {                                                                    \
    long start = syscall(SYS_mmap, a, b, c, d, e, f);                                 \
    if (start == -1 || d & MAP_FIXED || !is_tracking()) return start;                 \
    size_t size = c & PROT_WRITE && !(d & MAP_NORESERVE) ? b : 0;                     \
    obtain(MAPPING, start, size, d & MAP_ANONYMOUS ? (char *)start + b : NULL);       \
    if (__atomic_add_fetch(&mapped_bytes, size, __ATOMIC_RELAXED) > run.memory_limit) \
      end_run((Ending){.how = "memory", .stack = current_stack()});                   \
    return start;                                                                     \
  }
MAPS(mmap);
MAPS(mmap64);
STAND_IN(munmap) { return release(MAPPING, a), syscall(SYS_munmap, a, b); }
STAND_IN(dlclose) {
  int failed = PASS_ON(dlclose);
  return forget_unwind_rules(), failed;
}

#define LOCKS(name)                        \
  STAND_IN(name) {                         \
    int failed = PASS_ON(name);            \
    if (!failed) obtain(LOCK, a, 0, NULL); \
    return failed;                         \
  }
LOCKS(pthread_mutex_trylock);
LOCKS(pthread_mutex_timedlock);
LOCKS(pthread_mutex_clocklock);
LOCKS(pthread_rwlock_rdlock);
LOCKS(pthread_rwlock_tryrdlock);
LOCKS(pthread_rwlock_timedrdlock);
LOCKS(pthread_rwlock_clockrdlock);
LOCKS(pthread_rwlock_wrlock);
LOCKS(pthread_rwlock_trywrlock);
LOCKS(pthread_rwlock_timedwrlock);
LOCKS(pthread_rwlock_clockwrlock);
LOCKS(pthread_spin_lock);
LOCKS(pthread_spin_trylock);

#define UNLOCKS(name) \
  STAND_IN(name) { return release(LOCK, a), PASS_ON(name); }
UNLOCKS(pthread_mutex_unlock);
UNLOCKS(pthread_rwlock_unlock);
UNLOCKS(pthread_spin_unlock);

// A thread that waits for a mutex that it holds would wait for ever, so the run ends at once.
STAND_IN(pthread_mutex_lock) {
  if (is_tracking()) {
    lock();
    Resource *found = find(LOCK, a);
    bool is_own = found && found->thread == pthread_self();
    bool is_final = is_own && (!unjoined_threads || run.fault_time || found->origin.episode);
    unlock();
    const pthread_mutex_t *mutex = (void *)a;
    if (is_final && mutex->__data.__lock && (mutex->__data.__kind & 3) == PTHREAD_MUTEX_NORMAL)
      end_run((Ending){.how = "deadlock", .stack = current_stack()});
  }
  int failed = PASS_ON(pthread_mutex_lock);
  if (!failed) obtain(LOCK, a, 0, NULL);
  return failed;
}

// A pool allocator keeps pointers in memory that it has mapped. Only pages that were touched can
// hold any, and the kernel says whether one may still be read.
void each_mapped_page(void (*visit)(const void *, const void *)) {
  enum { POPULATE_READ = 22 };
  static unsigned char is_resident[4096];
  size_t page = getpagesize(), most = sizeof is_resident * page;
  for (Resource *each = held; each < held + held_count; each++)
    for (char *at = (char *)each->key, *end = each->stream; each->kind == MAPPING && at < end;
         at += most) {
      size_t bytes = (size_t)(end - at) < most ? (size_t)(end - at) : most;
      if (mincore(at, bytes, is_resident)) continue;
      for (size_t i = 0; i * page < bytes; i++)
        if (is_resident[i] & 1 && !madvise(at + i * page, page, POPULATE_READ))
          visit(at + i * page, at + (i + 1) * page);
    }
}

void note_stranded_resources(uint32_t episode, const Stack *thrown_at, uint32_t unwound) {
  uint32_t staying = thrown_at->depth - unwound;
  for (Resource *each = held; each < held + held_count; each++) {
    const Stack *stack = each->origin.stack;
    if (each->thread == pthread_self() && !each->origin.episode && stack->depth > staying &&
        !memcmp(stack->frames + stack->depth - staying, thrown_at->frames + unwound,
                staying * sizeof(Place)))
      each->origin.episode = episode;
  }
}

// Whether a static variable of the module that obtained it may hold it.
static int is_in_static_data(struct dl_phdr_info *info, size_t size, void *given) {
  const Resource *resource = given;
  uintptr_t caller = address_of(resource->origin.stack->frames[0]), fixed_end = 0;
  const ElfW(Phdr) *first = info->dlpi_phdr, *end = first + info->dlpi_phnum, *part;
  bool is_its_module = false;
  for (part = first; part < end; part++) {
    is_its_module |=
        part->p_type == PT_LOAD && caller - info->dlpi_addr - part->p_vaddr < part->p_memsz;
    if (part->p_type == PT_GNU_RELRO) fixed_end = part->p_vaddr + part->p_memsz;
  }
  for (part = first; is_its_module && part < end; part++)
    for (uintptr_t at = part->p_vaddr & -4ul;
         part->p_type == PT_LOAD && part->p_flags & PF_W && at + 4 <= part->p_vaddr + part->p_memsz;
         at += 4)
      if (at >= fixed_end && *(uint32_t *)(info->dlpi_addr + at) == (uint32_t)resource->key)
        return 1;
  return 0;
}

static bool is_kept(const Resource *each) {
  return each->kind == DESCRIPTOR && each->stream
             ? is_kept_by_program(each->stream)
             : dl_iterate_phdr(is_in_static_data, (void *)each);
}

void each_held_resource(Leftover *visit, bool only_locks) {
  for (Resource *each = held; each < held + held_count; each++) {
    if (each->kind != LOCK && only_locks) continue;
    if (run.tested && (each->stream == run.tested || each->key == (uintptr_t)run.tested)) continue;
    if (each->kind == DESCRIPTOR && syscall(SYS_fcntl, each->key, F_GETFD) < 0) continue;
    // A thread that is still at work may hold a lock by rights.
    bool was_held_at_fault =
        each->thread == run.faulted_thread && each->origin.time < run.fault_time;
    bool may_be_in_use = only_locks || (unjoined_threads && each->thread != pthread_self());
    if (each->kind == LOCK && may_be_in_use && !was_held_at_fault && !each->origin.episode)
      continue;
    // With no other run to compare with, what the program still has may be meant to stay open.
    if (each->kind != LOCK && each->origin.episode && is_kept(each)) each->origin.episode = 0;
    bool is_late = run.fault_time && each->origin.time > run.fault_time;
    if (each->kind == LOCK || !is_late || !is_kept(each))
      visit(each->kind, &each->origin, each->size);
  }
}
