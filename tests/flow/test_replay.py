"""Proofs are kept from run to run, and no answer depends on whether they were."""

import pytest

import ehlab
from ehlab.flow._conditions import replay
from ehlab.flow.queries import SUMMARY
from ehlab.flow.result import ExceptionFlow, Options

pytestmark = pytest.mark.needs("clang")

CALLERS = """void below(int), in_table(int), in_text(int), at_offset(long), after_look();
void small() noexcept { below(2); }
void listed() noexcept { in_table(1); }
void spelt() noexcept { in_text(1); }
void placed() noexcept { at_offset(4); }
void looked() noexcept { after_look(); }
int main() {}
"""
CALLEES = """struct Pair { char a[4]; char b; };
const int limit = 3; const int *const limits[] = {nullptr, &limit}; const char text[] = "x!12";
int flag; [[gnu::pure]] int look(int) noexcept;
void below(int i) { if (i >= 3) throw 1; }
void in_table(int i) { if (*limits[i] != 3) throw 1; }
void in_text(int i) { if (text[i + 1] != '1') throw 1; }
void at_offset(long n) { Pair p; if (&p.b - p.a != n) throw 1; }
void after_look() { flag = 0; flag += 0 * look(1); look(2); if (flag) throw 1; }
"""
# Each of these leaves all the other functions' own IR as it was.
EDITS = {
    "small": ("i >= 3", "i >= 2"),
    "listed": ("limit = 3", "limit = 4"),
    "spelt": ("x!12", "x!22"),
    "placed": ("a[4]", "a[5]"),
    "looked": ("[[gnu::pure]] ", ""),
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives the functions that can end the program, and those that had to be executed."""
    executed, prove = [], replay.prove
    monkeypatch.setattr(
        replay, "prove", lambda *given: executed.append(given[1].body.demangled) or prove(*given)
    )
    (tmp_path / "callers.cpp").write_text(CALLERS)

    def run(callees):
        (tmp_path / "callees.cpp").write_text(callees)
        answers = ehlab.Project(tmp_path, cache=tmp_path / "cache", jobs=1).map(SUMMARY)
        given = {each.label: each.value.summary for each in answers}, Options(), ehlab.load
        afresh, kept = ExceptionFlow(*given), ExceptionFlow(*given, answers=answers)
        expected = afresh.terminates
        executed.clear()
        assert kept.terminates.equals(expected) and kept._prover.work == afresh._prover.work
        names = {name.partition("(")[0] for name in executed}
        assert kept.escapes.equals(afresh.escapes)  # which asks further questions
        return set(expected.name), names

    return run


def test_an_edit_that_a_proof_did_not_read_leaves_it_standing(run):
    ends, executed = run(CALLEES)
    assert not ends and executed >= set(EDITS)
    added = 'const char *added(int n) noexcept { return n ? "new" : nullptr; }\n'
    assert run(added + CALLEES) == (set(), set())


def test_an_edit_to_anything_that_a_proof_read_has_it_made_again(run):
    run(CALLEES)
    text, broken = CALLEES, set()
    for name, edit in EDITS.items():
        text = text.replace(*edit)
        broken.add(name)
        ends, executed = run(text)
        assert ends == broken and name in executed and executed.isdisjoint(set(EDITS) - {name})
