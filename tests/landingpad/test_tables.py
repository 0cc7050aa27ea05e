import pytest

import ehlab
from ehlab.landingpad import tables
from ehlab.oracles import _exception_tables
from tests.landingpad.programs import random_module
from tests.landingpad.support import module_of
from tests.support import CASES, SHARED, load_case

THREE_PADS = """
define i32 @f() ITANIUM {
entry:
  invoke void @work() to label %a unwind label %catches
a:
  invoke void @work() to label %b unwind label %filters
b:
  call void @work()
  invoke void @work() to label %c unwind label %plain
c:
  call void @note(i32 1)
  invoke void @work() to label %d unwind label %plain
d:
  ret i32 0
catches:
  %e1 = landingpad EXN cleanup catch ptr @A catch ptr @B
  resume EXN %e1
filters:
  %e2 = landingpad EXN catch ptr null filter [2 x ptr] [ptr @C, ptr @A]
        filter [0 x ptr] zeroinitializer
  resume EXN %e2
plain:
  %e3 = landingpad EXN cleanup
  ret i32 1
}
"""


def verdicts(module):
    names = [function.name for function in module.functions if function.contains("landingpad")]
    return _exception_tables.compare(module, names) if names else {}


def assert_llvm_agrees(module):
    assert set(verdicts(module).values()) == {("agrees", "")}


def test_call_sites_merge_over_gaps_and_cover_plain_calls():
    found = tables(module_of(THREE_PADS)["f"])
    assert (found.model, found.personality) == ("table", "__gxx_personality_v0")
    sites = found.call_sites
    assert list(sites["pad"].fillna("")) == ["catches", "filters", "", "plain", ""]
    assert list(sites.action) == [11, 5, 0, 0, 0]
    assert list(sites.calls) == [1, 1, 1, 2, 2]
    assert list(sites.cleanup) == [True, False, False, True, False]
    assert sites.callees.iloc[-1] == "_Unwind_Resume"


def test_clauses_are_registered_in_reverse_and_read_in_order():
    found = tables(module_of(THREE_PADS)["f"])
    assert list(found.types.type) == ["B", "A", "C", "..."]
    assert list(found.actions.selector) == [-1, -2, 4, 0, 1, 2]
    assert list(found.actions.next) == [0, 1, 3, 0, 7, 9]
    assert list(found.filters.allowed) == [(), (3, 2)]
    assert list(found.call_sites.chain[:2]) == [
        "catch (A), catch (B), cleanup",
        "catch (...), filter (C, A), filter ()",
    ]


def test_sjlj_has_a_row_for_each_invoke_and_no_other():
    found = tables(module_of(THREE_PADS, "armv7-apple-ios")["f"])
    assert found.model == "sjlj"
    assert list(found.call_sites["pad"]) == ["catches", "filters", "plain", "plain"]
    assert len(tables(module_of(THREE_PADS)["f"], model="sjlj").call_sites) == 4


@pytest.mark.parametrize(
    "triple",
    [
        "x86_64-unknown-linux-gnu",
        "aarch64-unknown-linux-gnu",
        "arm64-apple-macosx",
        "armv7-unknown-linux-gnueabihf",
        "armv7-apple-ios",
        "thumbv7k-apple-watchos",
        "x86_64-w64-windows-gnu",
        "riscv64-unknown-linux-gnu",
    ],
)
def test_llvm_emits_the_same_on(triple):
    assert_llvm_agrees(module_of(THREE_PADS, triple))


@pytest.mark.parametrize("triple", ["x86_64-unknown-linux-gnu", "armv7-apple-ios"])
def test_offsets_that_take_two_bytes(triple):
    types = "".join(f"@T{n} = external constant ptr\n" for n in range(140))
    catches = " ".join(f"catch ptr @T{n}" for n in range(140))
    filters = "filter [1 x ptr] [ptr @T0] filter [2 x ptr] [ptr @T1, ptr @T2] " + catches
    text = THREE_PADS.replace("catch ptr @A catch ptr @B", filters)
    module = module_of(types + text.replace("catch ptr null", f"{catches} catch ptr null"), triple)
    assert tables(module["f"]).actions.action.max() > 400
    assert_llvm_agrees(module)


