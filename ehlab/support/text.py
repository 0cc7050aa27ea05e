"""Bytes to text and back. Everything is UTF-8, and a byte that is not never raises.

Text that will become bytes again, such as source or a patch, goes through `to_text` and
`to_bytes`, which lose nothing. Text that is only shown or parsed, such as a tool's output, goes
through `readable`.
"""

from __future__ import annotations

import re

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_text(data: bytes) -> str:
    """Each byte that is not UTF-8 becomes one lone surrogate, which `to_bytes` turns back."""
    return data.decode(errors="surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def readable(content: bytes | str) -> str:
    """Text that any stream, page or frame can hold, with U+FFFD for what is not UTF-8."""
    if isinstance(content, bytes):
        return content.decode(errors="replace")
    return content if content.isascii() else _SURROGATE.sub("\ufffd", content)
