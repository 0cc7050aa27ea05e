"""The findings of runs are accepted as those of exception flow are, and beside them."""

import json
import subprocess
from pathlib import Path

import pytest

import ehlab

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
