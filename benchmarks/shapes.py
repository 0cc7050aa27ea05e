"""Functions of any size, each a row of like scopes, as real code grows."""

from __future__ import annotations

_DECLARATIONS = """
declare i32 @work(i32)
declare void @use(ptr)
declare void @tidy(i32) nounwind
declare ptr @llvm.objc.retain(ptr)
declare void @llvm.objc.release(ptr)
declare i32 @__gxx_personality_sj0(...)
declare i32 @__CxxFrameHandler3(...)
!0 = !{}
"""


def _module(triple: str, personality: str, scopes: list[str], before: str = "") -> str:
    attached = f"personality ptr @{personality}" if personality else ""
    head = f"define i32 @f(i32 %v0, ptr %p, i1 %c) {attached} {{\n  br label %s0\n"
    body = f"{head}{''.join(scopes)}s{len(scopes)}:\n  ret i32 0\n}}\n"
    return f'target triple = "{triple}"\n{before}{body}{_DECLARATIONS}'


def landing_pads(size: int, callee: str = "work", before: str = "") -> str:
    """Each scope is a loop with an invariant branch and two invokes that share a pad."""
    scopes = [
        f"""s{n}:
  br label %loop{n}
loop{n}:
  %i{n} = phi i32 [ %v{n}, %s{n} ], [ %v{n + 1}, %next{n} ]
  br i1 %c, label %first{n}, label %second{n}
first{n}:
  %a{n} = invoke i32 @{callee}(i32 %i{n}) to label %second{n} unwind label %pad{n}
second{n}:
  %v{n + 1} = invoke i32 @work(i32 %i{n}) to label %next{n} unwind label %pad{n}
next{n}:
  %done{n} = icmp eq i32 %v{n + 1}, 0
  br i1 %done{n}, label %s{n + 1}, label %loop{n}
pad{n}:
  %e{n} = landingpad {{ ptr, i32 }} cleanup
  call void @tidy(i32 %i{n})
  resume {{ ptr, i32 }} %e{n}
"""
        for n in range(size)
    ]
    return _module("armv7-apple-ios", "__gxx_personality_sj0", scopes, before)


def calls_to_inline(size: int) -> str:
    small = "define i32 @small(i32 %x) {\n  %y = call i32 @work(i32 %x)\n  ret i32 %y\n}\n"
    return landing_pads(size, "small", small)


def funclets(size: int) -> str:
    """Each scope is a try with a cleanup inside it and one handler."""
    scopes = [
        f"""s{n}:
  %a{n} = invoke i32 @work(i32 %v0) to label %s{n + 1} unwind label %cleanup{n}
cleanup{n}:
  %c{n} = cleanuppad within none []
  call void @tidy(i32 {n}) [ "funclet"(token %c{n}) ]
  cleanupret from %c{n} unwind label %dispatch{n}
dispatch{n}:
  %d{n} = catchswitch within none [label %handler{n}] unwind to caller
handler{n}:
  %h{n} = catchpad within %d{n} [ptr null, i32 64, ptr null]
  call void @use(ptr %p) [ "funclet"(token %h{n}) ]
  catchret from %h{n} to label %s{n + 1}
"""
        for n in range(size)
    ]
    return _module("i686-pc-windows-msvc", "__CxxFrameHandler3", scopes)


def retains(size: int) -> str:
    """Each scope retains an object of its own, and uses it on one side of a branch."""
    scopes = [
        f"""s{n}:
  %o{n} = load ptr, ptr %p
  %r{n} = call ptr @llvm.objc.retain(ptr %o{n})
  br i1 %c, label %use{n}, label %end{n}
use{n}:
  call void @use(ptr %o{n})
  br label %end{n}
end{n}:
  call void @llvm.objc.release(ptr %o{n}), !clang.imprecise_release !0
  br label %s{n + 1}
"""
        for n in range(size)
    ]
    return _module("arm64-apple-macosx14", "", scopes)
