"""Change the inputs of a run so that a branch may go the other way."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ehlab.interpreter.addresses import OUTSIDE, PAGE, outside_object
from ehlab.interpreter.floats import encode
from ehlab.interpreter.inputs import UNTYPED, Draw, Inputs, Key, Scenario
from ehlab.interpreter.machine import Machine
from ehlab.ir import Argument, Call, Constant, Instruction, Local, Value
from ehlab.ir.types import FLOAT_BITS, is_pointer

_WIDEST_SLICE = 32
_RECENT = 6


class Witness(NamedTuple):
    """A run that had come to some block when it had followed `time` edges."""

    inputs: Inputs
    time: int


def steer(
    witness: Witness,
    goal: Instruction | None,
    may_alias: bool,
    chance: random.Random,
    cases: Sequence[int] = (),
) -> Scenario | None:
    """A variant in which one or two of the inputs that `goal` depends on are different.

    `cases` are the values for which a switch has not been tried.
    """
    inputs = witness.inputs
    earlier = {key: draw for key, draw in inputs.draws.items() if draw.time <= witness.time}
    sources, constants = _slice(goal)
    constants = [*cases] * 8 + constants
    direct = [key for key, draw in earlier.items() if draw.by in sources]
    if not earlier:
        return None
    scenario = inputs.replay()
    pinned, objects = dict(scenario.pinned), scenario.objects
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        keys = direct if direct and chance.random() < 0.8 else list(earlier)
        key = chance.choice(keys[-chance.choice((1, 2, _RECENT, _RECENT, len(keys))) :])
        objects += 1
        others = _kin(key, earlier) if may_alias or not is_pointer(earlier[key].type) else []
        pinned[key] = _another(earlier[key], others, constants, outside_object(objects), chance)
    return dataclasses.replace(scenario, pinned=pinned, objects=objects)


def repair(witness: Witness, fault: Instruction) -> Scenario | None:
    """A variant in which the input that was followed as a null pointer points at something."""
    inputs, sources = witness.inputs, _slice(fault)[0]
    word = f"i{8 * fault.function.module.layout.pointer_size}"
    small = [
        k for k, d in inputs.draws.items() if d.value < PAGE and d.type in ("ptr", UNTYPED, word)
    ]
    likely = [key for key in small if inputs.draws[key].by in sources]
    likely = likely or [key for key in small if inputs.draws[key].type != word] or small
    if not likely:
        return None
    scenario = inputs.replay()
    pinned = {**scenario.pinned, likely[-1]: outside_object(scenario.objects + 1)}
    return dataclasses.replace(scenario, pinned=pinned, objects=scenario.objects + 1)


def close_loop(machine: Machine, chance: random.Random) -> Scenario | None:
    """A variant in which two pointers meet that a run was still comparing when it was stopped.

    A circular list then comes back to its head, and an array ends where it begins.
    """
    draws, scenario = machine.inputs.draws, machine.inputs.replay()
    drawn = {draw.value: draw for draw in draws.values() if draw.value in OUTSIDE}
    choices = []
    for one, other in _compared_pointers(machine):
        if one in drawn and other in OUTSIDE:
            keys = [key for key, draw in draws.items() if draw.by is drawn[one].by]
            start = next((value for value in drawn if value // PAGE == other // PAGE), other)
            is_list = len(keys) > _RECENT  # a pointer was loaded on each turn
            choices.append((chance.choice(keys[2:5]), other) if is_list else (keys[-1], start))
    if not choices:
        return None
    key, value = chance.choice(choices)
    return dataclasses.replace(scenario, pinned={**scenario.pinned, key: value})


def _compared_pointers(machine: Machine) -> Iterator[tuple[int, int]]:
    frames = {frame.code.function: frame for frame in machine.frames}
    for block in dict.fromkeys(edge.body.block for edge in machine.path[-_WIDEST_SLICE:]):
        test = block.terminator.operands[0] if block.terminator.opcode == "br" else None
        if isinstance(test, Instruction) and test.opcode == "icmp" and block.function in frames:
            frame = frames[block.function]
            left, right = (frame.registers[frame.code.register(v)] for v in test.operands)
            yield from ((left, right), (right, left))


def _slice(goal: Instruction | None) -> tuple[set[Local], list[int]]:
    """The values that `goal` is computed from, and the constants on the way."""
    found: list[Value] = [goal] if goal else []
    for value in found:
        if len(found) > _WIDEST_SLICE:
            break
        if not isinstance(value, Instruction) or (
            isinstance(value, Call) and not value.is_intrinsic
        ):
            continue
        if value.opcode == "alloca":
            sources = [user.operands[0] for user in value.users if user.opcode == "store"]
        else:
            sources = [operand for operand in value.operands if isinstance(operand, Local)]
            sources = [source for source in sources if source.type != "label"]
        found += [source for source in sources if source not in found]
    bounds = _constants(found, "icmp", "switch")
    # A test such as `c - 48 < 10` is met from 48 to 58.
    shifted = [bound - added for added in _constants(found, "add") for bound in (0, *bounds)]
    others = _constants(found, "and", "sub", "getelementptr")
    return {value for value in found if isinstance(value, Local)}, bounds + shifted + others


def _constants(values: list[Value], *opcodes: str) -> list[int]:
    chosen = [v for v in values if isinstance(v, Instruction) and v.opcode in opcodes]
    numbers = [v.integer for inst in chosen for v in inst.operands if isinstance(v, Constant)]
    return [number for number in numbers if number is not None]


def _kin(key: Key, draws: dict[Key, Draw]) -> list[int]:
    """The values of the other inputs of its type, less those that are promised not to alias."""

    def is_open(draw: Draw) -> bool:
        by = draw.by
        if isinstance(by, Argument):
            return not any(map(by.has_attribute, ("noalias", "sret", "byval")))
        return not (isinstance(by, Call) and "noalias" in by.flags)

    if not is_open(draws[key]):
        return []
    fitting = (d for k, d in draws.items() if k != key and d.type == draws[key].type and is_open(d))
    return [draw.value for draw in fitting][-_RECENT:]


def _another(
    draw: Draw, others: list[int], constants: list[int], fresh: int, chance: random.Random
) -> int:
    if draw.type in FLOAT_BITS:
        return encode(draw.type, chance.choice((0.0, -1.0, 0.5, 1e6, -1e6, chance.uniform(-9, 99))))
    if draw.type == "i1":
        return 1 - draw.value
    if is_pointer(draw.type) or (draw.type == UNTYPED and draw.value not in OUTSIDE):
        if others and chance.random() < 0.6:  # such as the two ends of a vector
            stride = chance.choice([c for c in constants if 0 < c <= 256] or [4, 8, 24])
            other = chance.choice(others)
            return other and other + stride * chance.choice((0, 0, 0, 1, 2, 3, -1))
        return 0 if draw.value and chance.random() < 0.7 else fresh
    choices = [c + step for c in constants for step in (0, 0, 1, -1)]
    if not choices or chance.random() < 0.35:
        choices = [0, 0, 1, -1, draw.value + 1, draw.value - 1, chance.randrange(2, 256), *others]
    return chance.choice([value for value in choices if value != draw.value] or [draw.value + 1])
