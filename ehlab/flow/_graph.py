"""Reduce one function to the graph along which exceptions move through it.

Landing pads, funclets and WebAssembly's pads all become the same few records, so that the solver
knows of no scheme. The graph is linear in the size of the function.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from ehlab.abi.base_classes import thrown_by
from ehlab.abi.messages import class_name, message_of
from ehlab.abi.runtime import RESUMES_WITH_OBJECT, SYMBOLS, Role, ends_program, role_of
from ehlab.abi.type_names import (
    OBJECT,
    catch_label,
    caught_by,
    described_type,
    is_class,
    pointer_to,
)
from ehlab.flow._callees import describe, may_unwind, sources_of
from ehlab.flow._webs import Webs
from ehlab.flow.summary import (
    CATCH_ALL,
    INHERITED,
    NO_WEB,
    TO_CALLER,
    TO_TERMINATE,
    UNKNOWN,
    Action,
    Callee,
    Clause,
    Dispatch,
    Handler,
    Node,
    Pad,
    Position,
    Site,
    Test,
)
from ehlab.ir import (
    Block,
    Call,
    CatchSwitch,
    FuncletPad,
    Function,
    GlobalValue,
    Instruction,
    LandingPad,
    Personality,
    Value,
    personality_of,
)
from ehlab.ir.analysis.constants import globals_in, is_zero, strip_casts
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.ir.analysis.orders import normal_successors, reach
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.ir.values import poison
from ehlab.unwinding.dispatch import clauses_of
from ehlab.wineh.func_info import is_asynchronous

Locate = Callable[[Instruction], Position]

_OBJC_THROWS = (*RESUMES_WITH_OBJECT, "objc_exception_rethrow")
_MAKES_EXCEPTION_PTR = {"__cxa_init_primary_exception": 1, "?__ExceptionPtrCopyException": 2}
# By convention, these return an instance of the class or the object that they are sent to.
_SAME_CLASS = re.compile(r"(?:alloc|new|init|exceptionWith)(?![a-z]).*|autorelease|retain|self")
_SAME_OBJECT = re.compile(r"(?:llvm\.objc\.|objc_)(?:retain|autorelease|unsafeClaim)")
_USES_WEB = (Action.RESUME, Action.BEGIN_CATCH, Action.TERMINATE)


def numbered_calls(function: Function) -> list[Call]:
    """The calls by which sites are numbered. Debug information does not change their order."""
    calls = function.calls()
    return [call for call in calls if not call.is_intrinsic or call.may_unwind or call.unwind_dest]


def sites_by_call(function: Function) -> dict[Call, list[Site]]:
    calls, found = numbered_calls(function), dict[Call, list[Site]]()
    for node in GraphBuilder(function, lambda _: Position()).nodes():
        for site in node.sites:
            if site.number >= 0:
                found.setdefault(calls[site.number], []).append(site)
    return found


class GraphBuilder:
    def __init__(self, function: Function, locate: Locate) -> None:
        self.handlers: list[Handler] = []
        self.handler_starts: dict[tuple[Block, str], int] = {}
        self._function, self._module, self._locate = function, function.module, locate
        self._personality = personality_of(function)
        self._is_objc = "objc" in personality_name(function)
        self._takes_faults = self._personality.is_seh or (
            self._personality.has_funclets and is_asynchronous(self._module)
        )
        self._numbers = {call: index for index, call in enumerate(numbered_calls(function))}
        self._blocks = reach([function.entry], lambda block: block.successors)
        self._index = {block: index for index, block in enumerate(self._blocks)}
        pads = [block.pad for block in self._blocks if block.pad]
        self._webs = Webs(pads)
        self._ordinary = reach([function.entry], normal_successors) if pads else self._blocks
        entered = [pad.block for pad in pads if not self._opens_handler(pad.block)]
        self._cleanups = set(reach(entered, self._rest_of_cleanup)) - set(self._ordinary)
        self._tests = {block: test for block in self._blocks if (test := self._find_test(block))}
        self._active = self._find_active_handlers() if pads else {}

    def nodes(self) -> tuple[Node, ...]:
        nodes = [self._node(block) for block in self._blocks]
        ordinary = sorted(self._index[block] for block in self._ordinary)
        sites = [site for index in ordinary for site in nodes[index].sites]
        if any(nodes[i].test for i in ordinary) or any(s.action in _USES_WEB for s in sites):
            return tuple(nodes)
        for index in ordinary:
            nodes[index] = Node(())
        nodes[0] = Node(tuple(sorted(sites, key=lambda site: site.number)))
        return tuple(nodes if len(ordinary) < len(nodes) else nodes[:1])

    def _node(self, block: Block) -> Node:
        active = self._active.get(block, [(INHERITED,)])
        sites, passed = self._unmarked_handler(block), 0
        for inst in block.instructions:
            if isinstance(inst, Call) or inst.is_pad or inst.opcode in ("resume", "cleanupret"):
                sites += self._sites(inst, active[passed])
                passed += bool(self._active) and _changes_handler(inst)
        successors, test = normal_successors(block), None
        if block in self._tests:
            web, caught, successors = self._tests[block]
            test = Test(web, caught, self._add_handler(caught, successors[0]) if caught else -1)
        targets = tuple(self._index[each] for each in successors)
        return Node(tuple(sites), targets, self._pad(block.pad) if block.pad else None, test)

    # Pads and the tests of their selectors

    def _pad(self, pad: Instruction) -> Pad:
        web, live = self._webs.of(pad), self._webs.live_in(pad.block)
        if isinstance(pad, CatchSwitch):
            clauses = tuple(self._handler_clause(block) for block in pad.handlers)
            return Pad(clauses, False, NO_WEB, self._unwind(pad), live)
        if pad.opcode == "cleanuppad" or self._personality.has_funclets:
            return Pad((), True, web, TO_CALLER, live)
        clauses = tuple(
            Clause(tuple(name or CATCH_ALL for name in clause.types), clause.is_filter)
            for clause in clauses_of(pad)
        )
        return Pad(clauses, not isinstance(pad, LandingPad) or pad.is_cleanup, web, TO_CALLER, live)

    def _handler_clause(self, block: Block) -> Clause:
        pad, target = block.pad, self._index[block]
        assert isinstance(pad, FuncletPad)
        if self._personality is Personality.MSVC_CXX:
            return Clause((caught_by(pad)[0] or CATCH_ALL,), target=target)
        # WebAssembly's one catchpad takes every exception, and then chooses by a selector.
        is_wasm = self._personality is Personality.WASM_CXX
        is_certain = is_wasm or (self._personality.is_seh and is_zero(pad.operands[0]))
        return Clause((CATCH_ALL,), target=target, is_certain=is_certain)

    def _find_test(self, block: Block) -> tuple[int, str, list[Block]] | None:
        """The web, the type and the successors, of which the first is taken on a match."""
        branch = block.terminator
        test = branch.operands[0] if branch.opcode == "br" else None
        if not isinstance(test, Instruction) or test.opcode != "icmp":
            return None
        if (web := self._webs.of(test)) == NO_WEB:
            return None
        predicate, targets = test.flags[-1], branch.successors
        if predicate == "slt" and is_zero(test.operands[1]):
            return web, "", targets
        for operand in test.operands if predicate in ("eq", "ne") else ():
            if isinstance(operand, Call) and operand.callee_name.startswith("llvm.eh.typeid"):
                caught = described_type(operand.args[0], self._module) or CATCH_ALL
                return web, caught, targets if predicate == "eq" else targets[::-1]
        return None

    # Handlers

    def _add_handler(self, caught: str, block: Block, label: str = "") -> int:
        if (block, caught) in self.handler_starts:
            return self.handler_starts[block, caught]
        name = None if caught == CATCH_ALL else caught
        if not label:
            is_object = self._is_objc and (not name or name == OBJECT or name.endswith("*"))
            label = catch_label(name, bool(name and is_class(name)))
            label = f"@{label}" if is_object else label
        first = block.instructions[0]
        self.handlers.append(
            Handler(label, self._locate(first), bool(first.debug_location.inlined_at))
        )
        self.handler_starts[block, caught] = len(self.handlers) - 1
        return len(self.handlers) - 1

    def _untested_handler(self, begin: Instruction) -> int:
        """The handler that starts here, unless a test of the selector has led to it."""
        block = begin.block
        if isinstance(begin, FuncletPad):
            if self._personality is not Personality.MSVC_CXX:
                return -1
            caught, by_reference = caught_by(begin)
            return self._add_handler(caught or CATCH_ALL, block, catch_label(caught, by_reference))
        while len(block.predecessors) == 1 and not block.pad:
            above = block.predecessors[0]
            if (test := self._tests.get(above)) and test[1] and test[2][0] is block:
                return -1
            block = above
        if self._is_objc and begin.block.name.startswith("finally"):
            return -1
        return self._add_handler(CATCH_ALL, begin.block)

    def _unmarked_handler(self, block: Block) -> list[Site]:
        """GCC's Objective-C runtime has no call that begins `@catch (id)`; only a name shows it."""
        is_named = self._is_objc and re.fullmatch(r"catch\d*", block.name)
        if not is_named or self._opens_handler(block):
            return []
        handler = self._untested_handler(block.instructions[0])
        return [Site(Action.BEGIN_CATCH, handler=handler)] if handler >= 0 else []

    def _rest_of_cleanup(self, block: Block) -> list[Block]:
        return [each for each in normal_successors(block) if not self._opens_handler(each)]

    def _opens_handler(self, block: Block) -> bool:
        if block.pad and block.pad.opcode == "catchpad" and self._personality.has_funclets:
            return True
        return any(map(_begins_handler, block.instructions))

    def _find_active_handlers(self) -> dict[Block, list[tuple[int, ...]]]:
        """The handlers that may be innermost: on entry to each block, and after each change."""
        if self._personality.has_funclets:
            return {}
        entering: dict[Block, set[int]] = {self._function.entry: {INHERITED}}
        enclosing: dict[int, set[int]] = {INHERITED: {INHERITED}}
        changes = {b: list(filter(_changes_handler, b.instructions)) for b in self._blocks}
        if not any(changes.values()):
            return {}
        found: dict[Block, list[tuple[int, ...]]] = {}
        is_changing = True
        while is_changing:
            is_changing = False
            for block in self._blocks:  # a predecessor comes first, so few rounds are needed
                active = entering[block]
                states = [tuple(sorted(active))]
                for inst in changes[block]:
                    if _begins_handler(inst):
                        enclosing.setdefault(self._index[block], set()).update(active)
                        active = {self._index[block]}
                    else:
                        active = {outer for inner in active for outer in enclosing[inner]}
                    states.append(tuple(sorted(active)))
                is_changing |= found.get(block) != states
                found[block] = states
                for successor in block.successors:
                    entering.setdefault(successor, set()).update(active)
        return found

    # Sites

    def _sites(self, inst: Instruction, active: tuple[int, ...]) -> list[Site]:
        if isinstance(inst, Call):
            return self._call_sites(inst, active)
        if inst.opcode in ("resume", "cleanupret"):
            web = self._webs.of(inst.operands[0])
            return [Site(Action.RESUME, unwind=self._unwind(inst), web=web)]
        if inst.opcode == "catchpad" and self._personality.has_funclets:
            web, handler = self._webs.of(inst), self._untested_handler(inst)
            return [Site(Action.BEGIN_CATCH, web=web, handler=handler, is_last_use=True)]
        is_rust = self._personality is Personality.RUST and isinstance(inst, LandingPad)
        if is_rust and any(not clause.is_filter for clause in clauses_of(inst)):
            handler = self._add_handler(CATCH_ALL, inst.block, "catch_unwind")
            return [Site(Action.BEGIN_CATCH, web=self._webs.of(inst), handler=handler)]
        return []

    def _call_sites(self, call: Call, active: tuple[int, ...]) -> list[Site]:
        if call not in self._numbers and call.callee_name != "llvm.trap":
            return []
        site = Site(
            Action.CALL,
            number=self._numbers.get(call, -1),
            position=self._locate(call),
            unwind=self._unwind(call),
            active=self._enclosing_catch(call) if self._personality.has_funclets else active,
            is_nounwind=not may_unwind(call),
            in_cleanup=call.block in self._cleanups,
        )
        sites = self._runtime_sites(call, site)
        if sites is None:
            sites = [site._replace(callee=callee) for callee in describe(call)]
        if self._takes_faults and call.unwind_dest:
            sites.append(site._replace(action=Action.FAULT))
        return sites

    def _runtime_sites(self, call: Call, site: Site) -> list[Site] | None:
        """None where the callee is no part of the exception runtime."""
        name, role = call.callee_name, role_of(call.callee_name)
        web = self._webs.of(_argument(call, 0))
        if name in _OBJC_THROWS and web != NO_WEB:
            return [site._replace(action=Action.RESUME, web=web)]
        if role is Role.RETHROW or (name == "_CxxThrowException" and is_zero(_argument(call, 1))):
            if name.startswith("objc") and len(site.active) > 1:  # only a handler's path gets here
                site = site._replace(active=tuple(n for n in site.active if n != INHERITED))
            return [site._replace(action=Action.RETHROW)]
        if role is Role.THROW:
            return [
                site._replace(action=Action.THROW, type=thrown, callee=self._destructor(call))
                for thrown in self._thrown_types(call)
            ]
        if role is Role.RESUME:
            web = self._webs.of(call.funclet) if name == "llvm.wasm.rethrow" else web
            return [site._replace(action=Action.RESUME, web=web)]
        if role is Role.BEGIN_CATCH:
            is_last_use = web != NO_WEB and not self._webs.is_live_after(call, web)
            handler = self._untested_handler(call)
            begin = site._replace(action=Action.BEGIN_CATCH, web=web, handler=handler)
            return [begin._replace(is_last_use=is_last_use)]
        if role is Role.END_CATCH:
            return [site._replace(action=Action.END_CATCH)] if call.may_unwind else []
        if role is Role.PEEK:
            return []
        if ends_program(name) and (role is not Role.ABORT or call.block.pad):
            calls = [site._replace(callee=callee) for callee in describe(call)]
            is_unwinding = site.in_cleanup or web != NO_WEB or call.block.pad is not None
            ends = [site._replace(action=Action.TERMINATE)] if is_unwinding else []
            return ends + (calls if role is Role.UNEXPECTED else [])
        if (index := _MAKES_EXCEPTION_PTR.get(name.partition("@")[0])) is not None:
            stored = self._described_types(_argument(call, index))
            return [site._replace(action=Action.STORE, type=each) for each in stored]
        return None

    def _unwind(self, inst: Instruction) -> int:
        if inst.unwind_dest:
            return self._index[inst.unwind_dest]
        funclet = inst.funclet if isinstance(inst, Call) else None
        is_msvc = self._personality is Personality.MSVC_CXX
        return TO_TERMINATE if is_msvc and has_opcode(funclet, "cleanuppad") else TO_CALLER

    def _enclosing_catch(self, call: Call) -> tuple[int, ...]:
        pad = call.funclet
        while isinstance(pad, Instruction) and pad.opcode != "catchpad":
            pad = parent_pad(pad)
        return (self._index[pad.block] if isinstance(pad, Instruction) else INHERITED,)

    def _thrown_types(self, throw: Call) -> list[str]:
        if throw.callee_name != "objc_exception_throw":
            return self._described_types(_argument(throw, 1))
        made = reach(sources_of(_argument(throw, 0), self._module), self._same_class_as)
        roots = [value for value in made if not self._same_class_as(value) and not is_zero(value)]
        classes = [class_name(value, self._module) for value in roots] or [""]
        return list(dict.fromkeys(pointer_to(name) if name else OBJECT for name in classes))

    def _same_class_as(self, value: Value) -> list[Value]:
        if not isinstance(value, Call) or not value.args:
            return []
        if _SAME_OBJECT.match(value.callee_name):
            return sources_of(value.args[0], self._module)
        message = message_of(value)
        if message and message.receiver and _SAME_CLASS.fullmatch(message.selector):
            return sources_of(message.receiver, self._module)
        return []

    def _described_types(self, descriptor: Value) -> list[str]:
        """The optimizer may merge two throws, and choose the type with a phi."""
        names = []
        for value in sources_of(descriptor, self._module):
            if not isinstance(value, GlobalValue):
                names.append(UNKNOWN)
            elif value.name.startswith("_TI"):
                names.append(thrown_by(value) or UNKNOWN)
            else:
                names.append(described_type(value, self._module) or UNKNOWN)
        return list(dict.fromkeys(names))

    def _destructor(self, throw: Call) -> Callee | None:
        if throw.callee_name != "__cxa_throw" or is_zero(_argument(throw, 2)):
            return None
        if named := globals_in(strip_casts(_argument(throw, 2), self._module), self._module):
            return Callee(Dispatch.DIRECT, named[0].name)
        return Callee(Dispatch.OPAQUE, "the destructor of an exception")


def _argument(call: Call, index: int) -> Value:
    """IR that is written by hand may declare a function of the runtime with too few parameters."""
    args = call.args
    return args[index] if index < len(args) else poison("ptr")


def _begins_handler(inst: Instruction) -> bool:
    return isinstance(inst, Call) and SYMBOLS.get(inst.callee_name) is Role.BEGIN_CATCH


def _changes_handler(inst: Instruction) -> bool:
    role = SYMBOLS.get(inst.callee_name) if isinstance(inst, Call) else None
    return role is Role.BEGIN_CATCH or role is Role.END_CATCH
