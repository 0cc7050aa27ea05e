"""Atomic orderings, and the accesses that must stay on their side of them.

A run has one thread, so no value shows a store that has sunk below a release, or a load that has
risen above an acquire. Counting the releases and acquires before each access does.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from ehlab.interpreter.memory import WRITES, Region
from ehlab.ir import Instruction, Local

_ORDERINGS = {
    "monotonic": ["atomic"],
    "acquire": ["atomic", "acquire"],
    "release": ["atomic", "release"],
    "acq_rel": ["atomic", "acquire", "release"],
    "seq_cst": ["atomic", "acquire", "release", "seq_cst"],
}


def orderings_of(inst: Instruction) -> list[str]:
    """All that its atomic ordering guarantees; nothing for a plain or `unordered` access."""
    words = inst.syntax.suffix.replace(",", " ").split()
    return next((_ORDERINGS[word] for word in words if word in _ORDERINGS), [])


class Epochs:
    """A watcher of memory. A write's epoch counts the releases before it, a read's the acquires."""

    def __init__(self) -> None:
        self.passed: Counter[str] = Counter()  # of each ordering
        self._accesses: dict[tuple[str, int], dict[int, Local | None]] = defaultdict(dict)

    def __call__(
        self, region: Region, offset: int, size: int, verb: str, by: Local | None, /
    ) -> None:
        ordering, start = "release" if verb is WRITES else "acquire", region.base + offset
        for byte in range(start, start + size) if region.is_shared else ():
            self._accesses[ordering, byte][self.passed[ordering]] = by

    def crossings(self, old: Epochs) -> Iterator[tuple[Instruction, str]]:
        """Each access that has moved to the weaker side of an ordering, since the `old` run."""
        for (ordering, byte), epochs in self._accesses.items():
            if self.passed[ordering] != old.passed[ordering]:  # fences were merged
                continue
            lost = old._accesses.get((ordering, byte), {}).keys() - epochs.keys()
            later = 1 if ordering == "release" else -1
            for epoch, by in epochs.items():
                if isinstance(by, Instruction) and any(later * (epoch - each) > 0 for each in lost):
                    yield by, ordering
