import re
import subprocess

import pytest

import ehlab
from ehlab.llvm.tools import find_tool
from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import closing_bracket, code_only, tokens
from ehlab.support.text import readable, to_bytes, to_text

# Each has one pair of braces that is code.
AWKWARD = [
    b'auto s = R"x(")} )" {)x"; {}',
    b'auto s = u8R"--(\n}\n)--"; {}',
    b'f(FOUR"(", x); {} g(")");',
    b"int n = 1'000; {} int m = 2'000;",
    b"int n = 0xa'b; {} char c = u8'}', d = L'{';",
    b"switch (c) case'}': {}",
    b"// a comment that goes on \\\n } here\n{}",
    b"// and with CRLF \\\r\n } here\r\n{}",
    b"// one that a lone CR ends\r{}",
    b"/\\\n* } *\\\n/ {}",
    b'f("a \\\n }"); {}',
    b'f("a \\\r\n }"); {}',
    b'f("\\\\"); {} f("\\"}");',
    b"f('\"'); {} f('\"', '\\'');",
    b'f("// /*"); {} /* "} */',
    b"/*/ } */ {} // caf\xe9 }",
]


@pytest.mark.parametrize("data", AWKWARD)
def test_comments_and_literals_are_not_code(data):
    code = code_only(data)
    assert len(code) == len(data) and code.count(b"\n") == data.count(b"\n")
    assert re.findall(rb"[{}]+", code) == [b"{}"]
    assert [t.start() for t in tokens(data) if t[0] == b"{"] == [code.index(b"{")]


@pytest.mark.needs("clang")
def test_tokens_start_where_clangs_do(tmp_path):
    file = tmp_path / "a.cpp"
    file.write_bytes(b"\n".join([*AWKWARD, b"a->*b <<= .5e+3 && no\\\nexcept::caf\xc3\xa9...;\n"]))
    command = [find_tool("clang"), "-std=c++17", "-fsyntax-only", "-Xclang", "-dump-tokens", file]
    said = subprocess.run(command, capture_output=True, check=True).stderr
    theirs = [(int(a), int(b)) for a, b in re.findall(rb"Loc=<.*:(\d+):(\d+)>", said)][:-1]
    source = SourceFile.read(file)
    assert [source.position(token.start()) for token in tokens(source.data)] == theirs


def test_a_bracket_finds_its_partner():
    assert closing_bracket(b"f(a(b), {c}) (d)", 1) == 11
    assert closing_bracket(b"{ {}", 0) == 4


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_columns_count_characters(tmp_path, encoding, ending):
    line = "/* é€ */ throw x;"
    (file := tmp_path / "a.cpp").write_bytes(f"{line}{ending}{line}{ending}".encode(encoding))
    source = SourceFile.read(file)
    assert source.newline == ending
    assert source.data == file.read_bytes() or encoding == "utf-16"
    for found in re.finditer(b"throw", source.data):
        number, column = source.position(found.start())
        assert source.offset(number, column) == found.start()
        assert (source.character_column(number, column), source.token_end(number, column)) == (
            10,
            15,
        )
        assert source.line(number) == (line if encoding != "cp1252" else "/* �� */ throw x;")


def test_a_place_that_the_file_lacks():
    source = SourceFile(b'f(R"(a\nb)");')
    assert source.line(0) == source.line(3) == ""
    assert source.character_column(1, 0) == source.character_column(9, 5) == 1
    assert source.character_column(1, 99) == source.token_end(1, 3) == 7
    with pytest.raises(ehlab.Error, match=r"missing\.cpp"):
        SourceFile.read("missing.cpp")


def test_text_keeps_every_byte():
    data = bytes(range(256))
    assert to_bytes(to_text(data)) == data
    assert readable(b"caf\xe9") == readable(to_text(b"caf\xe9")) == "caf\ufffd"


@pytest.mark.needs("clang")
def test_flow_finds_a_catch_after_bytes_that_are_not_utf8(tmp_path):
    text = "void g() noexcept, h(); void f() { /* NOTE */ try { g(); } catch (int n) { h(); } }\n"
    handlers = []
    for encoding in ("utf-8", "cp1252"):
        (file := tmp_path / "a.cpp").write_bytes(text.replace("NOTE", "é" * 20).encode(encoding))
        handlers.append(ehlab.exception_flow(file).handlers.drop(columns="column", errors="ignore"))
    assert len(handlers[0]) == 1 and handlers[0].equals(handlers[1])
