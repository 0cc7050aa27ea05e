"""Whether two pointers can address the same memory: the part of LLVM's BasicAA that ARC meets.

Mirrors `BasicAAResult::aliasCheck`, `aliasGEP`, `aliasPHI` and `aliasSelect` in
llvm/lib/Analysis/BasicAliasAnalysis.cpp.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from itertools import islice
from typing import NamedTuple

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Phi
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis.capture_tracking import (
    CONFINED,
    comes_from_outside,
    exposure,
    is_distinct_object,
    is_local_object,
)
from ehlab.ir.analysis.offsets import (
    Address,
    Term,
    decompose,
    known_extent,
    never_overlap,
    object_size,
    only_climbs,
    starts_past,
)
from ehlab.ir.analysis.orders import depth_first, successors
from ehlab.ir.analysis.value_tracking import (
    address_source,
    follow,
    has_opcode,
    operation,
    underlying_object,
)
from ehlab.ir.values import Argument, Value
from ehlab.support.trampoline import Query, answer

_DEEPEST = 512  # LLVM's own limit
_MOST_SOURCES = 8  # of a pointer to constant memory
_MOST_BLOCKS = 32  # in the search for a cycle


class AliasResult(Enum):
    """Whether two locations overlap: LLVM's NoAlias, MayAlias, PartialAlias and MustAlias."""

    NO_ALIAS = "never"
    MAY_ALIAS = "maybe"
    PARTIAL_ALIAS = "partly"
    MUST_ALIAS = "exactly"


NO_ALIAS, MAY_ALIAS, PARTIAL_ALIAS, MUST_ALIAS = AliasResult


class MemoryLocation(NamedTuple):
    """An access of `size` bytes; with no size, anywhere in the pointer's object."""

    pointer: Value
    size: int | None = None


def alias(function: Function, one: MemoryLocation, other: MemoryLocation) -> AliasResult:
    """Whether two locations of one function can be the same memory."""
    return Aliases(function).alias(one, other)


def is_constant_memory(pointer: Value, function: Function, *, or_invariant: bool = False) -> bool:
    """Whether it points only into constants; or else, into what this call never changes."""
    pending, seen = [pointer], set()
    budget = _MOST_SOURCES
    while pending and budget:
        source, budget = underlying_object(pending.pop(), function.module), budget - 1
        if source in seen:
            continue
        seen.add(source)
        if has_opcode(source, "select"):
            pending += source.operands[1:]
        elif isinstance(source, Phi) and len(source.incoming_values) <= budget + 1:
            pending += source.incoming_values
        elif isinstance(source, Argument) and or_invariant and source.has_attribute("noalias"):
            if not (source.has_attribute("readonly") or source.has_attribute("readnone")):
                return False
        elif not (isinstance(source, GlobalVariable) and source.is_constant):
            return False
    return not pending


