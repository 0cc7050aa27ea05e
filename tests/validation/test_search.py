"""The ways in which the search gets to a pad: stubbed callees, havoc, the solver and repairs."""

import graphlib
import operator
import random

import grimp
import pytest
import z3

import ehlab
from ehlab.interpreter.symbolic import Trace, applied, joined
from ehlab.validation._bitvectors import Script
from tests.native.programs import edited, module_of
from tests.pipeline.support import ON_X86_LINUX

PAD = """
pad:
  %e = landingpad { ptr, i32 } cleanup
  call void @note(i32 1)
  resume { ptr, i32 } %e
done:
  ret void
}"""


def guarded(parameters, guard):
    """A function whose pad lies behind `%open`, which `guard` computes."""
    return f"""
define void @f({parameters}) personality ptr @__gxx_personality_v0 {{
{guard}
  br i1 %open, label %then, label %done
then:
  invoke i32 @probe(i32 0) to label %done unwind label %pad{PAD}"""


def finds_the_fault(text):
    """The counterexample for a wrong pad. The text agrees with itself, unless it needs stubs."""
    before, after = edited(text, "@note(i32 1)", "@note(i32 2)")
    found = ehlab.validate(before, after, functions="f").counterexample
    same = ehlab.validate(before, before, functions="f")
    assert same.pads["reached"].all() and same.ok == (not found.scenario.stubbed)
    return found


# No solver finds a number with this hash, since counting bits has no encoding.
HASHED = """
define LINKAGE i1 @is_key(i32 %n) {
  %square = mul i32 %n, %n
  %bits = call i32 @llvm.bitreverse(i32 %square)
  %is = icmp eq i32 %bits, -2062184343
  ret i1 %is
}""" + guarded("i32 %n", "%open = call i1 @is_key(i32 %n)")
INLINE = HASHED.replace("LINKAGE", "linkonce_odr")


def test_a_stubbed_inline_function_opens_the_way():
    found = finds_the_fault(INLINE)
    assert "this run stubs `is_key`" in found.message


@pytest.mark.parametrize("linkage", ["internal", "dso_local"])
def test_a_stub_of_an_exact_definition_gives_neither_agreement_nor_a_counterexample(linkage):
    before, after = edited(HASHED.replace("LINKAGE", linkage), "@note(i32 1)", "@note(i32 2)")
    same = ehlab.validate(before, before, functions="f")
    assert same.pads["reached"].all() and "stubbed a defined callee" in same.functions["reason"][0]
    assert ehlab.validate(before, after, functions="f").functions["verdict"][0] == "partly checked"


def test_a_pass_may_rely_on_what_an_exact_definition_returns():
    text = "define internal i1 @never() {\ncall void @note(i32 0)\nret i1 false\n}"
    text += guarded("", "%open = call i1 @never()")
    assert not ehlab.validate(*edited(text, "br i1 %open", "br i1 false")).counterexample


def test_a_callee_is_stubbed_late_where_the_way_needs_what_another_computes():
    guard = """
  %sum = call i32 @checksum()
  %bits = call i32 @llvm.bitreverse(i32 %sum)
  %is_right = icmp eq i32 %bits, 123456789
  br i1 %is_right, label %next, label %done
next:
  call void @note(i32 0)
  %open = call i1 @is_key(i32 0)"""
    reversed_bits = int(f"{123456789:032b}"[::-1], 2)
    checksum = f"define linkonce_odr i32 @checksum() {{ ret i32 {reversed_bits - 2**32} }}"
    text = checksum + INLINE[: INLINE.index("define void @f")] + guarded("", guard)
    assert list(finds_the_fault(text).scenario.stubbed) == ["is_key"]


@pytest.mark.needs("libstdc++")
@ON_X86_LINUX
def test_machine_code_confirms_a_run_with_a_stubbed_callee():
    pair = edited(INLINE, "@note(i32 1)", "@note(i32 2)")
    assert ehlab.validation.confirm(ehlab.validate(*pair, functions="f"))


@pytest.mark.parametrize("attributes", ["", "nounwind willreturn memory(none)"])
@pytest.mark.parametrize("inlined", ["%a", "%b"])
def test_a_callee_that_is_inlined_at_one_call_is_no_alarm(attributes, inlined):
    calls = "".join(f"{name} = call i32 @twice(i32 %n)\n" for name in ("%a", "%b"))
    guard = f"{calls}call void @note(i32 %a)\n%open = icmp eq i32 %b, 1"
    text = f"""
define linkonce_odr i32 @twice(i32 %n) {attributes} {{
  %m = shl i32 %n, 1
  ret i32 %m
}}{guarded("i32 %n", guard)}"""
    pair = edited(text, f"{inlined} = call i32 @twice(i32 %n)", f"{inlined} = shl i32 %n, 1")
    validation = ehlab.validate(*pair, functions="f")
    assert not validation.counterexample and set(validation.pads["status"]) == {"missed"}


