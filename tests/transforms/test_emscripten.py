import pytest

import ehlab
from tests.landingpad.support import assert_same_behaviour, calls_in, module_of
from tests.support import load_case, run_checked

PASS = "lower-emscripten-eh"
WASM = "wasm32-unknown-emscripten"
EVERYTHING = """
declare i32 @llvm.eh.typeid.for.p0(ptr)
declare void @llvm.donothing()
declare ptr @allocate(i32, ...)
define i32 @shield() ITANIUM {
entry:
  invoke void @note(i32 0) to label %a unwind label %pad
a:
  invoke void @llvm.donothing() to label %b unwind label %pad
b:
  %p = invoke fastcc noalias ptr (i32, ...) @allocate(i32 signext 4, { i8, i8 } poison) allocsize(0)
       to label %c unwind label %pad
c:
  invoke void @use(ptr %p) noreturn to label %done unwind label %pad
done:
  ret i32 0
pad:
  %from = phi i32 [ 1, %entry ], [ 2, %a ], [ 3, %b ], [ 4, %c ]
  %e = landingpad EXN cleanup catch ptr @A filter [2 x ptr] [ptr @B, ptr @C]
  %id = call i32 @llvm.eh.typeid.for.p0(ptr @A)
  call void @note(i32 %from)
  resume EXN %e
}
"""


def lowered(text=EVERYTHING, **options):
    return run_checked(module_of(text, WASM), PASS, **options)


def test_the_current_form_is_llvms():
    function = lowered().module["shield"]
    assert [call.removeprefix("call ") for call in calls_in(function)] == [
        "note",
        "llvm.donothing",
        "__invoke_ptr_i32_...",
        "__invoke_void_ptr",
        "__cxa_find_matching_catch_3",
        "getTempRet0",
        "llvm_eh_typeid_for",
        "note",
        "__resumeException",
    ]
    assert function.value("p").attribute("allocsize") == "allocsize(1)"
    assert list(ehlab.crosscheck(module_of(EVERYTHING, WASM), PASS).verdict) == ["agrees"]


def test_a_constant_resume_is_folded_as_in_llvm():
    module = module_of(EVERYTHING.replace("resume EXN %e", "resume EXN zeroinitializer"), WASM)
    assert list(ehlab.crosscheck(module, PASS).verdict) == ["agrees"]


def test_the_classic_form():
    function = lowered(form="classic").module["shield"]
    assert calls_in(function)[2:5] == [
        "call emscripten_preinvoke",
        "call allocate",
        "call emscripten_postinvoke",
    ]
    (match,) = function.calls("emscripten_landingpad")
    assert [arg.name for arg in match.args] == ["__gxx_personality_v0", "A", "B", "C", "true"]
    assert len(function.calls("emscripten_resume")[0].args) == 2


@pytest.mark.parametrize("form", ["current", "classic"])
@pytest.mark.parametrize(
    ("allowed", "guards"),
    [(None, 2), (["shield"], 2), ("a,shield", 2), (["shield2"], 0), (["hiel"], 0), ([], 0)],
)
def test_allowed_functions_are_matched_by_whole_name(form, allowed, guards):
    result = lowered(form=form, allowed=allowed)
    actions = list(result.steps.action)
    assert (actions.count("guard call"), actions.count("drop handler")) == (guards, 2 - guards)
    assert not result.module["shield"].contains("invoke", "landingpad", "resume")


@pytest.mark.parametrize("form", ["current", "classic"])
def test_the_samples_behave_as_before(form):
    for name in ("inline-cleanups", "retry-loop"):
        module = ehlab.samples.load(name, "wasm")
        assert_same_behaviour(module, run_checked(module, PASS, form=form).module, runs=10)


@pytest.mark.needs("libstdc++")
@pytest.mark.parametrize("form", ["current", "classic"])
def test_both_forms_run_natively(form):
    module = ehlab.samples.load("inline-cleanups", "linux")
    options = {"stub": True, "throws": {"take_from_shelf": "OutOfStock"}}
    before = ehlab.native.run(module, "checkout", 1, 2, **options)
    after = ehlab.native.run(ehlab.run(module, PASS, form=form).module, "checkout", 1, 2, **options)
    assert (after.status, after.value, after.calls) == ("returned", before.value, before.calls)
    assert any("log_failure" in call for call in after.calls)


def assert_inlining_loses_the_handler(module, form):
    options = {"form": form, "allowed": ["shield"]}
    assert_same_behaviour(module, run_checked(module, PASS, **options).module)
    inlined = run_checked(module, "inline", force=True).module
    validation = ehlab.validate(module, run_checked(inlined, PASS, **options).module)
    assert not validation.ok
    assert validation.counterexample.function == "outer"
    assert list(validation.counterexample.throws) == [1]


@pytest.mark.parametrize("form", ["current", "classic"])
def test_inlining_the_only_allowed_function_loses_its_handler(form):
    assert_inlining_loses_the_handler(ehlab.samples.load("em-allowed-inlined"), form)


@pytest.mark.needs("clang")
def test_the_same_from_source():
    module = load_case("em-allowed-inlined.cpp", "-Xclang", "-disable-llvm-passes")
    assert_inlining_loses_the_handler(module, "current")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("EXN", "i32", "this takes i32"),
        ("@use(ptr %p)", 'asm unwind "", ""()', "assembly has no address"),
        (
            "declare ptr @allocate",
            "declare void @getTempRet0()\ndeclare ptr @allocate",
            "the runtime has",
        ),
    ],
)
def test_refusals_say_why(old, new, message):
    with pytest.raises(ehlab.NotApplicable, match=message):
        lowered(EVERYTHING.replace(old, new))


def test_funclets_are_refused():
    with pytest.raises(ehlab.NotApplicable, match="funclets"):
        ehlab.run(ehlab.samples.load("scoped-lock", "win64"), PASS)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"form": "clasic"}, "did you mean 'classic'"), ({"allowed": 3}, "list of function names")],
)
def test_bad_options(options, message):
    with pytest.raises(ehlab.Error, match=message):
        lowered(**options)
