"""Build what a module's machine code needs from outside, and play scripts to it."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection
from functools import cache

from ehlab.abi.triple import Triple
from ehlab.interpreter.addresses import OUTSIDE
from ehlab.ir import Function, GlobalVariable, Module
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.text.lexical import escape, quote
from ehlab.llvm import emulation
from ehlab.llvm.codegen import emit, host_triple, target_of
from ehlab.llvm.harness import ESCAPE, HOOK, PERSONALITY
from ehlab.llvm.replay_plan import END_CATCH, Departure, Program, Script, Stub
from ehlab.llvm.worker import call as call_job
from ehlab.support.errors import NotApplicable
from ehlab.validation._prototypes import Slots
from ehlab.validation._scripts import REAL, UNNAMED_TYPE, Scripts, symbol_of
from ehlab.validation.runs import Prototype, is_computed

_TARGETS = re.compile(
    r"(?:x86_64|amd64)-(?:linux)?-(?!\w*x32)\w*|(?:aarch64|arm64)-linux-(?:gnu)?"
    r"|(?:arm|thumb)(?!.*eb-)[\w.]*-linux-gnueabihf"
)
_PERSONALITIES = ("", "__gxx_personality_v0", "__gcc_personality_v0")
_PRINTING = re.compile(r"f?printf|f?puts|fputc|putchar|fwrite")  # modelled, yet always observed
_UNEXPECTED = Prototype((), "void", (), False)
_CLASS_TABLE = "_ZTVN10__cxxabiv117__class_type_infoE"
_VARIABLE_SIZE = 1 << 14
_JOBS = "ehlab.llvm._replay_job"


def require_runnable(module: Module) -> None:
    target, host = target_of(module), Triple.parse(host_triple())
    if not _TARGETS.fullmatch(f"{target.arch_name}-{target.os}-{target.environment}"):
        raise NotApplicable(
            f"{module.name}: only code for x86-64 Linux, aarch64-linux-gnu and "
            f"arm-linux-gnueabihf is replayed, not {target}"
        )
    if sys.platform != "linux" or host.arch != "x86_64":
        raise NotApplicable(f"{module.name}: machine code can be replayed only on x86-64 Linux")
    if odd := [
        name for f in module.functions if (name := personality_name(f)) not in _PERSONALITIES
    ]:
        raise NotApplicable(f"{module.name}: a replay has C++'s runtime, and this needs {odd[0]}")


class Harness:
    """All that `module` needs from outside, for the scripts that have been written so far.

    Every external function is a stub, but for the runtime and what the interpreter computes.
    """

    def __init__(self, module: Module, scripts: Scripts) -> None:
        self._name, arch = module.name, target_of(module).arch
        emulator = emulation.emulator(arch) if arch in emulation.TRIPLES else None
        functions = {f.name: f for f in module.declarations if not f.name.startswith("llvm.")}
        variables = [v.name for v in module.variables if v.is_declaration]
        types = [name for name in [*variables, UNNAMED_TYPE] if name.startswith("_ZTI")]
        storage = [n for n in variables if not n.startswith(("_ZTI", "_ZTVN10__cxxabiv1"))]
        modelled = [
            name
            for name, function in functions.items()
            if name in REAL or is_computed(name, len(function.signature.parameters))
            if name not in (*scripts.allocators, END_CATCH) and not _PRINTING.fullmatch(name)
        ]
        real = _provided(arch, (*modelled, *types))
        called = {target for target, _ in scripts.stubs}
        own = [name for name in functions if name not in real or name in called]
        wanted = [(f"ehlab.stub.{number}", *key) for key, number in scripts.stubs.items()]
        wanted += [(name, symbol_of(name), _UNEXPECTED) for name in own]
        parts = [f"{name} = type {body}" for name, body in scripts.module.types.items()]
        parts += [f"declare {each}" for each in (HOOK, ESCAPE, f"i32 {PERSONALITY}(...)")]
        stubs = []
        for number, (symbol, target, prototype) in enumerate(wanted):
            parts.append(Slots(scripts.module, prototype).stub(symbol, number))
            stubs.append(Stub(symbol_of(symbol), target))
        parts += [
            Slots(scripts.module, each).driver(name) for each, name in scripts.drivers.items()
        ]
        blank = f"global [{_VARIABLE_SIZE} x i8] zeroinitializer, align 64"
        parts += [f"@{quote(name)} = {blank}" for name in storage]
        made = [name for name in types if name not in real]
        parts += [f"@{_CLASS_TABLE} = external global ptr", *map(_class, made)]
        self._code = _object_file(arch, "\n".join(parts), f"{module.name}: its harness")
        exported = [*_exported(module, scripts.entries), *storage, *made, *scripts.drivers.values()]
        self._program = Program(
            arch,
            emulator,
            [],
            frozenset([*map(symbol_of, exported), *(stub.symbol for stub in stubs)]),
            stubs,
            [name for name in own if name in real],
            sorted(scripts.allocators),
            OUTSIDE,
        )

    def play(self, code: bytes, scripts: list[Script]) -> list[Departure | None]:
        """For each script, where an object file's code departed from it; None if it did not."""
        objects = [code, self._code]
        if self._program.emulator:
            objects = [emulation.shared_library(self._program.arch, objects)]
        program = self._program._replace(code=objects)
        doing = f"{self._name}: loading the machine code"
        return list(call_job(f"{_JOBS}:run", program, scripts, doing=doing).value)


@cache
def _provided(arch: str, symbols: tuple[str, ...]) -> frozenset[str]:
    emulator = emulation.emulator(arch) if arch in emulation.TRIPLES else None
    doing = f"Loading the libraries for {arch}"
    return frozenset(call_job(f"{_JOBS}:provided", emulator, symbols, doing=doing).value)


def _object_file(arch: str, ir: str, name: str) -> bytes:
    triple = emulation.TRIPLES.get(arch) or host_triple()
    return bytes(emit(ir, "object", name=name, triple=triple, opt=0, reloc="pic").value)


def _exported(module: Module, entries: Collection[str]) -> list[str]:
    """The definitions that have symbols in the code of `CodeGenerator.object_file`."""
    values: list[Function | GlobalVariable] = [*module.functions, *module.variables]
    return [
        value.name
        for value in values
        if not value.is_declaration and not value.name.startswith("llvm.")
        if value.linkage not in LOCAL_LINKAGES
        or value.name in entries
        or value.name.startswith("_ZTI")
    ]


def _class(symbol: str) -> str:
    """Type information for a class with no bases."""
    name, text = symbol.removeprefix("_ZTI").encode() + b"\0", quote(f"{symbol}.name")
    table = f"ptr getelementptr (ptr, ptr @{_CLASS_TABLE}, i32 2)"
    return (
        f'@{text} = private constant [{len(name)} x i8] c"{escape(name)}"\n'
        f"@{quote(symbol)} = constant {{ ptr, ptr }} {{ {table}, ptr @{text} }}"
    )
