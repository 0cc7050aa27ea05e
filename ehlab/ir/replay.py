"""Apply a recorded edit to a copy of the module that it was first made on."""

from __future__ import annotations

from typing import Any

from ehlab.ir import edits
from ehlab.ir._function import Function
from ehlab.ir._module import Module
from ehlab.ir.syntax import DebugRecord
from ehlab.ir.values import Constant, Value, poison
from ehlab.support.errors import Error


def apply(edit: edits.Edit, module: Module) -> None:
    match edit:
        case edits.LocalEdit():
            _apply_local(edit, module[edit.target])
        case edits.SignatureSet():
            module[edit.target].set_signature(edit.signature)
        case edits.GlobalAdded():
            module.add_global(edit.text)
        case edits.GlobalRemoved():
            module.remove_global(module._globals[edit.target])
        case edits.TypeAdded():
            module.add_type(edit.name, edit.body)
        case edits.NodeSet():
            module.set_node(edit.node, edit.text)
        case edits.Retargeted():
            module.retarget(edit.triple, edit.layout)


def _apply_local(edit: edits.LocalEdit, function: Function) -> None:
    def local(id_: int | None) -> Any:
        found = None if id_ is None else function.by_id(id_)
        if found is None and id_ is not None:
            raise Error(f"{function.ref}: the trace was recorded on another module")
        return found

    def value(handle: edits.Handle) -> Value:
        if isinstance(handle, int):
            return function.by_id(handle) or poison("metadata")  # a debug record's, since erased
        return function.module._globals[handle] if isinstance(handle, str) else Constant(*handle)

    match edit:
        case edits.Inserted():
            operands = [value(handle) for handle in edit.operands]
            parts = (edit.ref, edit.opcode, edit.type, operands, edit.syntax, edit.metadata)
            local(edit.block)._insert(*parts, local(edit.before), edit.ahead_of_records)
        case edits.Moved():
            options = {"ahead_of_records": edit.ahead_of_records, "with_records": edit.with_records}
            local(edit.id).move_to(local(edit.block), local(edit.before), **options)
        case edits.Erased():
            local(edit.id).erase()
        case edits.Renamed():
            local(edit.id)._set_ref(edit.ref)
        case edits.OperandSet():
            local(edit.id).set_operand(edit.slot, value(edit.value))
        case edits.OperandsSpliced():
            local(edit.id).splice_operands(edit.start, edit.stop, map(value, edit.values))
        case edits.SyntaxSet():
            local(edit.id).set_syntax(edit.syntax)
        case edits.MetadataSet():
            local(edit.id)._set_all_metadata(edit.metadata)
        case edits.RecordsSet():
            records = [DebugRecord(text, tuple(map(value, v))) for text, v in edit.records]
            local(edit.id).set_records(records)
        case edits.BlockAdded():
            function._parse()
            function._add_block(edit.ref, local(edit.before))
        case edits.BlockMoved():
            local(edit.id).move_before(local(edit.before))
