"""The IR that stands between machine code and Python, on any target.

Code runs in a process of its own, the guest, which `SERVER` makes do as Python says. A stub puts
its arguments in `%slots` and calls `@ehlab.hook`, and a driver takes a function's from there. Both
are typed IR, so it is LLVM that knows the calling convention.
"""

from __future__ import annotations

from collections.abc import Sequence

REPLY, RETURNED, ESCAPED = -1, -2, -3  # what a message is, if not the number of a stub
BUFFER_SIZE = 1 << 15
HOOK, ESCAPE = "void @ehlab.hook(i32, ptr, i32)", "void @ehlab.escaped(ptr)"
PERSONALITY = "@__gxx_personality_v0"
# libgcc finds no unwind table where the code of two objects is interleaved, as the JIT may place
# their sections. So each has one section of code: no comdats, and by this option no cold section.
ONE_SECTION = "-profile-guided-section-prefix=false"

_ARGUMENTS = range(6)
_LOAD_ARGUMENTS = "\n".join(
    f"  %at{i} = getelementptr i64, ptr %command, i32 {i + 3}\n  %a{i} = load ptr, ptr %at{i}"
    for i in _ARGUMENTS
)

# A command is nine 64-bit words: a function, how many bytes follow for the buffer, how many to send
# back (0 for no reply), and six arguments. With no function, it ends a hook. A message has its
# kind, its size, a value and bytes of the buffer, which for a hook are its slots, there and back.
# Sizes have the type `ptr`, which is as wide as `size_t` everywhere.
SERVER = f"""
@channel = internal global i32 0
@message = internal global [{BUFFER_SIZE + 16} x i8] zeroinitializer, align 16
@lock = internal global [64 x i8] zeroinitializer, align 16

declare ptr @recv(i32, ptr, ptr, i32)
declare ptr @send(i32, ptr, ptr, i32)
declare ptr @dlsym(ptr, ptr)
declare ptr @memcpy(ptr, ptr, ptr)
declare i32 @fork()
declare void @_exit(i32)
declare void @abort()
declare i32 @pthread_mutexattr_init(ptr)
declare i32 @pthread_mutexattr_settype(ptr, i32)
declare i32 @pthread_mutex_init(ptr, ptr)
declare i32 @pthread_mutex_lock(ptr)
declare i32 @pthread_mutex_unlock(ptr)
declare i32 @_Unwind_RaiseException(ptr)

define internal void @receive(ptr %into, ptr %size) {{
  %is.empty = icmp eq ptr %size, null
  br i1 %is.empty, label %done, label %wait
wait:
  %channel = load i32, ptr @channel
  %got = call ptr @recv(i32 %channel, ptr %into, ptr %size, i32 256) ; MSG_WAITALL
  %is.whole = icmp eq ptr %got, %size
  br i1 %is.whole, label %done, label %closed
closed:
  call void @_exit(i32 1)
  unreachable
done:
  ret void
}}

define internal void @tell(i32 %kind, ptr %value, ptr %size) {{
  store i32 %kind, ptr @message
  %bytes = ptrtoint ptr %size to i32
  store i32 %bytes, ptr getelementptr (i8, ptr @message, i32 4)
  %bits = ptrtoint ptr %value to i64
  store i64 %bits, ptr getelementptr (i8, ptr @message, i32 8)
  %channel = load i32, ptr @channel
  call ptr @send(i32 %channel, ptr @message, ptr %size, i32 0)
  ret void
}}

define internal ptr @serve() uwtable {{
  %command = alloca [9 x i64]
  br label %next
next:
  call void @receive(ptr %command, ptr inttoptr (i32 72 to ptr))
  %function = load ptr, ptr %command
  %at.given = getelementptr i64, ptr %command, i32 1
  %given = load ptr, ptr %at.given
  %at.wanted = getelementptr i64, ptr %command, i32 2
  %wanted = load ptr, ptr %at.wanted
{_LOAD_ARGUMENTS}
  call void @receive(ptr getelementptr (i8, ptr @message, i32 16), ptr %given)
  %is.last = icmp eq ptr %function, null
  br i1 %is.last, label %done, label %obey
obey:
  %result = call ptr %function({", ".join(f"ptr %a{i}" for i in _ARGUMENTS)})
  %is.silent = icmp eq ptr %wanted, null
  br i1 %is.silent, label %next, label %reply
reply:
  call void @tell(i32 {REPLY}, ptr %result, ptr %wanted)
  br label %next
done:
  ret ptr %a0
}}

define void @ehlab.hook(i32 %stub, ptr %slots, i32 %bytes) uwtable {{
  %size = inttoptr i32 %bytes to ptr
  %whole = getelementptr i8, ptr %size, i32 16
  call i32 @pthread_mutex_lock(ptr @lock)
  call ptr @memcpy(ptr getelementptr (i8, ptr @message, i32 16), ptr %slots, ptr %size)
  call void @tell(i32 %stub, ptr %slots, ptr %whole)
  %exception = call ptr @serve()
  call ptr @memcpy(ptr %slots, ptr getelementptr (i8, ptr @message, i32 16), ptr %size)
  call i32 @pthread_mutex_unlock(ptr @lock)
  %returns = icmp eq ptr %exception, null
  br i1 %returns, label %return, label %throw
throw:
  call i32 @_Unwind_RaiseException(ptr %exception)
  call void @abort()
  unreachable
return:
  ret void
}}

define void @ehlab.escaped(ptr %exception) uwtable {{
  call void @ehlab.hook(i32 {ESCAPED}, ptr %exception, i32 0)
  unreachable
}}

define internal void @enter(ptr %driver, ptr %slots, ptr %function) uwtable {{
  call void %driver(ptr %slots, ptr %function)
  call void @ehlab.hook(i32 {RETURNED}, ptr null, i32 0)
  unreachable
}}

define internal i32 @spawn(i32 %channel) uwtable {{
  %child = call i32 @fork()
  %is.child = icmp eq i32 %child, 0
  br i1 %is.child, label %serve, label %return
serve:
  store i32 %channel, ptr @channel
  call ptr @serve()
  unreachable
return:
  ret i32 %child
}}

define void @ehlab.start(i32 %channel) uwtable {{
  %kind = alloca i64
  call i32 @pthread_mutexattr_init(ptr %kind)
  call i32 @pthread_mutexattr_settype(ptr %kind, i32 1) ; recursive
  call i32 @pthread_mutex_init(ptr @lock, ptr %kind)
  store i32 %channel, ptr @channel
  %size = inttoptr i32 16 to ptr
  call void @tell(i32 {REPLY}, ptr getelementptr (i8, ptr @message, i32 16), ptr %size)
  call void @tell(i32 {REPLY}, ptr @dlsym, ptr %size)
  call void @tell(i32 {REPLY}, ptr @enter, ptr %size)
  call void @tell(i32 {REPLY}, ptr @spawn, ptr %size)
  call ptr @serve()
  unreachable
}}
"""


