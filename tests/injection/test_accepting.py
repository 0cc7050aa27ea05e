"""The findings of runs are accepted as those of exception flow are, and beside them."""

import json
import subprocess
from pathlib import Path

import pytest

import ehlab
from tests.support import cli

pytestmark = pytest.mark.needs("clang", "cc", "linux", "g++")

SOURCE = """void stop(int n) noexcept { if (n > 5) throw n; }
void grow() noexcept { delete new int; }
int main(int n, char **) { stop(n); grow(); }
"""


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.cpp").write_text(SOURCE)
    subprocess.run(["g++", "-g", "-w", "a.cpp", "-o", "program"], check=True)


def known():
    return sorted(each["name"] for each in json.loads(Path("known.json").read_text())["findings"])


def test_flow_inject_and_record_keep_each_others_entries():
    flow = ehlab.exception_flow("a.cpp", hide="bad_alloc")
    found, seen = ehlab.inject("./program"), ehlab.record("./program")
    flow.write_baseline("known.json")
    for result in (found, seen, flow, found):
        result.write_baseline("known.json")
        assert known() == ["grow", "stop"]
    assert flow.since("known.json").findings.empty
    assert found.since("known.json").findings.empty

    Path("a.cpp").write_text(SOURCE.replace("grow() noexcept", "grow()"))
    ehlab.inject("a.cpp", at="allocations").write_baseline("known.json")
    assert known() == ["stop"]


def test_the_settings_accept_findings_in_an_executable():
    Path("ehlab.toml").write_text(
        'inputs = ["a.cpp"]\n[[ignore]]\nfunctions = ["grow"]\nreason = "It may abort"\n'
    )
    found = ehlab.inject("./program")
    assert found.findings.empty
    assert found.accepted[["name", "by"]].values.tolist() == [["grow", "settings"]]


def test_another_throw_of_a_known_type_is_news():
    source = "void check(int n) {\n  if (n > 5) throw n;\n}\nvoid f(int n) noexcept { check(n); }"
    Path("b.cpp").write_text(source)
    assert cli("flow", "b.cpp", "--write-baseline", "known.json").exit_code == 0
    Path("b.cpp").write_text(f"\n\n{source}")
    assert cli("flow", "b.cpp", "--baseline", "known.json").exit_code == 0
    Path("b.cpp").write_text(source.replace("\n}", "\n  if (n < 0) throw -n;\n}"))
    done = cli("flow", "b.cpp", "--baseline", "known.json")
    assert done.exit_code == 1
    assert "New since the baseline: int from b.cpp:3." in done.stdout
    assert "lacks" not in done.stderr


@pytest.mark.parametrize("run", [ehlab.record, ehlab.inject])
def test_a_run_that_ends_by_another_way_is_news(run):
    source = """void check(int n) {
  if (n == 2) throw 2;
  if (n == 3) throw -n;
}
void stop(int n) noexcept { check(n); }
int main(int n, char **) { stop(n); }"""
    Path("a.cpp").write_text(source)
    subprocess.run(["g++", "-g", "a.cpp", "-o", "program"], check=True)
    run("./program", args="a").write_baseline("known.json")
    assert run("./program", args="b").since("known.json").findings.empty
    other = run("./program", args="a b").since("known.json")
    assert other.findings()[0].message.startswith("New since the baseline: int from ")
    assert "a.cpp:3. " in other.findings()[0].message
    assert run is ehlab.record or other.fault().name == "stop"


def test_inject_counts_the_runs_that_cannot_show_a_leak():
    notes = ehlab.inject("./program").notes
    assert "In 1 run, the exception ended the program, hiding any leak." in notes


@pytest.mark.parametrize("command", ["record", "inject"])
def test_seen_takes_the_settings_or_flags_and_tells_what_it_could_not_read(command):
    Path("a.cpp").write_text(f"#ifndef READY\n#error unready\n#endif\n{SOURCE}")
    Path("b.cpp").write_text("void other() {}")
    subprocess.run(["g++", "-g", "-w", "-DREADY", "a.cpp", "-o", "program"], check=True)
    sources = ["--sources", "a.cpp", "--sources", "b.cpp"]

    def run(*options):
        return cli(command, "--seen", *options, "--", "./program", *"12345")

    assert "or an ehlab.toml" in run().stderr
    unread = run(*sources)
    assert unread.exit_code == 2 and "unready" in unread.stderr
    assert "No run showed" not in unread.stderr
    flagged = run(*sources, "--flags=-DREADY")
    Path("ehlab.toml").write_text('inputs = ["a.cpp"]\nflags = "-DREADY"')
    for done in (flagged, run()):
        assert done.exit_code == 1 and "showed this." in done.stdout
    Path("ehlab.toml").write_text('inputs = ["a.cpp"]\nflags = "-DREADY"\n[flow]\nhide = "int"')
    assert "No run showed" in run().stderr
