"""Name a function's values and calls as its source does: `view`, `_items`, `[self delegate]`.

Variables come from debug records, members from debug types, and the rest from the symbols that
clang gives to selectors, classes and ivars. What cannot be named has the empty name, so that a
caller can fall back on the IR's.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ehlab.abi.display_names import short_name
from ehlab.abi.messages import class_name, ivar_of, message_of, method_name
from ehlab.ir import (
    Argument,
    Call,
    Constant,
    Function,
    GlobalValue,
    GlobalVariable,
    Instruction,
    Local,
    Value,
)
from ehlab.ir.analysis.constants import elements, initializer_of, string_bytes
from ehlab.ir.analysis.locations import source_location
from ehlab.ir.analysis.offsets import Address, Term, decompose
from ehlab.ir.analysis.value_tracking import cast_source, choices, follow, has_opcode, strip_casts
from ehlab.ir.debug_info import ABSENT, DebugNode, read_record
from ehlab.ir.syntax import DebugRecord
from ehlab.support.text import readable

BLOCK_LITERAL = "^{…}"

_GIVES_ITS_ARGUMENT = re.compile(
    r"(?:llvm\.objc\.|objc_)(?:retain|autorelease(?!Pool)|\w*[cC]laim)"
)
_READS_WEAK = re.compile(r"(?:llvm\.objc\.|objc_)loadWeak")
_STORES_WEAK = re.compile(r"(?:llvm\.objc\.|objc_)(?:store|init)Weak")
_HELPER = re.compile(r"__(?:copy|destroy)_helper_block_|__Block_byref_object_")
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
_CLANGS_TEMPORARIES = re.compile(r"(?:tmp|temp|retval|coerce|arrayidx|objects|keys|sunkaddr)\d*")
_DEEPEST = 8  # operations that one name may spell out
_LONGEST_PART = 32  # characters of a receiver or a literal, past which it is an ellipsis
_NEAREST = 50  # instructions searched for one that has a line


class Variable(NamedTuple):
    name: str
    line: int | None  # of its declaration
    type: DebugNode
    depth: int  # how many inlined calls deep it is


class _Term(NamedTuple):
    """An expression of the source, with its debug type where that is known."""

    text: str = ""
    type: DebugNode = ABSENT


class _Served(NamedTuple):
    names: SourceNames
    store: Instruction  # that puts the helper, or its descriptor, into the box
    box: Instruction


class SourceNames:
    """It reads the debug records when it is made, so make it before the function is edited."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.module = function.module
        self._holders: dict[Value, list[Variable]] = {}  # the variables that hold a value
        self._places: dict[tuple[Value, int], Variable] = {}  # those in memory, by base and offset
        self._shared: set[str] = set()  # the names of `__block` variables
        self._terms: dict[Value, _Term] = {}
        self._roots: dict[Value, Value] = {}
        for inst in function.instructions():
            for record in inst.records:
                self._read(record)

    def of(self, value: Value) -> str:
        """The variable, ivar or expression whose value this is."""
        return self._term(value, _DEEPEST).text

    def at(self, address: Value) -> str:
        """The variable, ivar or expression that is stored at this address."""
        return self._place(address, _DEEPEST).text

    def ivar_at(self, owner: Value, offset: Value) -> str:
        """The ivar at an offset that is passed to the runtime, as an accessor passes it."""
        if isinstance(offset, Constant):
            address = Address(owner, offset.integer or 0)
        else:
            address = Address(owner, terms={offset: Term(offset, 1, may_wrap=False)})
        return self._ivar(address, self.of(owner), ABSENT)

    def object_at(self, pointer: Value, class_: str) -> str:
        """As `at`, for a whole object. One and its first member have the same address, so it is the
        outermost of that class there, and else the outermost of all."""
        address = decompose(pointer, self.module)
        base = self._root(address.base)
        if own := self._places.get((base, 0)):
            text, joint, type_ = own.name, ".", own.type
        else:
            owner = self._term(base, _DEEPEST)
            text, joint, type_ = owner.text, "->", owner.type.plain.base_type
        if not text or not type_ or address.terms:
            return self.at(pointer) if has_opcode(pointer, "alloca") else ""
        bit, outermost = address.constant * 8, ""
        while True:
            name = text if joint == "." else f"*{text}"
            if bit == 0 and type_.plain.name.partition("<")[0] == class_:
                return name
            outermost = outermost or ("" if bit else name)
            member = type_.member_at(bit)
            if member is None:
                return outermost
            text, joint = text + joint + member.name, "."
            type_, bit = member.base_type, bit - member.bit_offset

    def call(self, call: Call) -> str:
        """`[receiver selector:]` for a message, and else `function()` or `block()`."""
        return self._call(call, _DEEPEST)

    def variables(self, value: Value) -> list[Variable]:
        """All that hold the value at some time, those of inlined functions too."""
        return self._holders.get(self._root(value), [])

    def line(self, inst: Instruction) -> int | None:
        """Its line in the function's source. clang gives none to a parameter's retain, nor LLVM to
        a call that it moves; these take the line of the parameter, or of the code beside them."""
        if location := source_location(inst):
            return location.line
        if isinstance(inst, Call) and inst.args and (line := self._parameter_line(inst)):
            return line
        is_release = isinstance(inst, Call) and inst.callee_name.endswith(
            ("release", "destroyWeak")
        )
        for upwards in (is_release, not is_release):
            for neighbour in _neighbours(inst, upwards):
                if location := source_location(neighbour):
                    return location.line
        if location := source_location(self.function):
            return location.line
        return self._served.names.line(self._served.store) if self._served else None

    def calls_named(self, text: str) -> list[Call]:
        """The calls that fit `[receiver selector:]`, `-[Class selector:]`, `selector:` or `f()`.

        The class in the second form is not checked, since a send does not know its receiver's.
        """
        wanted = " ".join(text.strip("` ").split())
        calls = [call for call in self.function.calls() if not call.is_intrinsic]
        if exact := [call for call in calls if self.call(call) in (wanted, f"{wanted}()")]:
            return exact
        by_class = re.fullmatch(r"[-+]\[\S+ (\S+)\]|\[… (\S+)\]|@selector\((\S+)\)", wanted)
        selector = next(filter(None, by_class.groups())) if by_class else wanted
        return [call for call in calls if (sent := message_of(call)) and sent.selector == selector]

    def _read(self, record: DebugRecord) -> None:
        read = read_record(record, self.module)
        if not read or not read.variable.name or "fragment" in read.expression:
            return
        kind, is_of_one_local, node, expression, location = read
        variable = Variable(node.name, node.line or None, node.type, len(location.chain) - 1)
        if kind == "assign" and has_opcode(record.values[-1], "alloca"):
            self._places[record.values[-1], 0] = variable
        if not is_of_one_local:
            return
        value = self._root(record.values[0])
        if kind == "declare" or expression.endswith("DW_OP_deref"):
            self._place_variable(variable, value, expression)
        elif not expression:
            self._holders.setdefault(value, []).append(variable)

    def _place_variable(self, variable: Variable, base: Value, expression: str) -> None:
        """A capture is at an offset in its block, and a `__block` variable behind two or more."""
        offsets = list(map(int, re.findall(r"plus_uconst, (\d+)", expression)))
        if len(offsets) > 1:
            self._shared.add(variable.name)
        if not offsets or not expression.startswith("DW_OP_deref"):
            self._places[base, offsets[0] if len(offsets) == 1 else 0] = variable
            return
        if isinstance(base, Instruction) and base.element_type == "ptr":  # a slot that holds it
            stores = (user for user in base.users if user.opcode == "store")
            base = next((self._root(store.operands[0]) for store in stores), base)
        self._places[base, offsets[0]] = variable

    def _parameter_line(self, call: Call) -> int | None:
        """A parameter's retain comes before any code that has a line."""
        subject = self._root(call.args[-1])
        is_prologue = call.block is self.function.entry and isinstance(subject, Argument)
        if not is_prologue or any(map(source_location, _neighbours(call, upwards=True))):
            return None
        return next((variable.line for variable in self.variables(subject)), None)

    def _root(self, value: Value) -> Value:
        """Past casts, and the runtime calls that give back the object that they are given."""
        chain = []

        def source_of(link: Value) -> Value | None:
            if link in self._roots:
                return self._roots[link]
            source = cast_source(link, self.module)
            if isinstance(link, Call) and link.args and _GIVES_ITS_ARGUMENT.match(link.callee_name):
                source = link.args[0]
            if source:
                chain.append(link)
            return source

        root = follow(value, source_of)
        self._roots.update((link, root) for link in chain if link is not root)
        return root

    def _term(self, value: Value, budget: int) -> _Term:
        value = self._root(value)
        if value not in self._terms and budget:
            self._terms[value] = _Term()  # for a phi that comes round to itself
            self._terms[value] = self._variable_or_expression(value, budget - 1)
        return self._terms.get(value, _Term())

    def _variable_or_expression(self, value: Value, budget: int) -> _Term:
        """An inlined function's parameter names a value from outside only as a last resort."""
        holder = min(self.variables(value), key=lambda variable: variable.depth, default=None)
        if holder is None:
            return self._expression(value, budget)
        if holder.depth and isinstance(value, Instruction):
            is_from_outside = len(value.debug_location.chain) <= holder.depth
            if is_from_outside and (term := self._expression(value, budget)).text:
                return _Term(term.text, term.type or holder.type)
        return _Term(holder.name, holder.type)

    def _expression(self, value: Value, budget: int) -> _Term:
        if name := class_name(value, self.module):
            return _Term(name)
        if isinstance(value, Argument):
            return _Term(value.name if _IDENTIFIER.fullmatch(value.name) else "")
        if not isinstance(value, Instruction):
            return _Term(self._constant(value))
        if value.opcode == "load":
            return self._place(value.operands[0], budget)
        if isinstance(value, Call):
            if _READS_WEAK.match(value.callee_name):
                return self._place(value.args[0], budget)
            if _STORES_WEAK.match(value.callee_name):
                return self._term(value.args[1], budget)
            return _Term(self._call(value, budget))
        if value.opcode in ("phi", "select"):
            return _either([self._term(item, budget) for item in choices(value)])
        if value.opcode == "alloca" and value.element_type.startswith("<{ ptr, i32, i32, ptr"):
            return _Term(BLOCK_LITERAL)
        if value.opcode in ("alloca", "getelementptr"):
            place = self._place(value, budget).text
            return _Term(place if place in self._shared or not place else f"&{place}")
        return _Term()

    def _constant(self, value: Value) -> str:
        if isinstance(value, Function):
            return short_name(self.module, value.name)
        if not isinstance(value, GlobalVariable):
            return "nil" if value.ref == "null" else _small_string(value.ref)
        if value.name.startswith("__block_literal_global"):
            return BLOCK_LITERAL
        if re.match(r"_unnamed_(cf|ns)string|\.objc_str", value.name) and value.initializer:
            for field in elements(value.initializer, self.module) or ():
                text = initializer_of(strip_casts(field, self.module))
                if text and (data := string_bytes(text)) is not None:
                    return _string_literal(readable(data.rstrip(b"\0")))
            return '@"…"'
        name = self._global(value).text
        return name and f"&{name}"

    def _global(self, variable: GlobalVariable) -> _Term:
        if (written := variable.debug_variable).name:
            return _Term(written.name, written.type)
        name = short_name(self.module, variable.name).rpartition(".")[2]  # a static local's
        return _Term(name if _IDENTIFIER.match(name) else "")

    def _call(self, call: Call, budget: int) -> str:
        if message := message_of(call):
            receiver = self._term(message.receiver, budget).text if message.receiver else "super"
            if not receiver or len(receiver) > _LONGEST_PART:
                receiver = "…"
            receiver = f"({receiver})" if " or " in receiver else receiver
            receiver = f"[{receiver} alloc]" if message.allocates else receiver
            return f"[{receiver} {message.selector}]"
        callee = strip_casts(call.callee, self.module)
        if isinstance(callee, Instruction) and callee.opcode == "load" and call.args:
            holder = self._root(decompose(callee.operands[0], self.module).base)
            if holder is self._root(call.args[0]):  # a block is passed to its own function
                callee = holder
        name = self._term(callee, budget).text
        return name and f"{name}()"

    def _place(self, pointer: Value, budget: int) -> _Term:
        address = decompose(pointer, self.module)
        base = self._root(address.base)
        if isinstance(base, Argument) and self._served:
            return self._served.names._captured(self._served.box, address.constant, budget)
        own = self._places.get((base, 0))
        variable = self._places.get((base, address.constant))
        if own and own.name in self._shared and has_opcode(base, "alloca"):
            variable = own
        if variable and not address.terms and not variable.type.members:
            return _Term(variable.name, variable.type)
        if isinstance(base, GlobalVariable):
            return self._part(self._global(base), ".", address, pointer)
        if isinstance(base, Instruction) and base.opcode == "alloca":
            whole = _Term(own.name, own.type) if own else _Term(_slot_name(base))
            if not whole.text:
                return self._stored_at(base, address.constant, budget)
            return self._part(whole, ".", address, pointer)
        owner = self._term(base, budget)
        if owner.text in self._shared:  # a field of the box that a `__block` variable lives in
            return owner
        pointee = owner.type.plain.base_type
        if ivar := self._ivar(address, owner.text, pointee):
            is_own = owner.text in ("self", "")
            types = (member.base_type for member in pointee.members if member.name == ivar)
            return _Term(ivar if is_own else f"{owner.text}->{ivar}", next(types, ABSENT))
        return self._part(_Term(owner.text, pointee), "->", address, pointer)

    def _part(self, whole: _Term, joint: str, address: Address, pointer: Value) -> _Term:
        """The member or element of `whole`, or of what it points to, at the address's offset."""
        if not whole.text:
            return _Term()
        if address.terms:
            return _Term(f"{whole.text}[…]", whole.type if joint == "->" else ABSENT)
        if member := self._member_at(whole.type, address.constant * 8):
            is_capture = whole.text == ".block_descriptor"
            return member if is_capture else _Term(whole.text + joint + member.text, member.type)
        if field := _slot_name(pointer) if has_opcode(pointer, "getelementptr") else "":
            return _Term(whole.text + joint + field.rstrip("0123456789"))
        if address.constant or "array" in whole.type.plain.tag:
            index = address.constant // self.module.layout.pointer_size
            return _Term(f"{whole.text}[{index}]")
        return _Term(f"*{whole.text}", whole.type) if joint == "->" else whole

    @cached_property
    def _served(self) -> _Served | None:
        """For a helper that clang wrote, the first block or `__block` variable that uses it."""
        if not is_block_helper(self.function.name):
            return None
        descriptors = (v for v in self.module.variables if self.function.ref in str(v))
        for holder in (self.function, *descriptors):
            for store in _stores_of(holder):
                box = decompose(store.operands[1], self.module).base
                if isinstance(box, Instruction):
                    return _Served(SourceNames(store.function), store, box)
        return None

    def _captured(self, box: Instruction, offset: int, budget: int) -> _Term:
        if own := self._places.get((box, 0)):
            return _Term(own.name, own.type)
        return self._stored_at(box, offset, budget)

    def _stored_at(self, slot: Instruction, offset: int, budget: int) -> _Term:
        """A temporary, or a capture in a block literal, is named after what is put there."""
        pointers = [slot, *(u for u in slot.users if u.opcode in ("getelementptr", "bitcast"))]
        pointers += [u for p in pointers[1:] for u in p.users if u.opcode == "bitcast"]
        for pointer in pointers:
            if decompose(pointer, self.module).constant == offset:
                for user, index in reversed(pointer.uses):
                    if (user.opcode, index) == ("store", 1):
                        return self._term(user.operands[0], budget)
                    if isinstance(user, Call) and index == 0 and len(user.args) == 2:
                        if user.callee_name.endswith("copyWeak"):
                            return self._place(user.args[1], budget - 1) if budget else _Term()
                        if user.callee_name.endswith(("Weak", "storeStrong")):
                            return self._term(user.args[1], budget)
        return _Term()

    def _ivar(self, address: Address, owner: str, class_type: DebugNode) -> str:
        for value in address.terms:
            for _ in range(_DEEPEST):  # through the load of the offset, and its extension
                if ivar := ivar_of(value):
                    return ivar[1]
                if not isinstance(value, Instruction) or isinstance(value, Call):
                    break
                value = value.operands[0] if value.operands else value
        class_ = class_type.plain.name
        if owner == "self" and not class_:
            class_ = re.split(r"[ (]", method_name(self.function)[2:])[0]
        return "" if address.terms else self._fixed_ivars.get((class_, address.constant), "")

    @cached_property
    def _fixed_ivars(self) -> dict[tuple[str, int | None], str]:
        """clang adds a constant where it knows a class's whole layout."""
        return {
            (ivar[0], variable.initializer.integer): ivar[1]
            for variable in self.module.variables
            if (ivar := ivar_of(variable)) and isinstance(variable.initializer, Constant)
        }

    def _member_at(self, type_: DebugNode, bit: int) -> _Term | None:
        member = type_.member_at(bit)
        if member is None:
            return None
        inner = self._member_at(member.base_type, bit - member.bit_offset)
        names = filter(None, [member.name, inner and inner.text])
        return _Term(".".join(names), inner.type if inner else member.base_type)


