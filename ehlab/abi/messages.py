"""Objective-C's message sends, methods, classes and ivars, as clang spells them in IR.

Apple's runtime is in clang/lib/CodeGen/CGObjCMac.cpp, and GNUstep's and GCC's in CGObjCGNU.cpp.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ehlab.ir import Call, Function, GlobalVariable, Instruction, Module, Value
from ehlab.ir.analysis.constants import elements, string_in
from ehlab.ir.analysis.offsets import decompose
from ehlab.ir.analysis.value_tracking import strip_casts
from ehlab.ir.text.lexical import unquote

_METHOD = re.compile(r"[-+]\[\w+(?:\(\w*\))? ([\w:$.]+)\]")
_GNU_METHOD = re.compile(r"_([ic])_(_*[^_]+)_([^_]*)_([\w.]+)")
_CLASS = re.compile(r"(?:OBJC_(?:META)?CLASS_(?:\$_)?|[.$]?_OBJC_(?:\w+_)??CLASS_)(?!NAME_)(\w+)")
_CLASS_REFERENCES = ("__objc_classrefs", "__objc_superrefs", "__cls_refs")
_CLASS_LOOKUPS = ("objc_lookup_class", "objc_get_class", "objc_getClass", "objc_lookUpClass")
_IVAR_OFFSET = re.compile(r"(?:OBJC_IVAR_\$_|__objc_ivar_offset_(?:value_)?)(\w+)\.(\w+)")
# Messages for which clang calls a function of the runtime.
_SHORTCUTS = {
    "objc_alloc": "alloc",
    "objc_allocWithZone": "allocWithZone:",
    "objc_alloc_init": "init",
    "objc_opt_new": "new",
    "objc_opt_class": "class",
    "objc_opt_self": "self",
    "objc_opt_isKindOfClass": "isKindOfClass:",
    "objc_opt_respondsToSelector": "respondsToSelector:",
}


class Message(NamedTuple):
    selector: str
    receiver: Value | None  # None for `super`
    allocates: bool = False  # the call stands for `[[receiver alloc] selector]`


def message_of(call: Call) -> Message | None:
    """The message that a call sends, if it sends one whose selector is known."""
    module, callee = call.function.module, strip_casts(call.callee, call.function.module)
    name = callee.name.removeprefix("\1") if isinstance(callee, Function) else ""
    args = [arg for slot, arg in enumerate(call.args) if not _is_result_slot(call, slot)]
    if not args:
        return None
    if name in _SHORTCUTS:
        return Message(_SHORTCUTS[name], args[0], name == "objc_alloc_init")
    if direct := _METHOD.fullmatch(method_name(callee) if isinstance(callee, Function) else ""):
        return Message(direct[1], args[0])
    if name and not name.startswith("objc_msgSend"):
        return None
    selector = name.partition("$")[2] or _marked_selector(call)  # a stub has it in its name
    if not selector and len(args) > 1:
        selector = _selector(args[1], module)
    is_super = "Super" in name or _is_looked_up_in_super(callee, module)
    return Message(selector, None if is_super else args[0]) if selector else None


def method_name(function: Function) -> str:
    """`-[Class selector:]` for a method on any runtime; empty for any other function.

    GNUstep's symbols have `_` for `:`, so without debug information a selector that holds an
    underscore of its own is misread.
    """
    symbol = function.name.removeprefix("\1")
    if _METHOD.fullmatch(symbol):
        return symbol
    if not (parts := _GNU_METHOD.fullmatch(symbol)):
        return ""
    if _METHOD.fullmatch(written := function.subprogram.name):
        return written
    kind, class_, category, selector = parts.groups()
    if selector.endswith("_"):
        selector = re.sub(r"(?<=[^_])_", ":", selector)
    owner = f"{class_}({category})" if category else class_
    return f"{'-' if kind == 'i' else '+'}[{owner} {selector}]"


def class_name(value: Value, module: Module) -> str:
    """The class that a value is, where it is one that the source names."""
    if isinstance(value, Call) and value.args:
        is_lookup = strip_casts(value.callee, module).name in _CLASS_LOOKUPS
        return _text(value.args[0], module) if is_lookup else ""
    if isinstance(value, Instruction) and value.opcode == "load":
        value = strip_casts(value.operands[0], module)
    if not isinstance(value, GlobalVariable):
        return ""
    if value.initializer and any(section in value.section for section in _CLASS_REFERENCES):
        value = strip_casts(value.initializer, module)
    found = _CLASS.fullmatch(value.name)
    return found[1] if found else _text(value, module) if "CLASS_NAME" in value.name else ""


def ivar_of(offset: Value) -> tuple[str, str] | None:
    """The class and the name of the ivar whose offset this global holds."""
    found = _IVAR_OFFSET.match(offset.name) if isinstance(offset, GlobalVariable) else None
    return (found[1], found[2]) if found else None


def _is_result_slot(call: Call, slot: int) -> bool:
    return "sret(" in call.syntax.arg_attributes[slot]


def _marked_selector(call: Call) -> str:
    mark = call.get_metadata("GNUObjCMessageSend")
    items = call.function.module.node_items(mark) if mark else []
    return unquote(items[0][1:]) if items else ""


def _selector(value: Value, module: Module) -> str:
    """Follow a selector reference, or an entry of a table of selectors, to the name."""
    if isinstance(value, Instruction) and value.opcode == "phi":  # of equal loads, as GVN leaves
        inputs = [
            v for v in value.operands[::2] if not isinstance(v, Instruction) or v.opcode != "phi"
        ]
        names = {_selector(v, module) for v in inputs}
        return names.pop() if len(names) == 1 else ""
    if isinstance(value, Instruction) and value.opcode == "load":
        value = value.operands[0]
    address = decompose(value, module)
    table = address.base
    if not isinstance(table, GlobalVariable) or not table.initializer:
        return ""
    if not re.search("SELECTOR_REFERENCES|objc_selector|objc_msgSend", table.name):
        return ""
    words = [table.initializer]
    while words[0].type != "ptr":
        words = [word for item in words for word in elements(item, module) or ()]
        if not words:
            return ""
    index = address.constant // module.layout.pointer_size
    return next(filter(None, (_text(word, module) for word in words[index : index + 2])), "")


def _text(pointer: Value, module: Module) -> str:
    return string_in(strip_casts(pointer, module))


def _is_looked_up_in_super(callee: Value, module: Module) -> bool:
    """GNU runtimes give the method, or a slot that holds it, for the caller to call."""
    if isinstance(callee, Instruction) and callee.opcode == "load":
        callee = decompose(callee.operands[0], module).base
    return isinstance(callee, Call) and "lookup_super" in strip_casts(callee.callee, module).name
