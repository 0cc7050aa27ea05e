"""`llvm-reduce` is answered from this process, and stops when this process does."""

import psutil
import pytest

from ehlab.llvm.reducer import shrink

pytestmark = pytest.mark.needs("llvm-reduce-22")

IR = "define void @kept() {\n  ret void\n}\ndefine void @dropped() {\n  ret void\n}\n"


def is_running():
    children = psutil.Process().children(recursive=True)
    return any(c.name().startswith("llvm-reduce") and c.status() != "zombie" for c in children)


def test_candidates_shrink():
    accepted = []

    def is_interesting(ir):
        accepted.extend([ir] if "define void @kept" in ir else [])
        return "define void @kept" in ir

    assert shrink("llvm-reduce-22", IR, is_interesting, 120)
    assert "@dropped" not in min(accepted, key=len)


def test_running_out_of_time_stops_it():
    assert not shrink("llvm-reduce-22", IR, lambda ir: True, 0)
    assert not is_running()


def test_a_failing_test_stops_it():
    with pytest.raises(ZeroDivisionError):
        shrink("llvm-reduce-22", IR, lambda ir: 1 / 0, 120)
    assert not is_running()
