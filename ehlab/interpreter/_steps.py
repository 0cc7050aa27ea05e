"""The closure for each instruction that is not a terminator."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import getitem
from typing import TYPE_CHECKING

from ehlab.interpreter._intrinsics import base_name, intrinsic
from ehlab.interpreter._runtime import REFUSED, builtin_for
from ehlab.interpreter.arithmetic import Formula, addressing, formula, is_poison, replaced
from ehlab.interpreter.shapes import flatten
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, Unsupported
from ehlab.ir import Call, Constant, Function, Instruction
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import integer_bits, is_pointer
from ehlab.ir.utils.demotion import is_static_alloca

if TYPE_CHECKING:
    from ehlab.interpreter._code import Code
    from ehlab.interpreter.machine import Machine

Registers = list[Datum]
Step = Callable[[Registers, "Machine"], None]

_PROMISES = frozenset({"nsw", "nuw", "exact", "disjoint"})
_SHIFTS = ("shl", "lshr", "ashr")


def step_for(code: Code, inst: Instruction) -> Step:
    if isinstance(inst, Call):
        return _call(code, inst)
    if inst.opcode == "va_arg":
        raise Unsupported("reads variable arguments")
    return _BY_OPCODE.get(inst.opcode, _computation)(code, inst)


def _applying(code: Code, inst: Instruction, compute: Formula, count: int | None = None) -> Step:
    to, sources = inst.id, [code.register(value) for value in inst.operands[:count]]
    a, b = [*sources, 0, 0][:2]

    def unary(r: Registers, _: Machine) -> None:
        r[to] = compute(r[a])

    def binary(r: Registers, _: Machine) -> None:
        r[to] = compute(r[a], r[b])

    def general(r: Registers, _: Machine) -> None:
        r[to] = compute(*[r[source] for source in sources])

    return unary if len(sources) == 1 else binary if len(sources) == 2 else general


def _computation(code: Code, inst: Instruction) -> Step:
    opcode, flags, types = inst.opcode, inst.flags, [value.type for value in inst.operands]
    compute = formula(code.program.shapes, opcode, flags, inst.type, types)
    bits = integer_bits(inst.type)
    if not bits or len(types) != 2 or (opcode not in _SHIFTS and _PROMISES.isdisjoint(flags)):
        return _applying(code, inst, compute)
    to, (a, b) = inst.id, map(code.register, inst.operands)

    def promised(r: Registers, machine: Machine) -> None:
        result = compute(r[a], r[b])
        if machine.is_twin and is_poison(opcode, flags, bits, r[a], r[b]):
            result ^= (1 << bits) - 1  # poison may be anything, so the twin tries another value
        r[to] = result

    return promised


def _extractvalue(code: Code, inst: Instruction) -> Step:
    indices = inst.indices
    return _applying(code, inst, lambda whole: reduce(getitem, indices, whole))


def _insertvalue(code: Code, inst: Instruction) -> Step:
    indices = inst.indices
    return _applying(code, inst, lambda whole, part: replaced(whole, indices, part))


def _getelementptr(code: Code, inst: Instruction) -> Step:
    shapes = code.program.shapes
    if not is_pointer(inst.type):
        raise Unsupported("computes a vector of addresses")
    indices = [(v.type, v.integer if isinstance(v, Constant) else None) for v in inst.operands[1:]]
    offset, scaled = addressing(shapes, inst.element_type, indices)
    terms = [(code.register(inst.operands[1 + at]), stride, bits) for at, stride, bits in scaled]
    to, base, mask = inst.id, code.register(inst.operands[0]), (1 << shapes.bits(inst.type)) - 1

    def address(r: Registers, _: Machine) -> None:
        total = r[base] + offset
        for index, stride, bits in terms:
            total += signed(r[index], bits) * stride
        r[to] = total & mask

    return address


def _alloca(code: Code, inst: Instruction) -> Step:
    to, size = inst.id, code.program.shapes.layout.size(inst.element_type)
    count = code.register(inst.operands[0] if inst.operands else Constant("i32", 1))
    is_static = is_static_alloca(inst)

    def allocate(r: Registers, machine: Machine) -> None:
        frame, r[to] = machine.frames[-1], machine.memory.push(size * r[count], inst).base
        (frame.slots if is_static else frame.dynamic_slots).append(r[to])

    return allocate


def _load(code: Code, inst: Instruction) -> Step:
    shapes, type_ = code.program.shapes, inst.type
    to, source = inst.id, code.register(inst.operands[0])
    if shapes.members(type_) is not None:
        offsets = [offset for offset, _ in shapes.scalars(type_)]

        def load_all(r: Registers, machine: Machine) -> None:
            def one(inner: str, position: int) -> int:
                address, size = r[source] + offsets[position], shapes.layout.store_size(inner)
                return machine.memory.load(address, size, inst, inner) % (1 << shapes.bits(inner))

            r[to] = shapes.build(type_, one)

        return load_all
    size, mask = shapes.layout.store_size(type_), (1 << shapes.bits(type_)) - 1

    def load(r: Registers, machine: Machine) -> None:
        r[to] = machine.memory.load(r[source], size, inst, type_) & mask

    def load_counted(r: Registers, machine: Machine) -> None:
        address = r[source]
        load(r, machine)
        machine.references.accessed(address, inst, r[to] if is_pointer(type_) else 0)

    return load_counted if code.program.linker.counts_references else load


def _store(code: Code, inst: Instruction) -> Step:
    shapes, type_ = code.program.shapes, inst.operands[0].type
    value, target = map(code.register, inst.operands)
    parts = [(offset, shapes.layout.store_size(inner)) for offset, inner in shapes.scalars(type_)]
    is_counted = code.program.linker.counts_references

    def store_all(r: Registers, machine: Machine) -> None:
        for (offset, length), scalar in zip(parts, flatten(r[value]), strict=True):
            machine.memory.store(r[target] + offset, length, scalar)
        if is_counted:
            machine.references.accessed(r[target], inst, 0)

    if is_counted or shapes.members(type_) is not None:
        return store_all
    size = parts[0][1]
    return lambda r, machine: machine.memory.store(r[target], size, r[value])


def _atomic(code: Code, inst: Instruction) -> Step:
    shapes, type_ = code.program.shapes, inst.operands[1].type
    to, size = inst.id, shapes.layout.store_size(type_)
    target, *others = map(code.register, inst.operands)
    is_exchange = inst.opcode == "cmpxchg"
    update = _update(code, "cmpxchg" if is_exchange else inst.flags[-1], type_)

    def modify(r: Registers, machine: Machine) -> None:
        old = machine.memory.load(r[target], size, inst, type_)
        machine.memory.store(r[target], size, update(old, *[r[other] for other in others]))
        r[to] = (old, old == r[others[0]]) if is_exchange else old

    return modify


def _update(code: Code, name: str, type_: str) -> Formula:
    shapes, types = code.program.shapes, [type_, type_]
    if name == "cmpxchg":
        return lambda old, expected, new: new if old == expected else old
    if name == "xchg":
        return lambda _, new: new
    if name.endswith(("max", "min")):
        full = f"{name[1:]}num" if name[0] == "f" else name if name[0] == "u" else f"s{name}"
        return intrinsic(shapes, f"llvm.{full}", type_, types)
    return formula(shapes, name, (), type_, types)


def _call(code: Code, inst: Call) -> Step:
    name, callee = base_name(inst.callee_name), inst.callee
    if name in REFUSED or inst.has_attribute("returns_twice"):
        raise Unsupported(f"calls {inst.callee_name or 'a function that returns twice'}")
    is_declared = isinstance(callee, Function) and callee.is_declaration
    builtin = builtin_for(name, len(inst.args)) if is_declared else None
    if inst.is_intrinsic and not builtin:
        types = [arg.type for arg in inst.args]
        compute = intrinsic(code.program.shapes, inst.callee_name, inst.type, types)
        return _applying(code, inst, compute, len(types))
    site = Site(inst)
    to, target = inst.id, code.register(callee)
    sources = [code.register(arg) for arg in inst.args]

    def call(r: Registers, machine: Machine) -> None:
        r[to] = machine.call_at(site, builtin, r[target], [r[source] for source in sources])

    return call


_BY_OPCODE: dict[str, Callable[[Code, Instruction], Step]] = {
    "extractvalue": _extractvalue,
    "insertvalue": _insertvalue,
    "getelementptr": _getelementptr,
    "alloca": _alloca,
    "load": _load,
    "store": _store,
    "atomicrmw": _atomic,
    "cmpxchg": _atomic,
    "fence": lambda _code, _inst: lambda _r, _m: None,
}
