"""The exceptional ways out of scopes: invokes, landing pads, dispatch and EH cleanups.

A landing pad only saves the exception, and is cached in the innermost scope that an exception
meets. From there each scope hands the exception to the next one out, and the last one resumes.

Mirrors `EmitLandingPad`, `getEHDispatchBlock` and `getEHResumeBlock` in
clang/lib/CodeGen/CGException.cpp.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ehlab.ir import NULL, Call, Function, Value, poison
from ehlab.ir.utils.builder import Bundles
from ehlab.objc._runtimes import Runtime
from ehlab.objc._writer import Label, Writer
from ehlab.objc.scope_stack import CatchScope, Cleanup, Scope, ScopeStack


class Unwinding:
    def __init__(self, writer: Writer, runtime: Runtime) -> None:
        self.writer, self.stack, self._runtime = writer, ScopeStack(writer), runtime
        self._resume = writer.label("eh.resume")
        self._terminate = writer.label("terminate.lpad")

    def entry_point(self, declaration: str) -> Function:
        return self.writer.module.declare(f"declare {declaration}")

    def call_nounwind(self, declaration: str, args: Sequence[Value] = (), name: str = "") -> Call:
        callee = self.entry_point(declaration)
        attributes = ["nounwind"] if not callee.has_attribute("nounwind") else []
        return self.writer.build.call(callee, args, name, attributes=attributes)

    def call(
        self,
        callee: Value,
        args: Sequence[Value] = (),
        name: str = "",
        *,
        type_: str = "void",
        bundles: Bundles = (),
    ) -> Call:
        """A call, or an invoke where it may throw and some scope cares."""
        writer, scope = self.writer, self.stack.eh
        if scope is None or (isinstance(callee, Function) and callee.has_attribute("nounwind")):
            return writer.build.call(callee, args, name, type_=type_, bundles=bundles)
        if scope.landing_pad:
            name_of_pad = scope.landing_pad.block.name
            reason = f"The innermost scope has a landing pad already: {name_of_pad}."
            writer.step("reuse", f"{reason} This invoke unwinds there too.")
        is_terminating = not isinstance(scope, CatchScope | Cleanup)
        own_pad = scope.landing_pad or writer.label("lpad", is_pad=True)
        pad = self._terminate if is_terminating else own_pad
        is_new, after = not pad.is_used, writer.label("invoke.cont")
        edges = (after.block, pad.block)
        invoke = writer.build.invoke(callee, args, *edges, name, type_=type_, bundles=bundles)
        scope.landing_pad = pad
        if is_new:
            writer.function.set_personality(self.entry_point(self._runtime.personality))
            with writer.elsewhere():
                (self._write_terminate if is_terminating else self._write_pad)(pad, scope)
        never = isinstance(callee, Function) and callee.has_attribute("noreturn")
        outcome = "never comes back here" if never else "has returned"
        writer.begin(after, f"{callee.name} {outcome}.")
        return invoke

    def throw(self, declaration: str, args: Sequence[Value] = ()) -> None:
        self.call(self.entry_point(declaration), args)
        self.writer.build.unreachable()

    def exception(self) -> Value:
        return self.writer.build.load("ptr", self.writer.shared_slot("ptr", "exn.slot"), "exn")

    @contextmanager
    def scope(self) -> Iterator[None]:
        """At its end, the cleanups that were pushed inside are popped and written."""
        scopes = self.stack.scopes
        depth = len(scopes)
        yield
        while len(scopes) > depth:
            assert isinstance(scopes[-1], Cleanup)  # a @try pops its own catch scopes
            self._pop_cleanup(scopes[-1])

    def pop_catch(self, scope: CatchScope) -> None:
        """Pop the scope, and write the tests that choose among its handlers."""
        writer = self.writer
        if scope.eh_entry is None:
            self.stack.pop("Nothing in the scope can throw, so no handler is needed.")
            return
        self.stack.pop("What throws from now on passes it by.")
        label, last = scope.eh_entry, scope.handlers[-1]
        tested = [handler for handler in scope.handlers if handler.type_info is not NULL]
        with writer.elsewhere():
            for handler in tested:
                writer.begin(label, f"does the selector say {handler.caught}?")
                if handler is not tested[-1]:
                    label = writer.label("catch.next")
                else:
                    label = self._way_into(scope.outer_eh) if handler is last else last.label
                type_id = "i32 @llvm.eh.typeid.for.p0(ptr) nounwind memory(none)"
                wanted = self.call_nounwind(type_id, [handler.type_info], "typeid")
                matches = writer.build.icmp("eq", self._selector(), wanted, "matches")
                writer.build.cond_br(matches, handler.label.block, label.block)

    def finish(self) -> None:
        writer = self.writer
        with writer.elsewhere():
            if writer.begin(self._resume, "no scope is left, so the exception goes to the caller."):
                pair = writer.build.insertvalue(poison("{ ptr, i32 }"), self.exception(), 0, "pair")
                writer.build.resume(writer.build.insertvalue(pair, self._selector(), 1, "pair"))

    def _pop_cleanup(self, cleanup: Cleanup) -> None:
        writer = self.writer
        self.stack.pop_normal_paths(cleanup)
        if cleanup.eh_entry is None:
            return
        with writer.elsewhere():
            writer.begin(cleanup.eh_entry, f"the cleanup ({cleanup.what}), for exceptions.")
            if cleanup.may_throw:
                reason = "A second exception while the first unwinds must end the program."
                self.stack.push(Scope(what="a second exception"), reason)
            cleanup.emit()
            if cleanup.may_throw:
                self.stack.pop("The first exception goes on.")
            writer.branch(self._way_into(cleanup.outer_eh))

    def _way_into(self, scope: Scope | None) -> Label:
        if scope is None:
            return self._resume
        if scope.eh_entry is None:
            if isinstance(scope, Cleanup):
                scope.eh_entry = self.writer.label(f"ehcleanup.{scope.verb}")
            elif isinstance(scope, CatchScope) and scope.handlers[0].type_info is NULL:
                scope.eh_entry = scope.handlers[0].label
            else:
                scope.eh_entry = self.writer.label("catch.dispatch")
        return scope.eh_entry

    def _write_pad(self, pad: Label, scope: Scope) -> None:
        writer = self.writer
        reason = f"a new landing pad, cached in the innermost scope ({scope.what})."
        writer.begin(pad, reason, scope=scope.state())
        pair = writer.build.landingpad(scope.clauses, "caught", cleanup=scope.needs_cleanup)
        for index, (type_, name) in enumerate([("ptr", "exn"), ("i32", "ehselector")]):
            part = writer.build.extractvalue(pair, index, name)
            writer.build.store(part, writer.shared_slot(type_, f"{name}.slot"))
        writer.branch(self._way_into(scope))

    def _write_terminate(self, pad: Label, scope: Scope) -> None:
        self.writer.begin(pad, "the one pad that ends the program.", scope=scope.state())
        self.writer.build.landingpad([NULL], "caught")
        self.call_nounwind(self._runtime.terminate)
        self.writer.build.unreachable()

    def _selector(self) -> Value:
        slot = self.writer.shared_slot("i32", "ehselector.slot")
        return self.writer.build.load("i32", slot, "sel")
