"""Throws that the code rules out, each beside a twin that it does not.

`truth/check guards` and `tangles` hold many more against real runs.
"""

import functools

import pytest

from ehlab.flow._conditions import prover
from tests.flow.programs import by_name, ends, flow_of

pytestmark = pytest.mark.needs("clang")

HEADER = """struct Bad {};
struct Cell { int n; bool full; int get() const { if (!full) throw Bad(); return n; } };
void below(int i, int n); void use(int) noexcept; void keep(Cell *) noexcept; void fail(int);
void calm(); void angry(); void call(void (*f)());
inline void empty(Cell &c) { c.full = false; }
"""
SUPPORT = """void below(int i, int n) { if (i < 0 || i >= n) throw Bad(); }
void calm() {} void angry() { throw Bad(); } void call(void (*f)()) { f(); }
void fail(int n) { if (n) throw 1; }
"""
TWINS = {
    "bound": ("if (a >= 0 && a < 3) below(a, 3);", "if (a >= 0 && a <= 3) below(a, 3);"),
    "sign": ("if (unsigned(a) < 3) below(a, 3);", "if (a < 3) below(a, 3);"),
    "width": ("below((unsigned char)a, 256);", "below((signed char)a, 256);"),
    "wrap": ("if (a == 0) below(a + 1u, 3);", "if (a + 2u < 3) below(a, 3);"),
    "constant": ("below(2, 3);", "below(3, 3);"),
    "remainder": ("if (b > 0) below(a % (unsigned)b, b);", "if (b > 0) below(a % b, b);"),
    "accessor": ("if (p.full) p.get();", "if (q.full) p.get();"),
    "alias": ("if (p.full) { q.full = true; use(0); }", "if (p.full) { empty(q); p.get(); }"),
    "field": ("if (p.full) { p.n = 0; p.get(); }", "if (p.full) { empty(p); p.get(); }"),
    "call": ("Cell c = p; if (c.full) { use(0); c.get(); }", "if (p.full) { use(0); p.get(); }"),
    "escape": (
        "Cell c = p, d = p; keep(&d); if (c.full) { use(0); c.get(); }",
        "Cell c = p; keep(&c); if (c.full) { use(0); c.get(); }",
    ),
    "counter": (
        "for (int i = 0; i < b; i++) below(i, b);",
        "for (int i = a; i < b; i++) below(i, b);",
    ),
    "loop_over_a_reference": (
        "if (p.full) for (int i = 0; i < b; i++) p.get();",
        "if (p.full) for (int i = 0; i < b; i++) { p.get(); if (i > 40) empty(q); }",
    ),
    "later_turn": (
        "Cell c{0, true}; for (int i = 0; i < b; i++) { c.get(); c.n++; }",
        "Cell c{0, true}; for (int i = 0; i < b; i++) { c.get(); c.full = i < 40; }",
    ),
    "later_alias": (
        "Cell c{0, true}, d = c, *r = &d; for (int i = 0; i < b; i++) { c.get(); empty(*r); }",
        "Cell c{0, true}, d = c, *r = &d; "
        "for (int i = 0; i < b; i++) { c.get(); empty(*r); if (i > 40) r = &c; }",
    ),
    "handler": (
        "Cell c{0, true}; try { fail(a); } catch (int) { c.n = 1; } c.get();",
        "Cell c{0, true}; try { fail(a); } catch (int) { empty(c); } c.get();",
    ),
    "callback": ("call(calm);", "call(a ? calm : angry);"),
    "real": ("if (x > 1.5) below(x > 1.0, 2 * (x > 0.5));", "if (!(x < 1.5)) below(0, x > 0.5);"),
}
PARAMETERS = "(int a, int b, double x, Cell &p, Cell &q) noexcept"
USES = "".join(
    f"void safe_{name}{PARAMETERS} {{ {safe} }}\nvoid twin_{name}{PARAMETERS} {{ {twin} }}\n"
    for name, (safe, twin) in TWINS.items()
)
SOURCES = {"uses.cpp": HEADER + USES, "support.cpp": HEADER + SUPPORT}


@functools.cache
def flow_for(target):
    return flow_of(SOURCES, f"--target={target}", library=True)


@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "i686-pc-windows-msvc"])
def test_only_the_twins_can_end_the_program(target):
    assert set(flow_for(target).terminates.name) == {f"twin_{name}" for name in TWINS}


