"""In the worker: start a guest with code in it, by llvmlite's JIT or under qemu."""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from ehlab.llvm._guest import Loaded
from ehlab.llvm.emulation import Emulator
from ehlab.llvm.harness import ONE_SECTION, SERVER
from ehlab.support.errors import NotApplicable
from ehlab.support.files import temporary_space

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
llvm.initialize_native_asmparser()

_LIBRARIES = ("libgcc_s.so.1", "libstdc++.so.6", "libm.so.6")
_STACK, _MOST_OUTPUT = 64 << 20, 16 << 20
_M_ARENA_MAX = -8
_LARGEST_CACHED_CHUNK, _CACHED_CHUNKS = 1040, 16


class Code(NamedTuple):
    guest: Loaded
    address: Callable[[str], int]  # of a symbol that the code exports


def load_libraries(*more: str) -> None:
    for library in (*_LIBRARIES, *more):
        try:
            ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
        except OSError:
            raise NotApplicable(f"a native run of this module needs {library}") from None


@contextlib.contextmanager
def in_jit(
    module: Any = None, objects: Sequence[bytes] = (), output: int | None = None, memory: int = 0
) -> Iterator[Code]:
    """`output` is the file for stdout and stderr, and `memory` a limit in bytes."""
    load_libraries()
    llvm.set_option("ehlab", ONE_SECTION)
    # The server has an engine of its own, since the code may define what it calls.
    server = _engine(llvm.parse_assembly(SERVER), 0)
    server.finalize_object()
    for name in ("ehlab.hook", "ehlab.escaped"):
        llvm.add_symbol(name, server.get_function_address(name))
    engine = _engine(module or llvm.parse_assembly(""), 2)
    for code in objects:
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    serve = ctypes.CFUNCTYPE(None, ctypes.c_int)(server.get_function_address("ehlab.start"))
    with contextlib.ExitStack() as stack:

        def start(channel: int, _: int) -> None:
            if process := os.fork():
                stack.callback(os.waitpid, process, 0)
                stack.callback(os.kill, process, signal.SIGKILL)
                return
            try:
                _become_guest(partial(serve, channel), output, memory)
            finally:
                os._exit(1)

        yield Code(Loaded(start, ctypes.sizeof(ctypes.c_void_p)), engine.get_global_value_address)


def _engine(module: Any, level: int) -> Any:
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(opt=level)
    return llvm.create_mcjit_compiler(module, machine)


def _become_guest(serve: Callable[[], None], output: int | None, memory: int) -> None:
    libc = ctypes.CDLL(None)
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY) if output is None else output, stream)
    libc.setvbuf(ctypes.c_void_p.in_dll(libc, "stdout"), None, 2, 0)  # unbuffered
    _limit(resource.RLIMIT_FSIZE, _MOST_OUTPUT)
    if memory:
        _limit(resource.RLIMIT_DATA, memory)

    def in_thread() -> None:
        # `malloc` keeps small chunks of the main heap that starting this thread has freed.
        for size in range(16, _LARGEST_CACHED_CHUNK, 16):
            for _ in range(_CACHED_CHUNKS):
                libc.malloc(size)
        serve()

    # A new thread's stack and heap are mapped beside the code, as 32-bit pointers need.
    libc.mallopt(_M_ARENA_MAX, 64)
    threading.stack_size(_STACK)
    thread = threading.Thread(target=in_thread)
    thread.start()
    thread.join()


def _limit(kind: int, most: int) -> None:
    hard = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (most if hard < 0 else min(most, hard), hard))


@contextlib.contextmanager
def in_qemu(emulator: Emulator, library: bytes = b"") -> Iterator[Code]:
    """The code is a shared library, whose symbols then hide none of the system's from it."""
    _limit(resource.RLIMIT_CORE, 0)
    with contextlib.ExitStack() as stack:
        with temporary_space():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            (folder / "server").write_bytes(emulator.server)
            (folder / "server").chmod(0o700)
            (folder / "code.so").write_bytes(library)

        def start(channel: int, of_runs: int) -> None:
            command = [*emulator.command, "-s", str(_STACK), str(folder / "server"), str(channel)]
            nowhere = subprocess.DEVNULL
            process = subprocess.Popen(
                command, stdin=nowhere, stdout=nowhere, stderr=nowhere, pass_fds=(channel, of_runs)
            )
            stack.enter_context(process)
            stack.callback(process.kill)

        guest = Loaded(start, emulator.word)
        handle = guest.call("dlopen", str(folder / "code.so"), os.RTLD_LAZY) if library else 0
        if library and not handle:
            said = guest.text_at(guest.call("dlerror")).removeprefix(f"{folder}/code.so: ")
            raise NotApplicable(f"the machine code cannot be loaded: {said}")
        yield Code(guest, cache(partial(guest.call, "dlsym", handle)))
