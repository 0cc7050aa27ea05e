"""See how LLVM lowers exceptions and optimizes Objective-C ARC, step by step."""

from typing import TYPE_CHECKING, Any

from ehlab._errors import Crash, Error, NotApplicable, NotFound, Timeout
from ehlab._lazy import lazy_names

if TYPE_CHECKING:
    from ehlab import (
        arc,
        ir,
        landingpad,
        native,
        objc,
        passes,
        plots,
        report,
        samples,
        sjlj,
        trace,
        widgets,
        wineh,
    )
    from ehlab._crosscheck import crosscheck
    from ehlab._loading import load, parse
    from ehlab._log import Log
    from ehlab._survey import Survey, survey
    from ehlab.checks import Finding, lint, verify_eh
    from ehlab.ir import Function, Module
    from ehlab.native import validate
    from ehlab.passes import PassResult, run
    from ehlab.unwinding import on_throw

__all__ = [
    "Crash",
    "Error",
    "Finding",
    "Function",
    "Log",
    "Module",
    "NotApplicable",
    "NotFound",
    "PassResult",
    "Survey",
    "Timeout",
    "arc",
    "crosscheck",
    "ir",
    "landingpad",
    "lint",
    "load",
    "native",
    "objc",
    "on_throw",
    "parse",
    "passes",
    "plots",
    "report",
    "run",
    "samples",
    "sjlj",
    "survey",
    "trace",
    "validate",
    "verify_eh",
    "widgets",
    "wineh",
]

_HOMES = {
    "arc": "",
    "ir": "",
    "landingpad": "",
    "native": "",
    "objc": "",
    "passes": "",
    "plots": "",
    "report": "",
    "samples": "",
    "sjlj": "",
    "trace": "",
    "widgets": "",
    "wineh": "",
    "Module": "ir",
    "Function": "ir",
    "load": "_loading",
    "parse": "_loading",
    "run": "passes",
    "PassResult": "passes",
    "crosscheck": "_crosscheck",
    "verify_eh": "checks",
    "lint": "checks",
    "Finding": "checks",
    "on_throw": "unwinding",
    "validate": "native",
    "survey": "_survey",
    "Survey": "_survey",
    "Log": "_log",
}
__getattr__, __dir__ = lazy_names(__name__, _HOMES)
__version__ = "0.1.0"


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext ehlab` adds the `%%ehlab` cell magic."""
    from ehlab.widgets import _magic

    _magic.load_ipython_extension(shell)
