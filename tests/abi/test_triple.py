"""What `Triple` says of a target is what `llc` does for it."""

import re
import subprocess

import pytest

import ehlab
from ehlab.abi.machine_calls import callee_symbol
from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.abi.triple import ExceptionHandling, Triple

TRIPLES = """
x86_64-linux-gnu i386-linux-gnu x86_64-pc-windows-gnu x86_64-w64-mingw32 i686-w64-mingw32
i686-pc-windows-msvc i686-pc-windows-itanium x86_64-pc-windows-itanium x86_64-pc-cygwin
i686-pc-cygwin x86_64-unknown-uefi i686-unknown-uefi aarch64-unknown-uefi x86_64-pc-windows-elf
x86_64-pc-win32-macho x86_64-pc-windows-msvc-elf x86_64-pc-windows-coreclr thumbv7-windows-msvc
x86_64-pc-windows-msvc19.33.0 aarch64-w64-mingw32 arm64ec-pc-windows-msvc x86_64-win32
arm-apple-ios armv6-apple-darwin thumbv7s-apple-ios9.0.0 armv7k-apple-watchos armv7k-apple-ios
armv7-apple-watchos thumbv7em-apple-none-macho thumbv7m-apple-darwin armv7-apple-tvos
armv7-apple-macosx arm64_32-apple-watchos arm64-apple-ios17-simulator arm64e-apple-xros
armv7-linux-gnueabihf arm-linux-gnu arm-none-eabi armv7-netbsd-eabi armv7-linux-androideabi21
armv7-linux-android armv7-unknown-freebsd armv7-openbsd armv7-linux-musleabi armv7-linux-ohos
armebv7-none-eabi arm-unknown-unknown wasm32-unknown-emscripten wasm64-wasi riscv64-linux-gnu
powerpc64le-linux-gnu s390x-linux-gnu aarch64-linux-android x86_64-apple-macosx14
""".split()
CLEANUP = """declare void @g()
declare i32 @__gxx_personality_v0(...)
define void @f() personality ptr @__gxx_personality_v0 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %e = landingpad {ptr, i32} cleanup
  call void @g()
  resume {ptr, i32} %e
}"""
FUNCLET = """declare void @g()
declare i32 @__CxxFrameHandler3(...)
define void @f() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %pad
done:
  ret void
pad:
  %p = cleanuppad within none []
  call void @g() [ "funclet"(token %p) ]
  unreachable
}"""
SIGNS = {
    "SjLj_Register": ExceptionHandling.SJLJ,
    ".seh_proc": ExceptionHandling.WIN_EH,
    ".fnstart": ExceptionHandling.ARM_EHABI,
    ".cfi_personality": ExceptionHandling.DWARF_CFI,
}
FORMATS = {".def": "coff", ".subsections_via_symbols": "macho", ".functype": "wasm", ".type": "elf"}


def llc(text, triple):
    command = ["llc-22", "-O0", f"-mtriple={triple}"]
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout


def module_for(triple, text):
    return ehlab.parse(f'target triple = "{triple}"\n{text}')


@pytest.mark.needs("llc")
@pytest.mark.parametrize("text", TRIPLES)
def test_against_llc(text):
    triple, assembly = Triple.parse(text), llc(CLEANUP, text)
    assert triple.object_format == next(f for sign, f in FORMATS.items() if sign in assembly)
    has_tables = triple.object_format == "coff" and "$stateUnwindMap$" in llc(FUNCLET, text)
    otherwise = ExceptionHandling.WIN_EH if has_tables else ExceptionHandling.NONE
    assert triple.exception_handling == next((SIGNS[s] for s in SIGNS if s in assembly), otherwise)
    assert triple.has_funclet_tables == has_tables
    assert triple.is_ehabi_compatible == ("__cxa_end_cleanup" in assembly)
    for resume in re.findall(r"_Unwind_(?:SjLj_)?Resume|__cxa_end_cleanup", assembly):
        assert SYMBOLS[resume] is Role.RESUME


def test_parts():
    triple = Triple.parse("arm64-apple-macosx14.2.0")
    assert (triple.arch, triple.os, triple.os_version) == ("aarch64", "macos", (14, 2, 0))
    assert not Triple.parse("") and not Triple.parse("unknown-unknown-unknown")


@pytest.mark.parametrize("triple", ["x86_64-pc-windows-gnu", "x86_64-unknown-uefi"])
def test_costs_and_crosscheck_both_read_funclet_tables(triple):
    module = module_for(triple, FUNCLET)
    assert ehlab.crosscheck(module, "wineh-states").verdict.tolist() == ["agrees"]
    assert ehlab.landingpad.costs(module).model.tolist() == ["windows"]


@pytest.mark.parametrize("triple", ["arm-apple-ios", "armv7-apple-ios", "thumbv7s-apple-tvos"])
def test_lint_knows_every_sjlj_target(triple):
    assert [f.rule for f in ehlab.lint(module_for(triple, CLEANUP))] == ["personality-target"]


def test_a_cleanup_ends_as_the_target_ends_it():
    function = module_for("armv7-linux-ohos", CLEANUP)["f"]
    assert callee_symbol(function.blocks[-1].terminator) == "__cxa_end_cleanup"
