"""The JIT in the worker: compile once, then run each call in a child that is free to die."""

from __future__ import annotations

import contextlib
import ctypes
import os
import pickle
import signal
import tempfile
from collections.abc import Sequence
from typing import IO, Any

import llvmlite.binding as llvm

from ehlab.llvm._jit_child import Child
from ehlab.llvm.jit_plan import Entry, Event, Plan, Report
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.text import readable

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
llvm.initialize_native_asmparser()

_LIBRARIES = ("libgcc_s.so.1", "libstdc++.so.6", "libm.so.6")
_LIBOBJC = "libobjc.so.4"


def link(texts: Sequence[str]) -> str:
    first, *others = map(llvm.parse_assembly, texts)
    for other in others:
        other.triple, other.data_layout = first.triple, first.data_layout
        try:
            first.link_in(other)
        except RuntimeError as error:
            raise Error(f"the modules cannot be linked: {error}") from None
    return str(first)


def load_libraries(*more: str) -> None:
    for library in (*_LIBRARIES, *more):
        try:
            ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
        except OSError:
            raise NotApplicable(f"a native run of this module needs {library}") from None


def run(plan: Plan) -> tuple[list[str], list[Report]]:
    """The symbols that nothing defines; or, if there are none, a report for each call."""
    load_libraries(*([_LIBOBJC] if plan.needs_libobjc else []))
    try:
        module = llvm.parse_assembly(plan.text)
        module.verify()
    except RuntimeError as error:
        raise NotApplicable(f"the module does not fit this machine: {str(error)[:600]}") from None
    child = Child(plan)
    for name, callback in child.callbacks.items():
        llvm.add_symbol(name, ctypes.cast(callback, ctypes.c_void_p).value)
    if missing := _undefined(module, child):
        return missing, []
    machine = llvm.Target.from_triple(module.triple).create_target_machine(opt=2)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return [], [
        _run_one(child, engine.get_function_address(entry.symbol), entry, args, plan.timeout)
        for entry, args in plan.calls
    ]


def _undefined(module: Any, child: Child) -> list[str]:
    process = ctypes.CDLL(None)
    values = [*module.functions, *module.global_variables]
    names = [value.name.removeprefix("\1") for value in values if value.is_declaration]
    ours = ("llvm.", *child.callbacks)
    process.dlsym.restype = ctypes.c_void_p
    return [n for n in names if not n.startswith(ours) and not process.dlsym(None, n.encode())]


def _run_one(child: Child, address: int, entry: Entry, args: list[Any], timeout: float) -> Report:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as event_log:
        process = os.fork()
        if not process:
            try:
                child.run(address, entry, args, output.fileno(), event_log.fileno())
            finally:
                os._exit(1)
        status, is_late = wait_for(process, timeout)
        output.seek(0)
        report = _read(event_log)
        report.output = readable(output.read())
    if not report.status and is_late:
        report.status = "timed out"
    elif not report.status and status < 0:
        report.status, report.signal = "crashed", signal.Signals(-status).name
    elif not report.status:
        report.status, report.value = "exited", status
    return report


def wait_for(process: int, timeout: float) -> tuple[int, bool]:
    """A child's exit status, and whether it was killed for taking too long."""
    expired = []

    def expire(*_: object) -> None:
        expired.append(True)
        with contextlib.suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)

    signal.signal(signal.SIGALRM, expire)
    signal.setitimer(signal.ITIMER_REAL, timeout)
    status = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    signal.setitimer(signal.ITIMER_REAL, 0)
    return status, bool(expired)


def _read(event_log: IO[bytes]) -> Report:
    """The child writes each event as it happens, so those before a crash are kept."""
    report = Report()
    event_log.seek(0)
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while isinstance(entry := pickle.load(event_log), Event):
            report.events.append(entry)
        report.status, report.value, report.exception = entry
    return report
