"""See how LLVM lowers exceptions and optimizes Objective-C ARC, step by step."""

from importlib import import_module
from typing import Any

import lazy_loader

# The names are in __init__.pyi. Each loads on first use, so importing ehlab loads no pandas.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = "0.1.0"


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext ehlab` adds the `%%ehlab` cell magic."""
    import_module("ehlab.widgets.magic").load_ipython_extension(shell)
