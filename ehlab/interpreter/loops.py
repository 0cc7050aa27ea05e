"""Stop a loop after a few turns, where its made-up bound is out of reach.

Most runs that would pass a limit walk from one made-up pointer toward another that has nothing to
do with it. Stopping them early leaves the time for a repair.
"""

from __future__ import annotations

from ehlab.interpreter.addresses import OUTSIDE, PAGE
from ehlab.interpreter.stops import TooLong, Undefined
from ehlab.ir import Instruction

LONG_LOOP = 5  # turns, after which a loop is the likely cause of a run's going wrong

_MOST_TURNS = 100


class RunawayLoops:
    def __init__(self, fuel: int) -> None:
        self._most_turns = _MOST_TURNS * fuel
        self._tests: dict[Instruction | None, tuple[int, int, int, int]] = {}

    def note(self, at: Instruction | None, left: int, right: int) -> None:
        """A comparison is a loop's test if one side stays, and the other moves in equal steps."""
        last_left, last_right, last_step, turns = self._tests.get(at, (left, right, 0, 0))
        is_bound = left == last_left or right == last_right
        step = (left - right) - (last_left - last_right) if is_bound else 0
        turns = turns + 1 if step and step == last_step else 2
        self._tests[at] = (left, right, step, turns)
        if turns < LONG_LOOP:
            return
        is_walk = (left if left != last_left else right) in OUTSIDE
        if is_walk and min(left, right) >= PAGE and left // PAGE != right // PAGE:
            raise Undefined("walks through one object toward an address in another")
        if not 0 <= (right - left) // step < self._most_turns and abs(right - left) > abs(step):
            raise TooLong("is in a loop whose end is out of reach")
