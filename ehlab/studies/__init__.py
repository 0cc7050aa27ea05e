"""The table of studies, which the workbench, surveys, reports and the command line all read."""

from ehlab.inputs.stages import Stage
from ehlab.studies._study import Omission, Option, Requires, Study, Subject, Summaries, WholeProgram
from ehlab.studies._table import IN_REPORTS, IN_SURVEYS, ORACLES, catalog, table

__all__ = [
    "IN_REPORTS",
    "IN_SURVEYS",
    "ORACLES",
    "Omission",
    "Option",
    "Requires",
    "Stage",
    "Study",
    "Subject",
    "Summaries",
    "WholeProgram",
    "catalog",
    "table",
]
