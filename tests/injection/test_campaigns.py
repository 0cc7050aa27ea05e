"""A campaign keeps to itself, splits test suites, resumes, and refuses what it cannot do."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.injection import _campaign, _forecast, _runs
from tests.injection.support import ON_LINUX, build, expected, places
from tests.support import SLOW, cli, wait_until

pytestmark = ON_LINUX

WRITES = """\
void save() {
  FILE *file = fopen("notes.txt", "w");  // expect: leak
  work();
  fputs("new", file), fclose(file), unlink("old.txt");
}
int main() { try { save(); } catch (...) { unlink("notes.txt"); } }"""
LEAKS = "void f() { long *p = new long; work(); delete p; }  // expect: leak\n"
CATCHES = "int main() { try { f(); } catch (...) {} }"


@pytest.fixture
def sandbox(tmp_path):
    if why := _runs.Runner(_runs.Options(), tmp_path).why_no_sandbox:
        pytest.skip(f"needs a sandbox, and ehlab {why}")


@pytest.fixture
def no_sandbox(monkeypatch):
    monkeypatch.setattr(_runs.Runner, "_probe", lambda _: "cannot make namespaces")


def test_no_run_changes_the_users_files(tmp_path, monkeypatch, sandbox):
    monkeypatch.chdir(tmp_path)
    for name in ("notes.txt", "old.txt"):
        (tmp_path / name).write_text("mine")
    found = ehlab.inject(build(WRITES, tmp_path))
    assert places(found) == expected(WRITES) and found.is_complete
    assert (tmp_path / "notes.txt").read_text() == (tmp_path / "old.txt").read_text() == "mine"


def test_nor_does_a_script_that_starts_the_program(tmp_path, monkeypatch, sandbox):
    monkeypatch.chdir(tmp_path)
    build(LEAKS + CATCHES, tmp_path)
    (script := tmp_path / "test.sh").write_text("#!/bin/sh\necho >>log.txt\n./program\n")
    script.chmod(0o755)
    assert places(ehlab.inject(script)) == expected(LEAKS)
    assert not (tmp_path / "log.txt").exists()


def test_with_no_sandbox_a_faulted_run_stops_before_it_writes(tmp_path, monkeypatch, no_sandbox):
    monkeypatch.chdir(tmp_path)
    program = build(WRITES, tmp_path)
    found = ehlab.inject(program)
    assert not found.is_complete and "--no-isolate" in found.errors["error"][0]
    assert (tmp_path / "notes.txt").read_text() == "new"  # as the plain run left it
    assert places(ehlab.inject(program, isolate=False)) == expected(WRITES)


def test_a_fork_does_not_take_what_its_trunk_will_read(tmp_path, sandbox):
    source = """\
