// An SjLj unwinder and personality for 32-bit Arm Linux, beneath libstdc++'s own C++ runtime.
//
// Link with --wrap=_Unwind_RaiseException and --wrap=_Unwind_Resume_or_Rethrow. libstdc++ still
// allocates, matches, catches and frees exceptions; only the way from a throw to a landing pad is
// ours. It reads the tables that LLVM emits, and spoils every register that a longjmp may lose, so
// that code which depends on one fails.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

typedef struct SjLj_Function_Context {
  struct SjLj_Function_Context *caller;
  int call_site;
  uintptr_t data[4];
  void (*personality)(void);
  const uint8_t *lsda;
  void *frame, *dispatch, *stack;
} Context;

typedef struct {
  enum { NOTHING, CLEANUP, HANDLER } kind;
  int selector;
  unsigned pad;  // its place in the dispatch block's jump table
  void *object;  // what a catch clause binds
} Action;

typedef struct {
  const uint8_t *end;
  uint8_t encoding;
} TypeTable;

enum { OMITTED = 0xff, PC_RELATIVE = 0x10, INDIRECT = 0x80 };

int __cxa_type_match(_Unwind_Exception *, const void *type, bool is_reference, void **object);
_Unwind_Reason_Code __real__Unwind_RaiseException(_Unwind_Exception *);

static _Thread_local Context *newest;

void _Unwind_SjLj_Register(Context *context) {
  context->caller = newest;
  newest = context;
}

void _Unwind_SjLj_Unregister(Context *context) { newest = context->caller; }

// A context names its personality, but `search` does the work for all of them.
void __gxx_personality_sj0(void) { abort(); }
void __gcc_personality_sj0(void) { abort(); }

static _Noreturn void fail(const char *why) {
  fflush(NULL);
  fprintf(stderr, "SjLj runtime: %s\n", why);
  abort();
}

static int leb128(const uint8_t **cursor, bool is_signed) {
  unsigned value = 0, shift = 0, byte;
  do {
    byte = *(*cursor)++;
    value |= (byte & 0x7f) << shift;
    shift += 7;
  } while (byte & 0x80);
  return is_signed && (byte & 0x40) && shift < 32 ? value | ~0u << shift : value;
}

static bool matches(_Unwind_Exception *exception, TypeTable types, int index, void **object) {
  const uint8_t *entry = types.end - 4 * index;
  uintptr_t type;
  __builtin_memcpy(&type, entry, sizeof type);
  *object = exception + 1;
  if (!type) return true;
  if ((types.encoding & 0x70) == PC_RELATIVE) type += (uintptr_t)entry;
  if (types.encoding & INDIRECT) type = *(uintptr_t *)type;
  return __cxa_type_match(exception, (void *)type, false, object);
}

static bool passes_filter(_Unwind_Exception *exception, TypeTable types, int selector) {
  const uint8_t *allowed = types.end - selector - 1;
  void *object;
  for (int index; (index = leb128(&allowed, false));)
    if (matches(exception, types, index, &object)) return true;
  return false;
}

static Action search(const Context *context, _Unwind_Exception *exception) {
  Action action = {NOTHING};
  if (context->personality != __gxx_personality_sj0 &&
      context->personality != __gcc_personality_sj0)
    fail("a function context names no personality");
  if (context->call_site == -1) return action;

  const uint8_t *cursor = context->lsda + 1;
  TypeTable types = {NULL, *cursor++};
  if (types.encoding != OMITTED) {
    int distance = leb128(&cursor, false);
    types.end = cursor + distance;
  }
  cursor++;
  int length = leb128(&cursor, false), first = 0, row = 0;
  const uint8_t *actions = cursor + length;
  for (; row < context->call_site && cursor < actions; row++) {
    action.pad = leb128(&cursor, false);
    first = leb128(&cursor, false);
  }
  if (!row || row != context->call_site) fail("a call-site number has no row in its table");
  if (!first) return (Action){CLEANUP, 0, action.pad};

  for (cursor = actions + first - 1;;) {
    int selector = leb128(&cursor, true);
    if (selector == 0)
      action.kind = CLEANUP;
    else if (selector > 0 ? matches(exception, types, selector, &action.object)
                          : !passes_filter(exception, types, selector))
      return (Action){HANDLER, selector, action.pad, action.object};
    const uint8_t *link = cursor;
    int distance = leb128(&cursor, true);
    if (!distance) return action;
    cursor = link + distance;
  }
}

// Arm code keeps its frame pointer in r11, and Thumb code in r7.
static __attribute__((naked)) _Noreturn void jump(void *frame, void *dispatch, void *stack) {
  __asm__("mov r7, r0\n mov r11, r0\n mov sp, r2\n mvn r0, #0\n"
          ".irp spoilt, r2, r3, r4, r5, r6, r8, r9, r10, r12, lr\n mov \\spoilt, r0\n .endr\n"
          ".irp spoilt, d8, d9, d10, d11, d12, d13, d14, d15\n vmov \\spoilt, r0, r0\n .endr\n"
          "bx r1");
}

_Noreturn void _Unwind_SjLj_Resume(_Unwind_Exception *exception) {
  for (; newest; newest = newest->caller) {
    Action action = search(newest, exception);
    if (action.kind == NOTHING) continue;
    // Where __cxa_begin_catch looks for the object, and __cxa_call_unexpected for a list's length.
    exception->barrier_cache.bitpattern[0] = (uintptr_t)action.object;
    exception->barrier_cache.bitpattern[1] = 0;
    newest->data[0] = (uintptr_t)exception;
    newest->data[1] = action.selector;
    newest->call_site = action.pad;
    jump(newest->frame, newest->dispatch, newest->stack);
  }
  fail("the handler that the search found is gone");
}

// Returning makes libstdc++ call std::terminate.
_Unwind_Reason_Code __wrap__Unwind_RaiseException(_Unwind_Exception *exception) {
  // The libraries have unwind tables, and may catch what they throw. This search fails at the
  // first frame of the program itself, which has none.
  __real__Unwind_RaiseException(exception);
  for (Context *context = newest; context; context = context->caller)
    if (search(context, exception).kind == HANDLER) _Unwind_SjLj_Resume(exception);
  return _URC_END_OF_STACK;
}

_Unwind_Reason_Code __wrap__Unwind_Resume_or_Rethrow(_Unwind_Exception *exception) {
  return __wrap__Unwind_RaiseException(exception);
}