def is_block_helper(symbol: str) -> bool:
    """Whether clang wrote the function, to copy or destroy a block or a `__block` variable."""
    return bool(_HELPER.match(symbol))


def _stores_of(holder: GlobalValue) -> Iterator[Instruction]:
    module = holder.module
    for function in module.functions:
        for inst in function.instructions() if function.mentions(holder.ref) else ():
            if inst.opcode == "store" and strip_casts(inst.operands[0], module) is holder:
                yield inst


def _slot_name(slot: Value) -> str:
    """clang names an alloca after its variable, and the address of a field after the field."""
    name = slot.name.removesuffix(".addr") if isinstance(slot, Local) else ""
    is_made_up = _CLANGS_TEMPORARIES.fullmatch(name) or re.fullmatch(r"block\d*", name)
    return name if _IDENTIFIER.fullmatch(name) and not is_made_up else ""


def _either(terms: list[_Term]) -> _Term:
    named = {term.text: term for term in terms if term.text not in ("", "nil")}
    if len(named) == 1:
        return next(iter(named.values()))
    names = list(dict.fromkeys(part for text in named for part in text.split(" or ")))
    return _Term(" or ".join(names if len(names) <= 2 else [names[0], "…"]))


def _neighbours(inst: Instruction, upwards: bool) -> Iterator[Instruction]:
    near = inst.prev if upwards else inst.next
    for _ in range(_NEAREST):
        if near is None:
            return
        yield near
        near = near.prev if upwards else near.next


def _string_literal(text: str) -> str:
    shown = text if len(text) <= _LONGEST_PART else f"{text[:_LONGEST_PART]}…"
    return '@"' + repr(shown)[1:-1] + '"'


def _small_string(constant: str) -> str:
    """GNUstep packs up to eight characters of seven bits into a pointer whose tag is 4."""
    found = re.fullmatch(r"inttoptr \(i64 (-?\d+) to ptr\)", constant)
    if not found or (bits := int(found[1])) & 7 != 4 or (length := bits >> 3 & 31) > 8:
        return ""
    return _string_literal("".join(chr(bits >> (57 - 7 * n) & 127) for n in range(length)))
