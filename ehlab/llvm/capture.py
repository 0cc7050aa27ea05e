"""The IR of a module as one pass meets it, inside clang or `opt`.

LLVM takes one function at a time through its pipeline, so there is no one moment to capture. The
module is dumped before each run of the pass, and each function's body is taken from the first dump
that was made for it. Only a dump of the whole module defines the metadata and attributes that a
body names, so that costs the module's size for each function.

To stay linear, a large module is cut into pieces. A piece has a few functions, all that they call,
and a few users of each of their local symbols, from which interprocedural passes draw their facts.
A function counts as captured only if the pipeline ends with the same code for it in its piece as
in the whole module. Any other function is captured from the whole module.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME
from ehlab.llvm import pass_log
from ehlab.llvm.clang import NO_PASSES, run_clang
from ehlab.llvm.codegen import embedded_ir, emit, ir_at
from ehlab.llvm.optimizer import (
    DEFAULT_PASSES,
    FRONT_END_FLAGS,
    Optimized,
    Optimizer,
    only_functions,
)
from ehlab.llvm.printed import (
    Definition,
    PrintedModule,
    name_the_unnamed,
    number_the_unnamed,
    without_numbering,
)
from ehlab.llvm.tools import require_tool
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.support.progress import progress_bar
from ehlab.support.text import readable

SMALL_MODULE = 2_000_000  # its size times its number of functions; below this it is not cut

_FUNCTIONS_IN_A_PIECE = 10
_USERS_KEPT = 4  # of each local symbol; with two or more, no call is the last call of its callee
_ARC_PASSES = ("objc-arc", "objc-arc-expand")
_NUMBERED = re.compile(r'"[^"]*"|[!#]\d+')
# What a header loses when the function is inlined everywhere and its body is dropped.
_OF_THE_BODY = re.compile(r"(?: personality .*?)?(?: ![-\w.]+ !\d+)*(?= \{$)")
_UNIT = "distinct !DICompileUnit("


def capture_before(
    pass_name: str,
    source_path: str,
    flags: Sequence[str],
    text: str | None = None,
    folder: str | None = None,
) -> str:
    """From source code, in clang's own pipeline. Only that runs ARC's passes."""
    clang = require_tool("clang", f"{source_path}: reading source code")
    front_end = run_clang(source_path, [*flags, *FRONT_END_FLAGS], text, folder)
    optimizer = Optimizer(clang, None, tuple(flags), source_path, folder)
    return _capture(pass_name, optimizer, readable(front_end.stdout))


def capture_in_opt(pass_name: str, ir: str | bytes, name: str, flags: Sequence[str] = ()) -> str:
    """From IR, in `opt`. `flags` may choose the pipeline, as `-O3` or `-passes=...`."""
    passes, others = DEFAULT_PASSES, []
    for flag in flags:
        if chosen := re.fullmatch(r"--?passes=(.*)|-(O[0-3sz])", flag):
            passes = chosen[1] or f"default<{chosen[2]}>"
        else:
            others.append(flag)
    opt = require_tool("opt", f"{name}: capturing IR before a pass")
    optimizer = Optimizer(opt, passes, tuple(others), name)
    return _capture(pass_name, optimizer, optimizer.print(ir))


def _capture(pass_name: str, optimizer: Optimizer, ir: str) -> str:
    if not isinstance(pass_name, str) or not re.fullmatch(r"[-\w]+", pass_name):
        raise Error(f"{optimizer.name}: before= takes the name of one pass, not {pass_name!r}")
    capture = _Capture(pass_name, optimizer, name_the_unnamed(ir))
    return number_the_unnamed(capture.run())


class _Capture:
    def __init__(self, pass_name: str, optimizer: Optimizer, ir: str) -> None:
        self._pass_name = pass_name
        self._optimizer = optimizer
        self._ir = ir
        self._module = PrintedModule(ir)

    def run(self) -> str:
        is_large = len(self._ir) * len(self._module.functions) > SMALL_MODULE
        if not is_large and (dumps := self._dump(self._ir, ())[0]):
            return _Assembly(dumps, {}, self._module).text()
        final, log = self._optimizer.run(self._ir, lists_passes=True)
        everything = pass_log.executions(log)
        runs = [run for run in everything if run.pass_name == self._pass_name]
        functions = list(dict.fromkeys(name for run in runs for name in run.functions))
        pieces: dict[str, _Dump] = {}
        chosen: list[str] = []
        if functions and runs[0].scope != "module":
            pieces = self._from_pieces(functions, PrintedModule(final))
            # The last dump has the attributes with which callers were optimized.
            chosen = [*(f for f in functions if f not in pieces), *runs[-1].functions]
        if dumps := self._dump(self._ir, chosen)[0]:
            return _Assembly(dumps, pieces, self._module).text()
        return self._in_code_generator(final, [run.pass_name for run in everything])

    def _dump(self, ir: str, functions: Collection[str]) -> tuple[list[_Dump], str]:
        """The dumps that were made for these functions, or for all; and the final module."""
        found, final = self._optimizer.dump_before(ir, self._pass_name, *only_functions(functions))
        dumps = [_Dump(dump) for dump in found]
        return dumps[:1] if dumps and not dumps[0].functions else dumps, final

    def _from_pieces(self, functions: list[str], final: PrintedModule) -> dict[str, _Dump]:
        """The dump of each function that its piece optimizes as the whole module does."""
        cutter = _Cutter(self._module)
        found: dict[str, _Dump] = {}
        separable = [name for name in functions if cutter.can_separate(name)]
        starts = range(0, len(separable), _FUNCTIONS_IN_A_PIECE)
        for start in progress_bar(f"Capturing {self._pass_name}", starts, unit="piece"):
            names = separable[start : start + _FUNCTIONS_IN_A_PIECE]
            dumps, result = self._dump(cutter.piece(names), names)
            firsts = _first_dumps(dumps)
            faithful = self._faithful(names, PrintedModule(result), final)
            found |= {name: firsts[name] for name in faithful if name in firsts}
        return found

    def _faithful(self, names: list[str], piece: PrintedModule, whole: PrintedModule) -> list[str]:
        """A function that was inlined everywhere shows only in the rest of its piece."""
        alike = {
            name: without_numbering(piece.globals[ref].body)
            == without_numbering(whole.globals[ref].body)
            for name, ref in piece.functions.items()
            if name in whole.functions
        }
        is_all_alike = all(alike.values())
        return [n for n in names if alike.get(n, is_all_alike and n not in whole.functions)]

    def _in_code_generator(self, optimized: str, known: list[str]) -> str:
        """The code generator's passes on IR have a moment of their own, at which it can stop."""
        name, optimizer, stop = self._optimizer.name, self._optimizer, self._pass_name
        if stop in _ARC_PASSES:
            raise NotApplicable(
                f"{name}: {optimizer} never ran {stop}. Only clang runs it, on the functions that "
                "it optimizes, with -fobjc-arc and -O1 or higher among the flags"
            )

        def in_clang(option: str) -> Optimized:
            flags = [*NO_PASSES, "-mllvm", option]
            return optimizer.run_clang(optimized.encode(), flags, "assembly")

        # After `opt`, the code generator is that of llvmlite.
        listing, stopping = "-debug-pass=Arguments", f"-stop-before={stop}"
        is_clang = optimizer.is_clang
        done = in_clang(listing) if is_clang else emit(optimized, name=name, options=[listing])
        listed = " ".join(re.findall(r"^Pass Arguments: (.*)", done.log, re.M))
        later = [word.removeprefix("-") for word in listed.split()]
        if stop not in later:
            names = [each for each in [*known, *later, *_ARC_PASSES] if "<" not in each]
            raise unknown(f"pass in the pipeline of {optimizer}", stop, names, name)
        if is_clang:
            return embedded_ir(in_clang(stopping).ir, name, stopping)
        return ir_at(optimized, stopping, name=name)


