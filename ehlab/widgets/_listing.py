"""A function as the lines of a scene. Each line's key is its `Instruction` or `Block`."""

from __future__ import annotations

import re
from collections import Counter

from ehlab.abi.display_names import (
    abbreviate,
    block_name,
    display_name,
    last_name,
    short_name,
    symbol_labels,
)
from ehlab.abi.type_names import catch_label, caught_by
from ehlab.inputs.arguments import require_function
from ehlab.ir import (
    Block,
    Call,
    FuncletPad,
    Function,
    GlobalValue,
    Instruction,
    Personality,
    personality_of,
    source_location,
)
from ehlab.ir.text.formatting import format_instruction
from ehlab.ir.text.lexical import NAME, unquote
from ehlab.source.debug_files import base_name, text_of
from ehlab.widgets._scene import Edge, Line, Scene, Source

_GLOBAL = re.compile(rf"@{NAME}")
_DEBUG_LOCATION = re.compile(r",? !dbg !\d+")
_TYPE_INFORMATION = re.compile(
    r"typeinfo for (.*)|(?:struct |class )?(.*?) ?`RTTI Type Descriptor'"
)
_LEAVING = ("resume", "cleanupret", "catchswitch")
_TELLING = "landingpad cleanuppad cleanupret catchret resume ret switch unreachable".split()


def function_scene(function: Function, title: str, intro: str = "") -> Scene:
    """A scene that shows `function`, ready for tables and steps. `intro` is step 0's sentence."""
    require_function(function, "A stepper")
    scene = Scene(title, intro, function_lines(function))
    describe(scene, function)
    return scene


def describe(scene: Scene, function: Function) -> None:
    """Give a scene whose lines are complete its subtitle, source and short names."""
    refs = dict.fromkeys(ref for line in scene.lines for ref in _GLOBAL.findall(line.text))
    values = filter(None, map(function.module.get, refs))
    mangled = [value for value in values if value.demangled != value.name]
    scene.short_names = _short_names(mangled) | _block_names(scene.lines)
    scene.full_names = {value.ref: value.demangled for value in mangled}
    scene.subtitle, scene.full_subtitle = display_name(function), function.demangled
    if "…" in scene.subtitle or scene.subtitle == function.name:  # as for a GNUstep method
        scene.subtitle = symbol_labels([function])[function.name]
    scene.source = source_of(function)


def source_of(function: Function) -> Source | None:
    file = function.subprogram.file
    text = text_of(function.module, file) if function.subprogram.line else ""
    return Source(base_name(file.filename), text) if text else None


def function_lines(function: Function) -> list[Line]:
    lines = [header_line(function)]
    for block in function.blocks:
        lines.append(label_line(block))
        lines += map(instruction_line, block.instructions)
    return [*lines, Line((function, "end"), "}")]


def header_line(function: Function) -> Line:
    signature = function.signature
    attributes = function.module.spell_attributes(signature.attributes)
    text = signature.format(function.ref, [a.ref for a in function.arguments], attributes)
    return Line(function, _DEBUG_LOCATION.sub("", text), source_line=_source_line(function))


def label_line(block: Block) -> Line:
    return Line(block, f"{block.ref[1:]}:", block, label=block_name(block))


def instruction_line(inst: Instruction) -> Line:
    text = format_instruction(inst)
    if location := inst.get_metadata("dbg"):
        text = text.replace(f", !dbg {location}", "")
    summary, weight = _summary(inst)
    return Line(
        inst, f"  {text}", inst.block, None, summary, weight, _edges(inst), _source_line(inst)
    )


def _short_names(symbols: list[GlobalValue]) -> dict[str, str]:
    """No two symbols of a listing read alike."""
    names = {symbol.ref: _brief(symbol) for symbol in symbols}
    sharing = Counter(names.values())
    unclear = [s for s in symbols if sharing[names[s.ref]] > 1 or names[s.ref].endswith("<…>")]
    labels = symbol_labels(unclear)
    return names | {symbol.ref: labels[symbol.name] for symbol in unclear}


def _block_names(lines: list[Line]) -> dict[str, str]:
    labels = {f"%{line.text[:-1]}": line.label for line in lines if line.label}
    return {ref: name for ref, name in labels.items() if name != unquote(ref[1:])}


def _brief(value: GlobalValue) -> str:
    described = _TYPE_INFORMATION.fullmatch(value.demangled)
    if described:
        return f"typeid({abbreviate(described[1] or described[2])})"
    return short_name(value.module, value.name)


def _source_line(where: Instruction | Function) -> int | None:
    place = source_location(where)
    if place and isinstance(where, Instruction):
        own = source_location(where.function)
        return place.line if own and own.file == place.file else None
    return place.line if place else None


def _edges(inst: Instruction) -> tuple[Edge, ...]:
    unwind = inst.unwind_dest
    edges = [Edge(block, block is unwind) for block in inst.successors]
    if unwind is None and inst.opcode in _LEAVING:
        edges.append(Edge(None, unwind=True))
    return tuple(edges)


def _summary(inst: Instruction) -> tuple[str, int]:
    """What the graph may say of the instruction's block, and how telling that is."""
    if inst.opcode == "catchpad" and personality_of(inst.function) is Personality.MSVC_CXX:
        assert isinstance(inst, FuncletPad)
        return catch_label(*caught_by(inst)), 4
    if inst.opcode in ("catchpad", "catchswitch"):
        return inst.opcode, 4
    if isinstance(inst, Call) and (inst.is_terminator or not inst.is_intrinsic):
        callee = last_name(inst.function.module, inst.callee_name) or inst.callee.ref
        if callee == "drop_in_place" and isinstance(inst.callee, GlobalValue):
            callee = symbol_labels([inst.callee])[inst.callee.name].replace("_in_place", "", 1)
        return f"{callee}()", 3 if inst.is_terminator else 2
    return (inst.opcode, 1) if inst.opcode in _TELLING else ("", 0)
