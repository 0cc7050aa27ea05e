// Apple's entry points on top of libstdc++, which is how Apple's runtime builds them too. Objects
// are never freed; each probe reports their counts, less what the pools will release.
#include <cxxabi.h>
#include <typeinfo>
extern "C" {
#include "driver.h"
}

struct Class { Class *above; };
struct Object { Class *isa; int serial, references; };
struct TypeInfo { const void *table; const char *name; Class *class_; };
struct Foreign { ~Foreign() noexcept(false) { event("~Foreign"); probe(); } };

namespace {
Object objects[MOST_OBJECTS];
int count, open_catches;

bool never(const TypeInfo *) { return false; }
bool catches(const TypeInfo *handler, const TypeInfo *thrown, void **exception, unsigned) {
  if (thrown->table != handler->table) return false;
  Class *class_ = thrown->class_;
  while (class_ && class_ != handler->class_) class_ = class_->above;
  if (class_ != handler->class_) return false;
  *exception = *static_cast<void **>(*exception);
  return true;
}
} // namespace

Class base asm("OBJC_CLASS_$_Base"), other asm("OBJC_CLASS_$_Other");
Class derived asm("OBJC_CLASS_$_Derived") = {&base};

extern "C" {
const void *objc_ehtype_vtable[] = {0, 0, 0, 0, (void *)never, (void *)never, (void *)catches};
TypeInfo OBJC_EHTYPE_id = {objc_ehtype_vtable + 2, "id", nullptr};
const int exception_kinds = CLASSES + 1;

Object *objc_retain(Object *object) { return object && ++object->references, object; }
void objc_release(Object *object) { if (object) object->references--; }
Object *objc_autorelease(Object *object) { return objc_release(object), object; }
Object *objc_autoreleaseReturnValue(Object *object) { return objc_autorelease(object); }
Object *objc_retainAutorelease(Object *object) { return objc_autorelease(objc_retain(object)); }
Object *objc_retainAutoreleaseReturnValue(Object *object) { return objc_retainAutorelease(object); }
Object *objc_retainAutoreleasedReturnValue(Object *object) { return objc_retain(object); }
Object *objc_unsafeClaimAutoreleasedReturnValue(Object *object) { return object; }
void objc_storeStrong(Object **slot, Object *value) { objc_retain(value), objc_release(*slot), *slot = value; }
void *objc_autoreleasePoolPush() { return event("pool%d", count), new_object(0); }
void objc_autoreleasePoolPop(void *token) { event("drain%d", serial_of(token)); }
int objc_sync_enter(void *lock) { return event("lock%d", serial_of(lock)), 0; }
int objc_sync_exit(void *lock) { return event("unlock%d", serial_of(lock)), 0; }
void objc_terminate() { event("terminate"), abandon_run(); }
void objc_exception_rethrow() { abi::__cxa_rethrow(); }
void *objc_begin_catch(void *exception) { return open_catches++, abi::__cxa_begin_catch(exception); }
void objc_end_catch() { open_catches--, abi::__cxa_end_catch(); }

void objc_exception_throw(Object *object) {
  struct Thrown { Object *object; TypeInfo type; };
  auto *thrown = static_cast<Thrown *>(abi::__cxa_allocate_exception(sizeof(Thrown)));
  *thrown = {object, {OBJC_EHTYPE_id.table, "", object ? object->isa : nullptr}};
  event("throw%d", serial_of(object));
  abi::__cxa_throw(thrown, reinterpret_cast<std::type_info *>(&thrown->type), nullptr);
}

void reset_runtime() {
  count = open_catches = 0;
  *reinterpret_cast<void **>(abi::__cxa_get_globals()) = nullptr; // catches that a run left open
}

void *new_object(int class_) {
  Class *classes[] = {&base, &derived, &other};
  int serial = count++ % MOST_OBJECTS;
  return &(objects[serial] = {classes[class_], serial, 0});
}

int serial_of(void *object) { return object ? static_cast<Object *>(object)->serial : -1; }

void throw_exception(int kind) {
  if (kind == CLASSES) throw Foreign();
  objc_exception_throw(static_cast<Object *>(new_object(kind)));
}

void report_state() {
  if (open_catches) event("[catches %d]", open_catches);
  for (int serial = 0; serial < count && serial < MOST_OBJECTS; serial++)
    if (objects[serial].references) event("[#%d+%d]", serial, objects[serial].references);
}

void run_guarded(void (*body)()) {
  try {
    body();
  } catch (...) {
    auto *type = reinterpret_cast<TypeInfo *>(abi::__cxa_current_exception_type());
    bool is_object = type->table == OBJC_EHTYPE_id.table;
    event("threw #%d", is_object ? serial_of(reinterpret_cast<void **>(type)[-1]) : -2);
    report_state();
    abandon_run(); // so that nothing is destroyed, which might throw again
  }
}
}
