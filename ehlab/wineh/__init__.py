"""Windows exception handling: funclets, their preparation, and the states that number them."""

from ehlab.wineh.result import StateNumbering
from ehlab.wineh.states import number_states

__all__ = ["StateNumbering", "number_states"]
