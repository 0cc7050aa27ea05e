"""What the usual functions of the C++, C, Objective-C and Rust libraries throw and call.

The facts are in `library.toml`. A `Behaviour` is asked for only where the program calls a function
and does not define it. The runtimes' own entry points are in `ehlab.abi.runtime`.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from enum import Flag, auto
from functools import cache, lru_cache, reduce
from importlib.resources import files
from operator import or_
from typing import Any, NamedTuple

from ehlab.abi.runtime import STANDARD_THROWS
from ehlab.abi.type_names import PANIC
from ehlab.ir.symbols import qualified_name, without_abi_marks


class Effect(Flag):
    NONE = 0
    USES_STREAM = auto()  # it throws if the stream's exception mask is set
    CATCHES = auto()  # with no mask, it catches nearly all that the stream's buffer throws
    CONVERTS = auto()  # it throws if a `codecvt` cannot convert what the stream holds
    CAPTURES = auto()  # it puts the exception that is being handled in an exception_ptr
    RETHROWS_POINTER = auto()
    STARTS_THREAD = auto()  # a function that it is given runs on a new thread
    CALLS_AT_EXIT = auto()
    KEEPS_CALLBACKS = auto()  # it does not call the functions that it is given
    SETS_NEW_HANDLER = auto()
    CANCELS = auto()  # a cancelled thread starts to unwind in it
    REQUESTS_CANCELLATION = auto()
    EXITS_THREAD = auto()


class Behaviour(NamedTuple):
    throws: tuple[str, ...] = ()
    effect: Effect = Effect.NONE
    calls: tuple[str, ...] = ()  # groups of the program's functions that it may call
    calls_pointer: str = ""  # the signature of a function pointer that it is given and calls
    stores: tuple[str, ...] = ()  # what it may put in an exception_ptr


NOTHING = Behaviour()
STREAM_FAILURE = "std::ios_base::failure"
OUT_OF_MEMORY = "std::bad_alloc"
TOO_LARGE = ("std::length_error", "std::bad_array_new_length")
CANCELLATION = "__cxxabiv1::__forced_unwind"  # what glibc unwinds a cancelled thread with

# They read memory and change none, though a header need not say so.
PURE = frozenset(
    "atof atoi atol atoll getenv strcasecmp strncasecmp strcoll htonl htons ntohl ntohs".split()
)
# `InferFunctionAttrs` adds attributes to these.
KNOWN_TO_LLVM = PURE | frozenset(
    "abort access atexit bcopy cabs chmod chown clearerr closedir ctermid execl execle execlp "
    "execv execve execvp execvpe exit fclose fdopen feof ferror fflush fgetc fgetc_unlocked "
    "fgetpos fgets fgets_unlocked fileno fiprintf flockfile fmaximum_num fmaximum_numf "
    "fmaximum_numl fminimum_num fminimum_numf fminimum_numl fopen fopen64 fork fprintf fputc "
    "fputc_unlocked fputs fputs_unlocked fread fread_unlocked frexp frexpf frexpl fscanf fseek "
    "fseeko fseeko64 fsetpos fstat fstat64 fstatvfs ftell ftello ftello64 ftrylockfile "
    "funlockfile fwrite fwrite_unlocked getc getc_unlocked getchar getchar_unlocked getitimer "
    "getlogin_r getpwnam gets gettimeofday ilogb ilogbf ilogbl lchown lstat lstat64 memalign "
    "memccpy mkdir mktime modf modff modfl nan nanf nanl nextafter nextafterf nextafterl "
    "nexttoward nexttowardf nexttowardl open open64 opendir pclose perror popen posix_memalign "
    "pread printf putc putc_unlocked putchar putchar_unlocked puts pvalloc pwrite qsort read "
    "readlink reallocarray reallocf realpath remove remquo remquof remquol rename rewind rmdir "
    "scalbln scalblnf scalblnl scanf setbuf setitimer setvbuf sincos sincosf sincosl snprintf "
    "sprintf sscanf stat stat64 statvfs strlcat strlcpy strncat strtod strtof strtok strtok_r "
    "strtol strtold strtoll strtoul strtoull strxfrm system times tmpfile tmpfile64 uname ungetc "
    "unlink unsetenv utime utimes valloc vfprintf vfscanf vprintf vscanf vsnprintf vsprintf "
    "vsscanf write _Exit _IO_getc _IO_putc __atomic_load __atomic_store __cxa_guard_abort "
    "__cxa_guard_acquire __cxa_guard_release __isoc99_scanf __isoc99_sscanf __strtok_r".split()
)
# Those of them whose calls LLVM may also compute, rewrite or drop.
FOLDED_BY_LLVM = re.compile(
    r"atexit|atof|memccpy|strlc(?:at|py)|bcopy|memalign|p?valloc|realloc(?:array|f)|[hn]to[hn][ls]"
    r"|(?:cabs|fm(?:ax|in)imum_num|frexp|ilogb|modf|nan|next\w+|remquo|scalbln|sincos)[fl]?"
)
# What error paths usually call, and what no `longjmp` is expected to leave.
NEVER_JUMPS = re.compile(
    r"_{0,2}(?:[eE]xit|abort|assert\w*|quick_exit|stack_chk_fail|free|[mc]alloc|realloc"
    r"|f(?:close|flush|puts|putc|write)|puts|perror|v?(?:f|s|sn)?printf|mem\w+|str\w+|close)"
)
_SYSTEM_HEADER = re.compile(
    r"^/usr/(?:local/)?(?:include|lib)/|/include/c\+\+/|/lib/clang/|\.sdk/|/sysroot/|^/rustc/"
    r"|/Microsoft Visual Studio/|/Windows Kits/"
)
_C_DECORATION = re.compile(r"^\x01?_*(?:isoc\d+_)?|(?:64|_chk|_unlocked|\$\w+)+$")
_TEMPLATE_ARGUMENTS = re.compile(r"<(?<!operator<)(?<!operator<<)[^<>]*>")
# In libstdc++'s old ABI, any member that may change a string first copies what it shares.
_SHARED_STRING = re.compile(r"_ZNS[sb]")
_RUST_LIBRARY = re.compile(
    r"[<&]*(?:core|std|alloc|hashbrown|__rustc)(?:\[\w+\])?::|<.* as (?:core|std|alloc)"
)
_RUST_DROP = re.compile(r"Drop>::drop$|^core::ptr::drop_in_place")


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("library.toml").read_text("utf-8"))


def _pattern(alternatives: list[str]) -> re.Pattern[str]:
    words = _facts()["words"]
    return re.compile(re.sub(r"<(\w+)>", lambda w: words.get(w[1], w[0]), "|".join(alternatives)))


@cache
def _rules(table: str) -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    return [(_pattern(rule["match"]), rule) for rule in _facts()[table]]


def rules_for(table: str, name: str) -> Iterator[tuple[re.Match[str], dict[str, Any]]]:
    """Those of one of the file's tables that fit a name, in their order."""
    for pattern, rule in _rules(table):
        if found := (pattern.fullmatch if table in ("c", "message") else pattern.match)(name):
            yield found, rule


