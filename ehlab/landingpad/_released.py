"""The name of `ehlab.costs` that is released under `ehlab.landingpad`."""

from ehlab.costs import costs

__all__ = ["costs"]
