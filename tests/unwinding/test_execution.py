"""Predictions against real runs, in which every call of each program throws every type."""

import sys

import pytest

from tests.unwinding import programs
from tests.unwinding.execution import compare, run_natively, run_under_wine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="builds and runs Linux programs")
levels = pytest.mark.parametrize("level", ["-O0", "-O2"])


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
