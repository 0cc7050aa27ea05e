"""Workers are stopped when they should be, and never take the caller with them."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import ehlab
from ehlab.llvm.codegen import emit
from ehlab.llvm.worker import call
from tests.support import wait_until

pytestmark = pytest.mark.needs("fork")

IR = "define void @f() { ret void }"
# It has no __main__ guard, and its job starts a further process, as one that runs clang does.
SCRIPT = """
import signal, sys, ehlab
from ehlab.llvm.worker import call
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
try:
    call("subprocess:call", ["sleep", "600"], doing="a job", resident=sys.argv[1] == "True")
except KeyboardInterrupt:
    print(ehlab.parse("define void @f() { ret void }")["f"].name, flush=True)
    input()
"""


@pytest.fixture(params=[False, True], ids=["forked", "resident"])
def busy(request, tmp_path):
    """A script that waits for a job, and the processes under it."""
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, tmp_path / "script.py", str(request.param)]
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as script:
        wait_until(lambda: any(p.name() == "sleep" for p in script.children(recursive=True)))
        yield script, script.children(recursive=True)
        if script.poll() is None:
            script.kill()


def are_gone(processes):
    return all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in processes)


def test_no_worker_outlives_a_killed_parent(busy):
    script, workers = busy
    script.kill()
    wait_until(lambda: are_gone(workers))


def test_an_interrupt_stops_the_job_and_leaves_ehlab_usable(busy):
    script, workers = busy
    script.send_signal(signal.SIGINT)
    assert script.stdout.readline() == "f\n"
    wait_until(lambda: are_gone(workers))


@pytest.mark.parametrize("resident", [False, True])
def test_a_crash_and_a_hang_are_errors(resident):
    with pytest.raises(ehlab.Crash, match=r"a job crashed \(Abort"):
        call("os:abort", doing="a job", resident=resident)
    with pytest.raises(ehlab.Timeout, match=r"a job was stopped after 0\.5 seconds"):
        call("time:sleep", 600, doing="a job", timeout=0.5, resident=resident)
    assert call("builtins:print", "hello", doing="a job", resident=resident).log == "hello\n"


def test_a_worker_that_was_killed_while_idle_is_replaced():
    server = psutil.Process(call("os:getppid", doing="a job").value)
    server.kill()
    wait_until(lambda: are_gone([server]))
    assert ehlab.parse(IR).functions


def test_llvms_options_do_not_stick():
    assert "IR Dump" in emit(IR, options=["-print-after-all"]).log
    assert emit(IR).log == ""


def test_threads_get_their_own_answers():
    names = [f"f{n}" for n in range(12)]
    with ThreadPoolExecutor(3) as pool:
        modules = pool.map(lambda name: ehlab.parse(IR.replace("@f", f"@{name}")), names)
    assert [module.functions[0].name for module in modules] == names


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_starts_its_own_worker():
    ours = call("os:getppid", doing="a job").value
    if (child := os.fork()) == 0:
        os._exit(call("os:getppid", doing="a job").value == ours)
    assert os.waitpid(child, 0)[1] == 0
    assert call("os:getppid", doing="a job").value == ours


def test_importing_and_loading_import_nothing_heavy():
    code = f"import ehlab, sys; ehlab.parse({IR!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"llvmlite", "pandas", "matplotlib", "ipywidgets"} & set(loaded)
