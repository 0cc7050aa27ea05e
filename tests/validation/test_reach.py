"""What can be run, how far the search gets, and what users can tell it."""

import pickle

import pytest

import ehlab
from ehlab.native import tool
from ehlab.validation import _workers, runs
from ehlab.widgets import _state
from tests.native.programs import LOOP, edited, module_of, sample
from tests.support import load_case

# No search finds the way in: the key goes through a hash.
LOCKED = """
define void @f(ptr %key, i32 %n) personality ptr @__gxx_personality_v0 {
  %word = load i32, ptr %key
  %square = mul i32 %word, %word
  %bits = call i32 @llvm.bitreverse(i32 %square)
  %is = icmp eq i32 %bits, OPEN
  br i1 %is, label %then, label %done
then:
  invoke void @touch(ptr %key) to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  call void @note(i32 %n)
  resume { ptr, i32 } %e
done:
  ret void
}""".replace("OPEN", str(int(f"{int.from_bytes(b'open', 'little') ** 2 % 2**32:032b}"[::-1], 2)))
HARNESS = """
@key = private constant [4 x i8] c"open"
declare void @f(ptr, i32)
define void @main() {
  call void @f(ptr @key, i32 3)
  ret void
}"""


def unoptimized(case, *flags):
    return load_case(case, "-O2", "-Xclang", "-disable-llvm-passes", *flags)


def test_a_result_that_entered_no_pad_is_not_ok():
    validation = ehlab.validate(*edited(LOCKED, "@note(i32 %n)", "@note(i32 0)"), runs=30)
    assert not validation.ok and validation.counterexample is None
    assert validation.functions["verdict"].tolist() == ["partly checked"]
    assert validation.pads["status"].tolist() == ["missed"] * 2
    assert repr(validation).startswith("inconclusive")


def test_inputs_and_a_harness_lead_the_way():
    pair = edited(LOCKED, "@note(i32 %n)", "@note(i32 0)")
    assert ehlab.validate(*pair, inputs={"f": [("open", ...)]}).counterexample.function == "f"
    assert ehlab.validate(*pair, harness=module_of(HARNESS)).counterexample.function == "main"
    same = ehlab.validate(pair[0], pair[0], harness=module_of(HARNESS), runs=30)
    assert same.ok and same.pads["reached"].all()


@pytest.mark.parametrize(
    "options",
    [
        {"inputs": [1]},
        {"inputs": {"f": [(1,)]}},
        {"inputs": {"f": [(5, 5)]}},
        {"inputs": {"f": [(None, 2**40)]}},
        {"inputs": {"g": []}},
        {"harness": "main.c"},
        {"nothrow": "f"},
        {"nothrow": ["typo"]},
        {"jobs": 0},
    ],
)
def test_mistakes_get_errors(options):
    with pytest.raises(ehlab.Error):
        ehlab.validate(module_of(LOCKED), module_of(LOCKED), **options)


def trust_probe(module):
    for invoke in module["f"].invokes():
        ehlab.ir.change_to_call(invoke)


def test_functions_that_do_not_throw_leave_pads_dead():
    validation = ehlab.validate(module_of(LOOP), trust_probe, nothrow="probe")
    assert validation.ok and set(validation.pads["status"]) == {"dead"}
    assert "`probe`, which cannot throw" in validation.pads["reason"][0]


def test_the_widget_marks_the_call_that_the_exception_left_by():
    widget = ehlab.widgets.Counterexample(ehlab.validate(module_of(LOOP), trust_probe))
    assert [line.opcode for line in _state.snapshot(widget.scene, widget.step).marks] == ["call"]


def test_workers_give_the_same_result(monkeypatch):
    before = sample("transaction.ios")
    after = ehlab.run(before, "inline", record=False).module
    alone = ehlab.validate(before, after, runs=10, jobs=1)
    monkeypatch.setattr(_workers, "_FIRST_GUESS", -1)
    shared = ehlab.validate(before, after, runs=10, jobs=2)
    assert shared.functions.equals(alone.functions) and shared.pads.equals(alone.pads)


