"""Find the text of a file that debug information names.

The IR names the file, and the IR may be anyone's, while a page with that file in it may be passed
on. So a file is shown only if it has the checksum that the IR gives or, with none, a source suffix.
"""

from __future__ import annotations

import hashlib
from pathlib import Path, PureWindowsPath

from ehlab.inputs import formats
from ehlab.ir import Module
from ehlab.ir.debug_info import DebugNode
from ehlab.support.errors import Error
from ehlab.support.text import readable

_LARGEST_SOURCE = 8 << 20
SHOWN_SUFFIXES = ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .inl .ipp .m .mm .rs .swift".split()
_DIGESTS = {"CSK_MD5": "md5", "CSK_SHA1": "sha1", "CSK_SHA256": "sha256"}


def text_of(module: Module, file: DebugNode) -> str:
    """Empty where it cannot be found."""
    own = map(base_name, (module.name, module.source_filename))
    if module.origin.source and base_name(file.filename) in own:
        return readable(module.origin.source)
    return file.source or _read(module, file)


def base_name(path: str) -> str:
    return PureWindowsPath(path).name  # which takes either kind of slash


def _read(module: Module, file: DebugNode) -> str:
    """The file where it was compiled, or else beside the IR."""
    beside = Path(module.name).parent
    for path in (beside / file.directory / file.filename, beside / base_name(file.filename)):
        try:
            if path.is_file() and path.stat().st_size <= _LARGEST_SOURCE:
                data = path.read_bytes()
                if _is_the_file(path, data, file):
                    text, _ = formats.decode(data, path.name)
                    return readable(text)
        except (OSError, Error):
            continue
    return ""


def _is_the_file(path: Path, data: bytes, file: DebugNode) -> bool:
    if digest := _DIGESTS.get(file.checksum_kind):
        found = hashlib.new(digest, data, usedforsecurity=False).hexdigest()
        return found == file.checksum.lower()
    return path.suffix.lower() in SHOWN_SUFFIXES
