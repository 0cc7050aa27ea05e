"""Studies over a corpus."""

from ehlab.surveys._plan import Studies
from ehlab.surveys._results import Survey
from ehlab.surveys._running import survey

__all__ = ["Studies", "Survey", "survey"]
