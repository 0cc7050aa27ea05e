"""Each technique of policy lazy: what it does, where it holds back, and that behaviour stays."""

import gc

import pytest

import ehlab
from ehlab.ir import Dominators
from ehlab.sjlj import Policy, measure, spills
from ehlab.sjlj._abandoned import mends_every_setjmp
from tests.sjlj import shapes
from tests.sjlj.shapes import CATCH, PAD
from tests.support import assert_no_difference, run_checked

REGISTER, UNREGISTER = "_Unwind_SjLj_Register", "_Unwind_SjLj_Unregister"
MEMSET = "call void @llvm.memset.p0.i32(ptr align 8 %p, i8 0, i32 {}, i1 false)"
ONE_INVOKE = f"""
entry:
  invoke void @callee() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {PAD}
  call void @use(i32 1)
  resume {{ ptr, i32 }} %e
"""


def lowered(module, *techniques):
    policy = Policy("selective", lean_context=True, techniques=techniques) if techniques else "lazy"
    result = run_checked(module, "sjlj-eh-prepare", policy=policy)
    validation = ehlab.validate(result, runs=20)
    assert_no_difference(validation)
    return result.module


def without_setjmp(module):
    """Its library's functions are then known to leave the list of contexts alone."""
    for name in ("get", "use", "show"):
        module[name].add_attribute("memory(argmem: readwrite)")
    return module


def blocks_that_call(function, name):
    return [call.block.name for call in function.calls(name)]


def test_a_path_without_an_invoke_registers_nothing():
    function = lowered(without_setjmp(shapes.invoke_on_one_path()), "shrink-wrap")["f"]
    assert blocks_that_call(function, REGISTER) == ["slow"]
    assert blocks_that_call(function, UNREGISTER) == ["jumped"]


def test_a_rare_invoke_in_a_loop_registers_once_behind_a_flag():
    function = lowered(without_setjmp(shapes.rare_invoke_in_loop()), "shrink-wrap")["f"]
    for name in (REGISTER, UNREGISTER):
        guard = function.calls(name)[0].block.predecessors[0].terminator.operands[0]
        assert guard.name.startswith("is.registered")
    assert len(function.calls("llvm.eh.sjlj.setup.dispatch")) == 1


def test_a_loop_that_always_invokes_registers_before_it():
    function = lowered(shapes.counter_in_loop(), "shrink-wrap")["f"]
    assert blocks_that_call(function, REGISTER) == ["loop.register"]


def test_a_value_is_stored_only_on_the_way_to_its_invoke():
    for technique, block in [("merge-stores", "entry"), ("sink-spills", "slow")]:
        slot = lowered(shapes.invoke_on_one_path(), technique)["f"].value("n.tmp.reg2mem")
        assert [user.block.name for user in slot.users if user.opcode == "store"] == [block]


@pytest.mark.parametrize(
    ("callee", "invokes", "linkage"),
    [
        ("define void @callee() {\n ret void\n}", 0, "external"),
        ("define linkonce_odr hidden void @callee() {\n ret void\n}", 0, "linkonce_odr"),
        ("define weak void @callee() {\n ret void\n}", 1, "weak"),
        ("define void @callee() {\n call void @work()\n ret void\n}", 1, "external"),
        (
            "@table = global ptr @callee\ndefine linkonce_odr void @callee() {\n ret void\n}",
            0,
            "linkonce_odr",
        ),
        (
            "define weak void @inner() {\n ret void\n}\n"
            "define linkonce_odr void @callee() {\n call void @inner()\n ret void\n}",
            1,
            "linkonce_odr",
        ),
    ],
)
def test_an_invoke_goes_only_if_no_copy_of_its_callee_can_throw(callee, invokes, linkage):
    after = lowered(shapes.module(ONE_INVOKE, more=callee), "infer-nounwind")
    assert (len(after["f"].invokes()), after["callee"].linkage) == (invokes, linkage)


