"""win-eh-prepare, rule by rule, with LLVM's own pass as the judge."""

import pytest

import ehlab
from ehlab.ir import funclet_colours
from ehlab.oracles._comparing import first_difference
from tests.support import opt, run_checked
from tests.wineh.programs import random_module
from tests.wineh.writing import CATCH, CLEANUP, IN_CATCH, assert_agrees, function

TRY = f"invoke void @work(i32 1) to label %done unwind label %dispatch\n done: ret void {CATCH}"
TWO_INVOKES = """invoke void @work(i32 1) to label %next unwind label %dispatch
    next: invoke void @work(i32 2) to label %done unwind label %dispatch
    dispatch: %x = phi i32 [ 1, %entry ], [ 2, %next ]
    %s = catchswitch within none [label %catch] unwind {}
    catch: %c = catchpad within %s [ptr null, i32 64, ptr null]
"""
RULES = {
    "no bundle": (f"{TRY} call void @work(i32 2)\n catchret from %c to label %done", "implausible"),
    "ret in a funclet": (f"{TRY} ret void", "implausible"),
    "shared block": (f"{TRY} br label %done", "clone"),
    "shared loop": (
        f"""invoke void @work(i32 1) to label %loop unwind label %dispatch {CATCH} br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ 5, %catch ], [ %j, %loop ]
        %j = add i32 %i, %n
        store volatile i32 %j, ptr %q
        br label %loop""",
        "clone",
    ),
    "shared value reaches a pad": (
        f"""invoke void @work(i32 1) to label %both unwind label %dispatch {CATCH} br label %both
        both: %v = load volatile i32, ptr %q
        invoke void @work(i32 %v) to label %done unwind label %pad
        pad: %p = cleanuppad within none []
        call void @work(i32 %v) [ "funclet"(token %p) ]
        unreachable
        done: unreachable""",
        "clone",
    ),
    "phi of a catchswitch": (
        TWO_INVOKES.format("to caller")
        + f"""call void @work(i32 %x) {IN_CATCH}
        catchret from %c to label %done
        done: %y = phi i32 [ %x, %catch ], [ 0, %next ]
        call void @work(i32 %y)
        ret void""",
        "demote phi",
    ),
    "phi behind a catchswitch": (
        TWO_INVOKES.format("label %pad")
        + """catchret from %c to label %done
        done: ret void
        pad: %y = phi i32 [ %x, %dispatch ]
        %p = cleanuppad within none []
        call void @work(i32 %y) [ "funclet"(token %p) ]
        unreachable""",
        "demote phi",
    ),
    "repeated handler": (
        TRY.replace("[label %catch]", "[label %catch, label %again]")
        + "unreachable\n again: %d = catchpad within %s [ptr null, i32 64, ptr null]\n unreachable",
        "drop handler",
    ),
    "invoke that never returns": (
        f"invoke void @fatal() to label %done unwind label %pad\n done: ret void\n {CLEANUP}",
        "cut block",
    ),
    "false assumption": ("call void @llvm.assume(i1 false)\n ret void", "cut block"),
    "blocks in reverse order": (
        """br label %one
        three: call void @work(i32 3)\n ret void
        two: call void @work(i32 2)\n br label %three
        one: call void @work(i32 1)\n br label %two""",
        "merge",
    ),
    "dead code": (
        """%a = alloca i32
        call void @llvm.lifetime.start.p0(ptr %a)
        %v = call i32 @pure(i32 %n)
        %w = load i32, ptr %q
        %kept = load volatile i32, ptr %q
        %sp = call ptr @llvm.stacksave()
        ret void""",
        "erase",
    ),
}
SWITCHES = [
    "switch i32 2, label %one [ i32 2, label %two i32 3, label %end ]",
    "switch i32 %n, label %one [ i32 2, label %two i32 3, label %one ]",
    "switch i32 %n, label %one [ i32 1, label %one i32 2, label %two i32 3, label %end ]",
    "switch i32 %n, label %end [ i32 2, label %two i32 3, label %two ]",
    "br i1 %b, label %two, label %two",
]
# The last value of each, %r, is stored.
EXPRESSIONS = """
i32: %r = sdiv i32 -7, 2
i32: %r = srem i32 -7, 2
i8: %r = ashr i8 -8, 1
i8: %r = shl i8 1, 9
i32: %r = udiv i32 %n, 0
i32: %r = mul i32 1, %n
i32: %r = sub i32 %n, %n
i32: %r = or i32 %n, undef
i32: %r = add i32 %n, 1
i32: %x = add i32 %n, 3; %r = sub i32 %x, 3
i32: %x = shl i32 %n, 4; %r = and i32 %x, 15
i32: %x = zext i1 %b to i32; %r = and i32 %x, 1
i32: %x = lshr i32 %n, 28; %r = and i32 %x, 15
i32: %r = or i32 %n, -1
i32: %r = and i32 %n, -1
i32: %r = sext i8 -1 to i32
i1: %x = zext i1 %b to i8; %r = trunc i8 %x to i1
i32: %r = select i1 false, i32 1, i32 %n
i1: %r = select i1 %b, i1 true, i1 false
i32: %r = load i32, ptr @seven
i32: %r = load i32, ptr @type
i32: %r = call i32 @llvm.smax.i32(i32 -1, i32 4)
i32: %x = insertvalue { i32, i32 } poison, i32 %n, 1; %r = extractvalue { i32, i32 } %x, 1
ptr: %r = getelementptr i8, ptr %q, i32 0
<2 x i32>: %r = freeze <2 x i32> <i32 0, i32 undef>
i1: %r = icmp slt i32 -1, 0
i1: %r = icmp ult i32 %n, 0
i1: %r = icmp sge i32 %n, %n
i1: %r = icmp ult i32 %n, 5
i1: %x = and i32 %n, 7; %r = icmp ugt i32 8, %x
i1: %x = or i32 %n, 4; %r = icmp eq i32 %x, 0
i1: %x = zext i1 %b to i32; %r = icmp ne i32 %x, 0
i1: %x = select i1 %b, i32 1, i32 2; %r = icmp eq i32 %x, 3
i1: %x = load i32, ptr %q, !range !{i32 -2, i32 3}; %r = icmp slt i32 %x, 3
i1: %x = alloca i8; %r = icmp eq ptr null, %x
i1: %r = icmp eq ptr %q, null
i1: %r = fcmp olt double 1.0, 2.0
i1: %r = fcmp one double 0x7FF8000000000000, 2.0
i1: %t = icmp sgt i32 %n, 9; br i1 %t, label %y, label %z; z: ret void; y: %r = icmp sgt i32 %n, 4
i1: %t = icmp sgt i32 %n, 9; br i1 %t, label %z, label %y; z: ret void; y: %r = icmp sgt i32 %n, 4
""".strip().splitlines()


