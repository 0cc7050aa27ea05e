import re
import subprocess

import pytest

import ehlab
from ehlab.llvm.codegen import emit
from ehlab.sjlj import measure
from ehlab.sjlj._machine_code import read_functions, symbol_sizes
from ehlab.sjlj._retargeting import for_ios
from tests.sjlj import shapes
from tests.sjlj.programs import random_module
from tests.sjlj.shapes import CATCH, POLICIES

COLUMNS = "module function policy spilled reloads stores instructions stack_accesses code_bytes"


def whole_for_ios(module):
    return for_ios(module, {function.ref for function in module.functions if function.invokes()})


def test_each_policy_improves_on_the_last():
    module = ehlab.samples.load("bytecode-vm.ios")
    frame = measure([module], [*POLICIES[:3], "tables"], verify=True)
    assert frame.columns[:10].tolist() == [*COLUMNS.split(), "frame_bytes"]
    assert frame["policy"].tolist() == [*POLICIES[:3], "tables"]
    for column in ("spilled", "reloads", "stack_accesses", "code_bytes", "frame_bytes"):
        assert (frame[column].diff().dropna() < 0).all(), column
    assert frame["needless"][0] == frame["spilled"][0] - frame["spilled"][1]
    assert frame["code_bytes"][0] < 3 * frame["instructions"][0]  # Thumb


@pytest.mark.parametrize("name", ["transaction.ios", "vector.linux"])
def test_policy_llvm_costs_what_llvms_own_pass_does(name):
    module = ehlab.samples.load(name)
    frame = measure(module, "llvm")
    settings = {"reloc": "pic", "options": ["-align-neon-spills=false"]}
    sizes = symbol_sizes(emit(whole_for_ios(module), "object", **settings).value)
    theirs = [sizes[f"_{function}"] for function in frame["function"]]
    assert frame["code_bytes"].tolist() == pytest.approx(theirs, rel=0.02)


def test_arm_bytes_are_those_of_the_object_file():
    text = whole_for_ios(ehlab.samples.load("json-parser.linux"))
    sizes = symbol_sizes(emit(text, "object", reloc="pic").value)
    functions = read_functions(emit(text, reloc="pic").value)
    assert len(functions) > 7
    assert [code.arm_bytes for code in functions] == [sizes[code.symbol] for code in functions]


def test_frame_addresses_are_followed_through_registers():
    lines = """push {r4, r7, lr}; add r7, sp, #4; str r8, [sp, #-4]!; mov r6, sp
        ; str r0, [r7, #-8] @ 4-byte Spill; ldr r1, [r0]; add r2, sp, #8; stm r2, {r0, r1}
        ; ldr r2, [r2]; ldr r3, [r2]; add r0, sp, #4; bl _g; ldr r0, [r0]; ldr r0, LCPI0_0
        ; add r4, sp, #4; LBB0_1:; ldrd r0, r1, [r6, #8]; mov r4, r0; ldr r0, [r4]; .long 0"""
    parts = [line.strip() for line in lines.split(";")]
    body = "".join(f"{line}\n" if line.endswith(":") else f"\t{line}\n" for line in parts)
    (code,) = read_functions(f"\t.globl _f @ -- Begin function f\n_f:\n{body}@ -- End function")
    assert (code.instructions, code.arm_bytes) == (18, 76)
    assert (code.stack_accesses, code.regalloc_spills) == (4, 1)


@pytest.mark.parametrize("seed", range(2))
def test_the_machine_verifier_accepts_tangled_functions(seed):
    assert measure(random_module(seed), "selective", verify=True)["spilled"].sum() > 0


def test_the_machine_verifier_catches_a_dropped_spill():
    module = shapes.result_of_invoke()
    assert len(measure(module, POLICIES, verify=True)) == len(POLICIES)
    with pytest.raises(ehlab.Crash, match="in f: LLVM's machine verifier rejects"):
        measure(module, lambda _: "register", verify=True)


def test_a_faulty_policy_costs_a_survey_only_its_own_rows():
    def careless(candidate):
        return "register"

    def failing(candidate):
        raise KeyError("oops")

    module, policies = ehlab.samples.load("transaction.ios"), ["llvm", careless, failing]
    survey = ehlab.survey([module], studies=["sjlj"], policies=policies, jobs=1, progress=False)
    rows, reasons = survey["sjlj"], survey.left_out.groupby("function")["reason"].sum()
    invoking = {function.name for function in module.functions if function.invokes()}
    assert set(rows.loc[rows["policy"] == "llvm", "function"]) == invoking and survey.errors.empty
    lost = invoking - set(rows.loc[rows["policy"] == "careless", "function"])
    assert lost and all("policy careless answered 'register'" in reasons[name] for name in lost)
    assert any("policy failing: KeyError" in reason for reason in reasons)


