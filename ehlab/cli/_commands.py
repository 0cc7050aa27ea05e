"""The commands and their flags. Each imports its work when it runs, so that `--help` is quick."""

from __future__ import annotations

import io
import sys
from typing import Any

import click

import ehlab

FINDINGS, FAILURE = 1, 2  # exit statuses


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except ehlab.Error as error:
            _complain(error)
            ctx.exit(FAILURE)


def _complain(error: object) -> None:
    click.echo(f"error: {error}", err=True)


_flags = click.option(
    "--flags", default="", metavar="'FLAGS'", help="Flags for clang, where an input is source code."
)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(ehlab.__version__, prog_name="ehlab")
def main() -> None:
    """See how LLVM lowers exceptions and optimizes Objective-C ARC."""


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [JUPYTER FLAGS]...")
@click.option("--copy-only", is_flag=True, help="Copy the notebooks, and do not start JupyterLab.")
def lab(words: tuple[str, ...], copy_only: bool) -> None:
    """Copy the notebooks to FOLDER (ehlab-notebooks), keeping any edits, and open JupyterLab."""
    from ehlab.cli._lab import copy_notebooks, open_jupyterlab

    has_folder = bool(words) and not words[0].startswith("-")
    folder = words[0] if has_folder else "ehlab-notebooks"
    for message in copy_notebooks(folder):
        click.echo(message)
    if not copy_only:
        open_jupyterlab(folder, words[has_folder:])


@main.command()
@click.argument("files", nargs=-1)
@click.option("-o", "--output", default="report.html", show_default=True, help="The page to write.")
@_flags
def report(files: tuple[str, ...], output: str, flags: str) -> None:
    """Write one offline page on FILES or a survey's folder; by default, on the bundled samples."""
    from ehlab._loading import split_flags

    shown = ehlab.report.write(
        files, output, flags=split_flags(flags), progress=sys.stderr.isatty()
    )
    click.echo(f"wrote {output}", err=True)
    _tell_errors(shown)


@main.command()
@click.argument("notebook")
@click.option("-o", "--output", help="The page to write. By default, beside the notebook.")
def export(notebook: str, output: str | None) -> None:
    """Run NOTEBOOK's code, and write it as an offline page whose steppers still step."""
    click.echo(f"wrote {ehlab.report.export_notebook(notebook, output)}", err=True)


@main.command()
@click.argument("file", default="-")
@click.option("-passes", "--passes", "-p", default="", help="Such as 'inline,NAME<option=value>'.")
@click.option("-S", "as_text", is_flag=True, help="Write text, even to a file named *.bc.")
@click.option("-o", "output", default="-", help="The file to write. By default, standard output.")
@click.option("-mtriple", "--mtriple", "triple", help="Override the module's target triple.")
@click.option("-disable-output", "--disable-output", is_flag=True, help="Write no module.")
@click.option("-print-steps", "--print-steps", is_flag=True, help="List each step on stderr.")
@click.option("-print-passes", "--print-passes", is_flag=True, help="List the passes, and stop.")
@_flags
def opt(file: str, passes: str, output: str, triple: str | None, flags: str, **on: bool) -> None:
    """Run passes on FILE, or on standard input. The flags are spelt as opt's are."""
    from ehlab.cli import _opt

    if on["print_passes"]:
        click.echo(_opt.describe_passes())
        return
    pipeline = _opt.parse_pipeline(passes)
    module = _opt.read(file, flags)
    if triple:
        module.retarget(triple, module.layout.text)
    module = _opt.run_pipeline(module, pipeline, on["print_steps"])
    if not on["disable_output"]:
        _opt.write(module, output, on["as_text"])


@main.command()
@click.argument("files", nargs=-1, required=True)
@_flags
def check(files: tuple[str, ...], flags: str) -> None:
    """Verify and lint the exception handling in FILES. Exit 1 on findings, 2 on a bad file."""
    from ehlab._inputs import find_inputs
    from ehlab.cli._check import findings_in

    inputs = find_inputs(files, flags)
    if not inputs:
        raise ehlab.Error(f"there is no IR, bitcode or source in {', '.join(files)}")
    status = 0
    for source in inputs:
        try:
            for finding in findings_in(source):
                click.echo(finding)
                status = max(status, FINDINGS)
        except ehlab.Error as error:
            _complain(error)
            status = FAILURE
    sys.exit(status)


@main.command()
@click.argument("paths", nargs=-1, required=True)
@click.option("-o", "--output", default="results", show_default=True, help="The results' folder.")
@click.option(
    "--studies", help="inventory,check,arc,wineh,sjlj,landingpad (the default), or crosscheck."
)
@click.option("--policies", default="llvm", show_default=True, help="For the sjlj study.")
@click.option("-j", "--jobs", type=int, help="Modules at a time. By default, one for each core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option("--progress/--no-progress", default=True, help="Show a progress bar.")
@_flags
def survey(paths: tuple[str, ...], **options: Any) -> None:
    """Run studies over files, folders, globs or a compile_commands.json. It resumes if stopped."""
    result = ehlab.survey(paths, **options)
    counts = f"{len(result.inputs)} inputs, {len(result.errors)} rows in errors.csv"
    click.echo(f"{result.folder}: {counts}")
    _tell_errors(result)


def _tell_errors(result: ehlab.Survey) -> None:
    """A bad input among good ones is a warning, and a failure only where all are bad."""
    failed = not any(record.results for record in result._records)
    for message in result.errors["error"].drop_duplicates().head(10):
        click.echo(f"{'error' if failed else 'warning'}: {message.splitlines()[0]}", err=True)
    if failed:
        sys.exit(FAILURE)
