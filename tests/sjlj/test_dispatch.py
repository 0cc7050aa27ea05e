"""The lowering's assumptions about the back end's tables, and that `validate` holds them."""

import re

import pytest

import ehlab
from ehlab.interpreter.sjlj import CallSiteTable
from ehlab.llvm.codegen import emit
from ehlab.sjlj.dispatch import jump_table
from tests.sjlj import shapes
from tests.sjlj.shapes import CATCH, POLICIES
from tests.support import run_checked

SETJMP = "declare i32 @checkpoint() nounwind returns_twice"


def lowered(module, policy):
    return run_checked(module, "sjlj-eh-prepare", policy=policy).module


def without_store(module, block, number=None):
    """As a lowering would leave it that trusts the number to be there, or stores another."""
    store = next(
        inst
        for inst in module["f"].block(block).instructions
        if inst.opcode == "store" and inst.operands[1].name.startswith("call_site")
    )
    if number is None:
        store.erase()
    else:
        store.set_operand(0, module.constant(f"i32 {number}"))
    return module


def optional_first_invoke():
    body = f"""
entry:
  br i1 %c, label %first, label %second
first:
  invoke void @work() to label %second unwind label %pad
second:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {CATCH}
  call void @use(i32 1)
  ret void
"""
    return shapes.module(body, "i1 %c")


def invokes_round_setjmp():
    body = f"""
entry:
  invoke void @work() to label %again unwind label %pad
again:
  %second = call i32 @checkpoint()
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {CATCH}
  call void @use(i32 1)
  ret void
"""
    return shapes.module(body, more=SETJMP)


def entries_from_llvm(module):
    assembly = emit(str(module), options=["-start-after=sjlj-eh-prepare"], reloc="pic").value
    return len(re.findall(r"\.long\tLBB\d+_\d+-LJTI", assembly))


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("shape", [shapes.invoke_after_its_pad, shapes.equal_pads_round_a_loop])
def test_the_jump_table_is_as_long_as_llvms(shape, policy):
    after = lowered(shape(), policy)
    entries = len(jump_table(after["f"]))
    assert entries == entries_from_llvm(after)
    lacks_one = policy == "llvm" and shape is shapes.invoke_after_its_pad
    assert entries == len(after["f"].invokes()) - lacks_one


def test_llvms_own_fault_is_noted_and_found():
    result = run_checked(shapes.invoke_after_its_pad(), "sjlj-eh-prepare")
    assert result.steps.query("action == 'unsound'")["block"].tolist() == ["retry"]
    assert "jump table has" in str(ehlab.validate(result).counterexample)


@pytest.mark.parametrize("policy", POLICIES[1:])
def test_an_invoke_after_its_pad_gets_an_entry(policy):
    assert ehlab.validate(
        ehlab.run(shapes.invoke_after_its_pad(), "sjlj-eh-prepare", policy=policy)
    ).ok


def test_an_unreachable_invoke_does_not_shift_the_table():
    text = str(optional_first_invoke()).replace("br i1 %c, label %first,", "br")
    after = lowered(ehlab.parse(text), "precise")
    assert entries_from_llvm(after) == len(after["f"].invokes()) == 1


def test_a_number_borrowed_from_an_invoke_that_may_be_deleted_is_a_fault():
    before = optional_first_invoke()
    assert ehlab.validate(before, lowered(before, "selective")).ok
    found = ehlab.validate(before, without_store(lowered(before, "llvm"), "second", 1))
    assert "the table has no row for it" in str(found.counterexample)


def test_a_dispatch_block_that_only_some_paths_set_up_is_a_fault():
    before = optional_first_invoke()
    after = lowered(before, "llvm")
    first = after["f"].block("first")
    after["f"].calls("llvm.eh.sjlj.setup.dispatch")[0].move_to(first, first.first)
    assert "need not have put the dispatch block" in str(
        ehlab.validate(before, after).counterexample
    )


def test_a_number_stored_before_setjmp_is_a_fault():
    after = lowered(invokes_round_setjmp(), "llvm")
    second = after["f"].invokes()[1]
    assert not CallSiteTable(after["f"]).fault(second, 2)
    without_store(after, "again")
    assert "stored before a call of setjmp" in CallSiteTable(after["f"]).fault(second, 1)


@pytest.mark.parametrize("callee", ["@checkpoint()", "@llvm.eh.sjlj.setjmp(ptr null)"])
def test_a_function_that_is_reentered_keeps_llvms_context(callee):
    before = ehlab.parse(
        str(invokes_round_setjmp()).replace("call i32 @checkpoint()", f"call i32 {callee}")
    )
    lines = str(lowered(before, POLICIES[-1])["f"]).splitlines()
    but_for_mending = [line for line in lines if "%list_head" not in line]
    assert but_for_mending == str(lowered(before, "llvm")["f"]).splitlines()
