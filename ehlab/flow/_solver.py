"""Find the types that can be at each place in a program, as the least solution of subset rules.

A place is somewhere that an exception can be: raised by a call, arriving at a pad, in flight in a
block, held by a handler, or leaving a function. Types move along the edges between places until
nothing changes, so recursion needs no special care. Each type passes each edge once.

Code counts only when it can run. A pad is entered when some type arrives at it, and a handler when
some type selects it, so a dead handler throws nothing.

A function that can reach a `throw;` outside its own handlers depends on what its caller is
handling. It gets an instance for each handler that calls it. Every other function has one.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from ehlab.abi.library import CANCELLATION, Effect
from ehlab.flow._linking import Definition
from ehlab.flow._program import External, Program, Targets
from ehlab.flow._types import FAULT, NO_EXCEPTION, Match
from ehlab.flow.summary import (
    INHERITED,
    NO_WEB,
    TO_CALLER,
    TO_TERMINATE,
    UNKNOWN,
    Action,
    Clause,
    Node,
    Pad,
    Site,
)
from ehlab.ir.analysis.orders import reach

# A selector is the type of the clause that was chosen, or else one of these.
CLEANUP = "<cleanup>"
FILTER = "<filter>"
ANY_SELECTOR = "<any>"

# The names of the places where the program ends for a reason that no pad shows.
JOINABLE_THREAD = "joinable thread"
CAUGHT_CANCELLATION = "caught cancellation"

# Past this many sites in extra instances, as a multiple of the program's own, callers share one.
_INSTANCE_BUDGET = 2
_LEAST_BUDGET = 20_000


class Kind(Enum):
    EXTERNAL = auto()  # undefined code, or the world outside the program
    RAISED = auto()  # thrown by one site
    CAUGHT = auto()  # taken by one of the handlers that are reported
    ESCAPES = auto()
    TERMINATES = auto()
    POINTERS = auto()  # held by some exception_ptr
    ENTERED = auto()  # a pad has chosen the clause `name` for it
    GUESSED = auto()  # from a callee that no evidence points to
    PASSING = auto()


@dataclass(eq=False, slots=True)
class Place:
    kind: Kind = Kind.PASSING
    instance: Instance | None = None
    site: Site | None = None
    name: str = ""
    types: dict[str, Origin] = field(default_factory=dict)
    # Each has the types that take its edge, unless all do.
    sources: dict[Place, set[str] | None] = field(default_factory=dict)
    targets: list[Place] = field(default_factory=list)
    seeds: tuple[str, ...] = ()  # the types that start here
    route: Callable[[Place, str], None] | None = None  # for edges that only some types take
    never: Collection[str] = ()  # the types that cannot be here

    def sources_of(self, type_: str) -> list[Place]:
        """Those from which a type comes here."""
        edges = self.sources.items()
        return [each for each, only in edges if type_ in (each.types if only is None else only)]

    @property
    def definition(self) -> Definition:
        """Every place has one that has a site, or that ends an exception's stay in a function."""
        assert self.instance
        return self.instance.definition

    @property
    def call(self) -> tuple[Definition, int]:
        assert self.site
        return self.definition, self.site.number

    @property
    def position(self) -> tuple[str, int | None]:
        assert self.site
        return self.definition.file, self.site.position.line or None

    @property
    def is_users_site(self) -> bool:
        return self.site is not None and not self.definition.body.is_library


class Origin(NamedTuple):
    """Where one exception of a type started, and the first of the user's sites that it passed."""

    root: Place
    user: Place | None


@dataclass(eq=False, slots=True)
class Instance:
    definition: Definition
    context: Place | None  # what the caller is handling, where that matters
    escapes: Place = field(init=False)
    terminates: Place = field(init=False)
    reached: set[int] = field(default_factory=set)
    raised: dict[Site, Place] = field(default_factory=dict)
    places: dict[tuple[object, ...], Place] = field(default_factory=dict)


# The types that a site was shown not to raise, by its function and its number.
Refuted = Mapping[tuple[Definition, int], Collection[str]]


