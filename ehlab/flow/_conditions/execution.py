"""Execute one function on symbols, and note the condition under which each of its calls throws.

Blocks are taken in reverse postorder, and the states that meet at one are merged, so the work is
linear in the code that is inlined. What a callee's handlers and cleanups do with an exception is
left to the solver's graph, unless the callee can return after them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce

from ehlab.flow._conditions.calls import Calls, Effort, Outcome
from ehlab.flow._conditions.code import Shape
from ehlab.flow._conditions.loops import Loops, Turn
from ehlab.flow._conditions.memory import Heap
from ehlab.flow._conditions.setting import Setting
from ehlab.flow._conditions.state import ABANDONS, Raise, State, merged
from ehlab.flow._conditions.terms import OUTSIDE, Term, Terms
from ehlab.flow._conditions.values import Globals, Values, reach_of
from ehlab.ir import Argument, Block, Call, Instruction, Invoke, Local, Value
from ehlab.ir.analysis.loops import Loop

UNWINDS = "<unwinds>"  # raised, in the first function, where a call goes to its pad

# By C++'s aliasing rule, a store of one of these changes no pointer.
_DATA = ("i16", "i32", "float", "double")
_WORK_TO_UNROLL = 400
_WRITES_A_STEP = 8  # a load passes so many earlier writes in the time of one instruction

Edges = dict[Block, list[State]]


class OutOfWork(Exception):
    pass


@dataclass(slots=True)
class _Frame:
    shape: Shape
    values: Values
    blocks: set[Block]  # those that are executed
    locals: dict[Value, Term]
    raises: list[tuple[int, Raise]] = field(default_factory=list)  # with the number of the call
    returns: list[State] = field(default_factory=list)


class Execution:
    def __init__(self, setting: Setting, root: Shape, effort: Effort) -> None:
        self.terms = Terms()
        self._heap = Heap(self.terms, 8 * root.function.module.layout.pointer_size)
        self.globals = Globals(self.terms, self._heap, setting.code)
        self.loops = Loops(self.terms, self._heap)
        self._setting, self._root, self._effort = setting, root, effort
        self._calls = Calls(setting, self.globals, effort, self._inline, lambda: self.work)
        self._context = self.terms.true  # the condition for being in the innermost call or loop
        self._arguments_of_main: tuple[Term, Term, int] | None = None
        self._steps = 0

    @property
    def work(self) -> int:
        return self._steps + self._heap.work // _WRITES_A_STEP

    def run(self, wanted: Iterable[Block]) -> list[tuple[int, Raise]]:
        """What the calls of the first function raise, in these blocks and those before them."""
        shape = self._root
        values = self.globals.of(shape.unit)
        args = [self._argument(each, values) for each in shape.function.arguments]
        if self._setting.is_main(shape.definition) and len(args) >= 2:
            self._arguments_of_main = self._name_arguments(args)
        frame = _Frame(shape, values, shape.leading_to(wanted), {})
        self._enter(frame, args, State(self.terms.true, self._heap.start, {}))
        return frame.raises

    def _argument(self, argument: Argument, values: Values) -> Term:
        is_nonnull = argument.has_attribute("nonnull") or argument.has_attribute("dereferenceable")
        return self.terms.unknown(values.bits(argument.type), OUTSIDE, is_nonnull)

    def _name_arguments(self, args: list[Term]) -> tuple[Term, Term, int]:
        """`argc` is positive, and `argv` is far from the end of memory."""
        terms, mark = self.terms, self._heap.allocate().reach
        count, address = (terms.unknown(each.bits - 2) for each in args[:2])
        one = terms.constant(1, args[0].bits)
        args[0] = terms.binary("add", terms.resize(count, args[0].bits), one)
        args[1] = terms.as_pointer(terms.resize(address, args[1].bits), OUTSIDE | mark)
        return args[0], args[1], mark

    def _enter(self, frame: _Frame, args: Sequence[Term], state: State) -> None:
        frame.locals.update(zip(frame.shape.function.arguments, args, strict=False))
        self._region(frame, frame.shape.order, defaultdict(list, {frame.shape.order[0]: [state]}))

    def _inline(self, shape: Shape, args: Sequence[Term], state: State) -> Outcome:
        terms, outer = self.terms, self._context
        frame = _Frame(shape, self.globals.of(shape.unit), shape.inlined_blocks, {})
        self._context = terms.and_(outer, state.guard)
        self._enter(frame, args, State(terms.true, state.memory, {}))
        self._context = outer
        leaving = self._setting.leaving(shape.definition)
        raises = [
            each._replace(guard=terms.and_(state.guard, each.guard), types=types)
            for number, each in [*frame.raises, *self._raised_in_pads(frame, leaving)]
            if (types := each.types & leaving.get(number, frozenset()) | each.types & ABANDONS)
        ]
        if not frame.returns:
            return Outcome(None, None, raises)
        end = merged(frame.returns, terms, self._heap)
        after = State(terms.and_(state.guard, end.guard), end.memory, state.variables)
        return Outcome(after, end.variables.get(None), raises)

    def _raised_in_pads(
        self, frame: _Frame, leaving: dict[int, frozenset[str]]
    ) -> list[tuple[int, Raise]]:
        """The calls that were not executed may throw whenever any other does."""
        shape = frame.shape
        if not frame.raises or len(frame.blocks) == len(shape.order):
            return []
        guard = reduce(self.terms.or_, (each.guard for _, each in frame.raises))
        return [
            (number, self._sourced(shape, number, Raise(guard, leaving[number])))
            for call, number in shape.numbers.items()
            if call.block not in frame.blocks and number in leaving
        ]

    def _sourced(self, shape: Shape, number: int, raised: Raise) -> Raise:
        if shape.definition.body.is_library:
            return raised
        return raised._replace(chain=((shape.definition, number), *raised.chain))

    # Control

    def _region(
        self, frame: _Frame, order: Sequence[Block], edges: Edges, loop: Loop | None = None
    ) -> None:
        """The edges that are left over go out of the region, or back to its start."""
        for block in order:
            if not (arrivals := edges.pop(block, None)):
                continue
            state = merged(arrivals, self.terms, self._heap)
            inner = frame.shape.loops.get(block)
            if inner and inner is not loop:
                self._loop(frame, inner, state, edges)
            else:
                self._block(frame, block, state, edges)

    def _unroll(
        self, frame: _Frame, loop: Loop, order: list[Block], state: State, edges: Edges
    ) -> State | None:
        """Take the turns that are sure to be taken. Returns the state after them, if it goes on."""
        allowed = self.work + _WORK_TO_UNROLL
        while self.work < allowed:
            earlier = len(frame.raises)
            found: Edges = defaultdict(list, {loop.header: [state.under(state.guard)]})
            for block in order:
                self._region(frame, [block], found, loop)
                leaves = any(each not in loop for each in found)
                if leaves and any(each in loop for each in found):
                    del frame.raises[earlier:]
                    return state
            if loop.header not in found:
                for block, states in found.items():
                    edges[block] += states
                return None
            state = merged(found[loop.header], self.terms, self._heap)
        return state

    def _loop(self, frame: _Frame, loop: Loop, state: State, edges: Edges) -> None:
        order = [block for block in frame.shape.order if block in loop]
        if not (entry := self._unroll(frame, loop, order, state, edges)):
            return
        terms, outer, earlier = self.terms, self._context, len(frame.raises)
        exits: Edges = defaultdict(list)

        def turn(header: State) -> Turn:
            del frame.raises[earlier:]
            exits.clear()
            exits[loop.header].append(header)
            self._region(frame, order, exits, loop)
            latches = exits.pop(loop.header, None)
            latch = merged(latches, terms, self._heap) if latches else None
            return Turn(latch, len(frame.raises) > earlier)

        variables = [
            (each, frame.values.bits(each.element_type or each.type))
            for each in frame.shape.variables_of(loop)
        ]
        self._context = terms.and_(outer, entry.guard)
        self.loops.run(entry, self._context, variables, turn)
        self._context = outer
        for index, (number, each) in enumerate(frame.raises[earlier:], earlier):
            frame.raises[index] = number, each._replace(guard=terms.and_(entry.guard, each.guard))
        for block, states in exits.items():
            edges[block] += [each.under(terms.and_(entry.guard, each.guard)) for each in states]

    def _block(self, frame: _Frame, block: Block, state: State, edges: Edges) -> None:
        instructions = frame.shape.instructions[block]
        self._steps += len(instructions)
        if self.work > self._effort.most_work:
            raise OutOfWork
        for inst in instructions:
            if isinstance(inst, Call):
                if not (after := self._call(frame, inst, state, edges)):
                    return
                state = after
            elif not inst.is_terminator:
                self._execute(frame, inst, state)
        end, terms = instructions[-1], self.terms
        if end.opcode == "ret":
            frame.returns.append(State(state.guard, state.memory, {}))
            for result in end.operands:
                frame.returns[-1].variables[None] = self._value(frame, result)
            return
        rest = state.guard
        targets = [end.normal_dest] if isinstance(end, Invoke) else end.successors
        if end.opcode == "switch":
            value, cases = self._value(frame, end.operands[0]), end.operands[2::2]
            tests = [terms.compare("eq", value, self._value(frame, each)) for each in cases]
            targets = [*targets[1:], targets[0]]
        elif end.opcode == "br" and targets[1:]:
            tests = [self._value(frame, end.operands[0])]
        else:
            tests = [terms.unknown(1) for _ in targets[1:]]
        for target, test in zip(targets, [*tests, terms.true], strict=False):
            self._go(frame, block, target, state, terms.and_(rest, test), edges)
            rest = terms.and_(rest, terms.not_(test))

    def _go(
        self, frame: _Frame, source: Block, target: Block, state: State, guard: Term, edges: Edges
    ) -> None:
        if guard is not self.terms.false and target in frame.blocks:
            arrival = state.under(guard)
            for phi in frame.shape.phis[target]:
                arrival.variables[phi] = self._value(frame, phi.value_from(source))
            edges[target].append(arrival)

    def _call(self, frame: _Frame, call: Call, state: State, edges: Edges) -> State | None:
        terms, shape = self.terms, frame.shape
        if call.callee_name.startswith(("llvm.lifetime.", "llvm.dbg.")):
            return state
        args = [self._value(frame, each) for each in call.args]
        pointer = None if call.callee_name else self._value(frame, call.callee)
        bits, number = frame.values.bits(call.type), shape.numbers.get(call, -1)
        before = State(state.guard, state.memory, state.variables)
        after, result, raises = self._calls.call(shape, call, pointer, args, bits, state)
        frame.raises += [(number, self._sourced(shape, number, each)) for each in raises]
        frame.locals[call] = result or terms.unknown(bits)
        thrown = [each.guard for each in raises if not each.types <= ABANDONS]
        if call.unwind_dest in frame.blocks and call.unwind_dest and thrown:
            throws = terms.unknown(1)
            guard = terms.and_(reduce(terms.or_, thrown), throws)
            # The callee's cleanups were not executed, so it may have written whatever it could.
            before.memory = self._heap.call_unknown(before.memory, reach_of(args))
            self._go(frame, call.block, call.unwind_dest, before, guard, edges)
            if shape is self._root:
                frame.raises.append((number, Raise(guard, frozenset([UNWINDS]))))
            if after:
                after.guard = terms.and_(after.guard, terms.not_(throws))
        return after if after and after.guard is not terms.false else None

    # Values and memory

    def _value(self, frame: _Frame, value: Value) -> Term:
        return frame.locals[value] if isinstance(value, Local) else frame.values.constant(value)

    def _execute(self, frame: _Frame, inst: Instruction, state: State) -> None:
        opcode, operands, terms, slots = inst.opcode, inst.operands, self.terms, frame.shape.slots
        if opcode == "load" and operands[0] in slots:
            if (found := state.variables.get(operands[0])) is None:
                found = terms.unknown(frame.values.bits(inst.type))
            frame.locals[inst] = found
        elif opcode == "store" and operands[1] in slots:
            state.variables[operands[1]] = self._value(frame, operands[0])
        elif opcode == "alloca":
            if inst not in slots:
                frame.locals[inst] = self._heap.allocate()
        elif opcode == "phi":
            frame.locals[inst] = state.variables.pop(inst)
        elif inst.is_pad:
            frame.locals[inst] = self._opaque(frame, inst, state)
        else:
            args = [self._value(frame, each) for each in operands]
            if opcode in ("load", "store") and not {"volatile", "atomic"}.intersection(inst.flags):
                self._access(frame, inst, args, state)
            elif opcode in ("load", "store", "atomicrmw", "cmpxchg", "fence", "va_arg"):
                state.memory = self._heap.call_unknown(state.memory, reach_of(args))
                frame.locals[inst] = self._opaque(frame, inst, state)
            else:
                exposed = state.memory.exposed
                frame.locals[inst] = frame.values.compute(inst, inst.type, args, exposed)

    def _opaque(self, frame: _Frame, inst: Instruction, state: State) -> Term:
        return self.terms.unknown(frame.values.bits(inst.type), state.memory.exposed)

    def _access(self, frame: _Frame, inst: Instruction, args: list[Term], state: State) -> None:
        terms, heap = self.terms, self._heap
        type_ = inst.operands[0].type if inst.opcode == "store" else inst.type
        bits = frame.values.bits(type_)
        size = -(-bits // 8)
        if inst.opcode == "store":
            is_data = type_ in _DATA and (type_[0] != "i" or bits != heap.pointer_bits)
            is_data &= frame.shape.unit.summary.has_strict_aliasing
            state.memory = heap.store(
                state.memory, args[1], terms.resize(args[0], 8 * size), is_data
            )
            return
        value = terms.extract(heap.load(state.memory, args[0], size, type_ == "ptr"), 0, bits)
        if self._arguments_of_main and type_ == "ptr" and value.op == "unknown":
            value = self._as_argument_of_main(args[0], value, *self._arguments_of_main)
        frame.locals[inst] = value

    def _as_argument_of_main(
        self, address: Term, value: Term, count: Term, vector: Term, mark: int
    ) -> Term:
        """An element of `argv` is a string if it is below `argc`, and else may be null."""
        terms = self.terms
        if address.reach != OUTSIDE | mark:
            return value
        stride = terms.constant(address.bits // 8, address.bits)
        end = terms.binary("mul", terms.resize(count, address.bits), stride)
        is_inside = terms.compare("ult", terms.binary("sub", address, vector), end)
        null = terms.constant(0, value.bits)
        string = terms.ite(terms.compare("eq", value, null), terms.constant(1, value.bits), value)
        if address.split()[0] is vector:  # as in `argv[1]`, where a null is worth a mention
            value = terms.ite(terms.compare("eq", value, null), null, value)
        return terms.ite(is_inside, string, value)
