"""Rust's drops and its `catch_unwind`, which the IR shows only by the names of functions."""

from __future__ import annotations

import re

from ehlab.ir import Call, Function, Instruction, Personality, personality_of

CATCH_UNWIND = "catch_unwind"

_DROP_GLUE = re.compile(r"(?:core::ptr::)?drop_(?:in_place|glue)(?:::)?<(.*)>")
_DROP_METHOD = re.compile(r"<(.*) as core::ops::drop::Drop>::drop")
_HASH = re.compile(r"::h[0-9a-f]{16}$|\[[0-9a-f]+\]")
_TAKES_THE_PANIC = re.compile(r"std::panicking::\S*::cleanup$|__rust_panic_cleanup$")


def is_rust(function: Function) -> bool:
    """On Windows the personality is that of C++, so only the panic's type tells."""
    if personality_of(function) is Personality.RUST:
        return True
    return function.mentions("rust_panic_type_info")


def drop_label(name: str) -> str | None:
    """`drop_in_place<Vec<Lock>>` or `Lock::drop`, for a demangled name that is one of those."""
    name = _HASH.sub("", name)
    if glue := _DROP_GLUE.fullmatch(name):
        return f"drop_in_place<{_without_paths(glue[1])}>"
    method = _DROP_METHOD.fullmatch(name)
    return f"{_without_paths(method[1])}::drop" if method else None


def takes_the_panic(inst: Instruction) -> bool:
    """Whether it is the call with which the handler of `catch_unwind` begins."""
    if not isinstance(inst, Call) or "cleanup" not in inst.callee_name:
        return False
    name = _HASH.sub("", inst.function.module.demangle(inst.callee_name))
    return bool(_TAKES_THE_PANIC.search(name))


def _without_paths(type_: str) -> str:
    return re.sub(r"(?:\w+::)+", "", type_)
