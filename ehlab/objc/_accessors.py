"""A load and a store of each ivar of a class."""

from __future__ import annotations

from ehlab.objc._emission import Emission, emit
from ehlab.objc._options import choose_options
from ehlab.objc._syntax import Assign, Field, Function, Return
from ehlab.objc._typing import plain_spelling
from ehlab.objc.interface import Interface
from ehlab.objc.ivar_layout import Abi, lay_out
from ehlab.support.errors import NotApplicable


def emit_accessors(
    interface: Interface,
    target: str | None = None,
    *,
    runtime: str | None = None,
    abi: Abi | None = None,
) -> Emission:
    """Emit `get_NAME(self)` and `set_NAME(self, value)` for each scalar ivar of `interface`.

    `target`, `runtime` and `abi` are those of `emit`.
    """
    options = choose_options((), target, runtime, abi, arc=False)
    ivars = {ivar.name: ivar for ivar in lay_out(interface, options.target, options.abi).ivars}
    owners = {owner.name: owner for owner in interface._lineage()}
    functions = []
    for name, ivar in ivars.items():
        if ivar._ctype.ir:
            owner, type_ = owners[ivar.owner], plain_spelling(ivar._ctype)
            field = Field("self", name)
            functions.append(Function(f"get_{name}", Return(field), {"self": owner}, type_))
            if "const" not in ivar._ctype.qualifiers:
                store = Assign(field, "value")
                functions.append(Function(f"set_{name}", store, {"self": owner, "value": type_}))
    if not functions:
        raise NotApplicable(f"@interface {interface.name} has no scalar ivar to load or store")
    return emit(functions, target, runtime=runtime, abi=abi)
