"""Emitted IR goes through the ARC optimizer and SjLj lowering, and still does what it did."""

import pytest

import ehlab
from ehlab import objc
from tests.objc.examples import SAVE
from tests.objc.programs import random_function
from tests.support import assert_no_difference


def lowered(module):
    return ehlab.run(ehlab.run(module, "objc-arc").module, "sjlj-eh-prepare").module


@pytest.mark.needs("libstdc++")
@pytest.mark.parametrize(
    ("thrown", "status", "handled_by"),
    [("IOError", "returned", ["report"]), ("Other", "threw", [])],
)
def test_a_throw_under_the_lock_unlocks_and_runs_the_finally(thrown, status, handled_by):
    module = lowered(objc.emit(SAVE, "armv7-apple-ios").module)

    outcome = ehlab.native.run(module, "save", b"", stub=True, throws={"write_out": thrown})

    events = [name for name in outcome.events.function if not name.startswith("objc_re")]
    locked = ["objc_sync_enter", "write_out", "objc_sync_exit"]
    assert events == ["open_document", *locked, *handled_by, "close_document"]
    assert outcome.status == status
    assert set(outcome.references.values()) == {0}


@pytest.mark.parametrize("seed", [1, 3, 7])
def test_random_functions_validate(seed):
    module = objc.emit(random_function(seed), "armv7-apple-ios", arc=True).module

    assert_no_difference(ehlab.validate(module, lowered(module), runs=10))
