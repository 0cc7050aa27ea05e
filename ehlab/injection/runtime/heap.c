// The heap. A block has a slot whose size is a power of two, and a record apart from it, so any
// address leads to its block at once. A freed block is filled with a pattern and waits before it is
// used again. Some blocks get a page to themselves: around a throw that page is protected when the
// block is freed, so that even a read of it is caught, in code that nobody instrumented.
#include "blocks.h"

#include <errno.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  ARENA_BITS = 38,
  GRANULE_BITS = 14,
  SMALLEST_BITS = 5,
  LARGE_BITS = 17,
  POISON = 0xfd,
  QUARANTINED = 256,
  QUARANTINED_LARGE = 4,  // slots of each size
  GUARDED = 4096,
  GUARDED_BY_STACK = 16,  // each makes every fork dearer
  GUARDED_AFTER_FAULT = 64,
  WATCHED_BEFORE = 32,
  WATCHED_AFTER = 4096,  // blocks that are freed around a throw
};

typedef struct {
  uint32_t first_block, bits;
} Granule;
typedef struct {
  uint32_t fresh, end, oldest, newest, waiting;
} SizeClass;

static char *arena;
static size_t arena_used, live_bytes;
static Granule *granules;
Block *blocks;
uint32_t block_count = 1;
static uint32_t guarded, guarded_after_fault, watch_budget, page_bits;
static uint32_t recently_freed[WATCHED_BEFORE], frees;
static SizeClass classes[ARENA_BITS];

void start_heap(void) {}
Extent index_blocks(void) { return (Extent){(uintptr_t)arena, arena_used}; }

Block *block_at(const void *address) {
  size_t offset = (const char *)address - arena;
  if (offset >= arena_used) return NULL;
  Granule granule = granules[offset >> GRANULE_BITS];
  if (!granule.bits) return NULL;
  return &blocks[granule.first_block + ((offset & ((1 << GRANULE_BITS) - 1)) >> granule.bits)];
}

static bool carve(SizeClass *class, uint32_t bits) {
  size_t bytes = 1ul << (bits > GRANULE_BITS ? bits : GRANULE_BITS);
  size_t start = (((uintptr_t)arena + arena_used + bytes - 1) & -bytes) - (uintptr_t)arena;
  if (start + bytes > 1ul << ARENA_BITS) return false;
  for (size_t at = start; at < start + bytes; at += 1 << GRANULE_BITS)
    granules[at >> GRANULE_BITS] = (Granule){block_count, bits};
  class->fresh = block_count, class->end = block_count += bytes >> bits;
  blocks[class->fresh].start = arena + start;
  arena_used = start + bytes;
  return true;
}

static bool has_own_pages(const Block *block) { return block->bits >= page_bits; }

static void check_poison(Block *block) {
  for (size_t i = 0; !has_own_pages(block) && i < block->size; i++)
    if ((uint8_t)block->start[i] != POISON) misused("use-after-free", block, NULL);
}

static Block *take_slot(uint32_t bits) {
  SizeClass *class = &classes[bits];
  while (class->waiting > (bits < LARGE_BITS ? QUARANTINED : QUARANTINED_LARGE)) {
    Block *block = &blocks[class->oldest];
    class->oldest = block->next, class->waiting--;
    if (!block->is_watched) return block;
    if (run.fault_time) continue;  // it is watched to the end
    if (has_own_pages(block)) mprotect(block->start, 1ul << bits, PROT_READ | PROT_WRITE);
    return block;
  }
  if (class->fresh == class->end && !carve(class, bits)) return NULL;
  Block *block = &blocks[class->fresh++];
  if (!block->start) block->start = block[-1].start + (1ul << bits);
  return block;
}

static void open_arena(void) {
  char *space = reserve((1ul << ARENA_BITS) + (1 << GRANULE_BITS));
  arena = (char *)(((uintptr_t)space + (1 << GRANULE_BITS) - 1) & -(1ul << GRANULE_BITS));
  granules = reserve(sizeof(Granule) << (ARENA_BITS - GRANULE_BITS));
  blocks = reserve(sizeof(Block) << 30);
  page_bits = __builtin_ctzl(getauxval(AT_PAGESZ));
}

static bool deserves_guard(const Stack *stack) {
  if (!stack || !run.is_in_main || guarded >= GUARDED) return false;
  if (run.fault_time) return guarded_after_fault++ < GUARDED_AFTER_FAULT;
  return stack->guarded < GUARDED_BY_STACK;
}

static bool is_in_loader(const void *address) {
  return (uintptr_t)address - getauxval(AT_BASE) < (uintptr_t)&_r_debug - getauxval(AT_BASE);
}

