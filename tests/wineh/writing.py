"""Small functions for tests, written without their declarations."""

import ehlab

DECLARATIONS = """
@type = global i32 0
@flag = global i1 false
@seven = constant i32 7
declare i32 @__CxxFrameHandler3(...)
declare i32 @__C_specific_handler(...)
declare i32 @_except_handler3(...)
declare i32 @_except_handler4(...)
declare i32 @ProcessCLRException(...)
declare i32 @__gxx_wasm_personality_v0(...)
declare i32 @__gxx_personality_v0(...)
declare void @work(i32)
declare void @quiet() nounwind
declare void @fatal() noreturn
declare i32 @pure(i32) nounwind willreturn memory(none)
"""
CLEANUP = "pad: %p = cleanuppad within none []\n cleanupret from %p unwind to caller"
CATCH = """
dispatch: %s = catchswitch within none [label %catch] unwind to caller
catch: %c = catchpad within %s [ptr null, i32 64, ptr null]
"""
IN_CATCH = '[ "funclet"(token %c) ]'


def function(body, personality="__CxxFrameHandler3", arch="x86_64", extra="", attributes=""):
    """`void @f(i1 %b, i32 %n, ptr %q)` in a module of its own."""
    head = f"define void @f(i1 %b, i32 %n, ptr %q) {attributes} personality ptr @{personality}"
    triple = f'target triple = "{arch}-pc-windows-msvc"' * bool(arch)
    return ehlab.parse(f"{triple}\n{DECLARATIONS}\n{head} {{\nentry:\n{body}\n}}\n{extra}")["f"]


def assert_agrees(module, name, functions=None):
    rows = ehlab.crosscheck(module, name, functions)
    assert len(rows)
    others = [row for row in rows.itertuples() if row.verdict != "agrees"]
    assert not others, others
