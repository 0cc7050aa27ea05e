"""What every answer has: findings, notes, and views that are described once."""

from ehlab.results.finding import Finding, Findings, Link, Stop
from ehlab.results.result import Result

__all__ = ["Finding", "Findings", "Link", "Result", "Stop"]
