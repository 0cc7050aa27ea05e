"""What the tests of `bisect`, `reduce` and `replay` share."""

import platform
import sys
from pathlib import Path

import pytest

FAULTS = Path(__file__).parent / "faults"
ON_X86_LINUX = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="x86-64"
)
EMULATED = pytest.mark.needs(
    "clang",
    "llc",
    "lld",
    "qemu-aarch64",
    "qemu-arm",
    "/usr/aarch64-linux-gnu/lib/libstdc++.so.6",
    "/usr/arm-linux-gnueabihf/lib/libstdc++.so.6",
)
