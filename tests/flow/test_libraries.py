"""What the standard libraries throw, and the other languages."""

import functools

import pytest

from ehlab.flow._plain_bodies import PlainBodies
from ehlab.flow.summarizing import summarize
from tests.flow.programs import by_name, ends, flow_of, steps
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

LIBRARIES = [
    "-stdlib=libstdc++",
    pytest.param(
        "-stdlib=libc++", marks=pytest.mark.needs("/usr/lib/llvm-22/include/c++/v1/string")
    ),
]
GROWTH = {"std::bad_alloc", "std::bad_array_new_length", "std::length_error"}
SOURCE = """#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <mutex>
#include <thread>
#include <vector>
struct Oops {}; struct Late {};
int element(std::vector<int> &v) { return v.at(3); }
void grows(std::vector<int> &v) { v.push_back(1); }
int parses(const std::string &text) { return std::stoi(text); }
std::string literal() { return "some text"; }
std::string cuts(const std::string &text) { return text.substr(4); }
std::string starts_at_0(std::string text) { return "<" + text.substr(0, 4); }
void prints() { std::cout << "n = " << 1 << std::endl; printf("%d", 1); fflush(stdout); }
static void never_empty() { std::function<void(int)> f = [](int) { throw 1; }; f(0); }
static void maybe_empty() { std::function<void(char)> f; if (rand()) f = [](char) {}; f(0); }
static int compare(const void *, const void *) { throw 'c'; }
void sorts(int *items) { qsort(items, 3, 4, compare); }
std::exception_ptr kept;
void keeps() { try { throw Oops(); } catch (...) { kept = std::current_exception(); } }
void makes() { kept = std::make_exception_ptr(Late()); }
void replays() { std::rethrow_exception(kept); }
void once() { static std::once_flag flag; std::call_once(flag, [] { throw 2L; }); }
void worker(short) { throw 1.5; }
void starts() { std::thread(worker, short(0)).detach(); }
struct Shape { virtual ~Shape() {} }; struct Square : Shape {};
void casts(Shape &shape) { (void)dynamic_cast<Square &>(shape); }
void holds(std::string s) { std::function<void()> f = [s] {}, copy = f; }
void both() { maybe_empty(); never_empty(); }
"""


@functools.cache
def flow_for(library):
    return flow_of(SOURCE, f"-std=c++17 -O2 {library}")


@pytest.mark.parametrize("library", LIBRARIES)
def test_what_the_library_throws(library):
    flow = flow_for(library)
    found = by_name(flow.escapes)
    assert "std::bad_alloc" in found["grows"] & found["literal"]
    others = {name: types - GROWTH for name, types in found.items() if types - GROWTH}
    assert others.pop("once") - {"std::system_error"} == {"long"}
    assert {name: types for name, types in others.items() if "operator()" not in name} == {
        "element": {"std::out_of_range"},
        "parses": {"std::invalid_argument", "std::out_of_range"},
        "cuts": {"std::out_of_range"},
        "never_empty": {"int"},
        "maybe_empty": {"std::bad_function_call"},
        "both": {"int", "std::bad_function_call"},
        "compare": {"char"},
        "sorts": {"char"},
        "replays": {"Oops", "Late"},
        "worker": {"double"},
        "starts": {"std::system_error"},
        "casts": {"std::bad_cast"},
    }
    assert "prints" not in found and flow.undefined.empty
    assert ends(flow) == {("worker", "double", "thread")}


@pytest.mark.parametrize("library", LIBRARIES)
def test_answers_are_in_the_users_lines(library):
    flow = flow_for(library)
    row = flow.escapes.query("name == 'element'").iloc[0]
    assert (row.throw_file, row.throw_line) == ("main.cpp", 9)
    assert row.thrown_by.endswith("::at")
    assert set(flow.escapes.file) == {"main.cpp"}
    assert steps(flow, "replays", "Oops")[:4] == [
        "keeps: throw Oops",
        "keeps: catch catch (...)",
        "keeps: store std::exception_ptr",
        "replays: call std::rethrow_exception",
    ]


def test_bodies_that_are_read_without_parsing_come_out_the_same(monkeypatch):
    quick = flow_for(LIBRARIES[0])
    module = quick._load("main.cpp")
    assert sum(not function._is_parsed for function in module.functions) > 100
    monkeypatch.setattr(PlainBodies, "nodes", lambda self, function: None)
    assert summarize(module.copy()) == quick._linked.units[0].summary


def test_a_library_in_a_system_header_has_rows_and_no_findings(tmp_path):
    (tmp_path / "vendor.h").write_text(
        "inline void check(int n) { try { if (n) throw 1; } catch (char) {} }\n"
    )
    flow = flow_of("#include <vendor.h>\nvoid f(int n) { check(n); }", f"-isystem {tmp_path}")
    assert by_name(flow.escapes) == {"check": {"int"}, "f": {"int"}}
    assert flow.escapes.query("name == 'f'").throw_file.tolist() == ["main.cpp"]
    assert list(flow.handlers.is_dead) == [True] and flow.findings() == []


def test_the_library_calls_a_replaced_operator_new_and_is_not_guessed_at():
    flow = flow_of(
        """namespace std { void to_string(int); namespace chrono { void locate_zone(); } }
        void *operator new(decltype(sizeof 0)) { throw 1; }
        void spells() { std::to_string(1); }
        void zone() { std::chrono::locate_zone(); }"""
    )
    found = by_name(flow.escapes)
    assert "int" in found["spells"] and found["zone"] == {"unknown"}


