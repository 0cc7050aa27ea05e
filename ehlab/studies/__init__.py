"""The table of studies, which the workbench, surveys, reports and the command line all read.

Each public module of this package defines one record, `STUDY`, and is found by being here.
"""

from ehlab.inputs.stages import Stage
from ehlab.studies._study import Omission, Option, Study, Subject, WholeProgram
from ehlab.studies._table import catalog, table

__all__ = [
    "Omission",
    "Option",
    "Stage",
    "Study",
    "Subject",
    "WholeProgram",
    "catalog",
    "table",
]
