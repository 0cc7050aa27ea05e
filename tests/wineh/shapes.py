"""Functions of any size, in the shapes that would make a careless walk deep or quadratic."""

import ehlab

HEAD = """target triple = "i686-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
declare void @work(i32)
declare void @quiet(i32) nounwind
define void @f(i1 %flag) personality ptr @__CxxFrameHandler3 {
entry:
br label %b0
"""


def _module(lines):
    return ehlab.parse(HEAD + "\n".join(lines) + "\n}")


def nested_catches(depth):
    """Each handler holds the next try, and all of them can branch to one dead end."""
    lines, parent = [], "none"
    for n in range(depth):
        bundle = f'[ "funclet"(token {parent}) ]' * (n > 0)
        lines += [
            f"b{n}: invoke void @work(i32 {n}) {bundle} to label %end unwind label %d{n}",
            f"d{n}: %s{n} = catchswitch within {parent} [label %c{n}] unwind to caller",
            f"c{n}: %p{n} = catchpad within %s{n} [ptr null, i32 64, ptr null]",
            f"br i1 %flag, label %b{n + 1}, label %end",
        ]
        parent = f"%p{n}"
    return _module([*lines, f"b{depth}: unreachable", "end: unreachable"])


def chained_cleanups(count):
    lines = []
    for n in range(count):
        lines += [
            f"b{n}: invoke void @work(i32 {n}) to label %b{n + 1} unwind label %c{n}",
            f"c{n}: %p{n} = cleanuppad within none []",
            f"cleanupret from %p{n} unwind " + (f"label %c{n - 1}" if n else "to caller"),
        ]
    return _module([*lines, f"b{count}: ret void"])


def one_pad(count, callee="work"):
    """Every invoke unwinds to one pad, which has a phi."""
    lines = [
        f"b{n}: invoke void @{callee}(i32 {n}) to label %b{n + 1} unwind label %pad"
        for n in range(count)
    ]
    incoming = ", ".join(f"[ {n}, %b{n} ]" for n in range(count))
    pad = [
        f"pad: %which = phi i32 {incoming}",
        "%p = cleanuppad within none []",
        'call void @work(i32 %which) [ "funclet"(token %p) ]',
        "cleanupret from %p unwind to caller",
    ]
    return _module([*lines, f"b{count}: ret void", *pad])
