"""Objects that a pool frees too soon, and cycles through blocks."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.arc.runs import APPLE, HOST
from tests.support import CASES, load_case

pytestmark = pytest.mark.needs("clang")

SOURCE = Path(__file__).with_name("arc_faults.m")
RULES = {"pool": "arc-out-of-pool", "cycle": "arc-block-cycle"}


@pytest.mark.parametrize("flags", [APPLE, [*HOST, "-O0"]], ids=["apple", "gnustep -O0"])
def test_the_marked_lines_have_findings_and_their_safe_twins_none(flags):
    lines = enumerate(SOURCE.read_text().splitlines(), 1)
    marked = {(n, RULES[line.rpartition(" ")[2]]) for n, line in lines if "  // " in line}
    found = ehlab.check(SOURCE, [*flags, "-w"]).list_findings()
    assert {(each.line, each.rule) for each in found} == marked


@pytest.mark.parametrize(
    ("case", "line", "words"),
    [
        ("arc-error-out-of-pool.m", 7, "error: `*error` is filled inside an `@autoreleasepool`"),
        ("arc-block-cycle.m", 19, "warning: `request` owns the block through `_onDone`"),
    ],
)
def test_the_command_reports_the_fault_and_lint_finds_it_in_optimized_ir(case, line, words):
    done = CliRunner().invoke(main, ["arc", str(CASES / case), "--flags", " ".join(APPLE)])
    assert done.exit_code == 1 and f"{case}:{line}: {words}" in done.output
    (finding,) = ehlab.lint(load_case(case))
    assert f"[{finding.rule}]" in done.output


def test_the_release_of_an_overwritten_ivar_is_told_from_the_locals():
    calls = ehlab.arc.traffic(SOURCE, [*APPLE, "-w"]).of("-[Obj poke]").calls
    assert list(calls.loc[calls["call"] == "objc_release", "reason"]) == [
        "An assignment to `item` releases the object that it held before.",
        "This balances the retain of `old` on line 14.",
    ]
