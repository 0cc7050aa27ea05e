"""Run the optimizer again under a supposition, and compare."""

from __future__ import annotations

import difflib
import html
from collections.abc import Iterable
from functools import cached_property, partial
from numbers import Integral
from typing import TYPE_CHECKING, TypeAlias

from ehlab.abi.display_names import display_name
from ehlab.abi.source_names import SourceNames
from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc.explanation import Explanation, explanations
from ehlab.arc.inst_kind import ARCInstKind, Rules, runtime_entry
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import Recording, record
from ehlab.arc.stage import stage_note
from ehlab.inputs.arguments import require_function
from ehlab.ir import Call, Function
from ehlab.results.html import overview_html
from ehlab.results.views import Overview, Table
from ehlab.support.errors import Error, NotFound, unknown
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

_Choice: TypeAlias = str | int | Call | Function
Calls: TypeAlias = _Choice | Iterable[_Choice]

_CHANGE_COLUMNS = "retain block line before after reason blocker id variable obstacle".split()


class WhatIf:
    """What `what_if` gives. `before` is the optimized function, and `after` as it would be."""

    def __init__(self, real: Recording, supposed: Recording) -> None:
        self.before = real.context.function
        self.after = supposed.context.function
        self.note = stage_note(real.function.module)
        self._rows = explanations(supposed)
        self._changes = [
            (old.outcome, new)
            for old, new in zip(explanations(real), self._rows, strict=True)
            if (old.outcome, old.cause, old.blocker) != (new.outcome, new.cause, new.blocker)
        ]

    @cached_property
    def changes(self) -> pd.DataFrame:
        """A row for each `retain` that would have another outcome, cause or blocker.

        It has the outcome `before` and `after`, and the new `id`, `variable`, `blocker` and
        `obstacle` of `arc.explain`.
        """
        rows = frame((new for _, new in self._changes), Explanation)
        rows = rows.assign(before=[old for old, _ in self._changes], after=rows["outcome"])
        return rows[_CHANGE_COLUMNS].astype({"before": "str"})

    @cached_property
    def explanation(self) -> pd.DataFrame:
        """What `arc.explain` would say."""
        return frame(self._rows, Explanation)

    @property
    def diff(self) -> str:
        """From `before` to `after`, in unified form."""
        old, new = (str(function).splitlines() for function in (self.before, self.after))
        return "\n".join(difflib.unified_diff(old, new, "really", "supposing", lineterm=""))

    def _summary(self) -> str:
        name = display_name(self.before)
        return f"{name}: {len(self._changes)} of {len(self._rows)} retains change"

    def __repr__(self) -> str:
        lines = [f"  {old} -> {new.outcome}: {new.reason}" for old, new in self._changes]
        return "\n".join([f"<WhatIf on {self._summary()}>", *lines, self.note])

    def _repr_html_(self) -> str:
        table = Table(self.changes[["line", "variable", "before", "after", "reason"]])
        diff = f"<details><summary>The IR</summary><pre>{html.escape(self.diff)}</pre></details>"
        return overview_html(Overview(self._summary(), [table], self.note)) + diff


def what_if(
    function: Function,
    *,
    cannot_release: Calls = (),
    imprecise: Calls = (),
    rules: Rules = "llvm",
    max_pointer_states: int = MAX_POINTER_STATES,
) -> WhatIf:
    """Suppose that some calls `cannot_release`, or that some releases are `imprecise`.

    Each takes one or several of: a callee or its name, for all its calls; a message, as
    `"[view draw]"` or `"draw"`; a variable, for its releases; a call of `function`; or a call's id,
    such as a `blocker_id`. `rules` and `max_pointer_states` are as for `explain`.
    """
    caller = "ehlab.arc.what_if"
    require_function(function, caller)
    harmless = _chosen(function, cannot_release, "cannot_release")
    releases = _chosen(function, imprecise, "imprecise")
    if not harmless and not releases:
        raise Error(f"{caller} needs something to suppose: cannot_release= or imprecise=")
    identity = RCIdentity(function.module, rules)
    for call in releases:
        if identity.named_kind(call) is not ARCInstKind.RELEASE:
            raise Error(f"{_where(function)}: only a release can be imprecise, not `{call}`")
    ids = [call.id for call in harmless], [call.id for call in releases]
    run = partial(record, function, caller, rules, max_pointer_states, keeps_steps=False)
    return WhatIf(run(), run(*ids))


def _where(function: Function) -> str:
    return f"{function.module.name}: {display_name(function)}"


def _chosen(function: Function, choices: object, option: str) -> list[Call]:
    if isinstance(choices, str) or not isinstance(choices, Iterable):
        return _calls(function, choices, option)
    return [call for choice in choices for call in _calls(function, choice, option)]


def _calls(function: Function, choice: object, option: str) -> list[Call]:
    if isinstance(choice, str | Function):
        return _calls_named(function, choice if isinstance(choice, str) else choice.ref, option)
    if isinstance(choice, Integral) and not isinstance(choice, bool):
        choice = function.by_id(int(choice)) or choice
    if isinstance(choice, Call) and choice.function is function:
        return [choice]
    raise Error(
        f"{_where(function)}: {option} takes its calls, their ids or callees, not {choice!r}"
    )


def _calls_named(function: Function, name: str, option: str) -> list[Call]:
    names, words = SourceNames(function), name.strip("` ")
    releases: dict[str, list[Call]] = {}
    for call in function.calls():
        if runtime_entry(call) == "release" and call.args:
            holders = (variable.name for variable in names.variables(call.args[0]))
            for holder in dict.fromkeys([names.of(call.args[0]), *holders]):
                releases.setdefault(holder, []).append(call)
    direct = function.calls(name) if name in function.module else []
    sent, released = names.calls_named(words), releases.get(words, []) if words else []
    # `[o child]` names both a message and its result, and only a release can be imprecise.
    order = (released, direct, sent) if option == "imprecise" else (direct, sent, released)
    if calls := next(filter(None, order), None):
        return calls
    if name in function.module:
        raise NotFound(f"{_where(function)} never calls {name}")
    called = (call for call in function.calls() if not call.is_intrinsic)
    known = [*(names.call(call).removesuffix("()") for call in called), *releases]
    raise unknown("call or released variable", name, filter(None, known), _where(function))