def store_in_slot(value: str, type_: str, index: int) -> str:
    """Slots are 64-bit words. A wide value fills several, and Python knows how much is meant."""
    return f"{_slot_address(value, index)}\n  store {type_} {value}, ptr {value}.slot, align 8"


def load_from_slot(name: str, type_: str, index: int) -> str:
    return f"{_slot_address(name, index)}\n  {name} = load {type_}, ptr {name}.slot, align 8"


def _slot_address(name: str, index: int) -> str:
    return f"  {name}.slot = getelementptr i64, ptr %slots, i32 {index}"


def stub_lines(number: int, size: int, stored: Sequence[tuple[str, str, int]]) -> list[str]:
    """How a stub begins. Each of `stored` is a value, its type and its slot, of `size` in all."""
    return [
        f"  %slots = alloca [{size} x i64], align 8",
        *(store_in_slot(*each) for each in stored),
        f"  call void @ehlab.hook(i32 {number}, ptr %slots, i32 {8 * size})",
    ]


def driver_lines(call: str, has_result: bool) -> list[str]:
    """Make a call, and tell Python of an exception. The lines that follow have its `%result`."""
    return [
        f"  {'%result = ' if has_result else ''}invoke {call} to label %done unwind label %pad",
        "pad:\n  %caught = landingpad { ptr, i32 } catch ptr null",
        "  %exception = extractvalue { ptr, i32 } %caught, 0",
        "  call void @ehlab.escaped(ptr %exception)\n  unreachable\ndone:",
    ]