@pytest.mark.parametrize(("pad", "invokes"), [(PAD, 1), (CATCH, 0)])
@pytest.mark.parametrize("thrower", ["@work", "@inner"])
def test_an_invoke_stays_if_the_search_for_a_handler_can_pass_its_callee(pad, invokes, thrower):
    more = f"""
define void @inner() {{\n call void @work()\n ret void\n}}
define linkonce_odr void @callee() personality ptr @__gxx_personality_sj0 {{
  invoke void {thrower}() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {pad}
  call void @stop()
  unreachable
}}
declare void @stop() nounwind noreturn"""
    result = run_checked(shapes.module(ONE_INVOKE, more=more), "sjlj-eh-prepare", policy="lazy")
    assert len(result.module["f"].invokes()) == invokes


def test_nothing_is_outlined_from_an_interrupt_handler():
    module = without_setjmp(shapes.invokes_only_when_failing())
    module["f"].add_attribute('"interrupt"="IRQ"')
    assert len(run_checked(module, "sjlj-eh-prepare", policy="lazy").module.functions) == 1


def test_what_a_callee_calls_is_pinned_too():
    more = """
$inner = comdat any
define linkonce_odr void @inner() comdat {\n ret void\n}
define linkonce_odr void @callee() {\n call void @inner()\n ret void\n}"""
    after = lowered(shapes.module(ONE_INVOKE, more=more, triple="armv7-linux-gnu"))
    assert str(after["inner.local.1"]).startswith("define internal void @inner.local.1() {")
    assert after["callee.local.1"].calls("inner.local.1") and after["f"].calls("callee.local.1")
    assert str(after["inner"]).startswith("define linkonce_odr void @inner() comdat {")


BESIDE_AN_INVOKE = f"""
entry:
  br i1 %c, label %slow, label %fast
fast:
  %table = load ptr, ptr %p, !tbaa !0
  %method = load ptr, ptr %table
  CALL
  ret void
slow:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {CATCH}
  ret void
"""
CALLEES = """
declare void @library()
declare i32 @puts(ptr)
declare void @_ZdlPv() nounwind
declare void @objc_release() nounwind
declare void @free() nounwind
define void @wrapper() {
 call void @library()
 ret void
}
define void @mends() personality ptr @__gxx_personality_sj0 {
 invoke void @library() to label %done unwind label %pad
pad:
 landingpad {ptr, i32} cleanup
 unreachable
done:
 ret void
}
define linkonce_odr void @inline_mends() personality ptr @__gxx_personality_sj0 {
 invoke void @library() to label %done unwind label %pad
pad:
 landingpad {ptr, i32} cleanup
 unreachable
done:
 ret void
}
define void @leaf() {
 call i32 @puts(ptr null)
 ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"vtable pointer", !2, i64 0}
!2 = !{!"Simple C++ TBAA"}"""


@pytest.mark.parametrize(
    ("callee", "is_covered"),
    [
        ("@library", True),
        ("@wrapper", True),
        ("%table", True),
        ("%method", True),
        ("@inline_mends", True),  # another file's copy may have no invoke
        ("@_ZdlPv", True),  # another file may replace it
        ("@objc_release", True),
        ("@free", False),
        ("@mends", False),
        ("@leaf", False),
    ],
)
def test_a_call_that_may_reach_setjmp_runs_with_the_context_registered(callee, is_covered):
    body = BESIDE_AN_INVOKE.replace("CALL", f"call void {callee}()")
    module = shapes.module(body, "i1 %c, ptr %p", more=CALLEES)
    function = run_checked(module, "sjlj-eh-prepare", policy="lazy").module["f"]
    dominators, (call,) = (
        Dominators(function),
        (c for c in function.calls() if c.callee.ref.startswith(callee)),
    )
    assert is_covered == any(dominators.is_available(r, call) for r in function.calls(REGISTER))


