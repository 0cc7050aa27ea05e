"""Link code for another processor's Linux, to be run under qemu."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.llvm.codegen import emit
from ehlab.llvm.harness import SERVER
from ehlab.llvm.tools import find_tool, require_tool, run_tool
from ehlab.support.errors import Error, NotFound
from ehlab.support.files import scratch_folder
from ehlab.support.text import readable

TRIPLES = {"aarch64": "aarch64-unknown-linux-gnu", "arm": "armv7-unknown-linux-gnueabihf"}
_DEBIAN = {"aarch64": "arm64", "arm": "armhf"}
_MAIN = """
declare i32 @atoi(ptr)
define i32 @main(i32 %count, ptr %arguments) uwtable {
  %at = getelementptr ptr, ptr %arguments, i32 1
  %text = load ptr, ptr %at
  %channel = call i32 @atoi(ptr %text)
  call void @ehlab.start(i32 %channel)
  unreachable
}
"""


class Emulator(NamedTuple):
    command: list[str]
    server: bytes  # the harness, as a program whose argument is the number of its socket
    word: int  # the size of a pointer


def packages(arch: str) -> str:
    return f"qemu-user libstdc++-12-dev-{_DEBIAN[arch]}-cross lld-22"


def require_qemu(arch: str, otherwise: str = "") -> str:
    found = (find_tool("qemu") if arch == "arm" else None) or shutil.which(f"qemu-{arch}")
    if not found:
        setting = ", or set EHLAB_QEMU to its path" if arch == "arm" else ""
        raise NotFound(
            f"Running Arm code needs qemu-{arch}, which is not on PATH. Install it "
            f"(`apt-get install {packages(arch)}`){setting}{otherwise}"
        )
    return found


def build(arch: str, what: str, folder: Path, *arguments: str | Path) -> None:
    """Run clang on files in `folder`."""
    clang = require_tool("clang", "Running Arm code")
    done = run_tool([clang, *map(str, arguments)], doing=f"Building {what}")
    if done.status:
        said = "\n".join(done.stderr.replace(f"{folder}/", "").splitlines()[:20])
        is_users = "undefined symbol" in said or "duplicate symbol" in said
        advice = "" if is_users else f"\nOn Debian, this needs `apt-get install {packages(arch)}`."
        raise Error(f"clang could not build {what} for a run under qemu:\n{said}{advice}")


def link(arch: str, folder: Path, objects: Sequence[bytes], *flags: str) -> Path:
    paths = [folder / f"{number}.o" for number in range(len(objects))]
    for path, code in zip(paths, objects, strict=True):
        path.write_bytes(code)
    driver = ["--driver-mode=g++", f"--target={TRIPLES[arch]}", "-fuse-ld=lld"]
    build(arch, "the program", folder, *driver, *paths, *flags, "-o", folder / "program")
    return folder / "program"


def shared_library(arch: str, objects: Sequence[bytes]) -> bytes:
    """In which each reference goes to the library's own symbol, where it has one."""
    return _linked(arch, objects, "-shared", "-nostartfiles", "-Wl,-Bsymbolic")


def emulator(arch: str) -> Emulator:
    return _emulator(arch, require_qemu(arch), require_tool("clang", "Running Arm code"))


@cache
def _emulator(arch: str, qemu: str, clang: str) -> Emulator:
    code = emit(SERVER + _MAIN, "object", triple=TRIPLES[arch], opt=0, reloc="pic").value
    server = _linked(arch, [code], "-rdynamic", "-Wl,--no-as-needed", "-ldl", "-pthread")
    asked = [clang, f"--target={TRIPLES[arch]}", "-print-file-name=libc.so.6"]
    libc = Path(readable(run_tool(asked, doing=clang).stdout).strip()).resolve()
    return Emulator([qemu, "-L", str(libc.parent.parent)], server, 4 if arch == "arm" else 8)


def _linked(arch: str, objects: Sequence[bytes], *flags: str) -> bytes:
    with scratch_folder() as folder:
        return link(arch, folder, objects, *flags).read_bytes()
