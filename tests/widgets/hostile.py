"""A module whose names would do harm if they were ever taken for markup, math or a formula."""

MARKUP = "</script><img src=x onerror=alert(1)>"
NAMES = [MARKUP, "=1+1", "$x$"]

_FUNCTION = """
define void @"{name}"(i32 %n) personality ptr @{personality} {{
"{name}":
  %"v{name}" = add i32 %n, 1
  invoke void @"callee{name}"(i32 0) to label %done unwind label %"pad{name}"
"pad{name}":
  {pad}
done:
  ret void
}}
declare void @"callee{name}"(i32)
"""
_FUNCLET = """%p = cleanuppad within none []
  call void @"callee{name}"(i32 %"v{name}") [ "funclet"(token %p) ]
  cleanupret from %p unwind to caller"""
_LANDING_PAD = """%p = landingpad {{ ptr, i32 }} cleanup
  call void @"callee{name}"(i32 %"v{name}")
  resume {{ ptr, i32 }} %p"""


def _module(triple, personality, pad):
    functions = [
        _FUNCTION.format(name=name, personality=personality, pad=pad.format(name=name))
        for name in NAMES
    ]
    return f'target triple = "{triple}"\ndeclare i32 @{personality}(...)\n{"".join(functions)}'


WINDOWS = _module("x86_64-pc-windows-msvc", "__CxxFrameHandler3", _FUNCLET)
IOS = _module("armv7-apple-ios9", "__gxx_personality_sj0", _LANDING_PAD)
