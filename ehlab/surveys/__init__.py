"""Studies over a corpus."""

from ehlab.surveys._plan import Studies, chosen_studies
from ehlab.surveys._results import Survey
from ehlab.surveys._running import survey
from ehlab.surveys._store import LOADING

__all__ = ["LOADING", "Studies", "Survey", "chosen_studies", "survey"]
