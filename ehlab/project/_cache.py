"""A folder of answers by key, which is bounded in size and never stops a query.

An entry is compressed with a checksum, so a damaged one is a miss. So is one that cannot be read,
and one that cannot be written is dropped. Entries hold only plain data: a cache that came with a
checkout, or from another machine, cannot run code.
"""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import hashlib
import io
import json
import os
import pickle
import pkgutil
import secrets
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

USUAL_SIZE = 2 << 30
_SUFFIX = ".ehlab"  # the folder may hold files of the user's, which are never removed
_KEPT_SHARE = 0.8  # of the limit, so that a full cache is not pruned on every write
_WRITTEN_SHARE = 0.1  # of the limit, after which one process prunes again
_CONTAINERS = {
    "builtins": ("set", "frozenset", "list", "dict", "int"),
    "collections": ("Counter", "defaultdict"),
}
_written: dict[Path, float] = {}  # bytes since this process last pruned each folder


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def usual_folder() -> Path:
    return Path(os.environ.get("EHLAB_CACHE") or platformdirs.user_cache_path("ehlab") / "queries")


def packed(value: object) -> bytes:
    return zlib.compress(pickle.dumps(value), 1)


@dataclass(frozen=True)
class Cache:
    folder: Path
    size: int = USUAL_SIZE  # in bytes

    def read(self, key: str) -> Any:
        """Raises `KeyError` for a miss."""
        path = self.folder / f"{key}{_SUFFIX}"
        try:
            value = _DataUnpickler(io.BytesIO(zlib.decompress(path.read_bytes()))).load()
        except Exception:  # unpickling damaged bytes can raise anything
            raise KeyError(key) from None
        with contextlib.suppress(OSError):
            os.utime(path)  # the least recently used are pruned first
        return value

    def write(self, entries: Mapping[str, bytes]) -> None:
        """The values are `packed`."""
        for key, data in entries.items():
            scratch = self.folder / f"{secrets.token_hex(8)}{_SUFFIX}"
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                scratch.write_bytes(data)
                scratch.replace(self.folder / f"{key}{_SUFFIX}")
            except OSError:
                with contextlib.suppress(OSError):
                    scratch.unlink()
            _written[self.folder] = _written.get(self.folder, self.size) + len(data)
        if _written.get(self.folder, 0) > self.size * _WRITTEN_SHARE:
            _written[self.folder] = 0
            self._prune()

    def _prune(self) -> None:
        entries = []
        for path in self.folder.glob(f"*{_SUFFIX}"):
            with contextlib.suppress(OSError):  # another run may be pruning too
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        total = sum(size for _, size, _ in entries)
        if total <= self.size * (1 - _WRITTEN_SHARE):
            return
        for _, size, path in sorted(entries):
            if total <= self.size * _KEPT_SHARE:
                return
            with contextlib.suppress(OSError):
                path.unlink()
                total -= size


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name in _CONTAINERS.get(module, ()):
            return super().find_class(module, name)
        is_ours = module.startswith("ehlab.") and "__" not in module and "." not in name
        found = pkgutil.resolve_name(f"{module}:{name}") if is_ours else None
        if isinstance(found, type) and found.__module__ == module and _is_record(found):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def _is_record(kind: type) -> bool:
    return dataclasses.is_dataclass(kind) or issubclass(kind, tuple | enum.Enum)
