import pytest

import ehlab
from ehlab.landingpad import costs
from tests.landingpad.support import module_of
from tests.support import load_case


def test_one_program_under_each_model():
    targets = ["linux", "ios", "win64", "wasm"]
    found = costs({target: ehlab.samples.load("transaction", target) for target in targets})
    assert list(found.module) == targets
    assert list(found.model) == ["table", "sjlj", "windows", "emscripten"]
    assert (found.code_bytes > found.plain_code_bytes).all()
    assert list(found.table_bytes > found.plain_table_bytes) == [True, True, True, False]


def test_code_without_handlers_costs_nothing():
    (row,) = costs(module_of("define void @f() { call void @work()\n ret void }")).itertuples()
    assert (row.invokes, row.pads, row.overhead) == (0, 0, 0)
    assert row.code_bytes == row.plain_code_bytes > 0


def test_functions_narrow_the_measure_also_after_a_pass():
    module = ehlab.run(ehlab.samples.load("retry-loop", "linux"), "unswitch").module
    assert costs(module, "send_all").table_bytes[0] < costs([module]).table_bytes[0]


def test_refusals():
    with pytest.raises(ehlab.Error, match="takes a module"):
        costs(3)
    module = load_case("funclet-missing-bundle.ll")
    module.retarget("x86_64-unknown-linux-gnu")
    with pytest.raises(ehlab.NotApplicable, match="no tables for funclets"):
        costs(module)