def test_inlining_that_leaves_as_many_calls_of_a_callee_is_no_alarm():
    text = """
define linkonce_odr void @inner(i32 %n) {
  call void @note(i32 %n)
  ret void
}
define linkonce_odr void @outer() {
  call void @inner(i32 6)
  ret void
}""" + guarded("", "call void @inner(i32 5)\ncall void @outer()\n%open = icmp eq i32 0, 1")
    calls = ("@inner(i32 5)\ncall void @outer()", "@note(i32 5)\ncall void @inner(i32 6)")
    assert not ehlab.validate(*edited(text, *calls), functions="f").counterexample


def test_a_stubbed_callee_that_cannot_throw_does_not():
    text = INLINE.replace(
        "%open = call i1 @is_key(i32 %n)",
        "%open = invoke i1 @is_key(i32 %n) to label %next unwind label %idle\n"
        "idle:\n%i = landingpad { ptr, i32 } cleanup\nresume { ptr, i32 } %i\nnext:",
    )
    pads = ehlab.validate(module_of(text), module_of(text), functions="f").pads
    assert dict(zip(pads["pad"], pads["status"], strict=True)) == {"idle": "dead", "pad": "reached"}


def test_a_later_call_may_overwrite_what_has_escaped():
    guard = """
  %flag = alloca i32
  call void @touch(ptr %flag)
  store i32 0, ptr %flag
  call i32 @probe(i32 7)
  %now = load i32, ptr %flag
  %open = icmp eq i32 %now, 99"""
    assert finds_the_fault(guarded("", guard))


@pytest.mark.parametrize("earlier", ["", "load volatile i8, ptr %text\n"])
def test_a_string_can_be_made_long(earlier):
    guard = f"{earlier}%length = call i64 @strlen(ptr %text)\n%open = icmp eq i64 %length, 31"
    assert finds_the_fault(f"declare i64 @strlen(ptr)\n{guarded('ptr %text', guard)}")


def test_two_inputs_change_together():
    guard = """
  %sum = add i32 %a, %b
  %whole = icmp eq i32 %sum, 1000
  br i1 %whole, label %next, label %done
next:
  %triple = mul i32 %b, 3
  %open = icmp eq i32 %triple, %a"""
    found = finds_the_fault(guarded("i32 %a, i32 %b", guard))
    a, b = map(int, found.arguments.values())
    assert (a + b) % 2**32 == 1000 and (3 * b - a) % 2**32 == 0


def test_a_walk_toward_another_object_is_repaired_and_cuts_no_run_short():
    guard = """
entry:
  %end_at = getelementptr i8, ptr %vector, i64 8
  %begin = load ptr, ptr %vector
  %end = load ptr, ptr %end_at
  br label %loop
loop:
  %at = phi ptr [ %begin, %entry ], [ %next, %loop ]
  %next = getelementptr i8, ptr %at, i64 24
  %open = icmp eq ptr %at, %end
  br i1 %open, label %after, label %loop
after:"""
    assert finds_the_fault(guarded("ptr %vector", guard))


OPERATIONS = "add sub mul and_ or_ xor floordiv mod lshift rshift eq ne lt le gt ge joined".split()


@pytest.mark.parametrize("seed", range(3))
def test_bit_vectors_compute_what_terms_do(seed):
    chance = random.Random(seed)
    for name in OPERATIONS:
        trace, values = Trace(), [chance.getrandbits(16) | 1, chance.getrandbits(3) | 1]
        a, b = (trace.input((number,), value) for number, value in enumerate(values))
        left = chance.choice([a, a - 40000, (a ^ 0x8000) - 0x8000])
        right = b if "shift" in name else chance.choice([b, b - 8, 7, -3])
        if name == "joined":
            term = applied(joined, a, b, 16)
        else:
            term = getattr(operator, name)(left, right)
        script = Script({1: 16, 2: 8})
        facts = [script.is_within(1 << n, [(value, value)]) for n, value in enumerate(values)]
        for outcome, answer in ((True, z3.sat), (False, z3.unsat)):
            claim, solver = script.holds(term == term.value, outcome), z3.SimpleSolver()
            solver.from_string(
                "".join([*script.lines, *(f"(assert {t})" for t in (*facts, claim))])
            )
            assert solver.check() == answer, name


@pytest.mark.parametrize("package", ["ehlab.interpreter", "ehlab.validation"])
def test_no_module_imports_itself_by_way_of_others(package):
    """Imports that only the type checker follows count too."""
    graph = grimp.build_graph("ehlab", cache_dir=None)
    modules = graph.find_descendants(package)
    imports = {name: graph.find_modules_directly_imported_by(name) & modules for name in modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(modules)
