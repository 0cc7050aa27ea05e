"""A project's files, the queries on them, their cache, and the parallel map that runs them."""

from ehlab.llvm.threads import in_parallel
from ehlab.project._answers import Answer, Answers
from ehlab.project._cache import key_of
from ehlab.project._project import Inputs, Project
from ehlab.project._settings import Settings, find_settings, read_settings
from ehlab.project._unit import Build, Query, Unit
from ehlab.project._workers import Workers

__all__ = [
    "Answer",
    "Answers",
    "Build",
    "Inputs",
    "Project",
    "Query",
    "Settings",
    "Unit",
    "Workers",
    "find_settings",
    "in_parallel",
    "key_of",
    "read_settings",
]
