"""The code in the manual and in the notebooks runs, and their links lead somewhere."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support import ROOT, missing

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
# The Python blocks of the manual at 43c1bcd. They must run unchanged in every later release.
RELEASED = sorted(ROOT.glob("tests/project/released-manual/*.md"))
BLOCK = re.compile(r"(?:<!-- needs: (.*?) -->\n+)?```python\n(.*?)```", re.S)


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))] + RELEASED,
    ids=lambda page: f"{page.parent.name}/{page.name}" if page.parent != ROOT else page.name,
)
def test_code_in_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names, absent = page.read_text("utf-8"), {"__name__": "__main__"}, []
    for block in BLOCK.finditer(text):
        if lacking := missing(*re.findall(r"[^\s,]+", block[1] or "")):
            absent += lacking
        else:
            lines_above = "\n" * text.count("\n", 0, block.start(2))
            exec(compile(lines_above + block[2], str(page), "exec"), names)
    if absent:
        pytest.skip(f"some of its blocks need {', '.join(sorted(set(absent)))}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebook(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "commit it without outputs"
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", ()) for o in outputs)
    assert [o.text for o in outputs if "Warning" in o.get("text", "")] == []
