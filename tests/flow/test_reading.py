"""What a reader of a finding is shown first, and the path that the finding leads to."""

import pytest

import ehlab
from tests.flow.programs import ends, flow_of, steps

pytestmark = pytest.mark.needs("clang")

OVERLOADS = """\
void fail(int n) { if (n) throw 1; }
struct P { void eval(); void eval(int); };
void P::eval() { throw 2; }
void P::eval(int n) {
  fail(n - 1);
#pragma omp parallel
  fail(n);
}
__attribute__((pure)) int look(int n) { fail(n); return n; }
void idle() { try { look(0); } catch (char) {} }
"""


def test_a_finding_and_its_name_lead_to_its_end():
    flow = flow_of(OVERLOADS, "-fopenmp")
    [finding] = flow.findings("terminate")
    assert finding.name == "P::eval"
    for subject in (finding, finding.name, "P::eval(int)"):
        last = flow.path(subject, "int").iloc[-1]
        assert (last.action, last.line) == ("terminate", 7)
    assert flow.path(finding, through="main.cpp:7").action.iloc[-1] == "terminate"
    assert steps(flow, flow.findings("pure")[0])[-1] == "look: leave to the caller"
    with pytest.raises(ehlab.Error, match="those that can are int"):
        flow.path(finding, "char")
    with pytest.raises(ehlab.Error, match="no path"):
        flow.path(flow.findings("dead-handler")[0])


def test_the_path_of_a_broken_contract_leaves_the_function():
    flow = flow_of(OVERLOADS, "-fopenmp", library=True, contracts={"P::eval": ()})
    found = {each.line: flow.path(each).iloc[-1] for each in flow.findings("contract")}
    assert {at: (e.action, e.line) for at, e in found.items()} == {3: ("leave", 3), 4: ("leave", 5)}
    with pytest.raises(ehlab.Error, match="fits 2 functions"):
        flow.path("P::eval")


def test_a_callback_and_other_functions_come_before_a_functions_further_checks():
    source = """\
#include <ostream>
static int call(int (*back)(int)) { return back(1); }
static void deep(int n) { if (n == 9) throw 9;
  if (n == 8) throw 8; }
static void helper(int n) { deep(n); }
static void work(int n, int (*back)(int), std::ostream &log) {
  log << n;
  if (n == 1) throw 1;
  if (n == 2) throw 2;
  if (n == 3) throw 3;
  helper(n);
  call(back);
}
void run(int n, int m, int (*back)(int), std::ostream &log) noexcept {
  work(n, back, log);
  work(m, back, log);
}"""
    flow = flow_of(source, library=True, hide=["bad_alloc"])
    [finding] = flow.findings("terminate")
    first, second, third = finding.throws[:3]
    assert {first.sentence.split()[0], third.sentence.split()[0]} == {"deep", "work"}
    assert {stop.line for stop in finding.throws} >= {3, 4, 8, 9, 10} and second.line == 2
    assert second.sentence == "the code of the library's user may throw anything."
    assert flow.path(finding, "unknown").line[0] == 2
    said = finding.message + "".join(stop.sentence for stop in finding.throws)
    assert said.count("calls of work at main.cpp:15 and 16") == 1


def test_a_plain_pointer_reaches_a_member_only_if_no_member_pointer_is_called():
    source = """\
struct P { int parse(); };
int P::parse() { throw 1; }
int own(void *) { throw 'c'; }
int (P::*member)() = &P::parse;
int (*plain)(void *) = own;
int by_plain(void *p) noexcept { return plain(p); }
"""
    caller = "int by_member(P *p) noexcept { return (p->*member)(); }"
    assert ends(flow_of(source + caller)) == {
        ("by_plain", "char", "noexcept"),
        ("by_member", "int", "noexcept"),
    }
    assert ("by_plain", "int", "noexcept") in ends(flow_of(source))


def test_a_constructor_that_is_called_by_an_alias_has_its_own_name():
    flow = flow_of("struct P { P(); }; P::P() { throw 1; } void f() { P p; }")
    assert "f: call P::P" in steps(flow, "f")
