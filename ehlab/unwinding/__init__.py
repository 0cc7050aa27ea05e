"""Predict what runs when a call throws, for funclets and for landing pads."""

from ehlab.unwinding._on_throw import on_throw

__all__ = ["on_throw"]
