"""The options under which LLVM runs only some of its optional passes (llvm/lib/IR/OptBisect.cpp).

`-opt-disable` skips passes by name, and `-opt-bisect` by the numbers of their runs. Given both,
LLVM 22 obeys only the first. So one run under `-opt-disable` tells which numbers to leave out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from ehlab.llvm.tools import major_version
from ehlab.support.errors import Crash, NotApplicable, Timeout

ALL = -1  # the limit under which every pass runs, and is listed
HAS_INTERVALS = 22  # the first release with -opt-bisect=1-5,9

_LAST_NUMBER = 2**31 - 1
_DECISION = re.compile(r"^OptDisable: (NOT )?running pass (\S+)", re.M)


@dataclass(frozen=True)
class PassGate:
    """`names` are the passes that are skipped in one compilation, and `numbers` their runs."""

    names: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()

    @staticmethod
    def skipping(names: Sequence[str], program: str, log: Callable[..., str]) -> PassGate:
        """`log` compiles with the options that it is given. Passes that never run are left out."""
        if not names:
            return PassGate()
        if major_version(program) < HAS_INTERVALS:
            raise NotApplicable(
                f"{Path(program).name} cannot skip passes while it bisects; that needs LLVM "
                f"{HAS_INTERVALS}"
            )
        try:
            said = log(*PassGate(tuple(names)).by_name, "-opt-disable-enable-verbosity")
        except Timeout:
            raise
        except Crash as crash:
            said = crash.output
        decisions = enumerate(_DECISION.findall(said), 1)
        skipped = {number: name for number, (is_skipped, name) in decisions if is_skipped}
        return PassGate(tuple(dict.fromkeys(skipped.values())), tuple(skipped))

    @property
    def by_name(self) -> tuple[str, ...]:
        """The options that skip the same passes in any other input."""
        return (f"-opt-disable={','.join(self.names)}",) if self.names else ()

    def up_to(self, limit: int, also: int | None = None) -> str:
        """The option that stops after run number `limit`, but for the later run `also`."""
        if not self.numbers and also is None:
            return f"-opt-bisect-limit={limit}"
        last = _LAST_NUMBER if limit == ALL else limit
        gaps = [0, *(number for number in self.numbers if number <= last), last + 1]
        intervals = [(low + 1, high - 1) for low, high in pairwise(gaps) if high > low + 1]
        intervals += [(also, also)] if also else []
        words = (str(low) if low == high else f"{low}-{high}" for low, high in intervals)
        return f"-opt-bisect={','.join(words) or 0}"
