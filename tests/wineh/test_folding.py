"""What preparation makes of block addresses, constant floats and the builtins that llc answers."""

import pytest

import ehlab
from ehlab.oracles._comparing import first_difference
from tests.support import run_checked
from tests.wineh.writing import CATCH, CLEANUP, assert_agrees, function

TRY = f"invoke void @work(i32 1) to label %next unwind label %dispatch {CATCH}"
ARMS = """one: store volatile i32 1, ptr %q
    unreachable
    two: store volatile i32 2, ptr %q
    unreachable"""
BOTH = "[label %one, label %two]"
GUARDED = (
    "br i1 %t, label %go, label %out\n out: ret void\n"
    f"go: invoke void @work(i32 1) to label %out unwind label %pad\n {CLEANUP}"
)


def prepared(fn):
    assert_agrees(fn, "win-eh-prepare")
    return run_checked(fn.module, "win-eh-prepare").module


def test_a_copied_block_jumps_to_the_copies_of_its_targets():
    fn = function(
        f"""{TRY} br label %next
        next: %t = select i1 %b, ptr blockaddress(@f, %one), ptr blockaddress(@f, %two)
        indirectbr ptr %t, {BOTH}
        {ARMS}"""
    )
    text = str(prepared(fn))
    assert "blockaddress(@f, %one.for.entry)" in text and "blockaddress(@f, %one)" in text


@pytest.mark.parametrize("holder", ["", "@kept = global ptr blockaddress(@f, %one)"])
def test_the_target_of_a_folded_jump_is_merged_unless_its_address_is_kept(holder):
    fn = function(
        f"""{TRY} catchret from %c to label %next
        next: indirectbr ptr blockaddress(@f, %one), {BOTH}
        {ARMS}""",
    )
    fn = ehlab.parse(str(fn.module).replace("@flag =", f"{holder}\n@flag ="))["f"]
    assert ("one:" in str(prepared(fn))) == bool(holder)


@pytest.mark.parametrize(
    ("type_", "made"),
    [
        ("double", "fadd double 1.0, 2.5"),
        ("double", "fdiv double 1.0, 3.0"),
        ("float", "fdiv float 1.0, 3.0"),
        ("double", "fmul double 1234567.0, 1.0"),
        ("float", "fneg float 0.0"),
        ("float", "sitofp i32 -16777217 to float"),
        ("double", "uitofp i8 -1 to double"),
        ("float", "fptrunc double 0.1 to float"),
    ],
)
def test_constant_floats_are_folded(type_, made):
    fn = function(f"%v = {made}\n store {type_} %v, ptr %q\n ret void")
    assert [inst.opcode for inst in prepared(fn)["f"].instructions()] == ["store", "ret"]


@pytest.mark.parametrize(
    ("pointer", "limit", "states"), [("%a", 8, 1), ("%a", 4, 0), ("%q", -1, 1), ("%l", 8, 0)]
)
def test_a_pad_goes_with_a_branch_on_an_objects_size(pointer, limit, states):
    fn = function(
        f"""%a = alloca [8 x i8]
        %l = load ptr, ptr %q
        %z = call i64 @llvm.objectsize.i64.p0(ptr {pointer}, i1 false, i1 true, i1 false)
        %t = icmp eq i64 %z, {limit}
        {GUARDED}"""
    )
    assert len(ehlab.wineh.number_states(fn).unwind_map) == states
    assert_agrees(fn, "wineh-states")


def test_a_difference_in_the_blocks_is_not_shown_as_two_equal_lines():
    start = "br i1 %b, label %a, label %z\n z: ret void\n a: "
    one, other = function(start + "ret void"), function(start + "br label %m\n m: ret void")
    assert first_difference(one, other) == "ehlab has 3 blocks where LLVM has 4"
