"""Offline HTML: a report on files or on a survey, and any notebook with its steppers alive."""

from ehlab.report._notebook import export_notebook
from ehlab.report._report import write

__all__ = ["export_notebook", "write"]
