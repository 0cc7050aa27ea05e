"""A trial compiles what the user would have after `patch`, and a dump is read as `json` does."""

import json
import subprocess

import pytest

import ehlab
from ehlab.inputs.discovery import Input
from ehlab.source.ast import matching_declarations
from ehlab.source.patches import Edit, Patch
from ehlab.source.text import SourceFile
from ehlab.source.trials import Trial, run_trial
from ehlab.support.text import to_bytes

pytestmark = pytest.mark.needs("clang")

compiled = []


def words(source):
    compiled.append(source.path)
    return source.with_flags("-P").compile("preprocessed").split()


def replacing(path, old, new):
    file = SourceFile.read(path)
    start = file.data.index(old)
    return {file: [Edit(start, start + len(old), new)]}


@pytest.mark.needs("patch")
@pytest.mark.parametrize("is_linked", [False, True])
def test_a_trial_sees_what_the_patch_leaves(tmp_path, monkeypatch, is_linked):
    (here := tmp_path / "my project").mkdir()
    (here / "lib").mkdir()
    (here / "lib" / "a.h").write_bytes(b"// caf\xe9\r\nold_header")
    (here / "a.c").write_bytes(b'\xef\xbb\xbf#include "lib/../lib/a.h"\nold_main __FILE__\n')
    if is_linked:
        (here := tmp_path / "link").symlink_to("my project")
    monkeypatch.chdir(here)
    monkeypatch.setenv("PWD", str(here))
    patch = Patch.of(replacing("lib/a.h", b"old", "one\nnew") | replacing("a.c", b"old", "new"))
    tried = run_trial(ehlab.Project("a.c").unit(), Trial(patch), words)
    assert tried == [b"one", b"new_header", b"new_main", b'"a.c"']
    assert words(Input("a.c"))[0] == b"old_header"
    subprocess.run(["patch", "-sp0", "--binary"], input=to_bytes(patch.diff), check=True)
    assert words(Input("a.c")) == tried
    assert (here / "lib" / "a.h").read_bytes() == b"// caf\xe9\r\none\r\nnew_header"


def test_a_trial_is_cached_until_a_header_changes(tmp_path):
    (source := tmp_path / "a.c").write_text('old\n#ifdef MORE\n#include "a.h"\n#endif\n')
    project = ehlab.Project(source, cache=tmp_path / "cache")
    compiled.clear()
    for header, new, compiles in [("x", "a", 1), ("x", "a", 1), ("x", "b", 2), ("y", "b", 3)]:
        (tmp_path / "a.h").write_text(header)
        trial = Trial(Patch.of(replacing(source, b"old", new)), added=("-DMORE",))
        assert run_trial(project.unit(), trial, words) == [new.encode(), header.encode()]
        assert len(compiled) == compiles


def test_the_tree_is_the_one_that_json_reads():
    text = """struct A {}; struct B : A { ~B(); };
        namespace wanted { int f(B b) { A &a = b; int n[4] = {1};
        for (;;) return *"]\\n[" + [] { return 1; }(); } }"""
    source = Input("pasted.cpp", ("-w",), text=text)

    def shape(data):
        inner = data.get("inner") or data.get("array_filler", [])
        return data.get("kind", ""), data.get("value"), [shape(each) for each in inner]

    def own_shape(node):
        return node.kind, node.data.get("value"), [own_shape(each) for each in node.children]

    (tree,) = matching_declarations(source, "wanted")
    dump = source.with_flags("-Xclang", "-ast-dump-filter=wanted").compile("ast")
    assert own_shape(tree) == shape(json.loads(dump))
    assert tree.data["loc"]["offset"] == text.index("wanted")
