"""Summarize one module for exception flow."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from ehlab.abi import library
from ehlab.abi.base_classes import catchable_types, direct_bases
from ehlab.abi.messages import method_name
from ehlab.abi.type_names import canonical, symbol_type, without_pointer
from ehlab.flow._callees import is_member, origins_of, prototype_of, type_identifier
from ehlab.flow._graph import GraphBuilder
from ehlab.flow._plain_bodies import PlainBodies, position_of
from ehlab.flow.summary import (
    Action,
    AddressPoint,
    Body,
    Declaration,
    Dispatch,
    Handler,
    Linkage,
    Node,
    Position,
    Summary,
)
from ehlab.inputs.stages import Stage
from ehlab.ir import Block, Function, GlobalValue, GlobalVariable, Instruction, Module, ir_line
from ehlab.ir.analysis.constants import elements, globals_in, named_by
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES, is_interposable, is_odr
from ehlab.ir.analysis.orders import depth_first
from ehlab.ir.debug_info import ABSENT, DebugNode, compile_units
from ehlab.ir.symbols import qualified_name
from ehlab.ir.text.lexical import NAME
from ehlab.llvm.demangling import demangle
from ehlab.llvm.flags import optimization_level
from ehlab.source.statements import Catch, SourceText, innermost_catch
from ehlab.source.text import SourceFile
from ehlab.support.errors import Error
from ehlab.support.text import to_bytes

_STANDARD_SCOPE = re.compile(r"[<&]*(?:std|__gnu_cxx|__cxxabiv1|core|alloc)::|__clang_|__cxx_")
_ADDRESS = re.compile(rf"(@(?>{NAME}))(?!\()")
_FOR_WINDOWS = re.compile(r"-windows|-win32|--driver-mode=cl")
_PIPES = ("-", "<stdin>", "<anon>")  # what clang and rustc call source that is piped to them
_TYPE_ATTACHMENT = re.compile(r", !type (!\d+)")
_DESTRUCTOR_OR_HELPER = re.compile(r"::~|dtor'|thunk|operator delete|::__invoke|^__|^_GLOBAL__")
_PARAMETER_NAME = re.compile(r"(?<=[\w>&*]) *(?<=[ &*])(?!(?:int|long|char|short|const)$)\w+$")
_VTABLES = ("_ZTV", "_ZTC", "??_7")
_LISTS_OF_INITIALIZERS = ("llvm.global_ctors", "llvm.global_dtors")
_C_SUFFIXES = (".c", ".i")
_OTHER_SUFFIXES = (*_C_SUFFIXES, ".m", ".mi", ".rs")
_ONLY_READS = ("memory(read)", "memory(none)")
_STORES_INT = re.compile(r"\n  store i32 ")


def source_flags(flags: Sequence[str]) -> list[str]:
    """What to add to a source file's own flags, so that its IR tells exception flow the most.

    None of these changes what the program does. They give each call its line, each virtual call its
    class and each function pointer its type. At -O0 clang writes much less IR.
    """
    macros = ["-D__OPTIMIZE__=1"] if optimization_level(flags) else []
    front_end = ["-flto-unit", "-fwhole-program-vtables", "-fsanitize=kcfi"]
    if os.name == "nt" or any(map(_FOR_WINDOWS.search, flags)):
        front_end.append("-flto=full")  # Microsoft's ABI names a virtual call's class only for LTO
    passed = [word for flag in front_end for word in ("-Xclang", flag)]
    return ["-O0", *macros, "-gline-tables-only", "-gcolumn-info", "-w", *passed]


def summarize(module: Module) -> Summary:
    return _Summarizer(module).summary()


class _Summarizer:
    def __init__(self, module: Module) -> None:
        self._module = module
        producers = map(module.node, module.node_items("!llvm.ident"))
        self._is_rust = any("rustc" in (each or "") for each in producers)
        self._suffix = Path(module.name).suffix
        self._is_cxx = not self._is_rust and self._suffix.lower() not in _OTHER_SUFFIXES
        self._plain = PlainBodies(module)
        self._file = cache(self._real_path)
        self._source = cache(self._read_source)
        own = next(iter(compile_units(module)), ABSENT).file
        self._folder = own.directory  # where the compiler ran
        is_piped = module.origin.stage and not module.origin.on_disk
        self._own_path = self._path(module.name if is_piped else own.filename)
        flags = module.origin.flags
        given = [flags[n + 1] for n, flag in enumerate(flags[:-1]) if flag == "-isystem"]
        given += [flag.removeprefix("-isystem") for flag in flags if flag.startswith("-isystem")]
        self._system_folders = tuple(self._path(name) + os.sep for name in given if name)

    def summary(self) -> Summary:
        module = self._module
        taken = self._address_taken()
        points = [point for variable in module.variables for point in self._points(variable)]
        pointed_at = [*taken, *(name for point in points for _, name in point.slots)]
        variables = [each for each in module.variables if not each.is_declaration]
        code = zlib.compress(to_bytes(str(module).partition("\n!")[0]), 1)  # before any is parsed
        bodies = tuple(map(self._body, module.functions))
        is_before_inlining = module.origin.stage == Stage.FRONT_END
        return Summary(
            module.name,
            module.triple,
            bodies,
            self._declarations(bodies),
            {
                alias.name: (target.name, _linkage(alias))
                for alias in variables
                if alias.kind == "alias" and (target := _function_behind(alias))
            },
            tuple(each.name for each in variables if _linkage(each) is not Linkage.LOCAL),
            taken,
            {
                name: prototype_of(function)
                for name in pointed_at
                if (function := _function_behind(module.get(name)))
            },
            tuple(points),
            tuple(
                function.name
                for name in _LISTS_OF_INITIALIZERS
                for function in filter(_function_behind, named_by(module.get(name)))
            ),
            dict(direct_bases(module)),
            dict(catchable_types(module)),
            tuple(
                dict.fromkeys(
                    without_pointer(symbol_type(each))
                    for each in variables
                    if each.name.startswith(("_ZTI", "??_R0")) and each.linkage == "internal"
                )
            ),
            self._is_rust,
            is_before_inlining,
            self._suffix in _C_SUFFIXES and not any(b.name.startswith("_Z") for b in bodies),
            not is_before_inlining and self._may_set_stream_mask(),
            self._cast_functions(taken, bodies),
            self._has_strict_aliasing(),
            code,
        )

    def _may_set_stream_mask(self) -> bool:
        """Once `exceptions(mask)` is inlined, it is a store to the stream and a call of `clear`."""
        module = self._module
        clears = [
            each.ref
            for each in module.declarations
            if "clear" in each.name and library.is_kind("clears_stream", each.demangled)
        ]
        callers = (each for each in module.functions if any(map(each.mentions, clears)))
        return any(_STORES_INT.search(str(each)) for each in callers)

    def _has_strict_aliasing(self) -> bool:
        module = self._module
        is_relaxed = "-fno-strict-aliasing" in module.origin.flags or "windows" in module.triple
        return bool(module.origin.stage) and not self._is_rust and not is_relaxed

    def _declarations(self, bodies: Sequence[Body]) -> dict[str, Declaration]:
        module = self._module
        found = {
            each.name: Declaration(each.demangled)
            for each in module.variables
            if each.is_declaration
        }
        for function in module.declarations:
            first = next((each.attributes for each in function.signature.parameters), "")
            gives_pointer = "sret(" in first and "exception_ptr" in first
            is_nounwind = function.has_attribute("nounwind")
            found[function.name] = Declaration(function.demangled, is_nounwind, gives_pointer)
        classes = {
            site.callee.name: site.callee.name.replace("?", ".?", site.callee.name[0] == "?")
            for body in bodies
            for site in body.sites()
            if site.callee and site.callee.dispatch is Dispatch.VIRTUAL and site.callee.name
        }
        spelt = demangle(list(classes.values())) if classes else []
        for name, demangled in zip(classes, spelt, strict=True):
            found[name] = Declaration(canonical(demangled))
        return found

    # Functions

    def _body(self, function: Function) -> Body:
        subprogram = function.subprogram
        if location := subprogram.file:
            file, line = self._file(location), subprogram.line
            places = () if line else (call.debug_location.outermost for call in function.calls())
            if first := next((place for place in places if place.line), None):
                file = self._file(first.scope.file)  # an initializer is where its variable is
        else:
            file, line = "", ir_line(function) or 0
        if not location:
            is_library = bool(_STANDARD_SCOPE.match(qualified_name(function.demangled)))
        else:
            is_system = library.is_system_header(file) or file.startswith(self._system_folders)
            is_library = is_system and file != self._own_path
        source = self._source(file) if location and not is_library else None
        handlers: list[Handler] = []
        nodes = self._plain.nodes(function) if is_library and not self._is_rust else None
        if nodes is None:
            builder = GraphBuilder(function, _position if location else _position_in_ir)
            nodes, handlers = builder.nodes(), builder.handlers
            if source and source.has_try:
                handlers = self._handlers(function, builder, source, line)
        return Body(
            function.name,
            method_name(function) or function.demangled,
            _linkage(function),
            self._as_given(file),
            line,
            nodes,
            tuple(handlers),
            is_library,
            function.has_attribute("nounwind"),
            self._lacks_noexcept(function, nodes, source, line),
            function.has_attribute("presplitcoroutine"),
            function.has_attribute("nounwind") and function.attribute("memory") in _ONLY_READS,
            next((w for w in function.signature.keywords if w in ("hidden", "dllexport")), ""),
            () if is_library or function.return_type != "ptr" else self._returns(function),
            is_member(function),
        )

    def _returns(self, function: Function) -> tuple[str, ...]:
        ends = (block.terminator for block in function.blocks)
        return origins_of([end.operands[0] for end in ends if end.opcode == "ret"], self._module)

    def _lacks_noexcept(
        self, function: Function, nodes: Sequence[Node], source: SourceText | None, line: int
    ) -> bool:
        if function.has_attribute("nounwind") and source is None:
            return False
        name = qualified_name(function.demangled)
        if not self._is_cxx or name == "main" or method_name(function):
            return False
        if _DESTRUCTOR_OR_HELPER.search(name) or "thunk" in function.demangled:
            return False
        if not function.has_attribute("nounwind"):
            return True
        has_guard = any(site.action is Action.TERMINATE for node in nodes for site in node.sites)
        return not has_guard and source is not None and source.allows_throwing(line)

    def _handlers(
        self, function: Function, builder: GraphBuilder, source: SourceText, line: int
    ) -> list[Handler]:
        """Each at its `catch`; and after those, the ones for which clang emitted no code."""
        handlers = list(builder.handlers)
        positions = sorted({at for at in map(_position, function.instructions()) if at.line})
        tries = source.tries_between(line, positions[-1].line if positions else line)
        catches = sorted((each for one in tries for each in one.catches), key=lambda c: c.span)
        emitted = set()
        for (block, _), index in builder.handler_starts.items():
            if written := innermost_catch(catches, self._first_position_in_handler(block)):
                emitted.add(written)
                handlers[index] = _written_handler(written)
        if len(emitted) == len(handlers):  # otherwise, one that seems to be missing may be there
            for statement in tries:
                if emitted.isdisjoint(statement.catches) and statement.body.holds_any(positions):
                    handlers += map(_written_handler, statement.catches)
        return handlers

    def _first_position_in_handler(self, block: Block) -> Position:
        """The code that takes the exception has the position of some brace outside the handler."""
        blocks = (each for each, _ in depth_first([block], lambda each: each.successors[:1]))
        positions = (_position(inst) for each in blocks for inst in each.instructions)
        outside = _position(block.instructions[0])
        return next((at for at in positions if at.line and at != outside), Position())

    def _path(self, file: str) -> str:
        return os.path.normpath(os.path.join(self._folder, file))

    def _real_path(self, file: DebugNode) -> str:
        path = self._path(file.path)
        return self._own_path if os.path.basename(path) in _PIPES else path

    def _as_given(self, path: str) -> str:
        """Relative if the module's own name is, so that a cached summary holds in a moved tree."""
        name, stage = self._module.name, self._module.origin.stage
        if stage and path == self._own_path:
            return name
        is_below = stage and not os.path.isabs(name) and path.startswith(self._folder + os.sep)
        return os.path.relpath(path, self._folder) if is_below else path

    def _read_source(self, path: str) -> SourceText | None:
        """The user's own IR may be older than the files that it names, so those are not read."""
        origin = self._module.origin
        if not origin.stage or self._is_rust:
            return None
        if path == self._own_path:
            return SourceText(SourceFile.of_text(origin.source))
        try:
            return SourceText(SourceFile.read(path))
        except Error:
            return None

    # What indirect calls can reach

    def _address_taken(self) -> tuple[str, ...]:
        module = self._module
        refs = {
            ref: None
            for function in module.functions
            for ref in _ADDRESS.findall(str(function).partition("\n")[2])
        }
        named = [module.get(ref) for ref in refs]
        for variable in module.variables:
            is_list = variable.name.startswith("llvm.") or _is_vtable(variable)
            if variable.kind != "alias" and not is_list:
                named += named_by(variable)
        functions = {value.name: _function_behind(value) for value in named if value}
        return tuple(name for name, each in functions.items() if each and not method_name(each))

    def _cast_functions(self, taken: Sequence[str], bodies: Sequence[Body]) -> tuple[str, ...]:
        names = {
            name: qualified_name(self._module.demangle(name)).rpartition("::")[2] for name in taken
        }
        files = {self._own_path, *(self._path(b.file) for b in bodies if not b.is_library)}
        sources = [source for file in files if names and (source := self._source(file))]
        return tuple(n for n in taken if any(names[n] in each.cast_names for each in sources))

    def _points(self, vtable: GlobalVariable) -> Iterator[AddressPoint]:
        module = self._module
        if not _is_vtable(vtable) or not vtable.initializer:
            return
        classes: dict[int, list[str]] = {}
        for node in _TYPE_ATTACHMENT.findall(str(vtable)):
            typed, name = module.node_items(node)
            classes.setdefault(int(typed.split()[1]), []).append(type_identifier(name, module))
        start = 0
        for table in elements(vtable.initializer, module) or ():
            entries = elements(table, module) or []
            size = module.layout.size(table.type)
            width = size // max(len(entries), 1)
            slots, first = [], start
            for index, entry in enumerate(entries):
                named = globals_in(entry, module)
                if functions := [each for each in named if _function_behind(each)]:
                    slots.append((start + index * width, functions[0].name))
                elif named and not slots:  # the first slot follows the type information
                    first = start + (index + 1) * width
            stated = [offset for offset in classes if start <= offset < start + size]
            if not classes and slots:
                stated = [first if first > start else slots[0][0]]
            for offset in stated:
                names = tuple(classes.get(offset, ()))
                is_member = bool(names) and all(name.endswith(".virtual") for name in names)
                end = offset + 1 if is_member else start + size
                after = tuple((at - offset, name) for at, name in slots if offset <= at < end)
                yield AddressPoint(names, after)
            start += size


