"""Find the source of a function that has debug information.

The IR names the file, and the IR may be anyone's, while a page with that file in it may be passed
on. So a file is shown only if it has the checksum that the IR gives or, with none, a source suffix.
"""

from __future__ import annotations

import hashlib
import re
from pathlib import Path, PureWindowsPath

from ehlab.inputs import formats
from ehlab.ir import Function, Location, Module, source_location
from ehlab.ir.analysis.locations import node_fields
from ehlab.ir.text.lexical import unquote
from ehlab.support.errors import Error
from ehlab.widgets._highlight import SOURCE_LEXERS
from ehlab.widgets._scene import Source

_LARGEST_SOURCE = 8 << 20
_DIGESTS = {"CSK_MD5": "md5", "CSK_SHA1": "sha1", "CSK_SHA256": "sha256"}


def source_of(function: Function) -> Source | None:
    place = source_location(function)
    if place is None:
        return None
    module = function.module
    subprogram = node_fields(module, dict(function.signature.metadata)["dbg"])
    file = node_fields(module, subprogram.get("file", ""))
    name = _base_name(place.file)
    if module.origin.source and name in (_base_name(module.name), _main_file(module)):
        text = module.origin.source
    else:
        text = unquote(file.get("source", "")) or _read(module, place, file)
    return Source(name, text) if text else None


def _base_name(path: str) -> str:
    return PureWindowsPath(path).name  # which takes either kind of slash


def _main_file(module: Module) -> str:
    found = re.search(r'^source_filename = (".*")', module._preamble, re.MULTILINE)
    return _base_name(unquote(found[1])) if found else ""


def _read(module: Module, place: Location, file: dict[str, str]) -> str:
    """The file where it was compiled, or else beside the IR."""
    beside = Path(module.name).parent
    for path in (beside / place.directory / place.file, beside / _base_name(place.file)):
        try:
            if path.is_file() and path.stat().st_size <= _LARGEST_SOURCE:
                data = path.read_bytes()
                if _is_the_file(path, data, file):
                    text, _ = formats.decode(data, path.name)
                    return text.encode(errors="replace").decode()
        except (OSError, Error):
            continue
    return ""


def _is_the_file(path: Path, data: bytes, file: dict[str, str]) -> bool:
    if digest := _DIGESTS.get(file.get("checksumkind", "")):
        found = hashlib.new(digest, data, usedforsecurity=False).hexdigest()
        return found == unquote(file.get("checksum", "")).lower()
    return path.suffix.lower() in SOURCE_LEXERS
