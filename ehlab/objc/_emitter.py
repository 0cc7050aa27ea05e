"""Emit one function: C's statements here, and Objective-C's by way of `AtStatements`."""

from __future__ import annotations

from contextlib import ExitStack

from ehlab.ir import Function, Value
from ehlab.objc import _syntax as syntax
from ehlab.objc._at_statements import AtStatements
from ehlab.objc._checker import mistake_at
from ehlab.objc._ctypes import VOID, CType
from ehlab.objc._expressions import Expressions
from ehlab.objc._options import Options
from ehlab.objc._printer import Listing
from ehlab.objc._typing import Meanings
from ehlab.objc._unwinding import Unwinding
from ehlab.objc._writer import Label, Writer
from ehlab.objc.scope_stack import Destination
from ehlab.trace import Trace


class Emitter:
    """`function` has an empty entry block, which `run` goes on from."""

    def __init__(
        self,
        source: syntax.Function,
        listing: Listing,
        meanings: Meanings,
        options: Options,
        function: Function,
        trace: Trace,
    ) -> None:
        self._source, self._steps = source, ExitStack()
        self.listing, self.meanings, self.options = listing, meanings, options
        self.writer = Writer(function, trace, self._steps)
        self.unwinding = Unwinding(self.writer, options.runtime)
        self.stack = self.unwinding.stack
        self.expressions = Expressions(self.unwinding, meanings, options)
        self._at_statements = AtStatements(self)
        self._result = meanings.prototypes[source.name].result or VOID
        self._exit = self.writer.label("return")
        self._return = self.stack.destination("return", self._exit)
        self._loops: list[tuple[Destination, Destination]] = []  # for break, and for continue

    def run(self) -> None:
        source, writer = self._source, self.writer
        with self._steps:
            writer.step("block", "entry: the function starts, with an empty scope stack.")
            with self.unwinding.scope():
                parameters = self.meanings.parameters[source]
                for parameter, argument in zip(parameters, writer.function.arguments, strict=True):
                    self.expressions.bind(parameter, argument)
                self.block(source.body)
                if writer.is_reachable and self._result.ir:
                    cause = f"control gets here with no `{self._result.spelling}` to return"
                    raise mistake_at(source, self.listing, writer.line, cause)
            if self._exit.is_used:
                writer.begin(self._exit, "every return ends here.")
            if writer.is_reachable:
                writer.build.ret(self._result_value())
            self.unwinding.finish()

    def block(self, scope: syntax.Scope) -> None:
        writer = self.writer
        with self.unwinding.scope():
            for statement in scope.statements:
                writer.line = self.listing.first[statement]
                text = self.listing.lines[writer.line - 1].strip(" {") or "{"
                if not writer.is_reachable:
                    writer.step("drop", f"Control never gets to `{text}`, or to what follows it.")
                    break
                writer.step("statement", f"Emit `{text}`")
                self._statement(statement)
            writer.line = self.listing.last[scope]

    def _statement(self, node: syntax.Statement) -> None:
        match node:
            case syntax.Call():
                self.expressions.discard(node)
            case syntax.Local():
                self._local(node)
            case syntax.Assign():
                self.expressions.assign(node)
            case syntax.Scope():
                self.block(node)
            case syntax.If():
                self._if(node)
            case syntax.While():
                self._while(node.condition, node.body)
            case syntax.For():
                self._local(node._start)
                self._while(node._condition, node.body, node._increment)
            case syntax.DoWhile():
                self._do_while(node)
            case syntax.Break() | syntax.Continue():
                self.stack.jump(self._loops[-1][isinstance(node, syntax.Continue)])
            case syntax.Return():
                if node.value:
                    value = self._value_to_keep(node.value, self._result)
                    self.writer.build.store(value, self._result_slot())
                self.stack.jump(self._return)
            case syntax.Throw():
                self._at_statements.throw(node)
            case syntax.Try():
                self._at_statements.try_(node)
            case syntax.Synchronized():
                self._at_statements.synchronized(node)
            case syntax.AutoreleasePool():
                self._at_statements.autorelease_pool(node)

    def _value_to_keep(self, node: syntax.Expression, type_: CType) -> Value:
        return self.expressions.to_keep(node, type_, self.expressions.is_strong(type_))

    def _local(self, node: syntax.Local) -> None:
        variable = self.meanings.variables[node]
        self.expressions.define(variable, self._value_to_keep(node.value, variable.type))
        if "__strong" in variable.type.qualifiers and not self.options.arc:
            self.writer.step("drop", "Without ARC, `__strong` means nothing: no cleanup is pushed.")

    def _result_slot(self) -> Value:
        return self.writer.shared_slot(self._result.ir, "retval")

    def _result_value(self) -> Value | None:
        if not self._result.ir:
            return None
        value = self.writer.build.load(self._result.ir, self._result_slot(), "result")
        if not self.expressions.is_strong(self._result):
            return value
        autorelease = "ptr @llvm.objc.autoreleaseReturnValue(ptr returned) nounwind"
        call = self.unwinding.call_nounwind(autorelease, [value], "autoreleased")
        call.set_tail("tail")
        return call

    def _test(self, condition: syntax.Expression, true: Label, false: Label) -> None:
        if isinstance(condition, syntax.Literal):
            self.writer.branch(true if condition.value else false)
        else:
            value = self.expressions.condition(condition)
            self.writer.build.cond_br(value, true.block, false.block)

    def _if(self, node: syntax.If) -> None:
        writer = self.writer
        then, otherwise, end = map(writer.label, ("if.then", "if.else", "if.end"))
        self._test(node.condition, then, otherwise if node.otherwise else end)
        if writer.begin(then, "the condition holds."):
            self.block(node.then)
            writer.branch(end)
        if node.otherwise and writer.begin(otherwise, "the condition fails."):
            self.block(node.otherwise)
        writer.begin(end, "the code after the if.")

    def _while(
        self, condition: syntax.Expression, body: syntax.Scope, step: syntax.Assign | None = None
    ) -> None:
        writer = self.writer
        names = ("loop.cond", "loop.body", "loop.inc", "loop.end")
        head, inside, latch, end = map(writer.label, names)
        writer.begin(head, "the test before each round.")
        self._test(condition, inside, end)
        if writer.begin(inside, "the body of the loop."):
            self._loop_body(body, end, latch if step else head)
        if step and writer.begin(latch, "the counter goes up."):
            self.expressions.assign(step)
        writer.branch(head)
        writer.begin(end, "the code after the loop.")

    def _do_while(self, node: syntax.DoWhile) -> None:
        writer = self.writer
        inside, test, end = map(writer.label, ("loop.body", "loop.cond", "loop.end"))
        writer.begin(inside, "the body of the loop.")
        self._loop_body(node.body, end, test)
        if writer.begin(test, "the test after each round."):
            self._test(node.condition, inside, end)
        writer.begin(end, "the code after the loop.")

    def _loop_body(self, body: syntax.Scope, end: Label, again: Label) -> None:
        destination = self.stack.destination
        self._loops.append((destination("break", end), destination("continue", again)))
        self.block(body)
        self._loops.pop()
