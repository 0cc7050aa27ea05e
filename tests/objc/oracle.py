"""How many random cases the comparisons with clang try, and how they call it."""

import ctypes
import os
import re
import subprocess


def seeds(variable, default):
    first = int(os.environ.get("EHLAB_OBJC_SEED", "0"))
    return range(first, first + int(os.environ.get(variable, default)))


def output(*command, stdin=None):
    command = [str(word) for word in command]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, f"{command[0]}: {done.returncode}\n{done.stderr[:4000]}"
    return done.stdout


def clang(*arguments, source=None):
    return output("clang-22", "-w", *arguments, stdin=source)


def clang_ir(source, *flags):
    return clang("-xobjective-c", "-S", "-emit-llvm", *flags, "-o", "-", "-", source=source)


def load_library(module, path):
    """Compile a module that touches no pointer-sized data for this machine, and load it."""
    ir = re.sub(r"(?m)^target .*", "", str(module))
    clang("-xir", "-", "-shared", "-fPIC", "-o", path, source=ir)
    return ctypes.CDLL(str(path))
