"""Classes and their instance variables, as the user describes them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from numbers import Integral
from typing import Literal, get_args

from ehlab.objc._spelling import declaration, is_name
from ehlab.support.errors import Error, unknown

Declared = Literal["interface", "extension", "implementation", "synthesized"]
PLACES: tuple[Declared, ...] = get_args(Declared)  # in the order in which they are laid out


@dataclass(frozen=True)
class Ivar:
    """An instance variable.

    Args:
        name: "" or None for a bit-field that only pads.
        type: As in C or Objective-C, with any struct, union or enum written out. The usual names of
            `<stdint.h>`, `<stddef.h>` and Apple's headers are known, and any other before `*` is a
            class.
        bits: The width of a bit-field.
        declared: "interface", "extension", "implementation" or "synthesized". They are laid out in
            that order, and synthesized ones smallest first.
    """

    name: str | None
    type: str
    bits: int | None = None
    _: KW_ONLY
    declared: Declared = "interface"

    def __post_init__(self) -> None:
        where = f"ivar {self.name!r}"
        if not isinstance(self.type, str):
            raise Error(f"{where}: the type must be C text such as 'int', not {self.type!r}")
        if self.bits is not None:
            if isinstance(self.bits, bool) or not isinstance(self.bits, Integral):
                raise Error(f"{where}: bits must be a whole number or None, not {self.bits!r}")
            object.__setattr__(self, "bits", int(self.bits))
        if not is_name(self.name) and (self.name not in ("", None) or self.bits is None):
            raise Error(f"{where}: the name must be a C identifier; only a bit-field may have none")
        if self.declared not in PLACES:
            raise unknown("place to declare an ivar", self.declared, PLACES, where)

    def __str__(self) -> str:
        width = "" if self.bits is None else f" : {self.bits}"
        return f"{declaration(self.type, self.name or '')}{width};"


class Interface:
    """The class `name`. With no `superclass` it is a root, and has no `isa` unless `ivars` do.

    `ehlab.objc.NSObject` is a root that has one. `str(interface)` is its source.
    """

    def __init__(
        self, name: str, ivars: Iterable[Ivar] = (), superclass: Interface | None = None
    ) -> None:
        if not is_name(name):
            raise Error(f"a class's name must be a C identifier, not {name!r}")
        listed = tuple(ivars) if isinstance(ivars, Iterable) else (ivars,)
        if strays := [ivar for ivar in listed if not isinstance(ivar, Ivar)]:
            raise Error(f"@interface {name}: ivars must be a list of Ivar, and has {strays[0]!r}")
        if not isinstance(superclass, Interface | None):
            raise Error(
                f"@interface {name}: the superclass must be an Interface, such as "
                f"ehlab.objc.NSObject, not {superclass!r}"
            )
        self.name = name
        self.ivars = listed
        self.superclass = superclass

    def __repr__(self) -> str:
        above = f" : {self.superclass.name}" if self.superclass else ""
        return f"<Interface {self.name}{above}, {len(self.ivars)} ivars>"

    def __str__(self) -> str:
        """The `@interface` and `@implementation` of this class alone."""
        head = f"__attribute__((objc_root_class))\n@interface {self.name}"
        if self.superclass:
            head = f"@interface {self.name} : {self.superclass.name}"
        properties = self._declared("synthesized")
        lines = [head + self._braces("interface")]
        lines += [f"@property (nonatomic, readonly) {ivar}" for ivar in properties]
        if self._declared("extension"):
            lines += ["@end", f"@interface {self.name} (){self._braces('extension')}"]
        lines += ["@end", f"@implementation {self.name}{self._braces('implementation')}"]
        lines += [f"@synthesize {ivar.name};" for ivar in properties]
        return "\n".join([*lines, "@end"])

    def _lineage(self) -> list[Interface]:
        """The root class first, and this one last."""
        classes = [self]
        while above := classes[-1].superclass:
            classes.append(above)
        return classes[::-1]

    def _declared(self, place: Declared) -> list[Ivar]:
        return [ivar for ivar in self.ivars if ivar.declared == place]

    def _braces(self, place: Declared) -> str:
        lines = "".join(f"  {ivar}\n" for ivar in self._declared(place))
        return lines and f" {{\n@public\n{lines}}}"


NSObject = Interface("NSObject", [Ivar("isa", "Class")])
