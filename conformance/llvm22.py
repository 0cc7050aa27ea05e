"""LLVM 22's command-line tools, and readers for what they print."""

from __future__ import annotations

import re
import subprocess

NAME = r'(?:"[^"]*"|[-\w$.]+)'


class Refused(Exception):
    """An LLVM tool rejected its input."""


def tool(name: str, *args: str, stdin: str = "") -> str:
    done = subprocess.run(
        [f"{name}-22", *args],
        input=stdin,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=120,
    )
    if done.returncode:
        raise Refused(done.stderr.strip()[:400])
    return done.stdout


def unquote(name: str) -> str:
    """An IR name as text: no quotes, escapes decoded."""
    raw = re.sub(
        rb"\\([0-9A-F]{2})", lambda m: bytes.fromhex(m[1].decode()), name.strip('"').encode()
    )
    return raw.decode(errors="replace")


def without_optnone(ir: str) -> str:
    """`opt` skips optnone functions, even for the passes that `llc` always runs."""
    return re.sub(r"^((?:attributes|define) .*) optnone\b", r"\1", ir, flags=re.M)


def bodies(ir: str) -> dict[str, str]:
    """Each function definition in printed IR, by name."""
    pattern = rf"^define [^@\n]*@({NAME})\(.*?^}}"
    return {unquote(m[1]): m[0] for m in re.finditer(pattern, ir, re.M | re.S)}


def canonical(ir: str) -> dict[str, str]:
    """Verified function bodies, without local names, comments or metadata numbers."""
    # Named values cannot be confused with numbered types.
    printed = tool("opt", "-S", "-passes=instnamer", stdin=without_optnone(ir))
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", printed, re.M))
    return {name: _anonymous(body, groups) for name, body in bodies(printed).items()}


def _anonymous(body: str, groups: dict[str, str]) -> str:
    numbers: dict[str, int] = {}
    body = re.sub(r" +; preds = .*| +; No predecessors!", "", body)
    body = re.sub(rf"\A(.*\n){NAME}:\n", r"\1", body)  # the entry label is optional
    body = re.sub(rf"^({NAME}):", r"%\1:", body, flags=re.M)
    body = re.sub(rf"%{NAME}", lambda m: f"%{numbers.setdefault(m[0], len(numbers))}", body)
    body = re.sub(r"#\d+", lambda m: groups.get(m[0], m[0]), body)
    return re.sub(r"!\d+", "!N", body)


def opcodes(body: str) -> list[str]:
    pattern = rf"^  (?:%{NAME} = )?(?:(?:must|no)?tail )?([a-z_]+)\b"
    return re.findall(pattern, body, re.M)


def table(assembly: str, label: str, field: str) -> list[int] | None:
    """The numbers commented `field` in the table at `label`; None where there is no such table."""
    found = re.search(rf'^"?{re.escape(label)}"?:\n((?:\t\.(?:long|word)\s.*\n)*)', assembly, re.M)
    if not found:
        return None
    return [int(n) for n in re.findall(rf"(-?\d+)\s+(?:#|//|@) {field}$", found[1], re.M)]
