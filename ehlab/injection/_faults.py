"""A fault that a run has shown, and the steps from its throw to the harm."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from ehlab.injection._frames import Address, Frame, Symbolizer, innermost_own, shortened
from ehlab.injection._runs import Episode, Event
from ehlab.results import Finding, Link, Stop

_RELEASES = {
    "free": "frees the memory",
    "close": "closes the descriptor",
    "unmap": "unmaps the memory",
    "unlock": "releases the lock",
}


class Step(NamedTuple):
    """What happened at one place of a faulted run, as a `sentence`.

    `action` is obtain, throw, leave, cleanup, release, catch, or the rule of the fault.
    """

    action: str
    sentence: str
    function: str
    name: str
    file: str
    line: int | None

    @classmethod
    def at(cls, frame: Frame, action: str, sentence: str) -> Step:
        return cls(action, sentence, frame.function, frame.name, frame.file, frame.line)


@dataclass(frozen=True)
class Fault:
    """One place to mend, with the fields of a `Finding`.

    Attributes:
        test: The test of the run that is shown.
        runs: How many runs showed the fault.
        steps: Where the resource came from, the throw, each frame and cleanup, and the harm.
        repeat: The command for that run. It holds until the program is built differently.
        links: For `terminate`, the throws and calls of all those runs, as in `Finding`.
    """

    rule: str
    message: str
    function: str
    name: str
    file: str
    line: int | None
    column: int
    type: str
    level: str = "error"
    test: str = ""
    runs: int = 1
    repeat: str = ""
    steps: tuple[Step, ...] = field(default=(), repr=False)
    links: tuple[Link, ...] = field(default=(), repr=False)

    @property
    def finding(self) -> Finding:
        path = [Stop(step.file, step.line, step.sentence) for step in self.steps]
        path.append(Stop(self.file, self.line, f"To repeat this run: {self.repeat}"))
        return Finding(
            self.rule,
            self.message,
            self.function,
            self.file,
            self.line,
            level=self.level,
            column=self.column,
            name=self.name,
            type=self.type,
            path=tuple(path),
            seen=True,
            links=self.links,
        )


def links_to(
    end: Frame, frames: Sequence[Frame], type_: str, is_of_memory: bool = False
) -> list[Link]:
    """The program's own frames of a throw, from the function in which it ends the program.

    Nearly any call can run out of memory, so of such a way only the last link counts as likely.
    """
    start = max((n for n, frame in enumerate(frames) if frame.is_same_function(end)), default=0)
    own = [frame for frame in frames[start:] if not frame.is_toolchain and not frame.is_framework]
    links = []
    for depth, (frame, callee) in enumerate(zip_longest(own, own[1:])):
        where = (frame.file, frame.line, frame.name, (callee or frames[-1]).name)
        links.append(Link(type_, *where, not callee, not (is_of_memory and depth)))
    return links


def called(frame: Frame) -> str:
    return f"`{shortened(frame.name)}`" if frame.function else frame.name


def unwinding(episode: Episode, symbols: Symbolizer, cause: str) -> Iterator[Step]:
    """What the exception passed, in the program's own code. `cause` opens the first sentence."""
    pending: list[Address] = []
    entered: Frame | None = None
    for event, following in zip_longest(episode.events, episode.events[1:]):
        own = innermost_own(symbols.frames(event.stack or ([event.place] if event.place else [])))
        if event.what == "throw":
            pending = list(event.stack)
            if own:
                thrown = f"`{symbols.type_name(event.type)}` is thrown in {called(own)}."
                yield Step.at(own, "throw", f"{cause} {thrown}".strip())
            cause = ""
        elif event.what == "pad" and event.place in pending:
            index = pending.index(event.place)
            yield from _left(pending[:index], symbols)
            del pending[: index + 1]
            if own and not (following and following.what == "catch"):
                yield Step.at(own, "cleanup", f"The cleanups of {called(own)} run.")
            entered = own
        elif event.what == "catch" and own and (at := entered):  # whose line is the `try`'s call
            yield Step.at(at, "catch", f"A handler in {called(at)} catches it.")
        elif event.what in _RELEASES and own:
            yield from _released(event, own, symbols)
    if episode.staying == 0:
        yield from _left(pending, symbols)


def _left(addresses: list[Address], symbols: Symbolizer) -> Iterator[Step]:
    for frame in reversed(symbols.frames(addresses)):
        if not frame.is_toolchain:
            yield Step.at(frame, "leave", f"It leaves {called(frame)}, which has no cleanup here.")


def _released(event: Event, own: Frame, symbols: Symbolizer) -> Iterator[Step]:
    frames = symbols.frames(event.stack)
    inner = frames[len(frames) - frames[::-1].index(own) :]
    by = next((frame for frame in inner if "::~" in frame.name), own)
    obtained = symbols.frames(event.origin)
    is_the_exception = any(frame.function.startswith("__cxa_allocate") for frame in obtained)
    if (origin := innermost_own(obtained)) and not is_the_exception:
        yield Step.at(own, "release", f"{called(by)} {_RELEASES[event.what]} from {origin.where}.")
