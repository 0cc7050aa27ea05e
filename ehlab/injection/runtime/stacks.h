// Call stacks. A frame is a `Place`: a number for its module and an offset in it, which are the
// same in every run, wherever the module is loaded.
#pragma once
#include "base.h"

typedef uint64_t Place;
enum { OFFSET_BITS = 39, MOST_FRAMES = 1024 };

typedef struct Stack {
  struct Stack *next;  // in its bucket
  uint64_t hash;
  uint64_t guard;     // the id of the guard that it stands at; 0 for any other
  uint32_t visits;    // as a point where a throw can be injected
  uint32_t planned;   // the first of its faults in the plan, from 1
  uint32_t expected;  // how many of its resources the plain run leaves behind
  uint32_t left;      // how many this run does
  uint32_t latest;    // the block that it allocated last
  uint32_t guarded;   // how many of its blocks have pages to themselves
  uint32_t episodes;  // exceptions from it that were followed
  uint32_t depth;
  Place frames[];  // return addresses, the innermost first, with none of our own
} Stack;

Stack *current_stack(void);
Stack *stack_in_signal_handler(void);
void each_stack(void (*visit)(Stack *));
extern void (*on_new_stack)(Stack *);

Place place_of(uintptr_t address);
uintptr_t address_of(Place place);
void put_stack(const char *key, const Stack *stack);  // as `,"key":[...]`
void forget_unwind_rules(void);
const char *type_thrown(const void *unwind_exception);  // mangled; empty if it is not C++'s
