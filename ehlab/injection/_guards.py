"""Let a run force each `throw` of the user's own code.

A guard is a branch with one way that must end in a throw, and one that need not. On the second, the
code now asks the runtime whether to take the first after all, so the program builds and throws its
real exception. Without the runtime, the weak function that it would ask is null.

A guard may only report whether something was obtained, as `if (!file) throw` does. Forcing it would
strand what a real failure would never have made. So the runtime is given the pointer or descriptor
that is tested, and a table in the object says from which calls the condition comes.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from ehlab.abi.library import is_system_header
from ehlab.abi.runtime import Role, role_of
from ehlab.injection._binaries import Binary, binary
from ehlab.injection._frames import Frame, is_framework
from ehlab.ir import (
    NULL,
    Argument,
    Block,
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    Module,
    Value,
    split_block,
    split_edge,
)
from ehlab.ir.analysis.offsets import decompose
from ehlab.ir.analysis.orders import normal_successors, reach
from ehlab.llvm.objects import GUARDS_SECTION

_FORMAT = 1
_ASK = "declare extern_weak i8 @__ehlab_force_guard(i64, ptr) nounwind"
_OF_A_PREDICATE = 0  # in place of a guard's number
_AS_THE_PREDICATE = Constant("i64", 1)  # in place of what a guard tests
# clang branches on these to run its cleanups and to pick a handler.
_COMPILERS_OWN = re.compile(r"cleanup\.|nrvo|matches|guard\.|isnull|arraydestroy\.|arrayctor\.")
_PASSES_VALUE_ON = "trunc zext sext ptrtoint xor and or phi select extractvalue".split()
_STD_GET = re.compile(r"_Z(?:St|NSt3__1)3get(?:B\w+?)?I")
_TESTS_OF_DESCRIPTORS = {("slt", 0), ("sge", 0), ("sle", 0), ("sgt", -1), ("eq", -1), ("ne", -1)}


@dataclass
class _Sources:
    """Where a value comes from: calls by their positions, and parameters by their indices."""

    calls: list[str] = field(default_factory=list)
    parameters: list[int] = field(default_factory=list)
    is_status: bool = False  # of a call that is given a pointer, and so may take or give a resource


def with_guards(module: Module) -> str:
    """The text of an edited copy of `module`, which is the front end's IR of a -g build."""
    module = module.copy()
    own = [function for function in module.functions if _is_users(function)]
    throwers: set[str] = set()  # a helper that always throws need not be marked `noreturn`
    while more := {f.name for f in own if f.entry in _doomed(f, throwers)} - throwers:
        throwers |= more
    guards: dict[int, Any] = {}
    arguments: dict[str, dict[int, Any]] = {}
    for function in own:
        for call in function.calls():
            for index, value in enumerate(() if call.is_intrinsic else call.args):
                if value.type != "ptr" and (found := _sources(value)) != _Sources():
                    arguments.setdefault(_position(call), {})[index] = vars(found)
        for branch, passing, throwing in list(_guards(function, _doomed(function, throwers))):
            name = f"{function.name} {_position(branch)} {branch.block.name}"
            number = int(hashlib.sha256(name.encode(errors="replace")).hexdigest()[:15], 16)
            guards[number] = vars(_sources(branch.operands[0]))
            _ask_on_edge(branch, passing, throwing, number)
        if function.return_type == "i1":
            _tell_what_is_tested(function)
    lines = (each.replace('"', r"\22") for each in _table_lines(guards=guards, arguments=arguments))
    return str(module) + "".join(f'\nmodule asm "{line}"' for line in lines)


def unguarded_mark(files: Iterable[str], why: str) -> str:
    """Assembly for an object that should have had guards, which `unguarded_files` reads back."""
    return "\n".join(_table_lines(guards={}, arguments={}, unguarded=dict.fromkeys(files, why)))


def _table_lines(**table: Any) -> list[str]:
    text = base64.b64encode(json.dumps({"format": _FORMAT, **table}).encode()).decode()
    return [f'.pushsection {GUARDS_SECTION},"",%progbits', f'.ascii "{text} "', ".popsection"]


def has_guards(path: str) -> bool:
    """Whether some of the executable or library was built by `with_guards`."""
    return any("unguarded" not in table for table in _tables(path))


def unguarded_files(path: str) -> dict[str, str]:
    """Those of its source files that the launcher could not give guards, and why."""
    return {file: why for t in _tables(path) for file, why in t.get("unguarded", {}).items()}


def is_presumed_missing(guard: int, thrown: Sequence[Frame], obtained: Sequence[Frame]) -> bool:
    """Whether the forced guard, at the end of `thrown`, reports on the call that obtained it."""
    return any(
        depth < len(obtained) and _is_at(obtained[depth], call)
        for depth, sources in _traced(guard, thrown)
        for call in sources.calls
    )


def tests_a_status(guard: int, thrown: Sequence[Frame]) -> bool:
    """Whether forcing it may deny what a call has done, such as to take ownership of a pointer."""
    return any(sources.is_status for _, sources in _traced(guard, thrown))


