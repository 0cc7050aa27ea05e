"""Find what each call of a linked program can reach.

A closed program is all the code that there is, apart from the libraries and from functions that it
declares and does not define. If it has no `main` it is a library, and the rest is its users', who
override its virtual functions, pass it callbacks and give it streams. An open program is a part of
some larger one, as a compiler pass must assume: there an indirect call, a definition that the
linker may replace and any declaration without `nounwind` can throw anything.

A wary program also counts what is too remote to report, and still forbids a claim that nothing is
thrown: a library's user who cancels a thread or assigns to one of the library's own
`std::function`s, and a container that reaches `max_size()`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from ehlab.abi import library
from ehlab.abi.library import Behaviour, Effect
from ehlab.flow._callees import ANY_SIGNATURE
from ehlab.flow._indirect import Pointers, Vtables
from ehlab.flow._kept_callbacks import KeptCallbacks
from ehlab.flow._linking import Definition, Linked, Symbol, Unit
from ehlab.flow._std_function import StdFunctions
from ehlab.flow._threads import Threads
from ehlab.flow.summary import (
    OWN,
    UNKNOWN,
    USERS_CODE,
    Action,
    Callee,
    Declaration,
    Dispatch,
    Linkage,
    Site,
)
from ehlab.ir.analysis.orders import reach
from ehlab.ir.symbols import qualified_name

_ANYTHING = Behaviour((UNKNOWN,))
_KEEPS = Effect.STARTS_THREAD | Effect.CALLS_AT_EXIT | Effect.KEEPS_CALLBACKS
_OVERRIDDEN = ("buffers", "facets", "resources", "categories")  # groups of `Behaviour.calls`
_WIDE = re.compile(r"wchar_t|char(?:8|16|32)_t")
_OBJC_CLASS = re.compile(r"OBJC_(?:\w+_)??CLASS_|__objc_class_name_")
_PRIVATE_CLASS = re.compile(r"std::(?:\w+::)*_(?!_function::)")  # no user may derive from it
_WIDE_ADDRESSES = re.compile(r"\w*64|s390x")


class External(NamedTuple):
    """Code that the program does not define."""

    name: str
    behaviour: Behaviour


@dataclass(eq=False, slots=True)
class Targets:
    """All that one kind of call can reach. Calls of the same kind share one."""

    definitions: dict[Definition, None] = field(default_factory=dict)
    externals: dict[External, None] = field(default_factory=dict)
    effects: Effect = Effect.NONE  # of all the externals
    is_indirect: bool = False
    guessed: set[Definition] = field(default_factory=set)  # those that no evidence points to
    through_c: dict[Definition, str] = field(default_factory=dict)  # and the C function between

    def add(self, other: Targets) -> None:
        self.guessed = (self.guessed - (other.definitions.keys() - other.guessed)) | (
            other.guessed - (self.definitions.keys() - self.guessed)
        )
        self.definitions |= other.definitions
        self.externals |= other.externals
        self.effects |= other.effects
        self.through_c |= other.through_c

    def guess(self, definitions: Iterable[Definition]) -> None:
        new = dict.fromkeys(each for each in definitions if each not in self.definitions)
        self.definitions |= new
        self.guessed.update(new)


_NOTHING = Targets()


class Program:
    def __init__(
        self,
        linked: Linked,
        *,
        throws: Mapping[str, Sequence[str]] | None = None,
        is_library: bool | None = None,
        is_wary: bool = False,
    ) -> None:
        self.linked = linked
        self.units, self.types, self.definitions = linked.units, linked.types, linked.definitions
        self.is_closed = linked.is_closed
        self.is_library = not linked.mains if is_library is None else is_library
        self.is_wary = is_wary
        self.used_declarations: set[str] = set()
        self._declared = throws or {}
        self._found: dict[tuple[Unit, Callee, bool], Targets] = {}
        self._shared: dict[object, Targets] = {}
        self._calls: dict[Definition, dict[Site, Targets]] = {}

    def wary(self) -> Program:
        return Program(self.linked, throws=self._declared, is_library=self.is_library, is_wary=True)

    def targets(self, unit: Unit, callee: Callee, is_nounwind: bool = False) -> Targets:
        if (found := self._found.get((unit, callee, is_nounwind))) is None:
            found = self._found[unit, callee, is_nounwind] = self._find(unit, callee, is_nounwind)
        return found

    def calls(self, definition: Definition) -> Mapping[Site, Targets]:
        """What each of its calls reaches."""
        if (found := self._calls.get(definition)) is None:
            found = self._calls[definition] = {
                site: self._targets_in(definition, site.callee, site.is_nounwind)
                for site in definition.body.sites()
                if site.action is Action.CALL and site.callee
            }
        return found

    def _targets_in(self, caller: Definition, callee: Callee, is_nounwind: bool) -> Targets:
        """Some calls in the libraries' own code reach less than their types say."""
        unit, is_direct = caller.unit, callee.dispatch is Dispatch.DIRECT
        if not self.is_closed or (is_direct and "bad_function_call" not in callee.name):
            return self.targets(unit, callee, is_nounwind)
        functions = self._std_functions
        is_own = not (self.is_wary and self.is_library) and functions.holds_own_closure(caller)
        if is_direct:
            return _NOTHING if is_own else self.targets(unit, callee, is_nounwind)
        if caller in functions.call_operators:
            return self._indirect(unit, callee, is_own=is_own, allows_casts=False)
        if (pattern := library.reached_from(caller.body.demangled)) is not None:
            reached = self.targets(unit, callee).definitions
            return Targets({e: None for e in reached if re.match(pattern, e.body.demangled)})
        return self.targets(unit, callee, is_nounwind)

    def _find(self, unit: Unit, callee: Callee, is_nounwind: bool) -> Targets:
        if is_nounwind and not self.is_closed:
            return _NOTHING
        if callee.dispatch is Dispatch.DIRECT:
            return self._direct(unit, callee, is_nounwind)
        if callee.dispatch is Dispatch.OPAQUE or not self.is_closed:
            return _external(unit.describe(callee), _ANYTHING)
        return self._indirect(unit, callee, is_own=self._is_own(unit, callee))

    def ruled_out(self, caller: Definition, callee: Callee) -> tuple[str, ...]:
        """The types that a call cannot throw, though other calls of its callee can."""
        if callee.dispatch is not Dispatch.DIRECT or not self.is_closed:
            return ()
        name = caller.unit.demangled(callee.name)
        found = library.ruled_out_by_literal(name) if callee.has_literal else ()
        if self.is_wary or not _WIDE_ADDRESSES.match(caller.unit.summary.triple):
            return found
        is_bounded = _has_usual_allocator(name) and library.is_kind("grows_by_what_exists", name)
        grower = caller.body.demangled
        if not is_bounded and caller.body.is_library and _has_usual_allocator(grower):
            is_check = library.is_kind("checks_size", name)
            is_bounded = is_check and library.is_kind("grows_by_one", grower)
        return found + library.TOO_LARGE if is_bounded else found

    def may_abandon_thread(self, caller: Definition, site: Site) -> bool:
        """Whether a call of the user's may destroy a thread that is still joinable."""
        if not self.is_closed or caller.body.is_library or not site.callee:
            return False
        return site.callee.name in self.threads.destroyers

    @cached_property
    def threads(self) -> Threads:
        return Threads(self.linked)

    # Direct calls

    def _direct(self, unit: Unit, callee: Callee, is_nounwind: bool) -> Targets:
        name = unit.describe(callee)
        is_usual_facet = "_facet" in name and ("ctype<char>" in name or "ctype<wchar_t>" in name)
        if self.is_closed and is_usual_facet and library.is_kind("checks_facet", name):
            return Targets()
        if definitions := self.linked.resolve(unit, callee.name):
            found = Targets(dict.fromkeys(definitions))
            if definitions[0].body.linkage is Linkage.INTERPOSABLE:
                found.add(self._users_code())
            return found
        declared = unit.summary.declarations.get(callee.name) or Declaration(name)
        if not self.is_closed:
            return Targets() if declared.is_nounwind else _external(name, _ANYTHING)
        known = library.behaviour_of(callee.name, name, unit.summary.is_rust)
        behaviour = self._as_declared(callee.name, name) or known
        if behaviour is None:
            stores = (UNKNOWN,) if declared.gives_exception_ptr else ()
            behaviour = _ANYTHING._replace(stores=stores)
        if declared.is_nounwind or (is_nounwind and not unit.summary.is_c):
            kept = behaviour.effect & (_KEEPS | Effect.CAPTURES | Effect.SETS_NEW_HANDLER)
            return _external(name, Behaviour(effect=kept, stores=behaviour.stores))
        found = self._library_call(unit, name, behaviour)
        given = self._all_of((unit, each) for each in callee.callbacks)
        if not behaviour.effect & _KEEPS:
            found.add(given)
        if behaviour.calls_pointer and not callee.callbacks:
            found.add(self._all_of(self._pointers.by_signature[behaviour.calls_pointer]))
            found.add(self._users_code())
        if known is None:
            kept_earlier = self._kept.called_by(name)
            found.add(Targets(dict.fromkeys(kept_earlier)))
            if library.has_c_linkage(callee.name, name):
                found.through_c = dict.fromkeys([*given.definitions, *kept_earlier], name)
                found.guess(self._kept.unexplained)
        return found

    def _library_call(self, unit: Unit, name: str, behaviour: Behaviour) -> Targets:
        effect, thrown = behaviour.effect, list(behaviour.throws)
        if effect & Effect.USES_STREAM and self._sets_stream_mask:
            thrown += [library.STREAM_FAILURE, library.OUT_OF_MEMORY]
        if effect & Effect.CONVERTS and (_WIDE.search(name) or self._has_own_codecvt):
            thrown.append(library.STREAM_FAILURE)
        unwinds = effect & Effect.EXITS_THREAD or (effect & Effect.CANCELS and self._cancels)
        if unwinds and "linux" in unit.summary.triple and "musl" not in unit.summary.triple:
            thrown.append(library.CANCELLATION)
        behaviour = behaviour._replace(throws=tuple(dict.fromkeys(thrown)))
        found = _external(name, behaviour)
        for group in behaviour.calls:
            if group == "buffers" and effect & Effect.CATCHES and not self._sets_stream_mask:
                found.guess(self._named(group).definitions)
            else:
                found.add(self._named(group))
        if effect & Effect.USES_STREAM or not set(behaviour.calls).isdisjoint(_OVERRIDDEN):
            found.add(self._users_code())
        if library.allocates(name, behaviour):
            found.add(self._named("new"))
            found.add(self._new_handlers)
        return found

    def _as_declared(self, symbol: str, demangled: str) -> Behaviour | None:
        for pattern, thrown in self._declared.items():
            names = (symbol, demangled, qualified_name(demangled), demangled.rpartition(" ")[2])
            if pattern in names or any(fnmatchcase(name, pattern) for name in names):
                self.used_declarations.add(pattern)
                return Behaviour(tuple(map(self.types.resolve, thrown)))
        return None

    def _undefined(self, description: str) -> Targets:
        return _external(description, self._as_declared("", description) or _ANYTHING)

    def _users_code(self) -> Targets:
        return _external(USERS_CODE, _ANYTHING) if self.is_library else _NOTHING

    def _named(self, group: str) -> Targets:
        if group not in self._shared:
            fits = re.compile(library.callback_pattern(group)).search
            found = [each for each in self.definitions if fits(each.body.demangled)]
            if group in _OVERRIDDEN:
                symbols = (each for listed in self._vtables.members.values() for each in listed)
                virtuals = {each for symbol in symbols for each in self.linked.resolve(*symbol)}
                found = [each for each in found if each in virtuals]
            self._shared[group] = Targets(dict.fromkeys(found))
        return self._shared[group]

    def _calls_with(self, effect: Effect) -> Iterator[tuple[Definition, Callee]]:
        """The direct calls of the libraries' functions that have an effect."""
        symbols = {
            name
            for name, declared in self.linked.undefined.items()
            if (known := library.behaviour_of(name, declared.demangled)) and known.effect & effect
        }
        for caller in self.definitions if symbols else ():
            yield from ((caller, each) for each in caller.direct_callees() if each.name in symbols)

    @cached_property
    def _new_handlers(self) -> Targets:
        symbols: list[Symbol] = []
        for caller, callee in self._calls_with(Effect.SETS_NEW_HANDLER):
            given = [(caller.unit, name) for name in callee.callbacks]
            symbols += given or self._pointers.by_signature["void()"]
        return Targets({each: None for one in symbols for each in self.linked.resolve(*one)})

    @cached_property
    def hooks_allocation(self) -> bool:
        return bool(self._named("new").definitions or self._new_handlers.definitions)

    @cached_property
    def overrides_streams(self) -> bool:
        return bool(self._named("buffers").definitions or self._named("facets").definitions)

    @cached_property
    def _cancels(self) -> bool:
        is_users_choice = self.is_library and self.is_wary
        return is_users_choice or any(self._calls_with(Effect.REQUESTS_CANCELLATION))

    @cached_property
    def _sets_stream_mask(self) -> bool:
        declared = (each.demangled for each in self.linked.undefined.values())
        names = (*declared, *(each.body.demangled for each in self.definitions))
        return any(unit.summary.may_set_stream_mask for unit in self.units) or any(
            "::exceptions" in name and library.is_kind("sets_stream_mask", name) for name in names
        )

    @cached_property
    def _has_own_codecvt(self) -> bool:
        facets = self._named("facets").definitions
        return any(re.search(r"::do_(?:in|out)\(", each.body.demangled) for each in facets)

    # Indirect calls

    def _indirect(
        self, unit: Unit, callee: Callee, *, is_own: bool, allows_casts: bool = True
    ) -> Targets:
        provider = self._foreign_provider(unit, callee.provider)
        key = (callee._replace(provider=provider, origins=()), is_own, allows_casts)
        if key not in self._shared:
            found = self._shared[key] = self._candidates(unit, callee)
            found.is_indirect = True
            if callee.dispatch is Dispatch.POINTER and allows_casts:
                likely, possible = self._pointers.through_casts(callee)
                found.add(self._all_of(likely))
                found.guess(self._all_of(possible).definitions)
            if provider:
                found.add(self._undefined(f"{unit.describe(callee)} from {provider}"))
            if not is_own and self._is_open_to_users(unit, callee):
                found.add(self._users_code())
        return self._shared[key]

    def _is_own(self, unit: Unit, callee: Callee) -> bool:
        """Whether the pointer or the object is sure to be one that the inputs made."""

        def made_by(origins: Sequence[str], where: Unit) -> list[Definition | None]:
            """None stands for anything else."""
            makers = [self.linked.resolve(where, name) for name in origins if name != OWN]
            return [e for each in makers for e in each] if origins and all(makers) else [None]

        first = made_by(callee.origins, unit)
        return None not in reach(first, lambda f: made_by(f.body.returns, f.unit) if f else ())

    def _is_open_to_users(self, unit: Unit, callee: Callee) -> bool:
        if callee.dispatch is Dispatch.MESSAGE:
            return library.behaviour_of_message(callee.name) is None
        declared = unit.summary.declarations.get(callee.name)
        is_private = declared and _PRIVATE_CLASS.match(declared.demangled)
        return not callee.name.startswith("!") and not is_private

    def _candidates(self, unit: Unit, callee: Callee) -> Targets:
        pointers, description = self._pointers, unit.describe(callee)
        match callee.dispatch:
            case Dispatch.MESSAGE:
                return self._message(callee.name, description)
            case Dispatch.COROUTINE:
                resumable = [each for each in self.definitions if each.body.is_coroutine]
                return Targets(dict.fromkeys(resumable)) if resumable else self._lost(description)
            case Dispatch.VIRTUAL:
                return self._virtual(unit, callee, description)
        symbols = [*pointers.of_type(callee), *pointers.by_signature[ANY_SIGNATURE]]
        if callee.dispatch is Dispatch.MEMBER:
            symbols += self._vtables.of_member_pointer(callee)
        return self._all_of(symbols) if symbols else self._lost(description)

    def _lost(self, description: str) -> Targets:
        """For a call that can reach nothing in the inputs. A library's user supplies its target."""
        return Targets() if self.is_library else self._undefined(description)

    def _virtual(self, unit: Unit, callee: Callee, description: str) -> Targets:
        vtables = self._vtables
        if callee.name:
            symbols = [
                *vtables.by_class[callee.name, callee.slot],
                *vtables.untyped[callee.slot, callee.signature],
            ]
        else:  # a table of function pointers in a structure is read in just the same way
            symbols = [
                *vtables.by_slot[callee.slot, callee.signature],
                *self._pointers.by_signature[callee.signature],
            ]
        found = self._all_of(symbols)
        declared = unit.summary.declarations.get(callee.name)
        if declared and (behaviour := library.behaviour_of_virtual(declared.demangled)):
            found.add(self._library_call(unit, description, behaviour))
        elif not symbols or callee.name.replace("_ZTS", "_ZTV", 1) in self.missing_vtables:
            found.add(self._undefined(description))
        return found

    def _message(self, selector: str, description: str) -> Targets:
        sent = (selector, *library.messages_sent_by(selector))
        methods = (each for one in sent for each in self._methods.get(one.replace(":", "_"), ()))
        found = Targets(dict.fromkeys(methods))
        known = library.behaviour_of_message(selector)
        behaviour = self._as_declared(selector, description) or known
        if behaviour or not found.definitions or self._uses_undefined_classes:
            found.add(_external(description, behaviour or _ANYTHING))
        return found

    def _all_of(self, symbols: Iterable[Symbol]) -> Targets:
        found = Targets(is_indirect=True)
        for unit, name in symbols:
            if (key := (unit, Callee(Dispatch.DIRECT, name), False)) not in self._found:
                self._found[key] = _NOTHING  # a library's function may be its own callback
                self._found[key] = self._find(*key)
            found.add(self._found[key])
        return found

    def _foreign_provider(self, unit: Unit, name: str) -> str:
        """The undefined code or variable, if any, that may have supplied what is called."""
        if not name or name in self.linked.variables or self.linked.resolve(unit, name):
            return ""
        demangled = unit.demangled(name)
        known = library.behaviour_of(name, demangled, unit.summary.is_rust)
        is_library = known or demangled.startswith(("std::", "llvm."))
        return "" if is_library and name != "dlsym" else demangled

    @cached_property
    def missing_vtables(self) -> dict[str, str]:
        """The program's own classes whose vtables it uses and does not define, by symbol."""
        return {
            name: declared.demangled.removeprefix("vtable for ")
            for name, declared in self.linked.undefined.items()
            if name.startswith("_ZTV")
            and not declared.demangled.startswith(("vtable for std::", "vtable for __"))
        }

    @cached_property
    def _uses_undefined_classes(self) -> bool:
        """Those may have a method for any selector, though an input has one too."""
        return any(map(_OBJC_CLASS.search, self.linked.undefined))

    @cached_property
    def _methods(self) -> dict[str, list[Definition]]:
        """By selector, with `_` for `:`, since GNU's symbols do not tell those two apart."""
        methods = defaultdict(list)
        for definition in self.definitions:
            if (name := definition.body.demangled).startswith(("-[", "+[")):
                methods[name[:-1].rpartition(" ")[2].replace(":", "_")].append(definition)
        return methods

    @cached_property
    def _pointers(self) -> Pointers:
        return Pointers(self.linked)

    @cached_property
    def _vtables(self) -> Vtables:
        return Vtables(self.units)

    @cached_property
    def _kept(self) -> KeptCallbacks:
        return KeptCallbacks(self.linked, self._pointers)

    @cached_property
    def _std_functions(self) -> StdFunctions:
        return StdFunctions(self.linked, self.is_library, self._is_own)

    # Where the runtime calls the program

    @cached_property
    def entries(self) -> dict[Definition, str]:
        """The functions that no exception may leave, each with what makes it so."""
        found: dict[Definition, str] = {}
        for unit in self.units:
            for name in unit.summary.initializers:
                found |= dict.fromkeys(self.linked.resolve(unit, name), "initializer")
        for definition in self.definitions:
            name = definition.body.demangled
            if "thread" in name and library.is_kind("thread_entry", name):
                found[definition] = "thread"
        for caller, callee in self._calls_with(Effect.CALLS_AT_EXIT):
            given = self._all_of((caller.unit, name) for name in callee.callbacks)
            found |= dict.fromkeys(given.definitions, "exit")
        for caller, callee in self._calls_with(Effect.STARTS_THREAD):
            symbols = [(caller.unit, name) for name in callee.callbacks]
            if not symbols and not caller.body.is_library:
                symbols = self._pointers.by_signature["ptr(ptr)"]
            found |= dict.fromkeys(self._all_of(symbols).definitions, "thread")
        return found | dict.fromkeys(self.linked.mains, "main")


def _has_usual_allocator(demangled: str) -> bool:
    """Another may have a small `max_size()`."""
    is_container = "basic_string<" in demangled or "vector<" in demangled or "deque<" in demangled
    return "std::" in demangled and (not is_container or "::allocator<" in demangled)


def _external(name: str, behaviour: Behaviour) -> Targets:
    externals = {} if behaviour == library.NOTHING else {External(name, behaviour): None}
    return Targets(externals=externals, effects=behaviour.effect)
