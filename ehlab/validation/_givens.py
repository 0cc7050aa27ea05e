"""What a user tells `validate` besides the modules: inputs, a harness, and what cannot throw."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

from ehlab.inputs.arguments import Selection, listed, require_function, require_module
from ehlab.interpreter.addresses import INTO_OUTSIDE, PAGE, outside_object
from ehlab.interpreter.floats import encode
from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.symbolic import Key
from ehlab.ir import Function, Module
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.types import FLOAT_BITS, integer_bits, is_pointer
from ehlab.support.errors import Error
from ehlab.support.wording import counted
from ehlab.validation._steering import MOST_FUEL

_LARGEST_OBJECT = PAGE - INTO_OUTSIDE - 1


def external_names(module: Module, selection: Selection) -> tuple[str, ...]:
    """The linkage names of the declarations that `nothrow` names."""
    items = listed(selection if selection is not None else ())
    functions = [module[item.ref if isinstance(item, Function) else item] for item in items]
    for function in functions:
        if not function.is_declaration:
            raise Error(
                f"{module.name}: nothrow is for external functions, and {function.demangled} is "
                "defined here, so running it shows whether it throws"
            )
    return tuple(dict.fromkeys(function.name for function in functions))


def drivers_in(harness: Module | None, module: Module) -> list[Function]:
    """The harness's own entry points: what it exports and the module does not mention."""
    if harness is None:
        return []
    require_module(harness, "ehlab.validate's harness")
    if harness.layout.pointer_size != module.layout.pointer_size:
        raise Error(f"{harness.name}: the harness is for another target than {module.name}")
    drivers = []
    for function in [*harness.functions, *harness.declarations]:
        other = module.get(function.ref)
        if function.linkage in LOCAL_LINKAGES:
            continue
        if isinstance(other, Function) and len(other.signature.parameters) != len(
            function.signature.parameters
        ):
            raise Error(
                f"{harness.name}: {function.demangled} takes {function.signature.parameter_list} "
                f"here, and {other.signature.parameter_list} in {module.name}"
            )
        if not other and not function.is_declaration and function.linkage == "external":
            drivers.append(function)
    return drivers


def given_scenarios(
    module: Module,
    inputs: Mapping[str, Iterable[Sequence[Any]]],
    drivers: list[Function],
    seed: int,
) -> dict[str, list[Scenario]]:
    """The scenarios that each function starts with, by its `@name`."""
    if not isinstance(inputs, Mapping):
        raise Error('ehlab.validate: inputs is a dictionary, such as {"parse": [(b"[1]", 3)]}')
    found = {driver.ref: [Scenario(seed, fuel=MOST_FUEL, is_plain=True)] for driver in drivers}
    for name, calls in inputs.items():
        function = require_function(module[getattr(name, "ref", name)], "ehlab.validate's inputs")
        for arguments in listed(calls):
            scenario = _Arguments(function).scenario(arguments, seed)
            found.setdefault(function.ref, []).append(scenario)
    return found


class _Arguments:
    """Turns the Python values of one call into inputs."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._shapes = Shapes(function.module)
        self._pinned: dict[Key, int] = {}
        self._contents: dict[int, bytes] = {}

    def scenario(self, values: object, seed: int) -> Scenario:
        arguments = self._function.arguments
        if not isinstance(values, tuple | list) or len(values) != len(arguments):
            raise self._error(f"a call is a tuple of {counted(len(arguments), 'argument')}", values)
        for argument, value in zip(arguments, values, strict=True):
            if value is ...:
                continue
            types = [type_ for _, type_ in self._shapes.scalars(argument.type)]
            parts = [value] if types == [argument.type] else value
            if not isinstance(parts, tuple | list) or len(parts) != len(types):
                raise self._error(f"{argument.ref} takes a tuple of {len(types)} values", value)
            for position, (type_, part) in enumerate(zip(types, parts, strict=True)):
                self._pinned["argument", argument.index, position, type_] = self._bits(type_, part)
        return Scenario(
            seed,
            pinned=self._pinned,
            objects=len(self._contents),
            fuel=MOST_FUEL,
            contents=self._contents,
            is_plain=True,
        )

    def _bits(self, type_: str, value: object) -> int:
        if is_pointer(type_):
            return 0 if value is None else self._object(value)
        if type_ in FLOAT_BITS and isinstance(value, Real):
            return encode(type_, float(value))
        bits = integer_bits(type_)
        if bits and isinstance(value, Integral) and -(1 << (bits - 1)) <= int(value) < 1 << bits:
            return int(value) % (1 << bits)
        raise self._error(f"a value of type {type_} is needed", value)

    def _object(self, value: object) -> int:
        address = outside_object(len(self._contents) + 1)
        self._contents[address] = b""
        if isinstance(value, str | bytes):
            data = (value.encode() if isinstance(value, str) else value) + b"\0"
        elif isinstance(value, tuple | list):
            data = b"".join(map(self._field, value))
        else:
            raise self._error("a pointer is None, a string, bytes or a list of fields", value)
        if len(data) > _LARGEST_OBJECT:
            need = f"an object has at most {_LARGEST_OBJECT} bytes, or else needs a harness"
            raise self._error(need, f"{len(data)} bytes")
        self._contents[address] = data
        return address

    def _field(self, value: object) -> bytes:
        word = self._shapes.word
        type_ = f"i{8 * word}" if isinstance(value, Integral) else "ptr"
        type_ = {4: "float", 8: "double"}[word] if isinstance(value, float) else type_
        return self._bits(type_, value).to_bytes(word, "little")

    def _error(self, need: str, given: object) -> Error:
        function = self._function
        return Error(
            f"{function.module.name}: inputs for {function.demangled}: {need}, not {given!r:.60}"
        )
