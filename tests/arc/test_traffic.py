"""The calls that ship, against assembly, real runs and a real profile."""

import re
import subprocess

import pytest

import ehlab
from ehlab.arc._assembly import runtime_calls
from ehlab.ir.analysis.block_frequency import profile_counts
from tests.arc.runs import APPLE, CLANGS, HOST, on_linux, run
from tests.arc.snippets import function
from tests.support import CASES, ROOT

needs_clang = pytest.mark.needs("clang")


def shipped(calls, name):
    own = calls[calls["function"] == name]
    return sorted(own["call"].repeat(own["ships"]).str.removeprefix("objc_"))


@needs_clang
def test_the_shared_case():
    found = ehlab.arc.traffic(CASES / "arc-source.m", APPLE)
    hottest = found.calls[:2][["name", "line", "variable", "call", "loop_depth"]]
    assert hottest.values.tolist() == [
        ["weak_loop", 19, "*w", "objc_loadWeakRetained", 1],
        ["weak_loop", 19, "*w", "objc_release", 1],
    ]
    assert shipped(found.calls, "loop") == ["release", "retainAutoreleasedReturnValue"]
    assert list(found.of("param").calls["line"]) == [13, 16]
    assert (
        "store to `slot`" in found.calls.query("line == 11 and kind == 'retain'")["reason"].item()
    )
    assert "[*w poke];" in found.lines["source"][0] and found.functions["calls"].sum() == 11
    assert "turn\n       ^ loadWeakRetained(*w), release(*w) (in a loop" in found.listing()


@pytest.mark.parametrize("clang", CLANGS)
def test_the_rows_add_up_to_each_clangs_assembly(clang, monkeypatch):
    source = ROOT / "datasets" / "objc" / "arc-accessors.m"
    monkeypatch.setenv("EHLAB_CLANG", clang)
    calls = ehlab.arc.traffic(source, APPLE).calls
    command = [clang, *APPLE, "-w", "-S", "-o-", source]
    assembly = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    theirs = re.findall(r"\tbl?\t_(objc_(?!msgSend|alloc|opt|copyStruct)\w+)", assembly)
    assert sorted(calls["call"].repeat(calls["ships"])) == sorted(theirs)
    assert calls["instruction"].notna().all() and calls["line"].notna().all()
    assert calls["variable"].notna().all() and "removed by objc-arc" in set(calls["fate"])


@needs_clang
def test_calls_that_later_passes_merge_have_rows(tmp_path):
    source = tmp_path / "merged.m"
    source.write_text(
        "void look(id); void tick(void); void tock(void); id slot;\n"
        "static void helper(void) { id v = slot; tick(); look(v); }\n"
        "void caller(void) { helper(); }\n"
        "void forks(__weak id *w, int c) {\n"
        "  if (c) { tick(); look(*w); }\n"
        "  else { tock(); look(*w); }\n"
        "}\n"
    )
    calls = ehlab.arc.traffic(source, APPLE).calls
    assert set(calls.query("function == 'helper'")["fate"]) == {"inlined"}
    assert shipped(calls, "caller") == ["release", "retain"]
    assert shipped(calls, "forks") == ["loadWeakRetained", "release"]
    assert calls.query("function == 'forks'")["fate"].str.startswith("merged").sum() == 2


@needs_clang
@on_linux
def test_the_count_is_that_of_a_real_run(tmp_path):
    source = tmp_path / "straight.m"
    scopes = "{ id v = slot; tick(); look(v); look(*w); }\n" * 4
    source.write_text(
        f"void look(id); void tick(void); extern id slot;\n"
        f"void subject(__weak id *w, int n) {{\n{scopes}}}"
    )
    assert ehlab.arc.traffic(source, HOST).calls["ships"].sum() == run(source)[0] == 16


