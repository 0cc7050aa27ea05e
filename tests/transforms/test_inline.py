"""Which calls are inlined, and how the copy unwinds."""

import pytest

import ehlab
from tests.landingpad.support import assert_same_behaviour, calls_in, find, module_of, refusals
from tests.support import load_case, run_checked

CALLER = """
define i32 @outer(i32 %n) ITANIUM {
entry:
  invoke void @work() to label %call unwind label %pad
call:
  %r = invoke i32 @inner(i32 %n) to label %done unwind label %pad
done:
  ret i32 %r
pad:
  %from = phi i32 [ 1, %entry ], [ 2, %call ]
  %e = landingpad EXN cleanup catch ptr @B
  call void @note(i32 %from)
  resume EXN %e
}
"""
GUARDED = """
define i32 @inner(i32 %n) ITANIUM {
entry:
  %v = invoke i32 @get() to label %done unwind label %pad
done:
  call void @work()
  ret i32 %v
pad:
  %e = landingpad EXN catch ptr @A
  call void @note(i32 %n)
  resume EXN %e
}
"""
LEAF = "define i32 @inner(i32 %n) ATTRIBUTES { BODY\n ret i32 %n }"


def leaf(body="", attributes=""):
    return LEAF.replace("BODY", body).replace("ATTRIBUTES", attributes)


def inlined(text, **options):
    return run_checked(module_of(text), "inline", **options)


def test_only_calls_that_may_throw_become_invokes():
    body = """
      call void @note(i32 1)
      call void @work() nounwind
      call void asm sideeffect "", ""()
      call void asm sideeffect unwind "", ""()
      tail call void @use(ptr null)"""
    outer = inlined(leaf(body) + CALLER).module["outer"]
    assert calls_in(outer)[1:6] == ["call note", "call work", "call ", "invoke ", "invoke use"]
    assert [value.ref for value in find(outer, "phi")[0].incoming_values].count("2") == 2


def test_pads_get_the_outer_clauses_and_resume_is_forwarded():
    result = inlined(GUARDED + CALLER)
    outer = result.module["outer"]
    pad = outer.value("e.i")
    assert (pad.is_cleanup, [clause.name for clause in pad.operands]) == (True, ["A", "B"])
    assert len(find(outer, "resume")) == 1
    assert pad.block.successors == [outer.block("pad.body")]
    actions = ["inline", "make invoke", "add clauses", "split pad", "forward resume", "connect"]
    assert list(result.steps.action) == actions
    assert set(result.steps.callee) == {"inner"}


def test_the_sample_behaves_as_before():
    for target in ("linux", "win64"):
        result = run_checked(ehlab.samples.load("inline-cleanups", target), "inline")
        assert not {"reserve", "pay", "quote"} & {
            c.callee_name for c in result.module["checkout"].calls()
        }
        assert_same_behaviour(result.input, result.module)


def test_a_pad_that_feeds_its_own_phi_round_a_loop():
    result = inlined(
        GUARDED.replace("catch ptr @A", "cleanup")
        + """
        define i32 @outer() ITANIUM {
        entry:
          invoke void @work() to label %done unwind label %pad
        pad:
          %a = phi i32 [ 1, %entry ], [ %b, %retry ]
          %b = phi i32 [ 2, %entry ], [ %a, %retry ]
          landingpad EXN catch ptr null
          call void @note(i32 %a)
          br label %retry
        retry:
          invoke i32 @inner(i32 %b) to label %done unwind label %pad
        done:
          ret i32 0
        }"""
    )
    joined = result.module["outer"].value("a.body")
    assert [value.name for value in joined.incoming_values] == ["a", "b.body"]


def test_a_pad_that_nothing_reaches_any_more_goes():
    caller = CALLER.replace(
        "invoke void @work() to label %call unwind label %pad", "br label %call"
    )
    outer = inlined(leaf() + caller.replace("[ 1, %entry ], ", "")).module["outer"]
    assert not outer.contains("landingpad", "invoke")


