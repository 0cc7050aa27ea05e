"""Findings, their SARIF, and the exit statuses that all commands share."""

import json
import sys
from pathlib import Path

import pandas as pd
import pytest

import ehlab
from ehlab.results import Finding
from ehlab.results.finding import fingerprints
from ehlab.support.progress import progress_bar
from tests.support import CASES, cli

FAULTY = str(CASES / "funclet-missing-bundle.ll")
SOUND = str(ehlab.samples.path("scoped-lock.linux"))
COLUMNS = ["rule", "level", "file", "line", "column", "function", "name", "message"]


pytestmark = pytest.mark.usefixtures("in_tmp_path")


def sarif_of(*arguments):
    cli(*arguments, "--sarif", "out.sarif")
    return json.loads(Path("out.sarif").read_text())["runs"][0]


def test_every_result_has_findings_notes_errors_and_a_view():
    module = ehlab.load(SOUND)
    results = [
        ehlab.check(module),
        ehlab.exception_flow(module),
        ehlab.costs.measure(module),
        ehlab.validate(module, module),
        ehlab.survey(module, studies="inventory"),
    ]
    for result in results:
        assert isinstance(result, ehlab.Result) and isinstance(result.findings, pd.DataFrame)
        assert list(result.findings.columns[:8]) == COLUMNS
        assert result.errors.empty and all(isinstance(note, str) for note in result.sentences())
        assert result.overview().headline and "<" in result._repr_html_()


@pytest.mark.parametrize("command", [["check"], ["survey", "--studies=check"]])
def test_the_findings_of_any_study_can_be_sarif(command):
    sarif = sarif_of(*command, FAULTY)
    (result,), (rule,) = sarif["results"], sarif["tool"]["driver"]["rules"]
    assert result["ruleId"] == rule["id"] == "missing-bundle"
    assert rule["fullDescription"]["text"] and rule["help"]["text"]
    region = result["locations"][0]["physicalLocation"]["region"]
    line = Path(FAULTY).read_text().splitlines()[region["endLine"] - 1]
    assert line[region["startColumn"] - 1 : region["endColumn"] - 1] == line.strip()
    assert "@probe" in line


@pytest.mark.needs("clang")
def test_columns_count_characters():
    line = "void f() noexcept { /* größe 😀 */ boom(); }"
    Path("a.cpp").write_text(f"void boom() {{ throw 1; }}\n{line}\n", encoding="utf-8")
    sarif = sarif_of("flow", "a.cpp")
    region = sarif["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert sarif["columnKind"] == "unicodeCodePoints"
    assert line[region["startColumn"] - 1 : region["endColumn"] - 1] == "boom"


def test_fingerprints_differ_and_outlast_other_edits(tmp_path):
    def prints(first):
        Path("a.cpp").write_text("\n" * (first - 1) + "catch (A) {}\ncatch (A) {}\ncatch (B) {}")
        lines = range(first, first + 3)
        findings = [Finding("terminate", f"at a.cpp:{n}", "f", "a.cpp", n) for n in lines]
        return list(fingerprints(findings, tmp_path))

    assert prints(1) == prints(40)
    assert len(set(prints(1))) == 3


@pytest.mark.parametrize("command", ["check", "flow", "costs", "survey", "report"])
def test_skipped_work_is_never_success(command):
    Path("broken.ll").write_text("define void @f(")
    more = ["--studies=check"] if command in ("survey", "report") else []
    done = cli(command, SOUND, "broken.ll", *more)
    assert done.exit_code == 2 and "broken.ll:1" in done.stderr
    if more or command == "check":
        assert cli(command, SOUND, *more).exit_code == 0
        assert cli(command, FAULTY, *more).exit_code == 1


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (ZeroDivisionError, 2)])
def test_an_interrupt_and_a_fault_of_ours_have_their_own_status(error, status, monkeypatch):
    def fail(project):
        raise error

    monkeypatch.setattr(ehlab, "check", fail)
    assert cli("check", SOUND).exit_code == status


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_shows_only_on_a_terminal(is_terminal, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with progress_bar("Working") as bar:
        assert bar.disable != is_terminal
