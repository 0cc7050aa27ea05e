"""Baselines, comments and settings that accept a finding, and never one that is new."""

import json
import shutil
from pathlib import Path

import pytest

import ehlab
from ehlab.results import Finding
from ehlab.results.result import Result
from ehlab.results.triage import Ignore
from tests.support import CASES, ROOT, cli

THROWS = "struct Oops {}; struct Late {};\nvoid write(int n) { if (n) throw Oops(); }\n"
FLUSH = "void flush(int n) noexcept {\n  write(n);\n}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "checkout").mkdir()
    monkeypatch.chdir(tmp_path / "checkout")


class Marked(Result):
    """A finding at each `boom` of the files, so that these tests need no compiler."""

    rules = ("terminate",)

    def __init__(self, *files, types=("Oops",), level="error", name="f"):
        self.notes = []
        self.found = [
            Finding("terminate", "", name, file, number, "", (), level, column, name, types=types)
            for file in files
            for number, line in enumerate(Path(file).read_bytes().splitlines(), 1)
            if (column := line.find(b"boom") + 1)
        ]

    def _find(self, rules):
        return self.found


def open_lines(text, newline="\n", name="a.cpp"):
    Path(name).write_bytes(
        text.replace("IGNORE", "ehlab: ignore[terminate] it is meant")
        .replace("\n", newline)
        .encode()
    )
    return list(Marked(name).findings["line"])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("boom();  // IGNORE\nboom();", [2]),
        ("boom();  /* IGNORE */\nboom();", [2]),
        ("\ufeff// IGNORE,\n// as this goes on to say\nboom();\nboom();", [4]),
        ("void f() noexcept {  // IGNORE\n  if (a) { boom(); }\n  boom();\n}\nboom();", [5]),
        ("// IGNORE\ntemplate <class T>\nvoid f(T t = {})\n{\n  boom('}');\n}\nboom();", [7]),
        ("g(1,\n  2,  // IGNORE\n  3);\nboom();", [4]),
        ("try {\n} catch (A) {  // IGNORE\n  boom();\n} catch (boom) {\n}", [4]),
        ("{\n  boom();\n}  // IGNORE\nboom();", [2, 4]),
        ("// IGNORE\ntry {\n} catch (A) {\n} catch (boom) {\n}\nboom();", [6]),
        ("// IGNORE\nif (a) {\n} else {\n  boom();\n}\nboom();", [6]),
        ("void f() { // IGNORE\n#if A\nif (a) {\n#else\nif (boom) {\n#endif\n}\n}\nboom();", [9]),
        ("#define A boom()  // IGNORE\nvoid f() { boom(); }", [2]),
        ('boom("// IGNORE");', [1]),
        ("boom();  // ehlab: ignore[dead-handler, terminate] both", []),
        ("boom();  // ehlab: ignore[dead-handler] another rule", [1]),
        ("boom();  // ehlab: ignore[terminate]", [1]),
        ("boom();  /* ehlab: ignore[terminate] */", [1]),
        ("boom();  // ehlab: ignore all of it", [1]),
    ],
)
def test_a_comment_covers_its_statement_and_no_more(text, left, newline):
    assert open_lines(text, newline) == left


def test_a_comment_in_ir_covers_one_line():
    text = "call void @boom() ; IGNORE\ncall void @boom()\n; IGNORE\ncall void @boom()"
    assert open_lines(text, name="a.ll") == [2]


def test_a_baseline_outlasts_other_edits_and_accepts_nothing_new():
    Path("a.cpp").write_text("boom(1);\nboom(2);\n")
    Marked("a.cpp").write_baseline("known.json")

    def new(text, **changes):
        Path("a.cpp").write_text(text)
        return list(Marked("a.cpp", **changes).since("known.json").findings["line"])

    assert new("int added;\n\n   boom( 2 ); // moved\nboom(1);\n") == []
    assert new("boom(1);\nboom(1);\nboom(2);\n") == [2]
    assert new("boom(3);\nboom(2);\n") == [1]
    assert new("boom(1);\n", types=("Oops", "Late")) == [1]
    assert new("boom(1);\n", name="g") == [1]
    assert new("boom(1);\n", name="f<int>", level="note") == []


