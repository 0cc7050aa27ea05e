"""`@try`, `@throw`, `@synchronized` and `@autoreleasepool`, in terms of the scope stack.

Mirrors `EmitTryCatchStmt` and `EmitAtSynchronizedStmt` in clang/lib/CodeGen/CGObjCRuntime.cpp, and
`FinallyInfo` in CGException.cpp.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ehlab.ir import NULL, Call, Constant, Value
from ehlab.objc import _syntax as syntax
from ehlab.objc._printer import declare
from ehlab.objc._runtimes import c_string
from ehlab.objc.scope_stack import CatchScope, Cleanup, Handler

if TYPE_CHECKING:
    from ehlab.objc._emitter import Emitter


@dataclass
class _Finally:
    """One copy of the body serves every way out. A catch-all brings exceptions to it."""

    body: syntax.Scope
    catch_all: CatchScope
    for_exception: Value  # the slot of a flag: must the body end with a rethrow?
    saved: Value | None  # the slot of the object, where the runtime does not remember it


class AtStatements:
    def __init__(self, emitter: Emitter) -> None:
        self._block, self._listing = emitter.block, emitter.listing
        self._writer, self._stack = emitter.writer, emitter.stack
        self._unwinding = emitter.unwinding
        self._expressions, self._meanings = emitter.expressions, emitter.meanings
        self._runtime, self._arc = emitter.options.runtime, emitter.options.arc
        self._caught: list[Value] = []

    def throw(self, node: syntax.Throw) -> None:
        if node.value is None:
            self._rethrow(self._caught[-1])
            return
        thrown = self._object(node.value)
        if self._arc and thrown is not NULL:  # it must outlive the releases on its way out
            autorelease = "ptr @llvm.objc.autorelease(ptr returned) nounwind"
            thrown = self._unwinding.call_nounwind(autorelease, [thrown], "autoreleased")
        self._unwinding.throw(self._runtime.throw, [thrown])

    def synchronized(self, node: syntax.Synchronized) -> None:
        call = self._unwinding.call_nounwind
        lock = self._object(node.lock)
        with self._unwinding.scope():
            if self._arc:
                self._expressions.release_later(lock, "the lock")
            call(self._runtime.sync_enter, [lock], "locked")
            unlock = partial(call, self._runtime.sync_exit, [lock], "unlocked")
            reason = "The lock is evaluated once. Every way out must unlock that same object."
            self._stack.push(Cleanup(what=f"unlock {node.lock}", emit=unlock), reason)
            self._block(node.body)

    def autorelease_pool(self, node: syntax.AutoreleasePool) -> None:
        unwinding, runtime = self._unwinding, self._runtime
        if runtime.pool_push:
            token = unwinding.call_nounwind(runtime.pool_push, name="pool")
            drain = partial(unwinding.call, unwinding.entry_point(runtime.pool_pop), [token])
        else:
            name = c_string(self._writer.module, "class.NSAutoreleasePool", "NSAutoreleasePool")
            class_ = unwinding.call_nounwind("ptr @objc_lookup_class(ptr)", [name], "class")
            drain = partial(self._send, self._send(self._send(class_, "alloc"), "init"), "drain")
        with unwinding.scope():
            reason = "The pool is drained on normal exits only: an exception may itself be in it."
            cleanup = Cleanup(what="drain the pool", emit=drain, on_exceptions=False)
            self._stack.push(cleanup, reason)
            self._block(node.body)

    def try_(self, node: syntax.Try) -> None:
        with self._unwinding.scope():
            finally_ = self._enter_finally(node.finally_) if node.finally_ else None
            if node.catches:
                self._try_with_handlers(node)
            else:
                self._block(node.body)
            if finally_:
                self._catch_for_finally(finally_)

    def _object(self, node: syntax.Expression) -> Value:
        """Under ARC it comes retained."""
        return self._expressions.to_keep(node, self._meanings.types[node], self._arc)

    def _send(self, receiver: Value, message: str) -> Call:
        unwinding = self._unwinding
        name = c_string(self._writer.module, f"selector.{message}", message)
        selector = unwinding.call_nounwind("ptr @sel_registerName(ptr)", [name], "selector")
        look_up = unwinding.entry_point("ptr @objc_msg_lookup(ptr, ptr)")
        method = unwinding.call(look_up, [receiver, selector], message)
        result = "void" if message == "drain" else "ptr"
        return unwinding.call(method, [receiver, selector], "pool", type_=result)

    def _rethrow(self, exception: Value | None) -> None:
        if self._runtime.rethrow or exception is None:
            self._unwinding.throw(self._runtime.rethrow)
        else:
            self._unwinding.throw(self._runtime.throw, [exception])

    def _try_with_handlers(self, node: syntax.Try) -> None:
        writer = self._writer
        handlers: dict[syntax.Catch, Handler] = {}
        for catch in node.catches:
            caught = declare(catch.type, "")
            handlers[catch] = Handler(caught, self._type_info(catch), writer.label("catch"))
            if handlers[catch].type_info is NULL:
                break
        types = ", ".join(handler.caught for handler in handlers.values())
        scope = CatchScope(what=types, handlers=list(handlers.values()))
        self._stack.push(scope, f"Landing pads in the @try will list its handlers ({types}).")
        self._block(node.body)
        self._unwinding.pop_catch(scope)
        after = writer.label("try.cont")
        for catch in node.catches:
            writer.line = self._listing.first[catch]
            if catch not in handlers:
                reason = "An earlier handler catches everything, so this one is dropped."
                writer.step("drop", reason)
            elif handlers[catch].label.is_used:
                writer.branch(after)
                self._handler(catch, handlers[catch])
        if after.is_used:
            writer.begin(after, "the @try and its handlers meet here.")

    def _type_info(self, catch: syntax.Catch) -> Value:
        if catch._catches_all:
            return NULL
        return self._runtime.type_info(self._writer.module, self._meanings.types[catch].name)

    def _begin_catch(self) -> Value:
        exception = self._unwinding.exception()
        if not self._runtime.begin_catch:
            return exception
        return self._unwinding.call_nounwind(self._runtime.begin_catch, [exception], "object")

    def _handler(self, catch: syntax.Catch, handler: Handler) -> None:
        self._writer.begin(handler.label, f"the body of @catch ({handler.caught}).")
        expressions = self._expressions
        self._caught.append(caught := self._begin_catch())
        with self._unwinding.scope():
            if self._runtime.end_catch:
                self._push_end_catch(may_throw=catch._catches_all)
            if variable := self._meanings.variables.get(catch):
                expressions.bind(variable, caught)
            elif not catch._catches_all and expressions.is_strong(self._meanings.types[catch]):
                expressions.release_later(expressions.retain(caught), "the exception")
            self._block(catch.body)
        self._caught.pop()

    def _push_end_catch(self, may_throw: bool) -> None:
        reason = "Every way out of the handler must call objc_end_catch."
        if may_throw:
            reason += " It may hold a C++ object, whose destructor may throw."
        quietly = partial(self._unwinding.call_nounwind, self._runtime.end_catch)
        emit = self._end_catch if may_throw else quietly
        self._stack.push(Cleanup(what="end the catch", emit=emit, may_throw=may_throw), reason)

    def _end_catch(self) -> Value:
        return self._unwinding.call(self._unwinding.entry_point(self._runtime.end_catch))

    def _enter_finally(self, body: syntax.Scope) -> _Finally:
        writer = self._writer
        handler = Handler("...", NULL, writer.label("finally.catchall"))
        finally_ = _Finally(
            body,
            CatchScope(what="anything, for the @finally", handlers=[handler]),
            writer.slot("i1", "finally.for-eh"),
            None if self._runtime.rethrow else writer.slot("ptr", "finally.exn"),
        )
        writer.build.store(Constant("i1", 0), finally_.for_exception)
        emit = partial(self._finally_body, finally_)
        cleanup = Cleanup(what="@finally", emit=emit, on_exceptions=False, has_statements=True)
        self._stack.push(cleanup, "The @finally is a cleanup on every normal way out of the @try.")
        self._stack.push(finally_.catch_all, "A catch-all brings exceptions to the @finally.")
        return finally_

    def _catch_for_finally(self, finally_: _Finally) -> None:
        writer = self._writer
        writer.line = self._listing.first[finally_.body]
        self._unwinding.pop_catch(finally_.catch_all)
        reason = "catch anything, and note that the @finally must rethrow it."
        with writer.elsewhere():
            if writer.begin(finally_.catch_all.handlers[0].label, reason):
                caught = self._begin_catch()
                if finally_.saved:
                    writer.build.store(caught, finally_.saved)
                writer.build.store(Constant("i1", 1), finally_.for_exception)
                self._stack.jump(self._stack.rethrow_after_cleanup())

    def _finally_body(self, finally_: _Finally) -> None:
        writer = self._writer
        if finally_.catch_all.eh_entry is None:
            self._block(finally_.body)
            return
        rethrow, after = writer.label("finally.rethrow"), writer.label("finally.cont")
        with self._unwinding.scope():
            if self._runtime.end_catch:
                emit = partial(self._end_catch_if, finally_.for_exception)
                cleanup = Cleanup(what="end the catch, if any", emit=emit, may_throw=True)
                reason = "If an exception led to this @finally, its catch must be ended."
                self._stack.push(cleanup, reason)
            self._block(finally_.body)
            if writer.is_reachable:
                flag = writer.build.load("i1", finally_.for_exception, "must.rethrow")
                writer.build.cond_br(flag, rethrow.block, after.block)
                writer.begin(rethrow, "an exception led here, so it is thrown again.")
                self._rethrow(finally_.saved and writer.build.load("ptr", finally_.saved, "exn"))
        writer.begin(after, "no exception led here, so there is no catch to end.")

    def _end_catch_if(self, for_exception: Value) -> None:
        writer = self._writer
        end, after = writer.label("finally.endcatch"), writer.label("finally.endcatch.cont")
        flag = writer.build.load("i1", for_exception, "in.catch")
        writer.build.cond_br(flag, end.block, after.block)
        writer.begin(end, "the @finally was running for an exception, whose catch ends.")
        self._end_catch()
        writer.begin(after, "no catch is open now.")
