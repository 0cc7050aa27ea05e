"""Sparse storage that keeps each scalar as it was stored, be it a number, a term or poison.

Bytes are grouped in words of eight. A word is a tuple of pieces that do not overlap, so a copy of
the dictionary is a snapshot.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter

from ehlab.interpreter.symbolic import applied, joined
from ehlab.interpreter.undefined import POISON, Scalar, Undef, undef

Piece = tuple[int, int, Scalar]  # offset, size and value
Words = dict[int, tuple[Piece, ...]]  # by the word's index; offsets are within the word

_OFFSET = itemgetter(0)


def cut(value: Scalar, size: int, start: int, stop: int) -> Scalar:
    """Bytes `start` to `stop` of a value of `size` bytes."""
    if start:
        value = value >> 8 * start
    return value if stop == size else value & ((1 << 8 * (stop - start)) - 1)


def put(words: Words, offset: int, size: int, value: Scalar) -> None:
    index, at = offset >> 3, offset & 7
    if at + size <= 8:
        old = words.get(index) if size < 8 else None
        piece = (at, size, value)
        words[index] = (*_without(old, at, at + size), piece) if old else (piece,)
        return
    done = 0
    while done < size:
        length = min(8 - (offset + done) % 8, size - done)
        put(words, offset + done, length, cut(value, size, done, done + length))
        done += length


def erase(words: Words, start: int, stop: int) -> None:
    indices = indices_of(start, stop)
    present = words if len(words) < len(indices) else indices
    for index in [index for index in present if index in indices and index in words]:
        if kept := _without(words.pop(index), start - 8 * index, stop - 8 * index):
            words[index] = tuple(kept)


def indices_of(start: int, stop: int) -> range:
    return range(start >> 3, (stop + 7) >> 3)


def pieces_in(words: Words, offset: int, size: int) -> list[Piece]:
    """What a range of bytes holds, in order, with offsets from the start of the range."""
    found = []
    for index in indices_of(offset, offset + size) if words else ():
        for at, length, value in words.get(index, ()):
            start = 8 * index + at - offset
            if start >= 0 and start + length <= size:
                found.append((start, length, value))
            elif (first := max(start, 0)) < (last := min(start + length, size)):
                found.append((first, last - first, cut(value, length, first - start, last - start)))
    found.sort(key=_OFFSET)
    return found


def all_pieces(words: Words) -> Iterator[Piece]:
    for index, pieces in words.items():
        for at, size, value in pieces:
            yield 8 * index + at, size, value


def gaps(pieces: Sequence[Piece], size: int) -> list[tuple[int, int]]:
    """The ranges, as (start, stop), that pieces in order leave uncovered."""
    found, end = [], 0
    for start, length, _ in pieces:
        if start > end:
            found.append((end, start))
        end = max(end, start + length)
    return [*found, (end, size)] if end < size else found


def join(pieces: list[Piece]) -> Scalar:
    """One value from pieces that leave no gap.

    Poison in only some of the bytes counts as undef, since LLVM turns `memcpy` into wide loads.
    """
    if len(pieces) == 1 or all(value is POISON for _, _, value in pieces):
        return pieces[0][2]
    whole: Scalar = 0
    for start, size, value in sorted(pieces, key=_OFFSET):
        value = undef(8 * size) if value is POISON else value
        if not start:
            whole = value
        elif isinstance(value, Undef) or isinstance(whole, Undef):
            whole = whole | value << 8 * start
        else:
            whole = applied(joined, whole, value, 8 * start)
    return whole


def from_bytes(words: Words, offset: int, data: bytes) -> None:
    for start in range(0, len(data), 8):
        part = data[start : start + 8]
        put(words, offset + start, len(part), int.from_bytes(part, "little"))


def _without(pieces: tuple[Piece, ...], start: int, stop: int) -> list[Piece]:
    kept = []
    for piece in pieces:
        at, size, value = piece
        if at >= stop or at + size <= start:
            kept.append(piece)
            continue
        if at < start:
            kept.append((at, start - at, cut(value, size, 0, start - at)))
        if at + size > stop:
            kept.append((stop, at + size - stop, cut(value, size, stop - at, size)))
    return kept