def _traced(guard: int, thrown: Sequence[Frame]) -> Iterator[tuple[int, _Sources]]:
    """Where its condition comes from, in each frame that passes it on as an argument."""
    tables = [table for module in {f.address.module for f in thrown} for table in _tables(module)]
    pending = [_Sources(**each) for table in tables if (each := table["guards"].get(str(guard)))]
    for depth in reversed(range(len(thrown))):
        yield from ((depth, sources) for sources in pending)
        if not (wanted := {str(index) for sources in pending for index in sources.parameters}):
            return
        pending = [
            _Sources(**sources)
            for table in tables
            for position, by_index in table["arguments"].items()
            if _is_at(thrown[depth - 1], position)
            for index, sources in by_index.items()
            if index in wanted
        ]


def _tables(path: str) -> list[Any]:
    return _parsed(found) if (found := binary(path)) else []


@lru_cache(maxsize=8)
def _parsed(module: Binary) -> list[Any]:
    tables = (json.loads(base64.b64decode(each)) for each in module.section(GUARDS_SECTION).split())
    return [table for table in tables if table["format"] == _FORMAT]


def _position(inst: Instruction) -> str:
    at = inst.debug_location
    return f"{os.path.basename(at.scope.file.filename)}:{at.line}:{at.column}"


def _is_at(frame: Frame, position: str) -> bool:
    """GNU's addr2line gives no columns."""
    line = f"{os.path.basename(frame.file)}:{frame.line}:"
    return position == f"{line}{frame.column}" if frame.column else position.startswith(line)


def _is_users(function: Function) -> bool:
    path = function.subprogram.file.path
    return bool(path) and not is_system_header(path) and not is_framework(function.name)


# Finding the guards


def _throws(call: Call, throwers: set[str]) -> bool:
    if role := role_of(call.callee_name):
        return role is Role.THROW
    return call.may_unwind and (call.has_attribute("noreturn") or call.callee_name in throwers)


def _doomed(function: Function, throwers: set[str]) -> set[Block]:
    """The blocks from which every path throws."""
    doomed = {call.block for call in function.calls() if _throws(call, throwers)}
    pending = list(doomed)
    while pending:
        for block in pending.pop().predecessors:
            if block not in doomed and doomed.issuperset(normal_successors(block)):
                doomed.add(block)
                pending.append(block)
    return doomed


def _guards(function: Function, doomed: set[Block]) -> Iterator[tuple[Instruction, Block, Block]]:
    for block in function.blocks:
        branch, ways = block.terminator, dict.fromkeys(normal_successors(block))
        if block in doomed or branch.opcode not in ("br", "switch") or len(ways) < 2:
            continue
        condition = branch.operands[0]
        if isinstance(condition, Instruction) and not _COMPILERS_OWN.match(condition.name):
            throwing = [way for way in ways if way in doomed]
            passing = [way for way in ways if way not in doomed]
            # The cases of a switch share its throws out among them.
            for index, way in enumerate(passing if throwing else ()):
                yield branch, way, throwing[index % len(throwing)]


def _ask_on_edge(branch: Instruction, passing: Block, throwing: Block, number: int) -> None:
    source = branch.block
    edge = split_edge(source, passing, "guard.passed")
    builder, answer = _ask(edge, branch, number)
    builder.cond_br(builder.cast("trunc", answer, "i1"), throwing, passing)
    for phi in passing.phis:
        phi.add_incoming(phi.value_from(edge), builder.block)
    for phi in throwing.phis:
        phi.add_incoming(phi.value_from(source), builder.block)


def _tell_what_is_tested(function: Function) -> None:
    """A guard may leave its test to a predicate, as in `if (!is_open()) throw`."""
    for ret in [block.terminator for block in function.blocks]:
        if ret.opcode == "ret" and isinstance(_tested(ret.operands[0]), Instruction | Argument):
            head = ret.block
            tail = split_block(ret, "guard.told")
            _ask(head, ret, _OF_A_PREDICATE)[0].br(tail)


def _ask(block: Block, test: Instruction, number: int) -> tuple[Builder, Value]:
    """Turn aside at the end of `block` if the runtime is there. The caller ends the new block."""
    ask, (onward,) = block.function.module.declare(_ASK), block.successors
    asking = block.function.add_block("guard.ask", block.next)
    block.terminator.erase()
    builder = Builder(block)
    builder.location = test.get_metadata("dbg")
    builder.cond_br(builder.icmp("ne", ask, NULL), asking, onward)
    builder.block = asking
    tested = _tested(test.operands[0])
    if tested.type != "ptr":
        tested = builder.cast("inttoptr", tested, "ptr")
    return builder, builder.call(ask, [Constant("i64", number), tested])


# What a guard reports on


