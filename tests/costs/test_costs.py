"""Costs of IR, which need no tool: each runs with llvmlite, and with clang where it is there."""

import pytest

import ehlab
from ehlab.costs import emitted_tables, measure
from ehlab.landingpad import costs
from tests.costs.support import KINDS
from tests.landingpad.support import module_of
from tests.support import load_case

GUARDED = """
define {linkage} void @{name}() ITANIUM {{
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad EXN cleanup
  call void @note(i32 1)
  resume EXN %e
}}
"""


@pytest.fixture(params=["llvmlite", pytest.param("clang", marks=pytest.mark.needs("clang"))])
def compiler(request, monkeypatch):
    if request.param == "llvmlite":
        monkeypatch.setattr("ehlab.costs._code_generation._clang", lambda: None)
    return request.param


def test_one_program_under_each_model(compiler):
    targets = ["linux", "ios", "win64", "wasm"]
    builds = {target: ehlab.samples.load("transaction", target) for target in targets}
    found = measure(builds, jobs=1, cache=False)  # workers and the cache do not see the patch
    whole = costs(found)
    assert list(whole.module) == targets
    assert list(whole.model) == ["table", "sjlj", "windows", "emscripten"]
    assert (whole.code_bytes > whole.plain_code_bytes).all()
    assert list(whole.table_bytes > whole.plain_table_bytes) == [True, True, True, False]
    assert list(whole.setup_bytes > 0) == [False, True, False, True]
    assert (whole.cleanup_bytes > 0).all()
    lines = found.by("line")
    assert (
        lines.groupby("build")[KINDS].sum().loc[targets].values.tolist()
        == whole[KINDS].values.tolist()
    )
    assert set(lines.query("build == 'wasm'").file) <= {"(no debug information)", "(remainder)"}
    assert lines.query("build == 'linux'").source.iloc[0]
    assert any("llvmlite" in note for note in found.notes) == (compiler == "llvmlite")


def test_code_without_handlers_costs_nothing(compiler):
    found = measure(module_of("define void @f() { call void @work()\n ret void }"))
    (row,) = costs(found).itertuples()
    assert (row.invokes, row.pads, row.overhead) == (0, 0, 0)
    assert row.code_bytes == row.plain_code_bytes > 0
    assert found.by("line").empty and "added_bytes" in found.by("cleanup")


def test_a_function_costs_the_same_whatever_is_beside_it(compiler):
    first, *others = (GUARDED.format(linkage="", name=f"f{n}") for n in range(40))
    private = GUARDED.format(linkage="private", name="hidden")
    alone, beside = (
        costs(module_of(t), "f0").iloc[0] for t in (first, "".join([first, *others, private]))
    )
    assert alone.code_bytes == beside.code_bytes
    assert alone.overhead == beside.overhead
    assert alone.invokes == beside.invokes == 1


def test_functions_narrow_the_measure_also_after_a_pass(compiler):
    module = ehlab.run(ehlab.samples.load("retry-loop", "linux"), "unswitch").module
    assert costs(module, "send_all").table_bytes[0] < costs([module]).table_bytes[0]


def test_emitted_tables_agree_with_the_model_on_actions(compiler):
    function = ehlab.samples.load("nested-try", "linux").functions[0]
    emitted, modelled = (
        emitted_tables(function).call_sites,
        ehlab.landingpad.tables(function).call_sites,
    )
    assert set(emitted.chain) == set(modelled.chain)


def test_refusals(monkeypatch):
    with pytest.raises(ehlab.Error, match="or a module, not int"):
        costs(3)
    module = load_case("funclet-missing-bundle.ll")
    with pytest.raises(ehlab.NotFound, match="did you mean 'line'"):
        costs(module, by="lines")
    with pytest.raises(ehlab.NotFound, match="no function with machine code named 'absent'"):
        costs(module, "absent")
    module.retarget("x86_64-unknown-linux-gnu")
    with pytest.raises(ehlab.NotApplicable, match="no tables for funclets"):
        costs(module)
    monkeypatch.setattr("ehlab.costs._code_generation._clang", lambda: None)
    module.retarget("wasm32-unknown-emscripten")
    with pytest.raises(ehlab.NotApplicable, match="install clang 22"):
        costs(module)
