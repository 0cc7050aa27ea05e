"""What a project takes as its inputs, its settings, and where its queries run."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ehlab
from ehlab.llvm.tools import find_tool
from ehlab.project import Query
from tests.projects.test_cache import IR, THROWING, USER, values, write
from tests.support import cli

pytestmark = pytest.mark.usefixtures("in_tmp_path")


def database(*entries):
    write("compile_commands.json", json.dumps([{"directory": ".", **each} for each in entries]))
    return ehlab.Project("compile_commands.json")


def names(project):
    return [Path(label).name for label in project.files]


def test_only_the_language_makes_a_precompiled_header():
    project = database(
        {"file": "a.cpp", "command": "c++ -Iinclude/public-header -c a.cpp"},
        {"file": "pch.cxx", "command": "c++ -x c++-header -c pch.cxx"},
        {"file": "pch.c", "command": "cc -xc-header -c pch.c"},
    )
    assert names(project) == ["a.cpp"]


@pytest.mark.needs("cmake", "ninja", "g++", "clang")
def test_the_database_of_ninja_has_other_steps_too():
    write("a.cpp", "void f(); int main() { f(); }")
    write("b.cpp", "void f() {}")
    write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.16)\nproject(p CXX)\nadd_library(b b.cpp copy.cpp)\n"
        "add_custom_command(OUTPUT copy.cpp COMMAND cp ../a.cpp copy.cpp DEPENDS a.cpp)\n"
        "add_executable(a a.cpp)\ntarget_link_libraries(a b)\n",
    )
    subprocess.run(["cmake", "-B", "build", "-G", "Ninja"], check=True, capture_output=True)
    write("build/copy.cpp", "void g() {}")
    Path("all.json").write_bytes(subprocess.check_output(["ninja", "-C", "build", "-t", "compdb"]))
    assert sorted(names(ehlab.Project("all.json"))) == ["a.cpp", "b.cpp", "copy.cpp"]
    assert cli("check", "all.json").exit_code == 0


def test_load_points_from_a_database_to_a_project():
    database({"file": "a.cpp", "command": "c++ -c a.cpp"})
    with pytest.raises(ehlab.Error, match=r"ehlab\.Project\('compile_commands.json'\)"):
        ehlab.load("compile_commands.json")


@pytest.mark.parametrize(("newer", "older"), [("m.pb.cc", "m.pb.ll"), ("m.pb.ll", "m.pb.cc")])
def test_of_source_and_its_ir_the_newer_is_taken(newer, older):
    write(f"src/{newer}", "")
    write(f"src/{older}", "")
    os.utime(f"src/{older}", (1, 1))
    project = ehlab.Project("src")
    assert names(project) == [newer]
    assert older in project.notes[0]


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_linked_folder_is_entered_once():
    write("src/a.ll", IR)
    write("elsewhere/b.ll", IR)
    os.symlink("../elsewhere", "src/linked")
    os.symlink(".", "src/loop")
    assert ehlab.Project("src").files == ["src/a.ll", "src/linked/b.ll"]


@pytest.mark.skipif(os.name == "nt", reason="a program there needs a suffix")
def test_the_clang_of_a_conda_environment_is_found(tmp_path, monkeypatch):
    write("env/bin/clang", "")
    os.chmod("env/bin/clang", 0o755)
    os.mkdir("env/conda-meta")
    monkeypatch.delenv("EHLAB_CLANG", raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "env/bin/python"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "env"))
    assert find_tool("clang") == str(tmp_path / "env/bin/clang")


@pytest.mark.needs("clang")
def test_settings_hold_from_any_folder_below():
    write("include/proj/util/check.h", THROWING)
    write("src/a.cpp", USER)
    write("src/vendor/bad.cpp", "void f( {")
    settings = 'inputs = "src"\nflags = "-Iinclude"\nexclude = ["src/vendor"]\ncache = "kept"\n'
    write("ehlab.toml", settings)
    assert cli("flow").exit_code == 1
    os.chdir("src")
    assert ehlab.exception_flow(ehlab.Project()).findings["name"].tolist() == ["f"]
    assert os.listdir("../kept")
    write("../ehlab.toml", f'{settings}[flow]\nhide = ["int"]')
    assert cli("flow").exit_code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('inputs = "a.ll"\nflag = "-g"', "toml:2: there is no setting named 'flag'; did you mean"),
        ('inputs = "a.ll"\n\n[flow]\nhide = 3', "toml:4: hide must be a string or a list"),
        ('inputs = "a.ll"\njobs = [', "it is not TOML"),
        ("format = 2", "upgrade ehlab"),
        ("jobs = 2", "it needs inputs"),
    ],
)
def test_a_mistake_in_the_settings_has_its_line(text, message):
    write("ehlab.toml", text)
    done = cli("check")
    assert done.exit_code == 2 and message in done.stderr


def test_no_inputs_and_no_settings():
    with pytest.raises(ehlab.NotFound, match=r"no ehlab\.toml in"):
        ehlab.Project()


@pytest.mark.needs("clang")
def test_a_function_is_found_in_whichever_file_has_it():
    shared = "inline int shared() { return 1; }\nstatic int own(int n) { return n + shared(); }\n"
    write("a.cpp", f"{shared}namespace ns {{ int parse(int n) {{ return own(n); }} }}")
    write("b.cpp", f"{shared}struct S {{ S(); }}; S::S() {{ own(1); }}")
    project = ehlab.Project("*.cpp", "-O2", jobs=1)
    assert project["ns::parse"].module.origin.stage == "final"
    assert project["S::S"].module.name == "b.cpp"
    assert project["shared"].module.origin.stage == "front end"
    with pytest.raises(ehlab.NotFound, match=r"own\(int\), in b\.cpp"):
        project["own"]
    with pytest.raises(ehlab.NotFound, match="did you mean 'ns::parse'"):
        project["ns::prase"]
    assert project.object("a.cpp") == project.object("./a.cpp") != project.object("b.cpp")


def test_a_project_keeps_its_options_when_a_function_is_given_it():
    write("a.ll", IR)
    project = ehlab.Project("a.ll", "-O1", cache="mine", jobs=1)
    again = ehlab.Project(project, "-g")
    assert (again.flags, again.jobs) == (("-O1", "-g"), 1)
    ehlab.exception_flow(project)
    assert os.listdir("mine")


class Elsewhere(ThreadPoolExecutor):
    """Its worker finds the files as `change` leaves them."""

    def __init__(self, change=lambda: None, restore=lambda: None):
        super().__init__(1)
        self.change, self.restore, self.tasks = change, restore, 0

    def submit(self, function, task):
        def there():
            self.change()
            try:
                return function(task)
            finally:
                self.restore()

        self.tasks += 1
        return super().submit(there)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("files", ["the same", "missing", "other"])
def test_a_worker_compiles_the_source_only_if_it_has_the_same_files(files):
    write("proj/util/check.h", THROWING)
    write("a.cpp", USER)
    changes = {
        "the same": lambda: None,
        "missing": lambda: shutil.rmtree("proj"),
        "other": lambda: write("proj/util/check.h", "void check(int);"),
    }
    executor = Elsewhere(changes[files], lambda: write("proj/util/check.h", THROWING))
    project = ehlab.Project("a.cpp", executor=executor, cache=False)
    assert values(project, Query("", lambda unit: len(unit.module().functions))) == [3]
    assert executor.tasks == (1 if files == "the same" else 2)
