// In place of `heap.c`, for a program that was built with AddressSanitizer. Its hooks tell us of
// each block, and its own checks find the misuses.
#include "blocks.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1 << 18, SANITIZER_FRAMES = 6 };  // at most, between its `operator new` and a hook

#define OF_SANITIZER __attribute__((weak, visibility("default")))
OF_SANITIZER int __sanitizer_install_malloc_and_free_hooks(void (*)(char *, size_t),
                                                           void (*)(char *));
OF_SANITIZER int __sanitizer_get_ownership(const void *);
OF_SANITIZER size_t __sanitizer_get_allocated_size(const void *);
OF_SANITIZER void __asan_set_error_report_callback(void (*)(const char *));

Block *blocks;
uint32_t block_count = 1;
static uint32_t buckets[BUCKETS], *by_address, indexed;
static size_t live_bytes;

// A record stays with its address, so that of a freed block lasts until the address is used again.
static Block *record_of(const char *start, bool is_added) {
  uint32_t *link = &buckets[mix(0, (uintptr_t)start) % BUCKETS];
  while (*link && blocks[*link].start != start) link = &blocks[*link].next;
  if (!*link && is_added) blocks[ *link = block_count++].start = (char *)start;
  return *link ? &blocks[*link] : NULL;
}

static Block *add_block(const char *start, size_t size, Stack *stack) {
  Block *block = record_of(start, true);
  *block = (Block){block->start, size, .next = block->next, .state = LIVE};
  set_origin(block, stack);
  live_bytes += size;
  return block;
}

static void on_allocation(char *start, size_t size) {
  if (!is_tracking()) return;
  Stack *stack = run.is_hasty ? NULL : current_stack();
  uint32_t frame = 0;
  while (stack && frame < SANITIZER_FRAMES && !is_throwing_new(stack, frame)) frame++;
  if (stack && frame < SANITIZER_FRAMES && should_fail(stack)) {
    inside++, free(start), inside--;
    REAL(_ZSt17__throw_bad_allocv)(0);
  }
  lock(), add_block(start, size, stack), unlock();
  if (live_bytes > run.memory_limit) end_run((Ending){.how = "memory", .stack = current_stack()});
}

static void on_release(char *start) {
  if (run.role == IDLE) return;
  Stack *stack = is_tracking() && !run.is_hasty ? current_stack() : NULL;
  lock();
  Block *block = record_of(start, false);
  if (block && block->state == LIVE) {
    block->state = FREED, block->freed_at = stack, block->freed_time = ++run.clock;
    live_bytes -= block->size;
    if (stack) note_release(&block->origin, stack), trace_release(MEMORY, &block->origin, stack);
  }
  unlock();
}

static void on_report(const char *text) {
  static char kind[64] = "sanitizer ";
  const char *words = strstr(text, "Sanitizer: "), *number = words ? strstr(words, " 0x") : NULL;
  if (!number || run.role == IDLE) return;
  words += strlen("Sanitizer: ");
  const char *address = (char *)strtoull(number, NULL, 16);
  const char *how = !strncmp(words, "heap-use-after-free", 19)      ? "use-after-free"
                    : !strncmp(words, "attempting double-free", 22) ? "double-free"
                                                                    : NULL;
  Block *latest = NULL;
  for (Block *block = blocks; how && block < blocks + block_count; block++)
    if (block->state == FREED && (size_t)(address - block->start) <= block->size)
      latest = latest && latest->freed_time > block->freed_time ? latest : block;
  if (latest) misused(how, latest, current_stack());
  size_t length = strspn(words, "abcdefghijklmnopqrstuvwxyz-");
  strncat(kind, words, length < 48 ? length : 48);
  end_run((Ending){.how = strncmp(words, "attempting", 10) ? kind : "invalid-free",
                   .stack = current_stack()});
}

void start_heap(void) {
  blocks = reserve(sizeof(Block) << 28), by_address = reserve(sizeof *by_address << 28);
  if (!__sanitizer_install_malloc_and_free_hooks) return;
  __sanitizer_install_malloc_and_free_hooks(on_allocation, on_release);
  __asan_set_error_report_callback(on_report);
}

void watch_heap(void) {}
void check_fault_address(void *address, Stack *stack) {}
void check_freed_blocks(void) {}

static int compare_starts(const void *one, const void *other) {
  const char *first = blocks[*(uint32_t *)one].start, *second = blocks[*(uint32_t *)other].start;
  return (first > second) - (first < second);
}

Extent index_blocks(void) {
  indexed = 0;
  for (uint32_t i = 1; i < block_count; i++)
    if (blocks[i].state == LIVE) by_address[indexed++] = i;
  qsort(by_address, indexed, sizeof *by_address, compare_starts);
  return (Extent){1ul << 32, 1ul << 48};
}

Block *block_at(const void *address) {
  uint32_t low = 0, high = indexed;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if ((const void *)blocks[by_address[middle]].start <= address) low = middle + 1;
    else high = middle;
  }
  Block *block = low ? &blocks[by_address[low - 1]] : NULL;
  if (block && (const char *)address <= block->start + block->size) return block;
  if ((block = record_of(address, false)) && block->state == LIVE) return block;
  if (!__sanitizer_get_ownership || !__sanitizer_get_ownership(address)) return NULL;
  // It was allocated before the hooks were set, and may hold blocks that came later.
  block = add_block(address, __sanitizer_get_allocated_size(address), NULL);
  block->is_root = true;
  return block;
}
