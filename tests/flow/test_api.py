"""Contracts on a library's public functions, and the comparison of two versions."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main

pytestmark = pytest.mark.needs("clang")

LIBRARY = """
namespace db {
struct Error {}; struct Busy : Error {}; struct Internal {};
static void check(int n) { if (n < 0) throw Internal(); }
void open(int n) { if (n) throw Error(); }
void step(int n) { if (n) throw Busy(); check(1); }
void bind(int n) { check(n); }
void bind(long n) {}
int *grow() { return new int; }
struct Row { Row(int); }; Row::Row(int n) { check(n); }
}
extern "C" int db_open(int n) { try { db::open(n); } catch (db::Error &) { return 1; } return 0; }
extern "C" int db_bind(int n) { try { db::bind(n); } catch (db::Error &) { return 1; } return 0; }
"""


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("db.cpp").write_text(LIBRARY)


def broken(contracts):
    found = ehlab.exception_flow("db.cpp", contracts=contracts).findings("contract")
    return sorted((each.level, each.name, each.type) for each in found)


def test_the_api_has_a_row_for_each_public_function():
    rows = ehlab.exception_flow("db.cpp").api
    assert list(zip(rows["name"], rows["types"], strict=True)) == [
        ("db::open", ("db::Error",)),
        ("db::step", ("db::Busy",)),
        ("db::bind", ("db::Internal",)),
        ("db::bind", ()),
        ("db::grow", ()),
        ("db::Row::Row", ("db::Internal",)),
        ("db_open", ()),
        ("db_bind", ("db::Internal",)),
    ]
    assert "std::bad_alloc" in rows["other_types"][4]


def test_a_contract_allows_derived_classes_and_the_nearest_decides():
    assert broken({"db::*": "Error"}) == [
        ("error", "db::Row::Row", "db::Internal"),
        ("error", "db::bind", "db::Internal"),
        ("note", "db::grow", "std::bad_alloc"),
    ]
    exceptions = {"db::bind": "db::Internal", "db::Row::*": "db::Internal"}
    assert [level for level, *_ in broken({"db::*": "db::Error", **exceptions})] == ["note"]
    assert broken({'extern "C"': []}) == [("error", "db_bind", "db::Internal")]


def test_contracts_on_the_command_line_and_in_the_settings():
    def run(*arguments):
        return CliRunner().invoke(main, ["flow", *arguments])

    assert run("db.cpp", "--checks=contract").exit_code == 0
    assert run("db.cpp", "--checks=contract", "--contract", "db_open=").exit_code == 0
    misspelt = run("db.cpp", "--contract", "db_opne=")
    assert misspelt.exit_code == 2 and "db_open" in misspelt.stderr
    Path("ehlab.toml").write_text("inputs = 'db.cpp'\n[flow.contracts]\n'extern \"C\"' = []")
    done = run("--api")
    assert done.exit_code == 1 and "db.cpp:13: error: db::Internal" in done.stdout


def test_two_versions_show_what_has_begun_to_escape():
    edited = (
        LIBRARY.replace("check(1)", "check(n - 1)")
        .replace("if (n) throw Error();", "if (n > 1) throw Busy(); if (n) throw Error();")
        .replace("bind(int n) { check(n); }", "bind(int n) {} void close() { throw 1; }")
        .replace("bind(long n) {}", "bind(unsigned long n) { if (n) throw 2; }")
        .replace("if (n) throw Busy();", "if (n > 5) throw Busy();")
    )
    Path("new.cpp").write_text(f"// moved\n{edited}")
    old, new = ehlab.exception_flow("db.cpp"), ehlab.exception_flow("new.cpp")
    changes = new.compare(old)
    assert sorted(map(tuple, changes.changes[["name", "change", "type"]].values)) == [
        ("db::bind", "began", "int"),
        ("db::bind", "ceased", "db::Internal"),
        ("db::close", "added", "int"),
        ("db::open", "began", "db::Busy"),
        ("db::step", "began", "db::Internal"),
        ("db_bind", "ceased", "db::Internal"),
    ]
    levels = {each.name: each.level for each in changes.findings()}
    assert levels == {"db::bind": "warning", "db::step": "warning", "db::open": "note"}
    assert old.compare(old).changes.empty
    assert CliRunner().invoke(main, ["flow", "new.cpp", "--against", "db.cpp"]).exit_code == 1
    assert CliRunner().invoke(main, ["flow", "db.cpp", "--against", "db.cpp"]).exit_code == 0


def test_a_namesake_in_another_namespace_is_a_new_type_and_new_functions_are_named():
    types = "struct Error {}; namespace io { struct Error {}; }\n"
    Path("old.cpp").write_text(types + "void read() { throw Error(); }")
    Path("new.cpp").write_text(
        types + "void read() { throw io::Error(); } void seek() { throw 1; }"
    )
    done = CliRunner().invoke(main, ["flow", "new.cpp", "--against", "old.cpp"])
    assert done.exit_code == 1 and "warning: io::Error" in done.stdout
    assert "not compared, though types can leave: seek" in done.stderr
