"""x86-winehstate: today's scheme against LLVM's pass, and that of 2015 against its rules."""

import pytest

import ehlab
from ehlab.ir import Call
from tests.support import run_checked
from tests.wineh.programs import random_module
from tests.wineh.writing import CATCH, CLEANUP, IN_CATCH, assert_agrees, function

SAMPLES = [name for name in ehlab.samples.names("wineh") if name.endswith(".win32")]
SAMPLES.remove("seh-landing-pads.win32")
PERSONALITIES = ["__CxxFrameHandler3", "_except_handler3", "_except_handler4"]
GUARDED = f"invoke void @work(i32 1) to label %done unwind label %pad\n {CLEANUP}\n done:"


def stored(fn):
    """Each constant that goes into the node's last field, with what follows the store."""
    return [
        (inst.operands[0].integer, inst.next.callee_name if isinstance(inst.next, Call) else "")
        for inst in fn.instructions()
        if inst.opcode == "store" and "SEHExceptionRegistration" in str(inst.operands[1])
        if inst.operands[1].operands[-1].integer == 4
    ]


def check(module):
    prepared = ehlab.run(module, "win-eh-prepare", record=False).module
    result = run_checked(prepared, "x86-winehstate")
    assert_agrees(prepared, "x86-winehstate")
    return result


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(name):
    assert check(ehlab.samples.load(name)).changed


@pytest.mark.parametrize(
    ("target", "eha"), [("cxx-win32", False), ("cxx-win32", True), ("seh4-win32", False)]
)
def test_random_functions(target, eha):
    result = check(random_module("stores", target, wild=False, eha=eha))
    assert {"calls", "inherit", "store", "skip"} <= {step.action for step in result.trace}


def test_a_store_is_hoisted_above_a_branch():
    fn = function(
        f"""invoke void @work(i32 1) to label %join unwind label %dispatch {CATCH}
        catchret from %c to label %join
        join: br i1 %b, label %left, label %right
        left: call void @work(i32 2)\n ret void
        right: call void @work(i32 3)\n ret void""",
        arch="i686",
    )
    steps = check(fn.module).steps
    stores = steps[steps["action"] == "store"]
    assert stores[["block", "state"]].values.tolist() == [["entry", 0], ["join", -1]]


@pytest.mark.parametrize("personality", PERSONALITIES)
def test_setjmp_the_stack_pointer_and_musttail(personality):
    setjmp = "i32 (ptr, i32, ...) @_setjmp3(ptr %q, i32 0)"
    fn = function(
        f"""%first = invoke {setjmp} to label %done unwind label %pad
        pad: %c = cleanuppad within none []
        %second = call {setjmp} {IN_CATCH}
        cleanupret from %c unwind to caller
        done: %sp = call ptr @llvm.stacksave()
        %a = alloca i8, i32 %first
        store volatile ptr %a, ptr %q
        call void @llvm.stackrestore(ptr %sp)
        musttail call void @f(i1 %b, i32 %n, ptr %q)
        ret void""",
        personality,
        "i686",
        extra="declare i32 @_setjmp3(ptr, i32, ...) returns_twice",
    )
    actions = check(fn.module).steps["action"].tolist()
    assert (actions.count("setjmp"), actions.count("save stack")) == (2, 2)


def test_the_thunk_shares_the_comdat():
    fn = function(f"{GUARDED} ret void", arch="i686", extra="$f = comdat any", attributes="comdat")
    thunk = check(fn.module).module["__ehhandler$f"]
    assert thunk.linkage == "internal"
    assert thunk.has_attribute("safeseh")
    assert "comdat($f)" in str(thunk)


@pytest.fixture(scope="module")
def both():
    module = ehlab.samples.load("seh-landing-pads")
    return run_checked(module, "x86-winehstate", scheme="landing-pads")


def test_2015_stores_before_every_call(both):
    assert stored(both.module["with_landing_pads"])[1:] == [
        *((0, "open_log"), (2, "write_entry"), (2, "write_entry"), (0, "flush")),
        *((-1, "warn"), (-1, "warn"), (-1, "close_log")),
    ]
    assert stored(both.module["with_funclets"])[1:] == [
        *((0, "open_log"), (1, "write_entry"), (0, "flush"), (-1, "warn"), (-1, "close_log"))
    ]


def test_2015_gives_each_action_a_state_and_restores_the_frame(both):
    steps = both.steps.query("function == 'with_landing_pads' and action == 'state'")
    assert steps[["block", "state", "to_state", "kind"]].values.tolist() == [
        *(["outer", 0, -1, "except"], ["inner", 1, -1, "except"], ["inner", 2, 1, "finally"])
    ]
    fn = both.module["with_landing_pads"]
    assert fn.calls("llvm.x86.seh.restoreframe") == [fn.block("except").first]
    assert fn.calls("llvm.localescape")[0].args == [fn.entry.first]


def landing_pad(actions, before="", personality="_except_handler3"):
    body = f"""{before}
        invoke void @work(i32 1) to label %done unwind label %pad
        pad: %l = landingpad {{ ptr, i32 }} cleanup
        {f"call ptr (...) @llvm.eh.actions({actions})" * bool(actions)}
        unreachable
        done: ret void"""
    return function(body, personality, "i686", "declare ptr @llvm.eh.actions(...)").module


def test_2015_skips_intrinsics_but_not_nounwind_calls():
    before = "%a = alloca i32\n call void (...) @llvm.localescape(ptr %a)\n call void @quiet()"
    module = landing_pad("i32 0, ptr @quiet", before)
    fn = run_checked(module, "x86-winehstate", scheme="landing-pads").module["f"]
    assert stored(fn)[1:] == [(-1, "quiet"), (0, "work")]
    assert [len(call.args) for call in fn.calls("llvm.localescape")] == [2]


def test_refusals(both):
    old = {"scheme": "landing-pads"}
    for module, options, words in [
        (ehlab.samples.load("nested-try.win64"), {}, "only 32-bit x86"),
        (function(f"{GUARDED} ret void", "ProcessCLRException", "i686").module, {}, "CoreCLR"),
        (both.input, {}, 'give scheme="landing-pads"'),
        (both.input, {"scheme": "old"}, "no scheme named 'old'"),
        (both.module, old, "has a registration node already"),
        (landing_pad(""), old, "%pad must list its actions"),
        (landing_pad("i32 1, ptr null"), old, "action 0 is neither"),
        (landing_pad("i32 1, ptr null, i32 -1, ptr @work"), old, "@work is not one of its blocks"),
        (landing_pad("i32 0, ptr @quiet", "", "__CxxFrameHandler3"), old, "is for SEH"),
    ]:
        with pytest.raises(ehlab.Error, match=words):
            ehlab.run(module, "x86-winehstate", **options)
