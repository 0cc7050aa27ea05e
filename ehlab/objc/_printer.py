"""Print statements as Objective-C, and remember the lines of each."""

from __future__ import annotations

from ehlab.objc import _syntax as syntax
from ehlab.objc._spelling import declaration
from ehlab.objc.interface import Interface


class Listing:
    """`first` has the line of each statement, from 1; `last` that of each closing brace."""

    def __init__(self, node: syntax.Node) -> None:
        self.lines: list[str] = []
        self.first: dict[syntax.Node, int] = {}
        self.last: dict[syntax.Scope, int] = {}
        if isinstance(node, syntax.Expression):
            self.lines.append(expression(node))
        else:
            self._print(node, "")

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def _print(self, node: syntax.Node, indent: str) -> None:
        self.first[node] = len(self.lines) + 1
        parts = _parts(node)
        if not parts:
            self.lines.append(f"{indent}{_simple(node)};")
        for index, (head, owner, scope) in enumerate(parts):
            if index:
                self.lines[-1] += f" {head} {{"
            else:
                self.lines.append(indent + f"{head} {{".lstrip())
            self.first[owner] = self.first[scope] = len(self.lines)
            for statement in scope.statements:
                self._print(statement, f"{indent}  ")
            self.lines.append(f"{indent}}}")
            self.last[scope] = len(self.lines)
        if isinstance(node, syntax.DoWhile):
            self.lines[-1] += f" while ({expression(node.condition)});"


def declare(type_: syntax.TypeLike, name: str) -> str:
    return declaration(f"{type_.name} *" if isinstance(type_, Interface) else type_, name)


def prototype(function: syntax.Function) -> str:
    parameters = ", ".join(declare(type_, name) for name, type_ in function.parameters.items())
    return declare(function.returns, f"{function.name}({parameters or 'void'})")


def expression(node: syntax.Expression) -> str:
    match node:
        case syntax.Name():
            return node.name
        case syntax.Literal(value=None):
            return "nil"
        case syntax.Literal(value=int(number)) if abs(number) >= 2**31:
            return f"{number}{'U' if number >= 2**63 else ''}LL"
        case syntax.Literal():
            return repr(node.value)
        case syntax.Call():
            return f"{node.name}({', '.join(map(expression, node.args))})"
        case syntax.Field():
            return f"{_inner(node.base)}->{node.ivar}"
    assert isinstance(node, syntax.Binary)
    return f"{_inner(node.left)} {node.operator} {_inner(node.right)}"


def _inner(node: syntax.Expression) -> str:
    return f"({expression(node)})" if isinstance(node, syntax.Binary) else expression(node)


def _parts(node: syntax.Node) -> list[tuple[str, syntax.Node, syntax.Scope]]:
    """Each pair of braces: the words before it, the node that starts there, and its contents."""
    match node:
        case syntax.Function():
            return [(prototype(node), node, node.body)]
        case syntax.Scope():
            return [("", node, node)]
        case syntax.If():
            otherwise = [("else", node.otherwise, node.otherwise)] if node.otherwise else []
            return [(f"if ({expression(node.condition)})", node, node.then), *otherwise]
        case syntax.While():
            return [(f"while ({expression(node.condition)})", node, node.body)]
        case syntax.DoWhile():
            return [("do", node, node.body)]
        case syntax.For():
            head = f"for ({_simple(node._start)}; {expression(node._condition)}; {node.counter}++)"
            return [(head, node, node.body)]
        case syntax.Try():
            handlers = [part for catch in node.catches for part in _parts(catch)]
            finally_ = [("@finally", node.finally_, node.finally_)] if node.finally_ else []
            return [("@try", node, node.body), *handlers, *finally_]
        case syntax.Catch():
            return [(f"@catch ({declare(node.type, node.name or '')})", node, node.body)]
        case syntax.Synchronized():
            return [(f"@synchronized ({expression(node.lock)})", node, node.body)]
        case syntax.AutoreleasePool():
            return [("@autoreleasepool", node, node.body)]
    return []


def _simple(node: syntax.Node) -> str:
    match node:
        case syntax.Local():
            return f"{declare(node.type, node.name)} = {expression(node.value)}"
        case syntax.Assign():
            return f"{expression(node.target)} = {expression(node.value)}"
        case syntax.Return() | syntax.Throw():
            keyword = "return" if isinstance(node, syntax.Return) else "@throw"
            return f"{keyword} {expression(node.value)}" if node.value else keyword
        case syntax.Call():
            return expression(node)
    return "break" if isinstance(node, syntax.Break) else "continue"
