"""The level of optimization that a list of flags comes to."""

import pytest

from ehlab.llvm.clang import run_clang
from ehlab.llvm.flags import optimization_flag, optimization_level

CL = "--driver-mode=cl"
CASES = [
    ("", None, 0),
    ("-O", "-O1", 1),
    ("-O3 -O0", "-O0", 0),
    ("-O4", "-O3", 3),
    ("-Ofast", "-Ofast", 3),
    ("-Og", "-Og", 1),
    ("-O0 -Oz", "-Oz", 2),
    ("--optimize", "-O1", 1),
    ("--optimize=s", "-Os", 2),
    ("-O2 -ObjC", "-O2", 2),
    ("-O0 -Xlinker -O2 -Wl,-O1", "-O0", 0),
    ("-mllvm -O2", None, 0),
    ("-Xclang -O0 -O2", "-O0", 0),
    ("-Xclang -mllvm -Xclang -verify-regalloc -O2", "-O2", 2),
    (f"{CL} /O2 /Ob0 /Oy-", "-O2", 2),
    (f"{CL} -O1", "-Os", 2),
    (f"{CL} /O2s", "-Os", 2),
    (f"{CL} /Ox /Od", "-O0", 0),
    (f"{CL} /Ob1 /Og", None, 0),
    (f"{CL} /clang:-O0 /O2", "-O0", 0),
]


@pytest.mark.parametrize(("flags", "flag", "level"), CASES)
def test_the_level_that_holds(flags, flag, level):
    assert (optimization_flag(flags.split()), optimization_level(flags.split())) == (flag, level)


@pytest.mark.needs("clang")
@pytest.mark.parametrize(("flags", "flag", "level"), [c for c in CASES if c[0] != "-mllvm -O2"])
def test_clang_agrees(flags, flag, level, tmp_path):
    path = tmp_path / "a.c"
    path.write_text("__OPTIMIZE__ __OPTIMIZE_SIZE__")
    done = run_clang(str(path), flags.split(), folder=str(tmp_path), output="preprocessed")
    said = done.stdout.split()[-2:]
    assert [word == b"1" for word in said] == [level > 0, flag in ("-Os", "-Oz")]
