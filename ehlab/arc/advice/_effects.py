"""What a stretch of code can do to objects and to the variables that own them.

Code is *quiet* if it cannot end the life of an object that was alive before it began. It may
retain, and release what it has retained itself. Any other release may run a `dealloc`, and a
message, a call through a pointer or a lock lets code run that is not in view, so none is quiet.

All that is here is plain data, so that the summaries of a project's files can be joined.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from ehlab.abi.library import NEVER_JUMPS, PURE, behaviour_of
from ehlab.abi.messages import message_of, method_name
from ehlab.abi.source_names import SourceNames, is_block_helper
from ehlab.arc._rc_identity import loaded_from
from ehlab.arc.inst_kind import ATTACHED_CALL
from ehlab.arc.places import MEMORY, Frame, Place, accesses, entry_of, global_place, ivar_place
from ehlab.ir import NULL, Argument, Call, Function, GlobalVariable, Instruction, Value
from ehlab.ir.analysis import memory_access, underlying_object
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME

_MUTATOR = re.compile(r"(add|append|insert|push|remove|replace|set|pop|clear|reset|sort)(?![a-z])")
_SETTER = re.compile(r"set([A-Z_]\w*):")
_INITIALIZER = re.compile(r"-\[\S+ _*init(?![a-z])")
_DESTRUCTOR = re.compile(r"-\[\S+ (?:dealloc|\.cxx_destruct)\]")
_QUIET_INTRINSIC = re.compile(
    r"llvm\.(?:lifetime|mem|va_|stack|assume|trap|ubsantrap|dbg|instrprof|objc\.clang\.arc)"
)
_MAY_RELEASE = (
    "release storeStrong autoreleasePoolPop retainBlock unsafeClaimAutoreleasedReturnValue".split()
)
_MAY_FREE = ("free", "realloc")
_GLOBAL = re.compile(f"@{NAME}")


class Target(NamedTuple):
    """What a call reaches: a function, each method of a selector, or each function of a type."""

    kind: Literal["function", "message", "pointer"]
    name: str
    scope: str = ""  # the file of a static function


class Write(NamedTuple):
    place: Place
    how: Literal["plain", "strong", "weak"]  # a strong one releases what was there
    where: str
    lenders: frozenset[Place] = frozenset()  # of the new value, for a weak one


class Effects(NamedTuple):
    """Of the code itself, without what it calls. `noise` says why it is not quiet, if it is not."""

    writes: tuple[Write, ...]
    calls: dict[Target, str]  # each with the words for a call of it
    noise: str


class CallSite(NamedTuple):
    target: Target
    arguments: tuple[frozenset[Place], ...]  # the lenders of each
    where: str


class Body:
    """A function, with the questions that need its IR."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.frame = Frame(function)

    @cached_property
    def names(self) -> SourceNames:
        return SourceNames(self.function)

    def where(self, inst: Instruction) -> str:
        file = self.function.subprogram.file.filename
        is_own = not file or file.endswith(("<stdin>", self.function.module.name))
        file, line = self.function.module.name if is_own else file, self.names.line(inst)
        return f"{file}:{line}" if line else f"{self.function.name} in {file}"

    @cached_property
    def is_initializer(self) -> bool:
        """The language lets an `init` method run only once for an object. It owns its `self`."""
        if not _INITIALIZER.match(method_name(self.function)):
            return False
        own = self.parameter_slot(0)
        return bool(own and self.frame.ownership(own) == "strong")

    def parameter_slot(self, index: int) -> Instruction | None:
        for inst in self.function.entry.instructions:
            for access in accesses(inst):
                origins = self.frame.origins(access.value) if access.value else []
                if origins == [self.function.arguments[index]]:
                    return self.frame.slot(access.address)
        return None

    def effects(self, code: Sequence[Instruction]) -> Effects:
        inside, noise = set(code), ""
        writes: list[Write] = []
        calls: dict[Target, str] = {}
        for inst in code:
            writes += self._writes(inst)
            new = [target for target in self._targets(inst) if target not in calls]
            calls |= {target: self._called(inst) for target in new}
            noise = noise or self.noise(inst, inside)
        return Effects(tuple(dict.fromkeys(writes)), calls, noise)

    @cached_property
    def outward_effects(self) -> Effects:
        """As a caller sees them. It has no use for an object that is being made or destroyed."""
        is_lifecycle = self.is_initializer or _DESTRUCTOR.match(method_name(self.function))
        whole = self.effects(list(self.function.instructions()))
        of_others = {
            write
            for inst in self.function.instructions()
            if not (is_lifecycle and self._is_on_self(inst))
            for write in self._writes(inst)
            if write.place.kind != "local"
        }
        return whole._replace(writes=tuple(filter(of_others.__contains__, whole.writes)))

    def call_sites(self) -> Iterator[CallSite]:
        for call in self.function.calls():
            if target := target_of(call):
                arguments = (self.lenders(each, is_argument=True) for each in call.args)
                yield CallSite(target, tuple(arguments), self.where(call))

    def lenders(self, value: Value, *, is_argument: bool = False) -> frozenset[Place]:
        """The places that the object was taken from, and those that own them in their turn.

        A strong local lends for itself. But the optimizer takes the retain out of one that is only
        passed to a call, so such an argument is lent by whatever the local was read from.
        """
        frame, found = self.frame, set()
        if value.type != "ptr":
            return frozenset()

        def is_owner(each: Value) -> bool:
            slot = frame.loaded_slot(each)
            if not slot or frame.ownership(slot) != "strong":
                return False
            return not is_argument or len(frame.reads(slot)) > 1

        def containers(each: Value) -> Iterator[Value]:
            for origin in frame.origins(each, is_owner):
                if address := loaded_from(origin):
                    found.add(frame.place(address))
                    if not frame.slot(address):
                        yield frame.base(address)
                elif isinstance(origin, Call) and (sent := message_of(origin)):
                    found.add(Place("property", sent.selector.lower()))
                    if sent.receiver:
                        found.update(self._contents(sent.receiver))
                        yield sent.receiver

        reach([value], containers)
        for origin in frame.origins(value):
            if isinstance(origin, Argument):
                found.add(Place("parameter", scope=str(origin.index)))
            elif isinstance(origin, Call) and origin not in self._kept:
                found.add(Place("temporary"))
            elif origin is NULL:
                found.add(Place("nil"))
        return frozenset(found)

    def _contents(self, collection: Value) -> Iterator[Place]:
        """What a collection holds, by each variable or property that it was read from."""
        for origin in self.frame.origins(collection):
            if address := loaded_from(origin):
                yield Place("contents", self.frame.place(address).name.lstrip("_").lower())
            elif isinstance(origin, Call) and (sent := message_of(origin)):
                yield Place("contents", sent.selector.lower())
            else:
                yield Place("contents", scope=f"{self.function.name} {origin.ref}")

    @cached_property
    def _kept(self) -> set[Value]:
        """The objects that it stores, strongly, outside its own variables."""
        return {
            origin
            for inst in self.function.instructions()
            for access in accesses(inst)
            if access.value and not access.is_weak and not self.frame.slot(access.address)
            for origin in self.frame.origins(access.value)
        }

    def _is_on_self(self, inst: Instruction) -> bool:
        accessed = (access.address for access in accesses(inst))
        address = self._released_variable(inst) or next(accessed, None)
        if not address or self.frame.place(address).kind not in ("ivar", "field"):
            return False
        own = self.frame.loaded_slot(self.frame.base(address))
        return own is not None and own is self.parameter_slot(0)

    def _released_variable(self, inst: Instruction) -> Value | None:
        """The address that the object was loaded from, where `inst` is a release."""
        is_release = entry_of(inst) == "release"
        return loaded_from(self.frame.plain(inst.operands[0])) if is_release else None

    def _writes(self, inst: Instruction) -> Iterator[Write]:
        place = self.frame.place
        for address, is_write, is_weak, value in accesses(inst):
            if is_write and is_weak:
                lenders = self.lenders(value) if value else frozenset()
                yield Write(place(address), "weak", self.where(inst), lenders)
            elif is_write:
                is_plain = inst.opcode == "store"
                yield Write(place(address), "plain" if is_plain else "strong", self.where(inst))
        if variable := self._released_variable(inst):
            yield Write(place(variable), "strong", self.where(inst))
        elif inst.opcode in ("atomicrmw", "cmpxchg"):
            yield Write(place(inst.operands[0]), "plain", self.where(inst))
        elif isinstance(inst, Call) and not entry_of(inst):
            yield from self._writes_by_call(inst)

    def _writes_by_call(self, call: Call) -> Iterator[Write]:
        name = call.callee_name
        if name.startswith("objc_setProperty"):
            offset = call.args[2 if name == "objc_setProperty" else 3]
            yield Write(ivar_place(offset) or MEMORY, "strong", self.where(call))
        elif name.startswith(("llvm.mem", "llvm.va_")) or _is_quiet_library_call(call):
            pointers = (each for each in call.args if each.type == "ptr")
            yield from (Write(self.frame.place(p), "plain", self.where(call)) for p in pointers)
        elif (sent := message_of(call)) and _MUTATOR.match(sent.selector):
            if setter := _SETTER.fullmatch(sent.selector):
                yield Write(Place("property", setter[1].lower()), "strong", self.where(call))
            elif sent.receiver:
                for place in self._contents(sent.receiver):
                    yield Write(place, "strong", self.where(call))

    def _targets(self, inst: Instruction) -> Iterator[Target]:
        """With the functions and blocks that it hands on, since they may be called at once."""
        if isinstance(inst, Call) and (target := target_of(inst)):
            yield target
        for value in inst.args if isinstance(inst, Call) else inst.operands:
            yield from (function_target(function) for function in functions_in(value))
        if (variable := self._released_variable(inst)) and not self.frame.slot(variable):
            yield Target("message", "dealloc")

    def _called(self, inst: Instruction) -> str:
        if entry_of(inst) == "release":
            return f"the release at {self.where(inst)}"
        name = self.names.call(inst) if isinstance(inst, Call) else ""
        return f"`{name}` at {self.where(inst)}" if name else f"the code at {self.where(inst)}"

    def noise(self, inst: Instruction, inside: set[Instruction]) -> str:
        """Why it is not quiet as a part of the code `inside`, whatever its callee does."""
        entry = entry_of(inst)
        if entry == "release" and self._is_balanced(inst, inside):
            return ""
        if entry in _MAY_RELEASE:
            return f"the release at {self.where(inst)}"
        is_atomic = inst.opcode in ("fence", "atomicrmw", "cmpxchg") or "atomic" in inst.flags
        if is_atomic or "volatile" in inst.flags:
            return f"a thread that the code at {self.where(inst)} waits for"
        if not isinstance(inst, Call) or entry:
            return ""
        if inst.is_intrinsic:
            is_quiet = _QUIET_INTRINSIC.match(inst.callee_name) or not memory_access(inst)
            return "" if is_quiet else self._called(inst)
        is_dropped = any("Claim" in each.name for each in inst.bundle(ATTACHED_CALL) or ())
        if is_dropped or inst.is_inline_asm or inst.has_attribute("returns_twice"):
            return self._called(inst)
        return ""

    def _is_balanced(self, release: Instruction, inside: set[Instruction]) -> bool:
        """Whether it gives up a reference that the same run of the code took."""
        given_up = self.frame.plain(release.operands[0])
        writes: list[tuple[Instruction, Value | None]] = [(release, given_up)]
        if (slot := self.frame.released_slot(release)) and isinstance(given_up, Instruction):
            writes = self.frame.writes(slot)
            if not _always_follows(given_up, [write for write, _ in writes], inside):
                return False
        for write, value in writes:
            taken = [v for v in self.frame.alternatives(value or write) if v is not NULL]
            if any(entry_of(each) not in ("retain", "loadWeakRetained") for each in taken):
                return False
            if taken and not _always_follows(write, taken, inside):
                return False
        return True


