"""An Objective-C front end: statements that become IR step by step, and the layout of ivars.

A `body` is a statement or a list of them. A `type` is C text, or an `Interface` for a pointer to
that class. An expression is a variable's name, "nil", a number, a `Call`, a `Field` or a `Binary`.
Conversions are C's, and signed arithmetic wraps. None of this needs clang.
"""

from ehlab.objc._accessors import emit_accessors
from ehlab.objc._emission import Emission, emit
from ehlab.objc._syntax import (
    Assign,
    AutoreleasePool,
    Binary,
    Break,
    Call,
    Catch,
    Continue,
    DoWhile,
    Field,
    For,
    Function,
    If,
    Local,
    Return,
    Scope,
    Synchronized,
    Throw,
    Try,
    While,
)
from ehlab.objc.interface import Interface, Ivar, NSObject
from ehlab.objc.ivar_layout import layout

__all__ = [
    "Assign",
    "AutoreleasePool",
    "Binary",
    "Break",
    "Call",
    "Catch",
    "Continue",
    "DoWhile",
    "Emission",
    "Field",
    "For",
    "Function",
    "If",
    "Interface",
    "Ivar",
    "Local",
    "NSObject",
    "Return",
    "Scope",
    "Synchronized",
    "Throw",
    "Try",
    "While",
    "emit",
    "emit_accessors",
    "layout",
]
