"""The kind of each instruction, and the object behind each pointer, under one set of rules.

Two pointers with one RC identity root are the same object, so a retain of one can pair with a
release of the other. Mirrors llvm/include/llvm/Analysis/ObjCARCAnalysisUtils.h: `root` is
`GetRCIdentityRoot`, `subject` is `GetArgRCIdentityRoot`, `origin` is `GetUnderlyingObjCPtr`,
`has_own_provenance` is `IsObjCIdentifiedObject`, and `may_be_object` is
`IsPotentialRetainableObjPtr`. `named_kind` and `kind` are `GetBasicARCInstKind` and
`GetARCInstKind`.
"""

from __future__ import annotations

import re

from ehlab.arc.inst_kind import (
    COPY_ON_ESCAPE,
    FILLS_POOL,
    FORWARDING,
    RULES,
    WEAK_STORES,
    ARCInstKind,
    Rules,
    callee_kind,
)
from ehlab.ir import Argument, Call, Function, GlobalVariable, Instruction, Local, Module, Value
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.value_tracking import (
    cast_source,
    follow,
    has_opcode,
    strip_casts,
    underlying_object,
)
from ehlab.ir.syntax import BINARY
from ehlab.ir.types import is_pointer
from ehlab.support.errors import unknown

_NEVER_USERS = BINARY | frozenset(
    "bitcast getelementptr select phi ret br switch indirectbr alloca va_arg inttoptr".split()
)
_INERT_INTRINSICS = tuple(
    f"llvm.{name}"
    for name in (
        "returnaddress addressofreturnaddress frameaddress stacksave stackrestore va_start va_copy "
        "va_end objectsize prefetch stackprotector eh.return eh.typeid.for eh.dwarf.cfa "
        "eh.sjlj.lsda eh.sjlj.functioncontext init.trampoline adjust.trampoline lifetime. "
        "invariant. dbg."
    ).split()
)
_BYTE_MOVERS = ("llvm.memcpy.p", "llvm.memmove.p", "llvm.memset.p")
_NOT_AN_OBJECT = re.compile(r"(?:^| )(?:byval|inalloca|preallocated|nest|sret)\b")
_FIXED_SECTIONS = (
    "__message_refs",
    "__objc_classrefs",
    "__objc_superrefs",
    "__objc_methname",
    "__cstring",
)
_COPIES = ("bitcast", "getelementptr", "phi", "select")


def check_rules(rules: object) -> None:
    if not isinstance(rules, str) or rules not in RULES:
        raise unknown("set of ARC rules", rules, RULES)


def loaded_from(value: Value | None) -> Value | None:
    """The address, where `value` is a load."""
    return value.operands[0] if has_opcode(value, "load") else None


def may_be_object(value: Value) -> bool:
    """Whether it could point to something with a reference count."""
    if not isinstance(value, Local) or not is_pointer(value.type) or has_opcode(value, "alloca"):
        return False
    if isinstance(value, Argument):
        parameter = value.function.signature.parameters[value.index]
        return not _NOT_AN_OBJECT.search(parameter.attributes)
    return True