@pytest.mark.parametrize("name", ["scoped-lock.linux", "scoped-lock.wasm", "arc-blocks.macos"])
def test_modules_for_other_targets_are_measured(name):
    module = ehlab.samples.load(name)
    frame = measure(module, "selective")
    assert frame["function"].tolist() == [f.name for f in module.functions if f.invokes()]
    assert (frame["stack_accesses"] >= 6).all()


def test_what_only_another_processor_has_is_set_aside():
    body = f"""
  call void asm sideeffect "pause", "~{{dirflag}}"()
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {CATCH}
  ret void
"""
    define = 'define {} @"{}"({}) {} personality ptr @__gxx_personality_sj0 {{{}}}\n'.format
    more = define("void", "wide", "x86_fp80 %x", "", body)
    more += define("available_externally void", "$x$ comdat", "", '"target-cpu"="znver3"', body)
    more += 'module asm "nop"\n'
    with pytest.warns(UserWarning, match=r"wide: It uses x86_fp80 \(long double\)"):
        frame = measure(shapes.module(body, more=more, triple="x86_64-linux-gnu"), "llvm")
    assert frame["function"].tolist() == ["f", "$x$ comdat"]
    assert frame["instructions"].nunique() == 1
    assert [entry["function"] for entry in frame.attrs["left_out"]] == ["wide"]


def test_modules_and_policies_of_one_name_stay_apart():
    policies = [lambda c: c.pad is not None, lambda _: True]
    frame = measure([shapes.phis_in_pad(), shapes.counter_in_loop()], policies)
    assert frame["module"].unique().tolist() == ["<text>", "<text> (2)"]
    assert frame["policy"].unique().tolist() == ["<lambda>", "<lambda> (2)"]


def test_dividing_a_module_among_cores_changes_no_count(monkeypatch):
    module = ehlab.samples.load("json-parser.ios")
    whole = measure(module, "lazy", jobs=1)
    monkeypatch.setattr("ehlab.sjlj.measurement._SMALLEST_SHARE", 1)
    assert measure(module, "lazy", jobs=3).equals(whole)


def test_a_module_without_invokes_has_no_rows():
    frame = measure([ehlab.parse("define void @f() {\n  ret void\n}")])
    assert frame.empty
    assert "spilled" in frame


@pytest.mark.parametrize(
    ("modules", "policies", "message"),
    [
        ([3], "llvm", "or a module, not int"),
        ([], [], "at least one policy"),
        ([], ["lvm"], "did you mean 'llvm'"),
    ],
)
def test_bad_arguments_are_explained(modules, policies, message):
    with pytest.raises(ehlab.Error, match=message):
        measure(modules, policies)


def test_funclets_are_refused():
    with pytest.raises(ehlab.NotApplicable, match="has funclets"):
        measure(ehlab.samples.load("scoped-lock.win64"))


@pytest.mark.needs("llc")
def test_the_count_of_values_is_that_of_llc():
    path = ehlab.samples.path("image-filter.ios")
    command = ["llc-22", "-O2", "-stop-after=sjlj-eh-prepare", "-o", "-", path]
    theirs = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    frame = measure(ehlab.load(path), "llvm")
    slots = frame["spilled"].sum() + frame["pad_phis"].sum()
    assert slots == len(re.findall(r"\.reg2mem\d* = alloca", theirs))
    assert frame["reloads"].sum() == len(re.findall(r"\.reload\d* = load", theirs))


def test_paths_and_labels_stand_for_modules(tmp_path):
    module, path = shapes.counter_in_loop(), tmp_path / "loop.ll"
    path.write_text(str(module))
    found = measure({"module": module, "file": path, "folder": str(tmp_path)}, "llvm")
    assert list(found.module) == ["module", "file", "folder"]
    assert found.code_bytes.nunique() == 1
    assert list(measure(str(path), "llvm").module) == [str(path)]
    with pytest.raises(ehlab.Error, match=r"absent\.ll"):
        measure(tmp_path / "absent.ll")


def test_a_policy_with_the_wrong_parameters_is_refused():
    with pytest.raises(ehlab.Error, match="must take one argument"):
        measure(shapes.counter_in_loop(), [lambda value, pad: True])
