"""Correct transformations raise no alarm, and what was not run is never called fine."""

import sys

import pytest

import ehlab
from ehlab.native import tool
from ehlab.widgets import _state
from tests.native.programs import LOOP, LOWERINGS, edited, lowered, module_of, sample
from tests.support import assert_no_difference, load_case


@pytest.mark.parametrize("scheme", LOWERINGS)
@pytest.mark.parametrize("name", ["transaction.ios", "retry-loop.wasm", "nested-try.linux"])
def test_lowerings_agree(name, scheme):
    validation = ehlab.validate(sample(name), lowered(sample(name), scheme), runs=12)
    assert_no_difference(validation)
    assert validation.ok or name == "transaction.ios", validation  # one rollback never runs
    assert validation.functions["throwing_runs"].sum() > 0


@pytest.mark.parametrize(
    ("name", "passes"),
    [
        ("inline-cleanups.linux", ["inline", "split-landing-pads", "sjlj-eh-prepare"]),
        ("inline-cleanups.win64", ["inline", "win-eh-prepare"]),
        ("throw-struct.win64", ["win-eh-prepare"]),
        ("exception-spec.ios", ["sjlj-eh-prepare"]),
        ("lru-cache.linux", ["inline"]),
        ("arc-blocks.macos", ["objc-arc", "objc-arc-contract"]),
        ("arc-image-cache.ios", ["objc-arc", "objc-arc-contract", "sjlj-eh-prepare"]),
    ],
)
def test_sequences_of_passes_agree(name, passes):
    after = sample(name)
    for each in passes:
        after = ehlab.run(after, each, record=False).module
    validation = ehlab.validate(sample(name), after, runs=15)
    assert_no_difference(validation)


def check_loop_swap(module):
    result = ehlab.run(module, "objc-arc")
    assert result.changed
    validation = ehlab.validate(result)
    assert validation.ok
    counts = validation.references
    assert counts["version"].tolist() == ["before", "before", "after", "after"]
    assert counts["given"].tolist() == [1] * 4 and counts["balance"].tolist() == [0] * 4
    if sys.platform == "linux":
        for version in (module, result.module):
            calls = [("flip", turns) for turns in range(4)]
            for outcome in ehlab.native.run_each(version, calls, stub=True):
                assert outcome.references == {"result1": -1, "result2": -1}  # `fresh` gives +1


@pytest.mark.needs("libstdc++")
def test_counts_balance_in_the_loop_swap_sample():
    check_loop_swap(sample("arc-loop-swap"))


@pytest.mark.needs("clang", "libstdc++")
def test_counts_balance_in_the_loop_swap_case():
    module = load_case("arc-loop-swap.m")
    assert ehlab.validate(ehlab.run(module, "objc-arc")).references["balance"].eq(0).all()


def test_pads_are_listed_as_reached_or_not():
    text = LOOP.replace("invoke i32 @probe(i32 %k)", "invoke i32 @probe(i32 %k) nounwind")
    validation = ehlab.validate(module_of(text), module_of(text))
    assert validation.pads.query("version == 'after'")[["pad", "reached"]].values.tolist() == [
        ["early", False],
        ["late", True],
    ]
    assert "2 of the 4 pads" in repr(validation)


def test_a_pad_behind_a_magic_number_in_a_linked_structure_is_reached():
    module = module_of("""
define void @f(ptr %a) personality ptr @__gxx_personality_v0 {
  %b = load ptr, ptr %a
  %tag = load i32, ptr %b
  %is = icmp eq i32 %tag, 48879
  br i1 %is, label %then, label %done
then:
  invoke void @touch(ptr %b) to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
done:
  ret void
}""")
    assert ehlab.validate(module, module).pads["reached"].all()


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        ("%p = alloca i32\n%v = load i32, ptr %p\nret i32 %v", "ret i32 %v", "ret i32 7"),
        ("%p = alloca i8\n%v = ptrtoint ptr %p to i32\nret i32 %v", "%p = ", "alloca i8\n%p = "),
        ("%v = add nsw i32 2147483647, 1\nret i32 %v", "ret i32 %v", "ret i32 0"),
        ("%v = udiv i32 %x, %x\nret i32 %v", "ret i32 %v", "ret i32 1"),
    ],
)
def test_what_the_old_code_leaves_open_is_no_difference(body, old, new):
    before, after = edited(f"define i32 @f(i32 %x) {{\n{body}\n}}", old, new)
    assert ehlab.validate(before, after).ok


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("call i64 @llvm.x86.rdtsc()\nret void", "llvm.x86.rdtsc"),
        ("call i32 @setcontext(ptr null)\nret void", "calls setcontext"),
        ("store i8 0, ptr null\nret void", "writes through a null pointer"),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(body, words):
    module = module_of(f"declare i32 @setcontext(ptr)\ndefine void @g(...) {{\n{body}\n}}\n{LOOP}")
    validation = ehlab.validate(module, module, runs=3)
    assert not validation.ok and validation.counterexample is None
    assert validation.functions["verdict"].tolist() == ["not checked", "agrees"]
    assert words in validation.functions["reason"][0] and words in repr(validation)


