import hashlib

import pytest

import ehlab
from ehlab.abi.display_names import block_name, short_name
from ehlab.widgets._highlight import highlight_ir
from ehlab.widgets._listing import function_scene

WITH_LINES = """
define void @f() !dbg !3 {{
  ret void, !dbg !4
}}
!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!2}}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "{name}", directory: "/nowhere"{checksum})
!2 = !{{i32 2, !"Debug Info Version", i32 3}}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !5, spFlags: DISPFlagDefinition,
                            unit: !0)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DISubroutineType(types: !{{}})
"""
CODE = "void f(void) {\n}\n"


def test_a_sample_has_its_edges_source_and_short_names():
    function = ehlab.samples.load("scoped-lock", "win64")["withdraw"]
    scene = function_scene(function, "IR")
    lines = {line.key: line for line in scene.lines}
    (invoke,) = function.invokes()
    assert lines[invoke].edges == ((invoke.normal_dest, False), (invoke.unwind_dest, True))
    assert (None, True) in lines[function.block("catch.dispatch").last].edges
    assert "debit(" in scene.source.text.splitlines()[lines[invoke].source_line - 1]
    assert scene.short_names[invoke.callee.ref] == "debit"
    assert not any("!dbg" in line.text for line in scene.lines)


@pytest.mark.parametrize(
    ("name", "checksummed", "shown"),
    [
        ("f.c", None, True),
        ("f.c", CODE, True),
        ("f.c", "an older version", False),
        ("header", CODE, True),
        ("notes.txt", None, False),
    ],
)
def test_source_beside_the_ir_is_shown_only_if_it_is_that_file(tmp_path, name, checksummed, shown):
    digest = hashlib.md5((checksummed or "").encode()).hexdigest()
    checksum = f', checksumkind: CSK_MD5, checksum: "{digest}"' if checksummed else ""
    (tmp_path / name).write_bytes(CODE.encode())
    (tmp_path / "f.ll").write_text(WITH_LINES.format(name=name, checksum=checksum))
    source = function_scene(ehlab.load(tmp_path / "f.ll")["f"], "IR").source
    assert (source and source.text) == (CODE if shown else None)


def test_long_names_are_shortened():
    symbol = "_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEED2Ev"
    module = ehlab.parse(f"define void @f() {{\n{symbol}.exit12:\n  ret void\n}}")
    assert block_name(module["f"].entry) == "~basic_string.exit12"
    assert short_name(module, symbol) == "basic_string<…>::~basic_string"


def test_highlighting_keeps_every_character():
    for line in str(ehlab.samples.load("nested-try", "linux")).splitlines():
        (pieces,) = highlight_ir(line)
        assert "".join(piece[1:] for piece in pieces) == line


def test_the_brief_form_leaves_strings_alone():
    (pieces,) = highlight_ir('  call void @"a noundef b"(ptr noundef align 8 %p), !tbaa !3')
    assert "".join(p[1:] for p in pieces if p[0] != "x") == '  call void @"a noundef b"(ptr %p)'
