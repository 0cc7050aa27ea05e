// Leaks, as LeakSanitizer defines them: any aligned word that points into a block keeps it.
#include "blocks.h"

#include <link.h>
#include <string.h>

enum { WORDS_FOR_PLAIN_THROWS = 200000000 };  // to scan, for all of them together
typedef enum { UNSEEN, REACHED, HELD_BY_LEAK } Mark;

static size_t words_scanned;
static uint8_t *marks;
static uint32_t *unscanned, unscanned_count, marked_count;
static Extent heap;
static Mark marking;
static const Block *leak_being_followed;

static void reach(const void *pointer) {
  Block *block = block_at(pointer);
  if (!block || block->state != LIVE || marks[block - blocks] || block == leak_being_followed)
    return;
  if ((size_t)((const char *)pointer - block->start) > block->size) return;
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
    const Block *block = &blocks[unscanned[--unscanned_count]];
    scan_words(block->start, block->start + block->size);
  }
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

// Only those that no other leaked block holds, since mending those mends the rest.
void each_leaked_block(Leftover *visit) {
  lock_and_mark(true);
  marking = HELD_BY_LEAK;
  for (Block *block = blocks; block < blocks + block_count; block++)
    if (block->state == LIVE && !marks[block - blocks])
      leak_being_followed = block, scan(block->start, block->start + block->size);
  leak_being_followed = NULL, marked_count = block_count;
  for (Block *block = blocks; block < blocks + block_count; block++)
    if (block->state == LIVE && !marks[block - blocks]) visit(MEMORY, &block->origin, block->size);
  unlock();
}