def test_endless_recursion_is_checked_only_with_a_stub_for_itself():
    module = module_of("define void @g() {\ncall void @g()\nret void\n}")
    (row,) = ehlab.validate(module, module, runs=3).functions.itertuples()
    assert row.verdict == "partly checked" and "nests calls too deeply" in row.reason


def test_an_invalid_or_missing_function_is_a_counterexample():
    def break_dominance(module):
        module["f"].calls("note")[0].set_operand(0, module["f"].value("mixed"))

    assert ehlab.validate(module_of(LOOP), break_dominance).counterexample.kind == "invalid"
    assert ehlab.validate(module_of(LOOP), module_of("")).counterexample.kind == "missing"


def test_a_pass_of_ones_own_gets_a_copy():
    def traced(module, trace):
        with trace.step("it looked dead", action="erase"):
            module["f"].calls("note")[0].erase()

    before = module_of(LOOP)
    text = str(before)
    assert not ehlab.validate(before, traced).ok
    assert not ehlab.validate(before, lambda module: module["f"].calls("note")[0].erase()).ok
    assert str(before) == text


def test_an_outside_tool():
    def python(code):
        return tool([sys.executable, "-c", f"import sys; {code}"])

    before = module_of(LOOP)
    assert ehlab.validate(before, python("print(sys.stdin.read())")).ok
    assert not ehlab.validate(before, python("print(sys.stdin.read().replace('mul', 'add'))")).ok
    with pytest.raises(ehlab.Error, match=r"failed \(exit status 1\): no good"):
        ehlab.validate(before, python("sys.exit('no good')"))
    with pytest.raises(ehlab.Error, match="wrote no IR"):
        ehlab.validate(before, python("pass"))


@pytest.mark.needs("opt")
@pytest.mark.parametrize("name", ["nested-try.linux", "retry-loop.ios", "inline-cleanups.win64"])
def test_llvms_own_optimizer_agrees(name):
    validation = ehlab.validate(sample(name), tool("opt-22 -O2"), runs=15)
    assert validation.ok, validation


def test_the_same_seed_gives_the_same_result():
    pair = edited(LOOP, "ret i32 %mixed", "ret i32 %sum")
    assert repr(ehlab.validate(*pair, seed=4)) == repr(ehlab.validate(*pair, seed=4))


@pytest.mark.parametrize(
    "options",
    [
        {"after": "b.ll"},
        {"after": None},
        {"runs": 0},
        {"seed": "x"},
        {"functions": ["g"]},
        {"functions": 3},
        {"functions": "probe"},
        {"functions": []},
    ],
)
def test_mistakes_get_errors(options):
    with pytest.raises(ehlab.Error):
        ehlab.validate(module_of(LOOP), **{"after": module_of(LOOP), **options})


def test_the_widget_opens_where_the_runs_part():
    validation = ehlab.validate(*edited(LOOP, "  call void @note(i32 %k)\n", ""))
    for version, opcode in (("before", "call"), ("after", "resume")):
        widget = ehlab.widgets.Counterexample(validation, version=version)
        assert widget.step == 2 and widget.reason.startswith("The runs part. Before: note(")
        marks = _state.snapshot(widget.scene, widget.step).marks
        assert [line.opcode for line in marks] == [opcode]
    with pytest.raises(ehlab.NotApplicable, match="no counterexample"):
        ehlab.widgets.Counterexample(ehlab.validate(module_of(LOOP), module_of(LOOP)))


WASM = """
declare i32 @__gxx_wasm_personality_v0(...)
define void @f() personality ptr @__gxx_wasm_personality_v0 {
  invoke i32 @probe(i32 1) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %start] unwind to caller
start:
  %pad = catchpad within %switch [ptr @_ZTI4Base]
  %selector = call i32 @llvm.wasm.get.ehselector(token %pad)
  %base = call i32 @llvm.eh.typeid.for(ptr @_ZTI4Base)
  %matches = icmp eq i32 %selector, %base
  br i1 %matches, label %handler, label %on
handler:
  %exception = call ptr @llvm.wasm.get.exception(token %pad)
  call ptr @__cxa_begin_catch(ptr %exception) [ "funclet"(token %pad) ]
  catchret from %pad to label %done
on:
  call void @llvm.wasm.rethrow() [ "funclet"(token %pad) ]
  unreachable
done:
  ret void
}
"""


