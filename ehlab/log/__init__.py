"""The experiment log."""

from ehlab.log._log import Log

__all__ = ["Log"]
