"""Files that a release wrote still open, whole. Add files to stored/; never write them again."""

from pathlib import Path

import ehlab

STORED = Path(__file__).with_name("stored")


def test_log_of_format_1():
    log = ehlab.Log.open(STORED / "log-1.parquet")
    assert log.entries[["study", "input", "ehlab"]].values.tolist() == [
        ["spills", "sjlj-needless-spill.ios", "0.1.0"],
        ["sizes", "sjlj-needless-spill.ios", "0.1.0"],
    ]
    assert log["spills"].value.tolist() == ["v"]
    assert log["sizes"][["blocks", "options"]].values.tolist() == [[4, '{"note": "=1+1"}']]


def test_survey_of_format_1():
    survey = ehlab.Survey.open(STORED / "survey-1")
    assert survey.inputs.module.tolist() == ["nested-try.win64", "inline-sibling-cleanups.win64"]
    assert survey.wineh[["states", "tries"]].values.tolist() == [[9, 3]]
    assert survey.check.rule.tolist() == ["unwind-disagreement"]
    assert survey.errors.study.tolist() == ["wineh"]


def test_survey_of_format_2():
    survey = ehlab.Survey.open(STORED / "survey-2")
    assert survey.errors.empty and survey.costs.added_bytes.sum() == 854
    assert survey.check.rule.tolist() == ["missing-bundle"]
    assert survey.joined("flow").terminates[["name", "reason"]].values.tolist() == [
        ["Transaction::~Transaction", "destructor"],
        ["transfer", "inlined noexcept"],
    ]
    assert set(survey.findings.rule) == {"missing-bundle", "terminate"}
