#include "base.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { LOG_BYTES = 1 << 28 };

PER_THREAD int inside;
int log_descriptor = -1;
const char *log_path;
static PER_THREAD int times_locked;
static bool is_locked;
static char *pending;
static size_t pending_bytes;

Function find_next(const char *name) {
  // A C program's plug-in may have loaded the C++ runtime outside the global scope.
  static const char *const runtimes[] = {"libstdc++.so.6", "libc++abi.so.1", "libgcc_s.so.1"};
  int saved = errno;
  inside++;
  void *found = dlsym(RTLD_NEXT, name);
  for (size_t i = 0; !found && i < COUNT(runtimes); i++) {
    void *library = dlopen(runtimes[i], RTLD_LAZY | (i + 1 < COUNT(runtimes) ? RTLD_NOLOAD : 0));
    found = library ? dlsym(library, name) : NULL;
  }
  inside--;
  errno = saved;
  return (Function)found;
}

void lock(void) {
  inside++;
  if (!times_locked++)
    while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) sched_yield();
}

void unlock(void) {
  if (!--times_locked) __atomic_clear(&is_locked, __ATOMIC_RELEASE);
  inside--;
}

void *reserve(size_t bytes) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void *memory = (void *)syscall(SYS_mmap, NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (memory == MAP_FAILED) {
    static const char why[] = "ehlab cannot reserve address space; is `ulimit -v` set?\n";
    syscall(SYS_write, 2, why, sizeof why - 1);
    syscall(SYS_exit_group, 127);
  }
  madvise(memory, bytes, MADV_NOHUGEPAGE);  // each fork would copy 2 MB for one write
  return memory;
}

uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
  return hash ^ hash >> 29;
}

uint64_t nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000ull + now.tv_nsec;
}

void put(const char *format, ...) {
  if (!pending) pending = reserve(LOG_BYTES);
  va_list arguments;
  va_start(arguments, format);
  size_t room = LOG_BYTES - pending_bytes;
  size_t length = vsnprintf(pending + pending_bytes, room, format, arguments);
  pending_bytes += length < room ? length : 0;
  va_end(arguments);
}

void put_string(const char *text) {
  put("\"");
  for (const unsigned char *at = (const void *)text; *at; at++)
    put(*at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
  put("\"");
}

void flush_log(void) {
  if (!pending_bytes) return;
  int saved = errno, to = log_descriptor;
  if (log_path) to = syscall(SYS_openat, AT_FDCWD, log_path, O_WRONLY | O_APPEND | O_CLOEXEC);
  for (size_t done = 0; done < pending_bytes;) {
    long written = syscall(SYS_write, to, pending + done, pending_bytes - done);
    if (written < 0 && errno != EINTR) break;
    done += written < 0 ? 0 : written;
  }
  if (log_path && to >= 0) syscall(SYS_close, to);
  pending_bytes = 0;
  errno = saved;
}
