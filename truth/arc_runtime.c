/* A small ARC runtime for GNUstep's second ABI, with messages, blocks and pools.
   Objects are never unmapped, so a use after free is reported. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *(*Imp)(void *, void *, void *, void *);
typedef struct { const char *name, *types; } Selector;
typedef struct { void *next; int count; long size; struct { Imp imp; Selector *sel; char *types; } all[]; } Methods;
typedef struct Class { void *isa; struct Class *super; char *name; long version, info, size; void *ivars; Methods *methods; } Class;
typedef struct { char ivars[128]; int count, tag; Class *class; } Object;
typedef struct { long reserved, size; void (*copy)(void *, void *), (*dispose)(void *); } Descriptor;
typedef struct { void *isa; int flags, count; void (*invoke)(void); Descriptor *descriptor; } Block;
typedef struct Box { void *isa; struct Box *forwarding; int flags, size; void (*keep)(void *, void *), (*drop)(void *); } Box;
enum { HAS_HELPERS = 1 << 25, IS_GLOBAL = 1 << 28, ON_HEAP = 1 << 24, MOST = 1 << 16 };

void *_NSConcreteStackBlock[32], *_NSConcreteGlobalBlock[32], *_NSConcreteMallocBlock[32];
static Class *classes[2]; /* the root class, and a subclass */
static void **weak[MOST], *pool[MOST];
static int weaks, pooled;

static void freed(void) { puts("USE AFTER FREE"); exit(9); }
static int is_block(void *p) {
  void *isa = *(void **)p;
  return isa == _NSConcreteStackBlock || isa == _NSConcreteGlobalBlock || isa == _NSConcreteMallocBlock;
}
/* Null for what is not counted: nil, and a block that is not on the heap. */
static int *count_of(void *p) {
  if (!p || (is_block(p) && *(void **)p != _NSConcreteMallocBlock)) return 0;
  int *count = is_block(p) ? &((Block *)p)->count : &((Object *)p)->count;
  if (*count <= 0) freed();
  return count;
}
static Imp method(Class *class, const char *name) {
  for (; class; class = class->super)
    for (int i = 0; class->methods && i < class->methods->count; i++)
      if (!strcmp(class->methods->all[i].sel->name, name)) return class->methods->all[i].imp;
  return 0;
}

void *make(int tag) {
  Object *o = calloc(1, sizeof *o);
  *o = (Object){.count = 1, .tag = tag, .class = classes[classes[1] && tag % 2]};
  return o;
}
void look(Object *o) { count_of(o); printf("look %d\n", o ? o->tag : 0); }

void __objc_load(void **unit) {
  for (Class **each = unit[3]; each < (Class **)unit[4]; each++)
    if (*each) classes[!!(*each)->super] = *each;
}
void *objc_msgSend(Object *self, Selector *sel, void *a, void *b) {
  return count_of(self) ? method(self->class, sel->name)(self, sel, a, b) : 0;
}

void *objc_retain(void *p) { int *count = count_of(p); if (count) ++*count; return p; }
void objc_release(void *p) {
  int *count = count_of(p);
  if (!count || --*count) return;
  for (int i = 0; i < weaks; i++)
    if (*weak[i] == p) *weak[i] = 0;
  if (is_block(p)) {
    Block *block = p;
    if (block->flags & HAS_HELPERS) block->descriptor->dispose(block);
    block->invoke = freed;
    return;
  }
  const char *steps[] = {"dying", ".cxx_destruct"}; /* `dealloc` would have to call `super` */
  for (int i = 0; i < 2; i++) {
    Imp step = method(((Object *)p)->class, steps[i]);
    if (step) step(p, 0, 0, 0);
  }
}
void objc_storeStrong(void **p, void *o) { void *old = *p; *p = objc_retain(o); objc_release(old); }

void *objc_autorelease(void *o) { count_of(o); return pool[pooled++] = o; }
void *objc_autoreleaseReturnValue(void *o) { return objc_autorelease(o); }
void *objc_retainAutorelease(void *o) { return objc_autorelease(objc_retain(o)); }
void *objc_retainAutoreleaseReturnValue(void *o) { return objc_retainAutorelease(o); }
/* It takes the object back from the pool where it can, so that objects die as early as they may. */
void *objc_retainAutoreleasedReturnValue(void *o) {
  return o && pooled && pool[pooled - 1] == o ? pool[--pooled] : objc_retain(o);
}
void *objc_autoreleasePoolPush(void) { pool[pooled++] = 0; return &pool[pooled - 1]; }
void objc_autoreleasePoolPop(void **mark) { while (pool + pooled > mark) objc_release(pool[--pooled]); }

void objc_destroyWeak(void **p) {
  for (int i = 0; i < weaks; i++)
    if (weak[i] == p) weak[i--] = weak[--weaks];
}
void *objc_storeWeak(void **p, void *o) { count_of(o); objc_destroyWeak(p); weak[weaks++] = p; return *p = o; }
void *objc_initWeak(void **p, void *o) { return objc_storeWeak(p, o); }
void objc_copyWeak(void **to, void **from) { objc_storeWeak(to, *from); }
void objc_moveWeak(void **to, void **from) { objc_storeWeak(to, *from); }
void *objc_loadWeakRetained(void **p) { return objc_retain(*p); }

void *objc_retainBlock(Block *block) {
  if (!block || block->isa != _NSConcreteStackBlock || block->flags & IS_GLOBAL) return objc_retain(block);
  Block *copy = memcpy(malloc(block->descriptor->size), block, block->descriptor->size);
  copy->isa = _NSConcreteMallocBlock, copy->count = 1;
  if (block->flags & HAS_HELPERS) block->descriptor->copy(copy, block);
  return copy;
}
/* Under ARC these two are called only for `__block` variables and captured blocks. A box leaks. */
void _Block_object_assign(void **to, Box *box, int kind) {
  if (!(kind & 8)) { *to = objc_retainBlock((Block *)box); return; }
  if (!(box->forwarding->flags & ON_HEAP)) {
    Box *copy = memcpy(malloc(box->size), box, box->size);
    box->forwarding = copy->forwarding = copy, copy->flags |= ON_HEAP;
    if (box->flags & HAS_HELPERS) box->keep(copy, box);
  }
  *to = box->forwarding;
}
void _Block_object_dispose(void *p, int kind) { if (!(kind & 8)) objc_release(p); }

void __gnustep_objc_personality_v0(void) { abort(); }
void __gnustep_objcxx_personality_v0(void) { abort(); }
