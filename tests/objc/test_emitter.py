"""The shape of the IR and of the steps. What the IR does is compared with clang elsewhere."""

import pytest

import ehlab
from ehlab.objc import (
    Assign,
    AutoreleasePool,
    Break,
    Call,
    Catch,
    Continue,
    Field,
    Function,
    If,
    Local,
    Return,
    Synchronized,
    Throw,
    Try,
    While,
    emit,
    emit_accessors,
)
from tests.objc.examples import COUNTER, SAVE
from tests.objc.programs import random_function
from tests.support import check_module


def emitted(*body, **options):
    return emit(Function("f", body, {"x": "id"}), **options).function


def callees(function):
    return [call.callee_name for call in function.calls() if not call.is_intrinsic]


def pad_of(function, callee):
    return function.calls(callee)[0].unwind_dest.pad


def clauses(pad):
    return [value.name for _, value in pad.clauses]


@pytest.mark.parametrize("promote", [False, True])
@pytest.mark.parametrize(
    "target", ["arm64-apple-macosx", "x86_64-apple-macosx13", "armv7-apple-ios", "i686-linux-gnu"]
)
def test_the_ir_is_valid_and_the_trace_rebuilds_it(target, promote):
    emission = emit([SAVE, *map(random_function, range(4))], target, promote=promote)

    check_module(emission.module)
    assert not ehlab.verify_eh(emission.module)
    assert str(emission.trace.replay(emission.input)) == str(emission.module)
    assert emission.function.contains("alloca") != promote


def test_each_push_pop_and_block_is_a_step():
    emission = emit([SAVE, *map(random_function, range(4))])
    steps = emission.steps

    for function in emission.module.functions:
        begun = steps[(steps.function == function.name) & (steps.action == "block")].block
        assert sorted(begun) == sorted(block.name for block in function.blocks)
    changes = steps.action.map({"push": 1, "pop": -1}).fillna(0)
    assert list(changes.cumsum()) == list(steps.depth)
    assert steps.depth.max() >= 7
    assert "edit" not in set(steps.action)


def test_a_landing_pad_is_cached_until_its_scope_changes():
    inner = Synchronized("x", Call("b"))
    function = emitted(Try([Call("a"), inner, Call("c")], Catch("E *", Call("d"))))

    assert pad_of(function, "a") is pad_of(function, "c") is not pad_of(function, "b")
    assert not pad_of(function, "a").is_cleanup
    assert pad_of(function, "b").is_cleanup


def test_a_pad_lists_the_outer_handlers_as_far_as_a_catch_all():
    inner = Try(Call("a"), [Catch("A *", []), Catch("id", [])])
    body = Try(Try(inner, [Catch("A *", []), Catch("...", [])]), Catch("B *", []))

    assert clauses(pad_of(emitted(body), "a")) == ["OBJC_EHTYPE_$_A", "OBJC_EHTYPE_id", "null"]
    assert clauses(pad_of(emitted(body, runtime="gnu"), "a")) == ["class.A", "null"]


def test_handlers_after_a_catch_all_are_dropped_with_a_step():
    statement = Try(Call("a"), [Catch("...", Call("b")), Catch("E *", Call("never"))])
    emission = emit(Function("f", statement))

    assert "never" not in callees(emission.function)
    assert list(emission.steps.query("action == 'drop'").line) == [6]


def test_only_the_end_catch_of_a_catch_all_is_invoked():
    def end_catches(type_):
        function = emitted(Synchronized("x", Try(Call("a"), Catch(type_, Call("b")))))
        return function, function.calls("objc_end_catch")

    _, typed = end_catches("E *")
    function, (normal, unwinding) = end_catches("...")

    assert [(call.opcode, call.may_unwind) for call in typed] == [("call", False)] * 2
    assert normal.unwind_dest.pad.is_cleanup
    assert unwinding.unwind_dest is function.calls("objc_terminate")[0].block


