"""Random sequences of the passes keep IR valid and behaviour the same."""

import random

import pytest

import ehlab
from tests.landingpad.programs import random_module
from tests.landingpad.support import assert_same_behaviour, is_loop_closed
from tests.support import SHARED, check_module, run_checked

RESHAPING = ["inline", "split-landing-pads", "unswitch"]


def run_random_passes(module, seed, lower):
    chance = random.Random(seed)
    passes = [(name, {}) for name in chance.sample(RESHAPING, 3) + chance.choices(RESHAPING)]
    if lower:
        form = chance.choice(["current", "classic"])
        passes.insert(chance.randrange(1, 5), ("lower-emscripten-eh", {"form": form}))
    for name, options in passes:
        result = run_checked(module, name, **options)
        module = result.module
        assert name != "unswitch" or all(is_loop_closed(module[f]) for f in result.changed)
    return module


@pytest.mark.parametrize("seed", range(18))
def test_random_programs(seed):
    kind = ["funclets", "landing pads", "emscripten"][seed % 3]
    before = random_module(seed, funclets=kind == "funclets", depth=2)
    after = run_random_passes(before, seed, lower=kind == "emscripten")
    assert str(after) != str(before)
    assert_same_behaviour(before, after, runs=20)


@pytest.mark.parametrize(
    ("seed", "name"),
    list(
        enumerate(["transaction.linux", "transaction.win64", "file-copy.wasm", "scoped-lock.ios"])
    ),
)
def test_samples(seed, name):
    before = ehlab.samples.load(name)
    assert_same_behaviour(before, run_random_passes(before, seed, name.endswith("wasm")), runs=10)


@pytest.mark.needs("shared")
@pytest.mark.parametrize(
    "folder", ["Transforms/Inline", "Transforms/SimpleLoopUnswitch", "CodeGen/WinEH"]
)
def test_llvms_tests_give_valid_ir_or_a_refusal(folder):
    paths = sorted((SHARED / "llvm-tests" / folder).rglob("*.ll"))
    assert paths
    for path in paths:
        module = ehlab.load(path)
        for name in [*RESHAPING, "lower-emscripten-eh"]:
            try:
                module = ehlab.run(module, name, record=False).module
            except ehlab.NotApplicable:
                assert name == "lower-emscripten-eh"
            check_module(module)
