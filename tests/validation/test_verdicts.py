"""`agrees` is said only of a function that was checked in full."""

import pytest

import ehlab
from tests.native.programs import module_of
from tests.support import CASES

GUARDED = """
define void @f(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @touch(ptr %p) to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  %key = load i64, ptr %p
  %square = mul i64 %key, %key
  %is = icmp eq i64 %square, 2
  br i1 %is, label %rare, label %leave
rare:
  call void @note(i32 1)
  br label %leave
leave:
  resume { ptr, i32 } %e
done:
  ret void
}"""
DISPATCH = """
@_ZTIi = external constant ptr
define void @f(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @touch(ptr %p) to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } CLEANUP catch ptr @_ZTIi
  %selector = extractvalue { ptr, i32 } %e, 1
  %id = call i32 @llvm.eh.typeid.for(ptr @_ZTIi)
  %is = icmp eq i32 %selector, %id
  br i1 %is, label %done, label %leave
leave:
  call void @note(i32 1)
  resume { ptr, i32 } %e
done:
  ret void
}"""


def test_a_block_beyond_a_pad_must_be_run_too():
    validation = ehlab.validate(module_of(GUARDED), module_of(GUARDED), runs=10)
    (row,) = validation.functions.itertuples()
    assert validation.pads["reached"].all() and row.verdict == "partly checked"
    assert "%rare in the old code, or %rare in the new code" in row.reason


@pytest.mark.parametrize(("cleanup", "verdict"), [("", "agrees"), ("cleanup", "differs")])
def test_a_pad_that_only_catches_is_entered_for_no_other_type(cleanup, verdict):
    text = DISPATCH.replace("CLEANUP", cleanup)
    validation = ehlab.validate(module_of(text), module_of(text.replace("(i32 1)", "(i32 2)")))
    assert validation.functions["verdict"].tolist() == [verdict]


def long_loops(test, mask):
    paths = (CASES / "validate" / f"long-loop{end}.ll" for end in ("", ".after"))
    return [ehlab.parse(p.read_text().replace("ult", test).replace("65535", mask)) for p in paths]


def test_a_loop_that_only_computes_is_run_past_what_16_bits_count():
    assert ehlab.validate(*long_loops("slt", "65535")).counterexample.arguments == {"%n": "65537"}


@pytest.mark.parametrize(("seed", "test"), [(0, "ult"), (1, "slt")])
def test_a_run_that_is_cut_short_is_no_agreement(seed, test):
    (row,) = ehlab.validate(*long_loops(test, "16777215"), seed=seed).functions.itertuples()
    assert row.verdict == "partly checked" and "a limit cut" in row.reason


def unterminate(module):
    module["f"].entry.terminator.erase()


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (unterminate, "in f has no terminator"),
        (lambda module, _trace: unterminate(module), "in f has no terminator"),
        (lambda module: str(module).replace("ret void", ""), "module: expected instruction"),
    ],
)
def test_a_block_with_no_terminator_is_invalid(broken, words):
    found = ehlab.validate(module_of(GUARDED), broken).counterexample
    assert found.kind == "invalid" and words in found.message


@pytest.mark.parametrize(
    "own",
    [
        lambda module: module["f"].calls("note")[0].erase(),
        lambda module: str(module).replace("call void @note(i32 1)", ""),
    ],
)
def test_a_pass_of_one_parameter_can_be_run(own):
    result = ehlab.run(module_of(GUARDED), own)
    assert result.input["f"].calls("note") and not result.module["f"].calls("note")


@pytest.mark.needs("opt")
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("define void @f() {\nentry: br label %l\nl: br label %l\n}", "nothing could be checked"),
        (GUARDED, "1 of 1 function could not be checked in full"),
    ],
)
def test_bisect_leads_with_what_it_did_not_check(text, words):
    found = ehlab.bisect(module_of(text), "sroa", runs=10)
    assert words in repr(found).partition("\n")[0] and not found.is_complete
