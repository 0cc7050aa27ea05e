"""Prove that a weak reference may be read once, on the IR of the patched function.

There the new local holds the object, and each former read is a load of it. The local is strong, so
it cannot dangle. What is left to show is that the early read touches no memory that the original
would have left alone, and that no use gets an object that the original could not have given it.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from ehlab.abi.messages import message_of
from ehlab.arc._rc_identity import loaded_from
from ehlab.arc.advice._borrowing import Proof, held_during
from ehlab.arc.advice._effects import Body
from ehlab.arc.advice._program import Program
from ehlab.arc.advice._proposal import Hoist
from ehlab.arc.places import Place, accesses, entry_of, following, ivar_place
from ehlab.ir import NULL, Call, Instruction, Value
from ehlab.ir.analysis import AliasResult, MemoryLocation
from ehlab.ir.analysis.basic_alias import Aliases
from ehlab.ir.analysis.orders import reach


class HoistedRead:
    """`private` are the globals and ivars that no other file can name."""

    def __init__(
        self, body: Body, slot: Instruction, program: Program, private: Collection[Place]
    ) -> None:
        self._body, self._frame, self._program, self._private = body, body.frame, program, private
        stores = [(inst, v) for inst, v in body.frame.writes(slot) if v and v is not NULL]
        self._is_only_read = len(stores) == 1
        self._store, self.read = stores[0][0], body.frame.origins(stores[0][1])[0]
        self._uses = set(body.frame.reads(slot))
        self._code = held_during(body.frame, slot, self._store, self._store)
        self._operands = _computation_of(self.read)
        self._loaded = list(filter(None, map(loaded_from, self._operands)))
        self._places = list(map(body.frame.place, self._loaded))
        self.address: Value | None = None  # of the weak variable; None where a getter is called
        if isinstance(self.read, Call) and entry_of(self.read) == "loadWeakRetained":
            self.address = self.read.args[0]
        own = [body.frame.place(self.address)] if self.address else body.lenders(self.read)
        self.inputs = frozenset([*own, *self._places])  # all on which the value depends
        self._aliases = Aliases(body.function)
        self.effects = body.effects([i for i in self._code if not self._writes_elsewhere(i)])

    @property
    def selectors(self) -> list[str]:
        """Of the getters that are called to read it."""
        calls = (each for each in (self.read, *self._operands) if isinstance(each, Call))
        return [sent.selector for call in calls if (sent := message_of(call))]

    def prove(self, hoist: Hoist, name: str) -> Proof:
        if self.address is None or any(isinstance(each, Call) for each in self._operands):
            return Proof(False, "A getter may be overridden, and may give a new object each time.")
        if not self._is_only_read or self._body.function.mentions("setjmp"):
            return Proof(False, f"The code does more with `{name}` than read it.")
        if hoist.is_in_macro:
            return Proof(False, f"`{name}` is passed to a macro, which may use its spelling.")
        if not self.is_anticipated(hoist):
            return Proof(False, f"`{name}` would be read even where the code now does not read it.")
        if written := self._written():
            return Proof(False, f"The code at {written} may change `{name}`.")
        noise = self._program.noise(self.effects)
        if not noise:
            return Proof(True, f"Nothing can change `{name}` or release its object meanwhile.")
        if not hoist.is_bounded:
            return Proof(False, f"A loop may be waiting for the object of `{name}` to die.")
        if any(self._is_test(inst) for inst in self._late):
            return Proof(False, f"`{name}` is tested after {noise} may have changed it.")
        if all(map(self._is_sealed, self.inputs)):
            reason = f"Nothing can assign `{name}` meanwhile, and the local keeps its object."
            return Proof(True, reason)
        if self._uses & self._late <= set(self._first_turn(hoist)):
            reason = (
                f"Each use gets the object that `{name}` first gives it now, and the local keeps "
                "that alive. No code in view assigns it meanwhile."
            )
            return Proof(True, reason)
        return Proof(False, f"Between two reads of `{name}`, {noise} may change it.")

    def is_anticipated(self, hoist: Hoist) -> bool:
        """Whether the memory is always there, or the original reads it before it can go."""
        place = self._frame.place(self.address) if self.address else None
        if place and place.kind in ("local", "global") and not self._loaded:
            return True

        def onward(inst: Instruction) -> list[Instruction]:
            is_stop = inst in self._uses or self._is_noisy(inst)
            return [] if is_stop else self._next(inst, hoist.is_guarded)

        ends = [inst for inst in reach(following(self._store), onward) if not onward(inst)]
        return bool(ends) and self._uses.issuperset(ends)

    def _first_turn(self, hoist: Hoist) -> list[Instruction]:
        """What is certain to run if any use does, up to the first thing that is not quiet."""

        def onward(inst: Instruction) -> list[Instruction]:
            ways = [] if self._is_noisy(inst) else self._next(inst, hoist.precedes_test)
            return ways if len(ways) == 1 else []

        return reach(following(self._store), onward)

    def _next(self, inst: Instruction, enters_loop: bool) -> list[Instruction]:
        ways = following(inst)
        return ways[:1] if enters_loop and inst is self._first_branch else ways

    @cached_property
    def _first_branch(self) -> Instruction:
        return reach([self._store], lambda inst: following(inst)[: len(following(inst)) == 1])[-1]

    @cached_property
    def _late(self) -> set[Instruction]:
        """What can run after something that is not quiet."""
        starts = (each for inst in self._code if self._is_noisy(inst) for each in following(inst))
        later = reach(starts, lambda inst: () if inst is self._store else following(inst))
        return set(later).intersection(self._code)

    def _is_noisy(self, inst: Instruction) -> bool:
        """A call that may never return, such as `exit`, counts too."""
        if inst is self._store or (isinstance(inst, Call) and not inst.is_intrinsic):
            return True
        return inst in self._noisy

    @cached_property
    def _noisy(self) -> set[Instruction]:
        inside = set(self._code)
        return {inst for inst in self._code if self._body.noise(inst, inside)}

    def _is_test(self, inst: Instruction) -> bool:
        values = inst.operands if inst.opcode in ("icmp", "ptrtoint") else ()
        return any(self.read in self._frame.origins(value) for value in values)

    def _written(self) -> str:
        """Where something that the read depends on may be written."""
        assert self.address
        weak = self._frame.place(self.address)
        for write in self._program.writes(self.effects):
            places = [weak] if write.how == "weak" else self._places
            if any(self._program.may_alias(write.place, p, self._private) for p in places):
                return write.where
        return ""

    def _is_sealed(self, place: Place) -> bool:
        """Whether code that is not in view cannot write it, nor call anything that does."""
        if place.kind in ("local", "capture"):
            return True
        if place not in self._private or place in self._program.addressed:
            return False
        writes = (write for each in self._program.functions for write in each.effects.writes)
        may_alias = self._program.may_alias
        return not self._body.is_initializer and not any(
            may_alias(write.place, place, self._private) for write in writes
        )

    def _writes_elsewhere(self, inst: Instruction) -> bool:
        """Whether it is a store that alias analysis tells from all that the read depends on."""
        written = [access.address for access in accesses(inst) if access.is_write]
        is_plain = inst.opcode == "store" and not inst.flags
        if not self.address or not written or not (is_plain or accesses(inst)[0].is_weak):
            return False
        read = [self.address, *self._loaded]
        size = None if is_plain else self._body.function.module.layout.pointer_size
        return all(
            self._aliases.alias(MemoryLocation(one, size), MemoryLocation(other, size))
            is AliasResult.NO_ALIAS
            for one in written
            for other in read
        )


def _computation_of(read: Value) -> list[Instruction]:
    """The instructions that compute what is read, but for the offsets of ivars."""

    def parts(value: Value) -> list[Instruction]:
        operands = value.operands if isinstance(value, Instruction) else ()
        return [each for each in operands if isinstance(each, Instruction) and not ivar_place(each)]

    return reach(parts(read), parts)
