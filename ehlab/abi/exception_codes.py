"""The codes of Windows' structured exceptions, by the names that its headers give them."""

from __future__ import annotations

import re

from ehlab.support.errors import Error, unknown

CXX_EXCEPTION = 0xE06D7363

# Each is `STATUS_` and its name; those that `GetExceptionCode` documents are `EXCEPTION_` too.
_STATUS = {
    "WAIT_0": 0x00000000,
    "ABANDONED_WAIT_0": 0x00000080,
    "USER_APC": 0x000000C0,
    "TIMEOUT": 0x00000102,
    "PENDING": 0x00000103,
    "SEGMENT_NOTIFICATION": 0x40000005,
    "FATAL_APP_EXIT": 0x40000015,
    "GUARD_PAGE_VIOLATION": 0x80000001,
    "DATATYPE_MISALIGNMENT": 0x80000002,
    "BREAKPOINT": 0x80000003,
    "SINGLE_STEP": 0x80000004,
    "LONGJUMP": 0x80000026,
    "UNWIND_CONSOLIDATE": 0x80000029,
    "ACCESS_VIOLATION": 0xC0000005,
    "IN_PAGE_ERROR": 0xC0000006,
    "INVALID_HANDLE": 0xC0000008,
    "INVALID_PARAMETER": 0xC000000D,
    "NO_MEMORY": 0xC0000017,
    "ILLEGAL_INSTRUCTION": 0xC000001D,
    "NONCONTINUABLE_EXCEPTION": 0xC0000025,
    "INVALID_DISPOSITION": 0xC0000026,
    "UNWIND": 0xC0000027,
    "BAD_STACK": 0xC0000028,
    "INVALID_UNWIND_TARGET": 0xC0000029,
    "ARRAY_BOUNDS_EXCEEDED": 0xC000008C,
    "FLOAT_DENORMAL_OPERAND": 0xC000008D,
    "FLOAT_DIVIDE_BY_ZERO": 0xC000008E,
    "FLOAT_INEXACT_RESULT": 0xC000008F,
    "FLOAT_INVALID_OPERATION": 0xC0000090,
    "FLOAT_OVERFLOW": 0xC0000091,
    "FLOAT_STACK_CHECK": 0xC0000092,
    "FLOAT_UNDERFLOW": 0xC0000093,
    "INTEGER_DIVIDE_BY_ZERO": 0xC0000094,
    "INTEGER_OVERFLOW": 0xC0000095,
    "PRIVILEGED_INSTRUCTION": 0xC0000096,
    "STACK_OVERFLOW": 0xC00000FD,
    "DLL_NOT_FOUND": 0xC0000135,
    "ORDINAL_NOT_FOUND": 0xC0000138,
    "ENTRYPOINT_NOT_FOUND": 0xC0000139,
    "CONTROL_C_EXIT": 0xC000013A,
    "DLL_INIT_FAILED": 0xC0000142,
    "POSSIBLE_DEADLOCK": 0xC0000194,
    "FLOAT_MULTIPLE_FAULTS": 0xC00002B4,
    "FLOAT_MULTIPLE_TRAPS": 0xC00002B5,
    "REG_NAT_CONSUMPTION": 0xC00002C9,
    "HEAP_CORRUPTION": 0xC0000374,
    "STACK_BUFFER_OVERRUN": 0xC0000409,
    "INVALID_CRUNTIME_PARAMETER": 0xC0000417,
    "ASSERTION_FAILURE": 0xC0000420,
    "ENCLAVE_VIOLATION": 0xC00004A2,
    "FAIL_FAST_EXCEPTION": 0xC0000602,
    "SXS_EARLY_DEACTIVATION": 0xC015000F,
    "SXS_INVALID_DEACTIVATION": 0xC0150010,
}
_SHORTENED = {
    "FLOAT_": "FLT_",
    "INTEGER_": "INT_",
    "PRIVILEGED_": "PRIV_",
    "GUARD_PAGE_VIOLATION": "GUARD_PAGE",
}
_OF_THE_DEBUGGER = {
    "DBG_EXCEPTION_HANDLED": 0x00010001,
    "DBG_CONTINUE": 0x00010002,
    "DBG_REPLY_LATER": 0x40010001,
    "DBG_TERMINATE_THREAD": 0x40010003,
    "DBG_TERMINATE_PROCESS": 0x40010004,
    "DBG_CONTROL_C": 0x40010005,
    "DBG_PRINTEXCEPTION_C": 0x40010006,
    "DBG_RIPEXCEPTION": 0x40010007,
    "DBG_CONTROL_BREAK": 0x40010008,
    "DBG_COMMAND_EXCEPTION": 0x40010009,
    "DBG_PRINTEXCEPTION_WIDE_C": 0x4001000A,
    "DBG_EXCEPTION_NOT_HANDLED": 0x80010001,
}
CODES = {
    **_STATUS,
    **{
        name.replace(long, short): code
        for name, code in _STATUS.items()
        for long, short in _SHORTENED.items()
    },
    **_OF_THE_DEBUGGER,
}
_PREFIX = re.compile(r"^(?:EXCEPTION|STATUS)_")
_NUMBER = re.compile(r"(-?(?:0X[0-9A-F]+|[1-9]\d*|0))U?L?|([48CE]\d[0-9A-F]{6})")


def unknown_code(name: str, where: str) -> Error:
    prefix = found[0] if (found := _PREFIX.match(name)) else ""
    known = (prefix + each for each in CODES)
    return unknown("exception code", name, known, f"{where} (any code may be a number)")


def exception_code(name: str | int, where: str) -> int | None:
    """The code that a number or one of Windows' names stands for; None for any other name."""
    if isinstance(name, str):
        # A class may well be called Timeout or stack_overflow, so a bare word must be in capitals.
        word = name.strip()
        if " " in word or _PREFIX.match(word.upper()):
            word = word.upper().replace(" ", "_")
        if (code := CODES.get(_PREFIX.sub("", word))) is not None:
            return code
        if _PREFIX.match(name) and name.isupper():
            raise unknown_code(name, where)
        number = _NUMBER.fullmatch(word.upper())
        if number is None:
            return None
        name = int(number[1], 0) if number[1] else int(number[2], 16)
    if not -(2**31) <= name < 2**32:
        raise Error(f"{where}: an exception code has 32 bits, and {name:#x} has more")
    return name % 2**32
