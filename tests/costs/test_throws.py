"""Throw statements that move into helpers do what they did, and the others stay."""

import shutil
from pathlib import Path

import pytest

from ehlab.costs import advise
from ehlab.costs.advice._throw_text import ThrowText
from ehlab.costs.advice._throws import ColdThrows
from ehlab.source.patches import Patch
from ehlab.source.text import SourceFile
from tests.costs.support import apply, database, loaded_bytes, tool
from tests.support import SLOW

WARNINGS = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wredundant-decls -Werror".split()


@pytest.mark.needs("clang", "g++", "patch", "readelf")
@pytest.mark.parametrize(
    ("compiler", "standard"), [("g++", "c++11"), pytest.param("clang++-22", "c++20", marks=SLOW)]
)
def test_the_program_does_what_it_did(compiler, standard, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ColdThrows, "_paying", lambda self, sites: sites)  # all that can move
    for name in ("throws.h", "throws.cpp"):
        shutil.copy(Path(__file__).with_name(name), name)
    flags = [f"-std={standard}", "-O1", *WARNINGS]

    def build_and_run():
        tool(compiler, *flags, "throws.cpp", "-o", "program")
        return loaded_bytes("program"), tool("./program")

    size, printed = build_and_run()
    (row,) = advise(database(compiler, flags, "throws.cpp"), limit=0).itertuples()
    apply(row.patch)
    new_size, new_printed = build_and_run()
    assert new_printed == printed and printed.count("count") >= 24
    assert size - new_size == pytest.approx(row.saved_bytes, rel=0.1)
    text = Path("throws.h").read_text() + Path("throws.cpp").read_text()
    for line in text.splitlines():
        is_compiled = standard == "c++20" or not line.startswith(("  case 23", "  case 24"))
        if is_compiled and line.endswith(("// moves", "// stays")):
            assert ("ehlab_cold::" in line) == line.endswith("moves"), line


def _text(source):
    return ThrowText(SourceFile(source.encode()))


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("if (a) throw E(1); else throw ::n::E<int, 2>{2};", 2),
        ("switch (a) { case 1:throw E(); }", 1),
        ("x = a ? 1 : throw E(1);", 0),
        ("throw E(1).with(2); throw; throw e; throw (E(1));", 0),
        ('puts("; throw E(1);"); // ; throw E(1);', 0),
        ("throw E(1,\n#if A\n2\n#endif\n);", 0),
        ("\n#define FAIL \\\n  ; throw E(1);\n", 0),
    ],
)
def test_which_statements_are_found(body, count):
    assert len(_text(f"void f() {{ {body} }}").statements) == count


F = "void f() { throw E(); }"
C_PART = '#ifdef __cplusplus\nextern "C" {\n#endif\nint g();\n#ifdef __cplusplus\n}\n#endif\n'


@pytest.mark.parametrize(
    "marked",
    [
        f"#include <a>\n@\n// Its comment.\n{F}\n",
        f"#include <a>\n/* One\n\n comment. */\n@ {F}\n",
        f"\ufeff@ {F}",
        f"#ifndef G\r\n#define G\r\n@\r\nOPEN_NAMESPACE\r\n\r\n{F}\r\n#endif\r\n",
        f"typedef int t;\n\n{C_PART}#ifdef __cplusplus\n@\n{F}\n#endif\n",
        f"#include <a>\n@\n#if A\n\n{F}\n#else\n\n{F}\n#endif\n",
        f"#define M \\\n\n@ {F}\n",
        f"int g();\n\n#ifdef __cplusplus\n{F}\n#endif\n#ifdef __cplusplus\n{F}\n#endif\n",
    ],
)
def test_where_the_declaration_goes(marked):
    text = _text(marked.replace("@ ", "").replace("@", ""))
    edit = text.declaring("@", text.statements)
    assert Patch.of({text.file: [edit] if edit else []}).files[0].new.decode() == marked


@pytest.mark.needs("clang", "g++", "patch")
@pytest.mark.parametrize(
    ("declarations", "thrown"),
    [
        ("string to_string(Lexer &l) { return string(l.line, 'x'); }", "{to_string(l), ++l.line}"),
        ("string operator+(const string &a, const string &b) { return b; }", "(l.a + l.b, 1)"),
        ("struct Limits { static constexpr Position none{7}; };", '(Limits::none, "text")'),
    ],
)
def test_a_lookalike_of_the_library_and_a_constant_with_no_address(
    declarations, thrown, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ColdThrows, "_paying", lambda self, sites: sites)
    throws = "".join(f"  if (k == {n}) throw Error{thrown};\n" for n in range(4))
    Path("a.cpp").write_text(f"""#include <cstdio>\n#include <string>\n
        using std::string;
        struct Lexer {{ int line = 1; string a = "a", b = "b"; }};
        struct Position {{ int line; }};
        struct Error {{
          string text; int line;
          Error(const string &text, int line) : text(text), line(line) {{}}
          Error(Position at, const string &text) : text(text), line(at.line) {{}}
        }};
        {declarations}
        void parse(Lexer &l, int k) {{\n{throws}}}
        int main(int k, char **) {{
          try {{ Lexer l; parse(l, k); }} catch (Error &e) {{ printf("%s", e.text.c_str()); }}
        }}""")
    flags = ["-std=c++14", "-O1"]

    def printed():
        tool("g++", *flags, "a.cpp", "-o", "program")
        return tool("./program")

    before = printed()
    for patch in advise(database("g++", flags, "a.cpp"), limit=0)["patch"].dropna():
        apply(patch)
    assert printed() == before != ""