def _always_follows(last: Instruction, firsts: Collection[Value], code: set[Instruction]) -> bool:
    """Whether every way from the start of the code to `last` passes one of `firsts`."""

    def earlier(inst: Instruction) -> list[Instruction]:
        if inst in firsts or inst not in code:
            return []
        return [inst.prev] if inst.prev else [block.terminator for block in inst.block.predecessors]

    reached = reach([last], earlier)
    return all(inst in code and (inst in firsts or earlier(inst)) for inst in reached)


def target_of(call: Call) -> Target | None:
    """None for the runtime's own calls, and for others that run no code of the program."""
    if call.is_intrinsic or call.is_inline_asm or entry_of(call) or _is_quiet_library_call(call):
        return None
    callee = underlying_object(call.callee, call.function.module)
    is_defined = isinstance(callee, Function) and not callee.is_declaration
    if not is_defined and (sent := message_of(call)):
        return Target("message", sent.selector)
    if isinstance(callee, Function):
        return function_target(callee)
    return Target("pointer", f"{call.type}({', '.join(each.type for each in call.args)})")


def function_target(function: Function) -> Target:
    _, name, scope = global_place(function)
    return Target("function", name, scope)


def functions_in(value: Value) -> list[Function]:
    """The function that it is; or those in a constant table or a block with no captures."""
    if not isinstance(value, GlobalVariable) or not value.initializer:
        return [value] if isinstance(value, Function) else []
    if not value.is_constant and not value.name.startswith("__block_literal_global"):
        return []
    named = map(value.module.get, _GLOBAL.findall(value.initializer.ref))
    return [f for f in named if isinstance(f, Function) and not is_block_helper(f.name)]


def _is_quiet_library_call(call: Call) -> bool:
    callee = call.called_function
    if not callee or not callee.is_declaration or callee.name in _MAY_FREE:
        return False
    is_plain = NEVER_JUMPS.fullmatch(callee.name) or callee.name in PURE
    return bool(is_plain) and behaviour_of(callee.name, callee.demangled) is not None
