"""The entry points of the exception runtimes, by the part that each plays."""

from __future__ import annotations

from enum import Enum, auto


class Role(Enum):
    THROW = auto()  # starts a new exception, which its arguments describe
    THROW_STANDARD = auto()  # starts one of the language's own exceptions
    RAISE = auto()  # the unwinder's own entry, beneath every language's throw
    RETHROW = auto()  # throws again the exception that is being handled
    RESUME = auto()  # goes on unwinding after a cleanup
    BEGIN_CATCH = auto()
    PEEK = auto()  # gives the caught object, so that it can be copied before the handler begins
    END_CATCH = auto()
    TERMINATE = auto()
    UNEXPECTED = auto()  # a dynamic exception specification was broken


SYMBOLS = {
    "__cxa_throw": Role.THROW,
    "_CxxThrowException": Role.THROW,
    "objc_exception_throw": Role.THROW,
    "__cxa_bad_cast": Role.THROW_STANDARD,
    "__cxa_bad_typeid": Role.THROW_STANDARD,
    "__cxa_throw_bad_array_new_length": Role.THROW_STANDARD,
    "_Unwind_RaiseException": Role.RAISE,
    "_Unwind_ForcedUnwind": Role.RAISE,
    "_Unwind_Resume_or_Rethrow": Role.RAISE,
    "__cxa_rethrow": Role.RETHROW,
    "objc_exception_rethrow": Role.RETHROW,
    "_Unwind_Resume": Role.RESUME,
    "_Unwind_SjLj_Resume": Role.RESUME,
    "__cxa_end_cleanup": Role.RESUME,
    "llvm.wasm.rethrow": Role.RESUME,
    "__cxa_begin_catch": Role.BEGIN_CATCH,
    "objc_begin_catch": Role.BEGIN_CATCH,
    "__gnat_begin_handler": Role.BEGIN_CATCH,
    "__gnat_begin_handler_v1": Role.BEGIN_CATCH,
    "__cxa_get_exception_ptr": Role.PEEK,
    "__cxa_end_catch": Role.END_CATCH,
    "objc_end_catch": Role.END_CATCH,
    "_ZSt9terminatev": Role.TERMINATE,
    "__clang_call_terminate": Role.TERMINATE,
    "__cxa_call_terminate": Role.TERMINATE,
    "__std_terminate": Role.TERMINATE,
    "__cxa_call_unexpected": Role.UNEXPECTED,
}

# The intrinsics by which a function shows that its invokes have been given numbers.
SJLJ_CONTEXT = "@llvm.eh.sjlj.functioncontext"
X86_REGISTRATION_NODE = "@llvm.x86.seh.ehregnode"


def symbols(*roles: Role) -> tuple[str, ...]:
    """The entry points that play one of these parts."""
    return tuple(name for name, role in SYMBOLS.items() if role in roles)
