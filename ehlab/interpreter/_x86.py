"""The SSE and AVX2 intrinsics that clang does not turn into plain vector instructions."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ehlab.interpreter import floats
from ehlab.interpreter.arithmetic import element_of, formula
from ehlab.interpreter.floats import decode, encode
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Unsupported
from ehlab.interpreter.undefined import Undef, split
from ehlab.interpreter.values import Datum, Formula, concrete, flatten
from ehlab.ir.analysis.integer_folding import signed

Lanes = tuple[int, ...]
_Model = Callable[..., int | Sequence[int]]

_FAMILY = re.compile(r"(?:sse\d*a?|ssse3|avx2?)\.(.*?)(?:\.128|\.256)?")
_PREDICATES = "oeq olt ole uno une uge ugt ord ueq ult ule false one oge ogt true".split()
_CASTAGNOLI = 0x82F63B78


@dataclass(frozen=True)
class _Call:
    """An intrinsic's name, as its pattern matched it, and its types."""

    shapes: Shapes
    name: re.Match[str]
    source: str  # the type of a lane of the first operand
    result: str  # and of the result

    @property
    def bits(self) -> int:
        return self.shapes.bits(self.source)

    @property
    def result_bits(self) -> int:
        return self.shapes.bits(self.result)

    def signed(self, lanes: Lanes) -> list[int]:
        return [signed(lane, self.bits) for lane in lanes]

    def halves(self, lanes: Lanes) -> list[Lanes]:
        """AVX2 mostly works on each 128 bits alone."""
        count = 128 // self.bits
        return [lanes[start : start + count] for start in range(0, len(lanes), count)]

    def compare(self, predicate: str, a: int, b: int) -> bool:
        return bool(formula(self.shapes, "fcmp", [predicate], "i1", [self.source] * 2)(a, b))


def intrinsic(shapes: Shapes, name: str, result: str, types: Sequence[str]) -> Formula:
    """`name` is what follows `llvm.x86.`."""
    family = _FAMILY.fullmatch(name)
    if family and family[1] in ("pause", "lfence", "mfence", "sfence"):
        return lambda: 0
    for pattern, compute in _INTRINSICS.items():
        if family and (found := re.fullmatch(pattern, family[1])):
            call = _Call(shapes, found, element_of(types[0]), element_of(result))
            return _on_plain_lanes(call, compute, result)
    raise Unsupported(f"calls llvm.x86.{name}")


def _on_plain_lanes(call: _Call, compute: _Model, result: str) -> Formula:
    """An undefined lane counts as zero, since such lanes are mostly those that go unused."""
    mask = (1 << call.result_bits) - 1

    def plain(value: Datum) -> Datum:
        if isinstance(value, tuple):
            return tuple(map(plain, value))
        return split(value)[0] if isinstance(value, Undef) else int(concrete(value))

    def apply(*args: Datum) -> Datum:
        answer = compute(call, *map(plain, args))
        lanes = [answer] if isinstance(answer, int) else answer
        return call.shapes.build(result, lambda _, i: lanes[i] & mask if i < len(lanes) else 0)

    return apply


def _saturate(number: int, bits: int, is_signed: bool = True) -> int:
    low, high = (-(1 << (bits - 1)), (1 << (bits - 1)) - 1) if is_signed else (0, (1 << bits) - 1)
    return max(low, min(number, high))


