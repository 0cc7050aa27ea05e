"""`objc-arc` on one function: its stages, in LLVM's order."""

from __future__ import annotations

from ehlab.arc import _attached
from ehlab.arc._handshakes import shorten_returns
from ehlab.arc._peepholes import simplify_calls
from ehlab.arc._pools import remove_empty_pools
from ehlab.arc._sequences import pair_calls
from ehlab.arc._session import Session
from ehlab.arc._walks import Log
from ehlab.arc._weak import simplify_weak
from ehlab.arc.inst_kind import ANY_RETAIN, AUTORELEASES, POOLS, WEAK, Kind

MAX_POINTER_STATES = 4095


def optimize_function(session: Session, limit: int, log: Log | None = None) -> None:
    session.phase = "calls"
    _attached.spell_out_invokes(session)
    present = simplify_calls(session)
    if present & WEAK:
        session.phase = "weak"
        simplify_weak(session)
    if present & ANY_RETAIN and Kind.RELEASE in present:
        pair_calls(session, limit, log)
    elif log and (present or session.stand_ins):  # LLVM skips the walks, but they explain why
        pair_calls(session, limit, log, edit=False)
    if present & AUTORELEASES:
        session.phase = "returns"
        shorten_returns(session)
    if present & POOLS:
        session.phase = "pools"
        remove_empty_pools(session)
    session.phase = "finish"
    _attached.fold_back(session)