void step() { try { work(); } catch (...) {} }
void next(int from, char wanted) { char c = 0; read(from, &c, 1); if (c != wanted) *(int *)0 = 0; }
int main(int, char **words) {
  int file = open(words[1], O_RDONLY), ends[2];
  step(), next(file, 'a'), step(), next(file, 'b');
  pipe(ends), write(ends[1], "cd", 2);
  step(), next(ends[0], 'c'), step(), next(ends[0], 'd');
}"""
    (tmp_path / "data").write_text("ab")
    found = ehlab.inject(build(source, tmp_path), args=[tmp_path / "data"])
    assert not found.faults and found.is_complete
    assert found.tests[["runs", "forked"]].to_numpy().tolist() == [[4, 2]]


def _running(program):
    psutil.process_iter.cache_clear()  # it keeps the `exe` that a process had before its `exec`
    return [p for p in psutil.process_iter(["exe"]) if p.info["exe"] == str(program)]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("options", [[], pytest.param(["--no-isolate"], marks=SLOW)])
def test_nothing_outlives_a_campaign(stop, options, tmp_path):
    program = build("int main() { if (!fork()) setsid(); for (;;) pause(); }", tmp_path)
    command = [sys.executable, "-m", "ehlab", "inject", *options, "--", program]
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)) as process:
        wait_until(lambda: len(_running(program)) == 2)
        process.send_signal(stop)
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    wait_until(lambda: not _running(program))


def test_an_interrupted_campaign_goes_on(tmp_path, monkeypatch):
    program, trunks, run = build(LEAKS + CATCHES, tmp_path), [], _runs.Runner.run

    def interrupted_once(self, test, plan):
        if plan.role is _runs.Role.TRUNK:
            trunks.append(plan.points)
            if len(trunks) == 2:
                raise KeyboardInterrupt
        return run(self, test, plan)

    monkeypatch.setattr(_campaign, "_POINTS_BY_TRUNK", 1)
    monkeypatch.setattr(_runs.Runner, "run", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        ehlab.inject(program, jobs=1)
    assert places(ehlab.inject(program, jobs=1)) == expected(LEAKS)
    assert trunks[2:] == [trunks[1]]
    ehlab.inject(program, jobs=1)  # a finished one is made anew
    assert trunks[3:] == trunks[:2]


MANY = "template <int n> void f() { work(); if constexpr (n > 1) f<n - 1>(); }\n"


def test_an_interrupt_says_how_far_it_got(tmp_path, monkeypatch):
    program, run = build(MANY + "int main() { f<7>(); }", tmp_path), _runs.Runner.run

    def until_the_last_trunk(self, test, plan):
        if len(plan.points) == 1:
            raise KeyboardInterrupt
        return run(self, test, plan)

    monkeypatch.setattr(_campaign, "_POINTS_BY_TRUNK", 3)
    monkeypatch.setattr(_runs.Runner, "run", until_the_last_trunk)
    for options, goes_on in (([], True), (["--no-cache"], False)):
        done = CliRunner().invoke(main, ["inject", "-j1", *options, "--", str(program)])
        assert done.exit_code == 130 and "after 6 faulted runs" in done.stderr
        assert ("goes on" in done.stderr) == goes_on


def test_the_bar_counts_runs_whether_forked_or_not(tmp_path, monkeypatch):
    program = build(MANY + "int main() { f<7>(); int ends[2]; pipe(ends); f<2>(); }", tmp_path)
    bars, make = [], _campaign.progress_bar
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(
        _campaign, "progress_bar", lambda *a, **k: bars.append(make(*a, **k)) or bars[-1]
    )
    assert ehlab.inject(program).tests["forked"].sum() == 7
    assert [(bar.n, bar.total) for bar in bars] == [(9, 9)]


def test_a_long_campaign_is_forecast_with_no_terminal(tmp_path, monkeypatch, capsys):
    source = MANY + "int main() { try { f<40>(); } catch (...) {} usleep(500000); }"
    program = build(source, tmp_path)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(_campaign.Campaign, "_logged", interrupt)
    monkeypatch.setattr(_forecast, "_TRIAL_RUNS", 2)
    monkeypatch.setattr(_forecast, "_SAMPLE_SECONDS", 5)
    with pytest.raises(KeyboardInterrupt):
        ehlab.inject(program, jobs=1)
    said = capsys.readouterr().err
    assert "will make 40 faulted runs" in said
    assert 20 <= int(re.search(r"That takes about (\d+) seconds", said)[1]) < 60
    assert 3 <= int(re.search(r"--runs (\d+)", said)[1]) <= 10
    with pytest.raises(KeyboardInterrupt):
        ehlab.inject(program, progress=False)
    assert not capsys.readouterr().err


ONLY_FOR_GCC = """\
#if defined __clang__ && !defined PORTED
#error not ported
#endif
void f(int n) { long *p = new long; if (n > 5) throw n; delete p; }  // expect: leak
int main() {
#pragma omp barrier
  try { f(1); } catch (...) {}
}"""


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("-c -o a.o", "not ported"),
        ("-flto -c -o a.o", "not ported"),
        ("-DPORTED -fopenmp -c -o a.o", "OpenMP"),
        ("-c -DPORTED", "with -c and -o"),
        ("-DPORTED -o program", "with -c and -o"),
    ],
)
def test_a_file_that_got_no_guards_is_named(words, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.cpp").write_text(ONLY_FOR_GCC)
    assert cli("launcher", "g++", "-g", "a.cpp", *words.split()).exit_code == 0
    if "-c" in words:
        subprocess.run(["g++", "-fopenmp", "a.o", "-o", "program"], check=True)
    done = cli("inject", "--", "./program")
    assert done.exit_code == 2 and why in done.stderr
    assert f"error: {tmp_path}/a.cpp: its throws were not forced" in done.stderr
    assert cli("inject", "--at", "allocations", "--", "./program").exit_code == 0


@pytest.mark.needs("clang")
def test_the_launcher_takes_the_flags_of_the_settings_above_the_source(tmp_path, monkeypatch):
    (project := tmp_path / "project").mkdir()
    (project / "a.cpp").write_text(ONLY_FOR_GCC)
    (project / "ehlab.toml").write_text('inputs = ["a.cpp"]\nflags = "-DPORTED"')
    monkeypatch.chdir(tmp_path)
    assert not cli("launcher", "g++", "-c", project / "a.cpp", "-o", "a.o").stderr
    subprocess.run(["g++", "a.o", "-o", "program"], check=True)
    found = ehlab.inject("./program")
    assert found.is_complete and places(found) == expected(ONLY_FOR_GCC)


def test_coverage_is_summed_by_file_and_function(tmp_path):
    source = """\
