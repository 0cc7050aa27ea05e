"""Studies over a corpus."""

from ehlab._survey.results import Survey
from ehlab._survey.running import survey

__all__ = ["Survey", "survey"]