@pytest.mark.parametrize(
    ("body", "returned"),
    [
        ("unreachable", None),
        (
            "br i1 %c, label %a, label %b\na: ret i32 1\nb: ret i32 2",
            "phi i32 [ 1, %a.i ], [ 2, %b.i ]",
        ),
        ("ret i32 5\ndead: br label %dead", "5"),
    ],
)
def test_returns(body, returned):
    outer = inlined(f"""
        define i32 @inner(i1 %c) {{ {body} }}
        define i32 @outer(i1 %c) {{ %r = call i32 @inner(i1 %c)\n ret i32 %r }}""").module["outer"]
    results = [str(ret.operands[0]) for ret in find(outer, "ret")]
    assert [returned in text for text in results] == ([True] if returned else [])


def test_callees_are_inlined_first_and_cycles_never():
    result = inlined("""
        define void @top() { call void @middle()\n call void @even()\n ret void }
        define void @middle() { call void @bottom()\n ret void }
        define void @bottom() { call void @work()\n ret void }
        define void @even() { call void @odd()\n ret void }
        define void @odd() { call void @bottom()\n call void @even()\n ret void }""")
    assert (
        calls_in(result.module["top"])
        == calls_in(result.module["odd"])
        == ["call work", "call even"]
    )
    assert [reason.partition(": ")[2] for reason in refusals(result)] == ["it is recursive."] * 3


def test_a_chosen_site_may_be_recursive_or_noinline():
    module = module_of("""
        define i32 @f(i32 %n) noinline {
          %c = icmp eq i32 %n, 0
          br i1 %c, label %stop, label %more
        more:
          %m = lshr i32 %n, 8
          %r = call i32 @f(i32 %m)
          call void @note(i32 %n)
          ret i32 %r
        stop:
          ret i32 7
        }""")
    result = run_checked(module, "inline", at=module["f"].calls("f")[0])
    assert calls_in(result.module["f"]) == ["call f", "call note", "call note"]
    assert str(ehlab.run(module, "inline", at="%r", functions="f").module) == str(result.module)
    assert_same_behaviour(module, result.module)


def test_options_narrow_and_force():
    text = leaf(attributes="noinline") + CALLER
    assert not inlined(text).changed
    assert inlined(text, force=True).changed == ["outer"]
    assert not inlined(text, force=True, functions=["inner"]).changed
    assert not inlined(text, force=True, callees=["outer"]).changed
    assert "max_growth" in refusals(inlined(GUARDED + CALLER, max_growth=3))[0]


@pytest.mark.parametrize(
    ("callee", "reason"),
    [
        (leaf(attributes="MSVC"), "personality is __CxxFrameHandler3 and the caller's is __gxx"),
        (leaf(attributes="noinline"), "noinline"),
        (leaf().replace("define", "define weak"), "linker may choose"),
        (leaf(attributes="sanitize_address"), "sanitize_address"),
        (leaf(attributes='"target-features"="+avx2"'), "avx2"),
        (leaf(attributes="presplitcoroutine"), "coroutine"),
        (leaf("call void @work() returns_twice"), "returns twice"),
        (leaf("call void @work() noduplicate"), "noduplicate"),
        (leaf("%s = alloca i32\n call void (...) @llvm.localescape(ptr %s)"), "localescape"),
        (leaf("indirectbr ptr blockaddress(@inner, %on), [label %on]\non:"), "addresses"),
        (GUARDED.replace("EXN", "i32"), "give i32 and the caller's give { ptr, i32 }"),
        (leaf().replace("i32 %n)", "i32 %n, i32 %m)"), "another type"),
    ],
)
def test_refusals_say_why(callee, reason):
    result = inlined(callee + CALLER + "declare void @llvm.localescape(...)")
    assert not result.changed
    assert [reason in found for found in refusals(result)] == [True]