@needs_clang
def test_calls_through_registers_are_found_in_pads_and_switches(tmp_path):
    source = tmp_path / "held.m"
    scope = "{ id v = slot; tick(); look(v); }"
    cases = "".join(f"case {n}: {scope} pick({n}); {scope} break;\n" for n in range(6))
    source.write_text(
        "void look(id); void tick(void); void pick(int); id slot;\n"
        f"void f(id a, id b, int n) {{ while (n--) switch (n) {{ {cases} }} look(a); look(b); }}"
    )
    unmerged = ["-mllvm", "-enable-tail-merge=0", "-mllvm", "-tail-dup-placement=0"]
    flags = [*HOST, "--target=x86_64-linux-gnu", "-fexceptions", "-fobjc-arc-exceptions", *unmerged]
    command = ["clang-22", *flags, "-S", "-o-", source]
    assert b"callq\t*%r" in subprocess.run(command, capture_output=True, check=True).stdout
    final = ehlab.load(source, flags)["f"]
    in_ir = [
        call.callee_name.rpartition(".")[2] for call in final.calls() if "objc" in call.callee_name
    ]
    assert shipped(ehlab.arc.traffic(source, flags).calls, "f") == sorted(in_ir)


def test_a_spilled_entry_point_and_an_outlined_call():
    assembly = """# -- Begin function f
        movq objc_release@GOTPCREL(%rip), %rax
        movq %rax, 8(%rsp) # 8-byte Spill
        callq objc_msg_lookup@PLT
        callq *%rax
        callq *8(%rsp) # 8-byte Folded Reload
        jmp OUTLINED_FUNCTION_0 # TAILCALL
        # -- End function
        # -- Begin function OUTLINED_FUNCTION_0
        jmpq *objc_retain@GOTPCREL(%rip)
        # -- End function"""
    found = {name: [c.symbol for c in calls] for name, calls in runtime_calls(assembly).items()}
    assert found == {"f": ["objc_release", "objc_retain"]}


def test_a_profile_outranks_loop_depth():
    body = """
        %v = loadWeakRetained(%p); release(%v); br i1 %c, label %l, label %e, !prof !91
        l:; %w = loadWeakRetained(%y); release(%w); br i1 %d, label %l, label %e, !prof !92
        e:"""
    profile = (
        '!90 = !{!"function_entry_count", i64 1000}\n'
        '!91 = !{!"branch_weights", i32 10, i32 990}\n'
        '!92 = !{!"branch_weights", i32 40, i32 10}\n'
    )
    profiled = function(body, attributes="!prof !90", extra=profile)
    calls = ehlab.arc.traffic(profiled).calls
    assert calls[["count", "loop_depth"]].values.tolist() == [[1000, 0]] * 2 + [[50, 1]] * 2
    plain = ehlab.arc.traffic(function(re.sub(r", !prof !\d+", "", body))).calls
    assert list(plain["loop_depth"]) == [1, 1, 0, 0] and plain["count"].isna().all()


def test_a_sample_needs_no_clang_and_its_text_stays_text():
    found = ehlab.arc.traffic(ehlab.samples.load("arc-survivors"))
    assert set(found.of("removed").calls["fate"]) == {"removed by objc-arc"}
    assert shipped(found.calls, "survives") == ["release", "retain"]
    page = ehlab.arc.traffic(ehlab.samples.load("arc-search-tree"))._repr_html_()
    assert "-&gt;" in page and "->" not in page


@pytest.mark.needs("opt")
def test_profile_counts_are_llvms_in_nested_loops():
    body = """br label %outer
        outer:; br i1 %c, label %inner, label %skip, !prof !91
        inner:; br i1 %d, label %inner, label %skip, !prof !92
        skip:; br i1 %c, label %outer, label %end, !prof !93
        end:"""
    weights = [(300, 100), (900, 100), (700, 100)]
    profile = '!90 = !{!"function_entry_count", i64 500}\n' + "".join(
        f'!{91 + n} = !{{!"branch_weights", i32 {a}, i32 {b}}}\n'
        for n, (a, b) in enumerate(weights)
    )
    fn = function(body, attributes="!prof !90", extra=profile)
    command = ["opt-22", "-disable-output", "-passes=print<block-freq>"]
    printed = subprocess.run(command, input=str(fn.module), capture_output=True, text=True).stderr
    theirs = {name: int(n) for name, n in re.findall(r" - (\w+):.*count = (\d+)", printed)}
    assert {block.name: count for block, count in profile_counts(fn).items()} == theirs
