"""Edits keep the IR valid, and a trace of them replays."""

import pytest

import ehlab
from ehlab import ir
from tests.support import run_checked

IR = """
declare i32 @work(i32)
declare i32 @personality(...)

define i32 @f(i32 %n) personality ptr @personality {
entry:
  %a = invoke i32 @work(i32 %n) to label %next unwind label %pad
next:
  %b = call i32 @work(i32 %a)
  %0 = invoke i32 @work(i32 %b) to label %done unwind label %pad
pad:
  %from = phi i32 [ 1, %entry ], [ %b, %next ]
  %e = landingpad { ptr, i32 } cleanup
  br label %done
done:
  %r = phi i32 [ %0, %next ], [ %from, %pad ]
  ret i32 %r
}
"""


def edited(edit):
    def my_pass(module, trace):
        with trace.step("A test asks for it.", at=module["f"]):
            edit(module["f"])

    return run_checked(ehlab.parse(IR), my_pass).module["f"]


def test_split_block_moves_phi_entries_to_the_tail():
    function = edited(lambda f: ir.split_block(f.value("0"), "tail"))
    assert [block.name for _, block in function.value("from").incoming] == ["entry", "tail"]


def test_split_edge():
    function = edited(lambda f: ir.split_edge(f.block("next"), f.block("done"), "between"))
    assert function.value("r").value_from(function.block("between")).opcode == "invoke"


def test_an_unwind_edge_cannot_be_split():
    with pytest.raises(ehlab.Error, match="unwind edge"):
        edited(lambda f: ir.split_edge(f.entry, f.block("pad")))


def test_change_to_call_keeps_the_name_and_folds_the_pads_phi():
    function = edited(lambda f: ir.change_to_call(f.value("a")))
    assert function.value("a").opcode == "call"
    assert function.value("r").value_from(function.block("pad")).name == "b"


def test_change_to_invoke():
    def edit(f):
        invoke = ir.change_to_invoke(f.value("b"), f.block("pad"))
        f.value("from").add_incoming(ir.Constant("i32", 2), invoke.block)

    assert [i.name for i in edited(edit).invokes()] == ["a", "b", "0"]


def test_unreachable_blocks_are_erased():
    def edit(f):
        ir.change_to_unreachable(f.value("a"))
        ir.erase_blocks(ir.unreachable_blocks(f))

    assert [inst.opcode for inst in edited(edit).instructions()] == ["unreachable"]


def test_clone_into_another_function():
    def edit(f):
        twin = f.module.declare("declare i32 @twin(i32)")
        twin.arguments[0].rename("n")
        twin.set_personality(f.personality)
        ir.clone_blocks(
            reversed(f.blocks), twin, dict(zip(f.arguments, twin.arguments, strict=True))
        )
        for block in reversed(twin.blocks):
            block.move_before(None)

    function = edited(edit)
    twin = function.module["twin"]
    assert list(map(str, twin.instructions())) == list(map(str, function.instructions()))


def test_a_value_in_use_cannot_be_erased():
    with pytest.raises(ehlab.Error, match="still uses it"):
        ehlab.parse(IR)["f"].value("b").erase()


def test_a_value_of_another_copy_is_refused():
    first, second = ehlab.parse(IR)["f"], ehlab.parse(IR)["f"]
    with pytest.raises(ehlab.Error, match="another function"):
        first.value("b").set_operand(0, second.value("a"))


def test_replay_stops_at_any_step():
    def my_pass(module, trace):
        for invoke in module["f"].invokes():
            with trace.step("It cannot throw.", at=invoke, action="demote", callee="work"):
                ir.change_to_call(invoke)

    module = ehlab.parse(IR)
    result = ehlab.run(module, my_pass)
    assert [len(result.trace.replay(module, n)["f"].invokes()) for n in range(3)] == [2, 1, 0]
    assert result.steps[["block", "callee"]].values.tolist() == [
        ["entry", "work"],
        ["next", "work"],
    ]
    assert len(ehlab.run(module, my_pass, record=False).trace) == 0


@pytest.mark.parametrize(
    ("triple", "size", "offset"),
    [("x86_64-linux-gnu", 24, 8), ("i686-linux-gnu", 16, 4), ("armv7-apple-ios", 16, 4)],
)
def test_layout_comes_from_the_triple(triple, size, offset):
    layout = ehlab.parse(f'target triple = "{triple}"').layout
    assert layout.size("{ i8, i64, ptr }") == size
    assert layout.offset("{ i8, i64, ptr }", 1) == offset


def test_lines_are_those_of_the_users_text():
    function = ehlab.parse(IR)["f"]
    places = [function, function.value("0"), function.block("pad"), function.blocks[-1].last]
    assert list(map(ir.ir_line, places)) == [5, 10, 12, 17]


def test_inlined_code_is_placed_at_its_call():
    call = ehlab.samples.load("scoped-lock")["withdraw"].calls("lock")[0]
    location = ir.source_location(call)
    assert "Lock" in ehlab.samples.source("scoped-lock").splitlines()[location.line - 1]
    assert location.line > ir.source_location(call.function).line
