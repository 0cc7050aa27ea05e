"""A test's plain run: where it can be made to throw, and what it leaves behind by itself."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ehlab.injection._frames import Address, is_framework, is_toolchain
from ehlab.injection._program import Command
from ehlab.injection._runs import Outcome, Plan, Point, Role, Runner, Stack
from ehlab.llvm.worker import last_words

# A faulted run that takes this much longer than the plain one is taken to hang.
_SLOWDOWN, _LEAST_SECONDS = 10, 2
PATIENCE = 3  # times as long is given to a run that is to confirm a hang


class Baseline:
    """`outcome` is None where the runtime never reported. `visits` is in the order of the run."""

    def __init__(self, test: Command, runner: Runner) -> None:
        log, done = runner.run(test, Plan(Role.PLAIN, runner.options.timeout))
        self.test = test
        self.status, self.last_words = done.status, last_words(done.stderr)
        self.outcome: Outcome | None = next(iter(log.outcomes()), None)
        self.modules, self.ran = set(log.modules.values()), log.ran()
        points = sorted(log.records("point"), key=lambda each: each["order"])
        self.forks = any(log.records("forked"))
        self.has_points = bool(points)
        owner = cache(lambda place: _owner(log.address(place)))
        self.visits: dict[int, int] = {
            each["point"]: each["visits"]
            for each in points
            if next(filter(None, map(owner, each["stack"])), "") != "framework"
        }
        left, taken = (self.outcome.left, self.outcome.nanoseconds) if self.outcome else ((), 0)
        self.expected = {each.hash: each.copies for each in left}
        self.seconds = max(_LEAST_SECONDS, _SLOWDOWN * taken / 1e9)
        self._runner, self._releases = runner, dict[int, list[Stack]]()

    def points(self) -> list[Point]:
        """The first visit, the second and the last: a container may fail only when half full."""
        return [
            Point(stack, visit)
            for stack, visits in self.visits.items()
            for visit in sorted({1, min(2, visits), visits})
        ]

    def plan(self, role: Role, points: Iterable[Point], patience: float = 1) -> Plan:
        return Plan(role, self.seconds * patience, tuple(points), self.expected)

    def releases(self, stack: int) -> list[Stack]:
        """Where, before `main` returns, it releases what it obtains at the stack with this hash."""
        self.load_releases([stack])
        return self._releases[stack]

    def load_releases(self, stacks: Iterable[int]) -> None:
        """It takes another plain run, so ask for many at once."""
        wanted: dict[int, list[Stack]] = {each: [] for each in stacks if each not in self._releases}
        if wanted:
            plan = self.plan(Role.PLAIN, (Point(stack, 0) for stack in wanted))
            log, _ = self._runner.run(self.test, plan)
            for each in log.records("released"):
                wanted[each["released"]].append(log.stack(each["by"]))
            self._releases |= wanted


def _owner(address: Address) -> str:
    """Empty for the toolchain's code, which works for whoever called it."""
    if is_toolchain("", address.module):
        return ""
    symbol = address.caller
    name = symbol.name if symbol else ""
    return "" if is_toolchain(name, "") else "framework" if is_framework(name) else "user"
