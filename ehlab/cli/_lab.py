"""`ehlab lab`: give the user their own copies of the notebooks, and open them."""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ehlab.inputs.formats import read_file
from ehlab.support.files import bundled, make_folder, write_atomically

_RECORD = ".ehlab-copies.json"  # the hash of each notebook as it was copied
_FORMAT = 1


def copy_notebooks(folder: str) -> list[str]:
    """Add the missing ones, and update those that are as they were copied. Returns what to say."""
    target = make_folder(folder)
    copied = _read_record(target / _RECORD)
    messages = []
    for notebook in sorted(bundled("notebooks").glob("*.ipynb")):
        content, copy = notebook.read_bytes(), target / notebook.name
        present = _hash(read_file(copy, str(copy))) if copy.exists() else None
        if present not in (None, copied.get(notebook.name), _hash(content)):
            messages.append(f"kept your edited {copy}; delete it to get a new copy")
            continue
        if present != _hash(content):
            write_atomically(copy, content)
            messages.append(f"copied {copy}")
        copied[notebook.name] = _hash(content)
    if any(message.startswith("copied") for message in messages):
        write_atomically(target / _RECORD, json.dumps({"format": _FORMAT, "copied": copied}))
    return messages


def open_jupyterlab(folder: str, flags: Sequence[str]) -> None:
    """Jupyter keeps its own defaults: it listens on loopback, and asks for its token."""
    root = Path(folder).resolve()
    command = [sys.executable, "-P", "-m", "jupyterlab", f"--ServerApp.root_dir={root}"]
    first = min(bundled("notebooks").glob("*.ipynb"))
    command.append(f"--LabApp.default_url=/lab/tree/{first.name}")
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in flags:
        command.append("--allow-root")  # as in most containers, where Jupyter would refuse to start
    sys.stdout.flush()
    if os.name == "posix":
        os.execv(sys.executable, [*command, *flags])  # so that signals reach Jupyter itself
    sys.exit(subprocess.call([*command, *flags]))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(path: Path) -> dict[str, str]:
    """Without a record that can be read, every notebook that differs counts as edited."""
    try:
        record = json.loads(path.read_bytes())
        return dict(record["copied"]) if record["format"] == _FORMAT else {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
