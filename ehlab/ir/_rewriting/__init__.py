"""Edits that are made of the model's primitives, and keep the IR valid."""
