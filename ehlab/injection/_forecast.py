"""Say how many runs a campaign has and how long they will take, before it makes them."""

from __future__ import annotations

import random
import time
from collections.abc import Mapping, Sequence

from ehlab.injection._baseline import Baseline
from ehlab.injection._runs import Point, Role, Runner
from ehlab.support.progress import announce
from ehlab.support.wording import counted

_START_SECONDS = 0.01  # of a process, which the runtime's own clock does not see
_QUIET_SECONDS = 10  # a campaign that cannot take longer needs no forecast
_TRIAL_RUNS, _TRIAL_SECONDS = 50, 200  # at most; with few, the trunk's own time would swamp theirs
_SAMPLE_SECONDS = 300  # for the sample that is suggested


def forecast(points: Mapping[Baseline, Sequence[Point]], runner: Runner, jobs: int) -> None:
    """A faulted run may be ten times as quick as the plain one, so a few are timed."""
    weights = {test: len(own) * _plain_seconds(test) for test, own in points.items()}
    if sum(weights.values()) < _QUIET_SECONDS:
        return
    runs = sum(map(len, points.values()))
    announce(f"ehlab will make {counted(runs, 'faulted run')}.")
    longest = max(weights, key=weights.__getitem__)
    seconds = sum(weights.values()) * _share_of_plain(longest, points[longest], runner) / jobs
    sentence = f"That takes about {_duration(seconds)}, making {jobs} at a time."
    if seconds > 2 * _SAMPLE_SECONDS:
        fewer = max(1, int(float(f"{runs * _SAMPLE_SECONDS / seconds:.1g}")))
        sentence += f" A sample, --runs {fewer}, takes about {_duration(seconds * fewer / runs)}."
    announce(sentence)


def _plain_seconds(test: Baseline) -> float:
    return _START_SECONDS + (test.outcome.nanoseconds / 1e9 if test.outcome else 0)


def _share_of_plain(test: Baseline, points: Sequence[Point], runner: Runner) -> float:
    """The time of a faulted run over that of the plain one. One that is not forked counts as 1."""
    plain = _plain_seconds(test)
    if not (count := min(_TRIAL_RUNS, len(points) // 5, int(_TRIAL_SECONDS / plain))):
        return 1
    plan, start = test.plan(Role.TRUNK, random.Random(0).sample(points, count)), time.monotonic()
    forked = len(runner.run(test.test, plan)[0].outcomes())
    return ((time.monotonic() - start) / plain + count - forked) / count


def _duration(seconds: float) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, length = next((each for each in units if seconds >= 2 * each[1]), ("second", 1))
    return counted(max(1, round(seconds / length)), unit)
