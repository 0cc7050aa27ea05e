"""Predictions against real runs, in which every call of each program throws every type."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.unwinding import programs
from tests.unwinding.execution import compare, run_natively, run_under_wine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="builds and runs Linux programs")
levels = pytest.mark.parametrize("level", ["-O0", "-O2"])


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("wine")
    settings = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml="}
    environment = os.environ | settings | {"WINEPREFIX": str(prefix)}
    yield environment
    subprocess.run(["wineserver", "-k"], env=environment, check=False)
    shutil.rmtree(prefix, ignore_errors=True)  # it takes 700 MB


def check(program, module, log):
    compared, never_ran = compare(program, module, log)
    assert never_ran == []
    assert compared > 50


@pytest.mark.needs("clang", "libstdc++")
@levels
@pytest.mark.parametrize("seed", [0, 2, 6])
def test_cxx_on_linux(seed, level, tmp_path):
    program = programs.CxxWithThrowingDestructors(seed)
    check(program, *run_natively(program, tmp_path, level))


@pytest.mark.needs("clang", "libobjc")
@levels
@pytest.mark.parametrize("seed", [2, 6])
def test_objective_c_on_linux(seed, level, tmp_path):
    program = programs.ObjectiveC(seed)
    check(program, *run_natively(program, tmp_path, level))


@pytest.mark.needs("clang", "lld", "wine")
@levels
@pytest.mark.parametrize(
    ("kind", "seed"), [("Cxx", 1), ("Cxx", 6), ("Seh", 0), ("Seh", 2)], ids=str
)
def test_windows_under_wine(kind, seed, level, tmp_path, wine):
    program = getattr(programs, kind)(seed)
    check(program, *run_under_wine(program, tmp_path, level, wine))
