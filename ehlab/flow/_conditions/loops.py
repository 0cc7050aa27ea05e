"""Execute a loop once, from a state that stands for the start of any turn.

Whatever a turn writes is unknown in that state. It is found by trying: the body is run again until
it writes nothing more. What is known of a variable, such as that it never falls below its first
value, is proved by induction, and only when a question turns on it.

Two loops that compute the same next values from the same first ones, and write no memory, end with
the same values. So `find` and `at` agree on whether a map has a key.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ehlab.flow._conditions.memory import LARGEST_VALUE, Heap, Memory, Store, writes_between
from ehlab.flow._conditions.smt import cone
from ehlab.flow._conditions.state import State
from ehlab.flow._conditions.terms import OUTSIDE, Term, Terms
from ehlab.ir import Value
from ehlab.ir.analysis.integer_folding import signed

_MOST_TRIES = 4  # after which everything is taken to be written


class Turn(NamedTuple):
    latch: State | None  # None if it never goes round
    has_raised: bool


class Variable(NamedTuple):
    """One that a loop changes."""

    value: Term  # at the start of some turn
    first: Term
    next: Term
    entered: Term  # the condition for getting to the loop
    repeats: Term  # and for going round it again
    known: int  # terms up to this serial are the same on every turn

    @property
    def step(self) -> int:
        """What each turn adds to it; 0 unless that is a constant."""
        then = self.next
        is_stepped = then.op in ("add", "offset") and then.args[0] is self.value
        is_stepped = is_stepped and then.args[1].is_constant
        return signed(then.args[1].value, then.bits) if is_stepped else 0

    def claims(self, terms: Terms, question: Term) -> Iterator[list[Term]]:
        """What may hold of it on every turn: of its first value, its present one and its next."""
        values = self.first, self.value, self.next
        for bound in self._compared_with("ult", question):
            yield [terms.compare("ule", each, bound) for each in values]
        if self.step:
            for predicate in ("sge", "uge") if self.step > 0 else ("sle", "ule"):
                yield [terms.compare(predicate, each, self.first) for each in values]
            for bound in self._compared_with("eq", self.repeats):
                yield [self._approaches(terms, each, bound) for each in values]

    def _compared_with(self, op: str, condition: Term) -> list[Term]:
        tests = (
            each.args for each in cone([condition]) if each.op == op and self.value in each.args
        )
        return [
            each for args in tests for each in args if each.is_constant or each.serial <= self.known
        ]

    def _approaches(self, terms: Terms, value: Term, bound: Term) -> Term:
        ends = (self.first, value, bound) if self.step > 0 else (bound, value, self.first)
        stride = terms.constant(abs(self.step), value.bits)
        rest = terms.binary("urem", terms.binary("sub", bound, value), stride)
        is_between = terms.and_(terms.compare("ule", *ends[:2]), terms.compare("ule", *ends[1:]))
        return terms.and_(is_between, terms.compare("eq", rest, terms.constant(0, value.bits)))


@dataclass
class _Writes:
    """All that earlier turns may have done."""

    reaches: dict[Value, int]  # of each variable's value
    cells: dict[tuple[Term, int], bool] = field(default_factory=dict)  # and whether it is data
    objects: int = 0
    objects_with_data: int = 0
    exposed: int = 0

    def copy(self) -> _Writes:
        return replace(self, reaches=dict(self.reaches), cells=dict(self.cells))


class _Start(NamedTuple):
    """What there was when a turn began."""

    terms: int
    objects: int  # as a reach
    memory: Memory
    held: int


class _Recurrence(NamedTuple):
    values: list[Term]
    step: tuple[Term | None, ...]  # the condition for going round, and the next values


class Loops:
    def __init__(self, terms: Terms, heap: Heap) -> None:
        self._terms, self._heap = terms, heap
        self.variables: dict[Term, Variable] = {}
        self._recurrences: dict[tuple[object, ...], _Recurrence] = {}

    def run(
        self,
        entry: State,
        entered: Term,
        variables: Sequence[tuple[Value, int]],
        turn: Callable[[State], Turn],
    ) -> None:
        """The last call of `turn` is the one that holds. Each variable comes with its width."""
        heap = self._heap
        key = tuple((bits, entry.variables.get(each)) for each, bits in variables)
        if twin := self._recurrences.get(key):
            header = entry.under(self._terms.true)
            header.variables |= zip((each for each, _ in variables), twin.values, strict=True)
            old = heap.all_objects
            latch, has_raised = turn(header)
            written = writes_between(entry.memory, latch.memory) if latch else []
            is_pure = not any(write.reach & old for write in written)
            if is_pure and not has_raised and _step(latch, variables) == twin.step:
                return
        firsts = {each: entry.variables.get(each) for each, _ in variables}
        reaches = {each: first.reach if first else 0 for each, first in firsts.items()}
        writes = _Writes(reaches, exposed=entry.memory.exposed)
        for tries in range(_MOST_TRIES + 1):
            if tries == _MOST_TRIES:
                everything = heap.all_objects
                writes = _Writes(dict.fromkeys(firsts, everything), {}, everything, 0, everything)
            known, header = self._terms.count, self._header(entry, variables, writes)
            began = _Start(known, heap.all_objects, header.memory, len(heap.newly_held))
            values, memory = dict(header.variables), header.memory
            latch, has_raised = turn(header)
            if not latch or not self._widen(writes, latch, began):
                break
        if not latch:
            return
        changes = [(values[each], first, latch.variables[each]) for each, first in firsts.items()]
        for cell in writes.cells:
            now, before, then = (heap.load(m, *cell) for m in (memory, entry.memory, latch.memory))
            changes.append((now, before, then))
        for now, first, then in changes:
            if first and now.op == "unknown" and now.serial > known:
                self.variables[now] = Variable(now, first, then, entered, latch.guard, known)
        if not (writes.cells or writes.objects or writes.objects_with_data):
            found = [values[each] for each in firsts]
            self._recurrences[key] = _Recurrence(found, _step(latch, variables))

    def _header(
        self, entry: State, variables: Sequence[tuple[Value, int]], writes: _Writes
    ) -> State:
        terms, heap = self._terms, self._heap
        memory: Memory = entry.memory
        if writes.exposed & ~memory.exposed:
            memory = heap.expose(memory, writes.exposed)
        for reach, is_data in ((writes.objects, False), (writes.objects_with_data, True)):
            memory = heap.havoc(memory, reach, is_data) if reach else memory
        for (address, size), is_data in writes.cells.items():
            value = terms.unknown(8 * size, heap.contents(memory, address.reach))
            memory = heap.store(memory, address, value, is_data)
        header = State(terms.true, memory, dict(entry.variables))
        for each, bits in variables:
            header.variables[each] = terms.unknown(bits, writes.reaches[each])
        return header

    def _widen(self, writes: _Writes, latch: State, start: _Start) -> bool:
        """Add what this turn did, and say whether that was more."""
        heap, old, before = self._heap, start.objects, writes.copy()

        def carried(reach: int) -> int:
            """To the next turn, the objects that this one made are outside."""
            if not (made := reach & ~old):
                return reach
            writes.exposed |= heap.closure(made, latch.memory.exposed) & old
            return reach & old | OUTSIDE

        for write in writes_between(start.memory, latch.memory):
            if not (reach := write.reach & old):
                continue
            is_fixed = isinstance(write, Store) and write.address.split()[0].serial <= start.terms
            if isinstance(write, Store) and is_fixed and write.size <= LARGEST_VALUE:
                cell = write.address, write.size
                writes.cells[cell] = write.is_data and writes.cells.get(cell, True)
            elif write.is_data:
                writes.objects_with_data |= reach
            else:
                writes.objects |= reach
        for each in writes.reaches:
            writes.reaches[each] |= carried(latch.variables[each].reach)
        for bit, reach in heap.newly_held[start.held :]:
            heap.put_in(bit & old, carried(reach) if bit & old else 0)
        holds_more = any(bit & old and new & old for bit, new in heap.newly_held[start.held :])
        writes.exposed |= latch.memory.exposed & old
        return holds_more or writes != before


def _step(latch: State | None, variables: Sequence[tuple[Value, int]]) -> tuple[Term | None, ...]:
    return (latch.guard, *(latch.variables[each] for each, _ in variables)) if latch else ()