class _Cutter:
    """Makes the pieces of a module."""

    def __init__(self, module: PrintedModule) -> None:
        self._module = module
        self._users: dict[str, list[str]] = defaultdict(list)  # functions, by what they name
        in_initializers: set[str] = set()
        for ref, definition in module.globals.items():
            if definition.is_function:
                for named in module.mentions(ref):
                    self._users[named].append(ref)
            else:
                in_initializers.update(module.mentions(ref))
        # LLVM draws no conclusions from the users of these, so a piece needs none of them.
        self._open = {
            ref
            for ref, each in module.globals.items()
            if not each.is_local or ref in in_initializers
        }
        variables = {ref for ref, each in module.globals.items() if "global" in each.keywords}
        self._severed = self._open & variables
        self._exported = {
            ref
            for ref in in_initializers
            if module.globals[ref].is_local and "constant" not in module.globals[ref].keywords
        }

    def can_separate(self, name: str) -> bool:
        """Not one that a pass made, nor a local one with more callers than a piece keeps."""
        ref = self._module.functions.get(name)
        return ref is not None and (ref in self._open or len(self._users[ref]) <= _USERS_KEPT)

    def piece(self, names: list[str]) -> str:
        own = [self._module.functions[name] for name in names]
        members = reach(own, self._needed_by)
        exported = {r for r in members if r in self._exported or (r in own and r in self._open)}
        return self._module.extract(members, severed=self._severed, exported=exported)

    def _needed_by(self, ref: str) -> Iterator[str]:
        if ref not in self._severed:
            yield from self._module.mentions(ref)
        if ref not in self._open and "constant" not in self._module.globals[ref].keywords:
            yield from self._users[ref][:_USERS_KEPT]


