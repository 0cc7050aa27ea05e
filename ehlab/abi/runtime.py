"""The entry points of the languages' runtimes, by the part that each plays.

What the rest of the libraries throw and call back is in `ehlab.abi.library`.
"""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache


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
    ABORT = auto()  # ends the program at once; at the start of a pad, it stands for TERMINATE
    PANIC_ABORT = auto()  # Rust's TERMINATE
    NEVER_CALLED = auto()  # fills the slot of a pure or deleted virtual function
    EXCEPTION_MEMORY = auto()  # allocates or frees the object that is thrown
    NEW = auto()  # allocates, and throws `std::bad_alloc` if it cannot
    ALLOCATE = auto()  # allocates, and returns null if it cannot
    FREE = auto()
    SETJMP = auto()  # returns twice
    LONGJMP = auto()


OF_EXCEPTIONS = frozenset(role for role in Role if role.value <= Role.UNEXPECTED.value)

STANDARD_THROWS = {
    "__cxa_bad_cast": "std::bad_cast",
    "__cxa_bad_typeid": "std::bad_typeid",
    "__cxa_throw_bad_array_new_length": "std::bad_array_new_length",
}
_BY_ROLE = {
    Role.THROW: "__cxa_throw _CxxThrowException objc_exception_throw",
    Role.THROW_STANDARD: " ".join(STANDARD_THROWS),
    Role.RAISE: "_Unwind_RaiseException _Unwind_ForcedUnwind _Unwind_Resume_or_Rethrow",
    Role.RETHROW: "__cxa_rethrow objc_exception_rethrow",
    Role.RESUME: "_Unwind_Resume _Unwind_SjLj_Resume __cxa_end_cleanup llvm.wasm.rethrow",
    Role.BEGIN_CATCH: (
        "__cxa_begin_catch objc_begin_catch __gnat_begin_handler __gnat_begin_handler_v1"
    ),
    Role.PEEK: "__cxa_get_exception_ptr",
    Role.END_CATCH: "__cxa_end_catch objc_end_catch",
    Role.TERMINATE: "_ZSt9terminatev __clang_call_terminate __cxa_call_terminate __std_terminate",
    Role.UNEXPECTED: "__cxa_call_unexpected",
    Role.ABORT: "abort llvm.trap objc_terminate terminate ?terminate@@YAXXZ _ZSt10unexpectedv",
    Role.NEVER_CALLED: "__cxa_pure_virtual __cxa_deleted_virtual _purecall",
    Role.EXCEPTION_MEMORY: "__cxa_allocate_exception __cxa_free_exception",
    Role.ALLOCATE: "malloc calloc realloc aligned_alloc",
    Role.FREE: "free",
    Role.SETJMP: "setjmp _setjmp _setjmp3 _setjmpex sigsetjmp __sigsetjmp llvm.eh.sjlj.setjmp",
    Role.LONGJMP: "longjmp _longjmp siglongjmp __longjmp_chk llvm.eh.sjlj.longjmp",
}
SYMBOLS = {symbol: role for role, listed in _BY_ROLE.items() for symbol in listed.split()}

# Symbols that vary with the size of a pointer, with an alignment, or with a release of rustc.
_NEW, _ALIGNED = r"_Zn[wa][jmy](?:St11align_val_t)?", r"(?:W4align_val_t@std@@)?@Z"
_FAMILIES = {
    Role.NEW: re.compile(rf"{_NEW}|\?\?(?:2|_U)@YAPE?AX(?:I|_K){_ALIGNED}"),
    Role.ALLOCATE: re.compile(rf"{_NEW}RKSt9nothrow_t"),
    Role.FREE: re.compile(rf"_Zd[la]Pv(?!S_).*|\?\?(?:3|_V)@YAXPE?AX(?:I|_K)?{_ALIGNED}"),
    Role.PANIC_ABORT: re.compile(r".*panic_(?:cannot_unwind|in_cleanup|no_unwind).*"),
}

# The end of an `@finally` resumes by one of these, with the object that its pad was given.
RESUMES_WITH_OBJECT = ("objc_exception_throw", "_Unwind_Resume_or_Rethrow")

# The intrinsics by which a function shows that its invokes have been given numbers.
SJLJ_CONTEXT = "@llvm.eh.sjlj.functioncontext"
X86_REGISTRATION_NODE = "@llvm.x86.seh.ehregnode"


@lru_cache(maxsize=1 << 14)
def role_of(symbol: str) -> Role | None:
    families = (role for role, family in _FAMILIES.items() if family.fullmatch(symbol))
    return SYMBOLS.get(symbol) or next(families, None)


def ends_program(symbol: str) -> bool:
    return role_of(symbol) in (Role.TERMINATE, Role.UNEXPECTED, Role.ABORT, Role.PANIC_ABORT)


def symbols(*roles: Role) -> tuple[str, ...]:
    """The entry points that play one of these parts, and have one spelling."""
    return tuple(name for name, role in SYMBOLS.items() if role in roles)
