"""Cut LLVM's print of a module into its top-level parts, without reading function bodies."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ehlab.ir.text.lexical import expected, read_words

_GROUP = re.compile(r"attributes (#\d{1,9}) = \{ (.*?) ?\}")
_END_OF_PREAMBLE = re.compile(r"^(?:[@!]|de(?:fine|clare) |attributes |; Function Attrs)", re.M)


@dataclass
class Sections:
    preamble: str  # target, module assembly, named types and comdats
    globals: list[tuple[str, str, str]] = field(default_factory=list)  # comment, header, body
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    metadata: str = ""


def split_module(text: str) -> Sections:
    first = _END_OF_PREAMBLE.search(text)
    position = first.start() if first else len(text)
    sections, comment = Sections(text[:position].strip()), ""
    while position < len(text) and text[position] != "!":
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        line, body = text[position:end], ""
        if line.startswith("define "):
            close = text.find("\n}", end)
            if close < 0:
                raise expected("the end of the function", line, 0)
            body, end = text[end:close], close + 2
        if line.startswith(("@", "define ", "declare ")):
            sections.globals.append((comment, line, body))
            comment = ""
        elif line.startswith(";"):
            comment += f"{line}\n"
        elif group := _GROUP.fullmatch(line):
            sections.groups[group[1]] = read_words(group[2])[0]
        elif line:
            raise expected("a global, a function or attributes", line, 0)
        position = end + 1
    sections.metadata = text[position:].rstrip()
    return sections
