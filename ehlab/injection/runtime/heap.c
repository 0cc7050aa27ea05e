// The heap. A block has a slot whose size is a power of two, and a record apart from it, so any
// address leads to its block at once. A freed block is filled with a pattern and waits before it is
// used again. Some blocks get a page to themselves: around a throw that page is protected when the
// block is freed, so that even a read of it is caught, in code that nobody instrumented.
#include "inject.h"

#include <errno.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  ARENA_BITS = 38, GRANULE_BITS = 14, SMALLEST_BITS = 5, LARGE_BITS = 17,
  POISON = 0xfd,
  QUARANTINED = 256, QUARANTINED_LARGE = 4,        // slots of each size
  GUARDED = 4096, GUARDED_BY_STACK = 16,           // each makes every fork dearer
  GUARDED_AFTER_FAULT = 64,
  WATCHED_BEFORE = 32, WATCHED_AFTER = 4096,       // blocks that are freed around a throw
  WORDS_FOR_PLAIN_THROWS = 200000000,              // to scan, for all of them together
};
typedef enum { UNUSED, LIVE, FREED } State;
typedef enum { UNSEEN, REACHED, HELD_BY_LEAK } Mark;

typedef struct {
  char *start;
  size_t size;
  Origin origin;
  Stack *freed_at;
  uint32_t freed_time, next;
  uint8_t state, bits;
  bool is_guarded, is_watched, is_root;
} Block;
typedef struct { uint32_t first_block, bits; } Granule;
typedef struct { uint32_t fresh, end, oldest, newest, waiting; } SizeClass;

static char *arena;
static size_t arena_used, live_bytes, words_scanned;
static Granule *granules;
static Block *blocks;
static uint32_t block_count = 1, guarded, guarded_after_fault, watch_budget, page_bits;
static uint32_t recently_freed[WATCHED_BEFORE], frees;
static SizeClass classes[ARENA_BITS];
static uint8_t *marks;
static uint32_t *unscanned, unscanned_count;

static Block *block_at(const void *address) {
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

static _Noreturn void misused(const char *how, Block *block, Stack *stack) {
  end_run((Ending){how, block->size, stack, block->freed_at, &block->origin, block->freed_time});
}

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
  if (stack && is_throwing_new(stack) && should_fail(stack)) return errno = ENOMEM, NULL;
  if (size > 1ul << (ARENA_BITS - 3) || alignment > 1ul << (ARENA_BITS - 3)) return errno = ENOMEM, NULL;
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
    Origin origin = {.stack = stack, .time = ++run.clock, .throws = run.throws};
    *block = (Block){block->start, size, origin, .state = LIVE, .bits = bits, .is_guarded = is_guarded};
    block->is_root = !is_tracked || is_in_loader(caller);
    live_bytes += size + sizeof *block;
    if (is_guarded) guarded++, stack->guarded++;
    if (stack && blocks[stack->latest].origin.stack == stack)
      blocks[stack->latest].origin.successor = run.clock;
    if (stack) stack->latest = block - blocks;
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
  Stack *stack = is_tracking() && (!run.is_hasty || (is_early && watch_budget)) ? current_stack() : NULL;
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
EXPORTED void *aligned_alloc(size_t alignment, size_t size) { return allocate(size, alignment, CALLER); }
EXPORTED void *valloc(size_t size) { return allocate(size, getpagesize(), CALLER); }
EXPORTED void *pvalloc(size_t size) { return valloc((size + getpagesize() - 1) & -getpagesize()); }
EXPORTED size_t malloc_usable_size(void *pointer) { return block_at(pointer) ? block_at(pointer)->size : 0; }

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

// Leaks, as LeakSanitizer defines them: any aligned word that points into a block keeps it.

static Mark marking;
static const Block *leak_being_followed;

static void reach(const void *pointer) {
  Block *block = block_at(pointer);
  if (!block || block->state != LIVE || marks[block - blocks] || block == leak_being_followed) return;
  if ((size_t)((const char *)pointer - block->start) > block->size) return;
  marks[unscanned[unscanned_count++] = block - blocks] = marking;
}

static void scan_words(const void *start, const void *end) {
  void *const *word = (void *const *)(((uintptr_t)start + 7) & -8ul);
  words_scanned += ((const char *)end - (const char *)start) / sizeof *word;
  for (; (const void *)(word + 1) <= end; word++)
    if ((size_t)((char *)*word - arena) < arena_used) reach(*word);
}

static void scan(const void *start, const void *end) {
  scan_words(start, end);
  while (unscanned_count) {
    const Block *block = &blocks[unscanned[--unscanned_count]];
    scan_words(block->start, block->start + block->size);
  }
}

typedef struct { size_t count; struct { const char *start, *end; bool is_libc; } each[2048]; } Segments;

static int add_segments(struct dl_phdr_info *info, size_t size, void *into) {
  extern const char __ehdr_start[] __attribute__((visibility("hidden")));
  Segments *found = into;
  if (info->dlpi_addr == (uintptr_t)__ehdr_start) return 0;
  for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum; part++) {
    bool is_data = part->p_type == PT_LOAD && part->p_flags & PF_W;
    const char *start = is_data ? (char *)info->dlpi_addr + part->p_vaddr
                        : part->p_type == PT_TLS ? info->dlpi_tls_data : NULL;
    if (!start || found->count == COUNT(found->each)) continue;
    found->each[found->count].start = start, found->each[found->count].end = start + part->p_memsz;
    found->each[found->count++].is_libc = strstr(info->dlpi_name, "/libc.so");
  }
  return 0;
}

// It takes the lock, after the loader's, as a thread that allocates in `dlopen` does.
static void lock_and_mark(bool with_libc) {
  static PER_THREAD Segments *segments;
  if (!segments) segments = reserve(sizeof *segments);
  segments->count = 0;
  dl_iterate_phdr(add_segments, segments);
  lock();
  if (!marks) marks = reserve(1ul << 30), unscanned = reserve(sizeof *unscanned << 30);
  memset(marks, UNSEEN, block_count);
  marking = REACHED;
  reach(run.tested), reach(run.escaped);
  for (uint32_t i = 1; i < block_count; i++)
    if (blocks[i].is_root && with_libc) reach(blocks[i].start);
  for (size_t i = 0; i < segments->count; i++)
    if (with_libc || !segments->each[i].is_libc) scan(segments->each[i].start, segments->each[i].end);
  each_live_stack(scan);
  words_scanned += block_count * (sizeof(Block) / sizeof(void *));
}

bool note_reachable_blocks(uint32_t episode) {
  if (words_scanned > WORDS_FOR_PLAIN_THROWS) return false;
  lock_and_mark(true);
  for (uint32_t i = 1; i < block_count; i++)
    if (marks[i]) blocks[i].origin.episode = episode;
  unlock();
  return true;
}

bool is_kept_by_program(const void *pointer) {
  lock_and_mark(false);
  bool is_kept = block_at(pointer) && marks[block_at(pointer) - blocks];
  unlock();
  return is_kept;
}

// Only those that no other leaked block holds, since mending those mends the rest.
void each_leaked_block(Leftover *visit) {
  lock_and_mark(true);
  marking = HELD_BY_LEAK;
  for (Block *block = blocks; block < blocks + block_count; block++)
    if (block->state == LIVE && !marks[block - blocks])
      leak_being_followed = block, scan(block->start, block->start + block->size);
  leak_being_followed = NULL;
  for (Block *block = blocks; block < blocks + block_count; block++)
    if (block->state == LIVE && !marks[block - blocks]) visit(MEMORY, &block->origin, block->size);
  unlock();
}