class RCIdentity:
    def __init__(self, module: Module, rules: Rules) -> None:
        check_rules(rules)
        self.module = module
        self.rules = rules
        self._callee_kinds: dict[Value, ARCInstKind] = {}
        self._roots: dict[Value, Value] = {}
        self._transparent_copies: dict[Call, bool] = {}

    def named_kind(self, value: Value | None) -> ARCInstKind:
        """The kind that the callee's name gives. Any other call might do anything."""
        if not isinstance(value, Call) or value.opcode == "callbr":
            return ARCInstKind.USER
        callee = value.callee
        if value.opcode == "invoke" or not isinstance(callee, Function):
            return ARCInstKind.CALL_OR_USER
        kind = self._callee_kinds.get(callee)
        if kind is None:
            kind = self._callee_kinds[callee] = callee_kind(callee, self.rules)
        if kind is ARCInstKind.CALL_OR_USER or value.is_intrinsic or value.called_function:
            return kind
        return ARCInstKind.CALL_OR_USER

    def kind(self, inst: Instruction) -> ARCInstKind:
        """The kind, refined by operands and attributes."""
        if inst.opcode in _NEVER_USERS:
            return ARCInstKind.NONE
        if not isinstance(inst, Call) or inst.opcode == "callbr":
            operands = inst.operands[1:] if inst.opcode == "icmp" else inst.operands
            return ARCInstKind.USER if any(map(may_be_object, operands)) else ARCInstKind.NONE
        if (named := self.named_kind(inst)) is not ARCInstKind.CALL_OR_USER:
            return named
        if inst.is_intrinsic and inst.callee_name.startswith(_INERT_INTRINSICS):
            return ARCInstKind.NONE
        if inst.is_intrinsic and inst.callee_name.startswith(_BYTE_MOVERS):
            return ARCInstKind.USER
        takes_object = any(map(may_be_object, inst.args))
        if "write" in memory_access(inst):
            return ARCInstKind.CALL_OR_USER if takes_object else ARCInstKind.CALL
        return ARCInstKind.USER if takes_object else ARCInstKind.NONE

    def forwarded(self, value: Value) -> Value | None:
        """The argument, where `value` is a runtime call that returns it."""
        if not isinstance(value, Call):
            return None
        kind = self.named_kind(value)
        if kind is ARCInstKind.RETAIN_BLOCK and self.rules == "classic":
            return value.operands[0] if self._is_transparent(value) else None
        return value.operands[0] if kind in FORWARDING else None

    def root(self, value: Value) -> Value:
        """The value whose reference count `value` shares: LLVM's RC identity root."""
        chain = []

        def source_of(link: Value) -> Value | None:
            known = self._roots.get(link)
            # Replacing a link keeps its root. A root itself is replaced only by erasing it.
            if known is not None and not (isinstance(known, Local) and known.is_erased):
                return known
            source = self.forwarded(link) or cast_source(link, self.module)
            if source is not None:
                chain.append(link)
            return source

        root = follow(value, source_of)
        self._roots.update((link, root) for link in chain if link is not root)
        return root

    def forget_roots(self) -> None:
        """For an edit that gives a pointer another root while its old one stays."""
        self._roots.clear()

    def subject(self, call: Instruction) -> Value:
        """The root of what a runtime call acts on."""
        return self.root(call.operands[0])

    def origin(self, value: Value) -> Value:
        """The object that `value` points into, at any offset."""

        def source_of(link: Value) -> Value | None:
            argument = self.forwarded(link)
            return argument and underlying_object(self.root(argument), self.module)

        return follow(underlying_object(value, self.module), source_of)

    def has_own_provenance(self, value: Value) -> bool:
        """Whether ARC takes it for an object of its own, whatever memory may hold."""
        if not isinstance(value, Instruction) or value.opcode in ("call", "invoke", "alloca"):
            return True
        source = self.loaded_global(value)
        return source is not None and (
            source.is_constant
            or source.name.startswith("\1l_objc_msgSend_fixup_")
            or any(section in source.section for section in _FIXED_SECTIONS)
        )

    def loaded_global(self, value: Value) -> GlobalVariable | None:
        source = (address := loaded_from(value)) and self.root(address)
        return source if isinstance(source, GlobalVariable) and source.kind == "variable" else None

    def escape_of(self, copy: Call) -> Instruction | None:
        """The instruction by which a copied block outlives the frame. A call does not count."""
        pending: list[Local] = [copy]
        seen: set[Local] = {copy}
        while pending:
            for user, slot in pending.pop().uses:
                kind = self.named_kind(user)
                if user.opcode in ("ret", "ptrtoint", "insertvalue") or kind in FILLS_POOL:
                    return user
                is_setter = kind is ARCInstKind.STORE_STRONG or kind in WEAK_STORES
                if (user.opcode, slot) == ("store", 0) or (is_setter and slot == 1):
                    return user
                if (user.opcode in _COPIES or kind in FORWARDING) and user not in seen:
                    seen.add(user)
                    pending.append(user)
        return None

    def copies_global_block(self, copy: Call) -> bool:
        """Such a block is not on the stack, so the runtime gives it back as it is."""
        return isinstance(strip_casts(copy.operands[0], self.module), GlobalVariable)

    def _is_transparent(self, copy: Call) -> bool:
        """Whether the block itself would do as well as this `retainBlock`'s result."""
        # Decided once, so that roots hold still while the pass edits the copy's users.
        if copy not in self._transparent_copies:
            unused = all(self.named_kind(user) is ARCInstKind.RELEASE for user in copy.users)
            stays = bool(copy.get_metadata(COPY_ON_ESCAPE)) and not self.escape_of(copy)
            self._transparent_copies[copy] = unused or stays or self.copies_global_block(copy)
        return self._transparent_copies[copy]
