"""From how a run ended to the places to mend.

Two call stacks part in some function. Where those of an acquisition and of a throw part, that
function held the resource when the exception passed, so it is the one that needs a cleanup. Only
what the throw caused counts: whatever the plain run does too, with no exception, is left out.
"""

from __future__ import annotations

import re
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ehlab.injection._baseline import Baseline
from ehlab.injection._faults import Fault, Step, called, links_to, unwinding
from ehlab.injection._frames import Frame, Symbolizer, innermost_own, is_toolchain_library
from ehlab.injection._guards import is_presumed_missing, tests_a_status
from ehlab.injection._machine_code import is_in_loop
from ehlab.injection._runs import Episode, Kind, Outcome, Resource
from ehlab.injection._seen import Sighting
from ehlab.ir.symbols import without_arguments
from ehlab.results.finding import Link, source_file
from ehlab.support.text import to_bytes
from ehlab.support.wording import counted

_MISUSES = {"double-free": "freed again", "use-after-free": "used"}


@dataclass(frozen=True)
class Symptom:
    """`harm` is a clause, such as "the lock that is taken at a.cpp:3 stays held"."""

    rule: str
    place: Frame
    harm: str
    throw: _Throw
    before: Sequence[Step] = ()  # the throw
    at: Frame | None = None  # where the harm shows, if that is not the place to mend
    level: str = "error"

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for those that one change mends, in whichever instance of a template."""
        place, family = self.place, "memory" if self.rule in (*_MISUSES, "crash") else self.rule
        function = without_arguments(place.name)
        return family, place.file, function, self.rule in ("leak", "lock-held") and place.line

    @property
    def links(self) -> list[Link]:
        """Any other symptom is mended at its place, whatever was thrown."""
        if self.rule != "terminate":
            return []
        throw = self.throw
        is_of_memory = bool(throw.outcome.fault) and not throw.outcome.guard
        return links_to(self.place, throw.frames, throw.type, is_of_memory)

    def fault(self, symbols: Symbolizer) -> Fault:
        throw, place, outcome = self.throw, self.place, self.throw.outcome
        kind, thrower = throw.type, innermost_own(throw.frames) or place
        if not outcome.fault:
            cause, message = "", f"`{kind}` is thrown at {thrower.where}, and {self.harm}."
        else:
            cause = "The guard is forced, and" if outcome.guard else "An allocation fails, and"
            message = f"If `{kind}` is thrown at {thrower.where}, {self.harm}."
        last = Step.at(self.at or place, self.rule, f"{self.harm[0].upper()}{self.harm[1:]}.")
        steps = (*self.before, *unwinding(throw.episode, symbols, cause), last)
        where = (place.function, place.name, place.file, place.line, place.column)
        return Fault(self.rule, message, *where, kind, self.level, steps=steps)


@dataclass(frozen=True)
class _Throw:
    outcome: Outcome
    episode: Episode
    frames: list[Frame]  # the outermost first, as are all lists of frames here
    staying: int  # how many of them are not unwound; the last of those has the handler
    type: str


class Diagnosis:
    def __init__(self, symbols: Symbolizer) -> None:
        self._symbols = symbols
        self._frames = symbols.frames
        self._is_in_loop = cache(is_in_loop)

    def symptoms(self, outcome: Outcome, baseline: Baseline) -> list[Symptom]:
        """Of a faulted run, or of the exceptions that the plain run throws by itself."""
        found = list(self._leftovers(outcome, baseline))
        is_explained = bool(found) and not outcome.is_whole  # by a lock that is held
        if not is_explained and not self._ends_as_plain(outcome, baseline):
            found += self._ending(outcome)
        return [each for each in found if not _is_excused(each)]

    def sightings(self, outcome: Outcome, is_fatal: bool) -> Iterator[Sighting]:
        """Its exceptions, for exception flow. `is_fatal` is whether one ended the program."""
        how = "A run with that guard forced" if outcome.guard else "A run with a failed allocation"
        how = f"{how if outcome.fault else 'A run of the tests'} showed this."
        for episode in outcome.episodes:
            throw, ends = self._throw(outcome, episode), is_fatal and episode.is_current
            is_rethrown = sum(event.what == "throw" for event in episode.events) > 1
            if ends or (episode.staying >= 0 and not is_rethrown):
                names = tuple(frame.name for frame in throw.frames[0 if ends else throw.staying :])
                yield Sighting(throw.type, names[::-1], ends or not episode.staying, how)

    def _throw(self, outcome: Outcome, episode: Episode) -> _Throw:
        first = next((event for event in episode.events if event.what == "throw"), None)
        stack = outcome.fault or (first.stack if first else ())
        staying = len(self._frames(stack[len(stack) - max(episode.staying, 0) :]))
        presumed = "an exception" if outcome.guard else "std::bad_alloc"
        type_ = self._symbols.type_name(first.type) if first else presumed
        return _Throw(outcome, episode, self._frames(stack), staying, type_)

    # What is left behind

    def _leftovers(self, outcome: Outcome, baseline: Baseline) -> Iterator[Symptom]:
        for resource in outcome.left:
            index = 0 if outcome.fault else resource.episode - 1
            if not 0 <= index < len(outcome.episodes):
                continue
            throw = self._throw(outcome, outcome.episodes[index])
            obtained = self._frames(resource.stack)
            place = self._holder(resource, obtained, throw, baseline)
            source = innermost_own([f for f in obtained if f.line]) or innermost_own(obtained)
            if not place or not source or self._is_always_left(obtained, place, baseline):
                continue
            if outcome.guard and is_presumed_missing(outcome.guard, throw.frames, obtained):
                continue
            # An exception that leaves `main` ends the run before any static destructor.
            may_be_static = outcome.how == "escape" and resource.kind is not Kind.MEMORY
            if may_be_static and not baseline.releases(resource.hash):
                continue
            yield _left_behind(resource, source, place, throw)

    def _holder(
        self, resource: Resource, obtained: list[Frame], throw: _Throw, baseline: Baseline
    ) -> Frame | None:
        """The function that should have released it, at the call by which it got it."""
        if resource.time > throw.episode.start:
            return innermost_own(obtained) if throw.outcome.fault else None
        depth = _parting(obtained, throw.frames)
        is_injected = bool(throw.outcome.fault)
        if _is_of_earlier_turn(resource, obtained, throw, depth):
            # A loop in the catcher's frame is mostly one over tests, and so needs a sure sign.
            outermost = max(throw.staying - (obtained == throw.frames), 0)
            turning = reversed(range(outermost, depth + 1))
            depth = next((d for d in turning if self._may_turn(obtained[d])), depth)
        elif is_injected:
            for stack in baseline.releases(resource.hash):
                skipped = self._frames(stack)
                if (deeper := _parting(skipped, throw.frames)) > depth:
                    depth, obtained = deeper, skipped
        if depth >= throw.staying:
            return innermost_own(obtained[: depth + 1])
        is_catchers = depth == throw.staying - 1 >= 0
        if not is_injected or throw.outcome.how == "timeout":
            return None  # it may be in use, or be left with no exception too
        if is_catchers and not obtained[depth].is_same_call(throw.frames[depth]):
            return innermost_own(obtained[: depth + 1])
        # The stacks share only the caller of the tests, as after a tail call.
        return innermost_own(obtained[: depth + 2]) or innermost_own(throw.frames)

    def _may_turn(self, frame: Frame) -> bool:
        """An algorithm's loop counts, but not one that is inside the allocator."""
        is_in_library = is_toolchain_library(frame.address.module)
        is_algorithm = frame.name.startswith("std::") and not is_in_library
        return (is_algorithm or not frame.is_toolchain) and self._is_in_loop(frame.address)

    def _is_always_left(self, obtained: list[Frame], place: Frame, baseline: Baseline) -> bool:
        """Whether the same function loses the same thing in the plain run, with no exception."""
        plain = baseline.outcome
        own = obtained[obtained.index(place) :] if place in obtained else obtained
        for each in plain.left if plain else ():
            frames = self._frames(each.stack)
            if plain and each.is_followed and frames[-len(own) :] == own:
                throw = each.episode and self._throw(plain, plain.episodes[each.episode - 1])
                if not throw or _parting(frames, throw.frames) < throw.staying:
                    return True
        return False

    # How the run ends

    def _ends_as_plain(self, outcome: Outcome, baseline: Baseline) -> bool:
        plain = baseline.outcome
        if not plain or not outcome.fault or plain.is_whole or plain.how != outcome.how:
            return False
        own, usual = (innermost_own(self._frames(each.stack)) for each in (outcome, plain))
        return outcome.how in ("timeout", "memory") or own == usual

    def _ending(self, outcome: Outcome) -> Iterator[Symptom]:
        frames = self._frames(outcome.stack)
        episode = outcome.episodes[0] if outcome.fault else self._cause(outcome)
        if not episode:
            return
        throw = self._throw(outcome, episode)
        place = innermost_own(frames) or innermost_own(throw.frames)
        if not place or outcome.how in ("escape", "confined"):
            return
        if outcome.how == "terminate" or any(frame.is_terminating for frame in frames):
            yield self._terminate(throw, frames, place)
        elif _may_be_invented(throw, self._frames(outcome.freed)):
            return
        elif outcome.block:
            yield self._misuse(throw, outcome.block, place)
        elif outcome.how == "signal" and outcome.detail == signal.SIGABRT:
            if not _is_test_body(frames, place):  # whose assertions may well fail
                yield Symptom("crash", place, f"{called(place)} aborts", throw, level="warning")
        elif outcome.how != "exit":
            rule, harm = _harm(outcome, called(place))
            yield Symptom(rule, _breaker(place, throw), harm, throw, at=place)

    def _cause(self, plain: Outcome) -> Episode | None:
        """The exception, if any, that the end of the plain run is due to."""
        is_at_limit = plain.how in ("timeout", "memory")  # which may strike at any moment
        for episode in () if is_at_limit else reversed(plain.episodes):
            if episode.is_current or (
                plain.block and episode.start < plain.freed_time <= episode.end
            ):
                return episode
            if plain.block and plain.freed_time < episode.start:
                throw = self._throw(plain, episode)
                if _parting(self._frames(plain.freed), throw.frames) >= throw.staying:
                    return episode
        return None

    def _terminate(self, throw: _Throw, frames: list[Frame], place: Frame) -> Symptom:
        episode = throw.episode
        searches = [each.place for each in episode.events if each.what == "search" and each.place]
        if episode.is_uncaught:
            own = [frame for frame in throw.frames if not frame.is_toolchain]
            place = own[0] if own else place
            harm = f"nothing catches it above {called(place)}, and the program ends"
            return Symptom("terminate", place, harm, throw)
        stopped = self._symbols.frames(searches[-1:]) if episode.is_current else []
        if stopped and (episode.is_in_personality or any(map(place.is_same_function, stopped))):
            end = next((i for i, f in enumerate(throw.frames) if f == stopped[-1]), None)
            promising = list(filter(_is_noexcept, stopped))
            callers = stopped if end is None else throw.frames[: end + 1]
            place = promising[-1] if promising else innermost_own(callers) or place
            harm = f"it cannot leave {called((promising or stopped)[-1])}, and the program ends"
            return Symptom("terminate", place, harm, throw)
        if not episode.events and any("personality" in frame.function for frame in frames):
            # A static runtime does not tell which frame stopped it, so this is the likeliest.
            place = innermost_own(list(filter(_is_noexcept, frames))) or place
            return Symptom("terminate", place, "it meets `noexcept`, and the program ends", throw)
        callees = frames[frames.index(place) + 1 :] if place in frames else []
        caller = next((f for f in callees[:1] if not f.is_terminating), place)
        return Symptom("terminate", place, f"{called(caller)} calls `std::terminate`", throw)

    def _misuse(self, throw: _Throw, block: Resource, use: Frame) -> Symptom:
        outcome, episode = throw.outcome, throw.episode
        freed = self._frames(outcome.freed)
        source, freer = innermost_own(self._frames(block.stack)), innermost_own(freed)
        depth = _parting(freed, throw.frames)
        is_near = not episode.end or outcome.freed_time <= episode.end
        is_on_the_way = is_near and depth >= throw.staying - 1
        place = innermost_own(freed[: depth + 1]) if is_on_the_way else None
        if place and outcome.freed_time > episode.start:  # by a cleanup, whose line is a brace
            place = innermost_own(throw.frames[: depth + 1])
        harm = "the memory" + (f" from {source.where}" if source else "")
        harm += f" is freed at {freer.where}, and then " if freer else " is freed, and then "
        harm += f"{_MISUSES[outcome.how]} at {use.where}" if outcome.stack else "written to"
        before = [Step.at(source, "obtain", f"{called(source)} allocates it.")] if source else []
        if freer and outcome.freed_time < episode.start:
            before.append(Step.at(freer, "release", f"{called(freer)} frees it."))
        at = use if outcome.stack else None
        return Symptom(outcome.how, place or at or freer or use, harm, throw, before, at)


