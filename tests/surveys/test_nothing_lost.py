import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.surveys.test_survey import Counting, survey


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkdir("dir")
    for name in "ab":
        (tmp_path / "dir" / f"{name}.ll").write_text(f"define void @{name}() {{ ret void }}")


def csv_files():
    return sorted(name for name in os.listdir("out") if name.endswith(".csv"))


def test_two_surveys_in_one_folder_each_return_their_own():
    inner = []

    class Interrupted(Counting):
        def submit(self, function, task):
            inner.append(survey("dir/b.ll", Counting(), studies="inventory,check", output="out"))
            return super().submit(function, task)

    outer = survey("dir/a.ll", Interrupted(), output="out")
    assert outer.inventory.function.tolist() == ["a"]
    assert inner[0].inventory.function.tolist() == ["b"]
    assert ehlab.Survey.open("out").inventory.function.tolist() == ["a"]
    assert "check.csv" not in csv_files()


def test_a_second_run_removes_the_old_csv_files_and_no_others(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "project" / "stored" / "survey-1", "out")
    for name in ("wineh.csv", "mine.csv"):
        (tmp_path / "out" / name).write_text("old")
    survey("dir", Counting(), studies="check", output="out")
    survey("dir", Counting(), output="out")
    assert csv_files() == ["errors.csv", "inventory.csv", "left_out.csv", "mine.csv", "notes.csv"]


def test_a_run_in_which_everything_fails_keeps_the_last_survey():
    survey("dir", Counting(), output="out")
    assert len(survey("typo", Counting(), output="out").errors) == 1
    assert ehlab.Survey.open("out").inventory.function.tolist() == ["a", "b"]
    assert "inventory.csv" in csv_files()


def test_files_that_are_passed_over_and_flags_that_are_ignored_are_listed(tmp_path):
    (tmp_path / "dir" / "a.cpp").touch()
    os.utime(tmp_path / "dir" / "a.cpp", (1, 1))
    result = survey(["dir", "./dir/b.ll"], Counting(), flags="-O2")
    assert result.inventory.function.tolist() == ["a", "b"]
    assert [os.path.basename(path) for path in result.left_out.module] == ["a.cpp", "b.ll", ""]
    assert "-O2 were ignored" in result.left_out.reason[2]
    assert result.inputs["flags"].tolist() == [(), ()]


def test_rows_from_another_version_are_not_stored(monkeypatch):
    class Upgraded(Counting):
        def submit(self, function, task):
            with monkeypatch.context() as patch:
                patch.setattr(ehlab, "__version__", "9.9")
                future = super().submit(function, task)
                future.result()
            return future

    result = survey("dir/a.ll", Upgraded(), output="out")
    assert "the worker has ehlab 9.9" in result.errors.error.item()
    assert os.listdir("out/results") == []


def test_a_dask_client_is_sized_by_its_cluster():
    together = Barrier(count := 2 * os.cpu_count() + 1, timeout=20)

    class Client(ThreadPoolExecutor):
        def nthreads(self):
            return {"worker": count}

        def get_executor(self, pure):
            return self

        def submit(self, function, task):
            together.wait()
            return super().submit(function, task)

    module = ehlab.parse("")
    assert survey([module.copy() for _ in range(count)], Client(1)).errors.empty


@pytest.mark.needs("clang")
def test_the_command_gives_clangs_own_error(tmp_path):
    (tmp_path / "dir" / "c.c").write_text('#include "missing.h"')
    done = CliRunner().invoke(main, ["survey", "dir", "--studies=inventory", "--no-progress"])
    assert "'missing.h' file not found" in done.stderr


@pytest.mark.needs("clang")
def test_a_module_loads_again_from_anywhere_until_its_header_changes(tmp_path):
    (tmp_path / "dir" / "name.h").write_text("#define NAME first")
    (tmp_path / "c.c").write_text("#include <name.h>\nvoid NAME(void) {}")
    survey("c.c", Counting(), flags="-Idir", output="out")
    os.chdir("out")
    assert "first" in ehlab.Survey.open(".").load("c.c", "inventory")
    (tmp_path / "dir" / "name.h").write_text("#define NAME second")
    with pytest.raises(ehlab.Error, match=r"a header of c\.c"):
        ehlab.Survey.open(".").load("c.c", "inventory")