class Aliases:
    """Keeps its answers, so it is good only until the function is edited.

    `looped` says that two pointers may be from different turns of a loop.
    """

    def __init__(self, function: Function) -> None:
        self.function = function
        self.module = function.module
        self.answers: dict[object, AliasResult] = {}
        self.open: dict[object, bool] = {}  # questions under way, and whether one met itself
        self.addresses: dict[Value, Value] = {}

    def alias(self, one: MemoryLocation, other: MemoryLocation) -> AliasResult:
        return answer(self.compare(one, other, False))

    def compare(
        self, one: MemoryLocation, other: MemoryLocation, looped: bool
    ) -> Query[AliasResult]:
        a, b = self.plain_address(one.pointer), self.plain_address(other.pointer)
        if 0 in (one.size, other.size) or a.is_undefined or b.is_undefined:
            return NO_ALIAS
        if self.is_same(a, b, looped):
            return MUST_ALIAS
        one, other = MemoryLocation(a, one.size), MemoryLocation(b, other.size)
        if self.in_other_objects(one, other) or self.in_other_objects(other, one):
            return NO_ALIAS
        if None in (one.size, other.size):
            one, other = MemoryLocation(a), MemoryLocation(b)
        key = (frozenset((one, other)), looped)
        if key in self.open:  # assume the best of a cycle, and check that afterwards
            self.open[key] = True
            return NO_ALIAS
        if key in self.answers or len(self.open) >= _DEEPEST - 1:
            return self.answers.get(key, MAY_ALIAS)
        self.open[key], known = False, len(self.answers)
        result = yield from self.by_structure(one, other, looped)
        if self.open.pop(key) and result is not NO_ALIAS:
            result = MAY_ALIAS
            for later in list(islice(reversed(self.answers), len(self.answers) - known)):
                if self.answers[later] is not MAY_ALIAS:
                    del self.answers[later]
        self.answers[key] = result
        return result

    def plain_address(self, pointer: Value) -> Value:
        """The first value with this address. A chain is walked once, however often it is asked."""
        chain = []

        def source_of(link: Value) -> Value | None:
            source = self.addresses.get(link) or address_source(link, self.module)
            if source:
                chain.append(link)
            return source

        first = follow(pointer, source_of)
        self.addresses.update((link, first) for link in chain if link is not first)
        return first

    def is_same(self, a: Value, b: Value, looped: bool) -> bool:
        return a is b and not (looped and isinstance(a, Instruction) and _may_repeat(a.block))

    def in_other_objects(self, one: MemoryLocation, other: MemoryLocation) -> bool:
        """Tests that hold one way round; the caller tries both."""
        mine, theirs = (underlying_object(place.pointer, self.module) for place in (one, other))
        null_exists = self.function.has_attribute("null_pointer_is_valid")
        if mine.ref == "null" and mine.type == "ptr" and not null_exists:
            return True
        if mine is not theirs and is_distinct_object(mine):
            if is_distinct_object(theirs):
                return True
            if is_local_object(mine) and _is_incoming(theirs):
                return True
            is_foreign = comes_from_outside(theirs, self.module)
            if is_foreign and exposure(mine) == CONFINED:
                return True
        needed = max(other.size or 0, known_extent(other.pointer, self.module))
        size = object_size(mine, self.module) if needed else None
        return size is not None and size < needed

    def by_structure(
        self, one: MemoryLocation, other: MemoryLocation, looped: bool
    ) -> Query[AliasResult]:
        rules = {"getelementptr": self.offsets, "phi": self.phi, "select": self.select}
        opcodes = [operation(place.pointer, self.module).opcode for place in (one, other)]
        for opcode, rule in rules.items():
            if opcode in opcodes:
                first, second = (one, other) if opcodes[0] == opcode else (other, one)
                result = yield from rule(first, second, looped)
                if result is not MAY_ALIAS:
                    return result
        mine, theirs = (underlying_object(place.pointer, self.module) for place in (one, other))
        whole = object_size(mine, self.module) if mine is theirs else None
        return PARTIAL_ALIAS if whole and whole in (one.size, other.size) else MAY_ALIAS

    def offsets(
        self, one: MemoryLocation, other: MemoryLocation, looped: bool
    ) -> Query[AliasResult]:
        if one.size is None or other.size is None:
            if operation(other.pointer, self.module).opcode != "getelementptr":
                return MAY_ALIAS
            a, b = (MemoryLocation(underlying_object(p.pointer, self.module)) for p in (one, other))
            bases = yield self.compare(a, b, looped)
            return NO_ALIAS if bases is NO_ALIAS else MAY_ALIAS
        mine, theirs = (decompose(place.pointer, self.module) for place in (one, other))
        if mine.base is one.pointer and theirs.base is other.pointer:
            return MAY_ALIAS
        distance, terms = mine.constant - theirs.constant, self.difference(mine, theirs, looped)
        if not terms and (
            starts_past(mine, theirs, other.size, distance)
            or starts_past(theirs, mine, one.size, -distance)
        ):
            return NO_ALIAS
        if not distance and not terms:
            a, b = MemoryLocation(mine.base, one.size), MemoryLocation(theirs.base, other.size)
            return (yield self.compare(a, b, looped))
        bases = yield self.compare(MemoryLocation(mine.base), MemoryLocation(theirs.base), looped)
        if bases is not MUST_ALIAS:
            return bases
        if terms:
            bits = 8 * self.module.layout.pointer_size
            apart = (
                never_overlap(distance, terms, one.size, other.size, bits)
                or only_climbs(mine, theirs, terms, other.size, 1)
                or only_climbs(theirs, mine, terms, one.size, -1)
            )
            return NO_ALIAS if apart else MAY_ALIAS
        return PARTIAL_ALIAS if -one.size < distance < other.size else NO_ALIAS

    def difference(self, a: Address, b: Address, looped: bool) -> list[Term]:
        """The terms of `a - b` that do not cancel."""
        left, rest = dict(a.terms), []
        for index, term in b.terms.items():
            if index in left and self.is_same(index, index, looped):
                left[index] = Term(index, left[index].scale - term.scale, may_wrap=True)
            else:
                rest.append(term._replace(scale=-term.scale))
        return [term for term in (*left.values(), *rest) if term.scale]

    def phi(self, one: MemoryLocation, other: MemoryLocation, looped: bool) -> Query[AliasResult]:
        phi, peer = one.pointer, other.pointer
        assert isinstance(phi, Phi)
        if not phi.operands:
            return NO_ALIAS
        if isinstance(peer, Phi) and peer.block is phi.block and not looped:
            theirs = {block: value for value, block in peer.incoming}
            pairs = [(value, theirs[block]) for value, block in phi.incoming]
            return (yield from self.each(pairs, one.size, other.size, looped))
        inputs = [value for value in dict.fromkeys(phi.incoming_values) if value is not phi]
        sources = [value for value in inputs if underlying_object(value, self.module) is not phi]
        phis = sum(isinstance(value, Phi) for value in inputs)
        if not sources or phis > 1 or (phis and len(sources) > 1):
            return MAY_ALIAS
        advances = len(sources) < len(inputs)
        size = None if advances else one.size
        result = yield from self.each([(value, peer) for value in sources], size, other.size, True)
        return MAY_ALIAS if advances and result is not NO_ALIAS else result

    def select(
        self, one: MemoryLocation, other: MemoryLocation, looped: bool
    ) -> Query[AliasResult]:
        condition, *arms = operation(one.pointer, self.module).operands
        peers = [other.pointer] * 2
        if has_opcode(other.pointer, "select"):
            their_condition, *their_arms = operation(other.pointer, self.module).operands
            peers = their_arms if self.is_same(condition, their_condition, looped) else peers
        return (yield from self.each(zip(arms, peers, strict=True), one.size, other.size, looped))

    def each(
        self,
        pairs: Iterable[tuple[Value, Value]],
        size: int | None,
        other_size: int | None,
        looped: bool,
    ) -> Query[AliasResult]:
        """What holds whichever pair it is."""
        found = set()
        for a, b in pairs:
            one, other = MemoryLocation(a, size), MemoryLocation(b, other_size)
            found.add((yield self.compare(one, other, looped)))
            if MAY_ALIAS in found or (NO_ALIAS in found and len(found) > 1):
                return MAY_ALIAS
        return found.pop() if len(found) == 1 else PARTIAL_ALIAS


def _is_incoming(value: Value) -> bool:
    return isinstance(value.operands[0] if has_opcode(value, "extractvalue") else value, Argument)


def _may_repeat(block: Block) -> bool:
    """Whether a short search, as short as LLVM's, fails to show that it runs only once."""
    walk = depth_first(block.successors if block.prev else [], successors)
    reached = list(islice((each for each, entering in walk if entering), _MOST_BLOCKS))
    return block in reached or len(reached) == _MOST_BLOCKS
