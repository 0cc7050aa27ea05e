"""Make IR readable in which the optimizer gave a value a name that is too long.

Passes name a value after its operand, so 350 nested cleanups end in `%.pn.pn.pn…`. LLVM prints
names past its own limit, and its reader then cuts them off and finds the same name twice.
"""

from __future__ import annotations

import hashlib
import re

from ehlab.ir.text.lexical import NAME

# A label or a value that is defined with more than `-non-global-value-max-name-size` characters.
_TOO_LONG = re.compile(r'\n(?:[ \t]+%)?([-\w$.]{1025,}+|"[^"\n]{1025,}+")(?=:| =)')
_LOCAL_OR_STRING = re.compile(rf'(?<=%){NAME}|^{NAME}(?=:)|"[^"\n]*"', re.M)


def with_readable_names(ir: str) -> str:
    """A name that is too long keeps its start and gets a digest, which is the same in any dump."""
    short = {name: _shortened(name) for name in _TOO_LONG.findall(ir)}
    return _LOCAL_OR_STRING.sub(lambda name: short.get(name[0], name[0]), ir) if short else ir


def _shortened(name: str) -> str:
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()
    return re.sub(r"^\d|[^-\w.]", "_", name[:32], flags=re.A) + f".{digest[:16]}"
