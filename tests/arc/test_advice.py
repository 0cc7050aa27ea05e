"""Every patch is applied with `patch`, and its calls are counted apart from ehlab."""

import json
import pickle
import re
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.arc.runs import APPLE, CLANGS, HOST, on_linux, run
from tests.support import CASES

pytestmark = pytest.mark.needs("clang", "patch")

HERE = Path(__file__).parent
_CALL = re.compile(r"\tbl?\t_(?:objc_(?!msgSend)|_Block_)")


def patched(source, patch, folder):
    copy = Path(shutil.copy(source, folder / f"patched{source.suffix}"))
    data = patch.encode(errors="surrogateescape")
    subprocess.run(["patch", "--fuzz=0", "--binary", "-s", copy], input=data, check=True)
    return copy


def calls_by_function(source):
    """On arm64, every call names its callee, and a loop's blocks say that they are in one."""
    command = ["clang-22", *APPLE, "-w", "-S", "-o-", source]
    assembly = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    counts = {}
    for name, body in re.findall(r"-- Begin function ([^\n]*)(.*?)-- End function", assembly, re.S):
        blocks = re.split(r"\nLBB|\n; %bb", body)
        looping = "".join(block for block in blocks if "Loop" in block)
        counts[name] = len(_CALL.findall(body)), len(_CALL.findall(looping))
    return counts


@pytest.fixture(scope="module")
def advice():
    return ehlab.arc.advise(HERE / "advisable.m", APPLE, risky=True)


def test_each_kind_of_edit_is_found(advice):
    found = set(zip(advice["kind"], advice["name"], advice["variable"], strict=True))
    assert found >= {
        ("read-weak-once", "-[Obj tell:times:]", "self.delegate"),
        ("read-weak-once", "-[Obj climb]", "_parent"),
        ("read-weak-once", "lone_loop", "*w"),
        ("read-weak-once", "in_case", "*w"),
        ("read-weak-once", "__captured_block_invoke", "weakObj"),
        ("read-property-once", "-[Obj walk:]", "self.next"),
        ("direct-ivar", "-[Obj walk:]", "self.next"),
        ("weak-to-unretained", "-[Obj climb]", "_parent"),
        ("externally-retained", "-[Other first:second:]", "a"),
        ("externally-retained", "assigned", "a"),
        ("externally-retained", "__visitor_block_invoke", "item"),
        ("unsafe-unretained", "global", "v"),
        ("unsafe-unretained", "chain", "a"),
        ("imprecise-lifetime", "precise", "v"),
        ("imprecise-lifetime", "precise_after", "v"),
        ("noescape", "counter", "step"),
    }
    assert advice["in_loops_before"].iloc[0] > advice["in_loops_after"].iloc[0]


def test_every_patch_applies_and_does_what_its_row_says(advice, tmp_path):
    source = HERE / "advisable.m"
    lines, before = source.read_text().split("\n"), calls_by_function(source)
    for row in advice.itertuples():
        after = calls_by_function(patched(source, row.patch, tmp_path))
        name = row.function.removeprefix("\1")
        assert before[name] == (row.calls_before, row.in_loops_before)
        assert after.get(name, (0, 0)) == (row.calls_after, row.in_loops_after)
        assert row.calls_after < row.calls_before or row.in_loops_after < row.in_loops_before
        assert row.variable in lines[row.line - 1] and row.reason.endswith(".")
        assert bool(row.risk) == (row.safety == "risky")


def test_no_edit_is_offered_that_the_file_shows_to_be_wrong():
    advice = ehlab.arc.advise(HERE / "inadvisable.m", APPLE, risky=True)
    assert advice.empty and set(advice.considered["safety"]) == {"withheld"}


def test_the_frame_is_a_result_too(advice, tmp_path):
    assert isinstance(advice, ehlab.Result) and type(advice[["line"]]) is pd.DataFrame
    assert len(advice.findings("arc-risky-saving")) == sum(advice["safety"] == "risky") > 0
    assert set(advice.findings["level"]) == {"note"}
    advice.write_baseline(tmp_path / "known.json")
    accepted = advice.since(tmp_path / "known.json")
    assert accepted.findings.empty and pickle.loads(pickle.dumps(accepted)).findings.empty
    assert pickle.loads(pickle.dumps(advice)).equals(advice)
    assert "You must guarantee" in advice._repr_html_()


