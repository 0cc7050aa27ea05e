// What both preloaded libraries stand on: one lock, memory of their own, the functions that they
// stand in for, and the log, which has one JSON object to a line.
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))
#define PER_THREAD __thread __attribute__((tls_model("initial-exec")))
#define COUNT(array) (sizeof(array) / sizeof *(array))

// The definition that ours hides. Every function that we stand in for takes and gives words, and
// naming ours by an assembler label spares us the C library's many prototypes.
typedef long (*Function)(long, ...);
#define REAL(name)                              \
  ({                                            \
    static Function found;                      \
    found ? found : (found = find_next(#name)); \
  })
#define WORDS long a, long b, long c, long d, long e, long f
#define STAND_IN(name)                            \
  EXPORTED long our_##name(WORDS) __asm__(#name); \
  long our_##name(WORDS)
#define PASS_ON(name) REAL(name)(a, b, c, d, e, f)
Function find_next(const char *name);

extern PER_THREAD int inside;  // above 0 while our own work calls the C library
void lock(void);               // a thread may take it again
void unlock(void);

void *reserve(size_t bytes);  // zeros, which cost nothing until they are touched
uint64_t mix(uint64_t hash, uint64_t word);
uint64_t nanoseconds(void);

// Call these with the lock held. `flush_log` writes whole lines at once.
void put(const char *format, ...) __attribute__((format(printf, 1, 2)));
void put_string(const char *text);
void flush_log(void);
extern int log_descriptor;    // where it is open all along
extern const char *log_path;  // or else, where it is opened for each write
