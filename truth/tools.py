"""Running the compilers."""

from __future__ import annotations

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))}\n{done.stderr[-2000:]}")
    return done.stdout


def is_built(output: Path, source: Path) -> bool:
    """Whether an earlier run with the same `--keep` has left it."""
    return output.exists() and output.stat().st_mtime > source.stat().st_mtime
