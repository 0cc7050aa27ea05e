"""`ehlab check`."""

from __future__ import annotations

import ehlab
from ehlab.checks.linting import lint_of_source
from ehlab.cli._shared import note
from ehlab.inputs.arguments import require_valid
from ehlab.inputs.discovery import Input
from ehlab.llvm.reader import InvalidIR


def findings_in(source: Input) -> list[str]:
    module = source.load(verify=False)
    for remark in module.origin.notes:
        note(source.path, remark)
    if not module.functions:
        if not source.read().strip():
            raise ehlab.Error(f"{source.path}: the file is empty, so nothing was checked")
        note(source.path, "It defines no function, so there was nothing to check.")
    broken = ehlab.verify_eh(module)
    if not broken:
        try:
            require_valid(module)
        except InvalidIR as error:  # in some way that is not about exceptions
            return [str(error).rpartition("\n")[0]]
    return list(map(str, [*broken, *lint_of_source(module)]))