def _is_vtable(variable: GlobalVariable) -> bool:
    """Microsoft's ABI keeps a vtable in an unnamed variable, which starts with its locator."""
    if variable.kind != "variable":
        return False
    is_unnamed = not variable.is_named and '@"??_R4' in str(variable)
    return is_unnamed or variable.name.startswith(_VTABLES)


def _function_behind(value: GlobalValue | None) -> Function | None:
    while isinstance(value, GlobalVariable) and value.kind == "alias" and value.initializer:
        value = next(iter(named_by(value)), None)
    return value if isinstance(value, Function) else None


def _linkage(value: Function | GlobalVariable) -> Linkage:
    if value.linkage in LOCAL_LINKAGES:
        return Linkage.LOCAL
    if is_odr(value):
        return Linkage.ODR
    return Linkage.INTERPOSABLE if is_interposable(value) else Linkage.STRONG


def _position(inst: Instruction) -> Position:
    return position_of(inst.debug_location)


def _position_in_ir(inst: Instruction) -> Position:
    return Position(ir_line(inst) or 0) if inst.function.module.origin.ir else Position()


def _written_handler(catch: Catch) -> Handler:
    spelt = catch.parameter
    if not re.fullmatch(r"(?:const|volatile|struct|class) \w+", spelt):
        spelt = _PARAMETER_NAME.sub("", spelt)
    return Handler(f"{catch.keyword} ({spelt})", catch.span.start)
