// Leaks, as LeakSanitizer defines them: any aligned word that points into a block keeps it.
#include "blocks.h"

#include <link.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS_FOR_PLAIN_THROWS = 200000000 };  // to scan, for all of them together
typedef enum { UNSEEN, REACHED, HELD_BY_LEAK } Mark;

static size_t words_scanned;
static uint8_t *marks;
static uint32_t *unscanned, unscanned_count, marked_count;
static Extent heap;
static Mark marking;
static bool skips_back_pointers;
static const Block *holder;  // whose words are being scanned

// As from a node of a `std::map` to the map's header, which is inside the object that owns both.
static bool is_back_pointer(const void *pointer, const Block *to) {
  const Stack *inner = holder->origin.stack, *outer = to->origin.stack;
  return pointer != to->start && inner && outer && inner->depth > outer->depth;
}

static void reach(const void *pointer) {
  Block *block = block_at(pointer);
  if (!block || block->state != LIVE || marks[block - blocks]) return;
  if ((size_t)((const char *)pointer - block->start) > block->size) return;
  if (skips_back_pointers && holder && is_back_pointer(pointer, block)) return;
  marks[unscanned[unscanned_count++] = block - blocks] = marking;
}

static void scan_words(const void *start, const void *end) {
  void *const *word = (void *const *)(((uintptr_t)start + 7) & -8ul);
  words_scanned += ((const char *)end - (const char *)start) / sizeof *word;
  for (; (const void *)(word + 1) <= end; word++)
    if ((uintptr_t)*word - heap.start < heap.size) reach(*word);
}

static void scan(const void *start, const void *end) {
  scan_words(start, end);
  while (unscanned_count) {
    holder = &blocks[unscanned[--unscanned_count]];
    scan_words(holder->start, holder->start + holder->size);
  }
  holder = NULL;
}

typedef struct {
  size_t count;
  struct {
    const char *start, *end;
    bool is_libc;
  } each[2048];
} Segments;

static int add_segments(struct dl_phdr_info *info, size_t size, void *into) {
  extern const char __ehdr_start[] __attribute__((visibility("hidden")));
  Segments *found = into;
  if (info->dlpi_addr == (uintptr_t)__ehdr_start) return 0;
  for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum;
       part++) {
    bool is_data = part->p_type == PT_LOAD && part->p_flags & PF_W;
    const char *start = is_data                  ? (char *)info->dlpi_addr + part->p_vaddr
                        : part->p_type == PT_TLS ? info->dlpi_tls_data
                                                 : NULL;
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
  heap = index_blocks();
  memset(marks, UNSEEN, marked_count);
  marking = REACHED;
  reach(run.tested), reach(run.escaped);
  for (uint32_t i = 1; i < block_count; i++)
    if (blocks[i].is_root && with_libc) reach(blocks[i].start);
  for (size_t i = 0; i < segments->count; i++)
    if (with_libc || !segments->each[i].is_libc)
      scan(segments->each[i].start, segments->each[i].end);
  each_live_stack(scan), each_mapped_page(scan);
  marked_count = block_count;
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

static int compare_ages(const void *one, const void *other) {
  uint32_t first = blocks[*(uint32_t *)one].origin.time;
  uint32_t second = blocks[*(uint32_t *)other].origin.time;
  return (first > second) - (first < second);
}

// Drops each block that an earlier one reaches, and reverses the rest. So a second call leaves those
// that no other reaches, and the first of each cycle that nothing else reaches.
static uint32_t sift(uint32_t *lost, uint32_t count) {
  uint32_t kept = 0;
  for (uint32_t i = 1; i < block_count; i++)
    if (marks[i] == HELD_BY_LEAK) marks[i] = UNSEEN;
  for (uint32_t i = 0; i < count; i++)
    if (!marks[lost[i]]) reach(blocks[lost[i]].start), scan(NULL, NULL), lost[kept++] = lost[i];
  for (uint32_t i = 0, first; i < kept / 2; i++)
    first = lost[i], lost[i] = lost[kept - 1 - i], lost[kept - 1 - i] = first;
  return kept;
}

// Only the outermost, since mending those mends the rest. Where blocks point to each other, back
// pointers are first left out, and then the oldest is taken, as an object is older than its members.
void each_leaked_block(Leftover *visit) {
  static uint32_t *lost;
  lock_and_mark(true);
  if (!lost) lost = reserve(sizeof *lost << 30);
  uint32_t count = 0;
  for (uint32_t i = 1; i < block_count; i++)
    if (blocks[i].state == LIVE && !marks[i]) lost[count++] = i;
  qsort(lost, count, sizeof *lost, compare_ages);
  marking = HELD_BY_LEAK;
  if (count > 1) {
    skips_back_pointers = true, count = sift(lost, sift(lost, count));
    skips_back_pointers = false, count = sift(lost, sift(lost, count));
  }
  marked_count = block_count;
  for (uint32_t i = 0; i < count; i++) visit(MEMORY, &blocks[lost[i]].origin, blocks[lost[i]].size);
  unlock();
}
