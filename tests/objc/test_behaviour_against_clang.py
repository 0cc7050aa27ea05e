"""Our IR and clang's IR for the printed source must do the same, whichever call throws."""

import platform
import sys
from pathlib import Path

import pytest

from ehlab import objc
from tests.objc.oracle import clang, clang_ir, output, seeds
from tests.objc.programs import random_function

pytestmark = [
    pytest.mark.needs("clang"),
    pytest.mark.skipif(sys.platform != "linux", reason="the driver is linked as Linux does it"),
]

HOST = f"{platform.machine()}-unknown-linux-gnu"
RUNTIME = Path(__file__).parent / "runtime"
BATCH = 20


@pytest.fixture(scope="module")
def link_flags(tmp_path_factory):
    """For a runtime's name, what a program is linked with."""
    folder = tmp_path_factory.mktemp("runtime")

    def compiled(name, *flags):
        if not (folder / f"{name}.o").exists():
            clang("-c", "-fexceptions", *flags, RUNTIME / name, "-o", folder / f"{name}.o")
        return folder / f"{name}.o"

    def flags(runtime):
        if runtime == "apple":
            alias = "-Wl,--defsym=__objc_personality_v0=__gxx_personality_v0"
            return [compiled("driver.c"), compiled("apple.cpp"), "-l:libstdc++.a", alias]
        headers = Path(clang("-print-file-name=libobjc.so").strip()).parent / "include"
        glue = compiled("gnu.m", "-fobjc-runtime=gcc", "-fobjc-exceptions", "-idirafter", headers)
        wrap = "-Wl,--wrap=objc_sync_enter,--wrap=objc_sync_exit"
        return [compiled("driver.c"), glue, "-lobjc", wrap]

    return flags


def runs(ir, numbers, flags, folder):
    program = folder / "program"
    clang("-xir", "-", "-xnone", "-rdynamic", *flags, "-o", program, source=ir)
    return output(program, numbers[0], numbers[-1]).splitlines()


def first_difference(ours, theirs):
    return next(((a, b) for a, b in zip(ours, theirs, strict=False) if a != b), None)


@pytest.mark.parametrize(
    ("runtime", "arc"),
    [
        pytest.param("gnu", False, marks=pytest.mark.needs("libobjc")),
        pytest.param("apple", False, marks=pytest.mark.needs("libstdc++")),
        pytest.param("apple", True, marks=pytest.mark.needs("libstdc++")),
    ],
)
def test_random_functions_behave_as_clangs(runtime, arc, link_flags, tmp_path):
    numbers, flags, total = seeds("EHLAB_OBJC_FUNCTIONS", BATCH), link_flags(runtime), 0
    for start in range(0, len(numbers), BATCH):
        batch = numbers[start : start + BATCH]
        functions = [random_function(seed) for seed in batch]
        emissions = [
            objc.emit(functions, HOST, runtime=runtime, arc=arc, promote=promote)
            for promote in (False, True)
        ]
        theirs = runs(clang_ir(emissions[0].source, *emissions[0].flags), batch, flags, tmp_path)
        for emission in emissions:
            ours = runs(str(emission.module), batch, flags, tmp_path)
            assert first_difference(ours, theirs) is None
            assert len(ours) == len(theirs) > len(batch)
        total += len(theirs)
    print(f"{runtime}{' with ARC' * arc}: {len(numbers)} functions agree in {total} runs")


@pytest.mark.needs("libobjc")
def test_the_comparison_sees_a_lost_unlock_on_a_throwing_path(link_flags, tmp_path):
    body = objc.Synchronized("lock", objc.Call("step", 1))
    emission = objc.emit(objc.Function("f0", body, {"lock": "id", "n": "int"}), HOST)
    flags = link_flags("gnu")
    theirs = runs(clang_ir(emission.source, *emission.flags), [0], flags, tmp_path)
    emission.function.block("ehcleanup.unlock").first.erase()

    ours, expected = first_difference(runs(str(emission.module), [0], flags, tmp_path), theirs)

    assert ours.endswith("| lock0 step1 threw #1")
    assert expected.endswith("| lock0 step1 unlock0 threw #1")
