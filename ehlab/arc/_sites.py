"""The runtime calls of a function's IR, each with its place in the source and what it is for."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ehlab.abi.source_names import SourceNames
from ehlab.arc._assembly import is_counted
from ehlab.arc._bundled_calls import attached_callee
from ehlab.arc._dependency_analysis import above
from ehlab.arc._rc_identity import RCIdentity, loaded_from
from ehlab.arc.inst_kind import INTRINSIC_PREFIX, PLAIN_PREFIX
from ehlab.arc.wording import Wording, capitalized
from ehlab.ir import Call, Function, Loops, Phi, Value
from ehlab.ir.analysis.locations import inlining_chain
from ehlab.ir.analysis.value_tracking import strip_casts

_WEAK_TABLE = "the runtime's table of weak references"
# By the start of the symbol, the first that fits: the kind of call, and why a program makes it.
_PURPOSES = {
    "objc_retainAutoreleased": ("return value", "This takes over the result of {result}."),
    "objc_claim": ("return value", "This takes over the result of {result}."),
    "objc_unsafeClaim": (
        "return value",
        "Nothing keeps the result of {result}, so this accepts it and drops it at once.",
    ),
    "objc_retainBlock": ("block", "This copies {name} to the heap, or retains it if it is there."),
    "objc_retainAutoreleaseR": ("autorelease", "This retains {name} and hands it to the caller."),
    "objc_retainAutorelease": ("autorelease", "This keeps {name} alive until the pool drains."),
    "objc_retain": ("retain", "This takes a strong reference to {name}."),
    "objc_release": ("release", "This drops a strong reference to {name}."),
    "objc_autoreleasePoolPush": ("pool", "This opens an autorelease pool."),
    "objc_autoreleasePoolPop": ("pool", "This drains the pool, and releases all that is in it."),
    "objc_autoreleaseR": (
        "autorelease",
        "This hands {name} to the caller, by way of the pool unless the caller claims it at once.",
    ),
    "objc_autorelease": ("autorelease", "This leaves {name} for the pool to release."),
    "objc_storeStrong": ("strong store", "This assigns to {name}, and releases its old value."),
    "objc_loadWeak": (
        "weak",
        "Each read of {name}, which is weak, checks that the object is alive, and retains it.",
    ),
    "objc_destroyWeak": ("weak", f"This takes {{name}} out of {_WEAK_TABLE}."),
    "objc_storeWeak": ("weak", f"Assigning to {{name}} updates {_WEAK_TABLE}."),
    "objc_getProperty": ("property", "This atomic getter locks, retains and autoreleases {name}."),
    "objc_setProperty": ("property", "This setter has the runtime retain or copy {name}."),
    "objc_": ("weak", f"This enters {{name}} in {_WEAK_TABLE}."),
    "_Block_object_dispose": ("block", "This gives up {name}, which a block shares or captures."),
    "_Block_release": ("block", "This drops a reference to the block {name}."),
    "_Block_": ("block", "This copies {name} to the heap for a block that outlives the frame."),
}


@dataclass(eq=False)
class Site:
    """`call` is the runtime call, or the call that it is attached to."""

    call: Call
    symbol: str
    variable: str | None
    line: int | None
    location: tuple[int, int]  # as the assembly would give it; zeros where it has none

    @property
    def block(self) -> str:
        return self.call.block.name


class Sites:
    def __init__(self, function: Function, words: Wording | None = None) -> None:
        self.function = function
        self.words = words or Wording(SourceNames(function))
        self._identity = RCIdentity(function.module, "classic")
        self.all = [self._site(call, s) for call in function.calls() if (s := _symbol(call))]

    def loop_depth(self, site: Site) -> int:
        return self._loops.depth(site.call.block)

    def object_of(self, site: Site) -> Value | None:
        """The object that the call acts on, or the address of the variable."""
        if attached_callee(site.call):
            return site.call
        return self._identity.subject(site.call) if site.call.args else None

    def purpose(self, site: Site) -> str:
        """A sentence on why the program makes the call."""
        subject = self.object_of(site)
        if site.symbol == "objc_release" and subject and (why := self._why_released(site, subject)):
            return why
        result = self.words.phrase(subject) if isinstance(subject, Call) else "a call"
        return purpose_of(site.symbol, site.variable, result)

    def _site(self, call: Call, symbol: str) -> Site:
        chain = inlining_chain(call)
        location = (chain[0].line, chain[0].column) if chain else (0, 0)
        return Site(call, symbol, self._variable(call, symbol), self.words.line(call), location)

    def _variable(self, call: Call, symbol: str) -> str | None:
        if attached_callee(call):
            return self.words.variable(call)
        if symbol.startswith("objc_autoreleasePool"):
            return "@autoreleasepool"
        if "etProperty" in symbol and self.words.names:
            offset = call.args[3 if "Property_" in symbol else 2]
            return self.words.names.ivar_at(call.args[0], offset) or None
        if symbol == "_Block_object_assign":
            return self.words.variable(call.args[1])
        return self.words.subject(call)

    def _why_released(self, site: Site, subject: Value) -> str:
        name = self.words.pointer(subject)
        if (address := loaded_from(subject)) and self._ends_assignment(subject, address, site.call):
            place = self.words.place(address)
            return f"An assignment to {place} releases the object that it held before."
        if takers := self._takers.get(subject):
            deed = "weak read" if "Weak" in takers[0].symbol else "retain"
            lines = sorted({taker.line for taker in takers if taker.line})
            if len(lines) != 1:
                return f"This balances a {deed} of {name}."
            return f"This balances the {deed} of {name} on line {lines[0]}."
        if isinstance(subject, Call):
            lead = capitalized(self.words.located(subject))
            return f"{lead} returns an object that the caller owns, and this release gives it up."
        if isinstance(subject, Phi):
            return f"This releases whichever object {name} holds on the path that was taken."
        if address:
            return f"{name} is strong, so its object is released when its life ends."
        return ""

    def _ends_assignment(self, load: Value, address: Value, release: Call) -> bool:
        """Whether it is the first release of the loaded object after a store over where that was.

        The optimizer merges the assignment's own load with an earlier one, so one value may stand
        for the variable's reference and for a local's.
        """
        module = self.function.module
        address = strip_casts(address, module)
        for inst in above(release, load):
            if inst.opcode == "store" and strip_casts(inst.operands[1], module) is address:
                return True
            is_release = isinstance(inst, Call) and _symbol(inst) == "objc_release"
            if is_release and self._identity.subject(inst) is load:
                break
        return False

    @cached_property
    def _takers(self) -> dict[Value | None, list[Site]]:
        """For each object, the calls that take a reference to it."""
        takers: dict[Value | None, list[Site]] = {}
        for site in self.all:
            if site.symbol in ("objc_loadWeakRetained", "objc_retainBlock"):
                takers.setdefault(site.call, []).append(site)
            elif kind_of(site.symbol) in ("retain", "return value"):
                takers.setdefault(self.object_of(site), []).append(site)
        return takers

    @cached_property
    def _loops(self) -> Loops:
        return Loops(self.function)


def kind_of(symbol: str) -> str:
    return _entry(symbol)[0]


def purpose_of(symbol: str, variable: str | None = None, result: str = "a call") -> str:
    name = f"`{variable}`" if variable else "its argument"
    return _entry(symbol)[1].format(name=name, result=result)


def _entry(symbol: str) -> tuple[str, str]:
    return next(entry for start, entry in _PURPOSES.items() if symbol.startswith(start))


def _symbol(call: Call) -> str:
    """The runtime's symbol that the call becomes, or has attached; empty for any other call."""
    name = strip_casts(attached_callee(call) or call.callee, call.function.module).name
    if name.startswith(INTRINSIC_PREFIX):
        name = PLAIN_PREFIX + name.removeprefix(INTRINSIC_PREFIX).replace(".", "_")
    return name if is_counted(name) else ""
