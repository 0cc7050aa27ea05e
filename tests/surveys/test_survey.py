import json
import multiprocessing
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import pandas as pd
import psutil
import pytest

import ehlab
from tests.support import CASES, wait_until

SAMPLES = ["scoped-lock.ios", "nested-try.win32", "arc-survivors.macos", "seh-safe-read.win64"]


@pytest.fixture
def corpus(tmp_path):
    folder = tmp_path / "corpus [1]"
    (folder / "deep").mkdir(parents=True)
    for name in SAMPLES:
        shutil.copy(ehlab.samples.path(name), folder)
    shutil.copy(CASES / "inline-sibling-cleanups.ll", folder / "deep" / "INVALID.LL")
    (folder / "deep" / "broken.ll").write_text("define void @f(")
    (folder / "notes.txt").write_text("not IR")
    return folder


class Counting(ThreadPoolExecutor):
    def __init__(self, lost=""):
        super().__init__(1)
        self.lost, self.seen = lost, []

    def submit(self, function, task):
        (chosen,) = pickle.loads(task.work)[1].compute.args
        studies = tuple(getattr(study, "name", study) for study, _ in chosen)
        self.seen.append((os.path.basename(task.label), studies))
        if self.lost and task.label.endswith(self.lost):
            future = Future()
            future.set_exception(ConnectionError("the worker is gone"))
            return future
        return super().submit(function, task)


def survey(*arguments, studies=("inventory",), **options):
    return ehlab.survey(*arguments, studies=studies, progress=False, cache=False, **options)


def test_every_study_gives_what_its_function_gives(corpus):
    result = ehlab.survey(corpus, progress=False)
    sjlj, wineh, arc = (ehlab.samples.load(name) for name in SAMPLES[:3])
    measured = ehlab.sjlj.measure([sjlj], ["llvm"])
    assert result.sjlj.code_bytes.tolist() == measured.code_bytes.tolist()
    assert result["wineh"].states[0] == len(ehlab.wineh.number_states(wineh["f"]).unwind_map)
    survives = result.arc[result.arc.function == "survives"]
    assert survives.outcome.tolist() == ehlab.arc.explain(arc["survives"]).outcome.tolist()
    assert result.landingpad.call_sites[0] == len(
        ehlab.landingpad.tables(sjlj.functions[0]).call_sites
    )
    assert result.check.module.map(os.path.basename).tolist() == ["INVALID.LL"]
    assert set(result.errors.module.map(os.path.basename)) == {"INVALID.LL", "broken.ll"}
    assert len(result.inputs) == 6


def test_files_globs_and_modules(corpus):
    module = ehlab.samples.load("seh-nested", "win64")
    pattern = str(corpus.parent / "*" / "**" / "*.win32.ll")
    result = survey([module, pattern, corpus / "scoped-lock.ios.ll", "none*.ll"], Counting())
    names = ["seh-nested.win64", "nested-try.win32.ll", "scoped-lock.ios.ll"]
    assert list(map(os.path.basename, result.inventory.module.unique())) == names
    assert result.errors.module.tolist() == ["none*.ll"]


def test_a_second_run_does_only_what_changed_or_failed(corpus, tmp_path):
    first = survey(corpus, Counting(lost="win64.ll"), output=tmp_path / "out")
    assert "ConnectionError: the worker is gone" in first.errors.error.tolist()
    (corpus / "nested-try.win32.ll").rename(corpus / "renamed.ll")
    shutil.copy(ehlab.samples.path("vector"), corpus / "scoped-lock.ios.ll")
    again = Counting()
    second = survey(corpus, again, output=tmp_path / "out")
    redone = ["broken.ll", "scoped-lock.ios.ll", "seh-safe-read.win64.ll"]
    assert sorted(name for name, _ in again.seen) == redone
    pd.testing.assert_frame_equal(second.inventory, survey(corpus, Counting()).inventory)
    more = Counting()
    survey(corpus / "renamed.ll", more, output=tmp_path / "out", studies=["inventory", "wineh"])
    assert more.seen == [("renamed.ll", ("wineh",))]


