"""Follow IR into machine code, by giving it debug locations that mark what each instruction is for.

LLVM generates the same code whatever the debug locations are, and records them in DWARF's line
table in every object format. So the module's own debug information is replaced by markers. Each
function has three lines: its frame (the entry block and the returns), the rest of its normal path,
and its exception code. The column numbers an invoke on the normal path, or a piece of exception
code. Where the back end merges two instructions of one line, it keeps the line and drops the
column, so merged cleanups are still known to be exception code.
"""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ehlab.abi.triple import Triple
from ehlab.costs._exception_code import ExceptionCode
from ehlab.costs._object_files import ObjectFile
from ehlab.ir import Instruction, Module

FRAME, NORMAL, EXCEPTION = range(3)
_LINES = 3
_LAST_COLUMN = 0xFFFF  # LLVM has 16 bits for it

_MARKER = "ehlab.marker"
_DEBUG_FLAG = re.compile(
    r'!"(?:Debug Info Version|Dwarf Version|DWARF64|CodeView\w*|debug-info-.*)"'
)
_DEBUG_SYNTAX = [
    (re.compile(r',? !(?:dbg|DIAssignID|heapallocsite) !\d+(?=[^"\n]*$)', re.M), ""),
    (re.compile(r"^declare !dbg !\d+", re.M), "declare"),
    (re.compile(r"^(?:    #dbg_|!llvm\.dbg\.cu = ).*\n", re.M), ""),
    (re.compile(r"^(!\d+) = (?:distinct )?!DI.*", re.M), r'\1 = !{!"debug"}'),  # loops name them
]
_NODE_NUMBER = re.compile(r"^!(\d+) = ", re.M)
_PRIVATE_FUNCTION = re.compile(r"^define private ", re.M)


class _Row(NamedTuple):
    start: int
    end: int
    line: int
    column: int


class Span(NamedTuple):
    """Machine code with one marker. `number` counts from 1, and is 0 where there is none."""

    start: int  # from the start of the function
    size: int
    region: int  # FRAME, NORMAL or EXCEPTION
    number: int


class Markers:
    """Marks the functions of a module that is ours to edit."""

    def __init__(self, module: Module, text: str, functions: Sequence[ExceptionCode]) -> None:
        self._module = module
        self._functions = [code.function.name for code in functions]
        self._first_node = 1 + max(map(int, _NODE_NUMBER.findall(text)), default=0)
        self._nodes: list[str] = []
        flags = module.node_items("!llvm.module.flags")
        flags = [flag for flag in flags if not _DEBUG_FLAG.search(module.node(flag) or flag)]
        self._unit = ""
        if functions:
            flags += self._start_debug_information()
        module.set_node("!llvm.module.flags", f"!{{{', '.join(flags)}}}")
        for index, code in enumerate(functions):
            self._mark(code, 1 + _LINES * index)

    def text(self) -> str:
        """The module as it now is. Private functions become internal, so that they have symbols."""
        text = _PRIVATE_FUNCTION.sub("define internal ", str(self._module))
        if "!DI" in text:
            for pattern, replacement in _DEBUG_SYNTAX:
                text = pattern.sub(replacement, text)
        lines = [f"!{number} = {node}" for number, node in enumerate(self._nodes, self._first_node)]
        lines += [f"!llvm.dbg.cu = !{{{self._unit}}}"] if self._unit else []
        return "\n".join([text.replace(f" !{_MARKER} !", " !dbg !"), *lines, ""])

    def spans(self, image: ObjectFile, triple: Triple) -> dict[str, list[Span]]:
        """For each marked function, its code in the order of addresses."""
        rows: dict[str, list[_Row]] = {}
        current: list[_Row] = []
        for row in _line_table(image):
            if row.line:
                current = rows.setdefault(self._functions[(row.line - 1) // _LINES], [])
            current.append(row)
        return {name: _spans(listed, triple.arch == "arm") for name, listed in rows.items()}

    def _node(self, text: str) -> str:
        self._nodes.append(text)
        return f"!{self._first_node + len(self._nodes) - 1}"

    def _start_debug_information(self) -> list[str]:
        """Gives the module flags that ask for a line table."""
        self._file = self._node('!DIFile(filename: "markers", directory: "")')
        self._type = self._node("!DISubroutineType(types: !{})")
        self._unit = self._node(
            f"distinct !DICompileUnit(language: DW_LANG_C, file: {self._file}, "
            "emissionKind: LineTablesOnly, nameTableKind: None)"
        )
        versions = {"Dwarf Version": 4, "Debug Info Version": 3}
        return [self._node(f'!{{i32 2, !"{name}", i32 {n}}}') for name, n in versions.items()]

    def _mark(self, code: ExceptionCode, first_line: int) -> None:
        function = code.function
        scope = self._node(
            f'distinct !DISubprogram(name: "f", file: {self._file}, line: {first_line}, '
            f"scopeLine: {first_line}, type: {self._type}, spFlags: DISPFlagDefinition, "
            f"unit: {self._unit})"
        )
        signature = function.signature
        function.set_signature(signature._replace(metadata=(*signature.metadata, (_MARKER, scope))))

        def marker(region: int, number: int = 0) -> str:
            column = number if number <= _LAST_COLUMN else 0
            line = first_line + region
            return self._node(f"!DILocation(line: {line}, column: {column}, scope: {scope})")

        markers: dict[Instruction, str] = {
            invoke: marker(NORMAL, number) for number, invoke in enumerate(code.sites, 1)
        }
        for number, piece in enumerate(code.pieces, 1):
            markers.update(dict.fromkeys(piece.instructions, marker(EXCEPTION, number)))
        frame, normal = marker(FRAME), marker(NORMAL)
        for block in function.blocks:
            for inst in block.instructions:
                is_frame = block.prev is None or inst.opcode == "ret"
                inst.set_metadata(_MARKER, markers.get(inst, frame if is_frame else normal))


def _spans(rows: list[_Row], has_constant_pools: bool) -> list[Span]:
    """Line 0 is code that the back end added. It mostly opens a block, so it joins what follows.

    At the function's end it is the block in which all resumes meet, if exception code is before it.
    """
    base, spans = rows[0].start, []
    last_line = next(row.line for row in reversed(rows) if row.line)
    ends_in_resume = (last_line - 1) % _LINES == EXCEPTION and not has_constant_pools
    region, number = EXCEPTION if ends_in_resume else NORMAL, 0
    for start, end, line, column in reversed(rows):
        if line:
            previous, region = region, (line - 1) % _LINES
            is_merged_cleanup = not column and region == previous == EXCEPTION
            number = number if is_merged_cleanup else column
        if end > start:
            spans.append(Span(start - base, end - start, region, number))
    return spans[::-1]


def _line_table(image: ObjectFile) -> Iterator[_Row]:
    from elftools.dwarf.lineprogram import LineProgram
    from elftools.dwarf.structs import DWARFStructs

    data = image.contents(".debug_line", "__debug_line")
    if not data:
        return
    stream = io.BytesIO(data)
    structs: Any = DWARFStructs(image.order == "little", 32, image.pointer_size, 4)
    header = structs.Dwarf_lineprog_header.parse_stream(stream)
    program = LineProgram(header, stream, structs, stream.tell(), header["unit_length"] + 4)
    previous = None
    for entry in program.get_entries():
        if state := entry.state:
            if previous:
                yield _Row(previous.address, state.address, previous.line, previous.column)
            previous = None if state.end_sequence else state
