"""A policy says, value by value, how a function keeps what an exception would destroy."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from ehlab.inputs.arguments import accepts
from ehlab.ir import Block, Local
from ehlab.support.errors import Error, unknown

Choice = Literal["register", "demote", "spill", "recompute"]


@dataclass(frozen=True, eq=False)
class Candidate:
    """An argument or instruction that a policy is asked about, in the function as it was given.

    What is recomputed from the value counts as the value itself in `pad` and `crosses_invoke`.
    """

    value: Local
    pad: Block | None  # a landing pad at which it is live
    llvm_pad: Block | None  # a pad at which LLVM takes it to be live
    crosses_invoke: bool
    can_recompute: bool

    def __repr__(self) -> str:
        live = f"live at {self.pad.ref}" if self.pad else "live at no pad"
        return f"<Candidate {self.value.type} {self.value.ref}: {live}>"

    @property
    def name(self) -> str:
        return self.value.name


Chooser = Callable[[Candidate], "Choice | bool"]


def _llvm(candidate: Candidate) -> Choice:
    return "demote" if candidate.llvm_pad else "register"


def _precise(candidate: Candidate) -> Choice:
    return "demote" if candidate.pad else "register"


def _selective(candidate: Candidate) -> Choice:
    if candidate.can_recompute and candidate.crosses_invoke:
        return "recompute"
    return "spill" if candidate.pad else "register"


_CHOOSERS: dict[str, Chooser] = {"llvm": _llvm, "precise": _precise, "selective": _selective}


@dataclass(frozen=True)
class Policy:
    """`choose` is a built-in policy's name, or a function of a `Candidate`.

    With `lean_context`, the function context is read and written only where that matters.
    `name` labels the policy in frames.
    """

    choose: str | Chooser
    lean_context: bool = False
    name: str = ""

    def __post_init__(self) -> None:
        if isinstance(self.choose, str) and self.choose not in _CHOOSERS:
            raise unknown("policy", self.choose, _CHOOSERS)
        if not isinstance(self.choose, str) and not callable(self.choose):
            raise Error(f"a policy is a name or a function of a Candidate, not {self.choose!r}")
        if callable(self.choose) and not accepts(self.choose, 1):
            raise Error(f"policy {self._default_name()} must take one argument, a Candidate")
        if not self.name:
            object.__setattr__(self, "name", self._default_name())

    @property
    def is_llvm(self) -> bool:
        """Whether it repeats LLVM's pass exactly."""
        return self.choose == "llvm" and not self.lean_context

    def _default_name(self) -> str:
        own = getattr(self.choose, "__name__", type(self.choose).__name__)
        name = self.choose if isinstance(self.choose, str) else own
        if self.lean_context == (self.choose == "selective"):
            return name
        return f"{name}, {'lean' if self.lean_context else 'full'} context"

    def _ask(self, candidate: Candidate) -> Choice:
        choose = _CHOOSERS[self.choose] if isinstance(self.choose, str) else self.choose
        answer = choose(candidate)
        if isinstance(answer, bool):
            return "demote" if answer else "register"
        if not isinstance(answer, str) or answer not in get_args(Choice):
            choices = ", ".join(map(repr, get_args(Choice)))
            raise self._refusal(candidate, answer, f"the answers are {choices}, True and False")
        if answer == "recompute" and not candidate.can_recompute:
            raise self._refusal(candidate, answer, "its can_recompute is false")
        return answer

    def _refusal(self, candidate: Candidate, answer: object, why: str) -> Error:
        function = candidate.value.function
        where = f"{function.module.name}: in {function.name}"
        what = f"policy {self.name} answered {answer!r} for {candidate.value.ref}"
        return Error(f"{where}: {what}, but {why}")


def as_policy(policy: str | Chooser | Policy) -> Policy:
    return policy if isinstance(policy, Policy) else Policy(policy, policy == "selective")
