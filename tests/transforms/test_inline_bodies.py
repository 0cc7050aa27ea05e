"""What becomes of the frame, the attributes and the metadata of an inlined body."""

import pytest

import ehlab
from ehlab.ir.analysis.locations import inlining_chain
from tests.landingpad.support import assert_same_behaviour, calls_in, find, module_of
from tests.support import run_checked


def outer_of(text):
    return run_checked(module_of(text), "inline").module["outer"]


def test_fixed_allocas_move_to_the_entry_and_dynamic_ones_are_freed():
    outer = outer_of("""
        define void @inner(i32 %fixed, i32 %n) {
          %slot = alloca i32, i32 %fixed
          %vla = alloca i8, i32 %n
          call void @use(ptr %slot)
          call void @use(ptr %vla)
          ret void
        }
        define void @outer(i32 %n) {
        entry:
          br label %loop
        loop:
          call void @inner(i32 4, i32 %n)
          br label %loop
        }""")
    assert [alloca.block.name for alloca in find(outer, "alloca")] == ["entry", "loop"]
    order = ["stacksave", "lifetime.start", "use", "use", "lifetime.end", "stackrestore"]
    assert [
        call.callee_name.removeprefix("llvm.").removesuffix(".p0") for call in outer.calls()
    ] == order


def test_the_callers_own_frame_stays_in_its_entry_block():
    outer = outer_of("""
        declare void @llvm.localescape(...)
        define void @inner() { br label %on\non: ret void }
        define void @outer() {
          call void @inner()
          %late = alloca i32
          call void (...) @llvm.localescape(ptr %late)
          ret void
        }""")
    assert [inst.opcode for inst in outer.entry.instructions] == ["alloca", "call", "br"]


def test_a_byval_argument_is_copied():
    module = module_of("""
        define void @inner(ptr byval([4 x i32]) align 32 %copy) {
          store i32 9, ptr %copy
          ret void
        }
        define i32 @outer(i32 %n) {
          %own = alloca [4 x i32]
          store i32 %n, ptr %own
          call void @inner(ptr byval([4 x i32]) align 32 %own)
          %kept = load i32, ptr %own
          ret i32 %kept
        }""")
    after = run_checked(module, "inline").module
    assert after["outer"].value("byval").alignment == 32
    assert_same_behaviour(module, after)


@pytest.mark.parametrize(
    ("site", "own", "expected"),
    [
        ("musttail", "musttail", "musttail"),
        ("musttail", "tail", "tail"),
        ("tail", "musttail", "tail"),
        ("", "musttail", ""),
        ("notail", "tail", ""),
        ("tail", "notail", "notail"),
    ],
)
def test_a_tail_call_is_no_stronger_than_the_site(site, own, expected):
    outer = outer_of(f"""
        define i32 @inner() {{
          br i1 poison, label %far, label %near
        far:
          %r = {own} call i32 @get()
          ret i32 %r
        near:
          ret i32 1
        }}
        define i32 @outer() {{ %r = {site} call i32 @inner()\n ret i32 %r }}""")
    assert [call.syntax.tail for call in outer.calls()] == [expected]


def test_a_thunk_forwards_the_variable_arguments():
    outer = outer_of("""
        declare void @target(i32, ...)
        define void @thunk(i32 %n, ...) {
          musttail call void (i32, ...) @target(i32 %n, ...)
          ret void
        }
        define void @outer() { call void (i32, ...) @thunk(i32 1, i8 signext 2)\n ret void }""")
    assert str(outer.calls()[0]) == "call void (i32, ...) @target(i32 1, i8 signext 2)"


def test_what_the_site_promises_holds_for_the_calls_in_the_copy():
    outer = outer_of("""
        define void @inner() { call void @work() [ "deopt"(i32 2) ]\n ret void }
        define void @outer() { call void @inner() nounwind [ "deopt"(i32 1) ]\n ret void }""")
    (call,) = outer.calls()
    assert not call.may_unwind
    assert [value.ref for value in call.bundle("deopt")] == ["1", "2"]


def test_the_caller_takes_on_personality_collector_and_attributes():
    outer = outer_of("""
        define void @inner() sspstrong null_pointer_is_valid "min-legal-vector-width"="512"
            gc "shadow-stack" ITANIUM { ret void }
        define void @outer() ssp mustprogress "min-legal-vector-width"="128" prefix i32 1 {
          call void @inner()
          ret void
        }""")
    assert outer.personality.name == "__gxx_personality_v0"
    assert outer.signature.clauses == ' gc "shadow-stack" prefix i32 1'
    assert set(outer.signature.attributes) == {
        "sspstrong",
        "null_pointer_is_valid",
        '"min-legal-vector-width"="512"',
    }


