"""The experiment log."""

from ehlab._log.log import Log

__all__ = ["Log"]
