"""`ehlab flow`, `costs` and `check` on a CMake project, against that project's own build.

Usage: python benchmarks/project.py SOURCE_FOLDER [CMAKE_ARGUMENT ...]

A copy of the project is built for release with Ninja, on all cores, with the compiler that CMake
chooses. Each command then runs on its compile_commands.json, on the same cores: with an empty cache
of its own, again, and after a function is added to the source file of median size.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ehlab.support.cores import cores

TARGETS = {"first run": 1.6, "second run": 0.1, "after an edit": 0.25}
COMMANDS = ("flow", "costs", "check")


def timed(*command: str | Path, highest_status: int = 0) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if not 0 <= done.returncode <= highest_status:
        sys.exit(f"{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - start


def main(source: str, arguments: list[str]) -> int:
    with TemporaryDirectory() as scratch:
        copy, build = Path(scratch, "source"), Path(scratch, "build")
        shutil.copytree(source, copy)
        settings = ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        timed("cmake", "-S", copy, "-B", build, "-G", "Ninja", *settings, *arguments)
        database = build / "compile_commands.json"
        files = sorted((e["file"] for e in json.loads(database.read_bytes())), key=os.path.getsize)
        own = timed("ninja", "-C", build, f"-j{cores()}")
        print(f"{len(files)} files on {cores()} cores: the build takes {own:.1f} s", flush=True)
        missed = 0
        for name in COMMANDS:
            command = [sys.executable, "-m", "ehlab", name, str(database)]
            command += ["--cache", f"{scratch}/{name}"]
            for run, target in TARGETS.items():
                if run == "after an edit":
                    with open(files[len(files) // 2], "a") as file:
                        file.write(f"\nint added_for_{name}(int n) {{ return n + 1; }}\n")
                ratio = timed(*command, highest_status=1) / own
                missed += ratio > target
                print(f"{name}, {run}: {ratio:.2f} builds (target {target})", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2:]))
