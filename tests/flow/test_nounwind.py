"""What a pass may conclude of one module, whatever it is linked with."""

import pytest

import ehlab
from ehlab.flow.nounwind import infer_nounwind
from ehlab.flow.summarizing import summarize
from ehlab.flow.summary import Summary

CALLEES = """
declare i32 @__gxx_personality_v0(...)
declare void @undefined()
declare void @promised() nounwind
declare i32 @puts(ptr)
define void @empty() { ret void }
define void @recursive() { call void @promised()
  call void @recursive()
  ret void }
define weak void @weak() { ret void }
define linkonce_odr void @inline() { ret void }
define void @library() { call i32 @puts(ptr null)
  ret void }
define void @naked() naked { call void asm sideeffect "jmp undefined", ""() nounwind
  unreachable }
define void @exits() personality ptr @__gxx_personality_v0 {
  invoke void @undefined() to label %done unwind label %pad
pad:
  landingpad { ptr, i32 } cleanup
  call void @promised()
  unreachable
done:
  ret void
}
@taken = global ptr @empty
define void @indirect() { %target = load ptr, ptr @taken
  call void %target()
  ret void }
"""
NAMES = "undefined promised empty recursive weak inline library indirect naked exits".split()
CALLERS = "".join(
    f"""define void @calls_{name}() personality ptr @__gxx_personality_v0 {{
  invoke void @{name}() to label %done unwind label %pad
pad:
  %pair = landingpad {{ ptr, i32 }} cleanup
  resume {{ ptr, i32 }} %pair
done:
  ret void
}}
"""
    for name in NAMES
)


@pytest.mark.parametrize(
    ("options", "more"),
    [
        ({}, ""),
        ({"trust_inline": True}, "inline"),
        ({"whole_program": True}, "inline weak library indirect exits"),
    ],
)
def test_what_is_trusted(options, more):
    found = infer_nounwind(ehlab.parse(CALLEES + CALLERS), **options)
    quiet = {"promised", "empty", "recursive", *more.split()}
    assert {function.name for function in found.functions} == quiet | {f"calls_{n}" for n in quiet}
    assert {invoke.callee_name for invoke in found.dead_invokes} == quiet


def test_a_definition_in_another_module_counts():
    other = ehlab.parse("define void @undefined() { ret void }", name="other")
    found = infer_nounwind([ehlab.parse(CALLEES + CALLERS), other])
    assert "undefined" in {invoke.callee_name for invoke in found.dead_invokes}


def test_a_fault_may_unwind_from_any_invoke_under_seh():
    module = ehlab.parse(
        """declare i32 @__C_specific_handler(...)
        declare void @promised() nounwind
        define void @f() personality ptr @__C_specific_handler {
          invoke void @promised() to label %done unwind label %pad
        pad:
          %token = cleanuppad within none []
          cleanupret from %token unwind to caller
        done:
          ret void
        }"""
    )
    found = infer_nounwind(module)
    assert not found.dead_invokes and module["f"] not in found.functions


@pytest.mark.parametrize("whole_program", [False, True])
@pytest.mark.parametrize(
    "name", ["__cxa_throw", "_CxxThrowException", "objc_exception_throw", "__RTDynamicCast"]
)
def test_a_throw_that_lacks_its_arguments_still_throws(name, whole_program):
    module = ehlab.parse(
        f"""declare void @{name}()
        define void @f() {{
          call void @{name}()
          unreachable
        }}"""
    )
    assert not infer_nounwind(module, whole_program=whole_program).functions


@pytest.mark.parametrize("target", ["linux", "win64", "wasm"])
def test_a_summary_survives_the_cache(target):
    summary = summarize(ehlab.samples.load("file-copy", target))
    assert any(body.handlers for body in summary.bodies)
    assert Summary.from_bytes(summary.to_bytes()) == summary


def test_a_summary_of_another_format_is_refused():
    with pytest.raises(ehlab.Error, match="format 99"):
        Summary.from_bytes(b"[99, []]")
