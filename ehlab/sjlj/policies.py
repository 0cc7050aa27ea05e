"""A policy says, value by value, how a function keeps what an exception would destroy."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ehlab.inputs.arguments import accepts, listed
from ehlab.ir import Block, Local
from ehlab.support.errors import Error, unknown
from ehlab.support.wording import unique_label

Choice = Literal["register", "demote", "spill", "recompute"]
TABLES = "tables"  # stands among policies for a baseline without SjLj

# Each cuts the instructions that run when nothing throws, on top of the lean context.
TECHNIQUES = (
    "infer-nounwind",
    "outline",
    "shrink-wrap",
    "sink-spills",
    "merge-stores",
    "skip-fp-saves",
    "trust-virtual-calls",
)


@dataclass(frozen=True, eq=False)
class Candidate:
    """An argument or instruction that a policy is asked about, in the function as it was given.

    A policy is asked about each that is used outside its block or by a phi, except static allocas.
    What is recomputed from a value counts as the value itself.

    Attributes:
        value: The argument or instruction, which a policy must not edit. `name` is its name.
        pad: A landing pad at which it is live, or None.
        llvm_pad: A pad at which LLVM takes it to be live, or None.
        crosses_invoke: It is live across some invoke, on either edge.
        can_recompute: It is a cast or a constant `getelementptr`, in a chain of at most four.
    """

    value: Local
    pad: Block | None
    llvm_pad: Block | None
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


_CHOOSERS: dict[str, Chooser] = {
    "llvm": _llvm,
    "precise": _precise,
    "selective": _selective,
    "lazy": _selective,
}
NAMES = tuple(_CHOOSERS)
_LEAN = ("selective", "lazy")


@dataclass(frozen=True)
class Policy:
    """A way to lower for SjLj. docs/how-lowering-works.md#sjlj-policies has the built-in ones.

    Args:
        choose: A built-in policy's name, or a function of a `Candidate` that gives an answer below.
            The phis of pads get slots whatever it says.
        lean_context: Read and write the function context only where that matters.
        name: Its label in frames.
        techniques: Any of those of policy `lazy`. They need the lean context.

    Answers:
        "register", False: No slot. This is wrong code if the value is live at a pad.
        "demote", True: A slot, with a volatile reload at every use.
        "spill": A slot, with reloads placed as `selective` places them.
        "recompute": A copy in each block that uses it. Its base is then asked about in its place.
    """

    choose: str | Chooser
    lean_context: bool = False
    name: str = ""
    techniques: Collection[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.choose, str) and self.choose not in _CHOOSERS:
            raise unknown("policy", self.choose, _CHOOSERS)
        if not isinstance(self.choose, str) and not callable(self.choose):
            raise Error(f"a policy is a name or a function of a Candidate, not {self.choose!r}")
        if callable(self.choose) and not accepts(self.choose, 1):
            raise Error(f"policy {self._default_name()} must take one argument, a Candidate")
        asked = list(listed(self.techniques))
        for technique in asked:
            if technique not in TECHNIQUES:
                raise unknown("technique", technique, TECHNIQUES)
        if asked and not self.lean_context:
            raise Error("a policy with techniques needs lean_context=True")
        object.__setattr__(self, "techniques", tuple(t for t in TECHNIQUES if t in asked))
        if not self.name:
            object.__setattr__(self, "name", self._default_name())

    @property
    def is_llvm(self) -> bool:
        """Whether it repeats LLVM's pass exactly."""
        return self.choose == "llvm" and not self.lean_context

    def guarded(self, on_fault: Callable[[Exception], object]) -> Policy:
        """The same, but an answer that fails or gives wrong code is reported and made safe."""

        def choose(candidate: Candidate) -> Choice:
            try:
                answer = self._ask(candidate)
                if answer == "register" and candidate.pad:
                    pad = candidate.pad.ref
                    why = f"it is needed after landing pad {pad}, where no register survives"
                    raise self._refusal(candidate, answer, why, UnsoundPolicy)
            except Exception as error:  # the user's function may raise anything
                on_fault(error)
                return _precise(candidate)
            return answer

        return self if isinstance(self.choose, str) else replace(self, choose=choose)

    def _default_name(self) -> str:
        own = getattr(self.choose, "__name__", type(self.choose).__name__)
        name = self.choose if isinstance(self.choose, str) else own
        if self.lean_context != (self.choose in _LEAN):
            name += f", {'lean' if self.lean_context else 'full'} context"
        if self.techniques != _usual_techniques(self.choose):
            name += f", {' and '.join(self.techniques) or 'no techniques'}"
        return name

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

    def _refusal(
        self, candidate: Candidate, answer: object, why: str, kind: type[Error] = Error
    ) -> Error:
        function = candidate.value.function
        where = f"{function.module.name}: in {function.name}"
        what = f"policy {self.name} answered {answer!r} for {candidate.value.ref}"
        return kind(f"{where}: {what}, but {why}")


class UnsoundPolicy(Error):
    """A policy's answer would give wrong code."""


Policies = str | Chooser | Policy | Iterable[str | Chooser | Policy]


def as_policy(policy: str | Chooser | Policy) -> Policy:
    if isinstance(policy, Policy):
        return policy
    return Policy(policy, policy in _LEAN, techniques=_usual_techniques(policy))


def by_name(policies: Policies, caller: str) -> dict[str, Policy | None]:
    """Each policy under a label of its own. None stands for `TABLES`."""
    named: dict[str, Policy | None] = {}
    for given in listed(policies):
        policy = None if given == TABLES else as_policy(given)
        named[unique_label(policy.name if policy else TABLES, named)] = policy
    if not named:
        raise Error(f"{caller} needs at least one policy")
    return named


def _usual_techniques(choose: str | Chooser) -> tuple[str, ...]:
    return TECHNIQUES if choose == "lazy" else ()
