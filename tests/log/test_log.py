import hashlib
import json

import pandas as pd
import pyarrow.parquet as pq
import pytest

import ehlab
from tests.support import CASES, load_case


@pytest.fixture
def log():
    module, log = load_case("sjlj-needless-spill.ll"), ehlab.Log()
    log.record(ehlab.sjlj.spills, module.functions[0])
    log.record(ehlab.sjlj.spills, module.functions[0], policy="precise")
    lowered = log.record(ehlab.run, module, "sjlj-eh-prepare", policy="precise").module
    log.add({"value": 2**60 + 1, "note": "=1+1", "gain": -0.5}, lowered, name="my/own", size=3)
    log.record(ehlab.wineh.number_states, ehlab.samples.load("nested-try")["f"])
    log.record(ehlab.lint, load_case("funclet-missing-bundle.ll"))
    log.record(ehlab.lint, module)
    return log


def test_entries_say_what_was_run_on_what(log):
    entries = log.entries
    assert entries.study.tolist()[:5] == ["spills", "spills", "run", "my/own", "number_states"]
    assert [json.loads(o)["policy"] for o in entries.options[:3]] == ["llvm", "precise", "precise"]
    assert entries["pass"][2] == "sjlj-eh-prepare"
    file_hash = hashlib.sha256((CASES / "sjlj-needless-spill.ll").read_bytes()).hexdigest()
    assert (entries.sha256[:4] == file_hash).tolist() == [True, True, True, False]
    assert set(entries.ehlab) == {ehlab.__version__}


def test_tables_gather_rows_with_their_entries(log):
    assert log["spills"][["entry", "value", "study"]].values.tolist() == [[0, "v", "spills"]]
    assert len(log["number_states.try_map"]) == 3
    assert log["lint"].rule.tolist() == ["missing-bundle"]
    with pytest.raises(ehlab.Error, match="did you mean 'spills'"):
        log["spill"]


def test_a_saved_log_reopens_whole_and_goes_on(log, tmp_path):
    log.save(tmp_path / "log.parquet")
    reopened = ehlab.Log.open(tmp_path / "log.parquet")
    assert reopened.tables == log.tables
    pd.testing.assert_frame_equal(reopened.entries, log.entries)
    for table in log.tables:
        pd.testing.assert_frame_equal(reopened[table], log[table])
    reopened.add({"value": "now text"}, name="my/own")
    reopened.save(tmp_path / "log.parquet")
    rows = ehlab.Log.open(tmp_path / "log.parquet")["my_own"]
    assert rows[["entry", "value"]].values.tolist() == [[3, str(2**60 + 1)], [len(log), "now text"]]


def test_an_empty_log_reopens(tmp_path):
    ehlab.Log().save(tmp_path / "log.parquet")
    assert len(ehlab.Log.open(tmp_path / "log.parquet")) == 0


def test_csv_keeps_text_as_text_and_numbers_as_numbers(log, tmp_path):
    assert tmp_path / "entries.csv" in log.to_csv(tmp_path)
    row = pd.read_csv(tmp_path / "my_own.csv").iloc[0]
    assert (row.note, row.gain) == ("'=1+1", -0.5)
    log.to_csv(tmp_path / "all.csv")
    assert len(pd.read_csv(tmp_path / "all.csv")) == sum(len(log[table]) for table in log.tables)


def test_other_files_and_newer_formats_are_refused(log, tmp_path):
    path = tmp_path / "log.parquet"
    log.save(path)
    pq.write_table(
        pq.read_table(path).replace_schema_metadata({"ehlab.log": '{"format": 9}'}), path
    )
    with pytest.raises(ehlab.Error, match=r"log\.parquet: it has format 9"):
        ehlab.Log.open(path)
    pd.DataFrame({"a": [1]}).to_parquet(path)
    with pytest.raises(ehlab.Error, match="ehlab did not write it"):
        ehlab.Log.open(path)
    path.write_text("text")
    with pytest.raises(ehlab.Error, match="cannot read it"):
        ehlab.Log.open(path)


