"""Compare two modules by running both on the same inputs, with each call throwing in turn."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
