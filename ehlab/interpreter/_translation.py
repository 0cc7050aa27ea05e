"""Translate a function of IR to a function of Python.

An SSA value is a local variable, and so is an alloca that is only loaded and stored. A block with
one predecessor is written in place. Every other has a number, and a loop finds it by halving `pc`.

The text is made only of this module's own words and of numbers. Names, strings and instructions of
the user's module reach it as objects, through its globals. Within it, `m` is the machine, `up` the
link by which the function was called, and `d` its depth.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from types import CodeType, FrameType
from typing import Any

from ehlab.interpreter import _contexts, _setjmp
from ehlab.interpreter._coroutines import OTHER_LOWERINGS, Coroutines
from ehlab.interpreter._emscripten import Wrappers
from ehlab.interpreter._intrinsics import base_name, intrinsic
from ehlab.interpreter._runtime import FRAME_USERS, IDLE, REFUSED, builtin_for
from ehlab.interpreter._varargs import VariableArguments
from ehlab.interpreter.arithmetic import (
    VARIANTS,
    addressing,
    as_signed,
    element_of,
    formula,
    integer_expression,
    lifted,
    poison_conditions,
    replaced,
)
from ehlab.interpreter.code import Code, Edge
from ehlab.interpreter.frames import Thrown
from ehlab.interpreter.orderings import orderings_of
from ehlab.interpreter.program import Program
from ehlab.interpreter.promises import promise_of_load
from ehlab.interpreter.sites import Point, Site, argument_of
from ehlab.interpreter.stops import Undefined, Unsupported
from ehlab.interpreter.symbolic import LOCATOR, Operation
from ehlab.interpreter.undefined import POISON
from ehlab.interpreter.values import Formula
from ehlab.ir import Block, Call, Constant, Instruction, Local, Value
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.syntax import SHIFTS
from ehlab.ir.types import FLOAT_BITS, is_pointer, is_vector
from ehlab.ir.utils.demotion import is_static_alloca

LINES = "instructions_by_line"  # among a translated function's globals

_DEEPEST_NESTING = 12
_IN_PLACE = frozenset(
    "add sub mul and or xor icmp trunc zext sext ptrtoint ptrtoaddr inttoptr addrspacecast".split()
)
_SEGMENTS = [f"ptr addrspace({number})" for number in (256, 257, 258)]  # x86's gs, fs and ss
_COUNTERS: dict[str, Operation] = {  # the operations that only `atomicrmw` has
    "uinc_wrap": lambda old, limit: 0 if old >= limit else old + 1,
    "udec_wrap": lambda old, limit: limit if not old or old > limit else old - 1,
    "usub_cond": lambda old, step: old - step if old >= step else old,
    "usub_sat": lambda old, step: max(old - step, 0),
}

Line = tuple[int, str, Instruction | None]  # its indentation, its text, and what it is part of


def translate(program: Program, code: Code) -> Formula:
    translator = _Translator(program, code)
    lines = translator.function()
    instructions = [None, *(inst for _, _, inst in lines)]
    found: dict[int, Instruction | None] = {}

    def locate(frame: FrameType) -> Instruction | None:
        if frame.f_lasti not in found:  # finding a line takes time in a long function
            found[frame.f_lasti] = instructions[frame.f_lineno]
        return found[frame.f_lasti]

    names: dict[str, Any] = translator.names | {LINES: instructions, LOCATOR: locate}
    exec(_compiled("\n".join(" " * indent + text for indent, text, _ in lines)), names)
    return names["run"]  # type: ignore[no-any-return]


@lru_cache(maxsize=4096)
def _compiled(text: str) -> CodeType:
    """Most functions are the same before and after a pass."""
    return compile(text, "<translated IR>", "exec")


class _Translator:
    def __init__(self, program: Program, code: Code) -> None:
        self.names: dict[str, Any] = {"POISON": POISON, "Thrown": Thrown, "Undefined": Undefined}
        self._code, self._function = code, code.function
        self._program, self._shapes = program, program.shapes
        self._lines: list[Line] = []
        self._indent = 0
        self._at: Instruction | None = None
        self._pending: deque[Callable[[], None]] = deque()  # writers of the numbered parts
        self._count = 0
        self._spellings: dict[Value, str] = {}
        self._survey()

    def _survey(self) -> None:
        function, code = self._function, self._code
        instructions = list(function.instructions())
        calls = [inst for inst in instructions if isinstance(inst, Call)]
        callees = {base_name(call.callee_name) for call in calls}
        allocas = [inst for inst in instructions if inst.opcode == "alloca"]
        self._promoted = {a for a in allocas if not code.is_coroutine and _is_promotable(a)}
        self._copied = [a for a in function.arguments if a.has_attribute("byval")]
        self._has_slots = len(allocas) > len(self._promoted) or bool(self._copied)
        self._has_pads = any(block.pad for block in function.blocks) or code.is_sjlj
        self._has_funclets = self._has_pads and code.personality.is_scoped
        self._has_setjmp = not callees.isdisjoint(_setjmp.SETTERS)
        self._is_guarding = "emscripten_preinvoke" in callees
        self._has_frame = (
            self._has_pads
            or self._has_setjmp
            or self._is_guarding
            or code.is_coroutine
            or function.signature.is_variadic
            or not callees.isdisjoint(FRAME_USERS)
            or not all(map(is_static_alloca, allocas))
        )
        self._is_counted = self._program.linker.counts_references
        self._written: set[Value] = set()  # promoted allocas that this block has stored to
        self._always_written: set[Value] = set()

    def function(self) -> list[Line]:
        code, function = self._code, self._function
        self._number(partial(self._block, function.entry))
        parts = self._write_pending()
        for block in function.blocks if code.is_sjlj else ():
            if block.pad:  # a call-site number can lead there although no edge does
                self._entry(block)
        parts += self._write_pending()
        self._lines, self._indent, self._at = [], 0, None
        self._prologue()
        cleanups = ["m.frames.pop().depth = -1"] if self._has_frame else []
        if self._has_slots and not code.is_coroutine:
            cleanups.append("m.memory.release(slots)")
        if cleanups:
            self._open("try:")
        self._body(parts)
        if cleanups:
            self._indent = 1
            self._open("finally:")
            for cleanup in cleanups:
                self._emit(cleanup)
        return self._lines

    def _write_pending(self) -> list[list[Line]]:
        parts = []
        while self._pending:
            self._lines, self._indent = [], 0
            self._pending.popleft()()
            parts.append(self._lines)
        return parts

    def _prologue(self) -> None:
        code, function = self._code, self._function
        parameters = "".join(f"v{argument.id}, " for argument in function.arguments)
        self._open(f"def run(m, up, {parameters}*extra):")
        self._emit("follow, d = m.follow, up[2] + 1")
        if function.contains("call", "invoke"):
            self._emit("if d > m.deepest or len(m.path) > m.most_steps: m.give_up(d)")
        if self._has_slots:
            self._emit("slots = len(m.memory.slots)")
        if self._has_frame:
            self._emit(f"frame = m.enter({self._name(code)}, up, extra)")
        if code.is_coroutine:
            self._emit(f"r, pc = m.model({self._name(Coroutines)}).enter(frame, ({parameters}))")
            self._open("if not pc:")
        elif self._count > 1 or self._has_pads:
            self._emit("pc = 0")
        self._emit(f"follow({self._name(code.edge(None, function.entry))})")
        for argument in self._copied:
            size = self._shapes.layout.size(argument_of(argument.attributes, "byval"))
            copy = f"m.copy_argument({self._value(argument)}, {size}, {self._name(argument)})"
            self._emit(f"{self._variable(argument)} = {copy}")
        self._indent = 1

    def _body(self, parts: list[list[Line]]) -> None:
        catches = self._has_pads or self._has_setjmp
        if len(parts) == 1 and not catches:
            self._choose(parts, 0, 1)
            return
        if catches:
            self._open("while True:")
            self._open("try:")
        outer = self._indent
        self._open("while len(m.path) <= m.most_steps:")
        self._choose(parts, 0, len(parts))
        self._indent = outer
        self._emit("m.give_up(d)")
        self._indent = outer - 1
        if self._has_pads:
            self._emit("except Thrown as thrown: pc = m.unwinder.land(frame, thrown)")
        if self._has_setjmp:
            self._emit(f"except {self._name(_setjmp.LongJump)} as jump: pc = jump.land(frame)")

    def _choose(self, parts: list[list[Line]], first: int, stop: int) -> None:
        """No part falls through, so no `else` is needed."""
        if stop - first == 1:
            self._lines += [(self._indent + more, text, at) for more, text, at in parts[first]]
            return
        middle = (first + stop) // 2
        self._open(f"if pc < {middle}:")
        self._choose(parts, first, middle)
        self._indent -= 1
        self._choose(parts, middle, stop)

    def _emit(self, text: str) -> None:
        self._lines.append((self._indent, text, self._at))

    def _open(self, text: str) -> None:
        self._emit(text)
        self._indent += 1

    def _name(self, thing: object) -> str:
        name = f"k{len(self.names)}"
        self.names[name] = thing
        return name

    def _number(self, write: Callable[[], None]) -> int:
        self._pending.append(write)
        self._count += 1
        return self._count - 1

    def _entry(self, block: Block) -> int:
        if block not in self._code.entries:
            self._code.entries[block] = self._number(partial(self._block, block))
        return self._code.entries[block]

    def _variable(self, value: Local) -> str:
        return f"r[{value.id}]" if self._code.is_coroutine else f"v{value.id}"

    def _value(self, value: Value) -> str:
        """An instruction that changes no bits is spelt as its operand, which dominates it."""
        if spelling := self._spellings.get(value):
            return spelling
        if isinstance(value, Local):
            return self._variable(value)
        datum = self._program.constant(value)
        self._spellings[value] = str(int(datum)) if isinstance(datum, int) else self._name(datum)
        return self._spellings[value]

    def _values(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self._value, values))

    def _assign(self, inst: Instruction, expression: str) -> None:
        if expression.isalnum() and expression[0] != "x":
            self._spellings[inst] = expression
        else:
            self._emit(f"{self._variable(inst)} = {expression}" if inst.use_count else expression)

    def _link(self, point: Point) -> str:
        return f"({self._name(point)}, up, d, {'frame' if self._has_frame else None})"

    # Control flow

    def _block(self, block: Block | None, first: Instruction | None = None) -> None:
        """Write a block, from `first` on, and all that follows it in place."""
        while block:
            self._written = set(self._always_written)
            inst, first = first or block.first_non_phi, None
            try:
                while inst and inst is not block.last:
                    self._at = inst
                    if self._instruction(inst):
                        self._reenter(inst, partial(self._block, block, inst.next))
                        return
                    inst = inst.next
                self._at = block.terminator
                block = self._terminator(block.terminator)
            except Unsupported as refusal:
                self._emit(f"raise {self._name(Unsupported)}({self._name(str(refusal))})")
                return

    def _reenter(self, call: Instruction, write_rest: Callable[[], None]) -> None:
        """End this part after a call that can return again, with its result in the frame."""

        def write() -> None:
            self._at = call
            self._emit(f"{self._variable(call)} = frame.registers[{call.id}]")
            write_rest()

        self._code.reentries[call] = self._number(write)
        self._emit(f"pc = {self._code.reentries[call]}; continue")

    def _moves(self, source: Block, target: Block) -> None:
        if phis := target.phis:
            values = self._values(phi.value_from(source) for phi in phis)
            self._emit(f"{', '.join(map(self._variable, phis))} = {values}")

    def _jump(self, source: Block, target: Block) -> Block | None:
        """Follow an edge. The result is the target, if it is to be written in place."""
        self._emit(f"follow({self._name(self._code.edge(source, target))})")
        self._moves(source, target)
        is_alone = len(target.predecessors) == 1 and not target.address_taken
        if is_alone and self._indent < _DEEPEST_NESTING:
            return target
        self._emit(f"pc = {self._entry(target)}; continue")
        return None

    def _tabled(self, source: Block, target: Block) -> Edge:
        """An edge that the machine chooses, and follows, as the code runs."""
        edge = self._code.edge(source, target)

        def write() -> None:
            self._at = source.last
            try:
                self._moves(source, target)
                self._emit(f"pc = {self._entry(target)}; continue")
            except Unsupported as refusal:
                self._emit(f"raise {self._name(Unsupported)}({self._name(str(refusal))})")

        if edge.entry < 0 or target.phis:
            edge.entry = self._number(write) if target.phis else self._entry(target)
        return edge

    def _terminator(self, inst: Instruction) -> Block | None:
        opcode, operands, block = inst.opcode, inst.operands, inst.block
        targets = inst.successors
        if inst.unwind_dest:
            self._tabled(block, inst.unwind_dest)
        if isinstance(inst, Call) and opcode == "invoke":
            if self._call(inst):
                self._reenter(inst, lambda: self._block(self._jump(block, targets[0])))
                return None
            return self._jump(block, targets[0])
        if opcode == "br" and len(targets) == 2:
            self._open(f"if {self._value(operands[0])}:")
            self._block(self._jump(block, targets[0]))
            self._indent, self._at = self._indent - 1, inst
        elif opcode == "catchret":
            self._emit(f"m.unwinder.leave_handler(frame, {self._name(inst)})")
        elif opcode != "br":
            self._emit(self._exit(inst))
            return None
        return self._jump(block, targets[-1])

    def _exit(self, inst: Instruction) -> str:
        """A terminator after which no block is written in place."""
        opcode, operands, block = inst.opcode, inst.operands, inst.block
        if opcode == "ret":
            if self._code.is_sjlj:
                self._emit(f"{self._name(_contexts.check_return)}(m, frame)")
            return f"return {self._values(operands) or 0}"
        if opcode == "unreachable":
            return "raise Undefined('reaches `unreachable`')"
        if opcode in ("resume", "cleanupret"):
            if opcode == "resume" and block not in self._code.after_pads:
                reason = "reaches a `resume` that no pad of its function leads to"
                return f"raise Undefined('{reason}, which code generation deletes')"
            return f"m.unwinder.resume({self._value(operands[0])}, {self._link(Point(inst))})"
        if opcode == "callbr":
            raise Unsupported("uses callbr")
        edges = {target: self._tabled(block, target) for target in dict.fromkeys(inst.successors)}
        if opcode == "catchswitch":
            return f"pc = m.unwinder.choose_handler({self._link(Point(inst))}); continue"
        if opcode == "switch":
            default, *others = (edges[target] for target in inst.successors)
            cases = dict(zip(map(self._program.constant, operands[2::2]), others, strict=True))
        else:
            place, labels = self._program.linker.place_code, self._function.addressed.items()
            cases = {
                place((self._function.ref, name)): edges[b] for name, b in labels if b in edges
            }
        choices = f"{self._name(cases)}, {self._name(default) if opcode == 'switch' else None}"
        return f"pc = m.switch({self._value(operands[0])}, {choices}); continue"

    # Instructions

    def _instruction(self, inst: Instruction) -> bool:
        """The result is whether it is a call that can return again."""
        if isinstance(inst, Call):
            return self._call(inst)
        getattr(self, f"_visit_{inst.opcode}", self._computation)(inst)
        return False

    def _computation(self, inst: Instruction) -> None:
        opcode, flags, types = inst.opcode, inst.flags, [value.type for value in inst.operands]
        if not is_vector(inst.type) and (opcode in _IN_PLACE or _is_fixed_shift(inst)):
            bits, result_bits = self._shapes.bits(types[0]), self._shapes.bits(inst.type)
            promises = poison_conditions(opcode, bits, flags, result_bits)
            if len(promises) == (opcode in SHIFTS):
                operands = map(self._value, inst.operands)
                self._assign(inst, integer_expression(opcode, bits, flags, result_bits, *operands))
                return
        self._apply(inst, partial(formula, self._shapes, opcode, flags, inst.type, types))

    def _apply(self, inst: Instruction, make: Callable[[int], Formula]) -> None:
        operands = inst.args if isinstance(inst, Call) else inst.operands
        if isinstance(inst, Call) or element_of(inst.type) in FLOAT_BITS:
            compute = f"{self._name([make(variant) for variant in VARIANTS])}[m.variant]"
        else:
            compute = self._name(make(0))
        self._assign(inst, f"{compute}({self._values(operands)})")

    def _visit_freeze(self, inst: Instruction) -> None:
        self._assign(inst, f"m.freeze({self._values(inst.operands)}, {self._name(inst.type)})")

    def _visit_fence(self, inst: Instruction) -> None:
        self._emit(f"m.outside.fence({self._name(orderings_of(inst))})")

    def _visit_extractvalue(self, inst: Instruction) -> None:
        path = "".join(f"[{index}]" for index in inst.indices)
        self._assign(inst, f"{self._values(inst.operands)}{path}")

    def _visit_insertvalue(self, inst: Instruction) -> None:
        whole, part = map(self._value, inst.operands)
        self._assign(inst, f"{self._name(replaced)}({whole}, {tuple(inst.indices)}, {part})")

    def _visit_landingpad(self, inst: Instruction) -> None:
        self._assign(inst, f"frame.registers[{inst.id}]")

    _visit_cleanuppad = _visit_landingpad

    def _visit_catchpad(self, inst: Instruction) -> None:
        if len(inst.operands) == 4:  # the MSVC C++ runtime copies the exception to a slot
            slot = self._value(inst.operands[2])
            self._emit(f"m.unwinder.copy_caught(frame, {self._name(inst)}, {slot})")
        self._visit_landingpad(inst)

    def _visit_va_arg(self, inst: Instruction) -> None:
        model = f"m.model({self._name(VariableArguments)})"
        self._assign(inst, f"{model}.next({self._values(inst.operands)}, {self._name(inst)})")

    def _visit_getelementptr(self, inst: Instruction) -> None:
        if not is_pointer(inst.type):
            self._assign(inst, f"m.addresses({self._name(inst)}, {self._values(inst.operands)})")
            return
        base, *indices = inst.operands
        known = [(v.type, v.integer if isinstance(v, Constant) else None) for v in indices]
        offset, scaled = addressing(self._shapes, inst.element_type, known)
        terms = [f"{as_signed(self._value(indices[at]), n)} * {size}" for at, size, n in scaled]
        start, distance = self._value(base), " + ".join([*terms, str(offset)])
        if not scaled and not offset:
            self._assign(inst, start)
        elif not scaled and offset > 0 and _is_only_followed(inst):
            self._assign(inst, f"{start} + {offset}")
        elif "inbounds" in inst.flags:
            self._assign(inst, f"m.memory.inbounds({start}, {distance}, {'nuw' in inst.flags})")
        elif "nuw" in inst.flags or "nusw" in inst.flags:
            operands = f"{start}, {distance}, {'nuw' in inst.flags}"
            self._assign(inst, f"m.memory.offset_without_wrap({operands})")
        else:
            self._assign(
                inst, f"({start} + {distance}) & {(1 << self._shapes.bits(inst.type)) - 1}"
            )

    def _visit_alloca(self, inst: Instruction) -> None:
        if inst in self._promoted:
            self._emit(f"x{inst.id} = ended{inst.id} = None")
            return
        size = str(self._shapes.layout.size(inst.element_type))
        size += "".join(f" * {self._value(count)}" for count in inst.operands)
        make = "push" if self._code.is_coroutine else "alloca"  # a coroutine's outlive its ramp
        self._emit(f"{self._variable(inst)} = m.memory.{make}({size}, {self._name(inst)})")
        if not is_static_alloca(inst):
            self._emit(f"frame.dynamic_slots.append({self._variable(inst)})")

    def _visit_load(self, inst: Instruction) -> None:
        shapes, type_, pointer = self._shapes, inst.type, inst.operands[0]
        if pointer in self._promoted:
            assert isinstance(pointer, Instruction)
            loaded = self._spellings.get(pointer, f"x{pointer.id}")
            if pointer not in self._written:
                unwritten = f"m.unwritten({self._name(pointer)}, ended{pointer.id})"
                loaded = f"({unwritten} if {loaded} is None else {loaded})"
        else:
            address, size = self._value(pointer), shapes.layout.store_size(type_)
            self._access(inst, address, size)
            if packed := self._packed(type_):
                unpack = self._name(formula(shapes, "bitcast", (), type_, [packed]))
                loaded = f"{unpack}(m.load({address}, {size}, {self._name(inst)}, {packed!r}))"
            elif shapes.members(type_) is not None:
                loaded = f"m.load_members({address}, {self._name(inst)})"
            else:
                loaded = f"m.load({address}, {size}, {self._name(inst)})"
                if shapes.bits(type_) % 8:
                    loaded += f" & {(1 << shapes.bits(type_)) - 1}"
        if promise := promise_of_load(inst):
            loaded = f"{self._name(promise.check)}({loaded})"
        self._assign(inst, loaded)
        if self._is_counted and pointer not in self._promoted:
            object_ = self._value(inst) if is_pointer(type_) and inst.use_count else 0
            self._emit(f"m.references.accessed({address}, {self._name(inst)}, d, {object_})")

    def _visit_store(self, inst: Instruction) -> None:
        stored, pointer = inst.operands
        if pointer in self._promoted:
            assert isinstance(pointer, Instruction)
            self._store_promoted(inst, pointer)
            return
        address, value = self._value(pointer), self._value(stored)
        size = self._shapes.layout.store_size(stored.type)
        self._access(inst, address, size, value)
        if packed := self._packed(stored.type):
            pack = self._name(formula(self._shapes, "bitcast", (), packed, [stored.type]))
            self._emit(f"m.store({address}, {size}, {pack}({value}), {self._name(inst)})")
        elif self._shapes.members(stored.type) is not None:
            self._emit(f"m.store_members({address}, {value}, {self._name(inst)})")
        else:
            self._emit(f"m.store({address}, {size}, {value}, {self._name(inst)})")
        if self._is_counted:
            self._emit(f"m.references.accessed({address}, {self._name(inst)}, d)")

    def _packed(self, type_: str) -> str:
        """The integer type as which memory holds a vector whose lanes are not whole bytes."""
        is_packed = is_vector(type_) and self._shapes.bits(element_of(type_)) % 8
        return f"i{self._shapes.bits(type_)}" if is_packed else ""

    def _store_promoted(self, store: Instruction, slot: Instruction) -> None:
        others = [user for user in slot.users if user.opcode != "load" and user is not store]
        has_markers = any(isinstance(user, Call) for user in others)
        is_first = store.block is self._function.entry and slot not in self._written
        if has_markers:
            self._emit(f"if ended{slot.id}: m.write_ended({self._name(slot)})")
        elif is_first:
            self._always_written.add(slot)
        self._written.add(slot)
        if is_first and not others:  # a parameter's slot, mostly
            self._spellings[slot] = self._value(store.operands[0])
        else:
            self._emit(f"x{slot.id} = {self._value(store.operands[0])}")

    def _access(self, inst: Instruction, address: str, size: int, *value: str) -> None:
        """Tell the outside of an access that is atomic or volatile."""
        if inst.operands[inst.opcode == "store"].type in _SEGMENTS:
            raise Unsupported("reads or writes through a segment register")
        if orderings := orderings_of(inst):
            self._emit(f"m.outside.atomic({address}, {self._name(orderings)})")
        if "volatile" in inst.flags:
            operands = ", ".join([address, str(size), *value])
            self._emit(f"m.outside.volatile({self._link(Point(inst))}, {operands})")

    def _visit_atomicrmw(self, inst: Instruction) -> None:
        address, *others = map(self._value, inst.operands)
        type_ = inst.operands[1].type
        self._access(inst, address, self._shapes.layout.store_size(type_), others[-1])
        name = "cmpxchg" if inst.opcode == "cmpxchg" else inst.flags[-1]
        update = self._name(self._update(name, type_))
        self._assign(inst, f"m.modify({self._name(inst)}, {update}, {self._values(inst.operands)})")

    _visit_cmpxchg = _visit_atomicrmw

    def _update(self, name: str, type_: str) -> Formula:
        shapes, types = self._shapes, [type_, type_]
        if name == "cmpxchg":
            return lambda old, expected, new: new if old == expected else old
        if name == "xchg":
            return lambda _, new: new
        if name == "nand":
            return lambda old, new: old & new ^ (1 << shapes.bits(type_)) - 1
        if name in _COUNTERS:
            return lifted(_COUNTERS[name], shapes.bits(type_))
        if name.startswith(("fmaximum", "fminimum")):
            return intrinsic(shapes, f"llvm.{name[1:]}", type_, types)
        if name.endswith(("max", "min")):
            full = f"{name[1:]}num" if name[0] == "f" else name if name[0] == "u" else f"s{name}"
            return intrinsic(shapes, f"llvm.{full}", type_, types)
        return formula(shapes, name, (), type_, types)

    # Calls

    def _call(self, call: Call) -> bool:
        """The result is whether the call can return again."""
        name, site = base_name(call.callee_name), Site(call)
        if name in REFUSED or name.startswith(OTHER_LOWERINGS):
            raise Unsupported(f"calls {call.callee_name}")
        if self._has_funclets:
            self._emit(f"if frame.funclets: m.unwinder.check_bundle({self._name(site)}, frame)")
        if call.is_intrinsic and self._intrinsic(call, name):
            return False
        if call.syntax.tail in ("tail", "musttail") and self._has_slots:
            self._emit(
                f"m.promises.check_tail({self._name(site)}, slots, [{self._values(call.args)}])"
            )
        self._plain_call(site)
        if name == "llvm.coro.end" and self._code.is_coroutine and call.args[1].ref == "false":
            self._emit("if not frame.is_ramp: return 0")
        return (name in _setjmp.SETTERS and bool(call.args)) or name == "llvm.coro.suspend"

    def _plain_call(self, site: Site) -> None:
        call, link = site.call, self._link(site)
        callee = self._value(call.callee)
        arguments = [link, *map(self._value, call.args)]
        if call.syntax.tail == "musttail" and call.syntax.parameters:
            arguments.append("*extra")
        if call.called_function:
            target, arguments = f"m.functions[{callee}]", ["m", *arguments]
        else:
            target, arguments = "m.call_pointer", [callee, *arguments]
        if self._is_guarding:
            target, arguments = f"m.model({self._name(Wrappers)}).guard", [link, target, *arguments]
        self._assign(call, f"{target}({', '.join(arguments)})")
        if attached := call.bundle("clang.arc.attachedcall"):
            if not call.use_count:
                _, text, _ = self._lines.pop()
                self._emit(f"{self._variable(call)} = {text}")
            builtin = self._name(builtin_for(attached[0].name, 1))
            self._emit(f"m.call_builtin({builtin}, {link}, ({self._variable(call)},))")

    def _intrinsic(self, call: Call, name: str) -> bool:
        """Write an intrinsic that needs no call, if this is one."""
        if is_lifetime_marker(call):
            self._lifetime(call.args[-1], is_start=name == "llvm.lifetime.start")
        elif name == "llvm.assume":
            self._emit(f"m.promises.assume({self._name(call)}, {self._values(call.operands[:-1])})")
        elif IDLE.match(name):
            self._assign(call, "0")
        elif not builtin_for(name, len(call.args)):
            types = [arg.type for arg in call.args]
            shape = (self._shapes, call.callee_name, call.type, types, call.flags)
            self._apply(call, partial(intrinsic, *shape))
        else:
            return False
        return True

    def _lifetime(self, slot: Value, is_start: bool) -> None:
        if slot in self._promoted:
            assert isinstance(slot, Instruction)
            self._emit(f"x{slot.id}, ended{slot.id} = None, {not is_start}")
            self._written.discard(slot)
        else:
            action = "start_lifetime" if is_start else "end_slot"
            self._emit(f"m.memory.{action}({self._value(slot)})")


def _is_promotable(alloca: Instruction) -> bool:
    """Whether nothing can tell it from a variable, as `isAllocaPromotable` decides for mem2reg."""

    def is_plain(user: Instruction, slot: int) -> bool:
        if (user.alignment or 1) > (alloca.alignment or 1):
            return False
        if user.opcode == "load":
            return user.type == alloca.element_type and "volatile" not in user.flags
        if user.opcode == "store":
            fits = slot == 1 and user.operands[0].type == alloca.element_type
            return fits and "volatile" not in user.flags
        return is_lifetime_marker(user)

    is_single = not alloca.operands and is_static_alloca(alloca)
    return is_single and all(is_plain(user, slot) for user, slot in alloca.uses)


def _is_fixed_shift(inst: Instruction) -> bool:
    amount = inst.operands[-1]
    if inst.opcode not in SHIFTS or not isinstance(amount, Constant) or amount.integer is None:
        return False
    return 0 <= amount.integer < int(inst.type[1:])


def _is_only_followed(address: Instruction) -> bool:
    """Whether each use would catch the address if it were out of bounds."""
    return all(
        user.opcode == "load" or (user.opcode, slot) == ("store", 1) for user, slot in address.uses
    )
