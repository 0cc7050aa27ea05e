"""The public name of `infer_nounwind`."""

from ehlab.flow.nounwind import Nounwind, infer_nounwind

__all__ = ["Nounwind", "infer_nounwind"]