def test_new_sends_init():
    source = """@interface Root { Class isa; } + (id)new; + (id)alloc; @end
        @interface Item : Root @end
        @implementation Item - (id)init { @throw [Root alloc]; } @end
        id makes(void) { return [Item new]; }"""
    flow = flow_of({"item.m": source}, "--target=arm64-apple-macos")
    assert by_name(flow.escapes)["makes"] == {"Root *"}


def test_hidden_types_still_keep_handlers_alive():
    source = """namespace std { struct bad_alloc; }
        int *makes(int n) { if (n < 0) throw 1; return new int; }
        void guards() { try { delete new int; } catch (...) {} }
        int *only() noexcept { return new int; }"""
    flow = flow_of(source, hide=["bad_alloc", "length_error"])
    assert by_name(flow.escapes) == {"makes": {"int"}}
    assert flow.terminates.empty and not flow.handlers.is_dead.any()
    assert ends(flow_of(source)) == {("only", "std::bad_alloc", "noexcept")}


def test_streams_throw_once_a_mask_is_set():
    flow = flow_of(
        """#include <istream>
        void strict(std::istream &in) { in.exceptions(std::ios::failbit); }
        void reads(std::istream &in, int &n) { in >> n; }"""
    )
    assert "std::ios_base::failure" in by_name(flow.escapes)["reads"]


OBJECTIVE_C = """
@interface Root { id isa; } + (id)alloc; - (id)init; @end
@interface Failure : Root @end
@interface Timeout : Failure @end
@interface Refusal : Root @end
@interface Job : Root - (void)run_now:(int)n with:(int)m; - (void)elsewhere; @end
@implementation Failure @end
@implementation Timeout @end
@implementation Refusal @end
@implementation Root + (id)alloc { return 0; } - (id)init { return self; } @end
@implementation Job
- (void)run_now:(int)n with:(int)m {
  if (n) @throw [[Timeout alloc] init];
  Refusal *refusal = [[Refusal alloc] init];
  if (m) @throw refusal;
}
@end
int count;
void catches(Job *job) { @try { [job run_now:1 with:2]; } @catch (Failure *failure) {} }
void rethrows(Job *job) {
  @try { [job run_now:1 with:2]; } @catch (Failure *failure) { @throw; } @catch (id other) {}
}
void cleans(Job *job) { @try { [job run_now:1 with:2]; } @finally { count++; } }
void dead(Job *job) { @try { [job run_now:1 with:2]; } @catch (Job *never) {} }
void sends(Job *job) { [job elsewhere]; }
"""


def test_futures_and_coroutines_hand_exceptions_over():
    flow = flow_of(
        """#include <coroutine>
        #include <future>
        struct Shape { virtual void draw() { throw 1L; } } shape;
        int waits() { return std::async(std::launch::async, []() -> int { throw 1; }).get(); }
        struct Task {
          struct promise_type {
            Task get_return_object() { return {}; }
            std::suspend_always initial_suspend() { return {}; }
            std::suspend_always final_suspend() noexcept { return {}; }
            void return_void() {}
            void unhandled_exception() { throw; }
          };
        };
        Task fails() { throw 'c'; co_return; }
        void resumes(std::coroutine_handle<> handle) noexcept { handle.resume(); }""",
        "-std=c++20",
        hide=["bad_alloc"],
    )
    assert {t for t in by_name(flow.escapes)["waits"] if "std::" not in t} == {"int"}
    assert ends(flow) == {("resumes", "char", "noexcept")}


@pytest.mark.parametrize(
    "runtime",
    [
        "--target=arm64-apple-macos",
        "-fobjc-runtime=gnustep-2.0",
        "-fobjc-runtime=gcc",
        "--target=arm64-apple-macos -fobjc-arc",
    ],
)
def test_objective_c(runtime):
    flow = flow_of({"jobs.m": OBJECTIVE_C}, f"{runtime} -fobjc-exceptions -fexceptions")
    both = {"Timeout *", "Refusal *"}
    assert by_name(flow.escapes) == {
        "-[Job run_now:with:]": both,
        "catches": {"Refusal *"},
        "rethrows": {"Timeout *"},
        "cleans": both,
        "dead": both,
        "sends": {"unknown"},
    }
    assert list(flow.handlers.query("is_dead").handler) == ["@catch (Job *)"]
    assert list(flow.undefined.name) == ["the message elsewhere"]
    assert "cleans: cleanup @finally" in steps(flow, "cleans", "Timeout *")


RUST = """
#[no_mangle] pub fn risky(n: u32) { if n > 3 { panic!("too large") } }
#[no_mangle] pub fn calm(n: u32) -> u32 { n.wrapping_add(1) }
#[no_mangle] pub fn guarded(n: u32) { std::mem::forget(std::panic::catch_unwind(|| risky(n))) }
#[no_mangle] pub extern "C" fn exported(n: u32) { risky(n) }
"""


@pytest.mark.needs("rustc")
def test_rust_panics():
    flow = flow_of({"lib.rs": RUST})
    found = by_name(flow.escapes)
    assert found["risky"] == {"panic"}
    assert "calm" not in found and "guarded" not in found
    assert flow.handlers[["handler", "types"]].values.tolist() == [["catch_unwind", ("panic",)]]
    assert ends(flow) == {("exported", "panic", "nounwind")}


@pytest.mark.needs("rustc")
def test_a_rust_path_has_its_drops():
    flow = flow_of({"case.rs": (CASES / "rust-catch-unwind.rs").read_text()})
    path = steps(flow, "__rust_try", "unknown")
    assert any("cleanup" in step and "Guard" in step for step in path)
    assert path[-1] == "__rust_try: catch catch_unwind"
