import json
import shutil

import pandas as pd
import pytest

import ehlab
from ehlab.cli import _lab
from tests.support import CASES, cli

SPILL = str(CASES / "sjlj-needless-spill.ll")


@pytest.mark.parametrize(
    ("passes", "has_slot"),
    [
        ("sjlj-eh-prepare", True),
        ("function(verify,sjlj-eh-prepare<policy=llvm>)", True),
        ("inline,sjlj-eh-prepare<policy=precise>", False),
    ],
)
def test_opt_takes_opts_spelling(passes, has_slot):
    done = cli("opt", f"-passes={passes}", SPILL, "-S", "-o", "-")
    assert done.exit_code == 0
    assert "_Unwind_SjLj_Register" in done.stdout
    assert ("%v.reg2mem" in done.stdout) == has_slot


def test_opt_reads_standard_input_and_writes_bitcode(tmp_path):
    done = cli("opt", "-o", tmp_path / "a.bc", input=(CASES / SPILL).read_bytes())
    assert (done.exit_code, done.stdout) == (0, "")
    assert (tmp_path / "a.bc").read_bytes()[:2] in (b"BC", b"\xde\xc0")
    assert str(ehlab.load(tmp_path / "a.bc").functions[0]) == str(ehlab.load(SPILL).functions[0])


def test_opt_passes_lists_to_a_pass():
    sample = ehlab.samples.path("scoped-lock", "wasm")
    outputs = [
        cli("opt", f"-passes=lower-emscripten-eh<allowed={names}>", sample).stdout
        for names in ("other,_Z8withdrawii", "_Z8withdraw")
    ]
    assert ["@__invoke_" in output for output in outputs] == [True, False]


def test_opt_explains_its_steps_and_lists_its_passes():
    done = cli("opt", "-passes=sjlj-eh-prepare", "-print-steps", "-disable-output", SPILL)
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == len(
        ehlab.run(ehlab.load(SPILL), "sjlj-eh-prepare").trace
    )
    assert "objc-arc-contract" in cli("opt", "-print-passes").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["opt", "-passes=objcarc", SPILL], "did you mean 'objc-arc'"),
        (["opt", "-passes=inline<", SPILL], "expected NAME"),
        (["opt", "-passes=sjlj-eh-prepare<policy=best>", SPILL], "best"),
        (["opt", SPILL, "-o", "no/such/folder/a.ll"], "cannot write it"),
        (["opt", CASES / "old-coroutine.ll"], "old-coroutine.ll"),
        (["check", "missing.ll"], "missing.ll: cannot read it"),
        (["survey", SPILL, "--studies=ark"], "did you mean 'arc'"),
        (["report", "missing.ll"], "missing.ll: cannot read it"),
    ],
)
def test_a_failure_is_one_message(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = cli(*words)
    assert done.exit_code == 2
    assert done.stderr.count("error: ") == 1
    assert message in done.stderr


def test_a_failed_run_leaves_the_old_output(tmp_path):
    (tmp_path / "out.ll").write_text("old")
    assert (
        cli("opt", CASES / "inline-sibling-cleanups.ll", "-o", tmp_path / "out.ll").exit_code == 2
    )
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_check_reports_findings_of_every_file():
    assert (cli("check", SPILL).exit_code, cli("check", SPILL).output) == (0, "")
    files = [CASES / "inline-sibling-cleanups.ll", CASES / "funclet-missing-bundle.ll"]
    done = cli("check", *files)
    assert done.exit_code == 1
    assert [line.partition(":")[0] for line in done.stdout.splitlines()] == list(map(str, files))
    with_a_bad_file = cli("check", "missing.ll", *files)
    assert (with_a_bad_file.exit_code, with_a_bad_file.stdout) == (2, done.stdout)


def test_check_does_not_pass_ir_that_is_invalid_in_other_ways(tmp_path):
    (tmp_path / "a.ll").write_text("define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}")
    done = cli("check", tmp_path / "a.ll")
    assert done.exit_code == 1
    assert "a.ll:2: invalid-ir: Only PHI nodes" in done.stdout


def test_survey_writes_tables(tmp_path):
    sample = ehlab.samples.path("scoped-lock")
    done = cli("survey", sample, "missing.ll", "-o", tmp_path, "--policies=llvm,precise", "-j1")
    assert done.exit_code == 2
    assert pd.read_csv(tmp_path / "sjlj.csv").policy.tolist() == ["llvm", "precise"]
    assert pd.read_csv(tmp_path / "errors.csv").module.tolist() == ["missing.ll"]


def test_lab_updates_untouched_notebooks_and_keeps_edited_ones(tmp_path, monkeypatch):
    release, folder = tmp_path / "release", tmp_path / "mine"
    shutil.copytree(_lab.bundled("notebooks"), release)
    monkeypatch.setattr(_lab, "bundled", lambda _: release)
    cli("lab", folder, "--copy-only")
    edited, untouched, deleted, *_ = sorted(folder.glob("*.ipynb"))
    edited.write_text("my work")
    deleted.unlink()
    for notebook in release.glob("*.ipynb"):
        notebook.write_text(json.dumps({"next": "release"}))
    for _ in range(2):
        assert f"kept your edited {edited}" in cli("lab", folder, "--copy-only").stdout
    assert edited.read_text() == "my work"
    assert "release" in untouched.read_text() and "release" in deleted.read_text()