def _harm(outcome: Outcome, function: str) -> tuple[str, str]:
    """The rule and the clause for a run that crashes or hangs in `function`."""
    if outcome.how.startswith("sanitizer "):
        return "crash", f"AddressSanitizer reports a {outcome.how.partition(' ')[2]} in {function}"
    if outcome.how == "invalid-free":
        return "crash", f"{function} frees a pointer that was never allocated"
    if outcome.how == "signal":
        return "crash", f"{function} crashes with {signal.Signals(outcome.detail).name}"
    does = {"deadlock": "waits for a lock that it holds", "memory": "allocates without end"}
    return "hang", f"{function} {does.get(outcome.how, 'never finishes')}"


def _left_behind(resource: Resource, source: Frame, place: Frame, throw: _Throw) -> Symptom:
    noun, rule = resource.kind.name.lower(), "leak"
    does, harm = f"opens a {noun}", f"{called(place)} leaks the {noun} from {source.where}"
    if resource.kind is Kind.MEMORY:
        does = f"allocates {counted(resource.size, 'byte')}"
    elif resource.kind is Kind.LOCK:
        rule, does = "lock-held", "takes a lock"
        harm = f"{called(place)} leaves the lock from {source.where} held"
    is_early = resource.time < throw.episode.start
    before = [Step.at(source, "obtain", f"{called(source)} {does}.")] if is_early else []
    return Symptom(rule, place, harm, throw, before)


