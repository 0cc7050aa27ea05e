/* The classes for GCC's libobjc. The linker wraps its locks, so that they are seen. */
#include "driver.h"
#include <objc/runtime.h>

__attribute__((objc_root_class)) @interface Root { @public Class isa; int serial; } @end
@implementation Root @end
@interface Base : Root @end
@implementation Base @end
@interface Derived : Base @end
@implementation Derived @end
@interface Other : Root @end
@implementation Other @end

@interface NSAutoreleasePool : Root @end
@implementation NSAutoreleasePool
+ (id)alloc {
  id pool = new_object(0);
  object_setClass(pool, self);
  return pool;
}
- (id)init { event("pool%d", serial); return self; }
- (void)drain { event("drain%d", serial); }
@end

const int exception_kinds = CLASSES;
static struct { Class isa; int serial; } objects[MOST_OBJECTS];
static int count;

void reset_runtime(void) { count = 0; }
int serial_of(void *object) { return object ? ((Root *)object)->serial : -1; }
void throw_exception(int kind) { @throw (id)new_object(kind); }
void report_state(void) {}

void *new_object(int class_) {
  static const char *names[] = {"Base", "Derived", "Other"};
  int serial = count++ % MOST_OBJECTS;
  objects[serial].isa = objc_getClass(names[class_]);
  objects[serial].serial = serial;
  return &objects[serial];
}

void run_guarded(void (*body)(void)) {
  @try { body(); } @catch (id thrown) { event("threw #%d", serial_of(thrown)); }
}

int __real_objc_sync_enter(id), __real_objc_sync_exit(id);
int __wrap_objc_sync_enter(id lock) { event("lock%d", serial_of(lock)); return __real_objc_sync_enter(lock); }
int __wrap_objc_sync_exit(id lock) { event("unlock%d", serial_of(lock)); return __real_objc_sync_exit(lock); }
