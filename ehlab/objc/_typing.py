"""Give each expression its type, and each callee its prototype, by C's rules."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ehlab.objc import _syntax as syntax
from ehlab.objc._ctypes import INT, CType, Mistake
from ehlab.objc._options import Options
from ehlab.objc._printer import declare
from ehlab.objc._type_parser import parse_type
from ehlab.objc.interface import Interface
from ehlab.objc.ivar_layout import PlacedIvar, lay_out
from ehlab.support.errors import unknown

_INTEGER_NAMES = {1: "char", 2: "short", 4: "int", 8: "long long", 16: "__int128"}
_FLOAT_NAMES = {"float": "float", "double": "double"}


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    type: CType


@dataclass
class Prototype:
    """A part is None until a call shows it."""

    result: CType | None = None
    parameters: list[CType] | None = None
    nothrow: bool = False


@dataclass
class Meanings:
    """What the checks found out about the nodes of some functions."""

    types: dict[syntax.Node, CType] = field(default_factory=dict)
    operand_types: dict[syntax.Binary, CType] = field(default_factory=dict)
    variables: dict[syntax.Node, Variable] = field(default_factory=dict)
    parameters: dict[syntax.Function, list[Variable]] = field(default_factory=dict)
    ivars: dict[syntax.Field, PlacedIvar] = field(default_factory=dict)
    prototypes: dict[str, Prototype] = field(default_factory=dict)
    # None where only its name is known.
    classes: dict[str, Interface | None] = field(default_factory=dict)


def plain_spelling(type_: CType) -> str:
    """A type that is passed as `type_` is, and that needs no declaration."""
    if type_.kind == "integer" and not type_.is_bool:
        name = _INTEGER_NAMES[type_.complete_size()]
        return f"unsigned {name}" if not type_.signed else name.replace("char", "signed char")
    if type_.kind == "float":
        return _FLOAT_NAMES.get(type_.ir, "long double")
    return {"integer": "_Bool", "object": "id", "pointer": "void *", "void": "void"}[type_.kind]


class Typing:
    """`scopes` are the variables in view, the innermost last."""

    def __init__(self, options: Options) -> None:
        self.meanings = Meanings()
        self.scopes: list[dict[str, Variable]] = []
        self._options = options
        self._ivars: dict[str, dict[str, PlacedIvar]] = {}
        self._id = self.resolve("id")

    def resolve(self, written: syntax.TypeLike, may_be_void: bool = False) -> CType:
        """The type of a variable, a parameter or a result."""
        if isinstance(written, Interface):
            self._learn(written)
        type_ = parse_type(declare(written, ""), self._options.target)
        if type_.kind != "void" or not may_be_void:
            self._require_scalar(type_)
        return type_

    def expect(self, node: syntax.Expression, wanted: CType) -> None:
        """`node` must convert to `wanted` with no cast."""
        found = self.type_of(node, wanted)
        if _is_null(node) and not wanted.is_arithmetic:
            return
        if not self._converts(found, wanted):
            raise Mistake(
                f"`{node}` has type `{found.spelling}`, where `{wanted.spelling}` is needed"
            )

    def expect_object(self, node: syntax.Expression) -> None:
        found = self.type_of(node, self._id)
        if found.kind != "object":
            raise Mistake(f"`{node}` has type `{found.spelling}`, where an object is needed")

    def type_of(self, node: syntax.Expression, hint: CType | None) -> CType:
        """`hint` becomes the result of a function whose result is not yet known."""
        match node:
            case syntax.Literal():
                type_ = self.resolve(_literal_type(node.value))
            case syntax.Name():
                type_ = self._look_up(node).type
            case syntax.Field():
                type_ = self._field(node)
            case syntax.Binary():
                type_ = self._binary(node)
            case syntax.Call():
                type_ = self._result(node, hint)
        self.meanings.types[node] = type_
        return type_

    def check_call(self, call: syntax.Call) -> Prototype:
        if any(call.name in scope for scope in self.scopes):
            raise Mistake(f"`{call.name}` is a variable, and cannot be called")
        prototype = self.meanings.prototypes[call.name]
        if prototype.parameters is None:
            inferred = [self._plain(self.type_of(argument, None)) for argument in call.args]
            if prototype.parameters is None:  # unless an argument was a call of the same function
                prototype.parameters = inferred
                return prototype
        if len(call.args) != len(prototype.parameters):
            counts = f"{len(prototype.parameters)} elsewhere, and {len(call.args)} here"
            raise Mistake(f"the number of arguments of `{call.name}` is {counts}")
        for argument, parameter in zip(call.args, prototype.parameters, strict=True):
            self.expect(argument, parameter)
        return prototype

    def _result(self, call: syntax.Call, hint: CType | None) -> CType:
        prototype = self.check_call(call)
        if prototype.result is None:
            if hint is None:
                raise Mistake(f"say what `{call.name}` returns: Call({call.name!r}, returns='id')")
            prototype.result = self._plain(hint)
        if prototype.result.kind == "void":
            raise Mistake(f"`{call.name}` returns nothing, and its result is used")
        return prototype.result

    def _plain(self, type_: CType) -> CType:
        return self.resolve(plain_spelling(type_))

    def _look_up(self, node: syntax.Name) -> Variable:
        for scope in reversed(self.scopes):
            if node.name in scope:
                self.meanings.variables[node] = scope[node.name]
                return scope[node.name]
        raise Mistake(str(unknown("variable", node.name, (n for s in self.scopes for n in s))))

    def _field(self, node: syntax.Field) -> CType:
        base = self.type_of(node.base, None)
        interface = self.meanings.classes.get(base.name) if base.kind == "object" else None
        if interface is None:
            raise Mistake(
                f"the ivars of `{node.base}`, of type `{base.spelling}`, are not known; give an "
                "Interface as its type"
            )
        ivars = self._ivars_of(interface)
        if node.ivar not in ivars:
            raise Mistake(str(unknown(f"ivar of {base.name}", node.ivar, ivars)))
        self.meanings.ivars[node] = ivars[node.ivar]
        self._require_scalar(ivars[node.ivar]._ctype)
        return ivars[node.ivar]._ctype

    def _ivars_of(self, interface: Interface) -> dict[str, PlacedIvar]:
        if interface.name not in self._ivars:
            placed = lay_out(interface, self._options.target, self._options.abi)
            self._ivars[interface.name] = {ivar.name: ivar for ivar in placed.ivars}
        return self._ivars[interface.name]

    def _binary(self, node: syntax.Binary) -> CType:
        is_nil = isinstance(node.right, syntax.Literal) and node.right.value is None
        left = self.type_of(node.left, self._id if is_nil else INT)
        right = self.type_of(node.right, INT if left.is_arithmetic else left)
        if left.is_arithmetic and right.is_arithmetic:
            common = self._common_type(self._promoted(node.left), self._promoted(node.right))
            if common.kind == "float" and node.operator in "%&|^":
                raise Mistake(f"`{node.operator}` needs integers")
        elif node.operator not in ("==", "!="):
            raise Mistake(f"`{node.operator}` needs numbers, and `{node}` has a pointer")
        else:
            common = right if left.is_arithmetic else left
            if left.kind != right.kind and not (_is_null(node.left) or _is_null(node.right)):
                raise Mistake(f"`{left.spelling}` and `{right.spelling}` cannot be compared")
        self.meanings.operand_types[node] = common
        return INT if node.operator in syntax.COMPARISONS else common

    def _promoted(self, node: syntax.Expression) -> CType:
        type_ = self.meanings.types[node]
        if type_.kind != "integer":
            return type_
        width = self.meanings.ivars[node].bits if isinstance(node, syntax.Field) else None
        width = width or type_.bits
        return type_ if width > 32 else replace(INT, signed=type_.signed or width < 32)

    def _common_type(self, left: CType, right: CType) -> CType:
        def rank(type_: CType) -> tuple[bool, int, bool]:
            return type_.kind == "float", type_.complete_size(), not type_.signed

        return self._plain(max(left, right, key=rank))

    def _converts(self, found: CType, wanted: CType) -> bool:
        if wanted.is_arithmetic:
            return found.is_arithmetic or wanted.is_bool
        if found.kind != wanted.kind:
            return False
        if found.name == wanted.name or {"id", "void *"} & {found.name, wanted.name}:
            return True
        interface = self.meanings.classes.get(found.name)
        return bool(interface and wanted.name in [above.name for above in interface._lineage()])

    def _learn(self, interface: Interface) -> None:
        for class_ in interface._lineage():
            known = self.meanings.classes.get(class_.name)
            if known and known is not class_ and str(known) != str(class_):
                raise Mistake(f"two different classes are named {class_.name}")
            self.meanings.classes[class_.name] = class_
        self._ivars_of(interface)  # so that its mistakes are found even if no ivar is used

    def _require_scalar(self, type_: CType) -> None:
        if type_.kind == "object" and type_.size is None:
            raise Mistake(f"an object is held by pointer: `{type_.name} *`")
        if not type_.ir:
            raise Mistake(
                f"`{type_.spelling}` cannot be loaded or stored; the front end handles integers, "
                "floating-point numbers, objects and plain pointers"
            )
        if self._options.arc and "__weak" in type_.qualifiers:
            raise Mistake("the front end has no `__weak` references")
        if type_.kind == "object" and type_.name != "id":
            self.meanings.classes.setdefault(type_.name, None)


def _is_null(node: syntax.Expression) -> bool:
    return isinstance(node, syntax.Literal) and not node.value and not isinstance(node.value, float)


def _literal_type(value: int | float | None) -> str:
    if not isinstance(value, int):
        return "id" if value is None else "double"
    return "int" if abs(value) < 2**31 else "long long" if value < 2**63 else "unsigned long long"