def test_a_counterexample_can_be_tried_again():
    before, after = edited(LOOP, "ret i32 %mixed", "ret i32 %sum")
    example = ehlab.validate(before, after).counterexample
    assert pickle.loads(pickle.dumps(example.scenario)) == example.scenario
    assert runs.retry(example, before, after).message == example.message
    assert runs.retry(example, before, before) is None
    recorded = runs.record(before, "f", example.scenario)
    assert [call.throws for call in recorded.calls if call.throws] == ["Base"]
    assert recorded.ending == "returns" and ("f", "handler") in recorded.blocks


VARIADIC = """
define internal i32 @second(i32 %n, ...) {
  %list = alloca [32 x i8]
  call void @llvm.va_start(ptr %list)
  %skipped = va_arg ptr %list, double
  %v = va_arg ptr %list, i32
  call void @llvm.va_end(ptr %list)
  ret i32 %v
}
define i32 @f(i32 %x) {
  %v = call i32 (i32, ...) @second(i32 2, double 1.0, i32 %x)
  ret i32 %v
}"""


@pytest.mark.parametrize("triple", ["x86_64-linux-gnu", "aarch64-linux-gnu", "armv7-apple-ios"])
def test_variable_arguments(triple):
    texts = (VARIADIC, "define i32 @f(i32 %x) { ret i32 %x }", "define i32 @f(i32) { ret i32 2 }")
    before, right, wrong = (module_of(text, triple) for text in texts)
    assert ehlab.validate(before, right).ok and ehlab.validate(before, wrong).counterexample


@pytest.mark.needs("clang", "opt")
def test_a_coroutine_differs_where_real_runs_do():
    before = unoptimized("coro-rethrow-destroy.cpp")
    split = tool("opt-22 -O0")(before)
    assert not ehlab.validate(before, split, functions=["drive", "pump"]).counterexamples
    for old in (before, split):
        found = ehlab.validate(old, tool("opt-22 -O2")(before), functions=["drive", "pump"])
        assert ["`~Lock` now runs twice" in c.message for c in found.counterexamples] == [True] * 2


@pytest.mark.needs("clang", "opt")
def test_a_coroutine_that_keeps_its_final_suspend_agrees():
    before = unoptimized("coro-rethrow-destroy.cpp", "-DSOMETIMES")
    for old in (before, tool("opt-22 -O0")(before)):
        validation = ehlab.validate(old, tool("opt-22 -O2")(before), functions=["drive", "pump"])
        assert not validation.counterexamples, validation
        assert validation.functions.set_index("name").verdict["drive"] == "agrees"


@pytest.mark.needs("clang", "opt")
def test_a_store_that_longjmp_loses():
    module = load_case("setjmp-lost-store.c")
    assert ehlab.validate(module, module).ok
    message = str(ehlab.validate(module, tool("opt-22 -O2")).counterexample)
    assert "returns 0, where before it returns 1" in message and "volatile" in message


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    ("case", "flags", "function", "words"),
    [
        ("seh-load-in-try.c", ["-fasync-exceptions"], "peek", "has a hardware fault"),
        ("seh-load-in-try.c", [], "peek_then_call", "`say(0)`, throws"),
        ("wasm-builtin-throw.cpp", [], "raise_here", "when no stub throws"),
    ],
)
def test_handlers_of_other_schemes_run(case, flags, function, words):
    def silence_the_handler(module):
        calls = [call for call in module[function].calls("say") if call.args[0].ref == "1"]
        calls[0].set_operand(0, ehlab.ir.Constant("i32", 2))

    module = unoptimized(case, *flags)
    message = str(ehlab.validate(module, silence_the_handler, functions=function).counterexample)
    assert words in message and "`say(2)`, and was `say(1)`" in message


def test_seh_filters_choose_the_handler():
    validation = ehlab.validate(ehlab.run(sample("seh-nested"), "win-eh-prepare"), runs=30)
    row = validation.functions.set_index("function").loc["handle_request"]
    assert not validation.counterexample and row.pads_reached >= row.pads - 2


@pytest.mark.needs("clang", "libstdc++")
def test_the_cleanup_of_a_half_built_list_is_run(tmp_path):
    source = tmp_path / "list.cpp"
    source.write_text("#include <list>\nint g();\nvoid f() { std::list<int> l{1}; g(); }")
    before = ehlab.load(source, "-O2")
    after = before.copy()
    frees = [call for call in after["f"].calls() if call.callee_name.startswith("_ZdlPv")]
    frees[-1].erase()
    assert ehlab.validate(before, after, functions=["f"]).counterexample.kind == "leak"
