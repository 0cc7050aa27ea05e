"""Find the mistakes in functions, dead code included, before anything is emitted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ehlab.objc import _syntax as syntax
from ehlab.objc._ctypes import INT, VOID, CType, Mistake
from ehlab.objc._options import Options
from ehlab.objc._printer import Listing
from ehlab.objc._typing import Meanings, Prototype, Typing, Variable
from ehlab.support.errors import Error

_RUNTIME_PREFIXES = ("objc_", "OBJC_", "__objc_", "__gnu_objc_", "sel_registerName")


def mistake_at(function: syntax.Function, listing: Listing, line: int, cause: object) -> Error:
    statement = listing.lines[line - 1].strip()
    return Error(f"{function.name}, line {line}: `{statement.strip('{} ') or statement}`: {cause}")


def check(listings: Mapping[syntax.Function, Listing], options: Options) -> Meanings:
    typing = Typing(options)
    checkers = [_Checker(f, listing, typing, options) for f, listing in listings.items()]
    # What is stated anywhere comes before what is inferred.
    for stage in (_Checker.declare_function, _Checker.declare_callees, _Checker.check_body):
        for checker in checkers:
            stage(checker)
    for prototype in typing.meanings.prototypes.values():
        prototype.result = prototype.result or VOID
    return typing.meanings


class _Checker:
    def __init__(
        self, function: syntax.Function, listing: Listing, typing: Typing, options: Options
    ) -> None:
        self._function, self._listing = function, listing
        self._typing, self._meanings, self._options = typing, typing.meanings, options
        self._result = VOID
        self._loops = self._handlers = 0

    def declare_function(self) -> None:
        function = self._function
        with self._blaming(1):
            if function.name in self._meanings.prototypes:
                raise Mistake("another function has this name")
            self._result = self._typing.resolve(function.returns, may_be_void=True)
            types = [self._typing.resolve(type_) for type_ in function.parameters.values()]
            self._prototype(function.name).result = self._result
        self._prototype(function.name).parameters = types
        self._meanings.parameters[function] = list(map(Variable, function.parameters, types))

    def declare_callees(self) -> None:
        line = 1
        for node in self._function._walk():
            line = self._listing.first.get(node, line)
            if isinstance(node, syntax.Call):
                with self._blaming(line):
                    self._declare_callee(node)

    def check_body(self) -> None:
        parameters = self._meanings.parameters[self._function]
        self._typing.scopes = [{parameter.name: parameter for parameter in parameters}]
        self._statements(self._function.body)

    @contextmanager
    def _blaming(self, line: int) -> Iterator[None]:
        try:
            yield
        except Mistake as cause:
            raise mistake_at(self._function, self._listing, line, cause) from None

    @contextmanager
    def _new_scope(self) -> Iterator[None]:
        self._typing.scopes.append({})
        yield
        self._typing.scopes.pop()

    def _prototype(self, name: str) -> Prototype:
        if name.startswith(_RUNTIME_PREFIXES):
            raise Mistake(f"`{name}` is a name that belongs to the runtime")
        return self._meanings.prototypes.setdefault(name, Prototype())

    def _declare_callee(self, call: syntax.Call) -> None:
        prototype = self._prototype(call.name)
        prototype.nothrow |= call.nothrow
        if call.returns is not None:
            result = self._typing.resolve(call.returns, may_be_void=True)
            if prototype.result and prototype.result.name != result.name:
                raise Mistake(f"`{call.name}` returns `{prototype.result.spelling}` elsewhere")
            prototype.result = result

    def _statements(self, scope: syntax.Scope) -> None:
        for statement in scope.statements:
            with self._blaming(self._listing.first[statement]):
                self._statement(statement)

    def _block(self, scope: syntax.Scope | None) -> None:
        if scope:
            with self._new_scope():
                self._statements(scope)

    def _statement(self, node: syntax.Statement) -> None:
        match node:
            case syntax.Call():
                self._typing.check_call(node)
            case syntax.Local():
                self._local(node)
            case syntax.Assign():
                self._assign(node)
            case syntax.Scope():
                self._block(node)
            case syntax.If():
                self._typing.type_of(node.condition, INT)
                self._block(node.then)
                self._block(node.otherwise)
            case syntax.While() | syntax.DoWhile() | syntax.For():
                self._loop(node)
            case syntax.Break() | syntax.Continue() if not self._loops:
                raise Mistake("it is not inside a loop")
            case syntax.Return():
                self._return(node)
            case syntax.Throw() if node.value:
                self._typing.expect_object(node.value)
            case syntax.Throw() if not self._handlers:
                raise Mistake("a rethrow must be inside a @catch")
            case syntax.Try():
                self._try(node)
            case syntax.Synchronized():
                self._require_unwinder()
                self._typing.expect_object(node.lock)
                self._block(node.body)
            case syntax.AutoreleasePool():
                self._block(node.body)

    def _declare(self, node: syntax.Node, name: str, type_: CType) -> None:
        scope = self._typing.scopes[-1]
        if name in scope:
            raise Mistake(f"`{name}` is already declared in this scope")
        scope[name] = self._meanings.variables[node] = Variable(name, type_)

    def _local(self, node: syntax.Local) -> None:
        if any(isinstance(n, syntax.Name) and n.name == node.name for n in node.value._walk()):
            raise Mistake(f"`{node.name}` is used in its own initial value")
        type_ = self._typing.resolve(node.type)
        self._declare(node, node.name, type_)
        self._typing.expect(node.value, type_)

    def _assign(self, node: syntax.Assign) -> None:
        type_ = self._typing.type_of(node.target, None)
        if "const" in type_.qualifiers:
            raise Mistake(f"`{node.target}` is const")
        self._typing.expect(node.value, type_)

    def _loop(self, node: syntax.While | syntax.DoWhile | syntax.For) -> None:
        with self._new_scope():
            if isinstance(node, syntax.For):
                self._local(node._start)
                self._typing.type_of(node._condition, INT)
                self._assign(node._increment)
            elif isinstance(node, syntax.While):
                self._typing.type_of(node.condition, INT)
            self._loops += 1
            self._block(node.body)
            self._loops -= 1
            if isinstance(node, syntax.DoWhile):
                with self._blaming(self._listing.last[node.body]):
                    self._typing.type_of(node.condition, INT)

    def _return(self, node: syntax.Return) -> None:
        if bool(node.value) == (self._result.kind == "void"):
            raise Mistake(f"the function returns `{self._result.spelling}`")
        if node.value:
            self._typing.expect(node.value, self._result)

    def _try(self, node: syntax.Try) -> None:
        self._require_unwinder()
        if not node.catches and not node.finally_:
            raise Mistake("it needs a @catch or a @finally")
        self._block(node.body)
        self._handlers += 1
        for catch in node.catches:
            with self._blaming(self._listing.first[catch]), self._new_scope():
                self._catch_parameter(catch)
                self._statements(catch.body)
        self._handlers -= 1
        self._block(node.finally_)

    def _catch_parameter(self, catch: syntax.Catch) -> None:
        if catch._catches_all:
            if catch.name:
                raise Mistake("`...` binds no name; catch `id` to name the object")
            return
        type_ = self._meanings.types[catch] = self._typing.resolve(catch.type)
        if type_.kind != "object":
            raise Mistake("only a pointer to a class, `id` or `...` can be caught")
        if catch.name:
            self._declare(catch, catch.name, type_)

    def _require_unwinder(self) -> None:
        if self._options.target.has_setjmp_runtime:
            raise Mistake("32-bit macOS builds it on setjmp, which the front end does not emit")
