"""Values and their use lists.

A local value (argument, block or instruction) knows its uses, in the order that LLVM would keep
them: the newest first. Constants and globals keep no lists, since bodies are parsed on first use.
"""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakValueDictionary

from ehlab.ir import edits
from ehlab.ir.text.lexical import read_words, unquote
from ehlab.ir.types import integer_bits
from ehlab.support.errors import Error

if TYPE_CHECKING:
    from ehlab.ir._function import Function
    from ehlab.ir._instruction import Instruction
    from ehlab.ir._module import Module

_INTERNING = threading.Lock()


class Value:
    """Anything that can be an operand. `ref` is how an operand spells it: `%x`, `@f`, `null`."""

    __slots__ = ("ref", "type")
    ref: str
    type: str

    @property
    def name(self) -> str:
        """The name without sigil or quotes. An unnamed value answers with its number."""
        return unquote(self.ref[1:])

    @property
    def is_named(self) -> bool:
        """Whether it has a name, and not just a number."""
        return bool(self.ref) and not self.ref[1:].isdigit()

    @property
    def integer(self) -> int | None:
        """The signed value of an integer literal (`true` is 1); None for anything else."""
        if integer_bits(self.type) is None:
            return None
        if self.ref.lstrip("-").isdigit():
            return int(self.ref)
        return {"true": 1, "false": 0, "zeroinitializer": 0}.get(self.ref)

    @property
    def is_undefined(self) -> bool:
        """Whether it is `undef` or `poison`."""
        return self.ref in ("undef", "poison")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.type} {self.ref}>"

    def _handle(self) -> edits.Handle:
        """What stands for this value in a trace, which must outlive it."""
        raise NotImplementedError


class Constant(Value):
    """A literal, a constant expression, inline assembly or metadata. Equal ones are identical."""

    __slots__ = ("__weakref__",)
    _interned: ClassVar[WeakValueDictionary[tuple[str, str], Constant]] = WeakValueDictionary()

    def __new__(cls, type_: str, text: str | int) -> Constant:
        key = (type_, text if isinstance(text, str) else _spell_integer(type_, text))
        constant = cls._interned.get(key)
        if constant is None:
            constant = super().__new__(cls)
            constant.type, constant.ref = key
            with _INTERNING:
                constant = cls._interned.setdefault(key, constant)
        return constant

    def __reduce__(self) -> tuple[object, ...]:
        return Constant, (self.type, self.ref)

    @property
    def name(self) -> str:
        """Its text, since a constant has no name."""
        return self.ref

    @property
    def is_named(self) -> bool:
        """Always false."""
        return False

    @property
    def is_inline_asm(self) -> bool:
        """Whether it is inline assembly."""
        return self.ref.startswith("asm ")

    def _handle(self) -> edits.Handle:
        return self.type, self.ref


def _spell_integer(type_: str, number: int) -> str:
    if type_ == "i1":
        return "true" if number else "false"
    return str(int(number))


def poison(type_: str) -> Constant:
    """The constant `poison` of a `type_`."""
    return Constant(type_, "poison")


NULL = Constant("ptr", "null")
NO_PAD = Constant("token", "none")


class Local(Value):
    """A value of one function. Its `id` is never reused there, and survives copying the module."""

    __slots__ = ("_described_by", "_uses", "function", "id")

    def __init__(self, function: Function, id_: int, type_: str, ref: str) -> None:
        self.function = function
        self.id = id_
        self.type = type_
        self.ref = ref
        self._uses: dict[tuple[Instruction, int], None] = {}
        self._described_by: dict[Instruction, None] | None = None  # debug records are not uses

    @property
    def uses(self) -> list[tuple[Instruction, int]]:
        """Each (user, operand slot), in LLVM's use-list order."""
        return list(reversed(self._uses))

    @property
    def users(self) -> list[Instruction]:
        """The user of each use, in LLVM's order; one that uses the value twice comes twice."""
        return [user for user, _ in reversed(self._uses)]

    @property
    def use_count(self) -> int:
        """How many operands are this value. Debug records do not count."""
        return len(self._uses)

    @property
    def is_erased(self) -> bool:
        """Whether it has been removed from its function."""
        return self.function._by_id.get(self.id) is not self

    def replace_all_uses_with(self, new: Value) -> None:
        """Make every user, and every debug record, take `new` in its place."""
        if new is self:
            return
        for user, slot in self.uses:
            user.set_operand(slot, new)
        for holder in list(self._described_by or ()):
            if not holder.is_erased:
                holder.set_records([record.mapped({self: new}) for record in holder.records])

    @property
    def is_in_debug_record(self) -> bool:
        """Whether a debug record has named it. That is not one of its `uses`."""
        return bool(self._described_by)

    def rename(self, name: str) -> None:
        """Take `name`, or the next free name like it. An empty name leaves the value numbered."""
        self.function._names.pop(self.ref, None)
        self._set_ref(self.function._free_ref(name))

    def _set_ref(self, ref: str) -> None:
        self.function._names.pop(self.ref, None)
        self.ref = ref
        self.function._claim(self)
        self.function._record(edits.Renamed, self.id, ref)

    def _require_unused(self) -> None:
        if self._uses:
            user = next(iter(self._uses))[0]
            raise Error(f"{self.function.ref}: cannot erase {self.ref}: `{user}` still uses it")

    def _handle(self) -> edits.Handle:
        return self.id


class Argument(Local):
    """A parameter of a function that has a body."""

    __slots__ = ()

    @property
    def index(self) -> int:
        """Its place among the parameters, from 0."""
        return self.id  # arguments take the first ids

    @property
    def attributes(self) -> tuple[str, ...]:
        """Its parameter attributes, such as `noundef`."""
        return read_words(self.function.signature.parameters[self.index].attributes)[0]

    def has_attribute(self, name: str) -> bool:
        """Whether it has the parameter attribute `name`."""
        return find_attribute(self.attributes, name) is not None


class GlobalValue(Value):
    """A function, variable, alias or ifunc."""

    __slots__ = ("module",)
    module: Module

    @property
    def demangled(self) -> str:
        """Its name as the source spells it."""
        return self.module.demangle(self.name)

    @property
    def uses(self) -> list[tuple[Instruction, int]]:
        """Each (instruction, operand slot) that is this global itself, in the module's order."""
        return [
            (inst, slot)
            for function in self.module.functions
            if function.mentions(self.ref)
            for inst in function.instructions()
            for slot, operand in enumerate(inst.operands)
            if operand is self
        ]

    @property
    def users(self) -> list[Instruction]:
        """The instruction of each use. It parses every body that mentions the global."""
        return [user for user, _ in self.uses]

    def _handle(self) -> edits.Handle:
        return self.ref


def find_attribute(attributes: tuple[str, ...], name: str) -> str | None:
    """The whole text of attribute `name`: `memory(read)` for "memory", `"a"="b"` for "a"."""
    starts = (f"{name}(", f"{name} ", f"{name}=", f'"{name}"')
    return next((a for a in attributes if a == name or a.startswith(starts)), None)


LINKAGES = frozenset(
    "private internal available_externally linkonce weak common appending extern_weak "
    "linkonce_odr weak_odr".split()
)


def linkage_in(keywords: tuple[str, ...]) -> str:
    return next((word for word in keywords if word in LINKAGES), "external")
