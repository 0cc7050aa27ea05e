"""Atomic orderings, and the accesses that must stay on their side of them.

A run has one thread, so no value shows a store that has sunk below a release, a load that has risen
above an acquire, or a new store of what was there. Counting the orderings before each access does.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator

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
    first, *on_failure = [_ORDERINGS[word] for word in words if word in _ORDERINGS] or [[]]
    failure = [f"{each} on failure" for listed in on_failure for each in listed[1:]]
    others = {
        "system-wide": first and "syncscope" not in inst.syntax.suffix,
        "visible to other threads": first and '"singlethread"' not in inst.syntax.suffix,
        "read-modify-write": inst.opcode in ("atomicrmw", "cmpxchg"),
        "strong": inst.opcode == "cmpxchg" and "weak" not in inst.flags,
    }
    return [*first, *failure, *(word for word, holds in others.items() if holds)]


class Epochs:
    """A watcher of memory. A write's epoch counts the releases before it, a read's the acquires."""

    def __init__(self, unaliased: Container[int]) -> None:
        self._unaliased = unaliased  # the objects that no other thread can see
        self.passed: Counter[str] = Counter()  # of each ordering
        self._adjacent: set[str] = set()  # those passed since the last access
        self._accesses: dict[tuple[str, int], dict[int, Local | None]] = defaultdict(dict)

    def advance(self, orderings: Iterable[str]) -> None:
        """Fences with no access between them count as one, since LLVM merges them."""
        self.passed.update({"acquire", "release"}.intersection(orderings) - self._adjacent)
        self._adjacent.update(orderings)

    def __call__(
        self, region: Region, offset: int, size: int, verb: str, by: Local | None, /
    ) -> None:
        ordering, start = "release" if verb is WRITES else "acquire", region.base + offset
        if region.is_shared and region.base not in self._unaliased:
            self._adjacent.clear()
            for byte in range(start, start + size):
                self._accesses[ordering, byte][self.passed[ordering]] = by

    def races(self, old: Epochs) -> Iterator[tuple[Instruction, str]]:
        """Each access that another thread may now notice, since the `old` run, and how.

        A plain access may move to the stronger side of an ordering, but an atomic one may not.
        """
        for (ordering, byte), epochs in self._accesses.items():
            earlier = old._accesses.get((ordering, byte), {}).keys()
            is_write, is_stronger = ordering == "release", ordering in self.passed - old.passed
            lost = set() if is_stronger else earlier - epochs.keys()
            for epoch, by in epochs.items():
                if not isinstance(by, Instruction):
                    continue
                if is_write and not earlier:
                    yield by, "where the old code writes nothing"
                elif lost and epoch > min(lost) and (is_write or orderings_of(by)):
                    yield by, f"after {'a' if is_write else 'an'} `{ordering}`"
                elif lost and epoch < max(lost) and (not is_write or orderings_of(by)):
                    yield by, f"before {'a' if is_write else 'an'} `{ordering}`"
