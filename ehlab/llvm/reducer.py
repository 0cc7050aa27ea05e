"""Shrink IR with `llvm-reduce`, by a test that runs in this process.

`llvm-reduce` starts a program for each candidate. Importing ehlab each time would cost more than
the test, so that program only leaves a request in a private folder and waits for the answer.
"""

from __future__ import annotations

import re
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from ehlab.llvm.threads import in_parallel
from ehlab.llvm.tools import run_tool
from ehlab.llvm.worker import last_words
from ehlab.support.errors import Error
from ehlab.support.files import scratch_folder
from ehlab.support.progress import progress_bar
from ehlab.support.text import readable

# Those that delete. The others replace operands and rename symbols, which obscures a case.
_DELTA_PASSES = (
    "function-bodies ir-passes simplify-conditionals-true simplify-conditionals-false invokes "
    "unreachable-basic-blocks ir-passes basic-blocks instructions simplify-cfg functions "
    "global-variables metadata attributes"
).split()
_IR_PASSES = "function(sroa,instsimplify,simplifycfg,adce)"  # one test for what would take dozens
_PAUSE = 0.002
_TEST = f"""\
import os, sys, time
with open("candidate", "wb") as copy, open(sys.argv[-1], "rb") as file:
    copy.write(file.read())
os.replace("candidate", "request")
while not os.path.exists("answer"):
    time.sleep({_PAUSE})
size = os.path.getsize("answer")
os.remove("answer")
os._exit(0 if size else 1)
"""


class _OutOfTime(Exception):
    pass


def shrink(program: str, ir: str, is_interesting: Callable[[str], bool], seconds: float) -> bool:
    """Offer smaller and smaller modules to `is_interesting`. False if the time ran out first."""
    name, listing = Path(program).name, run_tool([program, "--print-delta-passes"], doing=program)
    known = re.findall(r"[-\w]+", listing.stderr + readable(listing.stdout))
    command = [program, f"--test={sys.executable}", "--max-pass-iterations=3"]
    command += [f"--test-arg={word}" for word in ("-I", "-S", "test.py")]
    command += [f"--delta-passes={','.join(p for p in _DELTA_PASSES if p in known)}", "case.ll"]
    command += [f"--ir-passes={_IR_PASSES}"] if "ir-passes" in known else []
    ended, deadline = threading.Event(), time.monotonic() + seconds

    def run(folder: Path) -> None:
        try:
            done = run_tool(command, doing=name, folder=str(folder), timeout=seconds + 60)
        finally:
            ended.set()
        if done.status:
            raise Error(f"{name} failed{last_words(done.stderr)}")

    def answer(folder: Path) -> None:
        request, draft = folder / "request", folder / "draft"
        with progress_bar("Reducing", unit="candidate") as bar:
            while not ended.wait(_PAUSE):
                if not request.exists():
                    continue
                if time.monotonic() > deadline:
                    raise _OutOfTime
                candidate = readable(request.read_bytes())
                request.unlink()
                draft.write_bytes(b"yes" if is_interesting(candidate) else b"")
                draft.replace(folder / "answer")
                bar.update()

    with scratch_folder() as scratch:
        (scratch / "case.ll").write_text(ir, encoding="utf-8")
        (scratch / "test.py").write_text(_TEST, encoding="utf-8")
        try:
            in_parallel(lambda side: side(scratch), [run, answer], jobs=2)
        except _OutOfTime:
            return False
    return True