class _Dump:
    """One print of a module, which is parsed only if something is taken from it."""

    def __init__(self, dump: pass_log.Dump) -> None:
        self.functions = dump.execution.functions
        self.numbers: dict[str, str] = {}  # of its metadata nodes, in the assembly
        self._text = dump.text

    @cached_property
    def module(self) -> PrintedModule:
        return PrintedModule(self._text)


def _first_dumps(dumps: list[_Dump]) -> dict[str, _Dump]:
    return {name: dump for dump in reversed(dumps) for name in dump.functions}


class _Assembly:
    """One module, of each function's first dump and of the last dump's other definitions.

    Each dump has its own numbering.
    """

    def __init__(self, dumps: list[_Dump], pieces: dict[str, _Dump], whole: PrintedModule) -> None:
        self._latest = dumps[-1]
        self._original = whole
        self._sources = dict.fromkeys(self._latest.module.globals, self._latest)
        self._nodes: list[str] = []
        self._unit = ""  # the one compile unit, which all dumps share
        for name, dump in (_first_dumps(dumps) | pieces).items():
            if name in dump.module.functions:
                self._take_body(name, dump)

    def _take_body(self, name: str, dump: _Dump) -> None:
        """With whatever it names that has since been deleted."""

        def deleted(ref: str) -> list[str]:
            return [named for named in dump.module.mentions(ref) if named not in self._sources]

        self._sources |= dict.fromkeys(reach([dump.module.functions[name]], deleted), dump)

    def text(self) -> str:
        latest = self._latest
        named = [
            f"{name} = {self._adopt(node, latest)}"
            for name, node in latest.module.nodes.items()
            if not name[1].isdigit()
        ]
        position = {ref: index for index, ref in enumerate(self._original.globals)}
        ordered = sorted(self._sources, key=lambda ref: position.get(ref, len(position)))
        definitions = [self._definition(ref) for ref in ordered]
        preamble = list(latest.module.preamble)
        for dump in dict.fromkeys(self._sources.values()):
            preamble += dump.module.preamble
        nodes = [f"!{number} = {text}" for number, text in enumerate(self._nodes)]
        return "\n".join([*dict.fromkeys(preamble), *definitions, *named, *nodes, ""])

    def _definition(self, ref: str) -> str:
        dump = self._sources[ref]
        own = dump.module.globals[ref]
        if ref in self._original.globals:
            own = own.with_linkage_of(self._original.globals[ref])
        header, body = self._adopt(own.header, dump), self._adopt(own.body, dump)
        later = self._latest.module.globals.get(ref)
        if later and body and later.body and _argument_names(own) == _argument_names(later):
            start = _OF_THE_BODY.split(later.header)[0]
            end = header[len(_OF_THE_BODY.split(header)[0]) :]
            header = self._adopt(start, self._latest) + end
        return str(Definition(header, body))

    def _adopt(self, text: str, dump: _Dump) -> str:
        """`text` with its attribute groups written out, and its metadata copied in."""
        module, pending = dump.module, []

        def translate(found: re.Match[str]) -> str:
            ref = found[0]
            if ref in module.groups:
                return " ".join(module.groups[ref])
            if ref not in module.nodes:
                return ref
            is_unit = module.nodes[ref].startswith(_UNIT)
            if is_unit and self._unit and dump is not self._latest:
                return self._unit
            if ref not in dump.numbers:
                dump.numbers[ref] = f"!{len(self._nodes)}"
                self._nodes.append("")
                self._unit = self._unit or (dump.numbers[ref] if is_unit else "")
                pending.append(ref)
            return dump.numbers[ref]

        adopted = _NUMBERED.sub(translate, text)
        while pending:
            node = pending.pop()
            copy = _NUMBERED.sub(translate, module.nodes[node])
            self._nodes[int(dump.numbers[node][1:])] = copy
        return adopted


def _argument_names(definition: Definition) -> list[str]:
    return re.findall(rf" (%{NAME})[,)]", definition.header)
