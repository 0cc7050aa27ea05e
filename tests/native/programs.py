"""Small modules that the tests of both engines share."""

from functools import cache

import ehlab

PRELUDE = """
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare i32 @probe(i32)
declare void @note(i32) nounwind
declare void @touch(ptr)
@_ZTVN10__cxxabiv117__class_type_infoE = external global ptr
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global ptr
@_ZTS4Base = constant [6 x i8] c"4Base\\00"
@_ZTS7Derived = constant [9 x i8] c"7Derived\\00"
@_ZTI4Base = constant { ptr, ptr } {
  ptr getelementptr (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS4Base }
@_ZTI7Derived = constant { ptr, ptr, ptr } {
  ptr getelementptr (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2),
  ptr @_ZTS7Derived, ptr @_ZTI4Base }
"""

# A loop with a value that the pad needs, two invokes with different pads, and a typed catch.
LOOP = """
define i32 @f(i32 %n, i32 %k) personality ptr @__gxx_personality_v0 {
entry:
  %first = invoke i32 @probe(i32 %k) to label %loop unwind label %early
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ %first, %entry ], [ %total, %latch ]
  %mixed = mul i32 %sum, 3
  %got = invoke i32 @probe(i32 %i) to label %latch unwind label %late
latch:
  %total = add i32 %mixed, %got
  %next = add i32 %i, 1
  %count = and i32 %n, 3
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret i32 %total
early:
  %cleanup = landingpad { ptr, i32 } cleanup
  call void @note(i32 %k)
  resume { ptr, i32 } %cleanup
late:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @_ZTI4Base
  call void @note(i32 %mixed)
  %selector = extractvalue { ptr, i32 } %caught, 1
  %base = call i32 @llvm.eh.typeid.for(ptr @_ZTI4Base)
  %matches = icmp eq i32 %selector, %base
  br i1 %matches, label %handler, label %on
handler:
  %exception = extractvalue { ptr, i32 } %caught, 0
  call ptr @__cxa_begin_catch(ptr %exception)
  call void @__cxa_end_catch()
  ret i32 %mixed
on:
  resume { ptr, i32 } %caught
}
"""

LOWERINGS = {
    "tables": None,
    "sjlj": ("sjlj-eh-prepare", {"policy": "llvm"}),
    "sjlj-selective": ("sjlj-eh-prepare", {"policy": "selective"}),
    "emscripten": ("lower-emscripten-eh", {}),
    "emscripten-classic": ("lower-emscripten-eh", {"form": "classic"}),
}

sample = cache(ehlab.samples.load)


@cache
def module_of(text, triple="x86_64-unknown-linux-gnu"):
    return ehlab.parse(f'target triple = "{triple}"\n{PRELUDE}{text}')


def lowered(module, scheme):
    if LOWERINGS[scheme] is None:
        return module
    name, options = LOWERINGS[scheme]
    return ehlab.run(module, name, record=False, **options).module


def edited(text, old, new):
    """The modules of a text, and of that text with one change."""
    assert text.count(old) == 1
    return module_of(text), module_of(text.replace(old, new))
