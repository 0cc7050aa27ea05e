"""Turn optimized IR into the object file that the user's own build would give.

clang does it where it is installed, since it alone knows what each of the user's flags means for
the back end. llvmlite stands in for it, and takes only the level and the relocation model.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ehlab.abi.triple import Triple
from ehlab.inputs.arguments import refusal
from ehlab.inputs.loading import is_rust
from ehlab.inputs.stages import is_unoptimized
from ehlab.ir import Module
from ehlab.ir.analysis.personalities import personality_name
from ehlab.landingpad.lsda import target_model
from ehlab.llvm.clang import generate_code
from ehlab.llvm.codegen import compilable_text, emit, target_of
from ehlab.llvm.flags import optimization_level
from ehlab.llvm.tools import LLVM_MAJOR, find_tool, major_version

_EMSCRIPTEN_EH = "-enable-emscripten-cxx-exceptions"
_FLAGS_OF_MODEL = {
    "emscripten": ("-mllvm", _EMSCRIPTEN_EH),
    "wasm": ("-fwasm-exceptions",),
    "sjlj": ("-fsjlj-exceptions",),
}
# The IR's debug information is ours, and must be written plainly.
_PLAIN_OBJECT = (
    "-fno-lto -fembed-bitcode=off -g0 -gdwarf32 -gz=none -Xclang --compress-debug-sections=none "
    "-fintegrated-as"
).split()


@dataclass(frozen=True)
class CodeGenerator:
    """`model` is "table", "sjlj", "windows", "emscripten" or "wasm"."""

    name: str  # of the module, for messages
    triple: Triple
    model: str
    clang: str | None
    flags: tuple[str, ...]
    folder: str | None
    level: int
    is_position_independent: bool

    @staticmethod
    def of(module: Module, given: Sequence[str]) -> CodeGenerator:
        """The `given` flags are used if the module is not clang's own work."""
        triple, clang = target_of(module), _clang()
        model = _model(module, triple, clang)
        is_pic = module.flag("PIC Level") is not None
        own = _own_flags(module)
        if own is None:
            given = () if is_rust(module.name) else given
            level = optimization_level(given, 0 if is_unoptimized(module) else 2)
        else:
            level = optimization_level(own)
        flags = [f"-O{level}", *given] if own is None else own
        if own is None or module.is_edited:
            flags += _target_flags(module, triple, is_pic)
        flags += _FLAGS_OF_MODEL.get(model, ())
        if any("--crel" in flag for flag in flags):  # LIEF does not place compact relocations
            flags.append("-Wa,--no-crel")
        folder = None if own is None else module.origin.folder
        return CodeGenerator(module.name, triple, model, clang, tuple(flags), folder, level, is_pic)

    @property
    def has_setup_code(self) -> bool:
        """Whether code that does not throw must keep the runtime informed, or poll it."""
        return self.model != "table" and (self.model != "windows" or self.triple.is_x86_32)

    def input_text(self, module: Module) -> str:
        if self.clang:
            return str(module)
        return compilable_text(module, [function.name for function in module.functions])

    def compile(self, text: str) -> bytes:
        if not self.clang:
            options = [_EMSCRIPTEN_EH] if self.model == "emscripten" else []
            reloc = "pic" if self.is_position_independent else "default"
            done = emit(
                text, "object", name=self.name, options=options, opt=self.level, reloc=reloc
            )
            return bytes(done.value)
        return generate_code(text, self.name, [*self.flags, *_PLAIN_OBJECT], self.folder)


def _own_flags(module: Module) -> list[str] | None:
    """Those with which clang made the module, less the language; None if it did not."""
    if not module.origin.stage or is_rust(module.name):
        return None
    return [flag for flag in module.origin.flags if flag[1:] not in ("TP", "TC")]


def _clang() -> str | None:
    """One that can read LLVM 22's IR."""
    clang = find_tool("clang")
    return clang if clang and major_version(clang) == LLVM_MAJOR else None


def _model(module: Module, triple: Triple, clang: str | None) -> str:
    handling = [function for function in module.functions if function.personality]
    funclets = next((f for f in handling if f.contains("catchswitch", "cleanuppad")), None)
    if triple.is_wasm:
        if funclets and not clang:
            why = (
                f"llvmlite cannot compile WebAssembly's own exceptions; install clang {LLVM_MAJOR}"
            )
            raise refusal(funclets, why)
        return "wasm" if funclets or "-fwasm-exceptions" in module.origin.flags else "emscripten"
    if funclets and not triple.has_funclet_tables:
        raise refusal(funclets, f"LLVM writes no tables for funclets on {triple}")
    if funclets or triple.is_msvc:
        return "windows"
    personalities = {personality_name(function) for function in handling}
    if clang and any(name.endswith("_sj0") for name in personalities):
        return "sjlj"
    flags = module.origin.flags if clang else ()
    return "table" if "-fdwarf-exceptions" in flags else target_model(triple)


def _target_flags(module: Module, triple: Triple, is_pic: bool) -> list[str]:
    """The processor and its features need none: each function's attributes name them."""
    flags = [f"--target={triple}"]
    if triple.arch_name.startswith("thumb"):  # for Apple's systems, the driver knows only `arm`
        flags = [f"--target=arm{triple.text.removeprefix('thumb')}", "-mthumb"]
    if triple.object_format in ("elf", "wasm"):
        flags.append("-fPIE" if module.flag("PIE Level") else "-fPIC" if is_pic else "-fno-pic")
    return flags
