"""What exception flow keeps of one module: plain records, which can be cached and joined.

A summary decides nothing that another file could change. It names callees and types, and leaves
it to the join to find their definitions and their base classes.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from ehlab.abi.base_classes import Base
from ehlab.source.text import Position as Position
from ehlab.support.errors import Error

FORMAT = 2  # the fields that 1 lacks come last, and have defaults

UNKNOWN = "unknown"  # the type of what undefined code throws
USERS_CODE = "the code of the library's user"  # which throws that too
CATCH_ALL = "..."

# Where an exception goes from a site, if not to the node with that index.
TO_CALLER = -1
TO_TERMINATE = -2

NO_WEB = -1  # an operand that could not be traced to any pad
INHERITED = -1  # the handler that was active when the function was called
OWN = ""  # among origins: an object or a function that the module itself names


class Dispatch(StrEnum):
    """How a call finds its callee."""

    DIRECT = "direct"  # `name` is a symbol
    VIRTUAL = "virtual"  # `name` is the class's type identifier, where the IR has one
    POINTER = "pointer"  # `name` is the hash of the pointer's source type, where the IR has one
    MEMBER = "member"  # `name` identifies the type of the member pointer, where the IR has that
    MESSAGE = "message"  # `name` is the selector
    COROUTINE = "coroutine"  # it resumes or destroys one
    OPAQUE = "opaque"  # `name` says what it is


class Callee(NamedTuple):
    dispatch: Dispatch
    name: str = ""
    signature: str = ""  # the function type, in the IR's types
    slot: int = 0  # the offset in the vtable, in bytes
    provider: str = ""  # the function or variable that the pointer or the object came from
    callbacks: tuple[str, ...] = ()  # functions that are passed as arguments
    has_literal: bool = False  # of a string's or regex's member: its first argument is a literal
    # All that the pointer or the object can be: OWN, or the results of functions. Empty if unknown.
    origins: tuple[str, ...] = ()


class Action(StrEnum):
    CALL = "call"
    THROW = "throw"  # of `type`; `callee` is the thrown object's destructor, if it has one
    RETHROW = "rethrow"  # of the exception that is being handled
    RESUME = "resume"  # the exception in `web` goes on unwinding
    BEGIN_CATCH = "begin catch"
    END_CATCH = "end catch"  # it destroys the exception, and that destructor may throw
    TERMINATE = "terminate"
    STORE = "store"  # a new exception of `type` is put in an exception_ptr
    FAULT = "fault"  # under SEH and /EHa, the hardware may raise an exception here


class Site(NamedTuple):
    """An instruction that starts, passes on or stops an exception."""

    action: Action
    callee: Callee | None = None
    type: str = ""
    number: int = -1  # its index in `numbered_calls`
    position: Position = Position()
    unwind: int = TO_CALLER
    active: tuple[int, ...] = (INHERITED,)  # nodes that begin the innermost active handler
    web: int = NO_WEB
    handler: int = -1  # for BEGIN_CATCH, the index in `Body.handlers`, unless a test has it
    is_last_use: bool = False  # for BEGIN_CATCH, whether the web is dead afterwards
    is_nounwind: bool = False
    in_cleanup: bool = False


class Clause(NamedTuple):
    """A catch has one type, and a filter lists those that it lets through."""

    types: tuple[str, ...]
    is_filter: bool = False
    target: int = -1  # the node of a catchswitch's handler
    is_certain: bool = True  # false for an `__except`, whose filter decides


class Pad(NamedTuple):
    clauses: tuple[Clause, ...]
    is_cleanup: bool  # whether an exception that no clause takes enters it
    web: int
    unwind: int = TO_CALLER  # where an exception goes that does not enter it
    live_webs: tuple[int, ...] = ()  # those of other exceptions, which are still in flight


class Test(NamedTuple):
    """A branch on a selector. The node's first successor is taken if the selector is `type`'s."""

    web: int
    type: str  # empty where it asks whether a filter was broken
    handler: int = -1


class Node(NamedTuple):
    """A basic block. The first node may stand for all the blocks that run when nothing throws."""

    sites: tuple[Site, ...]
    successors: tuple[int, ...] = ()
    pad: Pad | None = None
    test: Test | None = None


class Handler(NamedTuple):
    label: str  # `catch (Base &)`
    position: Position
    is_inlined: bool = False  # other copies of it may be elsewhere


class Linkage(StrEnum):
    LOCAL = "local"
    STRONG = "strong"
    ODR = "odr"  # every copy does the same
    INTERPOSABLE = "interposable"


class Body(NamedTuple):
    name: str
    demangled: str
    linkage: Linkage
    file: str  # empty with no debug information, and then lines are those of the IR
    line: int
    nodes: tuple[Node, ...]
    handlers: tuple[Handler, ...] = ()
    is_library: bool = False  # it comes from a system header
    is_nounwind: bool = False
    lacks_noexcept: bool = False  # it is C++, and its declaration allows it to throw
    is_coroutine: bool = False
    is_pure: bool = False  # `pure` or `const`, so that its callers take it not to throw
    visibility: str = ""  # "hidden" or "dllexport"
    returns: tuple[str, ...] = ()  # the origins of its result, as in `Callee`
    is_member: bool = False  # it has a `this`

    def sites(self) -> Iterator[Site]:
        return (site for node in self.nodes for site in node.sites)


class Declaration(NamedTuple):
    """Of a function, a variable, or the class of a virtual call."""

    demangled: str
    is_nounwind: bool = False
    gives_exception_ptr: bool = False


class Prototype(NamedTuple):
    """What an indirect call must agree with to reach a function."""

    signature: str
    source_type: str = ""


class AddressPoint(NamedTuple):
    """A place in a vtable at which objects of some classes point, or member pointers of a type."""

    classes: tuple[str, ...]  # their type identifiers; none where the IR does not say
    slots: tuple[tuple[int, str], ...]  # the offset and the function of each slot after it


class Summary(NamedTuple):
    name: str
    triple: str
    bodies: tuple[Body, ...]
    declarations: dict[str, Declaration]
    aliases: dict[str, tuple[str, Linkage]]
    variables: tuple[str, ...]  # those that it defines for other modules
    address_taken: tuple[str, ...]
    prototypes: dict[str, Prototype]  # of the functions in vtables and those whose address is taken
    address_points: tuple[AddressPoint, ...]
    initializers: tuple[str, ...]  # they run before or after `main`
    direct_bases: dict[str, list[Base]]
    catchable_types: dict[str, list[str]]
    local_types: tuple[str, ...]  # classes in an anonymous namespace or a function
    is_rust: bool = False
    is_before_inlining: bool = False
    is_c: bool = False
    may_set_stream_mask: bool = False  # in code that the optimizer has inlined
    cast_functions: tuple[str, ...] = ()  # the source casts their addresses
    has_strict_aliasing: bool = False
    code: bytes = b""  # its IR, compressed and without metadata, for the few conditions that matter

    def to_bytes(self) -> bytes:
        records = json.dumps([FORMAT, self[:-1]], separators=(",", ":"))
        return records.encode() + b"\n" + self.code

    @staticmethod
    def from_bytes(data: bytes) -> Summary:
        records, _, code = data.partition(b"\n")
        version, fields = json.loads(records)
        if version not in range(1, FORMAT + 1):
            raise Error(f"a summary of exception flow has format {version}, and not {FORMAT}")
        raw: Any = Summary(*fields)
        summary: Summary = raw._replace(
            bodies=tuple(map(_body, raw.bodies)),
            declarations={name: Declaration(*each) for name, each in raw.declarations.items()},
            aliases={name: (to, Linkage(how)) for name, (to, how) in raw.aliases.items()},
            variables=tuple(raw.variables),
            address_taken=tuple(raw.address_taken),
            prototypes={name: Prototype(*each) for name, each in raw.prototypes.items()},
            address_points=tuple(
                AddressPoint(tuple(classes), tuple(map(tuple, slots)))
                for classes, slots in raw.address_points
            ),
            initializers=tuple(raw.initializers),
            direct_bases={
                name: [Base(*base) for base in bases] for name, bases in raw.direct_bases.items()
            },
            local_types=tuple(raw.local_types),
            cast_functions=tuple(raw.cast_functions),
            code=code,
        )
        return summary


def _body(fields: list[Any]) -> Body:
    name, demangled, linkage, file, line, nodes, handlers, *flags = fields
    listed = tuple(Handler(label, Position(*at), is_inlined) for label, at, is_inlined in handlers)
    graph = tuple(map(_node, nodes))
    body = Body(name, demangled, Linkage(linkage), file, line, graph, listed, *flags)
    return body._replace(returns=tuple(body.returns)) if isinstance(body.returns, list) else body


def _node(fields: list[Any]) -> Node:
    sites, successors, pad, test = fields
    return Node(
        tuple(map(_site, sites)), tuple(successors), pad and _pad(pad), test and Test(*test)
    )


def _pad(fields: list[Any]) -> Pad:
    clauses, is_cleanup, web, unwind, live_webs = fields
    listed = tuple(Clause(tuple(types), *rest) for types, *rest in clauses)
    return Pad(listed, is_cleanup, web, unwind, tuple(live_webs))


def _site(fields: list[Any]) -> Site:
    action, callee, type_, number, position, unwind, active, *rest = fields
    if callee:
        dispatch, name, signature, slot, provider, callbacks, has_literal, *origins = callee
        found = (provider, tuple(callbacks), has_literal, tuple(origins[0] if origins else ()))
        callee = Callee(Dispatch(dispatch), name, signature, slot, *found)
    at = Position(*position)
    return Site(Action(action), callee, type_, number, at, unwind, tuple(active), *rest)
