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
from ehlab.costs._machine_functions import MachineFunction, MachineModule
from ehlab.ir import Instruction, Module
from ehlab.llvm.objects import ObjectFile

FRAME, NORMAL, EXCEPTION = range(3)
_LINES = 3
_LAST_COLUMN = 0xFFFF  # LLVM has 16 bits for it
_DW_LNE_SET_ADDRESS = 2

_MARKER = "ehlab.marker"
_DEBUG_FLAG = re.compile(
    r'!"(?:Debug Info Version|Dwarf Version|DWARF64|CodeView\w*|debug-info-.*)"'
)
# Each begins with a literal, which makes the search many times as fast.
_ATTACHMENT = r'!(?:dbg|DIAssignID|heapallocsite{}) !\d+(?=[^"\n]*\n)'
_OF_DECLARATION = re.compile(r" !dbg(?<=\ndeclare !dbg) !\d+")
_DEBUG_LINE = re.compile(r"\n(?:    #dbg_|!llvm\.dbg\.cu = ).*")
_DEBUG_NODE = re.compile(r"\n(!\d+) = (?:distinct )?!DI.*")
_REFERENCE = re.compile(r"!\d+")
_NODE_NUMBER = re.compile(r"\n!(\d+) = ")


class _Row(NamedTuple):
    section: int | None  # known in ELF alone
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
        module.set_node("!llvm.module.flags", f"!{{{', '.join(flags)}}}")
        self._named_nodes = self._start_debug_information() if functions else []
        for index, code in enumerate(functions):
            self._mark(code, 1 + _LINES * index)

    def text(self, is_marked: bool = True) -> str:
        """The module as it now is. Private functions become internal, so that they have symbols."""
        text = str(self._module).replace("\ndefine private ", "\ndefine internal ")
        text = _without_debug_information(text, is_marked)
        if not is_marked:
            return text
        lines = [f"!{number} = {node}" for number, node in enumerate(self._nodes, self._first_node)]
        return "\n".join(
            [text.replace(f" !{_MARKER} !", " !dbg !"), *lines, *self._named_nodes, ""]
        )

    def spans(self, machine: MachineModule, triple: Triple) -> dict[str, list[Span]]:
        """For each marked function, its code in the order of addresses."""
        rows: dict[str, list[_Row]] = {}
        current: list[_Row] = []
        for row in _line_table(machine.image, self._module.layout.pointer_size):
            if row.line:
                current = rows.setdefault(self._functions[(row.line - 1) // _LINES], [])
            current.append(row)
        for name, function in machine.functions.items():
            if function.parts[1:] and name in rows:
                rows[name] = list(_end_to_end(rows[name], function))
        return {name: _spans(listed, triple.arch == "arm") for name, listed in rows.items()}

    def _node(self, text: str) -> str:
        self._nodes.append(text)
        return f"!{self._first_node + len(self._nodes) - 1}"

    def _start_debug_information(self) -> list[str]:
        """Gives the lines that ask for a line table. LLVM joins two lists of one name."""
        self._file = self._node('!DIFile(filename: "markers", directory: "")')
        self._type = self._node("!DISubroutineType(types: !{})")
        self._unit = self._node(
            f"distinct !DICompileUnit(language: DW_LANG_C, file: {self._file}, "
            "emissionKind: LineTablesOnly, nameTableKind: None)"
        )
        versions = {"Dwarf Version": 4, "Debug Info Version": 3}
        flags = ", ".join(self._node(f'!{{i32 2, !"{k}", i32 {n}}}') for k, n in versions.items())
        return [f"!llvm.module.flags = !{{{flags}}}", f"!llvm.dbg.cu = !{{{self._unit}}}"]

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


def _without_debug_information(text: str, is_marked: bool) -> str:
    """Other nodes, such as those of loops, name debug nodes. Each of these gets a stand-in."""
    attachment = _ATTACHMENT.format("" if is_marked else f"|{_MARKER}")
    dropped = set(_DEBUG_NODE.findall(text))
    for pattern in (f", {attachment}", f" {attachment}", _OF_DECLARATION, _DEBUG_LINE, _DEBUG_NODE):
        text = re.sub(pattern, "", text)
    named = dict.fromkeys(_REFERENCE.findall(text))
    return text + "".join(f'{ref} = !{{!"debug"}}\n' for ref in named if ref in dropped)


def _end_to_end(rows: list[_Row], function: MachineFunction) -> Iterator[_Row]:
    """Each part opens a section of its own. A `nop` before its first row goes with that row."""
    by_section: dict[int | None, list[_Row]] = {}
    for row in rows:
        by_section.setdefault(row.section, []).append(row)
    for place, size in function.parts:
        start = base = function.offsets[place]
        for row in by_section.get(place.section, ()):
            end = base + min(row.end, size)
            yield row._replace(start=start, end=end)
            start = end


def _spans(rows: list[_Row], has_constant_pools: bool) -> list[Span]:
    """Line 0 is code that the back end added. It mostly opens a block, so it joins what follows.

    At the function's end it is the block in which all resumes meet, if exception code is before it.
    """
    base, spans = rows[0].start, []
    last_line = next(row.line for row in reversed(rows) if row.line)
    ends_in_resume = (last_line - 1) % _LINES == EXCEPTION and not has_constant_pools
    region, number = EXCEPTION if ends_in_resume else NORMAL, 0
    for _, start, end, line, column in reversed(rows):
        if line:
            previous, region = region, (line - 1) % _LINES
            is_merged_cleanup = not column and region == previous == EXCEPTION
            number = number if is_merged_cleanup else column
        if end > start:
            spans.append(Span(start - base, end - start, region, number))
    return spans[::-1]


def _line_table(image: ObjectFile, pointer_size: int) -> Iterator[_Row]:
    from elftools.dwarf.lineprogram import LineProgram
    from elftools.dwarf.structs import DWARFStructs

    index = image.find_section(".debug_line", "__debug_line")
    if index is None or not (data := image.sections[index].data):
        return
    stream = io.BytesIO(data)
    structs: Any = DWARFStructs(image.order == "little", 32, pointer_size, 4)
    header = structs.Dwarf_lineprog_header.parse_stream(stream)
    program = LineProgram(header, stream, structs, stream.tell(), header["unit_length"] + 4)
    targets = iter(sorted(item for item in image.references.items() if item[0].section == index))
    previous, section = None, None
    for entry in program.get_entries():
        if entry.is_extended and entry.command == _DW_LNE_SET_ADDRESS:
            section = next((target.section for _, target in targets), None)
        elif state := entry.state:
            if previous:
                yield _Row(section, previous.address, state.address, previous.line, previous.column)
            previous = None if state.end_sequence else state