static void *allocate(size_t size, size_t alignment, const void *caller) {
  bool is_tracked = is_tracking();
  Stack *stack = is_tracked && !run.is_hasty ? current_stack() : NULL;
  // Failing the `malloc` in `operator new` makes the C++ library throw its own `bad_alloc`.
  if (stack && is_throwing_new(stack, 0) && should_fail(stack)) return errno = ENOMEM, NULL;
  if (size > 1ul << (ARENA_BITS - 3) || alignment > 1ul << (ARENA_BITS - 3))
    return errno = ENOMEM, NULL;
  // One byte more, so that a pointer to a block's end is not one to the next block.
  size_t room = size + 1 > alignment ? size + 1 : alignment;
  uint32_t bits = room <= 1 << SMALLEST_BITS ? SMALLEST_BITS : 64 - __builtin_clzl(room - 1);
  if (is_tracked && size > run.memory_limit) return errno = ENOMEM, NULL;
  if (is_tracked && live_bytes + size > run.memory_limit)
    end_run((Ending){.how = "memory", .stack = current_stack()});
  lock();
  if (!arena) open_arena();
  bool is_guarded = bits < page_bits && deserves_guard(stack);
  Block *block = take_slot(bits = is_guarded ? page_bits : bits);
  if (block) {
    *block = (Block){block->start, size, .state = LIVE, .bits = bits, .is_guarded = is_guarded};
    set_origin(block, stack);
    block->is_root = !is_tracked || is_in_loader(caller);
    live_bytes += size + sizeof *block;
    if (is_guarded) guarded++, stack->guarded++;
  }
  unlock();
  return block ? block->start : (errno = ENOMEM, NULL);
}

static void watch(Block *block) {
  if (block->state != FREED || block->is_watched) return;
  block->is_watched = true;
  if (has_own_pages(block)) mprotect(block->start, 1ul << block->bits, PROT_NONE);
}

void watch_heap(void) {
  lock();
  for (size_t i = 0; blocks && i < WATCHED_BEFORE; i++) watch(&blocks[recently_freed[i]]);
  watch_budget = WATCHED_AFTER;
  unlock();
}

static Block *live_block(void *pointer) {
  Block *block = block_at(pointer);
  bool is_start = block && block->start == pointer && block->state != UNUSED;
  if (is_start && block->state == LIVE) return block;
  if (!is_tracking()) return NULL;
  if (is_start) misused("double-free", block, current_stack());
  end_run((Ending){.how = "invalid-free", .stack = current_stack()});
}

EXPORTED void free(void *pointer) {
  Block *block = pointer ? live_block(pointer) : NULL;
  if (!block) return;
  int saved = errno;
  bool is_early = block->origin.time <= run.fault_time;
  Stack *stack =
      is_tracking() && (!run.is_hasty || (is_early && watch_budget)) ? current_stack() : NULL;
  if (block->bits < LARGE_BITS) memset(pointer, POISON, block->size);
  else madvise(pointer, 1ul << block->bits, MADV_DONTNEED);
  lock();
  uint32_t index = block - blocks;
  SizeClass *class = &classes[block->bits];
  block->state = FREED, block->freed_at = stack, block->freed_time = ++run.clock;
  *(class->waiting++ ? &blocks[class->newest].next : &class->oldest) = index;
  class->newest = recently_freed[frees++ % WATCHED_BEFORE] = index;
  live_bytes -= block->size + sizeof *block;
  if (block->is_guarded) guarded--, block->origin.stack->guarded--;
  if (stack && watch_budget) watch_budget--, watch(block);
  if (stack) note_release(&block->origin, stack), trace_release(MEMORY, &block->origin, stack);
  unlock();
  errno = saved;
}

#define CALLER __builtin_return_address(0)
EXPORTED void *malloc(size_t size) { return allocate(size, 0, CALLER); }
EXPORTED void *memalign(size_t alignment, size_t size) { return allocate(size, alignment, CALLER); }
EXPORTED void *aligned_alloc(size_t alignment, size_t size) {
  return allocate(size, alignment, CALLER);
}
EXPORTED void *valloc(size_t size) { return allocate(size, getpagesize(), CALLER); }
EXPORTED void *pvalloc(size_t size) { return valloc((size + getpagesize() - 1) & -getpagesize()); }
EXPORTED size_t malloc_usable_size(void *pointer) {
  return block_at(pointer) ? block_at(pointer)->size : 0;
}

EXPORTED int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
  void *pointer = allocate(size, alignment, CALLER);
  return pointer ? (*result = pointer, 0) : ENOMEM;
}

EXPORTED void *calloc(size_t count, size_t each) {
  size_t size;
  if (__builtin_mul_overflow(count, each, &size)) return errno = ENOMEM, NULL;
  void *pointer = allocate(size, 0, CALLER);
  return pointer && block_at(pointer)->bits < LARGE_BITS ? memset(pointer, 0, size) : pointer;
}

EXPORTED void *realloc(void *old, size_t size) {
  Block *block = old ? live_block(old) : NULL;
  if (block && !size) return free(old), NULL;
  if (block && block->size <= size && size < 1ul << block->bits) {
    __atomic_add_fetch(&live_bytes, size - block->size, __ATOMIC_RELAXED);
    return block->size = size, old;
  }
  void *pointer = allocate(size, 0, CALLER);
  if (pointer && block) memcpy(pointer, old, size < block->size ? size : block->size), free(old);
  return pointer;
}

void check_fault_address(void *address, Stack *stack) {
  Block *block = block_at(address);
  if (block && block->state == FREED) misused("use-after-free", block, stack);
}

void check_freed_blocks(void) {
  for (Block *block = blocks; block < blocks + block_count; block++)
    if (block->state == FREED && block->is_watched) check_poison(block);
}
