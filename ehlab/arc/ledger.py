"""Follow each runtime call from the ARC optimizer to the assembly.

Three versions of each function are lined up: as `objc-arc` meets it, as clang's optimizer leaves
it, and in assembly. No identity survives between them, so calls are matched by their symbol, place
and variable. The assembly alone decides how many ship.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from ehlab.abi.display_names import name_of
from ehlab.arc import passes
from ehlab.arc._assembly import MachineCall
from ehlab.arc._build import Build, main_file_of
from ehlab.arc._sites import Site, Sites, kind_of, purpose_of
from ehlab.arc.explanation import explanations
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import record
from ehlab.ir import Function, source_location
from ehlab.ir.analysis.block_frequency import profile_counts
from ehlab.trace import Trace

Left = TypeVar("Left")
Right = TypeVar("Right")

SHIPS = "ships"
_BY_OPTIMIZER = "removed by objc-arc"
_BY_LATER_PASS = "merged or removed later"
_FUSED = "fused"
_BY_CODE_GENERATOR = "merged by the code generator"
_INLINED = "inlined"
_WHY_GONE = {
    _BY_OPTIMIZER: "The ARC optimizer removes this call, together with the one that it balances.",
    _BY_LATER_PASS: (
        "The ARC optimizer keeps this call, but a later pass merges it with another or removes it."
    ),
    _FUSED: "Contraction fuses this call with its neighbours into one call of the runtime.",
    _BY_CODE_GENERATOR: "The code generator merges this call with an equal one on another path.",
    _INLINED: "This function is inlined wherever it is called, so its calls count in its callers.",
}
_FROM_SITE_TO_SITE = [("location", "variable"), ("variable",), ("location",), ()]
_FROM_SITE_TO_ASSEMBLY = [("block", "location"), ("location",), ("block",), ()]


@dataclass
class CallRow:
    function: str
    name: str
    file: str | None
    line: int | None
    variable: str | None
    call: str
    kind: str
    ships: int
    fate: str
    loop_depth: int
    count: int | None
    reason: str
    block: str
    instruction: str | None
    source: str | None = None


def call_rows(build: Build) -> list[CallRow]:
    final = {function.name: function for function in build.final.functions}
    before = {f.name: f for f in build.before.functions} if build.before else {}
    rows = []
    for name in before | final:
        shipped = build.calls.get(name.removeprefix("\1"), [])
        versions = [version for version in (before.get(name), final.get(name)) if version]
        if shipped or any(version.mentions("objc") for version in versions):
            rows += _Ledger(before.get(name), final.get(name), shipped).rows
    return rows


@dataclass
class _Account:
    """What is known of a call that the ARC optimizer kept."""

    line: int | None
    variable: str | None
    reason: str = ""
    machine_calls: list[MachineCall] = field(default_factory=list)


class _Ledger:
    """The rows of one function."""

    def __init__(
        self, before: Function | None, final: Function | None, shipped: list[MachineCall]
    ) -> None:
        function = final or before
        assert function
        self.rows: list[CallRow] = []
        # A helper that clang wrote has no line, and its calls are placed in the main file.
        location = source_location(function)
        file = location.file if location else main_file_of(function.module) or None
        self._row = partial(CallRow, function.name, name_of(function), file)
        counts = profile_counts(final) if final else None
        self._counts = {block.id: count for block, count in (counts or {}).items()}
        left, kept = self._run_optimizer(before) if before else (None, {})
        sites = Sites(final) if final else None
        accounts = {site: _Account(site.line, site.variable) for site in sites.all} if sites else {}
        ancestors = _match(list(accounts), list(kept), _FROM_SITE_TO_SITE)
        for site, old in _with_copies(ancestors, list(accounts), list(kept)).items():
            line = site.line if site.location[0] else kept[old].line or site.line
            site.line = line  # for the sentences about other calls, which mention this one
            accounts[site] = _Account(line, site.variable or kept[old].variable, kept[old].reason)
        matched = set(ancestors.values())
        for site, account in kept.items():
            if left and site not in matched:
                self._add(left, site, account, _BY_LATER_PASS if final else _INLINED)
        if sites:
            self._generate_code(sites, accounts, shipped)

    def _run_optimizer(self, before: Function) -> tuple[Sites, dict[Site, _Account]]:
        """Add the rows of the calls that `objc-arc` removes, and return those that it leaves."""
        found = record(before, "ehlab.arc.traffic", "llvm", MAX_POINTER_STATES, keeps_steps=False)
        context, met = found.context, Sites(before)
        reasons = {row.id: row.reason for row in explanations(found)}
        reasons |= {c.id: v.reason for c, v in context.verdicts.items() if c.id not in reasons}
        left, originals = Sites(context.function, context.words), {s.call.id: s for s in met.all}
        kept, has_descendant = {}, set[int]()
        for site in left.all:
            ids = context.originals(site.call)
            has_descendant.update(ids)
            old = originals.get(ids[0], site)
            reason = reasons.get(ids[0], "") if old.symbol == site.symbol else ""
            kept[site] = _Account(old.line, old.variable, reason)
        for id_, site in originals.items():
            if id_ not in has_descendant:
                account = _Account(site.line, site.variable)
                self._add(met, site, account, _BY_OPTIMIZER, reasons.get(id_, ""))
        return left, kept

    def _generate_code(
        self, sites: Sites, accounts: dict[Site, _Account], shipped: list[MachineCall]
    ) -> None:
        if _distance(sites, shipped):
            contracted = Sites(_contracted(sites.function))
            if _distance(contracted, shipped) < _distance(sites, shipped):
                by_id = {site.call.id: (site, account) for site, account in accounts.items()}
                accounts = {}
                for site in contracted.all:
                    _, account = by_id.pop(site.call.id, (None, None))
                    accounts[site] = account or _Account(site.line, site.variable)
                for site, account in by_id.values():
                    self._add(sites, site, account, _FUSED)
                sites = contracted
        pairs = _match(shipped, sites.all, _FROM_SITE_TO_ASSEMBLY)
        origins = _with_copies(pairs, shipped, sites.all)
        for call in shipped:
            if call in origins:
                accounts[origins[call]].machine_calls.append(call)
            else:
                self._add_unmatched(call)
        for site, account in accounts.items():
            self._add(sites, site, account, SHIPS if account.machine_calls else _BY_CODE_GENERATOR)

    def _add(self, sites: Sites, site: Site, account: _Account, fate: str, why: str = "") -> None:
        copies = account.machine_calls
        reason = why or _WHY_GONE.get(fate) or account.reason or sites.purpose(site)
        if len(copies) > 1:
            reason += f" The code generator makes {len(copies)} copies of this call."
        is_in_final = fate in (SHIPS, _BY_CODE_GENERATOR)
        row = self._row(
            line=account.line,
            variable=account.variable,
            call=site.symbol,
            kind=kind_of(site.symbol),
            ships=len(copies),
            fate=fate,
            loop_depth=max(c.loop_depth for c in copies) if copies else sites.loop_depth(site),
            count=self._counts.get(site.call.block.id) if is_in_final else None,
            reason=reason,
            block=site.block,
            instruction=str(site.call),
        )
        self.rows.append(row)

    def _add_unmatched(self, call: MachineCall) -> None:
        row = self._row(
            line=call.location[0] or None,
            variable=None,
            call=call.symbol,
            kind=kind_of(call.symbol),
            ships=1,
            fate=SHIPS,
            loop_depth=call.loop_depth,
            count=None,
            reason=f"{purpose_of(call.symbol)} The code generator adds it; it is not in the IR.",
            block=call.block,
            instruction=None,
        )
        self.rows.append(row)


def _key(call: object, fields: Sequence[str]) -> Hashable:
    return tuple(getattr(call, name) for name in ("symbol", *fields))


def _match(
    new: list[Left], old: list[Right], criteria: Sequence[Sequence[str]]
) -> dict[Left, Right]:
    """Pair calls of one symbol, one to one and in order, by ever fewer of their fields."""
    pairs: dict[Left, Right] = {}
    for fields in criteria:
        taken = set(pairs.values())
        free: dict[Hashable, deque[Right]] = {}
        for call in old:
            if call not in taken:
                free.setdefault(_key(call, fields), deque()).append(call)
        for newer in new:
            if newer not in pairs and (candidates := free.get(_key(newer, fields))):
                pairs[newer] = candidates.popleft()
    return pairs


def _with_copies(pairs: dict[Left, Right], new: list[Left], old: list[Right]) -> dict[Left, Right]:
    """`pairs`, and each call that is left over with the one that it seems to be a copy of."""
    found = dict(pairs)
    for fields in (("location", "block"), ("location",), ("block",)):
        models = {_key(call, fields): call for call in reversed(old)}
        for call in new:
            if call not in found and _key(call, fields) in models:
                found[call] = models[_key(call, fields)]
    return found


def _distance(sites: Sites, shipped: list[MachineCall]) -> int:
    difference = Counter(site.symbol for site in sites.all)
    difference.subtract(call.symbol for call in shipped)
    return sum(map(abs, difference.values()))


def _contracted(function: Function) -> Function:
    """clang's code generator never forms `objc_claimAutoreleasedReturnValue` where `opt` does."""
    module = function.module.copy()
    passes.contract(module, Trace(recording=False), functions=[function], claim=False)
    return module[function.ref]
