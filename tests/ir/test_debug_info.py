"""Debug information reads as typed nodes, whatever it lacks."""

import ehlab
from ehlab.ir.debug_info import compile_units, read_record

IR = """
define void @f(ptr %p) !dbg !4 {
    #dbg_value(ptr %p, !8, !DIExpression(DW_OP_deref), !7)
  call void @f(ptr %p), !dbg !7
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a, directory: (x).c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "f", file: !1, line: 3, type: !3, spFlags: DISPFlagDefinition,
                            unit: !0)
!5 = distinct !DISubprogram(name: "g, line: 99", file: !1, line: 1, type: !3,
                            spFlags: DISPFlagDefinition, unit: !0)
!6 = distinct !DILexicalBlock(scope: !5, file: !1, line: 1)
!7 = !DILocation(line: 2, column: 7, scope: !6, inlinedAt: !DILocation(line: 4, scope: !4))
!8 = !DILocalVariable(name: "pair", arg: 1, scope: !5, type: !9)
!9 = !DIDerivedType(tag: DW_TAG_typedef, name: "Pair", baseType: !10)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "second", baseType: null, size: 32, offset: 32)
"""


def test_locations_scopes_and_files():
    module = ehlab.parse(IR)
    call, ret = module["f"].instructions()
    place = call.debug_location
    assert [(each.line, each.column) for each in place.chain] == [(2, 7), (4, 0)]
    assert (place.subprogram.name, place.subprogram.line) == ("g, line: 99", 1)
    assert place.outermost.subprogram is module["f"].subprogram
    assert compile_units(module)[0].file.directory == "/src"
    assert not ret.debug_location
    assert (ret.debug_location.scope.file.path, ret.debug_location.chain) == ("", [])


def test_variables_and_types():
    module = ehlab.parse(IR)
    read = read_record(module["f"].calls()[0].records[0], module)
    assert (read.kind, read.expression, read.location.line) == ("value", "DW_OP_deref", 2)
    type_ = read.variable.type
    assert (type_.name, type_.plain.name, type_.member_at(40).name) == ("Pair", "S", "second")
    assert type_.member_at(0) is None


def test_an_edit_shows_and_a_cycle_ends():
    module = ehlab.parse(IR)
    call = module["f"].calls()[0]
    own, site = (each.ref for each in call.debug_location.chain)
    module.set_node(site, f"!DILocation(line: 8, inlinedAt: {own})")
    assert [each.line for each in call.debug_location.chain] == [2, 8]
