"""One exception's way from its throw, frame by frame, with the cleanups that run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.abi.type_names import ANY_OTHER, PANIC
from ehlab.flow._graph import numbered_calls
from ehlab.flow._linking import Definition, Linked
from ehlab.flow._routes import Stay, Way, stays
from ehlab.flow._solver import CAUGHT_CANCELLATION, FILTER, JOINABLE_THREAD, Kind
from ehlab.flow._types import NO_EXCEPTION, spelling
from ehlab.flow._wording import is_description, readable
from ehlab.flow.summary import CATCH_ALL, UNKNOWN, Action, Site
from ehlab.ir import Call, Function, Module
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import FOR_VIEWS
from ehlab.unwinding.events import Event
from ehlab.unwinding.unwinder import Unwinder

Load = Callable[[str], Module]

# Each completes "The program ends, because …".
WHY_IT_ENDS = {
    "noexcept": "{name} is noexcept",
    "destructor": "{name} is a destructor, and so is noexcept",
    "cleanup": "it is thrown by a cleanup of {name} while another exception unwinds",
    "exception specification": "the exception specification of {name} does not allow it",
    "inlined noexcept": "it leaves a destructor or a noexcept function, inlined into {name}",
    "nounwind": "{name} may not unwind",
    "main": "it leaves main",
    "thread": "it leaves {name}, which runs a thread",
    "initializer": "it leaves the initializer of a global variable",
    "exit": "it leaves {name}, which runs at exit",
    "rethrow": "{name} rethrows where no exception is being handled",
    "OpenMP": "it leaves an OpenMP region of {name}",
    JOINABLE_THREAD: "unwinding {name} destroys a std::thread that is still joinable",
    CAUGHT_CANCELLATION: "a handler of {name} catches it and does not rethrow it",
}


@dataclass(slots=True)
class Step:
    """A row of `ExceptionFlow.path`."""

    frame: int
    function: str
    name: str
    action: str  # throw, call, cleanup, catch, rethrow, store, leave or terminate
    what: str
    variable: str
    file: str
    line: int | None
    in_library: bool
    note: str
    sentence: str = field(default="", metadata=FOR_VIEWS)
    call: Call | None = field(default=None, metadata=FOR_VIEWS)  # in the loaded module
    event: Event | None = field(default=None, metadata=FOR_VIEWS)


class Path(NamedTuple):
    type: str
    steps: list[Step]


def loaded_call(definition: Definition, site: Site, load: Load) -> Call | None:
    """None for a site that is no call."""
    function = load(definition.module).get(definition.body.name)
    calls = numbered_calls(function) if isinstance(function, Function) else []
    if site.number >= len(calls):
        raise Error(f"{definition.module} has changed since its exception flow was found")
    return calls[site.number] if site.number >= 0 else None


class Trail(NamedTuple):
    """A way as plain data, so that its cleanups can be found later with no solution."""

    type: str
    root: str  # the name of what throws
    stays: list[Stay]
    reason: str  # why the program ends, if it does

    @staticmethod
    def of(way: Way, reason: str) -> Trail:
        places = way.places()
        return Trail(spelling(way.type), places[0].name, stays(places), reason)

    def follow(self, linked: Linked, load: Load | None) -> Path:
        """With no `load`, cleanups are left out."""
        units, steps = {each.summary.name: each for each in linked.units}, list[Step]()
        for number, stay in enumerate(self.stays):
            definition = units[stay.module].definitions[stay.function]
            writer = _FrameWriter(number, definition, stay, self.type, load)
            steps.append(writer.arrival(self.root if number == 0 else None))
            steps += writer.cleanups()
            if stay.fate is not Kind.TERMINATES:
                steps += writer.fate()
            if number == len(self.stays) - 1 and self.reason:
                steps.append(writer.termination(self.reason))
        return Path(self.type, steps)


def exception_of(type_: str) -> str:
    """A type, as the subject of a sentence."""
    return "an exception of unknown type" if type_ == UNKNOWN else f"`{type_}`"


class _FrameWriter:
    def __init__(
        self, number: int, definition: Definition, stay: Stay, type_: str, load: Load | None
    ) -> None:
        self._number, self._definition, self._stay, self._type = number, definition, stay, type_
        self._name, self._is_rust = f"`{definition.name}`", definition.unit.summary.is_rust
        self._call = loaded_call(definition, stay.site, load) if load else None
        self._doubt = ""
        self._variables: dict[int, str] = {}  # by the identity of a cleanup's event
        self._events = self._unwind(self._call) if self._call else []

    def _unwind(self, call: Call) -> list[Event]:
        """The whole program has chosen the clause, from base classes that this module may lack."""
        selector = self._stay.selector
        thrown = ANY_OTHER if selector in ("", CATCH_ALL, FILTER) else selector
        thrown = PANIC if self._is_rust else thrown
        if self._stay.site.action is Action.STORE or self._type == NO_EXCEPTION:
            return []
        try:
            unwinder = Unwinder(call.function, {})
            events = unwinder.unwindings(call, [thrown])[0].events
        except NotApplicable as error:
            self._doubt = f"Its cleanups are not shown: {error}"
            return []
        self._variables = {id(event): unwinder.variable(event) for event in events}
        return events

    def _step(
        self, action: str, what: str, sentence: str, event: Event | None = None, note: str = ""
    ) -> Step:
        definition = self._definition
        is_own_line = event is not None and action in ("cleanup", "catch")
        line = event.line if event and is_own_line else self._stay.site.position.line or None
        return Step(
            self._number,
            definition.body.name,
            definition.name,
            action,
            what,
            self._variables.get(id(event), ""),
            definition.file,
            line,
            definition.body.is_library,
            note,
            sentence,
            self._call,
            event,
        )

    def _event(self, action: str) -> Event | None:
        return next((event for event in self._events if event.action == action), None)

    def arrival(self, root: str | None) -> Step:
        site, name, exception = self._stay.site, self._name, exception_of(self._type)
        if site.action is Action.RETHROW:
            has_none = self._type == NO_EXCEPTION
            sentence = f"{name} runs `throw;`." if has_none else f"{name} rethrows {exception}."
            return self._step("rethrow", self._type, sentence, note=self._doubt)
        if site.action is Action.STORE:
            return self._step("throw", self._type, f"{name} makes {exception} without throwing it.")
        if site.action is Action.END_CATCH:
            sentence = f"A handler of {name} ends, and the destructor of its exception throws."
            return self._step("call", "the exception's destructor", sentence, note=self._doubt)
        if site.action is not Action.CALL or not site.callee:
            return self._step("throw", self._type, f"{name} throws {exception}.", note=self._doubt)
        callee = readable(self._definition.unit.describe(site.callee))
        called = callee if is_description(callee) else f"`{callee}`"
        if root is None:
            sentence = f"The exception comes out of {name}'s call to {called}."
            return self._step("call", callee, sentence, note=self._doubt)
        if self._type == UNKNOWN:
            note = f"Undefined code may throw anything: {readable(root)}."
            sentence = f"{name} calls {called}. {note}"
            return self._step("throw", callee, sentence, note=note)
        sentence = f"{name} calls {called}, and the library throws {exception}."
        return self._step("throw", callee, sentence, note=self._doubt)

    def cleanups(self) -> Iterator[Step]:
        for event in self._events:
            if event.action == "cleanup" and SYMBOLS.get(event.what) is not Role.END_CATCH:
                variable = self._variables[id(event)]
                subject = f" for `{variable}`" if variable else ""
                aside = f" ({event.note})" if event.note else ""
                sentence = f"{self._name} runs the cleanup `{event.what}`{subject}{aside}."
                yield self._step("cleanup", event.what, sentence, event, event.note)

    def fate(self) -> Iterator[Step]:
        stay, name = self._stay, self._name
        if stay.fate is Kind.ESCAPES:
            sentence = f"No handler in {name} takes it, so it goes on to the caller."
            yield self._step("leave", "to the caller", sentence, self._event("leave"))
            return
        if stay.selector:
            event = self._event("catch")
            label = event.what if event else f"catch ({spelling(stay.selector)})"
            label = "catch_unwind" if self._is_rust else label
            verb = "may take" if self._type == UNKNOWN and stay.selector != CATCH_ALL else "takes"
            yield self._step("catch", label, f"`{label}` in {name} {verb} it.", event)
        if stay.fate is Kind.POINTERS:
            yield self._step("store", "std::exception_ptr", "It is kept in an `exception_ptr`.")

    def termination(self, reason: str) -> Step:
        why = WHY_IT_ENDS[reason].format(name=self._name)
        note = ""
        if self._stay.fate is Kind.ESCAPES:
            why = why if reason != "thread" else "it leaves the function that runs a thread"
            note = (
                "With no handler at all, the runtime may end the program before any cleanup runs."
            )
        what = "abort" if self._is_rust else "std::terminate"
        sentence = f"The program ends, because {why}. {note}".strip()
        return self._step("terminate", what, sentence, self._event("terminate"), note)
