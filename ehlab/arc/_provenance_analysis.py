"""Whether two pointers may be the same object, and so what an instruction may do to one.

"Related" is weaker than "may alias": two loads from different places can give one object, while an
object that is never stored cannot come out of a load. Mirrors `ProvenanceAnalysis::related` and
`IsStoredObjCPointer` in llvm/lib/Transforms/ObjCARC/ProvenanceAnalysis.cpp. `counted_by`,
`released_by` and `used_by` answer `CanAlterRefCount`, `CanDecrementRefCount` and `CanUse` of
DependencyAnalysis.cpp for all pointers at once.
"""

from __future__ import annotations

from ehlab.arc._rc_identity import RCIdentity, loaded_from, may_be_object
from ehlab.arc.inst_kind import KEEPS_COUNTS, NEVER_RELEASES, ARCInstKind
from ehlab.ir import Call, Constant, Function, Instruction, Phi, Value
from ehlab.ir.analysis.basic_alias import Aliases, AliasResult, MemoryLocation, is_constant_memory
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.value_tracking import has_opcode, operation, uses_of
from ehlab.support.trampoline import Query, answer

_BEYOND_ARGUMENTS = ("other", "inaccessiblemem", "errnomem")


class ProvenanceAnalysis:
    """Answers are kept for a whole run of the pass, edits or not, as LLVM keeps them."""

    def __init__(self, function: Function, identity: RCIdentity) -> None:
        self._function = function
        self._identity = identity
        self._related: dict[tuple[Value, Value], bool] = {}
        self._origins: dict[Value, Value] = {}
        self.note_edit()

    def note_edit(self) -> None:
        """Forget the results that LLVM computes afresh for each new pair of pointers."""
        self._aliases = Aliases(self._function)
        self._stored: dict[Value, bool] = {}

    def related(self, a: Value, b: Value) -> bool:
        known = self._related.get((self._origin(a), self._origin(b)))
        return answer(self._relate(a, b)) if known is None else known

    def counted_by(self, inst: Instruction, kind: ARCInstKind) -> list[Value] | None:
        """The objects whose counts it may change; None where that is any object."""
        if kind in KEEPS_COUNTS or not isinstance(inst, Call) or "write" not in memory_access(inst):
            return []
        if any(memory_access(inst, location) for location in _BEYOND_ARGUMENTS):
            return None
        return list(filter(self._is_counted, inst.args))

    def released_by(self, inst: Instruction, kind: ARCInstKind) -> list[Value] | None:
        return [] if kind in NEVER_RELEASES else self.counted_by(inst, kind)

    def used_by(self, inst: Instruction, kind: ARCInstKind) -> list[Value]:
        """The objects that must be alive when it runs."""
        compares_identity = inst.opcode == "icmp" and not self._is_counted(inst.operands[1])
        if kind is ARCInstKind.CALL or compares_identity:
            return []
        if inst.opcode == "store":
            operands = [self._origin(inst.operands[1])]
        else:
            operands = inst.args if isinstance(inst, Call) else list(inst.operands)
        return list(filter(self._is_counted, operands))

    def among(self, pointer: Value, objects: list[Value] | None) -> bool:
        """Whether `pointer` may be one of the objects that a method above gave."""
        return objects is None or any(self.related(pointer, other) for other in objects)

    def _is_counted(self, value: Value) -> bool:
        if not may_be_object(value) or is_constant_memory(value, self._function):
            return False
        address = loaded_from(value)
        return not (address and is_constant_memory(address, self._function))

    def _origin(self, value: Value) -> Value:
        known = self._origins.get(value)
        if known is None or (isinstance(known, Instruction) and known.is_erased):
            known = self._origins[value] = self._identity.origin(value)
        return known

    def _relate(self, a: Value, b: Value) -> Query[bool]:
        a, b = key = self._origin(a), self._origin(b)
        if a is b or key in self._related:
            return self._related.get(key, True)
        self._related[key] = True  # the answer for a question that comes round to itself
        verdict = self._directly_related(a, b)
        if verdict is None:
            pairs = _alternatives(a, b)
            verdict = pairs is None
            for pair in pairs or ():
                if verdict := (yield self._relate(*pair)):
                    break
        self._related[key] = verdict
        return verdict

    def _directly_related(self, a: Value, b: Value) -> bool | None:
        found = self._aliases.alias(MemoryLocation(a), MemoryLocation(b))
        if found is not AliasResult.MAY_ALIAS:
            return found is not AliasResult.NO_ALIAS
        is_own = self._identity.has_own_provenance
        for own, other in ((a, b), (b, a)):
            if is_own(own) and has_opcode(other, "load"):
                if own not in self._stored:
                    self._stored[own] = self._is_stored(own)
                return self._stored[own]
        return False if is_own(a) and is_own(b) else None

    def _is_stored(self, pointer: Value) -> bool:
        """Whether it, or anything made from it except by a call, is written to memory."""
        if isinstance(pointer, Constant) and "(" not in pointer.ref:
            return True
        pending, seen = [pointer], {pointer}
        while pending:
            value = pending.pop()
            for user, slot in uses_of(value, self._function.module):
                if has_opcode(user, "store") and slot == 0:
                    return True
                if has_opcode(user, "store") or has_opcode(user, "call"):
                    continue
                if has_opcode(value, "ptrtoint"):
                    return True
                if user not in seen:
                    seen.add(user)
                    pending.append(user)
        return False


def _alternatives(a: Value, b: Value) -> list[tuple[Value, Value]] | None:
    """The pairs that `a` and `b` can turn out to be, where one is a phi or a select."""
    for one, other in ((a, b), (b, a)):
        if isinstance(one, Phi):
            if isinstance(other, Phi) and other.block is one.block:
                theirs = {block: value for value, block in other.incoming}
                return [(value, theirs[block]) for value, block in one.incoming]
            return [(value, other) for value in dict.fromkeys(one.incoming_values)]
    for one, other in ((a, b), (b, a)):
        if has_opcode(one, "select"):
            condition, *arms = one.operands
            peer = operation(other, one.function.module)
            if peer.opcode == "select" and peer.operands[0] is condition:
                return list(zip(arms, peer.operands[1:], strict=True))
            return [(arm, other) for arm in arms]
    return None
