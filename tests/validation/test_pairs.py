"""Small pairs whose real runs differ are never `ok`, and right ones have no counterexample."""

from pathlib import Path

import pytest

import ehlab

PAIRS = Path(__file__).parent / "pairs"


def validated(name):
    return ehlab.validate(*(ehlab.load(PAIRS / f"{name}{end}.ll") for end in ("", ".after")))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("alias-forward", "returns 1, where before it returns 2"),
        ("align-gep", "lacks its `align 16`"),
        ("align-two", "lacks its `align 16`"),
        ("align-param", "reads through poison"),
        ("align-memcpy", "depends on poison"),
        ("global-align", "less aligned"),
        ("ctor-dropped-store", "no longer runs"),
        ("ctor-order", "another priority"),
        ("fini-array", "llvm.used lists it"),
        ("internal-const", "its address escapes"),
        ("odr-var-zero", "is now private"),
        ("pad-boundary", "no longer runs"),
        ("pad-late-turn", "`use(0)`"),
        ("willreturn-second", "lacks `willreturn`"),
        ("nnan", "returns poison"),
    ],
)
def test_a_fault_is_found(name, words):
    assert words in validated(name).counterexample.message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("counter-throw", "threw from, the changed"),
        ("opened-shared-pad", "threw from, the changed"),
        ("second-invoke", "threw from, the changed"),
        ("normal-unrun", "threw from, the changed"),
        ("extern-weak-call", "leave null"),
        ("weak-alias", "the linker may replace"),
        ("internal-folded", "with its initial value"),
        ("noalias-global", "the address of @g"),
        ("load-hoist-null", "not known to be there"),
        ("stub-hides-store", "stubbed a defined callee"),
        ("stub-hides-output", "stubbed a defined callee"),
        ("loop-call", "a limit cut"),
    ],
)
def test_a_fault_that_no_run_shows_leaves_a_doubt(name, words):
    validation = validated(name)
    assert not validation.ok and words in repr(validation)


@pytest.mark.parametrize(
    "name", ["call-site-memory", "assumed-dereferenceable", "recursion-inlined", "internalized"]
)
def test_a_right_change_is_no_alarm(name):
    assert not validated(name).counterexample
