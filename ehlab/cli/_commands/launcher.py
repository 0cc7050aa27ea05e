"""`ehlab launcher`."""

from __future__ import annotations

import sys

import click

from ehlab.cli._shared import note


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, type=click.UNPROCESSED)
def launcher(command: tuple[str, ...]) -> None:
    """Run a compiler's COMMAND, and build its object so that `ehlab inject` can force its throws.

    For CMake: -DCMAKE_CXX_COMPILER_LAUNCHER='ehlab;launcher'. It exits as the compiler does.
    clang also gets the `flags` of the ehlab.toml above the source file.
    """
    from ehlab.injection import compile_with_guards

    status, why_not = compile_with_guards(command)
    if why_not:
        note(why_not)
    sys.exit(status if status >= 0 else 128 - status)
