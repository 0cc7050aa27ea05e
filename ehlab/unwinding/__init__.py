"""Predict what runs when a call throws, for funclets and for landing pads."""

from ehlab.unwinding import flow
from ehlab.unwinding._on_throw import on_throw

__all__ = ["flow", "on_throw"]
