"""Ask exception flow whether a function can be marked `noexcept` without changing what it does."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ehlab.costs._measurement import in_parallel
from ehlab.flow.result import ExceptionFlow
from ehlab.flow.summarizing import source_flags, summarize
from ehlab.flow.summary import UNKNOWN, Summary
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage
from ehlab.support.errors import Error, NotFound
from ehlab.support.wording import enumerated


class Verdict(NamedTuple):
    safe: bool | None  # None where it depends on something that ehlab cannot see
    risk: str


class Safety:
    def __init__(self, sources: Sequence[Input]) -> None:
        self._sources = sources

    def of_noexcept(self, symbols: Sequence[str]) -> Verdict:
        """`symbols` are the variants or the instances of one function of the source."""
        flow = self._flow
        if isinstance(flow, Error):
            return Verdict(None, f"Exception flow could not check it: {str(flow).splitlines()[0]}")
        types: dict[str, None] = {}
        is_defined = False
        for symbol in symbols:
            with suppress(NotFound):
                if not flow.cannot_throw(symbol):
                    types.update(dict.fromkeys(flow.throws(symbol)["type"]))
                is_defined = True
        if not is_defined:
            return Verdict(None, "No input defines it, so check its definition, and edit that too.")
        if not types:
            return Verdict(True, "Exception flow shows that it cannot throw, on its assumptions.")
        if known := [name for name in types if name != UNKNOWN]:
            return Verdict(False, f"It can throw {enumerated(known, 3)}, which would terminate.")
        return Verdict(None, "It calls code that no input defines, which might throw.")

    @cached_property
    def _flow(self) -> ExceptionFlow | Error:
        try:
            return ExceptionFlow(in_parallel(_summary, self._sources, "Following exceptions"))
        except Error as error:
            return error


def _summary(source: Input) -> Summary:
    flagged = source.with_flags(*source_flags(source.flags))
    return summarize(source.module or flagged.load(stage=Stage.FRONT_END))