def test_a_damaged_result_is_made_again(corpus, tmp_path):
    expected = survey(corpus, Counting(), output=tmp_path / "out").inventory
    next((tmp_path / "out" / "results").iterdir()).write_bytes(b"PAR1")
    with pytest.raises(ehlab.Error, match="run the survey again"):
        ehlab.Survey.open(tmp_path / "out")["inventory"]
    assert survey(corpus, Counting(), output=tmp_path / "out").inventory.equals(expected)


@pytest.mark.needs("fork")
@pytest.mark.parametrize("how", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_a_survey_that_is_stopped_resumes(how, corpus, tmp_path):
    os.mkfifo(corpus / "z.ll")  # reading it waits, so that the survey cannot finish
    out = tmp_path / "out"
    command = [
        sys.executable,
        "-m",
        "ehlab",
        "survey",
        corpus,
        "-o",
        out,
        "--studies=inventory",
        "-j2",
    ]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        wait_until(lambda: len(list(out.glob("records/*.json"))) == 6)
        workers = process.children(recursive=True)
        process.send_signal(how)
        if how == signal.SIGINT:
            (corpus / "z.ll").write_text("")
    wait_until(lambda: all(not w.is_running() or w.status() == "zombie" for w in workers))
    assert ehlab.Survey.open(out).inventory.module.nunique() == 5
    (corpus / "z.ll").unlink()
    again = Counting()
    survey(corpus, again, output=out)
    assert [name for name, _ in again.seen] == ["broken.ll"]


def test_a_process_pool(corpus):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert survey(corpus, pool).inventory.equals(survey(corpus, Counting()).inventory)


class Dying(ProcessPoolExecutor):
    def __init__(self):
        super().__init__(1, multiprocessing.get_context("spawn"))
        self.threads = []

    def submit(self, function, *tasks):
        self.threads.append(threading.current_thread())
        return super().submit(os._exit, 1) if tasks else super().submit(function)


def test_a_dead_process_costs_only_the_tasks_in_flight():
    with Dying() as pool:
        result = survey(map(ehlab.samples.path, SAMPLES[:2]), pool, jobs=1)
    assert "BrokenProcessPool" in result.errors.error.item()
    assert len({*result.inventory.module, *result.errors.module}) == 2
    assert pool.threads[0] is threading.current_thread()  # so that no other runs when it forks


@pytest.mark.needs("dask")
def test_dask_workers_need_no_files(corpus, monkeypatch):
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster:
        monkeypatch.chdir(corpus)  # after the workers started, so they cannot follow these paths
        result = survey(".", scheduler=cluster.scheduler_address, studies=["inventory", "sjlj"])
    assert result.inventory.equals(survey(".", Counting()).inventory)
    assert result.sjlj.function.tolist() == ["_Z8withdrawii"]


@pytest.mark.needs("clang")
def test_a_compilation_database(tmp_path):
    build = tmp_path / "build"
    (build / "include").mkdir(parents=True)
    (build / "include" / "name.h").write_text("#define NAME first")
    (tmp_path / "a b.c").write_text('#include "name.h"\nint NAME(void) { return VALUE; }')
    command = 'ccache /no/gcc -Iinclude -DVALUE="1 + 1" -MD -MF a.d -o a.o -c "../a b.c"'
    entry = {"directory": str(build), "file": "../a b.c"}
    database = [entry | {"command": command}, entry | {"arguments": ["cc", "-c", "../a b.c"]}]
    (build / "compile_commands.json").write_text(json.dumps(database))
    for name in ("first", "second"):
        (build / "include" / "name.h").write_text(f"#define NAME {name}")
        result = survey(build / "compile_commands.json", Counting(), output=tmp_path / "out")
        assert result.inventory.function.tolist() == [name]
    assert "'name.h' file not found" in result.errors.error[0]
    assert sorted(os.listdir(build)) == ["compile_commands.json", "include"]


@pytest.mark.parametrize(
    ("text", "message"), [("[\n{", "json:2: it is not JSON"), ("[{}]", "needs")]
)
def test_a_bad_database_is_a_row_among_the_errors(text, message, tmp_path):
    (tmp_path / "db.json").write_text(text)
    result = survey([tmp_path / "db.json", ehlab.samples.path("nested-try")], Counting())
    assert message in result.errors.error.item()
    assert len(result.inventory) == 1


def test_a_folder_that_cannot_be_listed_is_not_passed_over(corpus, monkeypatch):
    def scandir(path, real=os.scandir):
        if path.endswith("deep"):
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        assert ehlab.Project(corpus).files[-1] == str(corpus / "deep")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_file_names_that_are_not_utf8(tmp_path):
    (tmp_path / "caf\udce9.ll").write_text("define void @f() { ret void }")
    (tmp_path / "caf\udce8.ll").write_bytes(b"\x7fELF")
    result = survey(tmp_path, Counting(), output=tmp_path / "out")
    assert result.inputs.module.nunique() == 2
    assert "object file" in result.errors.error.item()
    assert result.inventory.function.tolist() == ["f"]


@pytest.mark.parametrize(
    "options",
    [
        {"studies": 5},
        {"studies": [["arc"]]},
        {"policies": None},
        {"output": 5},
        {"executor": ThreadPoolExecutor},
    ],
)
def test_wrong_arguments(options, corpus):
    with pytest.raises(ehlab.Error):
        survey(corpus, **options)


def test_surveys_can_be_compared_and_kept_in_sets():
    one, other = (survey(ehlab.parse(""), Counting()) for _ in range(2))
    assert one != other
    assert len({one, one, other}) == 2


def test_other_files_and_newer_formats_are_left_alone(corpus, tmp_path):
    (tmp_path / "errors.csv").write_text("mine")
    with pytest.raises(ehlab.Error, match="would replace it"):
        survey(corpus, output=tmp_path)
    (tmp_path / "survey.json").write_text('{"format": 99}')
    with pytest.raises(ehlab.Error, match="format 99"):
        survey(corpus, output=tmp_path)
    assert (tmp_path / "errors.csv").read_text() == "mine"


def test_names_stay_text_in_csv(tmp_path):
    module = ehlab.parse('define void @"=1+1"() { ret void }')
    assert survey(module, Counting(), output=tmp_path).inventory.function[0] == "=1+1"
    assert pd.read_csv(tmp_path / "inventory.csv").function[0] == "'=1+1"


@pytest.mark.needs("clang")
def test_a_header_that_appears_is_seen_and_the_users_notes_stay(tmp_path):
    (tmp_path / "opt").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "notes.csv").write_text("mine")
    (tmp_path / "a.c").write_text('#if __has_include("opt/x.h")\nvoid g(void) {}\n#endif\n')
    for expected in ([], ["g"]):
        with pytest.warns(UserWarning, match="notes.csv is yours"):
            result = survey(tmp_path / "a.c", Counting(), output=tmp_path / "out")
        assert result.inventory.function.tolist() == expected
        (tmp_path / "opt" / "x.h").touch()
    assert (tmp_path / "out" / "notes.csv").read_text() == "mine"


