"""A function: its signature, its blocks, and the names and ids of its values.

The signature and the body stay text until something asks for them. Parsing hands out ids in the
order of the text, so two parses of one body agree on them.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ehlab.ir import edits
from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Invoke
from ehlab.ir._signature import Signature, parse_signature
from ehlab.ir.text._body_parser import parse_body
from ehlab.ir.text.lexical import NAME, Malformed, quote
from ehlab.ir.text.printer import format_function
from ehlab.ir.values import Argument, GlobalValue, Local, Value, find_attribute, linkage_in
from ehlab.support.errors import Error, unknown

if TYPE_CHECKING:
    from ehlab.ir._module import Module
    from ehlab.ir.debug_info import DebugNode

_LONGEST_NAME = 200  # characters; LLVM refuses local names of more than 1,024 bytes


class Function(GlobalValue):
    """A definition or a declaration. Its body is parsed when it is first asked for."""

    def __init__(self, module: Module, ref: str, header: str, body: str = "") -> None:
        self.module = module
        self.ref = ref
        self.header = header  # its first line, as loaded
        self._text = body  # as loaded, whatever has been edited since
        self._signature: Signature | None = None
        self._arg_refs: list[str] = []
        self._is_parsed = False
        self.is_edited = False
        self._reset_body()
        self.type = "ptr"
        if "addrspace(" in header:
            self.type += "".join(re.findall(r" addrspace\(.*\)", self.signature.placement))

    def _reset_body(self) -> None:
        self._arguments: tuple[Argument, ...] = ()
        self._first: Block | None = None
        self._last: Block | None = None
        self._listed: tuple[Block, ...] | None = None
        self._by_id: dict[int, Local] = {}
        self._names: dict[str, Local] = {}
        self.addressed: dict[str, Block] = {}  # by the label that `blockaddress` constants use
        self._next_id = 0
        self._next_number = 0
        self._last_suffix = 0

    def __str__(self) -> str:
        return format_function(self, self.module.spell_attributes)

    def __repr__(self) -> str:
        if self.is_declaration:
            return f"<Function {self.demangled}: declaration>"
        size = f"{len(self.blocks)} blocks, {sum(1 for _ in self.instructions())} instructions"
        return f"<Function {self.demangled}: {size}, {len(self.invokes())} invokes>"

    def __reduce__(self) -> tuple[object, ...]:
        return self.module.__class__.__getitem__, (self.module, self.ref)

    @property
    def signature(self) -> Signature:
        """All that its `define` or `declare` line says."""
        if self._signature is None:
            try:
                signature, self._arg_refs = parse_signature(self.header, self.module._expand)
            except Malformed as error:
                raise Malformed(f"{self.module.name}: in {self.ref}: {error}") from None
            self._signature = signature  # last, since another thread takes it as the sign of both
        return self._signature

    @property
    def subprogram(self) -> DebugNode:
        """Its `!dbg` node, which is false where it has none."""
        return self.module.debug_node(dict(self.signature.metadata).get("dbg", ""))

    @property
    def loaded_size(self) -> int:
        """The characters of its body as it was loaded, to share out work without parsing it."""
        return len(self._text)

    @property
    def return_type(self) -> str:
        """The type of its result, or `void`."""
        return self.signature.return_type

    @property
    def linkage(self) -> str:
        """Such as `internal` or `linkonce_odr`; `external` where none is written."""
        return linkage_in(self.signature.keywords)

    def attribute(self, name: str) -> str | None:
        """The whole text of the attribute `name`, as `memory(read)` for "memory", or None."""
        return find_attribute(self.signature.attributes, name)

    def has_attribute(self, name: str) -> bool:
        """Whether it has the function attribute `name`."""
        return self.attribute(name) is not None

    @property
    def personality(self) -> Value | None:
        """Its personality routine; None where it has none."""
        text = self.signature.personality
        return self.module.constant(text) if text else None

    @property
    def is_declaration(self) -> bool:
        """Whether it has no body."""
        return self._first is None if self._is_parsed else not self._text

    @property
    def arguments(self) -> tuple[Argument, ...]:
        """Its parameters, as values."""
        self._parse()
        return self._arguments

    @property
    def blocks(self) -> tuple[Block, ...]:
        """A snapshot, which is safe to iterate over while editing."""
        self._parse()
        if self._listed is None:
            listed, block = [], self._first
            while block:
                listed.append(block)
                block = block.next
            self._listed = tuple(listed)
        return self._listed

    @property
    def entry(self) -> Block:
        """Its first block. It is an error to ask a declaration."""
        self._parse()
        if self._first is None:
            raise Error(f"{self.module.name}: {self.name} is only declared, so it has no blocks")
        return self._first

    def instructions(self) -> Iterator[Instruction]:
        """Every instruction, block by block."""
        for block in self.blocks:
            yield from block.instructions

    def calls(self, callee: str | None = None) -> list[Call]:
        """Calls and invokes; with `callee`, those of the function with this name."""
        calls = [inst for inst in self.instructions() if isinstance(inst, Call)]
        if callee is None:
            return calls
        wanted = self.module[callee]
        return [call for call in calls if call.callee is wanted]

    def invokes(self) -> list[Invoke]:
        """Its invokes, in the order of their blocks."""
        return [block.last for block in self.blocks if isinstance(block.last, Invoke)]

    def contains(self, *opcodes: str) -> bool:
        """Whether some instruction has one of these `opcodes`. It does not parse the body."""
        if self._is_parsed:
            return any(inst.opcode in opcodes for inst in self.instructions())
        likely = "|".join(opcode for opcode in opcodes if opcode in self._text)
        pattern = rf"\n  (?:%{NAME} = )?(?:\w*tail )?(?:{likely})\b"
        return bool(likely and re.search(pattern, self._text))

    def mentions(self, text: str) -> bool:
        """False only if no operand's spelling holds `text`. It does not parse the body."""
        if self.is_edited:
            return any(text in v.ref for inst in self.instructions() for v in inst.operands)
        return text in self._text

    def value(self, name: str) -> Local:
        """The argument, block or instruction of this `name` or number, with or without `%`."""
        self._parse()
        bare = name.removeprefix("%")
        found = self._names.get(f"%{bare}") or self._names.get(f"%{quote(bare)}")
        if found is None:
            raise unknown("value", name, (v.name for v in self._names.values()), self.name)
        return found

    def block(self, name: str) -> Block:
        """The block of this `name` or number, with or without `%`."""
        found = self.value(name)
        if not isinstance(found, Block):
            raise unknown("block", name, (block.name for block in self.blocks), self.name)
        return found

    def by_id(self, id_: int) -> Local | None:
        """The value with this `id_`, which is the same in every copy of the module."""
        self._parse()
        return self._by_id.get(id_)

    def add_block(self, name: str = "", before: Block | None = None) -> Block:
        """A new, empty block `name`, last or `before` another. A declaration gains a body."""
        self._parse()
        return self._add_block(self._free_ref(name), before)

    def set_signature(self, signature: Signature) -> None:
        """Change anything but the types: `f.set_signature(f.signature._replace(...))`."""
        self._parse()
        self._signature = signature
        self._record(edits.SignatureSet, signature)

    def set_attributes(self, attributes: Iterable[str]) -> None:
        """Replace all its function `attributes`."""
        self.set_signature(self.signature._replace(attributes=tuple(dict.fromkeys(attributes))))

    def add_attribute(self, attribute: str) -> None:
        """Add a function `attribute`, such as `nounwind`, unless it is there already."""
        self.set_attributes([*self.signature.attributes, attribute])

    def set_personality(self, personality: Value | None) -> None:
        """Give it this `personality` routine, or none."""
        text = f"{personality.type} {personality.ref}" if personality else ""
        self.set_signature(self.signature._replace(personality=text))

    def _parse(self) -> None:
        if self._is_parsed:
            return
        with self.module._parsing:
            if self._is_parsed:
                return
            try:
                self._make_arguments()
                parse_body(self, self._text)
            except BaseException:  # an interrupt must not leave half a body behind
                self._reset_body()
                raise
            self._is_parsed = True

    def _make_arguments(self) -> None:
        arguments = []
        for parameter, ref in zip(self.signature.parameters, self._arg_refs, strict=True):
            arguments.append(
                Argument(self, self._new_id(), parameter.type, ref or self._free_ref(""))
            )
            self._claim(arguments[-1])
        self._arguments = tuple(arguments)

    def _record(self, kind: Callable[..., edits.Edit], *fields: object) -> None:
        self.is_edited = True
        if listener := self.module.listener:
            listener(kind(self.ref, *fields))

    def _require_own(self, values: Iterable[Value]) -> None:
        for value in values:
            if isinstance(value, Local):
                if self._by_id.get(value.id) is not value:
                    raise Error(f"{self.ref}: {value.ref} is erased, or is another function's")
            elif isinstance(value, GlobalValue) and value.module is not self.module:
                raise Error(f"{self.ref}: {value.ref} belongs to another module")

    def _new_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1

    def _free_ref(self, name: str) -> str:
        if not name:
            return f"%{self._next_number}"
        name = name[:_LONGEST_NAME]
        ref = f"%{quote(name)}"
        while ref in self._names:
            self._last_suffix += 1
            ref = f"%{quote(name + str(self._last_suffix))}"
        return ref

    def _claim(self, value: Local) -> None:
        self._by_id[value.id] = value
        if ref := value.ref:
            self._names[ref] = value
            if ref[1:].isdecimal():
                self._next_number = max(self._next_number, int(ref[1:]) + 1)

    def _forget(self, value: Local) -> None:
        del self._by_id[value.id]
        self._names.pop(value.ref, None)
        self._record(edits.Erased, value.id)

    def _add_block(self, ref: str, before: Block | None) -> Block:
        block = Block(self, self._new_id(), ref)
        self._claim(block)
        self._link(block, before)
        self._record(edits.BlockAdded, block.id, ref, before and before.id)
        return block

    def _link(self, block: Block, before: Block | None) -> None:
        above = before.prev if before else self._last
        block.prev, block.next = above, before
        if above:
            above.next = block
        else:
            self._first = block
        if before:
            before.prev = block
        else:
            self._last = block
        self._listed = None

    def _unlink(self, block: Block) -> None:
        if block.prev:
            block.prev.next = block.next
        else:
            self._first = block.next
        if block.next:
            block.next.prev = block.prev
        else:
            self._last = block.prev
        self._listed = None
