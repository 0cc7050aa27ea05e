"""The workbench's controls for what to open: a sample, a path, an upload or pasted text."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ehlab import samples
from ehlab.support.errors import Error
from ehlab.support.text import to_text
from ehlab.widgets._opening import LANGUAGES, Request
from ehlab.widgets.views import Description, View

_TARGETS = {
    "x86_64-linux-gnu": "Linux, x86-64",
    "aarch64-linux-gnu": "Linux, AArch64",
    "arm64-apple-macosx14": "macOS, arm64",
    "armv7-apple-ios9": "iOS, armv7 (SjLj)",
    "x86_64-pc-windows-msvc": "Windows, x64",
    "i686-pc-windows-msvc": "Windows, x86",
    "x86_64-pc-windows-gnu": "MinGW, x64",
    "wasm32-unknown-emscripten": "Emscripten",
}


class Opener(View):
    """Calls `on_open` with what the user chose. See static/opener.js.

    The browser sends its flags, language and text with every request, so none is ever stale.
    """

    key = "opener"

    def __init__(self, on_open: Callable[[Request], None]) -> None:
        self._on_open = on_open
        self._last: Request | None = None  # whether or not it opened
        self._revision = 0  # when it changes, the browser's fields take the values of `_last`
        self._errors: list[tuple[int, str]] = []
        self._uploads: dict[str, bytearray] = {}
        catalog = samples.catalog()
        self._samples = list(zip(catalog["name"], catalog["description"], strict=True))

    def reflect(self, request: Request) -> None:
        """Fill the fields for what was opened from Python."""
        self._last = request
        self._revision += 1

    def mark_errors(self, message: str) -> None:
        """The lines of the pasted text at which a compiler's message has errors."""
        last = self._last
        name = re.escape(last.name + LANGUAGES[last.language]) if last else ""
        found = re.findall(
            rf"(?m)^\s*(?:{name}|<stdin>):(\d+):(?:\d+:)? (?!note|warning)(.*)", message
        )
        self._errors = [(int(line), text) for line, text in found] if name else []

    def describe(self) -> Description:
        last = self._last
        assert last is not None
        return {
            "kind": "opener",
            "samples": self._samples,
            "targets": list(_TARGETS.items()),
            "languages": list(LANGUAGES),
            "revision": self._revision,
            "source": last.kind,
            "name": last.name,
            "flags": last.flags,
            "language": last.language,
            "text": last.text if last.kind == "text" else "",
            "errors": self._errors if last.kind == "text" else [],
        }

    def act(self, value: Any, buffers: Sequence[memoryview] = ()) -> None:
        if value["action"] == "chunk":
            self._receive(value["upload"], value["offset"], buffers)
            return
        self._last = self._request(value)
        self._on_open(self._last)

    def _receive(self, upload: str, offset: int, buffers: Sequence[memoryview]) -> None:
        """An upload comes in pieces, since the Jupyter server drops a message over 10 MiB."""
        if offset == 0:
            self._uploads = {upload: bytearray()}
        for buffer in buffers:
            self._uploads.setdefault(upload, bytearray()).extend(buffer)

    def _uploaded_text(self, value: dict[str, Any]) -> str:
        data = self._uploads.pop(value["upload"], b"")
        if len(data) != value["size"]:
            raise Error(f"Only {len(data):,} of {value['size']:,} bytes arrived. Please try again.")
        return to_text(bytes(data))

    def _request(self, value: dict[str, Any]) -> Request:
        action, flags, last = value["action"], value["flags"], self._last
        assert last is not None
        if action == "text":
            stem = last.name if last.kind == "text" else "pasted"
            return Request("text", stem, flags, self._uploaded_text(value), value["language"])
        if action == "upload":
            return Request("upload", value["name"], flags, self._uploaded_text(value))
        if action == "again" or (action, value["name"]) == (last.kind, last.name):
            return replace(last, flags=flags)
        return Request(action, value["name"], flags)