void unused() {
  try { work(); } catch (int) { getpid(); }
  try { work(); } catch (int) { getpid(); }
}
int main() { try { work(); } catch (...) { getpid(); } }"""
    file = tmp_path / "program.cpp"
    assert cli("inject", "--coverage", "--", build(source, tmp_path)).stdout.splitlines() == [
        f"{file}: note: 4 of its 6 pads and handlers never ran.",
        f"  {file}:2: `unused`: 2 handlers at lines 2 and 3; 2 pads at lines 2 and 3",
    ]
    assert "Runs, or files" in cli("inject", "--help").stdout


SUITES = {
    "googletest": (
        "/usr/include/gtest/gtest.h",
        "TEST(Suite, Leaks) { f(); }\nTEST(Suite, Fine) { work(); }\nTEST(Suite, DISABLED_Off) {}",
        ["-lgtest", "-lgtest_main"],
        ["Suite.Leaks", "Suite.Fine"],
    ),
    "catch2": (
        "/usr/include/catch2/catch.hpp",
        'TEST_CASE("leaks, [a] \\"lot\\"") { f(); }\nTEST_CASE("fine") { work(); }',
        ["-DCATCH_CONFIG_MAIN"],
        ['leaks, [a] "lot"', "fine"],
    ),
    "doctest": (
        "/usr/include/doctest/doctest.h",
        'TEST_CASE("same") { f(); }\nTEST_CASE("same") { work(); }',
        ["-DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN"],
        ["same", "same"],
    ),
}


@SLOW
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.needs(SUITES[name][0])) for name in SUITES]
)
def test_a_suite_runs_a_test_at_a_time(name, tmp_path):
    header, tests, flags, names = SUITES[name]
    found = ehlab.inject(build(f"{LEAKS}#include <{header}>\n{tests}", tmp_path, *flags))
    assert list(found.tests["test"]) == names and found.is_complete
    assert places(found) == expected(LEAKS) and found.fault().test == names[0]
    assert found.tests["runs"].sum() < 10  # none in the framework's own code


@SLOW
@pytest.mark.needs("clang", "cmake")
def test_cmake_builds_with_the_launcher_and_ctest_lists_the_tests(tmp_path):
    source = """\