def _tested(condition: Value) -> Value:
    """The pointer that is compared with a constant, or the number that may be a descriptor."""
    value = condition
    while isinstance(value, Instruction):
        first, *others = (value.args if isinstance(value, Call) else value.operands) or [NULL]
        if value.opcode == "icmp":
            first, other = (others[0], first) if isinstance(first, Constant) else (first, others[0])
            if not isinstance(other, Constant):
                break
            is_descriptor = (value.flags[-1], other.integer) in _TESTS_OF_DESCRIPTORS
            if first.type == "ptr" or (first.type == "i32" and is_descriptor):
                return first
        elif isinstance(value, Call) and value.type == "i1" and not value.is_intrinsic:
            return _AS_THE_PREDICATE
        elif value.opcode not in ("xor", "zext", "trunc") and not _is_expect(value):
            break
        value = first
    return NULL


def _is_expect(value: Instruction) -> bool:
    return isinstance(value, Call) and value.callee_name.startswith("llvm.expect")


def _sources(condition: Value) -> _Sources:
    values = reach([condition], _computed_from)
    calls = [value for value in values if isinstance(value, Call)]
    parameters = [value.index for value in values if isinstance(value, Argument)]
    is_status = any(each.type == "ptr" for call in calls for each in call.args)
    return _Sources([*map(_position, calls)], parameters, is_status)


def _computed_from(value: Value) -> Iterable[Value]:
    if isinstance(value, Call):
        is_predicate = value.type == "i1" and len(value.args) == 1
        passes_on = is_predicate or _is_expect(value)  # `read(file, ...)` only uses it
        return [each for each in value.args if passes_on and each.type != "ptr"]
    if not isinstance(value, Instruction):
        return ()
    if value.opcode == "load":
        return _last_writes(value)
    is_test = value.opcode == "icmp" and any(isinstance(each, Constant) for each in value.operands)
    return value.operands if is_test or value.opcode in _PASSES_VALUE_ON else ()


class _Cell(NamedTuple):
    """A byte of memory, however its address is computed."""

    base: object
    offset: int
    holders: frozenset[object]  # the spellings of its address, and of the objects that it is in

    @staticmethod
    def at(address: Value, module: Module, offset: int = 0) -> _Cell:
        parts, holders = decompose(address, module), {_spelling(address)}
        while isinstance(address, Instruction) and address.opcode == "getelementptr":
            holders.add(_spelling(address := address.operands[0]))
        base = tuple(map(_spelling, (parts.base, *parts.terms)))
        return _Cell(base, parts.constant + offset, frozenset(holders))

    def offset_in(self, address: Value, size: int, module: Module) -> int | None:
        """None unless it is among the `size` bytes there."""
        start = _Cell.at(address, module)
        offset = self.offset - start.offset
        return offset if start.base == self.base and 0 <= offset < size else None


def _last_writes(load: Instruction) -> Iterator[Value]:
    """What was stored there on each path, or the call that was given it or its object to fill.

    A structure that a call returns may be stored in other pieces than its fields, and copied.
    """
    module = load.function.module
    pending = [(load.block, load.prev, _Cell.at(_bound_object(load.operands[0]), module))]
    seen = set[Block]()
    while pending:
        block, inst, cell = pending.pop()
        while inst:
            if inst.opcode == "store":
                value, address = inst.operands
                width = module.layout.store_size(value.type)
                if cell.offset_in(address, width, module) is not None:
                    yield value
                    break
            elif isinstance(inst, Call) and inst.callee_name.startswith("llvm.memcpy"):
                target, source, size = inst.args[:3]
                count = size.integer if isinstance(size, Constant) else 0
                if (offset := cell.offset_in(target, count or 0, module)) is not None:
                    cell = _Cell.at(source, module, offset)
            elif _may_fill(inst, cell):
                yield inst
                break
            inst = inst.prev
        else:
            earlier = [each for each in dict.fromkeys(block.predecessors) if each not in seen]
            seen.update(earlier)
            pending += [(each, each.terminator, cell) for each in earlier]


def _may_fill(inst: Instruction, cell: _Cell) -> bool:
    is_call = isinstance(inst, Call) and not inst.is_intrinsic and not _is_binding(inst)
    return is_call and not cell.holders.isdisjoint(map(_spelling, inst.operands))


def _bound_object(address: Value) -> Value:
    """The pair or tuple, where the address is that of a name in `auto [p, ok] = get()`."""
    loaded = address if isinstance(address, Instruction) and address.opcode == "load" else None
    slot = loaded.operands[0] if loaded else None
    if isinstance(slot, Instruction):
        stored = [user.operands[0] for user in slot.users if user.opcode == "store"]
        if len(stored) == 1 and isinstance(stored[0], Call) and _is_binding(stored[0]):
            return stored[0].args[0]
    return address


def _is_binding(call: Call) -> bool:
    return bool(_STD_GET.match(call.callee_name))


def _spelling(address: Value) -> object:
    """Equal for two computations of one member's address."""
    if isinstance(address, Instruction) and address.opcode in ("load", "getelementptr"):
        return address.opcode, tuple(map(_spelling, address.operands))
    return address
