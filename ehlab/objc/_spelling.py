"""The text of C: its words, its integer constants, and where a name goes in a type."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping

from ehlab.objc._ctypes import Mistake

IDENTIFIER = re.compile(r"[^\W\d]\w*")
SPECIFIERS = frozenset(
    "void char short int long signed unsigned float double _Bool __int128 _Float16 __fp16 "
    "_Complex".split()
)
QUALIFIERS = frozenset(
    "const volatile restrict __restrict _Atomic __strong __weak __unsafe_unretained __kindof "
    "_Nullable _Nonnull _Null_unspecified __nullable __nonnull __autoreleasing IBOutlet".split()
)
RESERVED = (SPECIFIERS | QUALIFIERS).union(
    "asm auto break case continue default do else enum extern for goto id if inline nil register "
    "return sizeof static struct switch typedef typeof union while".split()
)

_NOT_DECLARATOR = re.compile(r".*\}\s*\)?|_Atomic\s*\([^)]*\)|<[^\[\]]*>", re.S)
_LITERAL = re.compile(r"\b(0[xX][\da-fA-F]+|0[bB][01]+|\d+)[uUlL]*\b")
_OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: int(a / b),
    ast.LShift: lambda a, b: a << min(b, 128),
    ast.RShift: operator.rshift,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def is_name(text: object) -> bool:
    return isinstance(text, str) and bool(IDENTIFIER.fullmatch(text)) and text not in RESERVED


def declaration(type_: str, name: str) -> str:
    """`char[3]` and `tag` give `char tag[3]`."""
    masked = _NOT_DECLARATOR.sub(lambda found: "_" * len(found[0]), type_)
    hole = next((at for at, character in enumerate(masked) if character in "[)"), len(type_))
    head = type_[:hole].strip()
    gap = " " if bool(name) and not head.endswith(("*", "^")) else ""
    return " ".join(f"{head}{gap}{name}{type_[hole:]}".split())


def constant(text: str, enumerators: Mapping[str, int]) -> int:
    """The value of an array's length, a bit-field's width or an enumerator."""

    def value(node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.Constant(str(character)):
                return ord(character)
            case ast.Name(name):
                return enumerators[name]
            case ast.UnaryOp(sign, operand):
                return _OPERATORS[type(sign)](value(operand))
            case ast.BinOp(left, sign, right):
                return _OPERATORS[type(sign)](value(left), value(right))
        raise KeyError(node)

    def decimal(found: re.Match[str]) -> str:
        return str(int(found[1], 8 if found[1].isdigit() and found[1][0] == "0" else 0))

    try:
        return value(ast.parse(_LITERAL.sub(decimal, " ".join(text.split())), mode="eval").body)
    except (SyntaxError, LookupError, ValueError, TypeError, ArithmeticError, RecursionError):
        raise Mistake(f"`{text.strip()}` is not an integer constant") from None