def test_a_throw_is_kept_when_the_work_runs_out(monkeypatch):
    monkeypatch.setattr(prover, "_LEAST_WORK", 0)
    monkeypatch.setattr(prover, "_WORK_A_GOAL", 0)
    flow = flow_of(
        HEADER + SUPPORT + "void a() noexcept { below(1, 3); } void b() noexcept { below(2, 3); }"
    )
    assert "b" in set(flow.terminates.name)
    assert any("were not tested" in note for note in flow.notes)


def test_conditions_leave_types_out_of_escapes_and_claim_nothing_more():
    source = "void f() { below(1, 3); } void g() { try { f(); } catch (Bad &) {} }"
    flow = flow_of(HEADER + SUPPORT + source)
    assert "f" not in by_name(flow.escapes)
    assert not flow.cannot_throw("f") and not flow.handlers.is_dead.any()


def test_the_bytes_that_a_string_copies_out_may_be_those_of_a_pointer():
    flow = flow_of(
        """#include <string>
        void read(const std::string &s) noexcept {
          char *p = nullptr; s.copy((char *)&p, sizeof p); if (p) throw 1; }
        void apart(const std::string &s) noexcept {
          char *p = nullptr, b[8]; s.copy(b, sizeof b); if (p) throw 1; }"""
    )
    assert ends(flow) == {("read", "int", "noexcept")}


def test_a_thread_that_has_been_joined_or_is_guarded_ends_nothing():
    flow = flow_of(
        """#include <thread>
        void work(); void risky(int n) { if (n) throw 1; }
        struct Joiner { std::thread &t; ~Joiner() { if (t.joinable()) t.join(); } };
        void running(int n) { std::thread t(work); risky(n); t.join(); }
        void joined(int n) { std::thread t(work); t.join(); risky(n); }
        void guarded(int n) { std::thread t(work); Joiner j{t}; risky(n); }""",
        throws={"work": []},
    )
    assert ends(flow) == {
        ("running", "int", "joinable thread"),
        ("Joiner::~Joiner", "std::system_error", "destructor"),  # if it joins its own thread
    }
    assert [f.name for f in flow.findings() if f.level == "error"] == ["running"]


def test_a_model_claims_no_more_than_the_library_does():
    flow = flow_of(
        """#include <iostream>
        #include <vector>
        std::vector<int> all; std::ostream &wipe(std::ostream &out) { all.clear(); return out; }
        void ends_line() noexcept { if (!all.empty()) { std::cout << std::endl; all.at(0); } }
        void wipes() noexcept { if (!all.empty()) { std::cout << wipe; all.at(0); } }
        void resizes(const std::string &text, std::string key) noexcept {
          auto at = text.find(':');
          if (at != text.npos) { key.resize(at); key.empty(); }
          text.substr(at);
        }""",
        hide=["bad_alloc", "length_error"],
    )
    assert set(flow.terminates.name) == {"wipes", "resizes"}


def test_a_null_string_is_an_error_only_where_a_null_is_in_sight():
    flow = flow_of(
        """#include <cstdlib>
        #include <string>
        void home() noexcept { std::string s = std::getenv("HOME"); }
        void named(const char *name) noexcept { std::string s = name; }
        int main(int argc, char **argv) { if (argc > 1) std::string first = argv[1]; }""",
        hide=["bad_alloc"],
    )
    assert [(f.name, f.level) for f in flow.findings()] == [("home", "error"), ("named", "note")]


def test_a_container_keeps_what_its_members_promise_and_no_more():
    flow = flow_of(
        """#include <string_view>
        #include <vector>
        void pushed(std::vector<int> &v) noexcept { auto n = v.size(); v.push_back(1); v.at(n); }
        void past_push(std::vector<int> &v) noexcept { v.push_back(1); v.at(1); }
        void resized(std::vector<char *> &v) noexcept { v.resize(4); v.at(3); }
        void past_resize(std::vector<char *> &v) noexcept { v.resize(4); v.at(4); }
        void found(std::string_view s) noexcept { if (auto n = s.find(':'); n != s.npos) s.at(n); }
        void past_find(std::string_view s) noexcept {
          if (auto n = s.find(""); n != s.npos) s.at(n);
        }""",
        "-std=c++17",
        hide=["bad_alloc", "length_error"],
    )
    assert set(flow.terminates.name) == {"past_push", "past_resize", "past_find"}
