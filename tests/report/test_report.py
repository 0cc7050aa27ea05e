import hashlib
import json
import os
import shutil
import subprocess
import sys

import pytest

import ehlab
from ehlab.report import export_notebook, write
from tests.browser.lab import write_notebook

STEPPER = 'class="eh-host" data-traits'


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ehlab.samples.path("scoped-lock.ios"), "ios.ll")
    shutil.copy(ehlab.samples.path("scoped-lock.win64"), "my windows.ll")
    (tmp_path / "bad.ll").write_text("define void @f( {")


def test_a_bad_file_loses_nothing_and_the_command_gives_the_same_bytes(tmp_path):
    shown = write(["ios.ll", "bad.ll", "my windows.ll"], "first.html")
    page = (tmp_path / "first.html").read_text(encoding="utf-8")
    assert list(shown.errors["module"]) == ["bad.ll"]
    assert "bad.ll:1" in page
    assert page.count(STEPPER) == 2
    assert "agrees: 3" in page
    assert hashlib.sha256((tmp_path / "ios.ll").read_bytes()).hexdigest() in page
    assert str(tmp_path) not in page
    assert "<code>ehlab report ios.ll bad.ll &#39;my windows.ll&#39;</code>" in page

    elsewhere = shutil.copytree(tmp_path, tmp_path / "elsewhere")
    command = [sys.executable, "-m", "ehlab", "report", "ios.ll", "bad.ll", "my windows.ll"]
    subprocess.run(command, cwd=elsewhere, env=os.environ | {"PYTHONHASHSEED": "7"}, check=False)
    assert (elsewhere / "report.html").read_text(encoding="utf-8") == page


@pytest.mark.needs("clang")
def test_a_surveyed_compilation_database_gets_steppers(tmp_path):
    (tmp_path / "build" / "include").mkdir(parents=True)
    (tmp_path / "build" / "include" / "g.h").write_text("void g();")
    (tmp_path / "a.cpp").write_text('#include "g.h"\nvoid f() { try { g(); } catch (...) {} }')
    command = "c++ --target=x86_64-pc-windows-msvc -Iinclude -c ../a.cpp"
    entry = {"directory": "build", "file": "../a.cpp", "command": command}
    (tmp_path / "compile_commands.json").write_text(json.dumps([entry]))
    done = ehlab.survey("compile_commands.json", studies="wineh", output="results", progress=False)
    assert done.manifest["versions"]["clang"].startswith("22.")
    write("results")
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count(STEPPER) == 1


def test_a_survey_is_reported_even_after_its_input_has_changed(tmp_path):
    ehlab.survey("my windows.ll", studies=["wineh"], output="results", progress=False)
    write("results")
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count(STEPPER) == 1
    (tmp_path / "my windows.ll").write_text("")
    write("results")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "3 states in 1 function" in page
    assert "has changed since the survey" in page
    assert STEPPER not in page
    with pytest.raises(ehlab.Error, match="report of its own"):
        write(["results", "ios.ll"])


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["bad.ll", "nowhere/report.html"], {}, "folder does not exist"),
        (["bad.ll", "bad.ll"], {}, "replace one of its inputs"),
        (["bad.ll"], {"steppers": -1}, "whole number"),
        ([3], {}, "expected a file"),
    ],
)
def test_mistakes_are_errors(arguments, options, message):
    with pytest.raises(ehlab.Error, match=message):
        write(*arguments, **options)


def test_an_export_that_fails_names_the_cause_and_writes_nothing(tmp_path):
    with pytest.raises(ehlab.Error, match=r"bad\.ll: it is not a notebook"):
        export_notebook("bad.ll")
    write_notebook("fails.ipynb", "x = 0", "1 / x")
    with pytest.raises(ehlab.Error, match="would replace the notebook"):
        export_notebook("fails.ipynb", "fails.ipynb")
    with pytest.raises(ehlab.Error, match="cell 2 raised ZeroDivisionError"):
        export_notebook("fails.ipynb")
    assert not (tmp_path / "fails.html").exists()
