import random

import pytest

import ehlab
from ehlab.sjlj import Policy
from ehlab.sjlj.policies import TECHNIQUES
from tests.sjlj import shapes
from tests.sjlj.programs import random_module
from tests.sjlj.shapes import CATCH, PAD, POLICIES, left_in_registers
from tests.support import assert_no_difference, load_case, run_checked


def lowered(module, policy="llvm"):
    return run_checked(module, "sjlj-eh-prepare", policy=policy).module


def stored_numbers(function):
    stores = (inst for inst in function.instructions() if inst.opcode == "store")
    numbers = (store for store in stores if store.operands[1].name.startswith("call_site"))
    return [(store.block.name, store.operands[0].integer) for store in numbers]


def sound_at_random(seed):
    chance = random.Random(seed)

    def choose(candidate):
        others = ["recompute"] * candidate.can_recompute + ["register"] * (not candidate.pad)
        return chance.choice(["demote", "spill", *others])

    techniques = chance.sample(TECHNIQUES, 3) if seed % 2 else ()
    return Policy(choose, lean_context=bool(seed % 2), techniques=techniques)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("shape", shapes.TRAPS)
def test_every_throwing_path_behaves_as_before(shape, policy):
    before = shape()
    after = lowered(before, policy)
    assert left_in_registers(after) == []
    validation = ehlab.validate(before, after, runs=10)
    assert_no_difference(validation)
    assert validation.pads["reached"].all()


@pytest.mark.parametrize("seed", range(4))
def test_random_functions_behave_as_before(seed):
    before = random_module(seed)
    for policy in ("selective", "lazy", sound_at_random(seed)):
        after = lowered(before, policy)
        assert left_in_registers(after) == []
        validation = ehlab.validate(before, after, runs=10)
        assert_no_difference(validation)


@pytest.mark.parametrize("name", ["bytecode-vm.ios", "transaction.ios", "event-bus.ios"])
def test_policy_llvm_gives_the_code_that_llvm_gives(name):
    verdicts = ehlab.crosscheck(ehlab.samples.load(name), "sjlj-eh-prepare")["verdict"]
    assert set(verdicts) == {"agrees"}


def test_an_unsound_policy_is_noted_and_then_caught():
    result = run_checked(shapes.counter_in_loop(), "sjlj-eh-prepare", policy=lambda _: False)
    assert result.steps.query("action == 'unsound'")["value"].tolist() == ["i", "next"]
    assert ehlab.validate(result, runs=10).counterexample


def test_the_needless_spill_is_gone_from_the_code():
    module = load_case("sjlj-needless-spill.ll")
    assert ["%v.reg2mem" in str(lowered(module, p)) for p in POLICIES] == [
        True,
        False,
        False,
        False,
    ]


def test_a_number_is_stored_only_where_the_pad_changes():
    body = f"""
entry:
  invoke void @work() to label %same unwind label %one
same:
  invoke void @work() to label %fork unwind label %one
fork:
  br i1 %c, label %left, label %right
left:
  invoke void @work() to label %calls unwind label %two
right:
  invoke void @work() to label %calls unwind label %two
calls:
  call void @work()
  call void @work()
  ret void
one:
  %e = {CATCH}
  br label %calls
two:
  %l = {CATCH}
  call void @use(i32 2)
  br label %same
"""
    module = shapes.module(body, "i1 %c")
    assert len(stored_numbers(lowered(module)["f"])) == 6
    function = lowered(module, "selective")["f"]
    assert stored_numbers(function) == [("entry", 1), ("same", 1), ("fork", 3), ("calls", -1)]
    marks = [call.args[0].integer for call in function.calls("llvm.eh.sjlj.callsite")]
    assert marks == [1, 1, 3, 3]


@pytest.mark.parametrize(
    ("second_pad", "second_value", "pads"),
    [(PAD, 1, 1), (PAD, 2, 2), (f"{PAD} catch ptr null", 1, 2)],
)
def test_pads_merge_only_if_they_do_the_same(second_pad, second_value, pads):
    body = f"""
entry:
  invoke void @work() to label %next unwind label %one
next:
  invoke void @work() to label %done unwind label %two
done:
  ret void
one:
  %a = {PAD}
  br label %cleanup
two:
  %b = {second_pad}
  br label %cleanup
cleanup:
  %e = phi {{ ptr, i32 }} [ %a, %one ], [ %b, %two ]
  %v = phi i32 [ 1, %one ], [ {second_value}, %two ]
  call void @use(i32 %v)
  resume {{ ptr, i32 }} %e
"""
    function = lowered(shapes.module(body), "selective")["f"]
    assert len({invoke.unwind_dest for invoke in function.invokes()}) == pads
    assert [i.block.name for i in function.instructions() if i.opcode == "load"] == ["cleanup"] * 2


def test_the_saved_stack_pointer_follows_the_real_one():
    function = lowered(shapes.growing_stack())["f"]
    stores = function.value("jbuf_sp_gep").users
    assert sorted(store.block.name for store in stores) == ["done", "entry", "grow"]


def test_the_context_is_unregistered_before_a_musttail_call():
    body = f"""
entry:
  invoke void @work() to label %done unwind label %pad
done:
  musttail call void @work()
  ret void
pad:
  %e = {CATCH}
  unreachable
"""
    (call,) = lowered(shapes.module(body))["f"].calls("_Unwind_SjLj_Unregister")
    assert call.next.syntax.tail == "musttail"


def test_an_invoke_of_donothing_needs_no_context():
    body = f"""
entry:
  invoke void @llvm.donothing() to label %done unwind label %pad
done:
  ret void
pad:
  %v = phi i32 [ 1, %entry ]
  %e = {CATCH}
  call void @use(i32 %v)
  ret void
"""
    text = str(lowered(shapes.module(body))["f"])
    assert "invoke" not in text
    assert "fn_context" not in text


@pytest.mark.parametrize("policy", POLICIES)
def test_a_pad_of_another_type_is_converted_or_refused(policy):
    body = """
entry:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad TYPE cleanup
  resume TYPE %e
"""
    assert "sext i32" in str(lowered(shapes.module(body.replace("TYPE", "{ ptr, i64 }")), policy))
    with pytest.raises(ehlab.NotApplicable, match="cannot make %e, of type float"):
        lowered(shapes.module(body.replace("TYPE", "float")), policy)


def test_lowering_twice_is_refused():
    with pytest.raises(ehlab.NotApplicable, match="lowered for SjLj already"):
        lowered(lowered(shapes.phis_in_pad()))


def test_only_the_chosen_functions_are_lowered():
    result = ehlab.run(random_module(0, functions=2), "sjlj-eh-prepare", functions="f1")
    assert result.changed == ["f1"]


def test_a_long_chain_of_blocks_needs_no_recursion():
    chain = "".join(f"b{n}:\n  br label %b{n + 1}\n" for n in range(3000))
    body = f"""
entry:
  invoke void @work() to label %b0 unwind label %pad
pad:
  %e = {CATCH}
  br label %b0
{chain}b3000:
  call void @use(i32 %n)
  call void @work()
  ret void
"""
    frame = ehlab.sjlj.spills(shapes.module(body, "i32 %n")["f"], "selective")
    assert frame[["value", "reloads"]].values.tolist() == [["n", 1]]
