import hashlib
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.report import write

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
    for study in ("wineh", "sjlj"):
        assert page.split(f'<section id="{study}">')[1].split("</section>")[0].count(STEPPER) == 1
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


def test_a_report_in_which_everything_fails_keeps_the_old_page(tmp_path):
    (tmp_path / "keep.html").write_text("good")
    done = CliRunner().invoke(main, ["report", "typo", "-o", "keep.html"])
    assert done.exit_code == 2
    assert "typo" in done.stderr
    assert (tmp_path / "keep.html").read_text() == "good"


def test_the_manifest_has_what_took_effect_and_the_opening_what_did_not(tmp_path):
    options = {"flags": "-O3", "steppers": 0, "studies": "check,inventory"}
    write(["my windows.ll", "./my windows.ll"], **options)
    opening, rest = (tmp_path / "report.html").read_text(encoding="utf-8").split("</nav>")
    assert "lint find nothing wrong" in opening
    assert "The flags -O3 were ignored" in opening
    assert "It is the same file as my windows.ll." in rest
    manifest = rest.partition('id="manifest"')[2].partition("</section>")[0]
    assert "--studies=check,inventory --steppers=0</code>" in manifest
    assert "-O3" not in manifest
    assert f"pandas {version('pandas')}, matplotlib {version('matplotlib')}" in manifest


def test_a_released_survey_and_a_study_of_the_users_are_reported(tmp_path):
    write(Path(__file__).parents[1] / "project" / "stored" / "survey-1")
    assert "An earlier release made" in (tmp_path / "report.html").read_text(encoding="utf-8")
    write("ios.ll", studies=[lambda module: [{"n": 12340 + n} for n in range(3)]], rows=2)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert ">12341<" in page
    assert "the first 2 of 3 rows" in page


def test_the_users_policies_and_options_are_those_that_run(tmp_path):
    for given in ({"policies": ["precise"]}, {"options": {"sjlj": {"policies": ["precise"]}}}):
        assert set(write("ios.ll", studies="sjlj", steppers=0, **given).sjlj["policy"]) == {
            "precise"
        }
        assert "Written from Python" in (tmp_path / "report.html").read_text(encoding="utf-8")
