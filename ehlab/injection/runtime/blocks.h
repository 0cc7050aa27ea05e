// The records of the heap, which either `heap.c` or `sanitized_heap.c` keeps.
#pragma once
#include "inject.h"

typedef enum { UNUSED, LIVE, FREED } State;
typedef struct {
  char *start;
  size_t size;
  Origin origin;
  Stack *freed_at;
  uint32_t freed_time, next;
  uint8_t state, bits;
  bool is_guarded, is_watched, is_root;
} Block;
typedef struct {
  uintptr_t start, size;
} Extent;

extern Block *blocks;
extern uint32_t block_count;  // the first is not used
Extent index_blocks(void);    // before a search by `block_at`; no block is outside the extent
Block *block_at(const void *address);

static inline void set_origin(Block *block, Stack *stack) {
  block->origin = (Origin){.stack = stack, .time = ++run.clock, .throws = run.throws};
  Origin *before = stack ? &blocks[stack->latest].origin : NULL;
  if (before && before != &block->origin && before->stack == stack) before->successor = run.clock;
  if (stack) stack->latest = block - blocks;
}

static inline _Noreturn void misused(const char *how, Block *block, Stack *stack) {
  end_run((Ending){how, block->size, stack, block->freed_at, &block->origin, block->freed_time});
}