def _pairs(numbers: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _products(left: Sequence[int], right: Sequence[int]) -> list[int]:
    return [a * b for a, b in zip(left, right, strict=True)]


def _sign_mask(call: _Call, lanes: Lanes) -> int:
    return sum((lane >> (call.bits - 1)) << index for index, lane in enumerate(lanes))


def _shuffle_bytes(call: _Call, lanes: Lanes, chosen: Lanes) -> list[int]:
    return [0 if pick & 128 else lanes[i - i % 16 + pick % 16] for i, pick in enumerate(chosen)]


def _shift(call: _Call, lanes: Lanes, amount: Lanes | int) -> list[int]:
    direction, form = call.name[1], call.name[2]
    if form == "" and isinstance(amount, tuple):  # the count is the low 64 bits of a vector
        amount = sum(lane << call.bits * i for i, lane in enumerate(amount[: 64 // call.bits]))
    amounts = amount if isinstance(amount, tuple) else [amount] * len(lanes)
    counts = [min(n, call.bits) for n in amounts]
    numbers = call.signed(lanes) if direction == "ra" else lanes
    return [n << c if direction == "ll" else n >> c for n, c in zip(numbers, counts, strict=True)]


def _pack(call: _Call, left: Lanes, right: Lanes) -> list[int]:
    halves = zip(call.halves(left), call.halves(right), strict=True)
    numbers = (number for a, b in halves for number in call.signed(a + b))
    return [_saturate(number, call.result_bits, call.name[1] == "s") for number in numbers]


def _horizontal(call: _Call, left: Lanes, right: Lanes) -> list[int]:
    halves = zip(call.halves(left), call.halves(right), strict=True)
    pairs = [pair for a, b in halves for pair in _pairs(a + b)]
    if call.source in ("float", "double"):
        step = formula(call.shapes, f"f{call.name[1]}", (), call.source, [call.source] * 2)
        return [int(flatten(step(a, b))[0]) for a, b in pairs]
    sign = 1 if call.name[1] == "add" else -1
    sums = [signed(a, call.bits) + sign * signed(b, call.bits) for a, b in pairs]
    return [_saturate(total, call.bits) for total in sums] if call.name[2] == "sw" else sums


def _absolute_differences(call: _Call, left: Lanes, right: Lanes) -> list[int]:
    distances = [abs(a - b) for a, b in zip(left, right, strict=True)]
    return [sum(distances[start : start + 8]) for start in range(0, len(distances), 8)]


def _packed_or_lowest(call: _Call, lanes: list[int], rest: Lanes) -> list[int]:
    return lanes if call.name["form"] == "p" else [lanes[0], *rest[1:]]


def _extreme(call: _Call, left: Lanes, right: Lanes) -> list[int]:
    """With a NaN or two zeros, the instruction gives its second operand."""
    predicate = "olt" if call.name[1] == "min" else "ogt"
    lanes = [a if call.compare(predicate, a, b) else b for a, b in zip(left, right, strict=True)]
    return _packed_or_lowest(call, lanes, left)


def _compare(call: _Call, left: Lanes, right: Lanes, which: int) -> list[int]:
    pairs = zip(left, right, strict=True)
    lanes = [-call.compare(_PREDICATES[which % 16], a, b) for a, b in pairs]
    return _packed_or_lowest(call, lanes, left)


def _compare_lowest(call: _Call, left: Lanes, right: Lanes) -> int:
    return call.compare("une" if call.name[1] == "neq" else f"o{call.name[1]}", left[0], right[0])


def _to_integers(call: _Call, lanes: Lanes) -> list[int]:
    """What does not fit becomes the least integer."""
    least = -(1 << (call.result_bits - 1))
    rounding = math.trunc if call.name[1] else round
    numbers = [decode(call.source, lane) for lane in lanes]
    whole = [rounding(number) if floats.is_finite(number) else least for number in numbers]
    return [number if least <= number < -least else least for number in whole]


def _round(call: _Call, *args: Lanes | int) -> list[int]:
    first, lanes, mode = args[0], *args[-2:]
    assert isinstance(first, tuple) and isinstance(lanes, tuple) and isinstance(mode, int)
    rounding = (round, math.floor, math.ceil, math.trunc)[0 if mode & 4 else mode & 3]
    numbers = [decode(call.source, lane) for lane in lanes]
    whole = [math.copysign(rounding(x), x) if math.isfinite(x) else x for x in numbers]
    return _packed_or_lowest(call, [encode(call.source, number) for number in whole], first)


def _test_bits(call: _Call, left: Lanes, right: Lanes) -> int:
    is_zero = not any(a & b for a, b in zip(left, right, strict=True))
    is_covered = not any(~a & b for a, b in zip(left, right, strict=True))
    return {"z": is_zero, "c": is_covered, "nzc": not is_zero and not is_covered}[call.name[1]]


def _checksum(call: _Call, total: int, data: int) -> int:
    total &= 0xFFFF_FFFF
    for position in range(int(call.name[1])):
        total = total >> 1 ^ (_CASTAGNOLI if (total ^ data >> position) & 1 else 0)
    return total


_INTRINSICS: dict[str, _Model] = {
    r"pmovmskb|movmsk\.p[sd]": _sign_mask,
    r"pshuf\.b": _shuffle_bytes,
    r"ps(ll|rl|ra)([iv]?)\.[wdq]": _shift,
    r"pack([su])s(?:wb|dw)": _pack,
    r"p?h(add|sub)\.(\w+)": _horizontal,
    r"psad\.bw": _absolute_differences,
    r"pavg\.[bw]": lambda c, a, b: [(x + y + 1) >> 1 for x, y in zip(a, b, strict=True)],
    r"pmulh\.w": lambda c, a, b: [n >> 16 for n in _products(c.signed(a), c.signed(b))],
    r"pmulhu\.w": lambda c, a, b: [n >> 16 for n in _products(a, b)],
    r"pmul\.hr\.sw": lambda c, a, b: [
        (n + (1 << 14)) >> 15 for n in _products(c.signed(a), c.signed(b))
    ],
    r"pmadd\.wd": lambda c, a, b: [*map(sum, _pairs(_products(c.signed(a), c.signed(b))))],
    r"pmadd\.ub\.sw": lambda c, a, b: [
        _saturate(x + y, 16) for x, y in _pairs(_products(a, c.signed(b)))
    ],
    r"psign\.[bwd]": lambda c, a, b: _products(a, [(n > 0) - (n < 0) for n in c.signed(b)]),
    r"pblendvb|blendv\.?p[sd]": lambda c, a, b, chosen: [
        y if pick >> (c.bits - 1) else x for x, y, pick in zip(a, b, chosen, strict=True)
    ],
    r"perm(?:d|ps)": lambda c, a, chosen: [a[pick % len(a)] for pick in chosen],
    r"(min|max)\.(?P<form>[ps])[sd]": _extreme,
    r"cmp\.(?P<form>[ps])[sd]": _compare,
    r"u?comi(eq|neq|lt|le|gt|ge)\.s[sd]": _compare_lowest,
    r"cvt(t?)\.?(?:s[sd]2si(?:64)?|p[sd]2dq)": _to_integers,
    r"cvt\.?pd2\.?ps": lambda c, a: [encode("float", decode("double", lane)) for lane in a],
    r"round\.(?P<form>[ps])[sd]": _round,
    r"ptest(z|c|nzc)": _test_bits,
    r"crc32\.\d+\.(\d+)": _checksum,
}
