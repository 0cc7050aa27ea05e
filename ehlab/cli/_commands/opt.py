"""`ehlab opt`."""

from __future__ import annotations

import click

from ehlab.cli._shared import flags_option


@click.command()
@click.argument("file", default="-")
@click.option("-passes", "--passes", "-p", default="", help="Such as 'inline,NAME<option=value>'.")
@click.option("-S", "as_text", is_flag=True, help="Write text, even to a file named *.bc.")
@click.option("-o", "output", default="-", help="The file to write. By default, standard output.")
@click.option("-mtriple", "--mtriple", "triple", help="Override the module's target triple.")
@click.option("-disable-output", "--disable-output", is_flag=True, help="Write no module.")
@click.option("-print-steps", "--print-steps", is_flag=True, help="List each step on stderr.")
@click.option("-print-passes", "--print-passes", is_flag=True, help="List the passes, and stop.")
@click.option("--reproduce-faults", is_flag=True, help="Write SjLj code that is known to be wrong.")
@flags_option
def opt(file: str, passes: str, output: str, triple: str | None, flags: str, **on: bool) -> None:
    """Run passes on FILE, or on standard input. The flags are spelt as opt's are.

    The pipeline may have function(...) and verify, and options as NAME<a=1;b=x,y>. A policy of your
    own is policy=FILE.py:NAME. LLVM verifies and prints the output, so it suits FileCheck.
    """
    from ehlab.cli import _opt

    if on["print_passes"]:
        click.echo(_opt.describe_passes())
        return
    pipeline = _opt.parse_pipeline(passes)
    module = _opt.read(file, flags)
    if triple:
        module.retarget(triple, module.layout.text)
    module = _opt.run_pipeline(module, pipeline, on["print_steps"], on["reproduce_faults"])
    if not on["disable_output"]:
        _opt.write(module, output, on["as_text"])
        _opt.say_what_it_needs(module)