def test_the_findings_of_a_users_study_have_whole_lines_and_known_levels():
    def found(*rows):
        module = ehlab.parse("", name="a.ll")
        return ehlab.survey(module, studies=lambda _: rows, jobs=1).list_findings()

    row = {"rule": "mine", "message": "Look."}
    assert list(map(str, found(row | {"line": 2}, row))) == [
        "a.ll:2: mine: Look.",
        "a.ll: mine: Look.",
    ]
    with pytest.raises(ehlab.NotFound, match="study lambda: there is no level named 'info'"):
        found(row | {"level": "info"})


def test_a_manifest_that_lacks_a_part_is_named(tmp_path):
    (tmp_path / "survey.json").write_text('{"format": 2}')
    with pytest.raises(ehlab.Error, match=r"survey\.json: .* it has no inputs"):
        ehlab.Survey.open(tmp_path)


def test_sarif_does_not_call_a_run_that_left_a_function_out_successful(tmp_path):
    def refuse(subject):
        raise ehlab.NotApplicable("It is too hard.")

    study = ehlab.studies.Study("hard", refuse)
    ehlab.survey(ehlab.parse(""), studies=study, jobs=1).to_sarif(tmp_path / "a.sarif")
    (run,) = json.loads((tmp_path / "a.sarif").read_bytes())["runs"]
    assert run["invocations"][0]["executionSuccessful"] is False
