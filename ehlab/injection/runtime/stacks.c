// The system's unwinder reads a function's CFI anew for every frame, which is too slow for every
// allocation. On x86-64 we read it once for each return address, and keep the rule. A stack with
// any frame that needs more than `rsp` and `rbp` goes to the system's unwinder.
#include "stacks.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

enum { BUCKETS = 1 << 14, MOST_MODULES = 1024 };
typedef enum { UNUSUAL, FROM_SP, FROM_FP, OUTERMOST } Base;

typedef struct Rule {
  struct Rule *next;
  uintptr_t address;
  Place place;  // 0 in our own code
  Base base;
  int32_t cfa, saved_fp;  // offsets from the base, and from the CFA; 0 if `rbp` is not saved
} Rule;

typedef struct {
  uintptr_t start, end, bias;
  uint64_t id;
} Module;
typedef struct {
  uint32_t depth;
  Place frames[MOST_FRAMES];
} Walk;

void (*on_new_stack)(Stack *);
static Rule *rules[BUCKETS];
static Stack **stacks;
static size_t stack_buckets, stack_count;
static Module modules[MOST_MODULES];
static size_t module_count;
extern const char __ehdr_start[] __attribute__((visibility("hidden")));
extern const char __etext[] __attribute__((visibility("hidden")));

static void *keep(size_t bytes) {
  static char *next;
  if (!next) next = reserve(1ul << 34);
  return (next += bytes) - bytes;
}

static const Module *module_at(uintptr_t address) {
  for (size_t i = module_count; i--;)
    if (modules[i].start <= address && address < modules[i].end) return &modules[i];
  return NULL;
}

static int add_module(struct dl_phdr_info *info, size_t size, void *wanted) {
  Module found = {UINTPTR_MAX, 0, info->dlpi_addr, 0};
  for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum;
       part++) {
    uintptr_t start = found.bias + part->p_vaddr, end = start + part->p_memsz;
    if (part->p_type == PT_LOAD && start < found.start) found.start = start;
    if (part->p_type == PT_LOAD && end > found.end) found.end = end;
  }
  if ((uintptr_t)wanted < found.start || (uintptr_t)wanted >= found.end) return 0;
  char own[4096] = "";
  const char *path = info->dlpi_name;
  for (const char *at = path; *at; at++) found.id = mix(found.id, *at);
  found.id = found.id >> (OFFSET_BITS + 1) | 1;
  if (!*path && readlink("/proc/self/exe", own, sizeof own - 1) > 0) path = own;
  lock();
  if (module_count < MOST_MODULES) modules[module_count] = found;
  __atomic_store_n(&module_count, module_count + (module_count < MOST_MODULES), __ATOMIC_RELEASE);
  put("{\"module\":%lu,\"path\":", found.id), put_string(path), put("}\n");
  flush_log();
  unlock();
  return 1;
}

Place place_of(uintptr_t address) {
  if (!module_at(address)) dl_iterate_phdr(add_module, (void *)address);
  const Module *module = module_at(address);
  return module ? module->id << OFFSET_BITS | (address - module->bias) : 0;
}

uintptr_t address_of(Place place) {
  for (size_t i = module_count; i--;)
    if (modules[i].id == place >> OFFSET_BITS)
      return modules[i].bias + (place & ((1ul << OFFSET_BITS) - 1));
  return 0;
}

static uint64_t leb128(const uint8_t **at, bool is_signed) {
  uint64_t value = 0, byte;
  int shift = 0;
  do value |= ((byte = *(*at)++) & 0x7f) << shift, shift += 7;
  while (byte & 0x80);
  return is_signed && byte & 0x40 && shift < 64 ? value | -(1ul << shift) : value;
}

static uint32_t fixed(const uint8_t **at, size_t bytes) {
  uint32_t value = 0;
  memcpy(&value, *at, bytes);
  *at += bytes;
  return value;
}

enum { FP = 6, SP = 7, RETURN_ADDRESS = 16, DATA_ALIGNMENT = -8 };  // in x86-64's DWARF