def _types(names: str) -> tuple[str, ...]:
    qualified = (name[2:] if name.startswith("::") else f"std::{name}" for name in names.split())
    return tuple(name.replace("*", " *") for name in qualified)


@lru_cache(maxsize=1 << 14)
def _look_up(table: str, name: str) -> Behaviour | None:
    for found, rule in rules_for(table, name):
        named = found[found.lastindex] if found.lastindex else ""
        effects = (Effect[each.upper()] for each in rule.get("effects", "").split())
        return Behaviour(
            _types(rule.get("throws", "").replace(r"\1", named)),
            reduce(or_, effects, Effect.NONE),
            tuple(rule.get("calls", "").split()),
            rule.get("calls_pointer", ""),
            _types(rule.get("stores", "")),
        )
    return None


def behaviour_of(symbol: str, demangled: str, is_rust: bool = False) -> Behaviour | None:
    """None for a function that is not one of the libraries'."""
    if is_rust and _RUST_LIBRARY.match(demangled):
        is_plain_drop = _RUST_DROP.search(demangled) and "dyn " not in demangled
        return NOTHING if is_plain_drop else Behaviour((PANIC,))
    if symbol in STANDARD_THROWS:
        return Behaviour((STANDARD_THROWS[symbol],))
    if has_c_linkage(symbol, demangled):
        return _look_up("c", _C_DECORATION.sub("", symbol))
    found = _look_up("cxx", plain_name(demangled))
    if found and _SHARED_STRING.match(symbol):
        return found._replace(throws=tuple(dict.fromkeys([*found.throws, OUT_OF_MEMORY])))
    return found


def behaviour_of_virtual(class_name: str) -> Behaviour | None:
    """What the library's own overriders do, for a virtual call on one of its classes."""
    return behaviour_of("", f"{class_name}::virtual_function()")


def behaviour_of_message(selector: str) -> Behaviour | None:
    return _look_up("message", selector)


def messages_sent_by(name: str) -> list[str]:
    """For a selector, or a function of the Objective-C runtime."""
    return list(_facts()["sends"].get(name, ()))


def callback_pattern(group: str) -> str:
    """For the demangled names of one group of `Behaviour.calls`."""
    return str(_facts()["callbacks"][group])


def reached_from(demangled: str) -> str | None:
    """A pattern for all that the indirect calls of a library's function reach, if that is known."""
    narrow: dict[str, str] = _facts()["narrow_calls"]
    return next((reached for each, reached in narrow.items() if re.match(each, demangled)), None)


@cache
def _kind(name: str) -> re.Pattern[str]:
    return _pattern(_facts()["kinds"][name])


def is_kind(kind: str, demangled: str) -> bool:
    """Whether a function is in one of the lists under `[kinds]`."""
    return bool(_kind(kind).match(plain_name(demangled)))


def is_sure_to_panic(demangled: str) -> bool:
    """Whether a function of Rust's library is one of those that start a panic."""
    return bool(re.search(r"panic|_fail(?:ed)?$|resume_unwind", demangled))


def is_system_header(path: str) -> bool:
    return bool(_SYSTEM_HEADER.search(path))


def has_c_linkage(symbol: str, demangled: str) -> bool:
    return demangled == symbol.removeprefix("\x01")


def allocates(demangled: str, behaviour: Behaviour) -> bool:
    return OUT_OF_MEMORY in behaviour.throws and "bad_alloc" not in demangled


def ruled_out_by_literal(demangled: str) -> tuple[str, ...]:
    """What a string's member cannot throw if its first argument is a string literal or 0."""
    return (_look_up("first_argument", plain_name(demangled)) or NOTHING).throws


@lru_cache(maxsize=1 << 14)
def plain_name(demangled: str) -> str:
    """`std::basic_string::append(char const*)`, whichever library and instance it is of."""
    demangled = without_abi_marks(demangled)
    name, count = qualified_name(demangled), 1
    parameters = demangled[demangled.find(name) + len(name) :]
    while count:
        name, count = _TEMPLATE_ARGUMENTS.subn("", name)
    return name.rstrip() + parameters.replace("(void)", "()")
