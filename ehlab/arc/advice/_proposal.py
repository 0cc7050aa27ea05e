"""An edit to the source that may save runtime calls, with what it asks of the programmer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ehlab.source.ast import Node
from ehlab.source.patches import Edit
from ehlab.support.text import readable


class Hoist(NamedTuple):
    """How a read was moved into a new local."""

    local: str
    precedes_test: bool  # the first branch after it is that of the loop's condition
    is_guarded: bool  # it is read only if that condition will be true
    is_bounded: bool  # no loop that the local outlives can wait for something
    is_in_macro: bool  # a macro may make a string of its argument
    reads: frozenset[int]  # where the reads that it replaces are


@dataclass(frozen=True, eq=False)
class Proposal:
    kind: str
    variable: str
    place: int  # of what the row is about
    function: Node | None
    advice: str
    risk: str
    edits: tuple[Edit, ...]
    declarations: tuple[Node, ...] = ()  # of the variables whose ownership it changes
    hoist: Hoist | None = None
    partner: Proposal | None = None  # for the variable that would retain the object in its stead


def one_line(text: str) -> str:
    return " ".join(readable(text).split())
