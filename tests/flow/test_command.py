"""`ehlab flow`, the cache and the workers."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.flow.programs import flow_of_modules

SOURCES = {
    "errors.h": "struct Oops {}; struct Guard { ~Guard(); }; void risky(int);\n"
    "#define THROWN Oops\n",
    "risky.cpp": '#include "errors.h"\n'
    "void risky(int n) {\n  Guard held;\n  if (n) throw THROWN();\n}\n",
    "user.cpp": '#include "errors.h"\nvoid sealed(int n) noexcept {\n  risky(n);\n}\n'
    "void unused(int n) {\n  try { risky(n); }\n  catch (int) {}\n}\n",
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    for name, text in SOURCES.items():
        (tmp_path / "src" / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(main, ["flow", "--no-progress", "-j1", *arguments])


@pytest.mark.needs("clang")
def test_findings_have_lines_paths_and_a_status(project):
    done = run("src", "--paths", "--sarif", "out.sarif")
    assert done.exit_code == 1
    assert done.stdout.splitlines() == [
        "src/user.cpp:3: error: Oops, which risky throws at src/risky.cpp:4, can end the program, "
        "because sealed is noexcept. [terminate]",
        "  src/risky.cpp:4: `risky` throws `Oops`.",
        "  src/risky.cpp:5: `risky` runs the cleanup `~Guard` for `held`.",
        "  src/user.cpp:3: The exception comes out of `sealed`'s call to `risky`.",
        "  src/user.cpp:3: The program ends, because `sealed` is noexcept.",
        "src/user.cpp:7: warning: No exception can reach catch (int) in unused. [dead-handler]",
    ]
    sarif = json.loads((project / "out.sarif").read_text())
    first, second = sarif["runs"][0]["results"]
    assert (sarif["version"], first["ruleId"], second["level"]) == ("2.1.0", "terminate", "warning")
    places = [
        stop["location"]["physicalLocation"]
        for stop in first["codeFlows"][0]["threadFlows"][0]["locations"]
    ]
    assert [(p["artifactLocation"]["uri"], p["region"]["startLine"]) for p in places] == [
        ("src/risky.cpp", 4),
        ("src/user.cpp", 3),
        ("src/user.cpp", 3),
    ]
    assert run("src", "--checks", "terminate", "--hide", "Oops").exit_code == 0
    assert run("src", "--checks", "escape").exit_code == 0


@pytest.mark.needs("clang")
def test_undefined_code_is_named_and_can_be_declared(project):
    alone = run("src/user.cpp")
    assert "note: Whatever risky throws at src/user.cpp:3 can end the program" in alone.stdout
    assert "may throw anything: risky" in alone.stderr
    assert "error: int, which risky throws" in run("src/user.cpp", "--throws", "risky=int").stdout
    assert run("src/user.cpp", "--throws", "ris*=", "--checks", "terminate").exit_code == 0


@pytest.mark.needs("clang")
def test_a_bad_file_costs_only_its_own_functions(project):
    (project / "src" / "broken.cpp").write_text("void f( {")
    done = run("src")
    assert done.exit_code == 2 and "broken.cpp:1" in done.stderr and "[terminate]" in done.stdout
    with pytest.warns(UserWarning, match="1 input could not be read"):
        assert list(ehlab.exception_flow("src").errors.module) == ["src/broken.cpp"]
    with pytest.raises(ehlab.Error, match=r"broken\.cpp:1"):
        ehlab.exception_flow("src/broken.cpp")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--checks", "terminat", "a.ll"], "did you mean 'terminate'"),
        (["--throws", "risky", "a.ll"], "NAME=TYPES"),
        (["absent.ll"], "absent.ll"),
    ],
)
def test_mistakes_are_named(project, arguments, message):
    done = run(*arguments)
    assert done.exit_code == 2 and message in done.stderr


def test_summaries_are_made_on_the_users_executor(tmp_path):
    submitted = []

    class Counting(ThreadPoolExecutor):
        def submit(self, *arguments):
            submitted.append(arguments)
            return super().submit(*arguments)

    modules = [ehlab.samples.load(name, "linux") for name in ("throw-struct", "transaction")]
    with Counting(1) as pool:
        flow = ehlab.exception_flow(modules, executor=pool, cache=False)
    assert len(submitted) == 2
    assert set(flow.terminates.reason) == {"destructor"}


def test_dask_gives_the_same_answers():
    distributed = pytest.importorskip("distributed")
    module = ehlab.samples.load("transaction", "linux")
    options = {"processes": False, "n_workers": 1, "dashboard_address": None}
    with distributed.Client(**options) as client:
        remote = ehlab.exception_flow(module, executor=client, cache=False)
    assert remote.escapes.equals(flow_of_modules([module], library=None).escapes)


@pytest.mark.needs("clang")
def test_a_survey_applies_the_projects_settings_and_keeps_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.cpp").write_text("void read(); void f() noexcept { read(); }")
    Path("ehlab.toml").write_text('inputs = ["a.cpp"]\n[flow]\nthrows = { read = "Oops" }\n')
    found = ehlab.survey(studies=["flow"], output="results", jobs=1)
    Path("ehlab.toml").unlink()
    for survey in (found, ehlab.Survey.open("results")):
        assert survey.findings[["level", "type"]].values.tolist() == [["error", "Oops"]]


@pytest.mark.needs("clang")
def test_a_file_that_failed_is_not_asked_for_again(project):
    assert "Add the files" in run("src/user.cpp").stderr
    (project / "src" / "risky.cpp").write_text("void risky( {")
    said = run("src").stderr
    assert "anything: risky. The inputs that could not be read" in said and "Add the" not in said


@pytest.mark.needs("clang")
def test_findings_with_the_same_throws_are_listed_together_after_the_others(project):
    shared = "".join(f'extern "C" void f{n}(int n) {{ check(n); }}\n' for n in range(4))
    (project / "c.cpp").write_text(
        "static void check(int n) { if (n) throw 1; }\n"
        "static void more(int n) { if (n > 9) throw 2; }\n"
        f"static void deep(int n) {{ more(n); }}\n{shared}"
        'extern "C" void other(int n, int m) { check(n); deep(m); }\n'
    )
    arguments = ("c.cpp", "--contract", 'extern "C"=')
    alone, first, *rest = run(*arguments).stdout.splitlines()
    assert "can leave other," in alone and "can leave f0," in first
    assert rest == [
        "  and 3 more findings have just the same likely throws:",
        *(f"    c.cpp:{n + 4}: f{n}" for n in (1, 2, 3)),
    ]
    assert run(*arguments, "--calls").stdout.count("[contract]") == 5
