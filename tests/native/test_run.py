"""Native runs: exceptions under every scheme, and deaths that are results."""

import platform
import sys

import pytest

import ehlab
from ehlab.native import run, run_each
from tests.native.programs import LOOP, LOWERINGS, lowered, module_of, sample

pytestmark = [
    pytest.mark.needs("libstdc++"),
    pytest.mark.skipif(
        (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="the host"
    ),
]


@pytest.mark.parametrize("scheme", LOWERINGS)
@pytest.mark.parametrize("target", ["linux", "ios"])
def test_a_struct_is_thrown_and_caught_by_type(target, scheme):
    calls = [
        ("excess", 142, 100),
        ("excess", 7, 100),
        ("excess", -1, 100),
        ("scopes_left_open", 9, 1),
    ]
    outcomes = run_each(lowered(sample(f"throw-struct.{target}"), scheme), calls)
    assert [(o.status, o.value, o.exception) for o in outcomes] == [
        ("returned", 42, None),
        ("returned", 0, None),
        ("threw", None, "NegativeError"),
        ("returned", 0, None),
    ]


@pytest.mark.parametrize("scheme", LOWERINGS)
def test_unoptimized_code_runs_its_cleanups(scheme):
    outcome = run(lowered(sample("nested-try.ios"), scheme), "f", stub=True, throws={3: "Derived"})
    expected = "step(3) C::~C(pointer1) B::~B(pointer2) step(7) step(9) A::~A(pointer3)"
    assert (outcome.status, outcome.calls[2:]) == ("returned", expected.split())


def test_the_stored_call_site_chooses_the_pad():
    module = lowered(module_of(LOOP), "sjlj")
    options = {"stub": True, "returns": {"probe": 5}, "throws": {2: "Derived"}}
    assert run(module, "f", 1, 9, **options).calls == ["probe(9)", "probe(0)", "note(15)"]
    wrong = ehlab.parse(str(module).replace("store volatile i32 2,", "store volatile i32 1,"))
    assert run(wrong, "f", 1, 9, **options).calls == ["probe(9)", "probe(0)", "note(9)"]


@pytest.mark.parametrize("scheme", ["tables", "sjlj"])
def test_a_filter_is_enforced(scheme):
    text = LOOP.replace("} cleanup\n", "} filter [1 x ptr] [ptr @_ZTI4Base]\n")
    module = lowered(module_of(text.replace("resume { ptr, i32 } %cleanup", "ret i32 0")), scheme)
    assert run(module, "f", 1, 9, stub=True, throws={1: "Derived"}).calls == ["probe(9)"]
    assert run(module, "f", 1, 9, stub=True, throws={1: "int"}).calls == ["probe(9)", "note(9)"]


def test_a_crash_a_hang_and_an_exit_are_results():
    module = module_of("""
@text = constant [7 x i8] c"so far\\00"
declare i32 @puts(ptr)
declare void @exit(i32)
define void @crash() {
  call i32 @puts(ptr @text)
  store volatile i8 0, ptr inttoptr (i64 8 to ptr)
  ret void
}
define void @hang() {
  br label %again
again:
  br label %again
}
define void @leave() {
  call void @exit(i32 3)
  ret void
}
define void @recurse() {
  %slot = alloca [4096 x i8]
  store volatile i8 0, ptr %slot
  call void @recurse()
  ret void
}""")
    crash, leave, deep = run_each(module, [("crash",), ("leave",), ("recurse",)])
    assert (crash.status, crash.signal, crash.output) == ("crashed", "SIGSEGV", "so far\n")
    assert (leave.status, leave.value, deep.status) == ("exited", 3, "crashed")
    assert run(module, "hang", timeout=0.2).status == "timed out"


def test_threads_may_call_stubs_at_once():
    module = module_of("""
declare void @tick(i32)
declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(i64, ptr)
define ptr @count(ptr %unused) {
entry:
  br label %again
again:
  %i = phi i32 [0, %entry], [%next, %again]
  call void @tick(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 50
  br i1 %more, label %again, label %done
done:
  ret ptr null
}
define void @both() {
  %slot = alloca i64
  call i32 @pthread_create(ptr %slot, ptr null, ptr @count, ptr null)
  call ptr @count(ptr null)
  %thread = load i64, ptr %slot
  call i32 @pthread_join(i64 %thread, ptr null)
  ret void
}""")
    outcome = run(module, "both", returns={"tick": 0})
    assert outcome.status == "returned"
    assert sorted(outcome.calls) == sorted(2 * [f"tick({i})" for i in range(50)])


def test_arguments_and_results_of_each_kind():
    module = module_of("""
define { i8, double, i1, float } @f(ptr %text, double %x, float %y, ptr %none) {
  %byte = load i8, ptr %text
  %twice = fmul double %x, 2.0
  %is = icmp eq ptr %none, null
  %a = insertvalue { i8, double, i1, float } poison, i8 %byte, 0
  %b = insertvalue { i8, double, i1, float } %a, double %twice, 1
  %c = insertvalue { i8, double, i1, float } %b, i1 %is, 2
  %d = insertvalue { i8, double, i1, float } %c, float %y, 3
  ret { i8, double, i1, float } %d
}""")
    assert run(module, "f", b"\xff", 1.25, 0.5, None).value == (-1, 2.5, True, 0.5)


def test_32_bit_code_keeps_its_layout():
    module = module_of(
        """
%node = type { ptr, i32 }
@last = global %node { ptr null, i32 4 }
@table = constant { i8, ptr, ptr } { i8 1, ptr @last, ptr @value }
declare ptr @malloc(i32)
define i32 @value(ptr %node) {
  %field = getelementptr i8, ptr %node, i32 4
  %value = load i32, ptr %field
  ret i32 %value
}
define i32 @f() {
  %first = alloca %node
  %second = call ptr @malloc(i32 8)
  store ptr %second, ptr %first
  %field = getelementptr %node, ptr %second, i32 0, i32 1
  store i32 30, ptr %field
  %next = load ptr, ptr %first
  %last = load ptr, ptr getelementptr (i8, ptr @table, i32 4)
  %function = load ptr, ptr getelementptr ({ i8, ptr, ptr }, ptr @table, i32 0, i32 2)
  %a = call i32 %function(ptr %next)
  %b = call i32 %function(ptr %last)
  %sum = add i32 %a, %b
  ret i32 %sum
}""",
        "wasm32-unknown-emscripten",
    )
    assert run(module, "f").value == 34


def test_externals_are_linked_or_stubbed_or_named():
    module = module_of(LOOP)
    with pytest.raises(ehlab.NotApplicable, match="nothing defines probe and note; pass stub=True"):
        run(module, "f", 1, 2)
    library = "define i32 @probe(i32 %x) {\nret i32 10\n}\ndefine void @note(i32) {\nret void\n}"
    assert run(module, "f", 1, 2, link=[ehlab.parse(library)]).value == 40
    assert run(module, "f", 2, 2, stub=True, returns={"probe": [1, 2]}).value == 17
    outcome = run(module, "f", 1, 2, stub=True, throws={"probe": "std::bad_alloc"})
    assert outcome.exception == "std::bad_alloc"
    assert outcome.events["throws"].tolist() == ["std::bad_alloc", ""]


APPLE = """
@"OBJC_EHTYPE_$_NSException" = external global ptr
declare i32 @__objc_personality_v0(...)
declare ptr @objc_begin_catch(ptr)
declare void @objc_end_catch()
declare void @objc_exception_throw(ptr)
declare ptr @make()
define void @f() personality ptr @__objc_personality_v0 {
  %made = invoke ptr @make()
      [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
      to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr @"OBJC_EHTYPE_$_NSException"
  %exception = extractvalue { ptr, i32 } %caught, 0
  %object = call ptr @objc_begin_catch(ptr %exception)
  call void @touch(ptr %object)
  call void @objc_end_catch()
  call void @objc_exception_throw(ptr %object)
  unreachable
done:
  ret void
}
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
"""


@pytest.mark.parametrize("scheme", ["tables", "sjlj"])
@pytest.mark.parametrize("triple", ["arm64-apple-macosx", "armv7-apple-ios"])
def test_apples_objective_c(triple, scheme):
    module = lowered(module_of(APPLE, triple), scheme)
    assert run(module, "f", stub=True).references == {"result1": 1}
    caught = run(module, "f", stub=True, throws={1: "NSException"})
    assert (caught.calls, caught.exception) == (["make()", "touch(exception1)"], "NSException *")
    missed = run(module, "f", stub=True, throws={1: "Other"})
    assert (missed.calls, missed.exception) == (["make()"], "Other *")


@pytest.mark.needs("clang", "libobjc")
def test_gnus_objective_c(tmp_path):
    source = tmp_path / "a.m"
    source.write_text("""
__attribute__((objc_root_class)) @interface Root { Class isa; } @end
@implementation Root @end
@interface Leaf : Root @end
@implementation Leaf @end
void work(int);
int f(void) { @try { work(1); } @catch (Leaf *e) { return 7; } @finally { work(2); } return 0; }
""")
    module = ehlab.load(source, "-fobjc-runtime=gcc -fobjc-exceptions -fexceptions")
    assert run(module, "f", stub=True, throws={1: "Leaf"}).value == 7
    escaped = run(module, "f", stub=True, throws={1: "Root"})
    assert (escaped.exception, escaped.calls) == ("Root *", ["work(1)", "work(2)"])
    assert run(module, "f", stub=True, throws={1: "Undefined"}).exception == "Undefined *"


def test_funclets_are_refused_by_name():
    with pytest.raises(ehlab.NotApplicable, match="excess has funclets"):
        run(sample("throw-struct.win64"), "excess", 1, 2)


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        (("g", 1, 2), {}),
        (("probe", 1), {}),
        (("f", 1), {}),
        (("f", 1, "2"), {}),
        (("f", 1, 2), {"timeout": 0}),
        (("f", 1, 2), {"link": ["a.ll"]}),
        (("f", 1, 2), {"returns": {"f": 1}}),
        (("f", 1, 2), {"returns": {"probe": "1"}}),
        (("f", 1, 2), {"throws": {"note": "int"}}),
        (("f", 1, 2), {"throws": {0: "int"}}),
        (("f", 1, 2), {"throws": ["int"]}),
    ],
)
def test_mistakes_get_errors(arguments, options):
    with pytest.raises(ehlab.Error):
        run(module_of(LOOP), *arguments, stub=True, **options)