@pytest.mark.parametrize(
    ("other_file", "is_mended"),
    [
        ("declare i32 @_setjmp(ptr) returns_twice", True),
        ('module asm ".globl _ZSt21ios_base_library_initv"', True),
        ("declare i32 @save_registers(ptr) returns_twice", False),
        ("declare i32 @swapcontext(ptr, ptr)", False),
        ("declare ptr @dlopen(ptr, i32)", False),
        ('module asm "guarded: bl _setjmp"', False),
        ('define void @g() {\n call void asm sideeffect "bl _setjmp", ""()\n ret void\n}', False),
    ],
)
def test_a_whole_program_is_trusted_only_if_it_hides_no_setjmp(other_file, is_mended):
    assert mends_every_setjmp([shapes.counter_in_loop(), ehlab.parse(other_file)]) == is_mended


def test_the_list_of_contexts_is_mended_after_setjmp():
    more = """
declare i32 @setjmp(ptr) nounwind returns_twice
define void @decode(ptr %buffer) {
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %go, label %done
go:
  call void @f()
  br label %done
done:
  ret void
}"""
    after = lowered(shapes.module(ONE_INVOKE.replace("@callee", "@work"), more=more))
    called = [call.callee_name for call in after["decode"].calls()]
    assert called == [REGISTER, UNREGISTER, "setjmp", UNREGISTER, "f"]


@pytest.mark.parametrize(
    ("old", "new", "is_spared"),
    [
        ("", "", True),
        ("resume { ptr, i32 } %e", "ret void", False),
        ("call void @use(i32 1)", "%x = fadd float 1.0, 1.0", False),
        ("call void @use(i32 1)", MEMSET.format(12), True),
        ("call void @use(i32 1)", MEMSET.format(32), False),
    ],
)
def test_d8_to_d15_are_saved_unless_no_caller_could_miss_them(old, new, is_spared):
    module = shapes.module(ONE_INVOKE.replace("@callee", "@work").replace(old, new), "ptr %p")
    frames = measure(module, ["selective", "lazy"], verify=True)["frame_bytes"]
    assert (frames[0] - frames[1] >= 64) == is_spared


def test_paths_that_throw_move_to_functions_of_their_own():
    before = without_setjmp(shapes.invokes_only_when_failing())
    after = lowered(before)
    assert [function.name for function in after.functions] == ["f", "f.sjlj.1", "f.sjlj.2"]
    assert "fn_context" not in str(after["f"])
    assert "alloca i32" in str(after["f.sjlj.1"])  # the variable that only the parts use
    for row in spills(before["f"], "lazy").itertuples():
        assert before["f"].value(row.value) and before["f"].block(row.pad)


def test_nothing_is_outlined_if_a_call_that_may_reach_setjmp_would_stay_behind():
    assert len(lowered(shapes.invokes_only_when_failing()).functions) == 1


def test_an_outlined_part_counts_towards_its_function():
    module = without_setjmp(shapes.invokes_only_when_failing())
    frame = measure(module, ["selective", "lazy"], verify=True)
    assert frame["function"].tolist() == ["f", "f"]
    assert frame["code_bytes"][1] > frame["code_bytes"][0]


def test_an_outlined_part_may_return_the_result():
    body = f"""
entry:
  br i1 %c, label %slow, label %done, !prof !{{!"branch_weights", i32 1, i32 2000}}
slow:
  %0 = invoke i32 @get() to label %done unwind label %pad
pad:
  %e = {CATCH}
  br label %done
done:
  %r = phi i32 [ 7, %entry ], [ %0, %slow ], [ %n, %pad ]
  ret i32 %r
"""
    after = lowered(shapes.module(body, "i1 %c, i32 %n", result="i32"))
    assert "tail call i32 @f.sjlj.1(i32 %n)" in str(after["f"])


def test_techniques_are_checked_and_named():
    assert Policy("selective", True, techniques="outline").name == "selective, outline"
    with pytest.raises(ehlab.NotFound, match="did you mean 'outline'"):
        Policy("selective", True, techniques=["outlin"])
    with pytest.raises(ehlab.Error, match="needs lean_context=True"):
        Policy("selective", techniques=["outline"])


def test_the_garbage_collector_stays_on():
    seen = set()

    def watching(candidate):
        seen.add(gc.isenabled())
        return candidate.pad is not None

    measure(shapes.counter_in_loop(), watching)
    assert seen == {True}
