"""Which edits are safe, which need a promise, and which are withheld; and runs of the patches."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import ehlab
from tests.arc.runs import APPLE, CLANGS, HOST, on_linux
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

SOURCE = Path(__file__).with_name("safety.mm")
LOOP = (
    "void look(id); extern __weak id w;\nvoid f(int n, unsigned long m, int i) {{ {} look(w); }}\n"
)


def test_each_edit_gets_its_verdict():
    rows = ehlab.arc.advise(SOURCE, [*APPLE, "-w"], rejected=True)
    lines = enumerate(SOURCE.read_text().splitlines(), 1)
    marks = ((number, re.search(r"  // (\S+) (\w+)$", line)) for number, line in lines)
    expected = {(number, mark[1]): mark[2] for number, mark in marks if mark}
    first = rows.sort_values("variable").drop_duplicates(["line", "kind"], keep="last")
    verdicts = first.set_index(["line", "kind"])["safety"]
    assert {key: verdicts.get(key) for key in expected} == expected
    assert set(rows.loc[rows["offered"], "safety"]) == {"safe"}


@pytest.mark.parametrize("case", ["callback.m", "delegate.m", "reference.mm"])
def test_an_edit_that_would_break_its_program_is_not_offered_even_as_risky(case):
    advice = ehlab.arc.advise(CASES / "patches" / case, HOST, risky=True)
    assert advice.empty and "withheld" in set(advice.considered["safety"])


@pytest.mark.parametrize(
    ("header", "guard"),
    [
        ("for (int k = 0; k < n; k++)", "0 < n"),
        ("for (unsigned long k = 0; k < m; k++)", "0 < m"),
        ("for (unsigned char k = n - 1; k > 0; k--)", "(unsigned char)(n - 1) > 0"),
        ("for (i = n; i >= 2; i -= 2)", "(n) >= 2"),
        ("while (n-- > 0)", "n > 0"),
    ],
)
def test_an_early_read_is_guarded_by_the_loops_first_test(tmp_path, header, guard):
    source = LOOP.format(header).replace("look(w)", "look(*p)").replace("id w", "id *p")
    (tmp_path / "a.m").write_text(source)
    (patch,) = ehlab.arc.advise(tmp_path / "a.m", APPLE)["patch"]
    assert f"if ({guard}) strongP = *p;" in patch


def test_the_new_local_ends_with_the_loop(tmp_path):
    loop = "  while (n--) {\n    look(w);\n  }\n"
    (tmp_path / "a.m").write_text(
        f"void look(id); extern __weak id w;\nvoid f(int n) {{\n{loop}  look(0);\n}}\n"
    )
    (patch,) = ehlab.arc.advise(tmp_path / "a.m", APPLE)["patch"]
    after = "".join(line[1:] for line in patch.splitlines(True)[3:] if line[0] != "-")
    block = "  {\n    id strongW = w;\n    while (n--) {\n      look(strongW);\n    }\n  }\n"
    assert f"{block}  look(0);" in after


def test_another_file_can_show_the_danger(tmp_path):
    shared = "void look(id); void step(void); extern id slot; extern __weak id w;\n"
    (tmp_path / "a.m").write_text(
        f"{shared}void f(void) {{ id v = slot; step(); look(v); }}\n"
        "void g(int n) { while (n--) look(w); }\n"
    )
    (tmp_path / "b.m").write_text(
        f"{shared}void step(void) {{ slot = 0; }} void look(id o) {{ w = 0; }}\n"
    )
    alone = ehlab.arc.advise(tmp_path / "a.m", APPLE, risky=True)
    assert sorted(alone["safety"]) == ["risky", "safe"]
    both = ehlab.arc.advise(tmp_path, APPLE, risky=True, jobs=1)
    assert both.empty and all("b.m:2" in each for each in both.considered["reason"][:2])


@pytest.mark.parametrize("clang", CLANGS[:1])
def test_the_proofs_read_an_old_clangs_ir(clang, monkeypatch):
    monkeypatch.setenv("EHLAB_CLANG", clang)
    advice = ehlab.arc.advise(CASES / "patches/callback.m", HOST, rejected=True)
    assert list(advice["safety"]) == ["withheld"]


@on_linux
@pytest.mark.needs("clang-22", "ld.lld-22", "patch")
def test_the_patched_programs_run():
    """CI runs the same suite with random programs."""
    check = Path(__file__).parents[2] / "truth/check"
    command = [sys.executable, check, "patches", "--count", "0"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert re.match(r"\s*0 of \d+ .*read-weak-once", done.stdout), done.stdout + done.stderr
