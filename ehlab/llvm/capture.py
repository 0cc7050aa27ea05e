"""The IR of a source file as a pass inside clang meets it. `opt -O2` never runs ARC's passes.

clang optimizes one function at a time, so there is no one moment to capture. It dumps the module
before each run of the pass, and each function's body is taken from the dump that was made for it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ehlab.ir.text.lexical import NAME, unquote
from ehlab.ir.text.sections import split_module
from ehlab.llvm.clang import run_clang
from ehlab.support.errors import NotApplicable, unknown

PASSES = ("objc-arc", "objc-arc-expand")

_BANNER = re.compile(r"; \*\*\* IR Dump Before \S+ on (.*?) \*\*\*")
_GLOBAL_NAME = re.compile(rf'(?:[^@"]|"[^"]*")*+@({NAME})')
_NODE = re.compile(r"^(![-\w$.\\]+) = (.*)", re.M)
_REFERENCE = re.compile(r'"[^"]*"|[!#]\d+')
# What a header loses when the function is inlined everywhere and its body is dropped.
_OF_THE_BODY = re.compile(rf"(?: personality ptr @{NAME})?(?: ![-\w.]+ !\d+)*(?= \{{$)")
_UNIT = "distinct !DICompileUnit("


def capture_before(
    pass_name: str,
    source_path: str,
    flags: Sequence[str],
    text: str | None = None,
    folder: str | None = None,
) -> str:
    if pass_name not in PASSES:
        raise unknown("pass to capture", pass_name, PASSES, source_path)
    with TemporaryDirectory(prefix="ehlab-") as scratch:
        options = [
            f"-print-before={pass_name}",
            "-print-module-scope",
            f"-ir-dump-directory={scratch}",
        ]
        passed = [word for option in options for word in ("-mllvm", option)]
        run_clang(source_path, [*flags, *passed], text, folder)
        dumps = sorted(Path(scratch).iterdir(), key=lambda path: int(path.name.partition("-")[0]))
        if not dumps:
            raise NotApplicable(
                f"{source_path}: clang never ran {pass_name}; it does so on functions that it "
                "optimizes, with -fobjc-arc and -O1 or higher among the flags"
            )
        assembly = _Assembly()
        for path in reversed(dumps):
            assembly.add(_Dump(path.read_text(encoding="utf-8", errors="replace"), assembly))
        return str(assembly)


class _Assembly:
    """Takes the latest dump first. It has the attributes that callers were optimized with."""

    def __init__(self) -> None:
        self.preamble: dict[str, None] = {}
        self.headers: dict[str, str] = {}
        self.bodies: dict[str, str] = {}
        self.nodes: list[str] = []
        self.named_nodes: list[str] = []
        self.unit = ""  # the one compile unit, which all dumps share
        self.order: list[str] = []

    def add(self, dump: _Dump) -> None:
        if not self.preamble:
            named = [name for name in dump.nodes if not name[1:].isdigit()]
            self.named_nodes = [f"{name} = {dump.adopt(dump.nodes[name])}" for name in named]
        self.preamble.update(dict.fromkeys(dump.preamble))
        for name, (header, body) in dump.globals.items():
            if name not in self.headers:
                self.headers[name], self.bodies[name] = dump.adopt(header), dump.adopt(body)
            elif name == dump.function:
                self._take_body(name, dump.adopt(header), dump.adopt(body))
        self.order = list(dump.globals)

    def _take_body(self, name: str, header: str, body: str) -> None:
        latest = self.headers[name]
        own, other = (_OF_THE_BODY.search(text) for text in (header, latest))
        if own and other and _argument_names(header) == _argument_names(latest):
            header = f"{latest[: other.start()]}{own[0]} {{"
        self.headers[name], self.bodies[name] = header, body

    def __str__(self) -> str:
        definitions = [
            self.headers[name] + (f"{self.bodies[name]}\n}}" if self.bodies[name] else "")
            for name in dict.fromkeys([*self.order, *self.headers])
        ]
        nodes = [f"!{number} = {text}" for number, text in enumerate(self.nodes)]
        return "\n".join([*self.preamble, *definitions, *self.named_nodes, *nodes, ""])


def _argument_names(header: str) -> list[str]:
    return re.findall(rf" (%{NAME})[,)]", header)


class _Dump:
    def __init__(self, text: str, assembly: _Assembly) -> None:
        banner, sections = _BANNER.match(text), split_module(text)
        self.function = banner[1] if banner else ""
        self.preamble = [line for line in sections.preamble.splitlines() if line[:1] != ";"]
        self.globals = {_name_in(header): (header, body) for _, header, body in sections.globals}
        self.nodes = dict(_NODE.findall(sections.metadata))
        self._groups = sections.groups
        self._assembly = assembly
        self._numbers: dict[str, str] = {}
        self._pending: list[str] = []

    def adopt(self, text: str) -> str:
        """`text` with attribute groups written out, and its metadata copied into the assembly."""
        adopted = _REFERENCE.sub(self._translate, text)
        while self._pending:
            node = self._pending.pop()
            copy = _REFERENCE.sub(self._translate, self.nodes[node])
            self._assembly.nodes[int(self._numbers[node][1:])] = copy
        return adopted

    def _translate(self, found: re.Match[str]) -> str:
        ref, assembly = found[0], self._assembly
        if ref in self._groups:
            return " ".join(self._groups[ref])
        if ref not in self.nodes:
            return ref
        is_unit = self.nodes[ref].startswith(_UNIT)
        if is_unit and assembly.unit:
            return assembly.unit
        if ref not in self._numbers:
            self._numbers[ref] = f"!{len(assembly.nodes)}"
            assembly.nodes.append("")
            assembly.unit = self._numbers[ref] if is_unit else assembly.unit
            self._pending.append(ref)
        return self._numbers[ref]


def _name_in(header: str) -> str:
    found = _GLOBAL_NAME.match(header)
    assert found  # LLVM printed it
    return unquote(found[1])
