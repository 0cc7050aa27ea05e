"""A study's options as JSON, with enough of any code among them to repeat the study.

A policy or a function of the user's is stored twice. Its settings, its source and the variables
that it uses are for a reader, and outlast any release of Python. Its pickle gives the object back.
"""

from __future__ import annotations

import contextlib
import dataclasses
import inspect
import json
import pickle
import sysconfig
import textwrap
from collections.abc import Mapping
from functools import partial
from typing import Any

import cloudpickle

from ehlab.sjlj import Policy
from ehlab.support.errors import Error, describe

_PICKLE = "ehlab.pickle"
_LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))


def options_text(options: Mapping[str, object]) -> str:
    return json.dumps(_plain(options, ()), sort_keys=True)


def restored(text: str) -> dict[str, Any]:
    """This runs the code that is in the pickles."""

    def unpickled(stored: dict[str, Any]) -> object:
        if _PICKLE not in stored:
            return stored
        try:
            return pickle.loads(bytes.fromhex(stored[_PICKLE]))
        except Exception as error:  # loading runs imports and constructors
            raise Error(
                f"{stored.get('name')} cannot be restored here ({describe(error)}); define it "
                "again from its source, which is in the column `options`"
            ) from None

    return dict(json.loads(text, object_hook=unpickled))


def _plain(option: object, within: tuple[int, ...]) -> object:
    """`within` has the id of each function or object that this is a part of."""
    if isinstance(option, Mapping):
        return {str(key): _plain(value, within) for key, value in option.items()}
    if isinstance(option, set | frozenset):
        return sorted((_plain(item, within) for item in option), key=str)
    if isinstance(option, list | tuple):
        return [_plain(item, within) for item in option]
    if isinstance(option, str | int | float | None):
        return option
    if id(option) in within or not (isinstance(option, Policy | partial) or _is_users(option)):
        has_text = type(option).__str__ is not object.__str__ or "0x" not in repr(option)
        return str(getattr(option, "__name__", option if has_text else type(option).__name__))
    described = {key: _plain(part, (*within, id(option))) for key, part in _parts(option).items()}
    if not within:
        with contextlib.suppress(TypeError, pickle.PicklingError):  # it holds a lock or a file
            described[_PICKLE] = cloudpickle.dumps(option).hex()
    return described


def _parts(option: Any) -> dict[str, object]:
    if isinstance(option, Policy):
        return {field.name: getattr(option, field.name) for field in dataclasses.fields(option)}
    if isinstance(option, partial):
        return {"name": "partial", "of": option.func, "args": option.args, **option.keywords}
    if inspect.ismethod(option):
        return {"name": option.__name__, "of": option.__self__}
    code: Any = type(option)
    variables = getattr(option, "__dict__", {})
    if inspect.isfunction(option):
        used, parameters = inspect.getclosurevars(option), inspect.signature(option).parameters
        defaults = {n: p.default for n, p in parameters.items() if p.default is not p.empty}
        code, variables = option, {**used.globals, **used.nonlocals, **defaults}
    return {"name": code.__name__, "source": _source(code), "variables": variables}


def _is_users(option: object) -> bool:
    """Whether it can be called, and no installed package has its code."""
    if not callable(option) or inspect.isclass(option):
        return False
    module = inspect.getmodule(option if inspect.isroutine(option) else type(option))
    if module is None or module.__name__ == "__main__":
        return True
    file = getattr(module, "__file__", None)
    return bool(
        file and not file.startswith(_LIBRARIES) and not module.__name__.startswith("ehlab.")
    )


def _source(code: Any) -> str | None:
    try:
        return textwrap.dedent(inspect.getsource(code))
    except (OSError, TypeError):  # as for what was typed at a plain prompt
        return None
