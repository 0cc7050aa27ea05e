"""The IR of a program's functions, which is unpacked and parsed only where it is executed."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from functools import cache, cached_property

from ehlab.flow._graph import numbered_calls
from ehlab.flow._linking import Definition, Linked, Unit
from ehlab.flow.summary import Action, Site
from ehlab.ir import Block, Call, Function, Instruction, Module
from ehlab.ir.analysis.effects import is_access
from ehlab.ir.analysis.loops import Loop, Loops
from ehlab.ir.analysis.orders import depth_first, normal_successors, reach, reverse_postorder
from ehlab.ir.types import integer_bits, member
from ehlab.support.text import to_text

_HEAVIEST = 1 << 20
_DEEPEST_LOOP = 5
_CHARACTERS_A_STEP = {"module": 400, "function": 25}  # parsing them takes as long as a step does
_NOT_EXECUTED = ("indirectbr", "callbr")
_NO_SIZE = ("void", "token", "metadata", "label")

Strides = tuple[int, list[tuple[int, int]]]  # a constant offset; each variable index, and its scale


class Sizes:
    """Those of one unit's types, which are worked out once for all executions."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self.bits, self.strides = cache(self._bits), cache(self._strides)

    def _bits(self, type_: str) -> int:
        size = 0 if type_ in _NO_SIZE else self._module.layout.store_size(type_)
        return integer_bits(type_) or 8 * size or 1

    def _strides(self, element_type: str, indices: tuple[int | None, ...]) -> Strides:
        """Of a getelementptr, with None for each index that is not constant."""
        layout, type_ = self._module.layout, f"[0 x {element_type}]"
        constant, strides = 0, []
        for slot, index in enumerate(indices, 1):
            if index is None:
                strides.append((slot, layout.offset(type_, 1)))
            constant += layout.offset(type_, index or 0)
            type_ = member(type_, [index or 0], self._module.types)
        return constant, strides


class Shape:
    """What executing a function needs to know of it beforehand."""

    def __init__(self, function: Function, definition: Definition, unit: Unit) -> None:
        self.function, self.definition, self.unit = function, definition, unit
        signature = function.signature
        types = (signature.return_type, *(each.type for each in signature.parameters))
        self.signature = () if signature.is_variadic else types
        self.order = reverse_postorder(function)
        self.numbers = {call: number for number, call in enumerate(numbered_calls(function))}
        self.sites: dict[int, list[Site]] = {}
        for site in definition.body.sites():
            self.sites.setdefault(site.number, []).append(site)
        self.instructions = {block: block.instructions for block in self.order}
        self.phis = {block: block.phis for block in self.order}
        self.slots = {each for each in function.entry.instructions if _is_slot(each)}
        position = {block: index for index, block in enumerate(self.order)}
        back = [(a, b) for a in self.order for b in a.successors if position[b] <= position[a]]
        self.loops = {loop.header: loop for loop in Loops(function)} if back else {}
        is_reducible = all(b in self.loops and a in self.loops[b] for a, b in back)
        self.can_be_executed = (
            is_reducible
            and all(loop.depth <= _DEEPEST_LOOP for loop in self.loops.values())
            and not definition.body.is_coroutine
            and not any(block.terminator.opcode in _NOT_EXECUTED for block in self.order)
            and not any(site.action is Action.FAULT for site in definition.body.sites())
            and not any(call.has_attribute("returns_twice") for call in self.numbers)
            and not function.mentions("llvm.eh.sjlj")
        )

    def leading_to(self, blocks: Iterable[Block]) -> set[Block]:
        return set(reach(blocks, lambda block: block.predecessors))

    @cached_property
    def inlined_blocks(self) -> set[Block]:
        """Those that a caller needs executed: all but the pads from which there is no return."""
        ordinary = reach(self.order[:1], normal_successors)
        if len(ordinary) == len(self.order):
            return set(ordinary)
        returns = (block for block in self.order if block.terminator.opcode == "ret")
        return self.leading_to(returns).union(ordinary)

    def variables_of(self, loop: Loop) -> list[Instruction]:
        """The slots and phis that one turn may leave with other values."""
        stores = (i for block in loop.blocks for i in block.instructions if i.opcode == "store")
        written = (store.operands[1] for store in stores)
        slots = (each for each in written if isinstance(each, Instruction) and each in self.slots)
        return [*loop.header.phis, *dict.fromkeys(slots)]


def _is_slot(value: Instruction) -> bool:
    """Whether it is a local variable that is only loaded and stored, and always as a whole."""

    def is_whole(user: Instruction) -> bool:
        moved = user.operands[0] if user.opcode == "store" else user
        is_plain = moved.type == value.element_type and "volatile" not in user.flags
        return is_plain or isinstance(user, Call)

    return value.opcode == "alloca" and all(is_access(*u) and is_whole(u[0]) for u in value.uses)


class Code:
    def __init__(self, linked: Linked) -> None:
        self._linked = linked
        self._homes: dict[Definition, Unit] = {}
        self._functions: dict[Definition, Function] = {}
        self._shapes: dict[Definition, Shape | None] = {}
        self._weights: dict[Definition, int] = {}
        self.module, self.sizes = cache(self._unpack), cache(Sizes)
        self.work = 0

    def _unpack(self, unit: Unit) -> Module | None:
        """None where the summary has no code, or it is for a big-endian target."""
        text = to_text(zlib.decompress(unit.summary.code)) if unit.summary.code else ""
        self.work += len(text) // _CHARACTERS_A_STEP["module"]
        module = Module(text)
        return module if text and not module.layout.is_big_endian else None

    def locate(self, definition: Definition, near: Unit) -> tuple[Unit, Function | None]:
        """An inline function is read from the first unit that wants it, to unpack fewer.

        The work of parsing it is counted here, though a proof that is replayed never does that.
        """
        if definition not in self._homes:
            name = definition.body.name
            unit = near if near.definitions.get(name) is definition else definition.unit
            self._homes[definition], module = unit, self.module(unit)
            if module and isinstance(function := module.get(name), Function):
                self._functions[definition] = function
                self.work += function.loaded_size // _CHARACTERS_A_STEP["function"]
        return self._homes[definition], self._functions.get(definition)

    def shape(self, definition: Definition, near: Unit) -> Shape | None:
        if definition not in self._shapes:
            unit, function = self.locate(definition, near)
            shape = Shape(function, definition, unit) if function else None
            self._shapes[definition] = shape if shape and shape.can_be_executed else None
        return self._shapes[definition]

    def weight(self, definition: Definition) -> int:
        """How many calls there would be in it, if every direct one were inlined."""
        weights = self._weights

        def callees(caller: Definition) -> list[Definition]:
            sites = (s for s in caller.body.sites() if s.callee and not s.in_cleanup)
            names = (site.callee.name for site in sites if site.callee)
            return [e for name in names for e in self._linked.resolve(caller.unit, name)[:1]]

        if definition not in weights:
            unweighed = depth_first([definition], lambda f: () if f in weights else callees(f))
            for each, is_entering in unweighed:
                if not is_entering and each not in weights:
                    own = sum(not site.in_cleanup for site in each.body.sites())
                    inlined = sum(weights.get(callee, 0) for callee in callees(each))
                    weights[each] = min(own + inlined, _HEAVIEST)
        return weights[definition]
