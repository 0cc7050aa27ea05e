"""The states that the ARC stepper shows are those in LLVM's own debug log, block by block.

Only retained pointers are compared. ehlab ends any other's sequence at its definition, where LLVM
carries it on to the entry, to no effect.
"""

from __future__ import annotations

import re
import subprocess
import sys
from functools import cache

import arc_log
from llvm22 import NAME, Refused, unquote

import ehlab

POINTER = re.compile(
    r"Ptr: (.*)\n(?: +to label .*\n)? +KnownSafe: +(\w+)\n +ImpreciseRelease: +(\w+)\n"
    r" +HasCFGHazards: +(\w+)\n +KnownPositive: +(\w+)\n +Seq: +(\w+)"
)
Walks = list[
    tuple[str, list[tuple]]
]  # for each visit of a block, the open sequences that it leaves
distance = cache(arc_log.distance)


def pointer_name(printed: str) -> str:
    """The name of an instruction, argument or global. Other constants have none."""
    found = re.match(rf"\s*(?:ptr )?([%@]{NAME})", printed)
    return found[1] if found else "constant"


def llvms(ir: str) -> dict[str, Walks]:
    done = subprocess.run(
        [sys.executable, arc_log.__file__, str(distance())],
        input=ir,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise Refused(done.stderr[-300:])
    found = {}
    for name, log in re.findall(
        r"<<< ObjCARCOpt: Visiting Function: ([^\n]*) >>>(.*?)(?=<<< |\Z)", done.stderr, re.S
    ):
        visits = []
        for walk, visit in re.findall(
            r"== ObjCARCOpt::Visit(BottomUp|TopDown) ==(.*?)(?=\n== |\Z)", log, re.S
        ):
            top_down, _, bottom_up = visit.partition("Final State:")[2].partition("BottomUp State:")
            states = [
                (pointer_name(pointer), state, *(flag == "true" for flag in flags))
                for pointer, *flags, state in POINTER.findall(
                    bottom_up if walk == "BottomUp" else top_down
                )
            ]
            if sequences := sorted(state for state in states if state[1] != "S_None"):
                visits.append((walk, sequences))
        found[unquote(name)] = visits
    return found


def ours(function: ehlab.Function) -> Walks:
    rows = ehlab.arc.dataflow(function).block_states
    rows = rows[
        (rows.state != "S_None") & ((rows.walk == "bottom-up") == (rows.boundary == "start"))
    ]
    return [
        (
            "BottomUp" if walk == "bottom-up" else "TopDown",
            sorted(
                (
                    pointer_name(r.pointer),
                    r.state,
                    r.known_safe,
                    r.imprecise,
                    r.hazard,
                    r.known_positive,
                )
                for r in visit.itertuples()
            ),
        )
        for (_, walk, _), visit in rows.groupby(["round", "walk", "block"], sort=False)
    ]


def retained_only(visits: Walks, function: ehlab.Function) -> Walks:
    retained = {pointer_name(pointer) for pointer in ehlab.arc.explain(function).pointer}
    kept = [(walk, [state for state in states if state[0] in retained]) for walk, states in visits]
    return [(walk, states) for walk, states in kept if states]
