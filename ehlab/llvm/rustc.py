"""Compile a Rust crate to IR with an installed rustc."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ehlab.llvm.prefix_maps import with_real_paths
from ehlab.llvm.tools import find_tool, run_tool
from ehlab.support.errors import NotFound
from ehlab.support.files import scratch_folder
from ehlab.support.text import readable, to_bytes

# With these, neither rustc's own inliner nor LLVM has run.
FRONT_END_FLAGS = ("-Copt-level=0", "-Cno-prepopulate-passes")

_MAIN = re.compile(r"(?m)^\s*(?:pub\s+)?fn\s+main\s*\(")


def run_rustc(path: str, flags: Sequence[str], source: str, on_disk: bool) -> str:
    """The IR of the crate whose root is `path`, or `source` where that file is not on disk."""
    rustc = find_tool("rustc")
    if rustc is None:
        raise NotFound(
            f"{path}: reading Rust needs rustc, which is not on PATH. "
            "Install it with rustup, or set EHLAB_RUSTC to its path"
        )
    if FRONT_END_FLAGS[0] in flags:
        flags = [flag for flag in flags if flag != "-O"]  # an older rustc refuses to have both
    flags = with_real_paths(flags)
    defaults = {
        "--edition": "2021",
        "--crate-type": "bin" if _MAIN.search(source) else "lib",
        "--crate-name": re.sub(r"\W", "_", _crate_name(Path(path)), flags=re.A),
    }
    given = {flag.partition("=")[0] for flag in flags}
    command = [rustc, *(f"{key}={value}" for key, value in defaults.items() if key not in given)]
    with scratch_folder() as scratch:
        output = scratch / "crate.ll"
        command += [*flags, "-Ccodegen-units=1", f"--emit=llvm-ir={output}", f"--out-dir={scratch}"]
        file = os.path.join(".", path) if path.startswith(("-", "@")) else path
        stdin = b"" if on_disk else to_bytes(source)
        done = run_tool([*command, file if on_disk else "-"], stdin, doing=f"{path}: rustc")
        if done.status or not output.exists():
            raise done.refusal(path, "rustc")
        return readable(output.read_bytes())


def _crate_name(root: Path) -> str:
    """Cargo's layout has `src/lib.rs` in the folder of its package."""
    folder = root.resolve().parent
    is_of_cargo = root.stem in ("lib", "main") and folder.name == "src"
    return folder.parent.name if is_of_cargo else root.stem
