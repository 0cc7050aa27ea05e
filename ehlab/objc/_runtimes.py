"""The two runtimes, each as its entry points and its type information."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ehlab.ir import NULL, Module, Value
from ehlab.ir.text.lexical import escape, quote


@dataclass(frozen=True)
class Runtime:
    """An entry point is the text of its declaration, and is empty where the runtime has none."""

    name: str
    clang_name: str  # for -fobjc-runtime=, where the target does not imply it
    personality: str
    type_info: Callable[[Module, str], Value]  # of a class's name, or of "id"
    offset_variable: str
    has_arc: bool = False
    rethrow: str = ""  # with none, the object is thrown again
    begin_catch: str = ""
    end_catch: str = ""
    pool_push: str = ""  # with none, a pool is an NSAutoreleasePool
    pool_pop: str = ""
    terminate: str = ""  # needed only where a catch must be ended
    throw: str = "void @objc_exception_throw(ptr) noreturn"
    sync_enter: str = "i32 @objc_sync_enter(ptr)"
    sync_exit: str = "i32 @objc_sync_exit(ptr)"


def c_string(module: Module, name: str, text: str) -> Value:
    data = text.encode() + b"\0"
    content = f'[{len(data)} x i8] c"{escape(data)}"'
    return module.add_global(f"@{quote(name)} = private unnamed_addr constant {content}, align 1")


def _apple_type_info(module: Module, class_name: str) -> Value:
    """A C++ `type_info` whose virtual table matches by class."""
    if class_name == "id":
        return module.add_global("@OBJC_EHTYPE_id = external global { ptr, ptr, ptr }")
    table = module.add_global("@objc_ehtype_vtable = external global ptr")
    name = c_string(module, f"OBJC_CLASS_NAME_{class_name}", class_name)
    class_ = module.add_global(f"@{quote(f'OBJC_CLASS_$_{class_name}')} = external global ptr")
    fields = (
        f"getelementptr inbounds (ptr, ptr {table.ref}, i32 2), ptr {name.ref}, ptr {class_.ref}"
    )
    ref = f"@{quote(f'OBJC_EHTYPE_$_{class_name}')}"
    return module.add_global(f"{ref} = weak global {{ ptr, ptr, ptr }} {{ ptr {fields} }}")


def _gnu_type_info(module: Module, class_name: str) -> Value:
    """The class's name. This runtime cannot tell any object from anything at all."""
    return NULL if class_name == "id" else c_string(module, f"class.{class_name}", class_name)


APPLE = Runtime(
    "apple",
    clang_name="macosx-11",
    personality="i32 @__objc_personality_v0(...)",
    type_info=_apple_type_info,
    offset_variable="OBJC_IVAR_$_{owner}.{ivar}",
    has_arc=True,
    rethrow="void @objc_exception_rethrow() noreturn",
    begin_catch="ptr @objc_begin_catch(ptr)",
    end_catch="void @objc_end_catch()",
    pool_push="ptr @llvm.objc.autoreleasePoolPush() nounwind",
    pool_pop="void @objc_autoreleasePoolPop(ptr)",
    terminate="void @objc_terminate() noreturn",
)
GNU = Runtime(
    "gnu",
    clang_name="gcc",
    personality="i32 @__gnu_objc_personality_v0(...)",
    type_info=_gnu_type_info,
    offset_variable="__objc_ivar_offset_value_{owner}.{ivar}",
)
RUNTIMES = {runtime.name: runtime for runtime in (APPLE, GNU)}