def test_the_shared_case_and_the_command(tmp_path):
    source = CASES / "arc-source.m"
    text = source.read_bytes()
    words = [str(source), "--flags", " ".join(APPLE), "--why", "--patches", str(tmp_path)]
    safe = CliRunner().invoke(main, ["arc", *words, "--sarif", str(tmp_path / "a.sarif")])
    assert "1 more edit would save 2 runtime calls" in safe.stdout and safe.exit_code == 0
    assert "guarantee" not in safe.output and len(list(tmp_path.glob("*.patch"))) == 1
    (run_,) = json.loads((tmp_path / "a.sarif").read_text())["runs"]
    assert [each["ruleId"] for each in run_["results"]] == ["arc-saving"]
    result = CliRunner().invoke(main, ["arc", *words, "--risky"])
    assert result.exit_code == 0 and source.read_bytes() == text
    assert "11 runtime calls, 4 in loops" in result.output
    assert ":19: objc_loadWeakRetained (ships): Each read of `*w`" in result.output
    assert result.output.count("You must guarantee") == 1  # and so none is for store_if
    external, weak = (path.read_text() for path in sorted(tmp_path.glob("*.patch")))
    assert calls_by_function(patched(source, external, tmp_path))["param"] == (0, 0)
    assert calls_by_function(patched(source, weak, tmp_path))["weak_loop"] == (2, 0)
    refused = CliRunner().invoke(main, ["arc", str(source), "--flags", APPLE[0]])
    assert refused.exit_code == 2 and "Add -fobjc-arc" in refused.output


@on_linux
def test_a_patched_program_makes_fewer_calls_and_does_the_same(tmp_path):
    source = tmp_path / "slow.m"
    source.write_text(
        "@protocol Watcher - (void)changed; @end\n"  # which clang cannot dump on this runtime
        "void look(id); void tick(void); extern id slot;\n"
        "#ifdef __OBJC_GNUSTEP_RUNTIME_ABI__\n"
        "void subject(__weak id *w, int n) {\n"
        "  while (n--) look(*w);\n"
        "  id v = slot;\n"
        "  tick();\n"
        "  look(v);\n"
        "}\n"
        "#endif\n"
    )
    assert run(source) == (22, 11, 1)
    patches = ehlab.arc.advise(source, HOST, risky=True)["patch"]
    runs = [run(patched(source, patch, tmp_path)) for patch in patches]
    assert runs == [(4, 11, 1), (20, 11, 1)]


@pytest.mark.parametrize("clang", CLANGS)
def test_a_file_of_odd_bytes_beside_its_header(tmp_path, clang, monkeypatch):
    monkeypatch.setenv("EHLAB_CLANG", clang)
    (tmp_path / "my folder").mkdir()
    source = tmp_path / "my folder" / "odd.mm"
    source.with_name("odd.h").write_text("void look(id);")
    source.write_bytes(
        b'\xef\xbb\xbf#include "odd.h"\r\n// caf\xe9 \x0c\r\n'
        b"void f(__weak id *w, int n) {\r\n\twhile (n--) look(*w);\r\n}"
    )
    (patch,) = ehlab.arc.advise(source, APPLE)["patch"]
    assert patched(source, patch, tmp_path).read_bytes() == source.read_bytes().replace(
        b"while (n--) look(*w)",
        b"id strongW = 0;\r\n\tif (n) strongW = *w;\r\n\twhile (n--) look(strongW)",
    )


def test_an_edit_that_does_not_compile_is_listed_and_not_offered(tmp_path):
    source = tmp_path / "backed.m"
    source.write_text(
        "void look(id);\n"
        "@interface A @property (weak) id owner; @end\n"
        "@implementation A { __weak id _owner; } - (void)show { look(_owner); } @end\n"
    )
    (row,) = ehlab.arc.advise(source, APPLE, rejected=True).itertuples()
    assert not row.offered and "does not compile: existing instance variable" in row.effect


def test_verdicts_come_back_from_the_cache(tmp_path, monkeypatch):
    project = ehlab.Project(CASES / "patches/callback.m", HOST, cache=tmp_path, jobs=1)
    first = ehlab.arc.advise(project, rejected=True)
    monkeypatch.delattr("ehlab.arc.advice._trials._Trials")
    again = ehlab.Project(CASES / "patches/callback.m", HOST, cache=tmp_path, jobs=1)
    assert ehlab.arc.advise(again, rejected=True).equals(first) and len(first)


def test_a_lambda_at_file_scope_gets_each_edit_once(tmp_path):
    (source := tmp_path / "a.mm").write_text(
        "void look(id); __weak id w;\n"
        "auto show = [](int n) { while (n--) look(w); };\n"
        "void f(int n) { show(n); }\n"
    )
    assert list(ehlab.arc.advise(source, APPLE, rejected=True)["kind"]) == ["read-weak-once"]


def test_what_cannot_be_advised_on():
    with pytest.raises(ehlab.NotApplicable, match="needs the source"):
        ehlab.arc.advise(ehlab.samples.load("arc-survivors"))
    with pytest.raises(ehlab.NotApplicable, match="Add -O2"):
        ehlab.arc.advise(CASES / "arc-source.m", [*APPLE, "-O0"])
    with pytest.raises(ehlab.NotApplicable, match="Objective-C"):
        ehlab.arc.advise(CASES / "nested-try.cpp", APPLE)


