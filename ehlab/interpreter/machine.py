"""A run's state, with the models of the runtime and of the world outside the module."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from ehlab.interpreter._seh import StructuredExceptions
from ehlab.interpreter._setjmp import Jumps
from ehlab.interpreter._unwinder import Unwinder
from ehlab.interpreter.addresses import PAGE, is_outside_object
from ehlab.interpreter.events import Follower
from ehlab.interpreter.frames import Link, site_of
from ehlab.interpreter.inputs import Inputs
from ehlab.interpreter.program import Program
from ehlab.interpreter.promises import Promises
from ehlab.interpreter.references import References
from ehlab.interpreter.sites import Site
from ehlab.interpreter.state import Functions, Limits, Mode, State
from ehlab.interpreter.stops import Stop, Undefined
from ehlab.interpreter.stubs import Outside
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.values import Datum, Formula, concrete
from ehlab.ir import Call, Function, Instruction

# A model of an external function. Its arguments have no terms. One that is undefined stops the run
# where it is used as a number, so the models need not tell it from one.
Builtin = Callable[["Machine", Site, list[int]], Datum | None]

_Model = TypeVar("_Model")


class Machine(State):
    """After a run, `outside.events` are what it did, and `stop` is why it did not end."""

    def __init__(
        self,
        program: Program,
        inputs: Inputs,
        limits: Limits,
        mode: Mode,
        functions: Functions,
        follower: Follower | None,
    ) -> None:
        super().__init__(program, inputs, limits, mode, functions, is_leading=not follower)
        self.stop: Stop | None = None
        self.stopped_in: list[Instruction] = []  # where each active function was, outermost first
        self.references = References(self)
        self.promises = Promises(self)
        self.jumps = Jumps(self)
        self.outside = Outside(self, self.references, self.promises, self.jumps, follower)
        self.seh = StructuredExceptions(self, self.outside)
        self.unwinder = Unwinder(self, self.seh)
        self.resumers: dict[int, Formula] = {}  # of the coroutines that are not split, by address
        self._models: dict[object, object] = {}

    def model(self, kind: Callable[[Machine], _Model]) -> _Model:
        """This run's model of something that few runs need, such as coroutines."""
        if kind not in self._models:
            self._models[kind] = kind(self)
        return cast(_Model, self._models[kind])

    def call_builtin(self, builtin: Builtin, link: Link, args: Sequence[Datum]) -> Datum:
        self.link, self.operands = link, cast("Sequence[Scalar]", args)
        plain = [*map(concrete, args)] if self.inputs.trace else [*args]
        result = builtin(self, site_of(link), cast("list[int]", plain))
        return 0 if result is None else result

    def call_pointer(self, pointer: Scalar, link: Link, *args: Datum) -> Datum:
        """Call whatever is at an address, or inline assembly."""
        site, target = site_of(link), int(pointer)
        callee = self.program.global_at(target)
        if target in self.resumers:
            return self.resumers[target](link, args[0])
        if isinstance(callee, Function):
            if not callee.is_declaration and not _fits(site.call, callee, len(args), site.skipped):
                raise Undefined(f"calls {callee.ref} as a function of another type")
            return self.functions[target](self, link, *args)
        if not (site.call.is_inline_asm or callee or is_outside_object(target)):
            kind = "a null pointer" if target < PAGE else "a pointer that is not a function's"
            raise Undefined(f"calls through {kind}").blaming(pointer)
        return self.call_builtin(
            lambda machine, _, plain: machine.outside.call_unknown(site, target, plain), link, args
        )


def _fits(call: Call, function: Function, count: int, skipped: int) -> bool:
    """Whether a call through a pointer agrees with its target on what is a struct or is void."""
    if count < len(function.arguments):
        return False
    wanted = [function.return_type, *(argument.type for argument in function.arguments)]
    given = [call.type, *(arg.type for arg in call.args[skipped:])]
    pairs = zip(wanted, given, strict=False)
    return all(a == b or b == "void" or {a[0], b[0]} <= {"i", "p"} for a, b in pairs)
