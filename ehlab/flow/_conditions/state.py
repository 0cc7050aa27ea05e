"""Where an execution is, what it has seen thrown, and how two paths become one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from ehlab.flow._conditions.memory import Heap, Memory
from ehlab.flow._conditions.terms import Term, Terms
from ehlab.flow._linking import Definition
from ehlab.flow._solver import JOINABLE_THREAD
from ehlab.ir import Value

ABANDONS = frozenset([JOINABLE_THREAD])  # it is raised as a type is, but no handler stops it

UserSite = tuple[Definition, int]  # a function of the user's, and the number of a call in it
Chain = tuple[UserSite, ...]  # the calls that an exception comes through, the outermost first


@dataclass(slots=True)
class State:
    """`guard` is the condition for being here, from the start of the innermost call or loop."""

    guard: Term
    memory: Memory
    variables: dict[Value | None, Term]  # by slot or phi; and under None, the result

    def under(self, guard: Term) -> State:
        return State(guard, self.memory, dict(self.variables))


class Evidence(IntEnum):
    """How much an execution has shown of a throw."""

    NONE = 0  # a function that was not executed has the type
    CONDITION = 1  # the condition of the throw itself is known
    EVIDENT = 2  # and a null pointer, or no thread, is in sight


class Raise(NamedTuple):
    guard: Term
    types: frozenset[str]
    chain: Chain = ()
    evidence: Evidence = Evidence.CONDITION


def merged(states: Sequence[State], terms: Terms, heap: Heap) -> State:
    """No two of the states' guards may hold at once."""
    found = states[-1]
    for state in reversed(states[:-1]):
        a, b = state.guard, found.guard
        has_common_part = a.op == "and" == b.op and a.args[0] is b.args[0]
        choice = a.args[1] if has_common_part else a
        variables = {}
        for key in state.variables | found.variables:
            one, other = state.variables.get(key), found.variables.get(key)
            # A variable that one path has not set cannot be read after that path.
            variables[key] = terms.ite(choice, one, other) if one and other else one or other
        memory = heap.merge(choice, state.memory, found.memory)
        found = State(terms.or_(a, b), memory, {k: v for k, v in variables.items() if v})
    return found
