"""The choices that shape the IR: the target, the runtime, the ivar ABI and ARC."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ehlab.objc import _syntax as syntax
from ehlab.objc._runtimes import APPLE, GNU, RUNTIMES, Runtime
from ehlab.objc.ivar_layout import Abi, find_abi
from ehlab.objc.target import DEFAULT_TARGET, Target, find_target
from ehlab.support.errors import Error, NotApplicable, unknown

_GNU_TARGET = "x86_64-unknown-linux-gnu"


@dataclass(frozen=True)
class Options:
    target: Target
    runtime: Runtime
    abi: Abi
    arc: bool

    @property
    def clang_flags(self) -> tuple[str, ...]:
        flags = [f"--target={self.target.triple}", "-fexceptions", "-fobjc-exceptions", "-fblocks"]
        flags.append(f"-fobjc-runtime={self.runtime.clang_name}")
        return (*flags, *(["-fobjc-arc", "-fobjc-arc-exceptions"] if self.arc else []))


def choose_options(
    functions: Iterable[syntax.Function],
    triple: str | None,
    runtime_name: str | None,
    abi: Abi | None,
    arc: bool | None,
) -> Options:
    """Fill in what the user left open. The runtime and the target imply each other."""
    if runtime_name not in (None, *RUNTIMES):
        raise unknown("runtime", runtime_name, RUNTIMES)
    if not isinstance(arc, bool | None):
        raise Error(f"arc must be True, False or None, not {arc!r}")
    if triple is None:
        triple = _GNU_TARGET if runtime_name == GNU.name else DEFAULT_TARGET
    target = find_target(triple)
    runtime = RUNTIMES[runtime_name] if runtime_name else APPLE if target.is_apple else GNU
    if arc and not runtime.has_arc:
        raise NotApplicable("the GNU runtime has no ARC; choose runtime='apple'")
    if arc is None:
        arc = runtime.has_arc and any(map(_says_strong, functions))
    return Options(target, runtime, find_abi(abi, runtime is GNU or target.has_setjmp_runtime), arc)


def _says_strong(function: syntax.Function) -> bool:
    return any(isinstance(t, str) and "__strong" in t for t in function._variable_types())
