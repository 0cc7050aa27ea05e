"""Several notebooks and threads that use one log."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ehlab

RELEASED = Path(__file__).parents[1] / "project" / "stored" / "log-1.parquet"


def rows_of(path):
    return ehlab.Log.open(path)["result"][["entry", "who", "options"]].values.tolist()


def test_two_notebooks_keep_each_others_rows(tmp_path):
    path = shutil.copy(RELEASED, tmp_path / "log.parquet")
    first, second = ehlab.Log.open(path), ehlab.Log.open(path)
    start = len(first)
    for round_ in range(2):
        first.add({"who": "first"}, n=round_)
        second.add({"who": "second"}, n=round_)
        first.save(path)
        second.save(path)
    first.save(path)
    assert rows_of(path) == [
        [start + 2 * round_ + turn, who, f'{{"n": {round_}}}']
        for round_ in range(2)
        for turn, who in enumerate(["first", "second"])
    ]
    released, merged = ehlab.Log.open(RELEASED), ehlab.Log.open(path)
    for table in released.tables:
        pd.testing.assert_frame_equal(merged[table], released[table])


def test_equal_rows_from_two_new_logs_are_both_kept(tmp_path):
    logs = [ehlab.Log() for _ in range(4)]
    for log in logs:
        log.add({"who": "same"})
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda log: log.save(tmp_path / "log"), logs))
    assert [entry for entry, *_ in rows_of(tmp_path / "log")] == [0, 1, 2, 3]


def test_a_notebook_that_is_run_again_replaces_its_log(tmp_path):
    for who in ("earlier", "later"):
        log = ehlab.Log()
        log.add({"who": who})
        log.save(tmp_path / "log")
    assert rows_of(tmp_path / "log") == [[0, "later", "{}"]]


def test_threads_get_their_own_entries():
    log, usual = ehlab.Log(), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda n: log.add({"who": n}, n=n), range(40)))
    finally:
        sys.setswitchinterval(usual)
    rows = log["result"]
    assert rows.entry.tolist() == list(range(40))
    assert rows.options.tolist() == [f'{{"n": {n}}}' for n in rows.who]


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"v": 1 + 2j}, "(1+2j)"),
        (pd.DataFrame({"v": np.array([1 + 2j])}), "(1+2j)"),
        ({"v": "caf\udce9", "\udce8": 1}, "caf\\udce9"),
        ([{"v": ["\ud800"]}], "['\\ud800']"),
        (pd.DataFrame({"v": ["\ud800"]}, dtype=object), "\\ud800"),
        ({"v": 2**70}, str(2**70)),
        (pd.DataFrame({"v": pd.period_range("2020", periods=1, freq="Y")}), "2020"),
    ],
)
def test_what_parquet_cannot_hold_becomes_text(result, text, tmp_path):
    log = ehlab.Log()
    log.add(result, name="odd\udce9", option="\udce9", other=1j)
    log.save(tmp_path / "log")
    reopened = ehlab.Log.open(tmp_path / "log")
    assert reopened["odd_"].v.tolist() == [text]
    reopened.to_csv(tmp_path / "tables")
