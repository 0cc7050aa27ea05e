"""Changes that would save bytes: what to try, whether it is safe, and what it is seen to save."""

from ehlab.costs.advice._adviser import advise

__all__ = ["advise"]
