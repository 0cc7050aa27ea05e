"""What attributes and metadata promise, and the checks that the code keeps those promises.

By LangRef, a broken `nonnull`, `align` or `range` makes the value poison, and `noundef` makes that
undefined behaviour. The other promises here are undefined behaviour to break.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from ehlab.abi.library import KNOWN_TO_LLVM
from ehlab.interpreter.addresses import OUTSIDE, PAGE, PAGE_BITS
from ehlab.interpreter.arithmetic import element_of, is_in_classes
from ehlab.interpreter.floats import class_mask
from ehlab.interpreter.frames import Link, Thrown, site_of
from ehlab.interpreter.memory import READS, WRITES, Region
from ehlab.interpreter.sites import (
    Contract,
    Parameter,
    Point,
    Site,
    argument_of,
    convention_in,
    extension_in,
    memory_effects,
    parameter,
)
from ehlab.interpreter.state import Mode, State
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.symbolic import violated
from ehlab.interpreter.undefined import POISON, Scalar, Undef
from ehlab.interpreter.values import Datum, Formula, concrete, flatten
from ehlab.ir import Argument, Call, Function, Instruction, Local
from ehlab.ir.analysis.alias_metadata import are_disjoint, is_immutable
from ehlab.ir.analysis.integer_folding import bounds
from ehlab.ir.analysis.value_tracking import underlying_object
from ehlab.ir.types import FLOAT_BITS, integer_bits
from ehlab.ir.values import find_attribute

_ACCESSES = {READS: "read", WRITES: "write"}
_EMSCRIPTEN_INVOKE = "cc99"  # LLVM puts it on the calls of the wrappers, and not on the wrappers


class ValuePromise(NamedTuple):
    """Of an argument, a result or a loaded value. `subject` names it in a message."""

    subject: str
    is_defined: bool = False
    is_nonnull: bool = False
    alignment: int = 1
    extent: int = 0
    spans: tuple[tuple[int, int], ...] = ()
    float_type: str = ""
    classes: int = 0  # of floats, which `nofpclass` rules out

    def check(self, value: Datum) -> Datum:
        is_bounded = self.spans or self.classes
        if type(value) is int and not is_bounded and value >= PAGE and not value % self.alignment:
            return value  # as nearly every pointer is
        if isinstance(value, tuple):
            return tuple(map(self.check, value))
        if isinstance(value, Undef):
            if self.is_defined or self.extent:
                raise Undefined(f"{self.subject} {value.noun}, which `noundef` forbids")
            return value
        if self.extent and concrete(value) < PAGE:
            raise Undefined(f"{self.subject} null, which is not dereferenceable").blaming(value)
        if self.is_nonnull and violated(value == 0):
            fault = "null, which `nonnull`"
        elif concrete(value) % self.alignment:
            fault = "a misaligned pointer, which `align`"
        elif self.spans and all(
            violated(value < low) or violated(value > high) for low, high in self.spans
        ):
            fault = f"{concrete(value)}, which `range`"
        elif self.classes and is_in_classes(self.float_type, value, self.classes):
            fault = "a number that `nofpclass`"
        else:
            return value
        if self.is_defined:
            raise Undefined(f"{self.subject} {fault} with `noundef` forbids")
        return POISON


def promise_of_load(load: Instruction) -> ValuePromise | None:
    kinds = [kind for kind, _ in load.metadata]
    if {"range", "nonnull", "align"}.isdisjoint(kinds):
        return None
    node = load.get_metadata("align")
    alignment = re.search(r"i64 (\d+)", load.function.module.node(node) or node) if node else None
    spans = tuple(bounds(load)) if integer_bits(load.type) else ()
    aligned = int(alignment[1]) if alignment else 1
    return ValuePromise("loads", "noundef" in kinds, "nonnull" in kinds, aligned, spans=spans)


@lru_cache(maxsize=4096)
def _promise_of(subject: str, type_: str, attributes: tuple[str, ...]) -> ValuePromise | None:
    spans = []
    if found := re.fullmatch(r"i(\d+) (-?\d+), (-?\d+)", argument_of(attributes, "range")):
        top = (1 << int(found[1])) - 1
        low, high = int(found[2]) & top, (int(found[3]) - 1) & top
        spans = [(low, high)] if low <= high else [(0, high), (low, top)]
    listed = " ".join(word[10:-1] for word in attributes if word.startswith("nofpclass("))
    classes = class_mask(listed) if element_of(type_) in FLOAT_BITS else 0
    promise = ValuePromise(
        subject,
        "noundef" in attributes,
        "nonnull" in attributes,
        1 if find_attribute(attributes, "byval") else int(argument_of(attributes, "align") or 1),
        int(argument_of(attributes, "dereferenceable") or 0),
        tuple(spans),
        element_of(type_) if classes else "",
        classes,
    )
    return promise if promise != ValuePromise(subject) else None


class _Terms(NamedTuple):
    """All that one call and its callee promise."""

    misfit: str
    parameters: list[Parameter]
    arguments: list[tuple[int, ValuePromise]]
    result: ValuePromise | None
    never_returns: bool
    memory: str | None


class _Checked(Protocol):
    mode: Mode
    promises: Promises


def checking(entry: Formula, function: Function) -> Formula:
    """The same function, with its promises and those of each call checked."""
    terms_at: dict[Point, _Terms] = {}

    def call(state: _Checked, link: Link, *given: Datum) -> Datum:
        terms = terms_at.get(link[0])
        if not terms:
            terms = terms_at[link[0]] = _read(site_of(link), function)
        if terms.misfit:
            raise Undefined(terms.misfit)
        args = list(given)
        for index, promise in terms.arguments:
            args[index] = promise.check(args[index])
        if terms.memory or state.mode.is_strict:
            result = state.promises.call(entry, function, terms, link, args)
        else:
            result = entry(state, link, *args)
        if terms.never_returns:
            raise Undefined(f"returns from {function.ref}, which is marked `noreturn`")
        return terms.result.check(result) if terms.result else result

    return call


def _read(site: Site | None, function: Function) -> _Terms:
    signature = function.signature
    if site:
        parameters = site.parameters(function)
        of_result, attributes = site.call.flags, site.call.syntax.attributes
    else:
        parameters = [parameter(*each) for each in signature.parameters]
        of_result = attributes = ()
    verb = f"passes {function.ref}" if site else "is given"
    # LLVM writes down what the C standard demands of the old code too.
    checked = () if function.is_declaration and function.name in KNOWN_TO_LLVM else parameters
    promises = (_promise_of(verb, each.type, each.attributes) for each in checked)
    memory = find_attribute(attributes, "memory") or function.attribute("memory")
    is_restricted = not function.is_declaration and memory_effects(memory) != ("readwrite",) * 2
    # A wrapper keeps the attributes of its callee's result, and returns none if that has thrown.
    is_wrapper = function.name.startswith("__invoke_")
    return _Terms(
        _misfit(site, function) if site and not site.skipped else "",
        parameters,
        [(index, promise) for index, promise in enumerate(promises) if promise],
        None
        if is_wrapper
        else _promise_of(
            f"returns from {function.ref}", function.return_type, of_result + signature.keywords
        ),
        "noreturn" in attributes + signature.attributes,
        memory if is_restricted else None,
    )


def _misfit(site: Site, function: Function) -> str:
    """How a call and its callee disagree on the way in which values are passed."""
    call, signature = site.call, function.signature
    used, wanted = convention_in(call.flags), convention_in(signature.keywords)
    # Coroutines are resumed by `fastcc`, and libstdc++'s idle one has a plain, empty function.
    is_idle = used == "fastcc" and not call.called_function and not signature.parameters
    if used not in (wanted, _EMSCRIPTEN_INVOKE) and not is_idle:
        return f"calls {function.ref}, which is `{wanted}`, by the calling convention `{used}`"
    relied_on, given = extension_in(call.flags), extension_in(signature.keywords)
    if relied_on and relied_on != given and (given or not function.is_declaration):
        return f"takes the result of {function.ref} as `{relied_on}`, which it is not"
    pairs = zip(site.parameters(None), signature.parameters, strict=False)
    for number, (argument, declared) in enumerate(pairs, 1):
        given = extension_in(argument.attributes)
        relied_on = extension_in(parameter(*declared).attributes)
        # A direct call takes the callee's attribute where it has none of its own.
        if relied_on and relied_on != given and (given or not call.called_function):
            return f"passes argument {number} of {function.ref} without the `{relied_on}` it needs"
    return ""


@dataclass(frozen=True)
class _MemoryPromise:
    """The `memory(...)` of a function that is running."""

    function: Function
    attribute: str
    arguments: set[Region | None]
    is_own: Callable[[Region], bool]

    def __call__(
        self, region: Region, _at: int, _size: int, verb: str, by: Local | None, /
    ) -> None:
        through_arguments, elsewhere = memory_effects(self.attribute)
        is_given = region in self.arguments or (not region.is_bounded and _is_far_member(by))
        allowed = elsewhere + (through_arguments if is_given else "")
        if _ACCESSES[verb] in allowed or region.is_constant or self.is_own(region):
            return
        is_fixed = isinstance(by, Instruction) and (
            by.get_metadata("invariant.load") or is_immutable(by)
        )
        if not is_fixed and "errnomem" not in self.attribute:
            self.refuse(f"{verb} {region.owner.ref if region.owner else 'memory'}")

    def refuse(self, deed: str) -> None:
        raise Undefined(f"{deed} within {self.function.ref}, which is marked `{self.attribute}`")


def _is_far_member(access: Local | None) -> bool:
    """A large struct reaches past its made-up object, and into another."""
    if not isinstance(access, Instruction) or access.opcode not in ("load", "store"):
        return False
    pointer = access.operands[access.opcode == "store"]
    return isinstance(underlying_object(pointer, access.function.module), Argument)


class Promises:
    """The promises that last as long as a call does, and in a strict run the rules of aliasing."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._active: list[_MemoryPromise] = []
        self._accesses: dict[int, list[tuple[int, int, str, Instruction]]] = {}  # by word
        self.dereferenceable: dict[int, tuple[int, int]] = {}  # of each outside object, by page
        if state.mode.is_strict:
            state.watch(self._check_access)

    def call(
        self, entry: Formula, function: Function, terms: _Terms, link: Link, args: list[Datum]
    ) -> Datum:
        state = self._state
        for each, pointer in zip(
            terms.parameters, args if state.mode.is_strict else (), strict=False
        ):
            self._note_extent(pointer, self._extent_of(each, function))
        pointers = [arg for arg in flatten(concrete(tuple(args))) if isinstance(arg, int)]
        if terms.memory:
            regions = set(map(state.memory.region, pointers))
            promise = _MemoryPromise(function, terms.memory, regions, state.memory.newer_objects())
            self._active.append(promise)
            state.watch(promise)
        try:
            if not state.mode.is_strict or not link[0]:
                return entry(state, link, *args)
            result = self._call_strictly(entry, function, terms, link, args)
            self._note_extent(result, terms.result.extent if terms.result else 0)
            return result
        finally:
            if terms.memory:
                self._active.pop()
                state.unwatch()

    def check_stub(self, name: str, contract: Contract) -> None:
        """A stub may change the type of an object too, so earlier accesses bind no later one."""
        self._accesses.clear()
        for promise in self._active:
            allowed = memory_effects(promise.attribute)[1]
            if contract.writes_globals and "write" not in allowed:
                promise.refuse(f"calls {name}, which may write any memory,")

    def check_tail(self, site: Site, first_slot: int, args: list[Datum]) -> None:
        """`tail` promises that the callee does not touch the caller's allocas."""
        memory, call = self._state.memory, site.call
        if call.attribute("memory") == "memory(none)" or ".objc." in site.name:
            return
        for each, value in zip(site.contract(call.called_function).parameters, args, strict=True):
            address = concrete(value)
            if each.type != "ptr" or each.copied_type or not isinstance(address, int):
                continue
            region = memory.pages.get(address >> PAGE_BITS)
            is_slot = region and region.size >= 0 and region.base in memory.slots[first_slot:]
            slot = region.owner if region and is_slot else None
            is_touched = "readnone" not in each.attributes
            if isinstance(slot, Instruction) and is_touched and "inalloca" not in slot.flags:
                raise Undefined(f"passes its own {slot.ref} to a call marked `tail`")

    def assume(self, call: Call, condition: Scalar, *operands: Scalar) -> None:
        is_false = violated(condition == 0)
        for tag, count in call.syntax.bundles:
            args, operands = operands[:count], operands[count:]
            if tag == "nonnull":
                is_false |= violated(args[0] == 0)
            elif tag == "dereferenceable":
                self._note_extent(args[0], int(args[1]))
            elif tag == "align":
                is_false |= violated((args[0] - sum(args[2:])) % args[1] != 0)
        if is_false:
            raise Undefined("assumes what is false")

    def _call_strictly(
        self, entry: Formula, function: Function, terms: _Terms, link: Link, args: list[Datum]
    ) -> Datum:
        """While a `noalias` argument is in use, no callee can see its object by another way."""
        state, hidden = self._state, []
        for each, pointer in zip(terms.parameters, args, strict=False):
            if each.extent:
                self._check_dereferenceable(pointer, each.extent)
            if "noalias" in each.attributes and not function.is_declaration:
                hidden.append(state.memory.hide(pointer))
        try:
            result = entry(state, link, *args)
        except Thrown:
            self._kill(terms, args, "dead_on_unwind")
            raise
        finally:
            for base in hidden:
                state.memory.reveal(base)
        self._kill(terms, args, "dead_on_return")
        return result

    def _extent_of(self, each: Parameter, function: Function) -> int:
        type_ = each.result_type or each.copied_type
        size = self._state.program.home_of(function).shapes.layout.size(type_) if type_ else 0
        nullable = int(argument_of(each.attributes, "dereferenceable_or_null") or 0)
        return max(each.extent, size, nullable)

    def _note_extent(self, pointer: Datum, size: int) -> None:
        if size and isinstance(address := concrete(pointer), int) and address in OUTSIDE:
            page = address - address % PAGE
            start, stop = self.dereferenceable.get(page, (address, address))
            self.dereferenceable[page] = (min(start, address), max(stop, address + size))

    def _check_dereferenceable(self, pointer: Datum, size: int) -> None:
        region, offset = self._state.memory.pointee(pointer) or (None, 0)
        limit = region and (region.capacity if region.owner else region.size)
        if not region or region.is_freed or offset + size > (limit or 0):
            raise Undefined("passes a pointer that is not dereferenceable").blaming(
                *flatten(pointer)
            )

    def _kill(self, terms: _Terms, args: Sequence[Datum], attribute: str) -> None:
        memory, layout = self._state.memory, self._state.program.shapes.layout
        for each, pointer in zip(terms.parameters, args, strict=False):
            region, offset = (attribute in each.attributes and memory.pointee(pointer)) or (None, 0)
            if region and region.size >= 0 and not region.is_constant:
                size = layout.size(each.result_type) if each.result_type else each.extent
                memory.fill(region.base + offset, Undef(0, 0xFF), size)

    def _check_access(
        self, region: Region, offset: int, size: int, verb: str, by: Local | None
    ) -> None:
        if region.is_freed:
            raise Undefined(f"{verb} an object after it was freed")
        self._note_extent(region.base + offset, size)
        if not isinstance(by, Instruction) or by.opcode not in ("load", "store"):
            return
        address = region.base + offset
        type_ = by.type if by.opcode == "load" else by.operands[0].type
        if type_[0] not in "<{[%" and address % (by.alignment or 1):
            raise Undefined(f"{verb} through a misaligned pointer")
        earlier = self._accesses.setdefault(address >> 3, [])
        for start, stop, other_verb, other in earlier:
            # A store may give the function's own storage a new type.
            is_binding = WRITES in (verb, other_verb) if region.is_shared else verb is READS
            is_binding &= start < address + size and address < stop
            is_binding &= other.function.module is by.function.module
            if is_binding and are_disjoint(by, other):
                raise Undefined(f"{verb} memory that its alias metadata says is another's")
        if verb is WRITES:
            earlier[:] = [access for access in earlier if access[0] != address]
        if verb is WRITES or region.is_shared:
            earlier[-3:] = [*earlier[-2:], (address, address + size, verb, by)]
