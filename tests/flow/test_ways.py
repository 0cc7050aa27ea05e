"""A throw has many ways to a finding: which is shown, which are named, and which a baseline has."""

import json
from pathlib import Path

import pytest

import ehlab
from ehlab.flow import result
from ehlab.flow._conditions import prover
from tests.flow.programs import flow_of
from tests.support import cli

pytestmark = pytest.mark.needs("clang")

QUEUE = """\
struct Empty {}; struct Queue { int left; int pop() { if (!left) throw Empty(); return left--; } };
void drain(Queue &q) {
  while (q.left) q.pop();
  q.pop();
}
void pair(Queue &q) {
  if (q.left) q.pop();
  q.pop();
}
void run(Queue &q, int n) noexcept {
  if (n) drain(q);
  else pair(q);
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(path):
    return path.query("action in ('throw', 'call')").line.tolist()


def test_each_unguarded_call_is_named_and_has_a_path():
    flow = flow_of(QUEUE)
    [found] = flow.findings()
    assert "calls of Queue::pop at main.cpp:4 and 8." in found.message
    assert [stop.line for stop in found.path[:3]] in ([1, 4, 11], [1, 8, 12])
    assert sorted(link.line for link in found.links) == [1, 4, 8, 11, 12]
    path = flow.path("run", through="main.cpp:8")
    assert lines(path) == [1, 8, 12] and path.action.iloc[-1] == "terminate"
    assert lines(flow.path("drain", "Empty", through="main.cpp:4")) == [1, 4]
    for ruled_out in ("main.cpp:7", "ain.cpp:8"):
        with pytest.raises(ehlab.Error, match=f"passes {ruled_out}"):
            flow.path("run", through=ruled_out)


def test_the_calls_of_a_helpers_only_wrapper_are_named():
    wrapped = QUEUE.replace("throw Empty()", "fail()")
    [found] = flow_of(f"void fail() {{ throw 1; }} {wrapped}").findings()
    assert "calls of Queue::pop at main.cpp:4 and 8." in found.message


def test_a_path_takes_no_call_that_its_caller_rules_out():
    flow = flow_of(
        """void check(int n) { if (n < 0) throw 1; }
        void either(bool first, int n) {
          if (first) check(n);
          else check(n + 1);
        }
        void one(int n) noexcept { either(true, n); }
        void other(int n) noexcept { either(false, n); }"""
    )
    assert (lines(flow.path("one")), lines(flow.path("other"))) == ([1, 3, 6], [1, 4, 7])


def test_a_function_too_large_for_the_thorough_test_has_a_lesser_one(monkeypatch):
    source = f"""int steps; void step() {{ steps++; }}
        bool is_fine(int n) {{ {"step();" * 20} return n >= 0; }}
        void check(int n) {{ if (n < 0) throw 1; }}
        void run(int n) noexcept {{ if (is_fine(n)) check(n); }}"""
    too_little = prover.THOROUGH._replace(most_work=20)
    for module in ("ehlab.flow._conditions.prover", "ehlab.flow._faults"):
        monkeypatch.setattr(f"{module}.THOROUGH", too_little)
    assert not flow_of(source).findings()


def test_a_throw_whose_condition_is_known_comes_first():
    flow = flow_of(
        """struct Seen {}; struct Told {}; void elsewhere();
        void check(int n) { if (n) throw Seen(); }
        void run(int n) noexcept { elsewhere(); check(n); }""",
        throws={"elsewhere": ["Told"]},
    )
    assert flow.findings()[0].types == ("Seen", "Told")


def since(before, after, *options):
    Path("a.cpp").write_text(before)
    assert cli("flow", "a.cpp", "--write-baseline", "known.json", *options).exit_code == 0
    Path("a.cpp").write_text(after)
    return cli("flow", "a.cpp", "--baseline", "known.json", *options)


GUARDED = QUEUE.replace("q.pop();\n  q.pop();", "q.pop();\n  if (q.left) q.pop();", 1)


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (GUARDED, QUEUE, "Empty through a.cpp:4 and 11."),
        (QUEUE, QUEUE.replace("while (q.left)", "while (q.left < 9)"), "Empty through a.cpp:3."),
        (
            QUEUE,
            QUEUE.replace("if (q.left) q.pop();", "if (q.left > 9) throw Empty();"),
            "Empty from a.cpp:7.",
        ),
        (
            QUEUE,
            QUEUE.replace("pair(q);\n", "pair(q);\n  pair(q);\n"),
            "Empty through a.cpp:13.",
        ),
        (
            QUEUE,
            QUEUE.replace("  if (q.left) q.pop();\n", "  q.pop();\n"),
            "Empty through a.cpp:7 and 8.",
        ),
    ],
    ids=["a mend is lost", "a guard is lost", "another throw", "another call", "a copied line"],
)
def test_a_baseline_hides_no_new_way(before, after, news):
    done = since(before, after)
    assert done.exit_code == 1 and f"error: New since the baseline: {news}" in done.stdout
    assert "lacks" not in done.stderr


def test_another_initializer_with_a_known_throw_is_new():
    source = "int limit; int read() { if (limit) throw 1; return 0; }\nint first = read();\n"
    done = since(source, f"{source}int second = read();\n")
    assert done.exit_code == 1 and done.stdout.startswith("a.cpp:3: error")


def test_a_contract_has_its_ways_too():
    before, after = (each.replace(" noexcept", "") for each in (GUARDED, QUEUE))
    done = since(before, after, "--contract", "run=")
    assert done.exit_code == 1 and "baseline: Empty through a.cpp:4 and 11." in done.stdout


def test_a_baseline_outlasts_moved_lines():
    rows = QUEUE.splitlines(keepends=True)
    moved = ["// A queue.\n\n", rows[0], *rows[5:9], *rows[1:5], *rows[9:]]
    done = since(QUEUE, "".join(moved).replace("  q.pop();", "\n    q.pop( );  // the last"))
    assert (done.exit_code, done.stdout) == (0, "") and "This run" not in done.stderr
    assert json.loads(Path("known.json").read_text())["format"] == 2


def test_a_mend_is_no_news_and_is_named():
    done = since(QUEUE, GUARDED)
    assert (done.exit_code, done.stdout) == (0, "")
    assert "fewer ways to 1 finding of the baseline: terminate in run (a.cpp)." in done.stderr
    Path("a.cpp").write_text(QUEUE.replace(" noexcept", ""))
    done = cli("flow", "a.cpp", "--baseline", "known.json")
    assert "lacks 1 finding of the baseline: terminate in run (a.cpp)." in done.stderr


def test_a_new_allocation_is_only_a_note():
    done = since(QUEUE, QUEUE.replace("  if (n)", "  delete new int;\n  if (n)"))
    assert done.exit_code == 0
    assert "note: New since the baseline: std::bad_alloc through a.cpp:11." in done.stdout


def test_the_command_lists_the_calls():
    Path("a.cpp").write_text(QUEUE)
    said = cli("flow", "a.cpp", "--calls").stdout
    assert "a.cpp:8: Empty can come out of Queue::pop in pair." in said and "a.cpp:7" not in said


def test_paths_solve_nothing_again_and_are_kept(monkeypatch):
    Path("a.cpp").write_text(
        "struct Lock { ~Lock() {} };" + QUEUE.replace("&q) {", "&q) { Lock held;")
    )
    cold = cli("flow", "a.cpp", "--paths", "--no-cache").stdout
    assert "runs the cleanup `~Lock` for `held`" in cold
    cli("flow", "a.cpp", "--cache", "cache")
    for unneeded in ("Solution", "Linked"):
        monkeypatch.setattr(result, unneeded, None)
        assert cli("flow", "a.cpp", "--paths", "--cache", "cache").stdout == cold