def _parting(one: Sequence[Frame], other: Sequence[Frame]) -> int:
    """The index of the innermost frame that both stacks have, though maybe at different calls."""
    for index, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if not mine.is_same_call(theirs):
            return index if mine.is_same_function(theirs) else index - 1
    return min(len(one), len(other)) - 1


def _is_of_earlier_turn(
    resource: Resource, obtained: list[Frame], throw: _Throw, depth: int
) -> bool:
    """Whether a loop came round since, so that the frames that the stacks share may be new ones."""
    if depth < 0:
        return False
    mine, theirs = obtained[depth], throw.frames[depth]
    is_superseded = 0 < resource.successor < throw.episode.start
    return is_superseded or obtained == throw.frames or (mine.line or 0) > (theirs.line or 1 << 30)


def _may_be_invented(throw: _Throw, freed: list[Frame]) -> bool:
    """Told of a failure, code frees what the call really took, or asserts it gave nothing."""
    outcome = throw.outcome
    if not outcome.guard:
        return False
    if is_presumed_missing(outcome.guard, throw.frames, freed):
        return True  # a `realloc` that had failed would not have freed it
    is_freed_since = bool(outcome.block) and outcome.freed_time > outcome.fault_time
    is_abort = outcome.how == "signal" and outcome.detail == signal.SIGABRT
    return (is_freed_since or is_abort) and tests_a_status(outcome.guard, throw.frames)