def test_the_input_may_be_given_by_keyword():
    module, log = load_case("funclet-missing-bundle.ll"), ehlab.Log()
    log.add({"a": 1}, input=module, kinds={"b", "a"}, pairs={(1, 2): 3})
    assert log.entries.sha256[0] == module.origin.sha256
    assert json.loads(log.entries.options[0]) == {"kinds": ["a", "b"], "pairs": {"(1, 2)": 3}}


def test_a_dict_argument_is_an_option():
    log = ehlab.Log()
    log.record(lambda weights, **more: {"a": 1}, {"x": 2}, size=3)
    assert json.loads(log.entries.options[0]) == {"weights": {"x": 2}, "size": 3}


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ([1, 2], {"value": [1, 2]}),
        ([("f", 2)], {"0": ["f"], "1": [2]}),
        (list(pd.DataFrame({"a": [1]}).itertuples(index=False)), {"a": [1]}),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), {"a": [1], "a.1": [2]}),
        (pd.DataFrame({"a": [1]}).set_index("a", drop=False), {"a": [1], "a.1": [1]}),
    ],
)
def test_no_value_is_lost(result, expected, tmp_path):
    log = ehlab.Log()
    log.add(result)
    log.save(tmp_path / "log")
    assert ehlab.Log.open(tmp_path / "log")["result"][list(expected)].to_dict("list") == expected


def test_frames_in_a_survey_or_a_dict_are_tables(tmp_path):
    log = ehlab.Log()
    log.record(ehlab.survey, CASES / "funclet-missing-bundle.ll", studies="check", progress=False)
    assert log["survey.check"].rule.tolist() == ["missing-bundle"]
    assert log.tables == ["survey.check", "survey.errors", "survey.inputs"]
    log.add({"a/b": pd.DataFrame({"table": ["mine"]}), "size": 2})
    assert log["result"]["size"].tolist() == [2]
    log.to_csv(tmp_path / "one.csv", "result.a_b")
    assert pd.read_csv(tmp_path / "one.csv").table_of_result.tolist() == ["mine"]


@pytest.mark.parametrize(
    "call",
    [
        lambda log: log.add({}, "a.ll"),
        lambda log: log.add({}, name=3),
        lambda log: log.save(None),
        lambda log: log.to_csv(None),
        lambda log: log.open(None),
    ],
)
def test_wrong_arguments(call):
    with pytest.raises(ehlab.Error):
        call(ehlab.Log())


def test_tables_whose_names_differ_only_in_punctuation():
    log = ehlab.Log()
    log.add({"operator+": pd.DataFrame({"n": [1]}), "operator*": pd.DataFrame({"n": [2]})})
    assert [log[f"result.operator_{mark}"].n.item() for mark in ("", " (2)")] == [1, 2]


def below(limit):
    def narrow(candidate):
        return "spill" if candidate.pad and len(candidate.name) < limit else bool(candidate.pad)

    return narrow


@pytest.mark.parametrize("wrap", [lambda f: f, lambda f: ehlab.sjlj.Policy(f, lean_context=True)])
def test_a_policy_of_the_users_can_be_repeated_from_the_file(tmp_path, wrap):
    log, module = ehlab.Log(), ehlab.samples.load("scoped-lock.ios")
    first = log.record(ehlab.run, module, "sjlj-eh-prepare", policy=wrap(below(7)))
    log.save(tmp_path / "log.parquet")
    opened = ehlab.Log.open(tmp_path / "log.parquet")
    text = opened.entries.options[0]
    assert "0x" not in text and "def narrow(candidate)" in text and '"limit": 7' in text
    again = ehlab.run(module, "sjlj-eh-prepare", **opened.options(0))
    assert str(again.module) == str(first.module)
    with pytest.raises(ehlab.Error, match="no entry 1"):
        opened.options(1)


def test_the_files_of_a_project_are_logged(tmp_path):
    (path := tmp_path / "a.ll").write_bytes(b"declare void @f()")
    log = ehlab.Log()
    log.record(ehlab.check, ehlab.Project([path, tmp_path / "absent.ll"]))
    (entry,) = log.entries.itertuples()
    assert entry.input == f"{path}, {tmp_path / 'absent.ll'}"
    assert entry.sha256 == f"{hashlib.sha256(path.read_bytes()).hexdigest()}, "