def test_the_lock_is_evaluated_once_and_one_unlock_serves_every_normal_exit():
    exits = [If(Call("a"), jump) for jump in (Break(), Continue(), Return())]
    function = emitted(While(1, Synchronized(Call("find_lock"), exits)))

    (lock,) = function.calls("find_lock")
    normal, unwinding = function.calls("objc_sync_exit")
    assert normal.args == unwinding.args == [lock]
    assert len(normal.block.successors) == 4


def test_one_copy_of_a_finally_serves_returns_and_exceptions():
    function = emitted(Try(If(Call("a"), Return()), finally_=Call("tidy")), runtime="gnu")

    assert callees(function) == ["a", "tidy", "objc_exception_throw"]
    assert len(function.calls("tidy")[0].block.predecessors) == 3


def test_a_pool_is_not_drained_by_an_exception():
    assert callees(emitted(AutoreleasePool(Call("a")))) == ["a", "objc_autoreleasePoolPop"]
    assert not emitted(AutoreleasePool(Call("a"))).invokes()


def test_nothing_is_emitted_for_code_that_cannot_run():
    quiet = Try(Call("a", nothrow=True), Catch("id", Call("never")))

    assert callees(emitted(quiet, Throw("x"), Call("never"))) == ["a", "objc_exception_throw"]


def test_a_statement_may_stand_in_two_places():
    use = Call("use", "y")
    emission = emit(Function("f", [If(1, [Local("y", "int", k), use]) for k in (4, 5)]))

    assert [call.args[0].ref for call in emission.function.calls("use")] == ["4", "5"]


def test_strong_turns_arc_on_where_the_runtime_has_it():
    body = [Local("y", "__strong id", "x"), Call("use", "y")]

    assert len(emitted(*body).calls("llvm.objc.release")) == 4
    assert "llvm.objc" not in str(emitted(*body, arc=False))
    assert "llvm.objc" not in str(emitted(*body, runtime="gnu"))


def test_the_arc_optimizer_removes_the_pair_of_a_nested_strong_local():
    body = [Local("y", "__strong id", "x"), Call("use", "y", nothrow=True)]
    module = emitted(*body).module

    optimized = ehlab.run(module, "objc-arc").module

    assert len(module["f"].calls("llvm.objc.retain")) == 2
    assert len(optimized["f"].calls("llvm.objc.retain")) < 2


@pytest.mark.parametrize(
    ("target", "abi", "expected"),
    [
        ("armv7-apple-ios", "fragile", "getelementptr inbounds i8, ptr %self, i32 4"),
        ("arm64-apple-macosx", None, '@"OBJC_IVAR_$_Counter.total" = weak global i32 8'),
        ("x86_64-apple-macosx", None, 'load i64, ptr @"OBJC_IVAR_$_Counter.total"'),
        ("x86_64-linux-gnu", None, "getelementptr inbounds i8, ptr %self, i64 8"),
        ("x86_64-linux-gnu", "non-fragile", "ptr @__objc_ivar_offset_value_Counter.total"),
    ],
)
def test_an_ivar_is_reached_by_its_abi(target, abi, expected):
    module = emit_accessors(COUNTER, target, abi=abi).module

    check_module(module)
    assert expected in str(module)
    assert "get_limit" in module
    assert "set_limit" not in module
    assert "get_bounds" not in module


def test_the_step_of_a_bit_field_gives_its_strategy():
    steps = emit(Function("f", Assign(Field("c", "level"), 3), {"c": COUNTER}), abi="fragile").steps

    assert list(steps.query("action == 'ivar'").reason) == [
        "level is at the fixed offset 16. It is signed, of width 9, from bit 1 of an i16."
    ]


def test_a_store_to_a_strong_ivar_retains_the_new_value_and_releases_the_old():
    store = Function("f", Assign(Field("c", "owner"), Call("make")), {"c": COUNTER})
    function = emit(store, "armv7-apple-ios", arc=True).function

    (stored,) = [inst for inst in function.instructions() if inst.opcode == "store"]
    assert stored.operands[0].callee_name == "llvm.objc.retainAutoreleasedReturnValue"
    assert stored.next.callee_name == "llvm.objc.release"
    assert stored.next.args[0].operands == [stored.operands[1]]
