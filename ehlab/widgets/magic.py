"""The `%%ehlab` cell magic: a cell of IR or source becomes a module, and opens in a widget."""

from __future__ import annotations

import argparse
import shlex
from typing import Any, NoReturn

from IPython.core.magic import no_var_expand

from ehlab.passes import run
from ehlab.support.errors import Error, unknown
from ehlab.widgets._opening import LANGUAGES, Opened, Request
from ehlab.widgets._pass import PassStepper
from ehlab.widgets._workbench import Workbench
from ehlab.widgets.tabs.passes import module_for_pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Error(f"%%ehlab: {message}")


def load_ipython_extension(shell: Any) -> None:
    @no_var_expand
    def ehlab(line: str, cell: str) -> PassStepper | Workbench | None:
        """Open a cell of LLVM IR, C, C++ or Objective-C in the workbench.

        %%ehlab [ir|c|c++|objc|objc++] [--name VARIABLE] [--function NAME] [--pass NAME] [--quiet]
                [clang's flags]

        --name binds the module to a variable, --pass shows that pass's steps instead of the
        workbench, and --quiet shows nothing.
        """
        try:
            return _show(line, cell, shell.user_ns)
        except Error as error:
            # IPython prints these lines in place of a traceback, whose frames would all be ours.
            lines = str(error).splitlines()
            error._render_traceback_ = lambda: lines  # type: ignore[attr-defined]
            raise

    shell.register_magic_function(ehlab, "cell")


def _show(line: str, cell: str, namespace: dict[str, Any]) -> PassStepper | Workbench | None:
    language, options, flags = _read_line(line)
    # The blank line stands for the magic's own, so that line numbers are the cell's.
    program = Opened(
        Request("text", "cell", shlex.join(flags), f"\n{cell}", language)
    ).first_program()
    if options.name:
        namespace[options.name] = program.module
    if options.quiet:
        return None
    if options.pass_name:
        if program.objection:
            raise Error(f"{program.objection}\nLeave out --pass to step through the verifier.")
        module = module_for_pass(program, options.pass_name)
        return PassStepper(run(module, options.pass_name), options.function)
    return Workbench(program, options.function)  # type: ignore[arg-type]


def _read_line(line: str) -> tuple[str, argparse.Namespace, list[str]]:
    try:
        words = shlex.split(line)
    except ValueError as error:
        raise Error(f"%%ehlab: {str(error).lower()}") from None
    language = words.pop(0) if words and not words[0].startswith("-") else "ir"
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES, "%%ehlab")
    # Long options only, so that none is taken for one of clang's.
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--name")
    parser.add_argument("--function")
    parser.add_argument("--pass", dest="pass_name")
    parser.add_argument("--quiet", action="store_true")
    options, flags = parser.parse_known_args(words)
    if options.name and not options.name.isidentifier():
        parser.error(f"--name needs the name of a variable, not {options.name!r}")
    if flags and language == "ir":
        parser.error(f"IR takes no {flags[0]}; for source, start with its language: %%ehlab c++")
    return language, options, flags