def test_a_stack_protector_gets_a_row():
    module = module_of("""
        define void @f() sspstrong ITANIUM {
          %buffer = alloca [4 x i32]
          invoke void @use(ptr %buffer) to label %done unwind label %pad
        pad:
          landingpad EXN catch ptr null
          br label %done
        done:
          ret void
        }""")
    assert list(tables(module["f"]).call_sites.callees) == ["use", "__stack_chk_fail"]
    assert_llvm_agrees(module)


def test_the_comparison_can_fail(monkeypatch):
    monkeypatch.setattr("ehlab.landingpad.lsda.counts_as_throwing", lambda inst: False)
    verdict, reason = verdicts(module_of(THREE_PADS))["f"]
    assert verdict == "differs"
    assert "call sites" in reason


def test_llvm_emits_the_same_for_the_samples():
    catalog = ehlab.samples.catalog()
    chosen = catalog[catalog.target.isin(["linux", "ios"]) & (catalog.language == "C++")]
    assert len(chosen) > 20
    for name in chosen.name:
        assert_llvm_agrees(ehlab.samples.load(name))


@pytest.mark.parametrize("seed", range(3))
def test_llvm_emits_the_same_after_inlining(seed):
    assert_llvm_agrees(ehlab.run(random_module(seed), "inline", record=False).module)


@pytest.mark.needs("shared")
def test_llvm_emits_the_same_for_its_own_tests():
    paths = sorted((SHARED / "llvm-tests").rglob("*.ll"))
    found = {
        (path, name): verdict
        for path in paths
        if "landingpad" in path.read_text(errors="replace")
        for name, (verdict, _) in verdicts(ehlab.load(path)).items()
    }
    assert list(found.values()).count("agrees") > 340
    differing = [(path.name, name) for (path, name), v in found.items() if v == "differs"]
    assert differing == [
        ("aix-emit-tracebacktable-ssp.ll", "f"),  # a stack protector for a read out of bounds
        ("liveness.ll", "invoke_nounwind_phi"),  # -O0 drops an unused call that touches no memory
    ]


def test_a_nounwind_resume_function_leaves_a_gap():
    module = load_case("lsda-nounwind-resume.ll")
    found = tables(module["run"])
    assert list(found.call_sites["pad"]) == ["pad"]
    assert list(found.uncovered.callee) == ["_Unwind_Resume"]
    assert [finding.rule for finding in ehlab.lint(module)] == ["no-call-site"]
    assert_llvm_agrees(module)


def test_without_nounwind_the_resume_has_a_row():
    text = (CASES / "lsda-nounwind-resume.ll").read_text()
    module = ehlab.parse(text.replace("Resume(ptr) nounwind", "Resume(ptr)"))
    found = tables(module["run"])
    assert (len(found.call_sites), len(found.uncovered)) == (2, 0)
    assert not ehlab.lint(module)
    assert_llvm_agrees(module)


def test_assembly_that_unwinds_has_no_row():
    text = THREE_PADS.replace("call void @work()\n", 'call void asm sideeffect unwind "", ""()\n')
    assert list(tables(module_of(text)["f"]).uncovered.callee) == ["asm"]


def test_names_stay_text_in_html():
    module = module_of(THREE_PADS.replace("@f(", '@"<img src=x>"(').replace("plain", '"<b>"'))
    html = tables(module.functions[0])._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert ">&lt;b&gt;</td>" in html


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: tables(module_of("define void @f() { ret void }")["f"]), "no landing pad"),
        (lambda: tables(module_of("")["work"]), "only declared"),
        (lambda: tables(random_module(0, funclets=True)["f0"]), "funclets"),
        (lambda: tables(module_of(THREE_PADS, "wasm32-unknown-emscripten")["f"]), "WebAssembly"),
        (lambda: tables(module_of(THREE_PADS)["f"], model="dwarf"), "table, sjlj"),
        (lambda: tables(module_of(THREE_PADS)), "takes a function"),
    ],
)
def test_refusals(ask, message):
    with pytest.raises(ehlab.Error, match=message):
        ask()


def test_a_function_lowered_for_sjlj_has_its_tables_on_any_target():
    module = module_of(THREE_PADS)
    found = tables(ehlab.run(module, "sjlj-eh-prepare").module["f"])
    assert found.model == "sjlj"
    assert list(found.call_sites["pad"]) == list(tables(module["f"], "sjlj").call_sites["pad"])
