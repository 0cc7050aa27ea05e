"""The `ehlab` command."""

from ehlab.cli._commands import main

__all__ = ["main"]
