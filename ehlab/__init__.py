"""See how LLVM lowers exceptions and optimizes Objective-C ARC, step by step.

Arguments everywhere:
    inputs: A `Project`, or what makes one. By default, that of the nearest `ehlab.toml`.
    flags: For the compiler: a list of words, or a string that is split as your shell would.
    options, cache, jobs, executor, scheduler, progress: Those of `Project`, unless said otherwise.
    module: A `Module`, as `load` gives it.
    function: A `Function`. Where a module or a result is given too, any of its names will do.
    functions: A name or a list of names, to leave out all other functions.
    checks: Rules, as a list or with commas; by default, the usual ones.
    path: The file to read or write. A file is replaced in one step, so a failure loses nothing.
    crosscheck: Whether a stepper asks LLVM 22 if it agrees.
    traits: The first values of a `Stepper`'s traits.
    ax: The matplotlib Axes to draw on.

Columns everywhere:
    function, name: The linkage name, and the qualified name in the source.
    label: A short name, which leaves out all that no other row needs to be told from it.
    module: The input.
    file, line: The place in the source or, without debug information, in the IR.
    block, instruction, pad: The place in the IR. A pad goes by its block's name.
    reason: Why, as a sentence.
    step, stepper_step: A step's number in the whole trace, and the one that its stepper shows.
"""

from importlib import import_module
from typing import Any

import lazy_loader

# The names are in __init__.pyi. Each loads on first use, so importing ehlab loads no pandas.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = "0.1.0"


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext ehlab` adds the `%%ehlab` cell magic."""
    import_module("ehlab.widgets.magic").load_ipython_extension(shell)