def prepared(fn, **options):
    return run_checked(fn.module, "win-eh-prepare", **options)


@pytest.mark.parametrize("rule", RULES)
def test_rule(rule):
    body, action = RULES[rule]
    fn = function(body)
    assert action in [step.action for step in prepared(fn).trace]
    assert_agrees(fn.module, "win-eh-prepare")


@pytest.mark.parametrize("branch", SWITCHES)
def test_branches_fold(branch):
    ways = "one: call void @work(i32 1)\n ret void\n two: call void @work(i32 2)\n ret void"
    fn = function(f"{branch}\n {ways}\n end: unreachable")
    assert "fold branch" in [step.action for step in prepared(fn).trace]
    assert_agrees(fn.module, "win-eh-prepare")


def test_values_simplify_as_in_llvm():
    functions = []
    for index, line in enumerate(EXPRESSIONS):
        type_, _, code = line.partition(": ")
        head = f"define void @e{index}(i1 %b, i32 %n, ptr %q) personality ptr @__CxxFrameHandler3"
        body = code.replace("; ", "\n") + f"\n store {type_} %r, ptr %q\n ret void"
        functions.append(f"{head} {{\n{body}\n}}")
    assert_agrees(function("ret void", extra="\n".join(functions)).module, "win-eh-prepare")


@pytest.mark.parametrize("target", ["cxx-win64", "seh3-win32", "clr-win64"])
def test_random_functions(target):
    module = random_module("prepare", target, count=6)
    for fn in run_checked(module, "win-eh-prepare").module.functions:
        assert all(len(colours) == 1 for colours in funclet_colours(fn).values())
        assert not any(block.pad and block.phis for block in fn.blocks)


@pytest.mark.needs("opt")  # llvmlite's LLVM aborts on some of them
@pytest.mark.parametrize("target", ["cxx-win64", "seh3-win32", "clr-win64"])
def test_random_functions_agree_with_llvm(target):
    assert_agrees(random_module("prepare", target, count=6), "win-eh-prepare")


@pytest.mark.needs("opt")
@pytest.mark.parametrize(
    ("options", "flag"),
    [
        ({"demote": "catchswitch"}, "-demote-catchswitch-only"),
        ({"demote": "none"}, "-disable-demotion"),
        ({"clean_up": False}, "-disable-cleanups"),
    ],
)
def test_options_are_llvms_flags(options, flag):
    module = random_module("options", "cxx-win64", count=6, wild=False)
    ours = run_checked(module, "win-eh-prepare", **options).module
    theirs = ehlab.parse(opt(str(module), "-passes=win-eh-prepare", flag))
    assert str(ours) != str(ehlab.run(module, "win-eh-prepare").module)
    assert [first_difference(fn, theirs[fn.name]) for fn in ours.functions] == [None] * 6


def test_a_step_points_out_llvms_poison_store():
    fn = function(
        TWO_INVOKES.format("label %pad")
        + f"""invoke void @work(i32 %x) {IN_CATCH} to label %done unwind label %pad
        done: unreachable
        pad: %y = phi i32 [ 0, %dispatch ], [ %x, %catch ]
        %p = cleanuppad within none []
        call void @work(i32 %y) [ "funclet"(token %p) ]
        unreachable"""
    )
    result = prepared(fn)
    assert "store i32 poison" in str(result.module)
    assert any("writes poison" in step.reason for step in result.trace)
    assert_agrees(fn.module, "win-eh-prepare")


def test_which_functions_it_touches():
    body = RULES["no bundle"][0]
    assert prepared(function(body, "__gxx_wasm_personality_v0")).changed == ["f"]
    assert prepared(function(body, attributes="noinline optnone")).changed == ["f"]
    assert prepared(function(body, "__gxx_personality_v0")).changed == []
    assert prepared(function(body), functions=[]).changed == []


@pytest.mark.parametrize("options", [{"demote": "some"}, {"clean_up": "no"}, {"functions": "g"}])
def test_bad_options(options):
    with pytest.raises(ehlab.Error, match=r"'some'|'no'|'g'"):
        prepared(function("ret void"), **options)
