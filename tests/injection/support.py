"""Small programs, built by whichever compiler is named."""

import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ON_LINUX = pytest.mark.needs("linux", "g++", "cc", "objdump", "addr2line")
PRELUDE = """\
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
void work() { delete[] new char[64]; }
#line 1
"""


def build(source, folder, *flags, compiler="g++"):
    """`source` is a path, or text that follows the prelude."""
    if isinstance(source, str):
        (folder / "program.cpp").write_text(PRELUDE + source)
        source = folder / "program.cpp"
    program = folder / source.stem
    subprocess.run([compiler, "-g", "-w", "-pthread", source, *flags, "-o", program], check=True)
    return program


def expected(source, forced=False):
    """From the comments `expect: RULE`, and `expect: RULE forced`."""
    text = source if isinstance(source, str) else source.read_text()
    marks = (re.search(r"// expect: (\S+)( forced)?", line) for line in text.splitlines())
    return {(n, mark[1]) for n, mark in enumerate(marks, 1) if mark and (forced or not mark[2])}


def places(found):
    return {(finding.line, finding.rule) for finding in found.list_findings()}
