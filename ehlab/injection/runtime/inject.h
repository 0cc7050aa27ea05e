// The library that `ehlab inject` preloads. A process is in one of these roles:
//   - the plain run, which lists the points where a throw can be injected;
//   - a trunk, which runs as the plain run did, and forks a faulted run at each point of its plan;
//   - a faulted run, forked by a trunk or started anew, which throws at one point and runs on.
#pragma once
#include "stacks.h"

typedef enum { IDLE, PLAIN, TRUNK, FAULTED } Role;
typedef enum { MEMORY, DESCRIPTOR, MAPPING, LOCK } Kind;

// An exception, from its throw to the end of the last handler that it or its successors reach.
typedef struct Episode Episode;

// How something that must be released was obtained.
typedef struct {
  Stack *stack;
  uint32_t time;
  uint32_t successor;  // when its stack next obtained something; 0 if it has not
  uint32_t episode;    // of the plain run: the last that may have stranded it
  uint32_t throws;     // how many had been thrown before it
} Origin;

typedef struct {
  Role role;
  bool is_in_main, has_left_main, is_forked;
  bool is_hasty;        // it takes no stacks of allocations, and is run again if they are missed
  uint32_t clock;       // counts what is obtained, released and thrown
  uint32_t fault_time;  // 0 until the throw is injected
  uint32_t throws;
  unsigned long faulted_thread;
  size_t memory_limit;
  void *tested;   // the pointer that a forced guard compares with null
  void *escaped;  // the exception that left `main`
} Run;
extern Run run;
static inline bool is_tracking(void) { return run.role != IDLE && !inside; }

// run.c
bool should_fail(Stack *stack);  // at a point; it is true in the one run that throws there
bool is_throwing_new(const Stack *stack, uint32_t frame);
void on_fault_handled(void);
typedef struct {
  const char *how;
  long detail;
  Stack *stack, *freed_at;
  Origin *origin;
  uint32_t freed_time;
} Ending;
_Noreturn void end_run(Ending ending);
void note_release(const Origin *origin, Stack *by);

// heap.c or sanitized_heap.c
void start_heap(void);
void watch_heap(void);  // for uses of what was just freed, and of what is freed next
void check_fault_address(void *address, Stack *stack);
void check_freed_blocks(void);

// leaks.c
bool note_reachable_blocks(uint32_t episode);  // false once that has cost too much
typedef void Leftover(Kind kind, Origin *origin, size_t size);
void each_leaked_block(Leftover *visit);
bool is_kept_by_program(const void *block);

// resources.c
void note_stranded_resources(uint32_t episode, const Stack *thrown_at, uint32_t unwound);
void each_mapped_page(void (*visit)(const void *start, const void *end));
void each_held_resource(Leftover *visit, bool only_locks);

// threads.c
extern int unjoined_threads;
void each_live_stack(void (*visit)(const void *start, const void *end));
extern void *bottom_of_main;

// exceptions.c
extern Stack *terminated_at;
void begin_faulted_episode(void);
void trace_release(Kind kind, const Origin *origin, Stack *by);
bool fault_was_thrown(void);
bool was_followed(uint32_t throw_number);
void put_episodes(void);
void share_coverage(void);
int call_catching_all(int (*main)(int, char **, char **), int count, char **words,
                      char **variables);

// confinement.c
bool confine(void);
long fork_unseen(void);
bool save_descriptors(void);  // false if a fork would share one that cannot be put back
void restore_descriptors(void);
