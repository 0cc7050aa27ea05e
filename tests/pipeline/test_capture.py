"""`load(before=...)` gives each function as the pass meets it, with any clang and with `opt`."""

import json
import re

import pytest

import ehlab
from ehlab.inputs.discovery import discover
from ehlab.inputs.stages import Stage
from ehlab.llvm import capture
from ehlab.llvm.optimizer import Optimizer
from ehlab.llvm.printed import without_numbering
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

ARC = "--target=arm64-apple-macosx14 -fobjc-arc -O2 -gline-tables-only"
# `scaled` gets the same constant from the callers that a piece keeps, and `limit` is stored to only
# by a function that no piece of its readers has. A piece alone would fold both.
PRELUDE = """
void tick(void); int take(int); void look(id); int printf(const char *, ...);
static int limit = 3;
__attribute__((noinline)) static int scaled(int x, int by) { return take(x * by); }
static void each(id a, int n) { for (int i = 0; i < n; i++) look(a); }
"""


def program(tmp_path, count, entangled=True):
    text = PRELUDE
    for i in range(count):
        extra = f'scaled(n, {2 + i // 11}); each(b, limit); printf("{i}\\n");' if entangled else ""
        text += f"void f{i}(id a, int n) {{ id b = a; tick(); {extra} look(b); }}\n"
    path = tmp_path / f"many{count}.m"
    path.write_text(text + "void set(int n) { limit = n; }\n")
    return path


def bodies(module):
    return {
        function.name: (
            without_numbering(str(function)).replace(" dso_local", ""),
            [ehlab.ir.source_location(call) for call in function.calls()],
        )
        for function in module.functions
    }


@pytest.mark.parametrize(
    ("release", "pass_name"),
    [
        pytest.param(release, name, marks=pytest.mark.needs(f"clang-{release}"))
        for release, name in [(14, "objc-arc"), (16, "licm"), (19, "inline"), (22, "objc-arc")]
    ],
)
def test_pieces_give_what_the_whole_module_gives(tmp_path, monkeypatch, release, pass_name):
    monkeypatch.setenv("EHLAB_CLANG", f"clang-{release}")
    path = program(tmp_path, 12)
    whole = ehlab.load(path, ARC, before=pass_name)
    monkeypatch.setattr(capture, "SMALL_MODULE", 0)
    assert bodies(ehlab.load(path, ARC, before=pass_name)) == bodies(whole)
    assert "mul" in str(whole["scaled"])


def test_what_is_printed_grows_with_the_file(tmp_path, monkeypatch):
    printed, dump_before = [], Optimizer.dump_before

    def counting(*arguments):
        dumps, final = dump_before(*arguments)
        printed[-1] += sum(len(dump.text) for dump in dumps)
        return dumps, final

    monkeypatch.setattr(Optimizer, "dump_before", counting)
    monkeypatch.setattr(capture, "SMALL_MODULE", 0)
    for count in (20, 60):
        printed.append(0)
        module = ehlab.load(program(tmp_path, count, entangled=False), ARC, before="objc-arc")
        assert all("objc.retain" in str(module[f"f{i}"]) for i in range(count))
    assert printed[1] < 3.5 * printed[0]


def test_an_entry_of_a_compilation_database(tmp_path):
    path = program(tmp_path, 1)
    entry = {"directory": str(tmp_path), "file": path.name, "command": f"cc {ARC} -c {path.name}"}
    (tmp_path / "compile_commands.json").write_text(json.dumps([entry]))
    (source,) = discover(tmp_path / "compile_commands.json").inputs
    captured = source.load(stage=Stage.BEFORE_ARC)
    assert (
        str(captured["f0"]).count("objc.retain")
        == 2
        > str(source.load()["f0"]).count("objc.retain")
    )


def test_module_passes_and_the_code_generators_passes():
    path = CASES / "nested-try.cpp"
    assert "alloca" in str(ehlab.load(path, "-O2", before="inferattrs")["f"])
    assert ehlab.load(path, "-O2", before="dwarf-eh-prepare")["f"].contains("resume")
    with pytest.raises(ehlab.NotFound, match="did you mean 'jump-threading'"):
        ehlab.load(path, "-O2", before="jumpthreading")


@pytest.mark.needs("opt")
def test_ir_goes_through_opt(tmp_path):
    path = tmp_path / "slots.ll"
    path.write_text(
        '@0 = private constant [2 x i8] c"a\\00"\n@1 = private constant [2 x i8] c"b\\00"\n'
        "declare void @show(ptr)\n"
        "define void @f() {\n  %slot = alloca ptr\n  store ptr @1, ptr %slot\n"
        "  %text = load ptr, ptr %slot\n  call void @show(ptr %text)\n  ret void\n}\n"
    )
    assert ehlab.load(path, before="sroa")["f"].contains("alloca")
    late = ehlab.load(path, before="gvn")
    assert re.search(r'@0 = .*c"b', str(late)) and "@0)" in str(late["f"])
    assert ehlab.load(path, "-passes=gvn,sroa", before="gvn")["f"].contains("alloca")
    with pytest.raises(ehlab.NotApplicable, match="Only clang runs it"):
        ehlab.load(path, before="objc-arc")
