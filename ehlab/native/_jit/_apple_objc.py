"""A stand-in for Apple's Objective-C runtime: exceptions, locks, and counted references.

An exception is a C++ one that holds the object. Nothing is ever deallocated, so weak references
stay valid, and a block is not copied.
"""

from __future__ import annotations

from ehlab.ir import Builder, Call, Invoke, split_edge
from ehlab.llvm.jit_plan import Role
from ehlab.native._jit._image import Image
from ehlab.native._jit._stubs import Stubs

# A name, its role, the number of its pointer arguments, and its result.
_REPORTED: list[tuple[str, Role, int, str]] = [
    ("retain", "retain", 1, "ptr"),
    ("retainAutoreleasedReturnValue", "retain", 1, "ptr"),
    ("claimAutoreleasedReturnValue", "retain", 1, "ptr"),
    ("retainBlock", "retain", 1, "ptr"),
    ("release", "release", 1, "void"),
    ("autorelease", "release", 1, "ptr"),
    ("autoreleaseReturnValue", "release", 1, "ptr"),
    ("retainAutorelease", "note", 1, "ptr"),
    ("retainAutoreleaseReturnValue", "note", 1, "ptr"),
    ("unsafeClaimAutoreleasedReturnValue", "note", 1, "ptr"),
    ("autoreleasePoolPush", "note", 0, "ptr"),
    ("autoreleasePoolPop", "note", 1, "void"),
    ("sync_enter", "note", 1, "i32"),
    ("sync_exit", "note", 1, "i32"),
    ("exception_throw", "throw", 1, "void"),
]
_GET = "  %value = call ptr @ehlab.objc.load(ptr %a0)\n"
_COPY = "  %value = call ptr @ehlab.objc.load(ptr %a1)\n"
_SET = "  call void @ehlab.objc.store(ptr %a0, ptr {})\n"
_WRITTEN_OUT = {
    "ptr @objc_begin_catch(ptr %a0)": "  %held = call ptr @__cxa_begin_catch(ptr %a0)\n"
    "  %object = load ptr, ptr %held\n  ret ptr %object",
    "void @objc_end_catch()": "  call void @__cxa_end_catch()\n  ret void",
    "void @objc_exception_rethrow()": "  call void @__cxa_rethrow()\n  unreachable",
    "void @objc_terminate()": "  call void @abort()\n  unreachable",
    "void @objc_storeStrong(ptr %a0, ptr %a1)": f"{_GET}  call ptr @objc_retain(ptr %a1)\n"
    f"{_SET.format('%a1')}  call void @objc_release(ptr %value)\n  ret void",
    "ptr @objc_initWeak(ptr %a0, ptr %a1)": f"{_SET.format('%a1')}  ret ptr %a1",
    "ptr @objc_storeWeak(ptr %a0, ptr %a1)": f"{_SET.format('%a1')}  ret ptr %a1",
    "ptr @objc_loadWeak(ptr %a0)": f"{_GET}  ret ptr %value",
    "ptr @objc_loadWeakRetained(ptr %a0)": f"{_GET}  call ptr @objc_retain(ptr %value)\n"
    "  ret ptr %value",
    "void @objc_copyWeak(ptr %a0, ptr %a1)": f"{_COPY}{_SET.format('%value')}  ret void",
    "void @objc_moveWeak(ptr %a0, ptr %a1)": f"{_COPY}{_SET.format('%value')}  ret void",
    "void @objc_destroyWeak(ptr %a0)": "  ret void",
}


def add_runtime(image: Image, stubs: Stubs) -> None:
    image.library("ptr @__cxa_begin_catch(ptr)", "void @__cxa_end_catch()", "void @__cxa_rethrow()")
    image.library("void @abort()")
    _add_accessors(image)
    defined = {function.ref for function in image.functions}
    bodies = dict(_WRITTEN_OUT)
    for name, role, count, result in _REPORTED:
        body = stubs.body(f"objc_{name}", role, ["ptr"] * count, result)
        bodies[f"{result} @objc_{name}({'ptr %a0' if count else ''})"] = body
    for header, body in bodies.items():
        if header.partition(" ")[2].partition("(")[0] not in defined:
            image.define(header, body)
    for call in list(image.calls()):
        _lower_arc_call(image, call)


def _add_accessors(image: Image) -> None:
    load, store = "  %value = load ptr, ptr %slot\n", "  store ptr %value, ptr %slot\n"
    if image.is_ilp32:
        load = "  %bits = load i32, ptr %slot\n  %value = call ptr @ehlab.widen(i32 %bits)\n"
        store = "  %bits = ptrtoint ptr %value to i32\n  store i32 %bits, ptr %slot\n"
    image.define("ptr @ehlab.objc.load(ptr %slot)", f"{load}  ret ptr %value")
    image.define("void @ehlab.objc.store(ptr %slot, ptr %value)", f"{store}  ret void")


def _lower_arc_call(image: Image, call: Call) -> None:
    """Turn the intrinsics and the attached calls into calls, and drop what only marks."""

    def entry_point(name: str) -> str:
        return name.replace("llvm.objc.", "objc_").replace(".", "_")

    marker = image.module.flag("clang.arc.retainAutoreleasedReturnValueMarker") or "!"
    is_marker = call.is_inline_asm and call.callee.ref.endswith(f' {marker[1:]}, ""')
    if is_marker or call.callee_name.startswith("llvm.objc.clang.arc."):
        call.erase()
    elif call.callee_name.startswith("llvm.objc."):
        call.set_operand(
            -1, image.module.declare(f"declare void @{entry_point(call.callee_name)}()")
        )
    elif attached := call.bundle("clang.arc.attachedcall"):
        call.set_bundles([bundle for bundle in call.bundles if bundle[1] != attached])
        if isinstance(call, Invoke):
            builder = Builder.at_start(split_edge(call.block, call.normal_dest))
        else:
            builder = Builder.below(call)
        if call.type == "ptr":
            builder.call(image.module[entry_point(attached[0].name)], [call])
