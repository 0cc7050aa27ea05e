"""Studies over a corpus."""

from ehlab.surveys._plan import Studies
from ehlab.surveys._results import Survey
from ehlab.surveys._running import survey
from ehlab.surveys._store import LOADING

__all__ = ["LOADING", "Studies", "Survey", "survey"]
