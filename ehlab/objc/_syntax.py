"""The statements and expressions with which a user describes a function.

A constructor checks only the Python types of its arguments. What needs a context, such as a
`break` outside a loop, is found when the function is emitted.
"""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any, Self, TypeAlias

from ehlab.ir.analysis.orders import reach
from ehlab.objc._spelling import is_name
from ehlab.objc.interface import Interface
from ehlab.support.errors import Error, unknown

DEEPEST_NESTING = 128  # of nodes, of which a braced statement takes two; every walk recurses
ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

TypeLike: TypeAlias = "str | Interface"  # a class stands for a pointer to it
Operand: TypeAlias = "Expression | str | int | float"
Body: TypeAlias = "Statement | Iterable[Statement]"


class Node:
    """`str()` gives the source."""

    _depth = 1

    def __str__(self) -> str:
        from ehlab.objc._printer import Listing

        return Listing(self).text

    def __repr__(self) -> str:
        first, _, rest = str(self).partition("\n")
        return f"<{type(self).__name__} {first}{' ... }' if rest else ''}>"

    def _children(self) -> Iterator[Node]:
        for value in vars(self).values():
            parts = value if isinstance(value, tuple) else (value,)
            yield from (part for part in parts if isinstance(part, Node))

    def _walk(self) -> list[Node]:
        return reach([self], Node._children)

    def _clone(self) -> Self:
        """A copy in which no node stands twice, so that each has one line and one type."""
        clone = copy.copy(self)
        for key, value in vars(self).items():
            if isinstance(value, Node):
                setattr(clone, key, value._clone())
            elif isinstance(value, tuple):
                setattr(clone, key, tuple([part._clone() for part in value]))
        return clone

    def _measure(self) -> None:
        self._depth = 1 + max((child._depth for child in self._children()), default=0)
        if self._depth > DEEPEST_NESTING:
            raise self._error(f"the nesting is too deep; the limit is {DEEPEST_NESTING} nodes")

    def _error(self, cause: str) -> Error:
        return Error(f"{type(self).__name__}: {cause}")

    def _name(self, name: str) -> str:
        if not is_name(name):
            raise self._error(f"{name!r} cannot be a name; it must be a C identifier")
        return name

    def _type(self, type_: TypeLike) -> TypeLike:
        if not isinstance(type_, str | Interface):
            raise self._error(f"a type is C text such as 'int', or an Interface, not {type_!r}")
        return type_

    def _operand(self, operand: object) -> Expression:
        if isinstance(operand, Expression):
            return operand
        if isinstance(operand, str):
            return Literal(None) if operand == "nil" else Name(self._name(operand))
        if isinstance(operand, Integral):
            if -(2**63) < int(operand) < 2**64:
                return Literal(int(operand))
        elif isinstance(operand, Real) and math.isfinite(operand):
            return Literal(float(operand))
        raise self._error(
            f"{operand!r} is not an expression; use a variable's name, 'nil', a finite number of "
            "at most 64 bits, Call, Field or Binary"
        )

    def _listed(self, items: Any, kind: type, what: str) -> tuple[Any, ...]:
        is_many = isinstance(items, Iterable) and not isinstance(items, str)
        listed = tuple(items) if is_many else (items,)
        if strays := [item for item in listed if not isinstance(item, kind)]:
            raise self._error(f"{strays[0]!r} is not {what}")
        return listed

    def _scope(self, body: Body) -> Scope:
        return Scope(self._listed(body, Statement, "a statement"))


class Statement(Node):
    pass


class Expression(Node):
    pass


class Name(Expression):
    def __init__(self, name: str) -> None:
        self.name = name


class Literal(Expression):
    def __init__(self, value: int | float | None) -> None:
        self.value = value  # None is nil


class Call(Expression, Statement):
    """`name(args)`, a call of a C function whose prototype follows from its calls.

    `returns` is needed only where the use of the result does not show its type. `nothrow` declares
    that the function never throws, so that it is called and not invoked.
    """

    def __init__(
        self, name: str, *args: Operand, returns: TypeLike | None = None, nothrow: bool = False
    ) -> None:
        self.name = self._name(name)
        self.args = tuple(map(self._operand, args))
        self.returns = None if returns is None else self._type(returns)
        self.nothrow = bool(nothrow)
        self._measure()


class Field(Expression):
    """`base->ivar`, where the type of `base` was given as an `Interface`."""

    def __init__(self, base: Operand, ivar: str) -> None:
        self.base = self._operand(base)
        self.ivar = self._name(ivar)
        self._measure()


class Binary(Expression):
    """`left operator right`, with one of `+ - * / % & | ^ == != < <= > >=`."""

    def __init__(self, left: Operand, operator: str, right: Operand) -> None:
        if operator not in (*ARITHMETIC, *COMPARISONS):
            choices = " ".join((*ARITHMETIC, *COMPARISONS))
            raise self._error(f"{unknown('operator', operator, ())}; the choices are {choices}")
        self.left = self._operand(left)
        self.operator = operator
        self.right = self._operand(right)
        self._measure()


