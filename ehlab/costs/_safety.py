"""Ask exception flow whether a function can be marked `noexcept` without changing what it does."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ehlab.flow.queries import flow_of
from ehlab.flow.result import ExceptionFlow, Options
from ehlab.flow.summary import UNKNOWN
from ehlab.project import Project
from ehlab.support.errors import Error, NotFound, gist
from ehlab.support.wording import enumerated


class Verdict(NamedTuple):
    safe: bool | None  # None where it depends on something that ehlab cannot see
    risk: str


class Safety:
    def __init__(self, project: Project) -> None:
        self._project = project

    def of_noexcept(self, symbols: Sequence[str]) -> Verdict:
        """`symbols` are the variants or the instances of one function of the source."""
        flow = self._flow
        if isinstance(flow, str):
            return Verdict(None, f"Exception flow could not check it: {gist(flow)}")
        types: dict[str, None] = {}
        is_defined = False
        for symbol in symbols:
            with suppress(NotFound):
                if not flow.cannot_throw(symbol):
                    types.update(dict.fromkeys(flow.throws(symbol)["type"]))
                is_defined = True
        if known := [name for name in types if name != UNKNOWN]:
            return Verdict(False, f"It can throw {enumerated(known, 3)}, which would terminate.")
        if failure := next(iter(flow.failures.values()), ""):
            return Verdict(None, f"Exception flow could not check it: {gist(failure)}")
        if not is_defined:
            return Verdict(None, "No input defines it, so check its definition, and edit that too.")
        if not types:
            return Verdict(True, "Exception flow shows that it cannot throw, on its assumptions.")
        return Verdict(None, "It calls code that no input defines, which might throw.")

    @cached_property
    def _flow(self) -> ExceptionFlow | str:
        """Or why there is none. A type that the settings hide would terminate all the same."""
        try:
            return flow_of(self._project, Options())
        except Error as error:
            return str(error)