def test_a_chosen_site_that_cannot_be_inlined_is_an_error():
    module = module_of(leaf(attributes="MSVC") + CALLER)
    outer = module["outer"]
    for at, message in [
        (outer.calls("inner")[0], "in outer: cannot inline .* a frame has only one"),
        (outer.calls("work")[0], "body is not here"),
        (outer.value("from"), "not a call"),
        (module_of(GUARDED)["inner"].value("v"), "another module"),
        ("%r", "name its function"),
        (3, "takes a block, an instruction or its name"),
    ]:
        with pytest.raises(ehlab.Error, match=message):
            ehlab.run(module, "inline", at=at)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("sjlj-eh-prepare", {}, "lowered already"),
        ("lower-emscripten-eh", {"form": "classic"}, "emscripten_preinvoke"),
    ],
)
def test_lowered_calls_are_left_alone(name, options, reason):
    lowered = ehlab.run(module_of(GUARDED + CALLER), name, **options).module
    assert reason in refusals(run_checked(lowered, "inline"))[0]


CLEANS = """
define void @inner() MSVC {
entry:
  invoke void @work() to label %done unwind label %pad
pad:
  %p = cleanuppad within none []
  call void @use(ptr null) [ "funclet"(token %p) ]
  cleanupret from %p unwind to caller
done:
  ret void
}
"""
CATCHES = """
define void @inner() MSVC {
entry:
  invoke void @work() to label %done unwind label %first
first:
  %p = cleanuppad within none []
  call void @use(ptr null) [ "funclet"(token %p) ]
  cleanupret from %p unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %handler] unwind to caller
handler:
  %c = catchpad within %s [ptr null, i32 64, ptr null]
  call void @work() [ "funclet"(token %c) ]
  catchret from %c to label %done
done:
  ret void
}
"""
FUNCLET_CALLER = """
define void @outer() MSVC {
entry:
  invoke void @FIRST() to label %done unwind label %cleanup
cleanup:
  %own = cleanuppad within none []
  call void @SECOND() [ "funclet"(token %own) ]
  cleanupret from %own unwind label %last
last:
  %final = cleanuppad within none []
  cleanupret from %final unwind to caller
done:
  ret void
}
"""


def with_funclets(callee, first="work", second="work"):
    caller = FUNCLET_CALLER.replace("FIRST", first).replace("SECOND", second)
    return run_checked(module_of(callee + caller, "x86_64-pc-windows-msvc"), "inline")


def test_funclets_unwind_to_the_invokes_pad_unless_they_are_bound_elsewhere():
    result = with_funclets(CATCHES, first="inner")
    outer = result.module["outer"]
    assert outer.value("s.i").unwind_dest is outer.block("cleanup")
    assert calls_in(outer)[:3] == ["invoke work", "call use", "invoke work"]
    assert "keep call" in list(result.steps.action)
    assert not ehlab.verify_eh(result.module)


def test_a_body_inlined_into_a_funclet_is_nested_in_it():
    outer = with_funclets(CLEANS, second="inner").module["outer"]
    own, pad = outer.value("own"), outer.value("p.i")
    assert pad.parent_pad is own
    assert [call.funclet for call in outer.calls()] == [None, own, pad]
    assert pad.block.terminator.opcode == "unreachable"  # `own` unwinds to `last`


def test_a_catch_cannot_go_into_an_msvc_cleanup():
    assert (
        "catch that stands inside a cleanup" in refusals(with_funclets(CATCHES, second="inner"))[0]
    )


def test_an_invalid_module_is_refused():
    with pytest.raises(ehlab.Error, match="invalid IR"):
        ehlab.run(load_case("inline-sibling-cleanups.ll", verify=False), "inline")


@pytest.mark.parametrize(
    ("keywords", "stays"),
    [
        ("", True),
        ("linkonce_odr", True),
        ("weak hidden", True),
        ("dso_local", False),
        ("internal", False),
        ("hidden", False),
        ("protected", False),
    ],
)
def test_semantic_interposition_keeps_the_calls_that_may_leave_the_library(keywords, stays):
    module = ehlab.parse(
        f"define {keywords} void @callee() {{\nret void\n}}\n"
        "define void @caller() {\ncall void @callee()\nret void\n}\n"
        '!llvm.module.flags = !{!0}\n!0 = !{i32 1, !"SemanticInterposition", i32 1}'
    )
    assert bool(ehlab.run(module, "inline").module["caller"].calls()) == stays