class Solution:
    def __init__(self, program: Program, refuted: Refuted | None = None) -> None:
        self.program = program
        self._refuted = refuted or {}
        self.endings: list[Place] = []  # all those of the kind TERMINATES
        self.instances: dict[Definition, dict[Place | None, Instance]] = defaultdict(dict)
        self.caught: dict[tuple[Definition, int], Place] = {}
        self.externals: dict[External, Place] = {}
        self.callers: dict[Targets, list[tuple[Definition, Site]]] = defaultdict(list)
        self.reached_by: dict[Definition, list[Targets]] = defaultdict(list)
        self.shares_instances = False
        self._arrivals: deque[tuple[Place, str]] = deque()
        self._jobs: deque[Callable[[], None]] = deque()
        self._hub, self._sensitive_among = cache(self._make_hub), cache(self._find_sensitive)
        self._contexts: dict[tuple[Definition, int], Place] = {}
        self._destructors: dict[str, Targets] = {}
        self._pointers = Place(Kind.POINTERS)
        self._outside = self._source("a rethrow of what the caller is handling", [UNKNOWN])
        self._no_handler = Place()
        self._any_handler = Place()
        self._index_calls()
        self.context_sensitive = self._find_context_sensitive()
        size = sum(len(callers) for callers in self.callers.values())
        self._budget = max(_INSTANCE_BUDGET * size, _LEAST_BUDGET)
        self._solve()

    def _index_calls(self) -> None:
        for definition in self.program.definitions:
            for site, targets in self.program.calls(definition).items():
                self.callers[targets].append((definition, site))
        for targets in self.callers:
            for definition in targets.definitions:
                self.reached_by[definition].append(targets)

    def with_callers(
        self,
        seeds: Iterable[Definition | Targets],
        follows: Callable[[Site], bool] = lambda site: True,
    ) -> set[Definition]:
        """The seeds, and the functions that reach one through calls that `follows` accepts."""

        def above(node: Definition | Targets) -> Iterable[Definition | Targets]:
            if isinstance(node, Definition):
                return self.reached_by.get(node, ())
            return [caller for caller, site in self.callers[node] if follows(site)]

        return {node for node in reach(seeds, above) if isinstance(node, Definition)}

    def exits(self, definitions: Iterable[Definition]) -> list[Place]:
        """Where exceptions leave the instances of some functions."""
        return [each.escapes for one in definitions for each in self.instances[one].values()]

    def raised_in(self, definition: Definition) -> Iterator[tuple[int, Place]]:
        """Each with the number of its site, in all the instances."""
        for instance in self.instances[definition].values():
            yield from ((site.number, place) for site, place in instance.raised.items())

    def cannot_throw(self, definition: Definition) -> bool:
        depends_on_caller = definition in self.context_sensitive
        return not depends_on_caller and not any(each.types for each in self.exits([definition]))

    def types_from(self, targets: Targets) -> list[str]:
        """What a call of these targets can throw, in any context."""
        thrown = [type_ for place in self.exits(targets.definitions) for type_ in place.types]
        for _, behaviour in targets.externals:
            thrown += behaviour.throws
            if behaviour.effect & Effect.RETHROWS_POINTER:
                thrown += self._pointers.types
        return thrown

    def _find_context_sensitive(self) -> set[Definition]:
        if not self.program.is_closed:
            return set()
        rethrowers = [
            definition
            for definition in self.program.definitions
            for site in definition.body.sites()
            if site.action is Action.RETHROW and INHERITED in site.active
        ]
        captures = [targets for targets in self.callers if targets.effects & Effect.CAPTURES]
        return self.with_callers([*rethrowers, *captures], lambda site: INHERITED in site.active)

    def _solve(self) -> None:
        program = self.program
        for definition in program.definitions:
            if definition not in self.context_sensitive:
                self._instance(definition, None)
            elif definition in program.entries:
                self._instance(definition, self._no_handler)
            elif definition not in self.reached_by:
                self._instance(definition, self._outside)
        self._run()
        for definition in program.definitions:  # called only by dead code, or only in a cycle
            if definition not in self.instances:
                self._instance(definition, self._outside)
                self._run()
        if self._pointers.targets and (program.is_library or not self._pointers.types):
            self._connect(self._source("an exception_ptr from outside", [UNKNOWN]), self._pointers)
            self._run()

    def _run(self) -> None:
        """Jobs come first, so that a type finds its edges in place and takes the shortest way."""
        jobs, arrivals = self._jobs, self._arrivals
        while jobs or arrivals:
            while jobs:
                jobs.popleft()()
            if arrivals:
                place, type_ = arrivals.popleft()
                origin = place.types[type_]
                for target in place.targets:
                    if type_ not in target.types:
                        self._add(target, type_, origin)
                if place.route:
                    place.route(place, type_)

    # Places and edges

    def _add(self, place: Place, type_: str, origin: Origin) -> None:
        if type_ not in place.types and type_ not in place.never:
            if origin.user is None and place.is_users_site:
                origin = Origin(origin.root, place)
            place.types[type_] = origin
            self._arrivals.append((place, type_))

    def _seed(self, place: Place, types: Iterable[str]) -> Place:
        for type_ in types:
            place.seeds += (type_,)
            self._add(place, type_, Origin(place, None))
        return place

    def _source(self, name: str, types: Iterable[str]) -> Place:
        return self._seed(Place(Kind.EXTERNAL, name=name), types)

    def _connect(self, source: Place, target: Place) -> None:
        if source not in target.sources:
            target.sources[source] = None
            source.targets.append(target)
            for type_, origin in list(source.types.items()):
                self._add(target, type_, origin)

    def _pass(self, source: Place, target: Place, type_: str) -> None:
        if (only := target.sources.setdefault(source, set())) is not None:
            only.add(type_)
        self._add(target, type_, source.types[type_])

    def _instance(self, definition: Definition, context: Place | None) -> Instance:
        instances = self.instances[definition]
        if context and context not in instances and instances:
            self._budget -= sum(1 for _ in definition.body.sites())
            if self._budget < 0:
                self.shares_instances = True
                self._connect(context, self._any_handler)
                context = self._any_handler
        if context not in instances:
            instance = instances[context] = Instance(definition, context)
            never = (FAULT,) if self.program.is_closed else ()
            instance.escapes = Place(Kind.ESCAPES, instance, never=never)
            instance.terminates = Place(Kind.TERMINATES, instance, never=(FAULT,))
            self.endings.append(instance.terminates)
            self._jobs.append(partial(self._reach, instance, 0))
        return instances[context]

    def _raised(self, instance: Instance, site: Site) -> Place:
        if site not in instance.raised:
            never = self._refuted.get((instance.definition, site.number), ())
            if site.action is Action.CALL and site.callee:
                never = (*never, *self.program.ruled_out(instance.definition, site.callee))
            place = instance.raised[site] = Place(Kind.RAISED, instance, site, never=never)
            self._connect(place, self._destination(instance, site.unwind))
        return instance.raised[site]

    def _destination(self, instance: Instance, unwind: int) -> Place:
        if unwind == TO_CALLER:
            return instance.escapes
        if unwind == TO_TERMINATE:
            return instance.terminates
        if (key := ("pad", unwind)) not in instance.places:
            instance.places[key] = Place(route=partial(self._dispatch, instance, unwind))
        return instance.places[key]

    def _ending(self, instance: Instance, reason: str) -> Place:
        if (key := ("ending", reason)) not in instance.places:
            instance.places[key] = Place(Kind.TERMINATES, instance, name=reason, never=(FAULT,))
            self.endings.append(instance.places[key])
        return instance.places[key]

    def _handled(self, instance: Instance, node: int) -> Place:
        """What the handler that begins in this node is handling."""
        if node == INHERITED:
            return instance.context or self._outside
        if (key := ("handled", node)) not in instance.places:
            instance.places[key] = Place()
        return instance.places[key]

    def _caught(self, instance: Instance, handler: int) -> Place:
        if (key := (instance.definition, handler)) not in self.caught:
            self.caught[key] = Place(Kind.CAUGHT, instance)
        return self.caught[key]

    # Code that can run

    def _reach(self, instance: Instance, start: int) -> None:
        pending = [start]
        while pending:
            if (index := pending.pop()) not in instance.reached:
                instance.reached.add(index)
                node = instance.definition.body.nodes[index]
                for site in node.sites:
                    self._activate(instance, index, site)
                if not node.test:  # only an exception in flight can pass a test of its selector
                    pending += node.successors

    def _activate(self, instance: Instance, node: int, site: Site) -> None:
        definition = instance.definition
        unit, types = definition.unit, self.program.types
        match site.action:
            case Action.CALL if site.callee:
                self._call(instance, site, self.program.calls(definition)[site])
            case Action.THROW:
                thrown = types.of(unit.summary, site.type)
                if site.callee:
                    self._destructors[thrown] = self.program.targets(unit, site.callee)
                self._seed(self._raised(instance, site), [thrown])
            case Action.FAULT:
                self._seed(self._raised(instance, site), [FAULT])
            case Action.STORE:
                made = Place(Kind.RAISED, instance, site)
                self._connect(self._seed(made, [types.of(unit.summary, site.type)]), self._pointers)
            case Action.RETHROW:
                for handled in self._active(instance, site):
                    self._connect(handled, self._raised(instance, site))
                    if handled is self._no_handler:
                        nothing = self._seed(Place(Kind.RAISED, instance, site), [NO_EXCEPTION])
                        self._connect(nothing, instance.terminates)
            case Action.END_CATCH:
                ending = Place(route=partial(self._destroy, instance, site))
                for handled in self._active(instance, site):
                    self._connect(handled, ending)
            case Action.RESUME if site.web == NO_WEB:
                self._seed(self._raised(instance, site), [UNKNOWN])
            case Action.BEGIN_CATCH if site.web == NO_WEB:
                self._seed(self._handled(instance, node), [UNKNOWN])

    def _active(self, instance: Instance, site: Site) -> list[Place]:
        return [self._handled(instance, node) for node in site.active]

    def _call(self, instance: Instance, site: Site, targets: Targets) -> None:
        if not targets.definitions and not targets.externals:
            return
        raised = self._raised(instance, site)
        self._connect(self._hub(targets), raised)
        if targets.effects & Effect.CAPTURES:
            for handled in self._active(instance, site):
                self._connect(handled, self._pointers)
        if self.context_sensitive:
            for callee in self._sensitive_among(targets):
                for context in self._contexts_at(instance, site):
                    self._connect(self._instance(callee, context).escapes, raised)

    def _find_sensitive(self, targets: Targets) -> list[Definition]:
        return [each for each in targets.definitions if each in self.context_sensitive]

    def _contexts_at(self, instance: Instance, site: Site) -> Iterator[Place]:
        """A handler is one context in all the instances of its function, so that they are few."""
        for node in site.active:
            if node == INHERITED:
                yield self._handled(instance, node)
            else:
                context = self._contexts.setdefault((instance.definition, node), Place())
                self._connect(self._handled(instance, node), context)
                yield context

    def _make_hub(self, targets: Targets) -> Place:
        """What these targets throw in any context. Many calls of many targets need few edges."""
        sources = [self._external(each) for each in targets.externals]
        guessed = Place(Kind.GUESSED)
        for definition in targets.definitions:
            if definition in self.context_sensitive:
                continue
            escapes = self._instance(definition, None).escapes
            if definition in targets.guessed:
                self._connect(escapes, guessed)
            else:
                sources.append(escapes)
        sources += [guessed] if guessed.sources else []
        if len(sources) == 1:
            return sources[0]
        hub = Place()
        for source in sources:
            self._connect(source, hub)
        return hub

    def _external(self, external: External) -> Place:
        if external not in self.externals:
            name, behaviour = external
            place = self.externals[external] = self._source(name, behaviour.throws)
            if behaviour.effect & Effect.RETHROWS_POINTER:
                self._connect(self._pointers, place)
            if behaviour.stores:
                self._connect(self._source(name, behaviour.stores), self._pointers)
        return self.externals[external]

    def _destroy(self, instance: Instance, site: Site, ending: Place, type_: str) -> None:
        if type_ == CANCELLATION and not _passes_on(instance.definition, site):
            self._pass(ending, self._ending(instance, CAUGHT_CANCELLATION), type_)
        elif type_ in self._destructors:
            self._call(instance, site, self._destructors[type_])
        elif type_ == UNKNOWN and not self.program.is_closed:
            self._seed(self._raised(instance, site), [UNKNOWN])

    # Exceptions in flight

    def _dispatch(self, instance: Instance, index: int, arrival: Place, type_: str) -> None:
        """Choose a clause as the personality routine does, or every clause that it might."""
        pad = instance.definition.body.nodes[index].pad
        assert pad
        for clause in pad.clauses:
            taken = self._takes(instance, clause, type_)
            if taken:
                self._pass(arrival, self._entered(instance, index, pad, clause), type_)
            if taken is Match.ALWAYS:
                return
        if pad.is_cleanup:
            self._pass(arrival, self._in_flight(instance, index, pad.web, CLEANUP), type_)
            if not self.program.is_closed:
                # A cleanup runs only if the search for a handler, which comes first, finds one. So
                # a pass must keep the callers' handlers even where the cleanup never resumes.
                self._pass(arrival, instance.escapes, type_)
        else:
            self._pass(arrival, self._destination(instance, pad.unwind), type_)

    def _entered(self, instance: Instance, node: int, pad: Pad, clause: Clause) -> Place:
        if (key := ("entered", node, clause)) not in instance.places:
            selector = FILTER if clause.is_filter else clause.types[0]
            entered = instance.places[key] = Place(Kind.ENTERED, instance, name=selector)
            if clause.target >= 0:
                self._connect(entered, self._destination(instance, clause.target))
            else:
                self._connect(entered, self._in_flight(instance, node, pad.web, selector))
        return instance.places[key]

    def _takes(self, instance: Instance, clause: Clause, type_: str) -> Match:
        types, summary = self.program.types, instance.definition.unit.summary
        matches = [types.match(types.of(summary, name), type_) for name in clause.types]
        best = max(matches, default=Match.NEVER)
        if clause.is_filter:
            return Match(Match.ALWAYS - best)
        return best if clause.is_certain else min(best, Match.MAYBE)

    def _in_flight(self, instance: Instance, node: int, web: int, selector: str) -> Place:
        if (key := (node, web, selector)) not in instance.places:
            place = instance.places[key] = Place()
            self._jobs.append(partial(self._fly, instance, node, web, selector, place))
        return instance.places[key]

    def _fly(self, instance: Instance, index: int, web: int, selector: str, place: Place) -> None:
        """Lead the exceptions of one web and one selector through a node."""
        self._reach(instance, index)
        nodes = instance.definition.body.nodes
        node = nodes[index]

        def go_to(successor: int, selector: str = selector) -> None:
            self._connect(place, self._in_flight(instance, successor, web, selector))

        def pass_through(successor: int) -> None:
            """Another exception may be thrown and caught while this one is in flight."""
            if successor >= 0 and (pad := nodes[successor].pad) and web in pad.live_webs:
                go_to(successor, ANY_SELECTOR if pad.web == web else selector)

        for site in node.sites:
            is_own = site.web in (web, NO_WEB)
            if site.action is Action.RESUME and is_own:
                self._connect(place, self._raised(instance, site))
                continue
            if site.action is Action.TERMINATE:
                self._connect(place, instance.terminates)
            elif site.in_cleanup and self.program.may_abandon_thread(instance.definition, site):
                self._connect(place, self._ending(instance, JOINABLE_THREAD))
            elif site.action is Action.BEGIN_CATCH and is_own:
                self._connect(place, self._handled(instance, index))
                if site.handler >= 0:
                    self._connect(place, self._caught(instance, site.handler))
                if site.is_last_use:
                    return
            pass_through(site.unwind)
        if node.pad:
            for successor in [*(clause.target for clause in node.pad.clauses), node.pad.unwind]:
                pass_through(successor)
        successors = _successors(node, web, selector)
        for successor in successors:
            go_to(successor)
        is_tested = node.test is not None and node.test.web == web
        if node.test and is_tested and node.test.handler >= 0 and node.successors[0] in successors:
            self._connect(place, self._caught(instance, node.test.handler))


def _passes_on(definition: Definition, end: Site) -> bool:
    """Whether a handler may end here because it has rethrown its exception."""
    rethrows = (site for site in definition.body.sites() if site.action is Action.RETHROW)
    return end.in_cleanup and any(set(site.active) & set(end.active) for site in rethrows)


def _successors(node: Node, web: int, selector: str) -> tuple[int, ...]:
    if not node.test or node.test.web != web or selector == ANY_SELECTOR:
        return node.successors
    return node.successors[:1] if selector == (node.test.type or FILTER) else node.successors[1:]