def test_a_note_that_becomes_an_error_is_new():
    Path("a.cpp").write_text("boom();")
    Marked("a.cpp", level="note", name="f()::$_0").write_baseline("known.json")
    assert Marked("a.cpp", level="note", name="f()::$_4").since("known.json").findings.empty
    assert len(Marked("a.cpp", name="f()::$_0").since("known.json").findings) == 1


def test_a_baseline_follows_a_moved_file_and_not_a_copy(tmp_path, monkeypatch):
    Path("a.cpp").write_text("boom();")
    Marked("a.cpp").write_baseline(known := tmp_path / "known.json")
    shutil.copy("a.cpp", "b.cpp")
    assert len(Marked("b.cpp").since(known).findings) == 1
    monkeypatch.chdir(shutil.copytree(Path.cwd(), tmp_path / "elsewhere"))
    assert Marked("a.cpp").since(known).findings.empty
    Path("a.cpp").unlink()
    assert list(Marked("b.cpp").since(known).accepted["by"]) == ["baseline"]


def test_commands_share_a_baseline_and_a_failed_run_drops_nothing():
    def rules():
        return [each["rule"] for each in json.loads(Path("known.json").read_text())["findings"]]

    Path("a.cpp").write_text("boom();")
    Marked("a.cpp").write_baseline("known.json")
    shutil.copy(CASES / "funclet-missing-bundle.ll", "a.ll")
    assert cli("check", "a.ll", "--write-baseline", "known.json").exit_code == 0
    assert rules() == ["missing-bundle", "terminate"]
    for command in (["check"], ["survey", "--studies=check"], ["report", "--studies=check"]):
        assert cli(*command, "a.ll", "--baseline", "known.json").exit_code == 0
    Path("a.ll").write_text("define void @f(")
    assert cli("check", "a.ll", "--write-baseline", "known.json").exit_code == 2
    assert rules() == ["missing-bundle", "terminate"]
    Path("a.ll").write_text("define void @f() {\n  ret void\n}")
    assert "lacks 1 finding" in cli("check", "a.ll", "--baseline", "known.json").stderr
    cli("check", "a.ll", "--write-baseline", "known.json")
    assert rules() == ["terminate"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[{"file": "a.cpp"}]', "not a baseline"),
        ('{"format": 1,\n<<<<<<< HEAD', "known.json:2"),
        ('{"format": 3, "findings": []}', "upgrade ehlab"),
        ('{"format": 1, "findings": [{"rule": 3}]}', "finding 1 needs"),
    ],
)
@pytest.mark.parametrize("option", ["--baseline", "--write-baseline"])
def test_a_file_that_is_no_baseline_is_refused_and_kept(content, cause, option):
    Path("known.json").write_text(content)
    done = cli("check", str(CASES / "funclet-missing-bundle.ll"), option, "known.json")
    assert done.exit_code == 2 and cause in done.stderr
    assert Path("known.json").read_text() == content


@pytest.mark.parametrize("options", [[], ["--baseline", "../checkout/known.json"]])
def test_the_sarif_never_replaces_the_baseline(options):
    shutil.copy(CASES / "funclet-missing-bundle.ll", "a.ll")
    cli("check", "a.ll", "--write-baseline", "known.json")
    known = Path("known.json").read_text()
    Path("ehlab.toml").write_text('inputs = "a.ll"\nbaseline = "known.json"')
    assert cli("check", "--sarif", "known.json", *options).exit_code == 2
    assert Path("known.json").read_text() == known


@pytest.mark.parametrize(
    ("name", "pattern"), [("A::operator[]",) * 2, ("-[A run]",) * 2, ("get<int>", "get")]
)
def test_the_settings_take_a_function_by_its_name(name, pattern):
    assert Ignore("meant", functions=(pattern,)).covers(Finding("terminate", "", name=name))


@pytest.mark.needs("clang")
def test_a_comment_on_one_call_hides_no_other():
    text = """void late(int n) { if (n) throw Late(); } void db_put(); void db_get();
void other_type(int n) noexcept {
  write(n);  // IGNORE
  late(n - 1);
}
void same_throw(int n) noexcept {
  write(n);  // IGNORE
  write(n - 1);
  write(0);
}
void all(int n) noexcept {  // IGNORE
  write(n);
  late(n - 1);
}
void put() noexcept { db_put(); }  // IGNORE
void get() noexcept { db_get(); }
"""
    Path("a.cpp").write_text(THROWS + text)
    assert list(ehlab.exception_flow("a.cpp").findings["line"]) == [5, 9, 14, 17]
    Path("a.cpp").write_text(THROWS + text.replace("IGNORE", "ehlab: ignore[terminate] meant"))
    found = ehlab.exception_flow("a.cpp").findings()
    assert [(e.line, e.type) for e in found] == [(6, "Late"), (10, "Oops"), (18, "unknown")]


