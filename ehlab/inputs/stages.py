"""The points in clang's pipeline at which a study can ask for a source file's IR."""

from __future__ import annotations

from enum import StrEnum

from ehlab.ir import Module


class Stage(StrEnum):
    """How far clang takes source: `FRONT_END`, `BEFORE_ARC` or `FINAL`.

    Its value is kept in `Origin.stage`, which is empty for IR that the user gave.
    """

    FRONT_END = "front end"  # as clang writes it at the user's -O level, before any LLVM pass
    BEFORE_ARC = "before objc-arc"
    FINAL = "final"  # what `clang -S -emit-llvm` gives

    @property
    def before(self) -> str | None:
        """The pass at whose start the IR is captured, where there is one."""
        return self.removeprefix("before ") if self.startswith("before ") else None


def is_unoptimized(module: Module) -> bool:
    """At `-O0`, what clang itself adds, such as a global's initializer, is only `noinline`."""
    functions = [each for each in module.functions if not each.has_attribute("alwaysinline")]
    has_optnone = any(each.has_attribute("optnone") for each in functions)
    return has_optnone and all(each.has_attribute("noinline") for each in functions)
