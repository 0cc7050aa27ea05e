"""`objc-arc` on one function: its stages, in LLVM's order."""

from __future__ import annotations

from ehlab.arc import _attached, _kinds
from ehlab.arc._handshakes import shorten_returns
from ehlab.arc._kinds import Kind
from ehlab.arc._peepholes import simplify_calls
from ehlab.arc._pools import remove_empty_pools
from ehlab.arc._sequences import pair_calls
from ehlab.arc._session import Session
from ehlab.arc._walk import Log
from ehlab.arc._weak import simplify_weak

MAX_POINTER_STATES = 4095


def optimize_function(session: Session, limit: int, log: Log | None = None) -> None:
    session.phase = "calls"
    _attached.spell_out_invokes(session)
    present = simplify_calls(session)
    if present & _kinds.WEAK:
        session.phase = "weak"
        simplify_weak(session)
    if present & _kinds.ANY_RETAIN and Kind.RELEASE in present:
        pair_calls(session, limit, log)
    elif log and (present or session.stand_ins):  # LLVM skips the walks, but they explain why
        pair_calls(session, limit, log, edit=False)
    if present & _kinds.AUTORELEASES:
        session.phase = "returns"
        shorten_returns(session)
    if present & _kinds.POOLS:
        session.phase = "pools"
        remove_empty_pools(session)
    session.phase = "finish"
    _attached.fold_back(session)
