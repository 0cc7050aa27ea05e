"""`ehlab compile`."""

from __future__ import annotations

import os
from pathlib import Path

import click

from ehlab.cli._shared import flags_option, note
from ehlab.support.errors import Error
from ehlab.support.wording import grouped_notes


@click.command()
@click.argument("file")
@click.option("-o", "output", help="The file to write, or -. By default, FILE's name with .o.")
@click.option(
    "--policy",
    default="selective",
    show_default=True,
    help="llvm, precise, selective, lazy, or your own as FILE.py:NAME or MODULE:NAME.",
)
@click.option("-S", "assembly", is_flag=True, help="Write assembly, and not an object file.")
@click.option("--reproduce-faults", is_flag=True, help="Write code that is known to be wrong.")
@flags_option
def compile(
    file: str, output: str | None, policy: str, assembly: bool, reproduce_faults: bool, flags: str
) -> None:
    """Compile source or IR to an object file, with SjLj exceptions lowered under a policy."""
    from ehlab import sjlj
    from ehlab.cli._sjlj_policy import read_policy, warnings_as_notes
    from ehlab.project import Project
    from ehlab.support.files import write_atomically

    output = output or Path(file).stem + (".s" if assembly else ".o")
    if os.path.realpath(output) == os.path.realpath(file):
        raise Error(f"{file}: the output would replace the input; name another file with -o")
    chosen, project = read_policy(policy), Project(file, flags)
    for sentence in grouped_notes({label: each.notes for label, each in project.inputs.items()}):
        note(sentence)
    with warnings_as_notes():
        code = sjlj.compile(project, chosen, assembly=assembly, reproduce_faults=reproduce_faults)
    if output == "-":
        click.echo(code, nl=False)
    else:
        write_atomically(output, code)
