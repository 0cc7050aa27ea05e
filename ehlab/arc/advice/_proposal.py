"""An edit to the source that may save runtime calls, with what it asks of the programmer."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.source.ast import Node
from ehlab.source.patches import Edit
from ehlab.support.text import readable


@dataclass(frozen=True, eq=False)
class Proposal:
    kind: str
    variable: str
    place: int  # of what the row is about
    function: Node | None
    advice: str
    risk: str
    edits: tuple[Edit, ...]
    partner: Proposal | None = None  # for the variable that would retain the object in its stead


def one_line(text: str) -> str:
    return " ".join(readable(text).split())
