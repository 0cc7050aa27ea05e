"""The functions of the C library that LLVM knows by name (`TargetLibraryInfo`).

`SimplifyLibCalls` trades one for another and folds them, and `LoopIdiomRecognize` makes calls out
of loops. So those that compute are computed here, and those that print are compared by their text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from ehlab.interpreter._intrinsics import LIBM, intrinsic
from ehlab.interpreter.arithmetic import INEXACT
from ehlab.interpreter.events import Meaning
from ehlab.interpreter.floats import decode, is_nan
from ehlab.interpreter.machine import Builtin, Machine
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import TooLong
from ehlab.interpreter.symbolic import applied
from ehlab.interpreter.undefined import Scalar, Undef
from ehlab.interpreter.values import Datum, concrete
from ehlab.interpreter.words import join
from ehlab.ir import Function
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import FLOAT_BITS

OUTPUT = "<output>"

_LONGEST_STRING = 4096
_LONGEST_AT_ONCE = 32  # bytes that `memcmp` compares as one number, so that a search can solve it
_MAGNITUDES = (1, 2, 300)  # of a comparison's result, of which only the sign is specified
_FAST = {*INEXACT, "nnan"}
_NUMERAL = re.compile(rb"\s*([-+]?)(0x(?=[0-9a-f]))?([0-9a-z]+)", re.IGNORECASE)


def _bytes_at(machine: Machine, pointer: Scalar, size: int = 1) -> Iterator[Scalar]:
    for index in range(_LONGEST_STRING * machine.inputs.scenario.fuel):
        machine.bulk_steps += 1
        yield machine.load(pointer + index * size, size, machine.call)
    raise TooLong("reads a very long string")


def string(
    machine: Machine, pointer: Scalar, most: Scalar | None = None, size: int = 1
) -> list[Scalar]:
    """The characters before the terminator."""
    found: list[Scalar] = []
    characters = _bytes_at(machine, pointer, size)
    while (most is None or len(found) < int(most)) and (character := next(characters)):
        found.append(character)
    return found


def _length(machine: Machine, start: Scalar) -> Scalar:
    made_up = machine.memory.make_up_string(start, machine.call)
    length = len(string(machine, start))
    return made_up if int(made_up) == length else length


def _constant_text(machine: Machine, pointer: Scalar) -> bytes | None:
    region = machine.memory.region(int(pointer))
    if not region or not region.is_constant or region.sources:
        return None
    return bytes(string(machine, pointer))


def write(machine: Machine, target: Scalar, characters: list[Scalar]) -> None:
    for index, character in enumerate(characters):
        machine.store(target + index, 1, character)


def _result(machine: Machine, number: int) -> int:
    return number % (1 << machine.program.shapes.bits(machine.call.type))


def _order(machine: Machine, is_less: Scalar) -> int:
    magnitude = _MAGNITUDES[machine.variant] + machine.variant * machine.steps  # so none cancel
    return _result(machine, -magnitude if is_less else magnitude)


def copy(machine: Machine, target: Scalar, source: Scalar, size: Scalar) -> Scalar:
    machine.memory.copy(target, source, size, machine.call)
    machine.bulk_steps += int(size)
    return target


def fill(machine: Machine, target: Scalar, byte: Scalar, size: Scalar) -> Scalar:
    machine.memory.fill(target, byte, size, machine.call)
    machine.bulk_steps += int(size)
    return target


def _fill_with_pattern(machine: Machine, target: Scalar, pattern: Scalar, size: Scalar) -> None:
    fill(machine, target, 0, size)
    for start in range(0, int(size), 16):
        machine.memory.copy(target + start, pattern, min(16, int(size) - start))


def _compare_memory(machine: Machine, left: Scalar, right: Scalar, size: Scalar) -> int:
    if int(size) > _LONGEST_STRING * machine.inputs.scenario.fuel:
        raise TooLong(f"compares {int(size)} bytes at once").blaming(size=size)
    pairs = zip(range(int(size)), _bytes_at(machine, left), _bytes_at(machine, right), strict=False)
    if 0 < int(size) <= _LONGEST_AT_ONCE:
        read = list(pairs)
        wholes = [join([(row[0], 1, row[side]) for row in read]) for side in (1, 2)]
        if not any(isinstance(whole, Undef) for whole in wholes) and wholes[0] == wholes[1]:
            return 0
        pairs = iter([(index, concrete(a), concrete(b)) for index, a, b in read])  # type: ignore[assignment]
    return next((_order(machine, a < b) for _, a, b in pairs if a != b), 0)


def _compare_strings(machine: Machine, left: Scalar, right: Scalar, most: Scalar = 1 << 62) -> int:
    pairs = zip(
        range(min(int(most), 1 << 62)),
        _bytes_at(machine, left),
        _bytes_at(machine, right),
        strict=False,
    )
    for _, a, b in pairs:
        if a != b:
            return _order(machine, a < b)
        if not a:
            break
    return 0


def _find_byte(machine: Machine, start: Scalar, byte: Scalar, size: Scalar) -> Scalar:
    found = zip(range(min(int(size), 1 << 62)), _bytes_at(machine, start), strict=False)
    return next((start + index for index, each in found if each == byte & 0xFF), 0)


def _find_last_byte(machine: Machine, start: Scalar, byte: Scalar, size: Scalar) -> Scalar:
    addresses = (start + index for index in reversed(range(min(int(size), 1 << 62))))
    return next((at for at in addresses if next(_bytes_at(machine, at)) == byte & 0xFF), 0)


def _find_character(machine: Machine, start: Scalar, byte: Scalar) -> Scalar:
    for index, each in enumerate(_bytes_at(machine, start)):
        if each == byte & 0xFF:
            return start + index
        if not each:
            break
    return 0


def _find_string(machine: Machine, start: Scalar, wanted: Scalar) -> Scalar:
    text, part = (bytes(map(int, string(machine, each))) for each in (start, wanted))
    return start + text.index(part) if part in text else 0


def _span(machine: Machine, start: Scalar, listed: Scalar, is_inside: bool) -> int:
    members = string(machine, listed)
    return next(
        index
        for index, each in enumerate(_bytes_at(machine, start))
        if not each or any(each == member for member in members) != is_inside
    )


def _find_any(machine: Machine, start: Scalar, listed: Scalar) -> Scalar:
    at = start + _span(machine, start, listed, is_inside=False)
    return at if next(_bytes_at(machine, at)) else 0


def _copy_string(
    machine: Machine, target: Scalar, source: Scalar, most: Scalar | None = None
) -> Scalar:
    """As `stpcpy`, or with `most` as `stpncpy`."""
    characters = string(machine, source, most)
    if most is not None:
        fill(machine, target, 0, most)
    write(machine, target, [*characters, 0] if most is None else characters)
    return target + len(characters)


def _append(machine: Machine, target: Scalar, source: Scalar, most: Scalar | None = None) -> Scalar:
    write(machine, target + len(string(machine, target)), [*string(machine, source, most), 0])
    return target


def _first(target: Scalar, _: object) -> Scalar:
    return target


def _absolute(machine: Machine, value: Scalar) -> Datum:
    type_ = machine.call.type
    return intrinsic(machine.program.shapes, "llvm.abs", type_, [type_, "i1"])(value, 1)


def _wide_length(machine: Machine, start: Scalar) -> int:
    flag = machine.program.module.flag("wchar_size") or "i32 4"
    return len(string(machine, start, size=int(flag.split()[1])))


_COMPUTED: dict[str, Callable[..., Datum | None]] = {
    **dict.fromkeys(["memcpy", "memmove"], copy),
    **dict.fromkeys(["memcmp", "bcmp"], _compare_memory),
    **dict.fromkeys(["abs", "labs", "llabs"], _absolute),
    **dict.fromkeys(
        ["ffs", "ffsl", "ffsll"], lambda m, n: applied(lambda x: (x & -x).bit_length(), n)
    ),
    "memset": fill,
    "bzero": lambda m, target, size: fill(m, target, 0, size),
    "mempcpy": lambda m, target, source, size: copy(m, target, source, size) + size,
    "memset_pattern16": _fill_with_pattern,
    "memchr": _find_byte,
    "memrchr": _find_last_byte,
    "strlen": _length,
    "strnlen": lambda m, start, most: len(string(m, start, most)),
    "wcslen": _wide_length,
    "strcmp": lambda m, left, right: _compare_strings(m, left, right),
    "strncmp": lambda m, left, right, most: _compare_strings(m, left, right, most),
    "strchr": _find_character,
    "strrchr": lambda m, start, byte: _find_last_byte(m, start, byte, len(string(m, start)) + 1),
    "strstr": _find_string,
    "strspn": lambda m, start, listed: _span(m, start, listed, is_inside=True),
    "strcspn": lambda m, start, listed: _span(m, start, listed, is_inside=False),
    "strpbrk": _find_any,
    "stpcpy": lambda m, target, source: _copy_string(m, target, source),
    "stpncpy": lambda m, target, source, most: _copy_string(m, target, source, most),
    "strcpy": lambda m, target, source: _first(target, _copy_string(m, target, source)),
    "strncpy": lambda m, to, source, most: _first(to, _copy_string(m, to, source, most)),
    "strcat": lambda m, target, source: _append(m, target, source),
    "strncat": lambda m, target, source, most: _append(m, target, source, most),
    "isdigit": lambda m, c: _MAGNITUDES[m.variant] if (c >= ord("0")) & (c <= ord("9")) else 0,
    "isascii": lambda m, c: _MAGNITUDES[m.variant] if c < 128 else 0,
    "toascii": lambda m, c: c & 127,
}


def _formatted(machine: Machine, format_: Scalar, args: Sequence[Scalar]) -> list[Scalar] | None:
    """The text, for the formats that LLVM rewrites; None for any other."""
    text = _constant_text(machine, format_)
    if text is not None and b"%" not in text.replace(b"%%", b""):
        return list(text.replace(b"%%", b"%"))
    if text in (b"%s", b"%s\n") and args:
        return [*string(machine, args[0]), *text[2:]]
    return [args[0] & 0xFF] if text == b"%c" and args else None


def _written(machine: Machine, start: Scalar, size: Scalar, count: Scalar) -> list[Scalar] | None:
    length = int(size) * int(count)
    found = zip(range(length), _bytes_at(machine, start), strict=False)
    return [byte for _, byte in found] if length <= _LONGEST_STRING // 16 else None


# Each gives the stream, which is 0 for stdout, and the text.
_PRINTING: dict[str, Callable[..., tuple[Scalar, list[Scalar] | None]]] = {
    "printf": lambda m, format_, *args: (0, _formatted(m, format_, args)),
    "fprintf": lambda m, stream, format_, *args: (stream, _formatted(m, format_, args)),
    "puts": lambda m, text: (0, [*string(m, text), ord("\n")]),
    "putchar": lambda m, byte: (0, [byte & 0xFF]),
    "fputs": lambda m, text, stream: (stream, string(m, text)),
    "fputc": lambda m, byte, stream: (stream, [byte & 0xFF]),
    "fwrite": lambda m, start, size, count, stream: (stream, _written(m, start, size, count)),
}


def _callee(machine: Machine, site: Site, name: str) -> Function:
    found = site.call.function.module.get(name) or machine.program.module.get(name)
    assert isinstance(found, Function)
    return found


def _print(name: str) -> Builtin:
    def print_(machine: Machine, site: Site, args: list[int]) -> Datum:
        stream, text = _PRINTING[name](machine, *args)
        if text == [] and not site.call.use_count:
            return 0
        meaning = None if text is None else Meaning(OUTPUT, tuple(map(concrete, (stream, *text))))
        return machine.outside.call(site, _callee(machine, site, name), args, meaning)

    return print_


def _print_to_string(name: str) -> Builtin:
    def print_(machine: Machine, site: Site, args: list[int]) -> Datum:
        target, room, (format_, *rest) = (
            (args[0], args[1], args[2:]) if name == "snprintf" else (args[0], 1 << 62, args[1:])
        )
        text = _formatted(machine, format_, rest)
        if text is None:
            return machine.outside.call(site, _callee(machine, site, name), args)
        write(machine, target, [*text[: room - 1], 0] if room else [])
        return len(text)

    return print_


def _numeral(text: bytes, base: int) -> int | None:
    """What `strtol` reads, if that is the whole text."""
    found = _NUMERAL.fullmatch(text)
    if not found or not (base == 0 or 2 <= base <= 36):
        return None
    sign, prefix, digits = found.groups(b"")
    base = base or (16 if prefix else 8 if digits.startswith(b"0") else 10)
    digits = digits if base == 16 else prefix + digits
    is_valid = all(int(chr(digit), 36) < base for digit in digits)
    return int(sign + digits, base) if is_valid else None


def _parse_number(name: str) -> Builtin:
    """LLVM folds these where the text is a constant."""

    def parse(machine: Machine, site: Site, args: list[int]) -> Datum:
        text = _constant_text(machine, args[0]) or b""
        number = _numeral(text, signed(args[2], 32) if args[2:] else 10)
        limit = 1 << (machine.program.shapes.bits(site.call.type) - ("u" not in name))
        if number is None or not -limit + ("u" in name) <= number < limit:  # it would set errno
            return machine.outside.call(site, _callee(machine, site, name), args)
        if args[1:] and args[1]:
            machine.store(args[1], machine.memory.word, args[0] + len(text))
        return _result(machine, number)

    return parse


def _is_nan(type_: str, value: Datum) -> bool:
    bits = concrete(value)
    return type_ in FLOAT_BITS and isinstance(bits, int) and is_nan(decode(type_, bits))


def _mathematical(name: str, short: str) -> Builtin:
    def compute(machine: Machine, site: Site, args: list[int]) -> Datum:
        call = site.call
        if site.types[0] not in FLOAT_BITS:  # the program's own function of that name
            return machine.outside.call(site, _callee(machine, site, name), args)
        shape = (f"llvm.{short}", call.type, site.types, call.flags, machine.variant)
        result = intrinsic(machine.program.shapes, *shape)(*machine.operands)
        is_domain_error = _is_nan(call.type, result) and not any(map(_is_nan, site.types, args))
        if is_domain_error and "write" in memory_access(call) and not _FAST & {*call.flags}:
            machine.outside.set_errno()
        return result

    return compute


@cache
def library_function(name: str, arity: int) -> Builtin | None:
    """None also where the call has not as many arguments as the library's function takes."""
    fortified = re.fullmatch(r"__(\w+)_chk", name)  # its last argument is the room that there is
    plain, count = (fortified[1], arity - 1) if fortified else (name, arity)
    if (compute := _COMPUTED.get(plain)) and compute.__code__.co_argcount == count + 1:
        return lambda machine, *_: compute(machine, *machine.operands[:count])
    if (printing := _PRINTING.get(name)) and (fixed := printing.__code__.co_argcount - 1) <= arity:
        return _print(name) if fixed == arity or name.endswith("printf") else None
    if arity >= {"sprintf": 2, "snprintf": 3}.get(name, arity + 1):
        return _print_to_string(name)
    if re.fullmatch(r"ato(i|ll?)" if arity == 1 else r"strtou?ll?" if arity == 3 else "", name):
        return _parse_number(name)
    short = name if name in LIBM else name[:-1] if name[-1:] in ("f", "l") else ""
    return _mathematical(name, short) if short in LIBM and arity else None
