"""Change the inputs of a run so that a branch may go the other way."""

from __future__ import annotations

import dataclasses
import random
from typing import NamedTuple

from ehlab.ir import Argument, Call, Constant, Instruction, Local, Value
from ehlab.ir._types import FLOAT_BITS, is_pointer
from ehlab.native._interpreter._addresses import OUTSIDE, outside_object
from ehlab.native._interpreter._floats import encode
from ehlab.native._interpreter._inputs import UNTYPED, Draw, Inputs, Key, Scenario

_WIDEST_SLICE = 32
_RECENT = 6


class Witness(NamedTuple):
    """A run that had come to some block when it had followed `time` edges."""

    inputs: Inputs
    time: int


def steer(
    witness: Witness, goal: Instruction | None, may_alias: bool, chance: random.Random
) -> Scenario | None:
    """A variant in which one or two of the inputs that `goal` depends on are different."""
    inputs = witness.inputs
    earlier = {key: draw for key, draw in inputs.draws.items() if draw.time <= witness.time}
    sources, constants = _slice(goal)
    direct = [key for key, draw in earlier.items() if draw.by in sources]
    if not earlier:
        return None
    pinned = {key: draw.value for key, draw in inputs.draws.items()}
    objects = inputs.objects
    for _ in range(chance.choice((1, 1, 2))):
        keys = direct if direct and chance.random() < 0.8 else list(earlier)
        key = chance.choice(keys[-_RECENT:] if chance.random() < 0.8 else keys)
        objects += 1
        others = _kin(key, earlier) if may_alias or not is_pointer(earlier[key].type) else []
        pinned[key] = _another(earlier[key], others, constants, outside_object(objects), chance)
    return dataclasses.replace(inputs.scenario, pinned=pinned, objects=objects)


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
            sources = [operand for operand in value.operands if operand.type != "label"]
        found += [source for source in sources if source not in found]
    numbers = [value.integer for value in found if isinstance(value, Constant)]
    return {v for v in found if isinstance(v, Local)}, [n for n in numbers if n is not None]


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
