"""Have LLVM read IR in any spelling that it knows, and print it in the one that ehlab parses."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ehlab.ir.text.lexical import NAME
from ehlab.llvm._producer import producer_version
from ehlab.llvm.codegen import llvm_version
from ehlab.llvm.long_names import with_readable_names
from ehlab.llvm.tools import LLVM_MAJOR, find_tool, major_version, run_tool
from ehlab.llvm.worker import call
from ehlab.support.errors import Crash, Error, Timeout
from ehlab.support.text import readable

_DIAGNOSTIC = re.compile(r"<string>:(\d+):(\d+): error: (.*)(?:\n(.*))?")
_DEFINED = re.compile(rf"^\s*(%{NAME} = \w+)")
_ONE_MEMBER = "Load one member of an archive, as in `lib.a(x.o)`, or survey them all"


class InvalidIR(Error):
    """LLVM can read the module, and its verifier rejects it."""


class Unreadable(Error):
    """LLVM's reader rejects the text or the bitcode."""


def normalize(
    content: str | bytes,
    name: str,
    verify: bool = True,
    *,
    linked_with: Sequence[bytes] = (),
    incomplete: bool = False,
) -> str:
    """LLVM 22's print of textual IR (str) or bitcode (bytes).

    With `incomplete`, LLVM declares whatever the text uses and does not declare.
    """
    if isinstance(content, str):
        content = with_readable_names(content)
    try:
        outcome, text = _read(content, name, verify, linked_with, incomplete)
    except Crash as crash:
        raise type(crash)(f"{crash}{_if_newer(content)}", crash.output) from None
    if outcome == "unreadable":
        raise Unreadable(_unreadable(content, name, text))
    if outcome == "unlinkable":
        raise Error(f"{name}: its modules cannot be linked into one: {text.strip()}. {_ONE_MEMBER}")
    if outcome == "invalid":
        raise InvalidIR(_invalid(content, name, text))
    return text if isinstance(content, str) else with_readable_names(text)


def _read(
    content: str | bytes, name: str, verify: bool, others: Sequence[bytes], incomplete: bool
) -> tuple[str, str]:
    # With a debug information version, LLVM verifies as it reads and aborts on invalid IR. That
    # step also drops outdated debug information, so it is only turned off when it has to be.
    for options in ([], ["-disable-auto-upgrade-debug-info"]):
        try:
            job, doing = "ehlab.llvm._llvm_job:read", f"{name}: LLVM's reader"
            options += ["-allow-incomplete-ir"] if incomplete else []
            outcome, text = call(job, content, others, verify, options, doing=doing).value
            return outcome, text
        except Timeout:
            raise
        except Crash as error:
            crash = error
    if others or incomplete:
        raise crash
    return _read_with_opt(content, name, verify, crash)


def _read_with_opt(content: str | bytes, name: str, verify: bool, crash: Crash) -> tuple[str, str]:
    """llvmlite's LLVM has assertions, which some IR trips that a release build reads."""
    opt = find_tool("opt")
    if not opt or major_version(opt) != LLVM_MAJOR:
        raise crash
    data = content if isinstance(content, bytes) else content.encode()
    command = [opt, "-S", "-o", "-", *([] if verify else ["-disable-verify"])]
    done = run_tool(command, data, doing=f"{name}: opt")
    if done.status == 0:
        return "printed", readable(done.stdout)
    message = done.stderr.replace("<stdin>", "<string>")
    if _DIAGNOSTIC.search(message):
        return "unreadable", message
    raise crash


def _unreadable(content: str | bytes, name: str, message: str) -> str:
    newer = _if_newer(content)
    if isinstance(content, bytes):
        fault = "cannot be read" if newer else "is truncated or damaged"
        cause = f"{name}: the bitcode {fault}: {message.strip()}"
    elif found := _DIAGNOSTIC.search(message):
        line, column = int(found[1]), int(found[2])
        quoted = (found[4] or "").strip()[:200]
        cause = f"{name}:{line}:{column}: {found[3][:400]}" + (f"\n  {quoted}" if quoted else "")
        if line > content.rstrip().count("\n") and not content.rstrip().endswith("}"):
            cause += "\nThe file ends here; is it truncated?"
    else:
        cause = f"{name}: {message.strip()[:400]}"
    return cause + newer


def _if_newer(content: str | bytes) -> str:
    """A line for a message, where a later LLVM than ours made the file."""
    version = producer_version(content)
    if int(version.partition(".")[0] or 0) <= LLVM_MAJOR:
        return ""
    versions = f"LLVM {version}, and ehlab reads IR with LLVM {llvm_version()}"
    return f"\nIt was made by {versions}. Compile it with LLVM {LLVM_MAJOR} or older."


def _invalid(content: str | bytes, name: str, message: str) -> str:
    lines = [line[:300] for line in message.strip().splitlines()[:12]]
    line = _line_of(content, lines[1:]) if isinstance(content, str) else None
    return (
        f"{name}{f':{line}' if line else ''}: invalid IR: "
        + "\n".join(lines)
        + f"{_if_newer(content)}\n"
        + "Load it with verify=False, or run `ehlab check`, to study its exception handling."
    )


def _line_of(text: str, quoted: list[str]) -> int | None:
    """The line of the first instruction that the verifier quotes and that `text` has just once."""
    for instruction in quoted:
        defined = _DEFINED.match(instruction)
        for wanted in (re.split(r" #\d|, !", instruction.strip())[0], defined and defined[1]):
            if wanted and text.count(wanted) == 1:
                return text.count("\n", 0, text.index(wanted)) + 1
    return None
