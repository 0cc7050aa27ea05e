"""Have real LLVM run one pass: the LLVM in llvmlite where that can, and else an installed opt.

llvmlite offers no IR pass by name. But its code generator can be told to start before a pass and
stop after it, which serves for every pass that is part of code generation.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.ir import Module
from ehlab.llvm.codegen import ir_at, llvm_version
from ehlab.llvm.tools import LLVM_MAJOR, require_tool, run_tool, tool_version
from ehlab.llvm.worker import last_words
from ehlab.support.errors import Crash, Error
from ehlab.support.text import readable


class Oracle(NamedTuple):
    opt_flags: tuple[str, ...]
    codegen_pass: str = ""
    codegen_options: tuple[str, ...] = ()
    fits: Callable[[Triple], bool] = lambda _: True  # whether a code generator has the pass
    triple: str = ""  # to take where the module's own does not fit
    always_runs: bool = True  # also on `optnone` functions, which opt would pass over


_EMSCRIPTEN = ("-enable-emscripten-cxx-exceptions",)
ORACLES = {
    "objc-arc": Oracle(("-passes=objc-arc",), always_runs=False),
    "objc-arc-expand": Oracle(("-passes=objc-arc-expand",), always_runs=False),
    "objc-arc-contract": Oracle(
        ("-passes=objc-arc-contract",), "objc-arc-contract", always_runs=False
    ),
    "win-eh-prepare": Oracle(
        ("-passes=win-eh-prepare",), "win-eh-prepare", (), lambda t: t.has_funclet_tables
    ),
    "x86-winehstate": Oracle(
        ("-x86-winehstate",), "x86-winehstate", (), lambda t: t.has_funclet_tables and t.is_x86_32
    ),
    "sjlj-eh-prepare": Oracle(
        ("-passes=sjlj-eh-prepare",),
        "sjlj-eh-prepare",
        (),
        lambda t: t.is_sjlj,
        "armv7-apple-ios",
    ),
    "lower-emscripten-eh": Oracle(
        ("-wasm-lower-em-ehsjlj", *_EMSCRIPTEN),
        "wasm-lower-em-ehsjlj",
        _EMSCRIPTEN,
        lambda t: t.is_wasm,
        "wasm32-unknown-emscripten",
    ),
}


def flag_for(option: str, value: object) -> str:
    """How LLVM is told what an option of our pass says."""
    match option, value:
        case "allowed", str() | [_, *_]:
            listed = value if isinstance(value, str) else ",".join(map(str, value))
            return f"-emscripten-cxx-exceptions-allowed={listed}"
        case "max_pointer_states", int():
            return f"-arc-opt-max-ptr-states={value}"
        case "claim", bool():
            return f"-arc-contract-use-objc-claim-rv={value}"
        case "demote", "catchswitch":
            return "-demote-catchswitch-only"
        case "demote", "none":
            return "-disable-demotion"
        case "clean_up", False:
            return "-disable-cleanups"
    raise Error(f"LLVM 22 has nothing like {option}={value!r}; use ehlab.validate")


def ask(oracle: Oracle, module: Module, extra_options: tuple[str, ...]) -> tuple[str, str]:
    """LLVM's output, and which LLVM it was. An `Error` says why neither could serve."""
    fits = oracle.fits(Triple.parse(module.triple))
    failure = ""
    # The code generator runs its passes on `optnone` functions too.
    must_skip = not oracle.always_runs and any(f.has_attribute("optnone") for f in module.functions)
    if oracle.codegen_pass and fits and not must_skip:
        options = [f"-start-before={oracle.codegen_pass}", *oracle.codegen_options, *extra_options]
        stop = f"-stop-after={oracle.codegen_pass}"
        try:
            text = ir_at(str(module), stop, options=options, name=module.name, opt=2)
            return text, f"llvmlite {llvm_version()}"
        except Error as error:
            failure = f"{str(error).splitlines()[0][:200]}; "
    opt = require_tool("opt", f"{failure}llvmlite cannot run this pass here, so checking it")
    version = tool_version(opt)
    if not version.startswith(f"{LLVM_MAJOR}."):
        raise Error(f"{opt} is of LLVM {version}, and ehlab follows LLVM {LLVM_MAJOR}")
    text = str(module)
    if oracle.always_runs:
        text = re.sub(r"(?m)^(attributes #.*?) optnone\b", r"\1", text)
    command = [opt, "-S", *oracle.opt_flags, *extra_options]
    if oracle.triple and not fits:  # the other target must not bring its own pointer size
        command += [f"-mtriple={oracle.triple}", f"-data-layout={module.layout.text or 'e'}"]
    done = run_tool(command, text.encode(), doing=f"{module.name}: opt")
    if done.status:
        raise Crash(f"opt failed{last_words(done.stderr)}", done.stderr)
    return readable(done.stdout), f"opt {version}"
