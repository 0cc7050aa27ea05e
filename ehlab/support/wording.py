"""Counts, lists and quoted text, as they read in a sentence."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping, Sequence

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """With each character that a terminal would obey spelt as an escape."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text.replace("\r\n", "\n"))


def plural(noun: str, number: int) -> str:
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """`1 pad`, `1,200 pads`."""
    return f"{number:,} {plural(noun, number)}"


def unique_label(name: str, taken: Container[str]) -> str:
    """`a.cpp`, or if that is taken, `a.cpp (2)`."""
    label, copies = name, 1
    while label in taken:
        copies += 1
        label = f"{name} ({copies})"
    return label


def enumerated(items: Sequence[str], most: int = 8) -> str:
    """`a, b and c`; where there are more than `most`, `a, b and 5 more`."""
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def grouped_notes(notes: Mapping[str, Iterable[str]]) -> list[str]:
    """Each sentence once, after the names of the inputs that it holds for."""
    inputs: dict[str, list[str]] = {}
    for label, sentences in notes.items():
        for sentence in sentences:
            inputs.setdefault(sentence, []).append(label)
    return [f"{enumerated(labels, 3)}: {sentence}" for sentence, labels in inputs.items()]
