"""Every study copes with a very long CFG and with very deep funclets."""

from functools import cache

import pytest

import ehlab

DECLARATIONS = """
declare void @work()
declare i32 @make()
declare void @use(i32)
declare ptr @llvm.objc.retain(ptr)
declare void @llvm.objc.release(ptr)
declare i32 @__gxx_personality_sj0(...)
declare i32 @__CxxFrameHandler3(...)
"""


@cache
def chain(size=50_000):
    links = "".join(f"b{n}:\n  br label %b{n + 1}\n" for n in range(size))
    return ehlab.parse(f"""target triple = "armv7-apple-ios"
        define void @f(ptr %p) personality ptr @__gxx_personality_sj0 {{
          %v = call i32 @make()
          call ptr @llvm.objc.retain(ptr %p)
          br label %b0
        {links}
        b{size}:
          call void @llvm.objc.release(ptr %p)
          invoke void @work() to label %done unwind label %pad
        pad:
          %e = landingpad {{ ptr, i32 }} cleanup
          call void @use(i32 %v)
          resume {{ ptr, i32 }} %e
        done:
          ret void
        }}{DECLARATIONS}""")


@cache
def nest(depth=2_000):
    """Each handler calls a function that may throw into a try inside that handler."""
    levels = "".join(
        f"""d{n}:
          %s{n} = catchswitch within {f"%c{n - 1}" if n else "none"} [label %h{n}] unwind to caller
        h{n}:
          %c{n} = catchpad within %s{n} [ptr null, i32 64, ptr null]
          {"invoke" if n + 1 < depth else "call"} void @work() [ "funclet"(token %c{n}) ]
          {f"to label %r{n} unwind label %d{n + 1}" if n + 1 < depth else f"br label %r{n}"}
        r{n}:
          catchret from %c{n} to label %{f"r{n - 1}" if n else "done"}
        """
        for n in range(depth)
    )
    return ehlab.parse(f"""target triple = "i686-pc-windows-msvc"
        define void @f() personality ptr @__CxxFrameHandler3 {{
          invoke void @work() to label %done unwind label %d0
        {levels}
        done:
          ret void
        }}{DECLARATIONS}""")


def test_analyses_of_a_long_chain():
    function = chain()["f"]
    assert ehlab.sjlj.spills(function, "precise").value.tolist() == ["v"]
    assert ehlab.arc.explain(function).outcome.tolist() == ["removed"]
    assert len(ehlab.landingpad.tables(function).call_sites) == 1
    assert ehlab.verify_eh(chain()) == ehlab.lint(chain()) == []


@pytest.mark.parametrize(
    ("name", "options", "made"),
    [
        ("sjlj-eh-prepare", {"policy": "selective"}, "@_Unwind_SjLj_Register"),
        ("lower-emscripten-eh", {}, "@__invoke_void"),
    ],
)
def test_passes_on_a_long_chain(name, options, made):
    assert ehlab.run(chain(), name, **options).module["f"].mentions(made)


def test_deep_funclets():
    function = nest()["f"]
    assert ehlab.verify_eh(nest()) == ehlab.lint(nest()) == []
    states = ehlab.wineh.number_states(function)
    assert (len(states.unwind_map), len(states.try_map)) == (4_000, 2_000)
    assert len(ehlab.on_throw(function, at=function.calls()[-1], type="int")) >= 1
    prepared = ehlab.run(nest(), "win-eh-prepare").module["f"]
    assert sum(block.pad is not None for block in prepared.blocks) == 4_000
    assert ehlab.run(nest(), "x86-winehstate").module["f"].contains("store")
