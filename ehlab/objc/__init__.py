"""An Objective-C front end: statements that become IR step by step, and the layout of ivars."""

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
