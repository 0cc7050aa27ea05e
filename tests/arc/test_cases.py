"""The three ARC cases, from the bundled IR and from source, and the capture of clang's IR."""

import re
import subprocess
from collections import Counter

import pytest

import ehlab
from ehlab.arc.inst_kind import runtime_entry
from ehlab.ir import Call
from tests.arc.snippets import calls
from tests.support import ROOT, load_case, run_checked


@pytest.fixture(params=["sample", pytest.param("source", marks=pytest.mark.needs("clang"))])
def load(request):
    if request.param == "sample":
        return ehlab.samples.load
    return lambda name: load_case(f"{name}.m", "-gline-tables-only", before="objc-arc")


def test_survivors(load):
    module = load("arc-survivors")
    (row,) = ehlab.arc.explain(module["survives"]).itertuples()
    assert (row.outcome, row.cause) == ("kept", "may-release")
    assert (
        "@tick" in row.blocker
        and "tick();" in module.origin.source.split("\n")[row.blocker_line - 1]
    )
    assert calls(ehlab.run(module, "objc-arc").module["removed"]) == "look"
    nested = ehlab.arc.explain(module["nested"])
    assert list(nested["cause"]) == ["nested", "nested", "may-release"]


def test_calls_in_a_catch_funclet_keep_their_bundles(load):
    module = load("arc-catch-funclet")
    for name in ("objc-arc-expand", "objc-arc", "objc-arc-contract", "win-eh-prepare"):
        module = run_checked(module, name).module
        runtime = [call for call in module["run"].calls() if runtime_entry(call)]
        assert sorted(map(runtime_entry, runtime)) == ["release", "release", "retain"]
        assert all(call.funclet for call in runtime)


def balances(fn, longest=12):
    """For each path to the return, the references that are left over, by object."""
    pending = [(fn.entry, None, {}, Counter(), 0)]
    while pending:
        block, source, names, counts, length = pending.pop()
        arriving = {phi: phi.value_from(source) for phi in block.phis}
        names = names | {phi: names.get(value, value) for phi, value in arriving.items()}
        counts = Counter(counts)
        for call in (inst for inst in block.instructions if isinstance(inst, Call)):
            subject = names.get(call.args[0], call.args[0]) if call.args else call
            if call.callee_name == "show" or runtime_entry(call):
                assert counts[subject] > 0, f"`{call}` meets a freed object"
            counts[subject] += {"retain": 1, "release": -1}.get(runtime_entry(call), 0)
            counts[subject] += call.callee_name == "fresh"
            names[call] = subject
        if block.terminator.opcode == "ret":
            yield [count for count in counts.values() if count]
        elif length < longest:
            pending += [(onward, block, names, counts, length + 1) for onward in block.successors]


def test_counts_balance_round_the_swapping_loop(load):
    before = load("arc-loop-swap")
    after = run_checked(before, "objc-arc").module
    assert len(after["flip"].calls()) < len(before["flip"].calls())
    for module in (before, after):
        left_over = list(balances(module["flip"]))
        assert len(left_over) >= 3 and not any(left_over)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("name", ["arc-blocks", "arc-search-tree"])
def test_the_captured_ir_optimizes_to_what_clang_gets(name):
    path = ROOT / "datasets" / "objc" / f"{name}.m"
    flags = ["--target=arm64-apple-macosx14", "-fobjc-arc", "-O2", "-g", "-w"]
    ours = ehlab.run(ehlab.load(path, flags, before="objc-arc"), "objc-arc").module
    command = [
        "clang-22",
        *flags,
        "-S",
        "-emit-llvm",
        "-o-",
        "-mllvm",
        "-print-after=objc-arc",
        path,
    ]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    dumps = re.findall(r"IR Dump After \S+ on ([^\n]*) \*\*\*\n(.*?\n}\n)", log, re.S)
    assert len(dumps) >= 5
    for function, theirs in dict(reversed(dumps)).items():
        callees = [re.findall(r"(@[\w.]+)\(", text) for text in (str(ours[function]), theirs)]
        assert callees[0] == callees[1]


@pytest.mark.needs("clang")
def test_capture_says_when_clang_does_not_run_the_pass():
    with pytest.raises(ehlab.NotApplicable, match="-O1 or higher"):
        load_case("arc-survivors.m", "-O0", before="objc-arc")
    with pytest.raises(ehlab.NotFound, match="objc-arc"):
        load_case("arc-survivors.m", before="objcarc")
    assert "alloca" in str(load_case("arc-survivors.m", before="objc-arc-expand")["survives"])


@pytest.mark.needs("clang")
def test_a_captured_function_that_is_inlined_later_keeps_its_personality(tmp_path):
    source = tmp_path / "inlined.m"
    source.write_text(
        "void look(id);"
        "static void inner(id p) { __weak id w = p; look(w); }"
        "void outer(id p) { inner(p); look(p); }"
    )
    flags = ["--target=arm64-apple-macosx14", "-fobjc-arc", "-fobjc-arc-exceptions", "-O2", "-g"]
    inner = ehlab.load(source, flags, before="objc-arc")["inner"]
    assert inner.contains("landingpad") and inner.personality
