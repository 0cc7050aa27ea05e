"""Compile to an object file under a policy, with our lowering in the place of LLVM's.

clang's code generator runs twice with the same flags: up to `sjlj-eh-prepare`, and from just after
it. So every other pass runs once and in its usual place, and nothing is lowered twice.
"""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ehlab.abi.triple import Triple
from ehlab.inputs.loading import Flags
from ehlab.ir import Builder, Function, Module, personality_of
from ehlab.llvm.clang import Output, generate_code
from ehlab.llvm.codegen import embedded_ir
from ehlab.project import Inputs, Project
from ehlab.sjlj._abandoned import mends_every_setjmp
from ehlab.sjlj._backend import START_AFTER, STOP_BEFORE
from ehlab.sjlj.passes import jump_table_notes, lower_all, require_landing_pads, require_unlowered
from ehlab.sjlj.policies import Chooser, Policy, as_policy
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.files import PathLike, write_atomically
from ehlab.support.text import readable
from ehlab.trace import Trace

_SJLJ = "-fsjlj-exceptions"


def compile(
    source: Inputs,
    policy: str | Chooser | Policy = "selective",
    flags: Flags = (),
    *,
    output: PathLike | None = None,
    assembly: bool = False,
    reproduce_faults: bool = False,
) -> bytes:
    """The bytes of the object file for one `source` file or module, lowered under a `policy`.

    The target must use SjLj: 32-bit iOS does, and others need `-fsjlj-exceptions`. IR gets `-O2`
    unless the flags say otherwise, and `-flto` is refused. Objects under different policies link
    with each other and with clang's own, against any SjLj runtime.

    Args:
        output: A file to write them to.
        assembly: Give the text of the assembly instead.
        reproduce_faults: Write code that is known to be wrong. Otherwise policy `llvm` mends LLVM's
            wrong jump table with a warning, and a policy that omits a needed slot is an error.
    """
    chosen = as_policy(policy)
    staged = Unit.of(Project(source, flags)).staged()
    code = staged.lowered(chosen, reproduce_faults).finish("assembly" if assembly else "object")
    if output is not None:
        write_atomically(output, code)
    return code


@dataclass(frozen=True)
class Unit:
    """A module on its way through clang's code generator, with the flags for that."""

    module: Module
    flags: tuple[str, ...]

    @staticmethod
    def of(project: Project) -> Unit:
        """Source keeps its own flags. IR is compiled at -O2 unless its flags say otherwise."""
        module, given = project.module(), project.only_input()
        own = module.origin.flags if module.origin.stage else tuple(_flags_for_ir(module))
        has_them = module.origin.stage and not given.module
        unit = Unit(module, own if has_them else (*own, *given.flags))
        if lto := next((flag for flag in unit.flags if re.match("-flto($|=)", flag)), None):
            raise Error(
                f"{module.name}: with {lto} the linker generates the code, and lowers exceptions "
                "in LLVM's way; leave that flag out for this file"
            )
        return unit

    def staged(self) -> Unit:
        """As `sjlj-eh-prepare` would meet it."""
        for function in self.module.functions:
            if function.contains("invoke"):
                require_landing_pads(function)
                require_unlowered(function)
                _require_sjlj_personality(function)
        machine_ir = self._generate("assembly", _SJLJ, "-mllvm", STOP_BEFORE)
        text = embedded_ir(readable(machine_ir), self.module.name, STOP_BEFORE)
        origin = replace(self.module.origin, ir="")
        return replace(self, module=Module(text, origin, self.module.demangler))

    def lowered(self, policy: Policy, reproduce_faults: bool, is_mended: bool = False) -> Unit:
        """`is_mended` is whether this policy mends every `setjmp` of the program."""
        module = self.module.copy()
        for sentence in jump_table_notes(module, policy, mended=not reproduce_faults):
            warnings.warn(sentence, stacklevel=3)
        lower_all(module.functions, policy, Trace(recording=False), reproduce_faults, is_mended)
        if Triple.parse(module.triple).is_ehabi_compatible:
            for function in module.functions:
                if function.contains("resume"):
                    _lower_resumes(function)
        return replace(self, module=module)

    def finish(self, output: Output = "object", *, verify: bool = False) -> bytes:
        """Generate code for a unit that is lowered."""
        checks = ("-mllvm", "-verify-machineinstrs") if verify else ()
        return self._generate(output, _SJLJ, "-mllvm", START_AFTER, *checks)

    def with_tables(self) -> bytes:
        """The object that the same IR gives with the target's own unwind tables."""
        text = re.sub(r"(@__\w+_personality_)sj0\b", r"\1v0", str(self.module))
        flags = tuple(flag for flag in self.flags if flag != _SJLJ)
        return Unit(Module(text, self.module.origin), flags)._generate("object")

    def _generate(self, output: Output, *more: str) -> bytes:
        flags = [*self.flags, *more]
        return generate_code(str(self.module), self.module.name, flags, output=output)


def lower_program(units: Sequence[Unit], policy: Policy, reproduce_faults: bool) -> list[Unit]:
    """Nothing but the C and C++ libraries may be linked with these staged units."""
    is_mended = bool(policy.techniques) and mends_every_setjmp(unit.module for unit in units)
    return [unit.lowered(policy, reproduce_faults, is_mended) for unit in units]


def _flags_for_ir(module: Module) -> Iterable[str]:
    yield "-O2"
    if Triple.parse(module.triple).arch == "arm":  # the driver takes no "thumb" triple for Darwin
        yield f"--target={re.sub('^thumb', 'arm', module.triple)}"
        yield "-mthumb" if module.triple.startswith("thumb") else "-marm"
    elif module.triple:
        yield f"--target={module.triple}"
    if module.flag("PIC Level"):
        yield "-fPIC"


def _require_sjlj_personality(function: Function) -> None:
    """Any other personality would misread the table, and the program would fail at a throw."""
    module, personality = function.module, function.personality
    name = personality.name if personality else ""
    if Triple.parse(module.triple).is_sjlj and not personality_of(function).is_scoped:
        return
    if not name.endswith("_sj0"):
        raise NotApplicable(
            f"{module.name}: {function.demangled} has the personality {name}, which reads unwind "
            f"tables. Compile the source with {_SJLJ}, or with --target=armv7-apple-ios"
        )


def _lower_resumes(function: Function) -> None:
    """On an EABI target, `DwarfEHPrepare` would call `__cxa_end_cleanup` even under SjLj."""
    resumes = [b.terminator for b in function.blocks if b.terminator.opcode == "resume"]
    builder = Builder(function.add_block("unwind_resume"))
    exception = builder.phi("ptr", name="exn.obj")
    for resume in resumes:
        above = Builder.above(resume)
        exception.add_incoming(above.extractvalue(resume.operands[0], 0), resume.block)
        above.br(builder.block)
        resume.erase()
    builder.call(function.module.declare("declare void @_Unwind_SjLj_Resume(ptr)"), [exception])
    builder.unreachable()