def test_the_report_has_the_first_run_the_calls_and_the_patches(tmp_path):
    page = tmp_path / "report.html"
    studies = ["arc", "arc_traffic", "arc_advice"]
    sources = [CASES / "arc-source.m", CASES / "arc-survivors.m"]
    survey = ehlab.report.write(sources, page, flags=APPLE, steppers=0, studies=studies)
    retains = survey["arc"].query("module.str.contains('survivors')")
    assert (len(retains), sum(retains["outcome"] == "removed")) == (7, 2)
    assert set(retains["stage"]) == {"before objc-arc"} and "x" in set(retains["variable"])
    assert survey.errors.empty and "+  Obj *strongW = 0;" in page.read_text()
    assert "What each line costs" in page.read_text()


UNSAFE = """__attribute__((objc_root_class)) @interface A { id storage; id pool[4]; int turn; }
@property(nonatomic, strong) id name, next, title;
- (const void *)bytes;
@end
@interface Sub : A @end
void use(id); void peek(const void *); id shared;
@implementation A
@synthesize name = storage;
- (id)next { return pool[turn++ & 3]; }
- (void)renamed { id old = storage; self.name = 0; use(old); }
- (void)stepping { for (int i = 0; i < 9; i++) use(self.next); }
- (void)overridden { use(self.title); }
@end
@implementation Sub
- (id)title { return 0; }
@end
void by_block(void) { void (^reset)(void) = ^{ shared = 0; }; id x = shared; reset(); use(x); }
void inner(void) { __attribute__((objc_precise_lifetime)) A *d = shared; peek([d bytes]); }
"""


def test_no_edit_is_offered_that_the_code_in_view_makes_unsafe(tmp_path):
    (tmp_path / "a.m").write_text(UNSAFE)
    tried = ehlab.arc.advise(tmp_path / "a.m", APPLE, risky=True)
    assert not set(zip(tried["kind"], tried["variable"], strict=True)) & {
        ("unsafe-unretained", "old"),
        ("unsafe-unretained", "x"),
        ("read-property-once", "self.next"),
        ("direct-ivar", "self.title"),
        ("imprecise-lifetime", "d"),
    }


DEEP = {
    "else if": "if (n == 0) tick();"
    + "".join(f" else if (n == {i}) tick();" for i in range(1, 500)),
    "sum": "count(" + "n + " * 600 + "n);",
    "conditional": "id v = " + "".join(f"n == {i} ? slot : " for i in range(500)) + "0; look(v);",
}


@pytest.mark.parametrize("statement", DEEP.values(), ids=DEEP)
def test_code_that_is_nested_deeper_than_pythons_stack(tmp_path, statement):
    (source := tmp_path / "deep.m").write_text(
        "void look(id); void tick(void); void count(int); extern id slot;\n"
        f"void f(__weak id *w, int n) {{\n{statement}\nwhile (n--) look(*w);\n}}\n"
    )
    result = CliRunner().invoke(
        main, ["arc", str(source), "--flags", " ".join(APPLE), "--no-source"]
    )
    assert result.exit_code == 0 and "+if (n) strongW = *w;" in result.output


def test_a_project_of_many_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    loop = "void look(id); void NAME(__weak id *w, int n) { while (n--) look(*w); }\n"
    for name in "ab":
        Path(f"{name}.m").write_text(loop.replace("NAME", name))
    Path("plain.c").write_text("int plain;")
    Path("broken.m").write_text("int broken = ;")
    project = ehlab.Project("*.[mc]", APPLE)
    found, advice = ehlab.arc.traffic(project), ehlab.arc.advise(project)
    assert found.functions[["module", "name", "in_loops"]].values.tolist() == [
        ["a.m", "a", 2],
        ["b.m", "b", 2],
    ]
    assert found.of("b").summary == "b: 2 runtime calls, 2 in loops"
    assert list(advice["file"]) == ["a.m", "b.m"]
    assert list(found.failures) == list(advice.attrs["failures"]) == ["broken.m"]
    assert "plain.c: It was left out, since it is not Objective-C." in found.notes
    assert "expected expression" in found._repr_html_()

    def command(*files):
        return CliRunner().invoke(main, ["arc", *files, "--flags", " ".join(APPLE), "--jobs", "1"])

    result = command(".")
    assert result.exit_code == 2 and result.output.count("It is safe") == 2
    assert (command("a.m", "plain.c").exit_code, command("plain.c").exit_code) == (0, 2)


def test_a_patch_for_an_absolute_path_applies_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = tmp_path / "a.m"
    source.write_text("void look(id);\nvoid f(__weak id *w, int n) {\n  while (n--) look(*w);\n}\n")
    (patch,) = ehlab.arc.advise(source, APPLE)["patch"]
    subprocess.run(["patch", "-p0", "--batch"], input=patch, text=True, check=True)
    assert "strongW" in source.read_text()