class Scope(Statement):
    """`{ body }`, at whose end its locals die."""

    def __init__(self, body: Body) -> None:
        self.statements: tuple[Statement, ...] = self._listed(body, Statement, "a statement")
        self._measure()


class Local(Statement):
    """`type name = value;`. With no value it starts as zero or nil."""

    def __init__(self, name: str, type: TypeLike, value: Operand = 0) -> None:
        self.name = self._name(name)
        self.type = self._type(type)
        self.value = self._operand(value)
        self._measure()


class Assign(Statement):
    """`target = value;`, where the target is a variable's name or a `Field`."""

    def __init__(self, target: str | Field, value: Operand) -> None:
        place = self._operand(target)
        if not isinstance(place, Name | Field):
            raise self._error(f"only a variable or a Field can be assigned to, not `{place}`")
        self.target = place
        self.value = self._operand(value)
        self._measure()


class If(Statement):
    """`if (condition) { then } else { otherwise }`"""

    def __init__(self, condition: Operand, then: Body, otherwise: Body | None = None) -> None:
        self.condition = self._operand(condition)
        self.then = self._scope(then)
        self.otherwise = None if otherwise is None else self._scope(otherwise)
        self._measure()


class While(Statement):
    """`while (condition) { body }`"""

    def __init__(self, condition: Operand, body: Body) -> None:
        self.condition = self._operand(condition)
        self.body = self._scope(body)
        self._measure()


class DoWhile(Statement):
    """`do { body } while (condition);`"""

    def __init__(self, body: Body, condition: Operand) -> None:
        self.body = self._scope(body)
        self.condition = self._operand(condition)
        self._measure()


class For(Statement):
    """`for (int counter = 0; counter < limit; counter++) { body }`"""

    def __init__(self, counter: str, limit: Operand, body: Body) -> None:
        self.counter = self._name(counter)
        self._start = Local(counter, "int")
        self._condition = Binary(counter, "<", self._operand(limit))
        self._increment = Assign(counter, Binary(counter, "+", 1))
        self.body = self._scope(body)
        self._measure()


class Break(Statement):
    """`break;`"""


class Continue(Statement):
    """`continue;`"""


class Return(Statement):
    """`return value;`"""

    def __init__(self, value: Operand | None = None) -> None:
        self.value = None if value is None else self._operand(value)
        self._measure()


class Throw(Statement):
    """`@throw value;`. With no value, it rethrows what the enclosing `@catch` caught."""

    def __init__(self, value: Operand | None = None) -> None:
        self.value = None if value is None else self._operand(value)
        self._measure()


class Catch(Node):
    """`@catch (type name) { body }`, where the type is a class pointer, "id" or "..."."""

    def __init__(self, type: TypeLike, body: Body, name: str | None = None) -> None:
        self.type = self._type(type)
        self.name = None if name is None else self._name(name)
        self.body = self._scope(body)
        self._measure()

    @property
    def _catches_all(self) -> bool:
        return self.type == "..."


class Try(Statement):
    """`@try { body } catches @finally { finally_ }`"""

    def __init__(
        self, body: Body, catches: Catch | Iterable[Catch] = (), finally_: Body | None = None
    ) -> None:
        self.body = self._scope(body)
        self.catches: tuple[Catch, ...] = self._listed(catches, Catch, "a Catch")
        self.finally_ = None if finally_ is None else self._scope(finally_)
        self._measure()


class Synchronized(Statement):
    """`@synchronized (lock) { body }`"""

    def __init__(self, lock: Operand, body: Body) -> None:
        self.lock = self._operand(lock)
        self.body = self._scope(body)
        self._measure()


class AutoreleasePool(Statement):
    """`@autoreleasepool { body }`"""

    def __init__(self, body: Body) -> None:
        self.body = self._scope(body)
        self._measure()


class Function(Node):
    """`returns name(parameters) { body }`. `parameters` maps each name to its type."""

    def __init__(
        self,
        name: str,
        body: Body,
        parameters: Mapping[str, TypeLike] | None = None,
        returns: TypeLike = "void",
    ) -> None:
        if not isinstance(parameters, Mapping | None):
            raise self._error("parameters must map names to types, as {'n': 'int'} does")
        self.name = self._name(name)
        self.body = self._scope(body)
        self.parameters = {self._name(k): self._type(v) for k, v in (parameters or {}).items()}
        self.returns = self._type(returns)

    def _variable_types(self) -> list[TypeLike]:
        declared = [node.type for node in self._walk() if isinstance(node, Local | Catch)]
        return [*self.parameters.values(), *declared]

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))