// Runs call frame instructions up to `target`. False for one that a `Rule` cannot hold.
static bool run_cfi(const uint8_t *at, const uint8_t *end, uintptr_t pc, uintptr_t target,
                    Rule *rule) {
  Rule remembered[8];
  size_t count = 0;
  while (at < end && pc <= target) {
    uint8_t op = *at++;
    uint64_t reg = op & 0x3f;
    switch (op & 0xc0 ? op & 0xc0 : op) {
    case 0x00: break;                                            // nop
    case 0x40: pc += reg; break;                                 // advance_loc
    case 0x02 ... 0x04: pc += fixed(&at, 1 << (op - 2)); break;  // advance_loc1, 2 and 4
    case 0x80: {                                                 // offset
      int32_t offset = (int32_t)leb128(&at, false) * DATA_ALIGNMENT;
      if (reg == FP) rule->saved_fp = offset;
      if (reg == RETURN_ADDRESS && offset != DATA_ALIGNMENT) return false;
      break;
    }
    case 0xc0:
      if (reg == FP) rule->saved_fp = 0;
      break;    // restore
    case 0x07:  // undefined
      if (leb128(&at, false) == RETURN_ADDRESS) rule->base = OUTERMOST;
      break;
    case 0x0a:  // remember_state
      if (count == COUNT(remembered)) return false;
      remembered[count++] = *rule;
      break;
    case 0x0b:  // restore_state
      if (!count) return false;
      *rule = remembered[--count];
      break;
    case 0x0c:
    case 0x0d:  // def_cfa and def_cfa_register
      reg = leb128(&at, false);
      if (reg != SP && reg != FP) return false;
      if (rule->base != OUTERMOST) rule->base = reg == SP ? FROM_SP : FROM_FP;
      if (op == 0x0c) rule->cfa = leb128(&at, false);
      break;
    case 0x0e: rule->cfa = leb128(&at, false); break;  // def_cfa_offset
    case 0x2e: leb128(&at, false); break;              // GNU_args_size
    default: return false;
    }
  }
  return true;
}

static bool read_rule(Rule *rule) {
#ifdef __x86_64__
  struct {
    uintptr_t text, data, function;
  } bases;
  const uint8_t *fde = (void *)REAL(_Unwind_Find_FDE)(rule->address - 1, &bases);
  if (!fde) return rule->base = OUTERMOST, true;
  const uint8_t *fde_end = fde + 4, *cie = fde + 4;
  fde_end += fixed(&fde, 4), cie -= fixed(&fde, 4);
  const uint8_t *cie_end = cie + 4;
  cie_end += fixed(&cie, 4);
  const char *augmentation = (const char *)cie + 5;
  cie += 5 + strlen(augmentation) + 1;
  if (*augmentation != 'z' || augmentation[strlen(augmentation) - 1] != 'R') return false;
  if (leb128(&cie, false) != 1 || (int64_t)leb128(&cie, true) != DATA_ALIGNMENT) return false;
  cie++;  // the column of the return address
  size_t skipped = leb128(&cie, false);
  cie += skipped;
  if ((cie[-1] & 7) != 3) return false;  // the function's start and size take four bytes each
  fde += 8;
  skipped = leb128(&fde, false);
  return run_cfi(cie, cie_end, 0, 0, rule) &&
         run_cfi(fde + skipped, fde_end, bases.function, rule->address - 1, rule);
#else
  return false;
#endif
}

static const Rule *rule_at(uintptr_t address) {
  Rule **bucket = &rules[mix(0, address) % BUCKETS];
  for (Rule *rule = __atomic_load_n(bucket, __ATOMIC_ACQUIRE); rule; rule = rule->next)
    if (rule->address == address) return rule;
  bool is_ours = (uintptr_t)__ehdr_start <= address && address <= (uintptr_t)__etext;
  Rule found = {.address = address, .place = is_ours ? 0 : place_of(address)};
  if (!read_rule(&found)) found.base = UNUSUAL;
  lock();
  Rule *rule = keep(sizeof *rule);
  *rule = found, rule->next = *bucket;
  __atomic_store_n(bucket, rule, __ATOMIC_RELEASE);
  unlock();
  return rule;
}

void forget_unwind_rules(void) {
  lock();
  memset(rules, 0, sizeof rules);
  module_count = 0;
  unlock();
}