#include <stdlib.h>
void parse(int n) { long *p = new long; if (n > 5) throw n; delete p; }  // expect: leak
int main() { try { if (getenv("DEEP")) parse(1); } catch (int) {} delete new int; }"""
    (tmp_path / "a.cpp").write_text(source)
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(a CXX)\nenable_testing()\n"
        "add_executable(a a.cpp)\nadd_test(NAME shallow COMMAND a)\nadd_test(NAME deep COMMAND a)\n"
        "set_tests_properties(deep PROPERTIES ENVIRONMENT DEEP=1)\n"
    )
    launcher = f"-DCMAKE_CXX_COMPILER_LAUNCHER={sys.executable};-m;ehlab;launcher"
    for words in (["-S", ".", "-B", "build", launcher], ["--build", "build"]):
        subprocess.run(["cmake", *words], cwd=tmp_path, check=True, capture_output=True)
    subprocess.run([tmp_path / "build" / "a"], env={"DEEP": "1"}, check=True)  # with no ehlab
    found = ehlab.inject(tmp_path / "build")
    assert places(found) == expected(source) and found.fault().test == "deep"
    assert "env DEEP=1 ehlab inject --repeat" in found.fault().repeat


def test_the_command_has_the_common_statuses_and_baseline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    build(LEAKS + CATCHES, tmp_path)

    def run(*options):
        return CliRunner().invoke(main, ["inject", *options, "--", "./program", "--its-own"])

    first = run("--sarif", "found.sarif")
    assert first.exit_code == 1 and "ehlab ran the program" in first.stderr
    assert json.loads((tmp_path / "found.sarif").read_text())["runs"][0]["results"][0]["codeFlows"]
    assert run("--write-baseline", "known.json").exit_code == 0
    known = (tmp_path / "known.json").read_text()
    sampled = run("--write-baseline", "known.json", "--runs", "1")
    assert (sampled.exit_code, (tmp_path / "known.json").read_text()) == (0, known)
    assert "This is a sample: 1 of" in sampled.stderr


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("int main() { work(); abort(); }", "dies of signal 6"),
        ("int main() { work(); return 3; }", "its status is 3"),
        ("int main() { work(); if (!fork()) work(); }", "forked child"),
        (
            "int main() { try { throw 1; } catch (int) { pause(); } }",
            "runs for more than 0.3 seconds",
        ),
    ],
)
def test_a_plain_run_that_fails_is_no_verdict(source, words, tmp_path):
    found = ehlab.inject(build(source, tmp_path), timeout=0.3)
    assert not found.faults and words in found.errors["error"][0]


def test_what_cannot_be_run_is_refused(tmp_path, monkeypatch):
    assert not ehlab.inject("/bin/true").is_complete
    for given, words in [
        ({"program": tmp_path / "absent"}, "no such program"),
        ({"program": "/bin/true", "flags": "-O2"}, "built already"),
        ({"program": "/bin/true", "at": "calls"}, "allocations, throws"),
        ({"program": "/bin/true", "timeout": 0}, "timeout must be"),
        ({"program": build("int main() {}", tmp_path, "-static")}, "statically"),
    ]:
        with pytest.raises(ehlab.Error, match=words):
            ehlab.inject(**given)
    monkeypatch.setattr(sys, "platform", "darwin")
    for function in (ehlab.inject, ehlab.record):
        with pytest.raises(ehlab.NotApplicable, match=r"needs Linux .* this is macOS"):
            function(os.devnull)


def test_every_run_reads_what_is_piped_in(tmp_path):
    source = """int main() {
      for (char letter; read(0, &letter, 1) == 1;) try {
        work();
        if (letter != 'b') continue;
        void *held = malloc(8);  // expect: leak
        work(), free(held);
      } catch (...) {}
    }"""
    program = build(source, tmp_path)
    assert not places(ehlab.inject(program))
    (tmp_path / "input").write_text("ab")
    found = ehlab.inject(program, stdin=tmp_path / "input")
    assert places(found) == expected(source)
    assert "[leak]" in cli(*shlex.split(found.fault().repeat)[1:]).stdout
    command = [sys.executable, "-m", "ehlab", "inject", "--", program]
    done = subprocess.run(command, input="ab", capture_output=True, text=True)
    assert done.returncode == 1 and "[leak]" in done.stdout


@pytest.mark.needs("clang", "g++")
def test_the_launcher_reads_gccs_headers_and_leaves_its_openmp_able_to_link(tmp_path):
    def launched(name, text):
        (tmp_path / f"{name}.cpp").write_text(f"#include <omp.h>\n{text}")
        words = ["launcher", "g++", "-fopenmp", "-c", f"{name}.cpp", "-o", f"{name}.o"]
        command = [sys.executable, "-m", "ehlab", *words]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stderr

    assert not launched("a", "void f() { if (omp_get_thread_num() > 999) throw 1; }")
    assert b"clang version" in (tmp_path / "a.o").read_bytes()
    said = launched("b", "void f(); int main() {\n#pragma omp parallel\nf();\n}")
    assert b"cannot be forced" in said and b"OpenMP" in said
    subprocess.run(["g++", "-fopenmp", "a.o", "b.o"], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "a.out"], check=True)