@pytest.mark.parametrize(
    ("attached", "last", "expected"),
    [
        ("retainAutoreleasedReturnValue", "autoreleaseReturnValue", []),
        ("retainAutoreleasedReturnValue", "autorelease", ["autorelease", "retain"]),
        ("unsafeClaimAutoreleasedReturnValue", "autoreleaseReturnValue", ["release"]),
        ("unsafeClaimAutoreleasedReturnValue", "autorelease", ["autorelease"]),
    ],
)
def test_an_attached_arc_call_keeps_the_count(attached, last, expected):
    outer = outer_of(f"""
        declare ptr @llvm.objc.{attached}(ptr)
        declare ptr @llvm.objc.{last}(ptr)
        define ptr @inner(ptr %o) {{ %r = call ptr @llvm.objc.{last}(ptr %o)\n ret ptr %r }}
        define ptr @outer(ptr %o) {{
          %r = call ptr @inner(ptr %o) [ "clang.arc.attachedcall"(ptr @llvm.objc.{attached}) ]
          ret ptr %r
        }}""")
    assert calls_in(outer) == [f"call llvm.objc.{name}" for name in expected]


def test_each_copy_has_alias_scopes_of_its_own():
    outer = outer_of("""
        declare void @llvm.experimental.noalias.scope.decl(metadata)
        define void @inner(ptr %a, ptr %b) {
          call void @llvm.experimental.noalias.scope.decl(metadata !0)
          store i32 1, ptr %a, !alias.scope !0
          store i32 2, ptr %b, !noalias !0
          ret void
        }
        define void @outer(ptr %a, ptr %b) {
          call void @inner(ptr %a, ptr %b)
          call void @inner(ptr %b, ptr %a)
          ret void
        }
        !0 = !{!1}
        !1 = distinct !{!1, !2, !"a"}
        !2 = distinct !{!2, !"inner"}""")
    first, same, second, _ = (store.metadata[0][1] for store in find(outer, "store"))
    assert first == same == outer.calls()[0].args[0].ref
    scopes = {outer.module.node_items(node)[0] for node in (first, second, "!0")}
    assert len({outer.module.node_items(scope)[1] for scope in scopes}) == 3


DEBUG = """
define void @bottom(i32 %n) BOTTOM {
entry:
  %slot = alloca i32, !DIAssignID !30
    #dbg_assign(i32 poison, !20, !DIExpression(), !30, ptr %slot, !DIExpression(), !10)
    #dbg_value(i32 %n, !20, !DIExpression(), !10)
  br label %loop
loop:
  call void @use(ptr %slot), !dbg !10
  br i1 poison, label %loop, label %done, !llvm.loop !31
done:
  ret void
}
define void @bare() { call void @work()\n ret void }
define void @middle(i32 %n) !dbg !4 { call void @bottom(i32 %n), !dbg !11\n ret void }
define void @outer() !dbg !5 {
  call void @middle(i32 8), !dbg !12
  call void @middle(i32 9), !dbg !13
  call void @bare(), !dbg !13
  ret void
}
define void @plain() { call void @middle(i32 1)\n ret void }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "bottom", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "middle", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "outer", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DILocation(line: 1, scope: !3)
!11 = !DILocation(line: 2, scope: !4)
!12 = !DILocation(line: 3, scope: !5)
!13 = !DILocation(line: 4, scope: !5)
!20 = !DILocalVariable(name: "n", scope: !3, file: !1)
!30 = distinct !DIAssignID()
!31 = distinct !{!31, !10}
""".replace("BOTTOM", "!dbg !3")


def test_debug_locations_say_where_they_were_inlined():
    module = ehlab.parse(str(run_checked(module_of(DEBUG), "inline").module))
    outer = module["outer"]
    lines = [
        [place.line for place in inlining_chain(call)]
        for call in outer.calls()
        if not call.is_intrinsic
    ]
    assert lines == [[1, 2, 3], [1, 2, 4], [4]]
    assert "#dbg_value(i32 8," in str(outer)
    assert len({alloca.get_metadata("DIAssignID") for alloca in find(outer, "alloca")}) == 2
    assert "dbg" not in str(module["plain"])