def test_the_first_format_still_opens():
    Path("a.cpp").write_text("boom();")
    assert Marked("a.cpp").since(ROOT / "tests/project/stored/baseline-1.json").findings.empty


@pytest.mark.needs("clang")
def test_a_team_adopts_flow():
    Path("a.cpp").write_text(THROWS + FLUSH)
    assert cli("flow", "a.cpp").exit_code == 1
    assert cli("flow", "a.cpp", "--write-baseline", "known.json").exit_code == 0
    Path("a.cpp").write_text(f"int added;\n\n{THROWS}\n{FLUSH}")
    done = cli("flow", "a.cpp", "--baseline", "known.json", "--sarif", "out.sarif", "--paths")
    assert (done.exit_code, done.stdout) == (0, "") and "1 finding by the baseline" in done.stderr
    (known,) = json.loads(Path("out.sarif").read_text())["runs"][0]["results"]
    assert (known["baselineState"], known["suppressions"][0]["kind"]) == ("unchanged", "external")
    Path("a.cpp").write_text(THROWS.replace("if (n)", "if (n > 9) throw Late(); if (n)") + FLUSH)
    done = cli("flow", "a.cpp", "--baseline", "known.json", "--sarif", "out.sarif")
    assert done.exit_code == 1 and "Late" in done.stdout
    (new,) = json.loads(Path("out.sarif").read_text())["runs"][0]["results"]
    assert (new["baselineState"], new["suppressions"]) == ("new", [])

    Path("a.cpp").write_text(THROWS + FLUSH.replace("{", "{  // ehlab: ignore[terminat] why"))
    done = cli("flow", "a.cpp")
    assert done.exit_code == 1 and "a.cpp:3: this comment has no effect" in done.stderr
    Path("a.cpp").write_text(THROWS + FLUSH.replace("{", "{  // ehlab: ignore[terminate] why"))
    assert cli("flow", "a.cpp").exit_code == 0
    assert list(ehlab.exception_flow("a.cpp").accepted["reason"]) == ["why"]


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ("", 1),
        ('baseline = "known.json"', 0),
        ('baseline = "absent.json"', 2),
        ('[[ignore]]\nfiles = "vendor"\nreason = "theirs"', 0),
        ('[[ignore]]\nfiles = "src"\nreason = "theirs"', 1),
        ('[[ignore]]\nfunctions = "*"\nrules = ["missing-bundle"]\nreason = "meant"', 0),
        ('[[ignore]]\nfiles = "vendor"\nrules = ["terminate"]\nreason = "meant"', 1),
        ('[[ignore]]\nfiles = "vendor"', 2),
        ('[[ignore]]\nreason = "all of it"', 2),
        ('[[ignore]]\nrules = "missing-bundel"\nreason = "meant"', 2),
    ],
)
def test_settings_hold_from_any_folder(settings, status, monkeypatch):
    Path("vendor").mkdir()
    shutil.copy(CASES / "funclet-missing-bundle.ll", "vendor/a.ll")
    ehlab.check("vendor").write_baseline("known.json")
    Path("ehlab.toml").write_text(f'inputs = "vendor"\n{settings}')
    monkeypatch.chdir("vendor")
    assert cli("check").exit_code == status
    if status == 0:
        assert ehlab.check().findings.empty and "none" in ehlab.check()._repr_html_()
        assert cli("check", "--no-baseline").exit_code == int("baseline" in settings)


@pytest.mark.needs("clang")
def test_notes_fail_a_run_only_on_request():
    Path("a.cpp").write_text("void quiet() {}")
    assert cli("flow", "a.cpp", "--checks", "noexcept").exit_code == 0
    assert cli("flow", "a.cpp", "--checks", "noexcept", "--fail-on", "note").exit_code == 1
