"""Predict what runs when a call throws, for funclets and for landing pads."""

from ehlab.unwinding._table import on_throw

__all__ = ["on_throw"]
