"""The `ehlab` command."""

from ehlab.cli._main import main

__all__ = ["main"]