def _breaker(sufferer: Frame, throw: _Throw) -> Frame:
    """A member of the same class that the exception left is likelier to have broken the object."""
    owner = without_arguments(sufferer.name).split("::")[:-1]
    for frame in reversed(throw.frames[throw.staying :] if owner else ()):
        *scopes, own = without_arguments(frame.name).split("::")
        if scopes == owner and own != owner[-1]:  # a failed constructor leaves no object
            return frame
    return sufferer


def _is_noexcept(frame: Frame) -> bool:
    """By its source, to choose among the program's own functions that were inlined into one."""
    if frame.is_toolchain:
        return False
    own = without_arguments(frame.name).rpartition("::")[2]
    if own.startswith("~") or not (file := frame.line and source_file(frame.file)):
        return own.startswith("~")
    above = file.code[: file.offset((frame.line or 0) + 1)]
    heads = re.findall(rb"\b%s\s*\([^{};]*\{" % re.escape(to_bytes(own)), above)
    return bool(heads and re.search(rb"\bnoexcept\b(?!\s*\(\s*false)", heads[-1]))


def _is_test_body(frames: list[Frame], frame: Frame) -> bool:
    caller = innermost_own(frames[: frames.index(frame)]) if frame in frames else None
    return frame.function == "main" or bool(caller and caller.is_framework)


def _is_excused(symptom: Symptom) -> bool:
    """A framework is not under test, and `main` cleans nothing up for an exception that ends it."""
    throw = symptom.throw
    leaves_main = throw.outcome.fault and throw.staying == 0 and throw.episode.staying == 0
    return symptom.place.is_framework or bool(leaves_main and symptom.place.function == "main")
