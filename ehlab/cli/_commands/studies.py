"""`ehlab studies`."""

from __future__ import annotations

import click


@click.command()
def studies() -> None:
    """List the studies that `survey` and `report` can run."""
    from ehlab.studies import IN_REPORTS, IN_SURVEYS, table

    rows = []
    for study in table().values():
        usual = {"surveys": study.name in IN_SURVEYS, "reports": study.name in IN_REPORTS}
        where = " and ".join(name for name, is_usual in usual.items() if is_usual)
        default = f"It runs by default in {where}." if where else "It runs only when it is named."
        rows.append((study.name, f"{study.summary} Stage: {study.requires.stage}. {default}"))
    formatter = click.HelpFormatter()
    formatter.write_dl(rows)
    click.echo(formatter.getvalue(), nl=False)
