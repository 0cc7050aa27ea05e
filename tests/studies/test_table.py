"""The table of studies, and what a survey does with each field of a record."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.studies import IN_SURVEYS, ORACLES, Option, Stage, Study, WholeProgram, table
from ehlab.surveys import _tasks
from tests.support import CASES
from tests.surveys.test_survey import Counting

ARC_FLAGS = "-fobjc-arc --target=arm64-apple-macosx14 -O2"
WINDOWS, IOS = map(ehlab.samples.path, ["nested-try.win64", "scoped-lock.ios"])


def survey(paths, studies, executor=None, **options):
    executor = executor or ThreadPoolExecutor(1)
    return ehlab.survey(paths, executor, studies=studies, progress=False, cache=False, **options)


def test_the_command_lists_every_study():
    lines = CliRunner().invoke(main, ["studies"]).stdout.splitlines()
    assert [line.split()[0] for line in lines if line[:1].strip()] == list(table())


def test_every_oracle_of_a_study_is_cross_checked():
    arc = ehlab.samples.path("arc-survivors.macos")
    checked = survey([WINDOWS, IOS, arc], "crosscheck").crosscheck
    assert set(checked.checked) == set(ORACLES.values())
    assert checked[checked.checked == "exception-tables"].verdict.tolist() == ["agrees"]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("is_loaded", [False, True])
def test_each_study_gets_source_at_its_own_stage(is_loaded):
    path = CASES / "arc-survivors.m"
    given = ehlab.load(path, ARC_FLAGS) if is_loaded else path
    result = survey(given, "arc,inventory", flags=ARC_FLAGS)
    assert result.arc.outcome.value_counts().to_dict() == {"kept": 5, "removed": 2}
    assert result.stages.stage.tolist() == [Stage.BEFORE_ARC, Stage.FINAL]
    assert result.load(str(path), "arc").origin.stage == Stage.BEFORE_ARC


@pytest.mark.needs("clang")
def test_the_flag_to_add_is_named():
    result = survey(CASES / "arc-survivors.m", "arc", flags=ARC_FLAGS.replace("-O2", "-O0"))
    assert "-O2" in result.notes.note.item()


@pytest.mark.needs("clang")
def test_a_study_can_add_flags_and_compile_the_source_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.c").write_text("#ifdef MORE\nvoid more(void) {}\n#endif\nvoid f(void) {}")
    more = Study("more", lambda s: {"n": len(s.functions)}, flags=lambda source: ["-DMORE"])
    again = Study("again", lambda s: {"n": len(s.input.load().functions)}, needs_source=True)
    remote = Counting()
    result = survey("a.c", [more, again], remote)
    assert (result.more.n.item(), result.again.n.item()) == (2, 1)
    assert remote.seen == [("a.c", ("more",)), ("a.c", ("again",))]


def test_a_function_and_a_policy_of_the_users_reach_the_workers():
    def blocks(module):
        return [{"function": f.name, "blocks": len(f.blocks)} for f in module.functions]

    policy = ehlab.sjlj.Policy(lambda candidate: True, name="all")
    result = ehlab.survey(IOS, studies=[blocks, "sjlj"], policies=["llvm", policy], progress=False)
    module = ehlab.load(IOS)
    assert result.blocks.blocks.tolist() == [len(f.blocks) for f in module.functions]
    expected = ehlab.sjlj.measure(module, ["llvm", policy])
    assert result.sjlj[["policy", "spilled"]].equals(expected[["policy", "spilled"]])
    assert result.manifest["options"]["policies"] == ["llvm", "all"]


@pytest.mark.parametrize(("version", "expected"), [(None, [1, 2]), (1, [1, 1])])
def test_only_a_study_with_a_version_is_reused(version, expected, tmp_path):
    studies = [Study("mine", lambda _, n=n: {"n": n}, version=version) for n in (1, 2)]
    assert [survey(IOS, study, output=tmp_path).mine.n.item() for study in studies] == expected
    assert ehlab.Survey.open(tmp_path).mine.n.item() == expected[1]


def test_options_are_checked_and_are_part_of_the_key(tmp_path):
    study = Study("mine", lambda s: dict(s.options), options={"n": Option(1, int)}, version=1)
    runs = [survey(IOS, study, output=tmp_path, options=o) for o in ({}, {"mine": {"n": "2"}})]
    assert [run.mine.n.item() for run in runs] == [1, 2]
    with pytest.raises(ehlab.Error, match="no option named 'm'"):
        survey(IOS, study, options={"mine": {"m": 2}})


def test_a_whole_program_is_joined_from_cached_summaries(tmp_path):
    whole = WholeProgram(lambda s: s.module.triple.encode(), lambda parts: sorted(parts.values()))
    study = Study("triples", lambda all_: pd.DataFrame({"t": all_}), whole_program=whole, version=1)
    survey(IOS, study, output=tmp_path)
    second = Counting()
    result = survey([IOS, WINDOWS], study, second, output=tmp_path)
    assert result.joined("triples") == [ehlab.load(p).triple.encode() for p in (IOS, WINDOWS)]
    assert [name for name, _ in second.seen] == [WINDOWS.name]


def test_what_a_study_leaves_out_is_listed_also_from_the_cache(tmp_path):
    text = ehlab.samples.path("retry-loop.linux").read_text()
    module = ehlab.parse(text.replace("entry:\n", "entry:\n  %long = alloca x86_fp80\n"))
    having_pads = [function.name for function in module.functions if function.invokes()]
    for _ in range(2):
        left_out = survey(module, "sjlj", output=tmp_path).left_out
        assert left_out.function.tolist() == having_pads
    assert "x86_fp80" in (tmp_path / "left_out.csv").read_text()


def test_slices_give_the_rows_of_the_whole(monkeypatch):
    paths = [ehlab.samples.path(name) for name in ("vector.linux", "arc-survivors.macos")]
    paths.append(CASES / "funclet-missing-bundle.ll")
    studies = [name for name in IN_SURVEYS if table()[name].requires.by_function]
    whole = survey(paths, studies)
    monkeypatch.setattr(_tasks, "SLICE_CHARACTERS", 8000)
    sizes = Study("sizes", lambda s: {"n": len(s.functions)}, by_function=True)
    sliced = survey(paths, [*studies, sizes])
    assert len(sliced.sizes) > len(paths)
    assert sliced.errors.empty
    for study in studies:
        pd.testing.assert_frame_equal(sliced[study], whole[study])


@pytest.mark.parametrize(
    ("study", "message"),
    [
        (lambda: Study("arc", len), "is taken"),
        (lambda: Study("errors", len), "is taken"),
        (lambda: Study("../up", len), "letters, digits"),
        (lambda: Study("mine", len, stage="late"), "no stage named"),
        (lambda: lambda one, two: None, "one argument"),
        (lambda: [lambda _: {}, lambda _: {}], "is taken"),
        (lambda: lambda _, lock=threading.Lock(): {}, "cannot be sent"),  # noqa: B008
    ],
)
def test_a_bad_study_is_refused_before_any_work(study, message):
    with pytest.raises(ehlab.Error, match=message):
        survey(IOS, study())


def test_a_study_that_fails_costs_only_its_own_rows():
    result = survey(IOS, [Study("a", lambda _: 1 / 0), Study("b", lambda _: None), "inventory"])
    assert result.errors.study.tolist() == ["a", "b"]
    assert len(result.inventory)


@pytest.mark.parametrize(
    ("study", "column"),
    [("arc", "outcome"), ("arc_advice", "offered"), ("arc_traffic", "line"), ("sjlj", "policy")],
)
def test_a_study_that_applies_to_nothing_keeps_its_columns(study, column):
    module = ehlab.parse("define void @f() {\n  ret void\n}")
    assert ehlab.survey([module], studies=[study], progress=False, jobs=1)[study][column].empty