static int add_frame(void *context, Walk *walk) {
  int is_exact = 0;  // as in a frame that a signal stopped
  uintptr_t address = REAL(_Unwind_GetIPInfo)((long)context, &is_exact);
  Place place = address ? rule_at(address + is_exact)->place : 0;
  if (place) walk->frames[walk->depth++] = place;
  return walk->depth == MOST_FRAMES ? 5 : 0;  // _URC_END_OF_STACK
}

static bool walk_by_rules(uintptr_t *frame, Walk *walk) {
  uintptr_t fp = frame[0], address = frame[1], sp = (uintptr_t)(frame + 2);
  while (address && walk->depth < MOST_FRAMES) {
    const Rule *rule = rule_at(address);
    if (rule->base == UNUSUAL) return false;
    if (rule->place) walk->frames[walk->depth++] = rule->place;
    if (rule->base == OUTERMOST) break;
    uintptr_t cfa = (rule->base == FROM_SP ? sp : fp) + rule->cfa;
    if (cfa <= sp) break;
    if (rule->saved_fp) fp = *(uintptr_t *)(cfa + rule->saved_fp);
    address = ((uintptr_t *)cfa)[-1], sp = cfa;
  }
  return true;
}

// Where the stack with this hash is linked, or is to be.
static Stack **link_of(uint64_t hash) {
  Stack **link = &stacks[hash & (stack_buckets - 1)];
  while (*link && (*link)->hash != hash) link = &(*link)->next;
  return link;
}

static void add_buckets(void) {
  Stack **old = stacks;
  size_t old_buckets = stack_buckets;
  stacks = reserve((stack_buckets = old ? 8 * old_buckets : BUCKETS) * sizeof *stacks);
  for (size_t i = 0; i < old_buckets; i++)
    for (Stack *stack = old[i], *next; stack; stack = next)
      next = stack->next, stack->next = NULL, *link_of(stack->hash) = stack;
}

static Stack *walked(uintptr_t *frame) {
  static PER_THREAD Walk walk;
  int saved = errno;
  inside++;
  walk.depth = 0;
  if (!frame || !walk_by_rules(frame, &walk))
    walk.depth = 0, REAL(_Unwind_Backtrace)((long)add_frame, &walk);
  uint64_t hash = 0;
  for (uint32_t i = 0; i < walk.depth; i++) hash = mix(hash, walk.frames[i]);
  lock();
  if (stack_count == stack_buckets) add_buckets();
  Stack **link = link_of(hash), *stack = *link;
  if (!stack) {
    stack = *link = keep(sizeof *stack + walk.depth * sizeof(Place));
    stack->hash = hash, stack->depth = walk.depth, stack_count++;
    memcpy(stack->frames, walk.frames, walk.depth * sizeof(Place));
    if (on_new_stack) on_new_stack(stack);
  }
  unlock();
  inside--;
  errno = saved;
  return stack;
}

__attribute__((noinline)) Stack *current_stack(void) {
  Stack *stack = walked(__builtin_frame_address(0));
  __asm__ volatile("");  // a tail call would give up the frame that is walked
  return stack;
}

Stack *stack_in_signal_handler(void) { return walked(NULL); }

void each_stack(void (*visit)(Stack *)) {
  for (size_t i = 0; i < stack_buckets; i++)
    for (Stack *stack = stacks[i]; stack; stack = stack->next) visit(stack);
}

void put_stack(const char *key, const Stack *stack) {
  put(",\"%s\":[", key);
  for (uint32_t i = 0; stack && i < stack->depth; i++) put(i ? ",%lu" : "%lu", stack->frames[i]);
  put("]");
}

// The Itanium ABI puts ten words before the unwinder's header, and the type is the first. Where
// libstdc++ throws an `exception_ptr` again, that word is the object, which follows its own header.
const char *type_thrown(const void *unwind_exception) {
  enum { WORDS_BEFORE = 10, WORDS_OF_HEADER = 4 };
  uint64_t class = *(const uint64_t *)unwind_exception;
  if ((class >> 8 & 0xffffff) != ('C' << 16 | '+' << 8 | '+')) return "";
  void *const *type = ((void *const *const *)unwind_exception)[-WORDS_BEFORE];
  if (class & 1 && class >> 56 == 'G') type = type[-WORDS_OF_HEADER - WORDS_BEFORE];
  const char *name = type[1];
  return name + (*name == '*');
}