def test_webassembly_funclets_run():
    before, after = edited(WASM, "[ptr @_ZTI4Base]", "[ptr @_ZTI7Derived]")
    validation = ehlab.validate(before, before)
    assert validation.ok and validation.functions["incomplete_runs"].tolist() == [0]
    assert "the exception is no longer caught" in str(ehlab.validate(before, after).counterexample)


def test_a_long_loop_is_run_to_its_end():
    text = """
define i32 @f() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3000
  br i1 %more, label %loop, label %done
done:
  ret i32 %i
}"""
    example = ehlab.validate(*edited(text, "ret i32 %i", "ret i32 %next")).counterexample
    assert "returns 3000, where before it returns 2999" in str(example)


def test_a_circular_list_comes_back_to_its_head():
    text = """
define void @f(ptr %list) {
entry:
  %head = getelementptr i8, ptr %list, i64 16
  br label %loop
loop:
  %node = phi ptr [ %head, %entry ], [ %next, %loop ]
  %next = load ptr, ptr %node
  %is.last = icmp eq ptr %next, %head
  br i1 %is.last, label %done, label %loop
done:
  call void @note(i32 1)
  ret void
}"""
    example = ehlab.validate(*edited(text, "call void @note(i32 1)", "")).counterexample
    assert "`note(1)` no longer runs" in str(example)


TRUSTING = """
@_ZTIi = external constant ptr
declare void @work()
define void @inner() personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @note(i32 1)
  resume { ptr, i32 } %caught
}
define i32 @f() personality ptr @__gxx_personality_v0 {
  invoke void @inner() to label %done unwind label %trusting
done:
  ret i32 0
trusting:
  %caught = landingpad { ptr, i32 } catch ptr @_ZTIi
  %exception = extractvalue { ptr, i32 } %caught, 0
  call ptr @__cxa_begin_catch(ptr %exception)
  call void @__cxa_end_catch()
  ret i32 1
}
"""


@pytest.mark.parametrize("name", ["inline", "lower-emscripten-eh"])
def test_a_pad_that_ignores_its_selector_is_blamed_and_not_the_pass(name):
    before = module_of(TRUSTING)
    after = ehlab.run(before, name).module
    validation = ehlab.validate(before, after, runs=12)
    assert validation.ok
    assert "%trusting in f does not test its selector" in repr(validation)
    for old, new in [("ret i32 1", "ret i32 2"), ("call void @note(i32 1)", "")]:
        broken = ehlab.parse(str(after).replace(old, new))
        assert ehlab.validate(before, broken, functions="f", runs=12).counterexample


@pytest.mark.parametrize("clause", ["catch ptr null", "cleanup"])
def test_such_a_pad_does_not_excuse_another_clause(clause):
    assert ehlab.validate(*edited(TRUSTING, "catch ptr @_ZTIi", clause), runs=12).counterexample


def test_such_a_pad_does_not_excuse_a_cleanup_flag_from_nowhere():
    direct = TRUSTING.replace("invoke void @inner", "invoke void @work")
    pair = edited(direct, "catch ptr @_ZTIi", "cleanup catch ptr @_ZTIi")
    assert ehlab.validate(*pair, runs=12).counterexample.kind == "undefined"


def test_a_pass_may_return_text():
    dropped = ehlab.validate(module_of(TRUSTING), lambda m: str(m).replace("(i32 1)", "(i32 2)"))
    assert dropped.counterexample.kind == "argument"


def test_a_pass_with_the_wrong_parameters_is_refused():
    with pytest.raises(ehlab.Error, match="a pass takes a module"):
        ehlab.validate(module_of(TRUSTING), lambda: None)


def test_a_private_function_with_no_caller_is_run_itself():
    text = "define internal void @f(i32 %n) { call void @note(i32 %n)\n ret void }"
    validation = ehlab.validate(*edited(text, "call void @note(i32 %n)", ""))
    assert "no longer runs" in str(validation.counterexample)


def test_the_search_gives_up_on_a_function_that_never_ends():
    endless = module_of("define void @f() { br label %again\n again: br label %again }")
    (row,) = ehlab.validate(endless, endless, runs=100).functions.itertuples()
    assert row.verdict == "not checked"
    assert row.runs < 100


def test_an_inlined_pad_that_ignores_its_selector_is_blamed_too():
    outer = """
    define i32 @outer() personality ptr @__gxx_personality_v0 {
      %result = invoke i32 @f() to label %done unwind label %pad
    done:
      ret i32 %result
    pad:
      landingpad { ptr, i32 } catch ptr null
      ret i32 2
    }"""
    result = ehlab.run(module_of(TRUSTING + outer), "inline")
    validation = ehlab.validate(result, functions="outer", runs=12)
    assert validation.ok
    assert "%trusting in f" in validation.functions["reason"][0]
