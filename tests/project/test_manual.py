"""The code in the manual and in the notebooks runs, and their links lead somewhere."""

import pkgutil
import re
import shutil
import subprocess

import nbformat
import pytest
from nbclient import NotebookClient

import ehlab
from ehlab.cli import main
from tests.support import ROOT, missing

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = [ROOT / "docs" / "guide", ROOT / "docs" / "reference"]  # which have tests of their own
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
SOURCES = ("", ".py", ".toml", ".js", ".ipynb")
RELEASE = "d56afcb"  # programs that follow its manual must keep working
BLOCK = re.compile(r"(?:<!-- needs: (.*?) -->\n+)?```python\n(.*?)```", re.S)


def git(*arguments):
    command = ["git", "-C", ROOT, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def released_pages():
    """The text of each page by its path. There are none in a copy without the history."""
    listed = shutil.which("git") and git("ls-tree", "--name-only", RELEASE, "README.md", "docs/")
    return {n: git("show", f"{RELEASE}:{n}") for n in (listed or "").split() if n.endswith(".md")}


def programs():
    """Today's pages, and those of the release whose blocks have changed since."""
    today = {page.relative_to(ROOT).as_posix(): page.read_text("utf-8") for page in PAGES}
    distinct = {tuple(BLOCK.findall(text)): (name, text) for name, text in today.items()}
    for name, text in RELEASED.items():
        distinct.setdefault(tuple(BLOCK.findall(text)), (f"released/{name}", text))
    return [pytest.param(*page, id=page[0]) for blocks, page in distinct.items() if blocks]


RELEASED = released_pages()


@pytest.mark.needs("history")
def test_every_name_and_flag_of_the_released_manual_is_there():
    text = "\n".join(page for name, page in RELEASED.items() if "architecture" not in name)
    names = set(re.findall(r"(?<![\w./])ehlab((?:\.\w+)+)", text))
    assert len(names) > 50
    for name in names:
        pkgutil.resolve_name(f"ehlab{name}")
    for command, rest in re.findall(r"ehlab (\w+) ([^`\n|]*)", text):
        if command in main.commands and command != "lab":
            known = {f for p in main.commands[command].params for f in (*p.opts, *p.secondary_opts)}
            assert set(re.findall(r"(?<!\S)--[-\w]+", re.sub("'.*?'", "", rest))) <= known


def test_every_name_in_the_manual_is_public():
    """It is reached from `import ehlab` alone, through names that each package exports."""
    pages = [PAGES[0], *PAGES[2:], *(page for folder in FOLDERS for page in folder.glob("*.md"))]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    hidden = set()
    for name in set(re.findall(r"(?<![\w./])ehlab\.(?!toml)(\w+(?:\.\w+)*)", text)):
        owner = ehlab
        for part in name.split("."):
            if part not in getattr(owner, "__all__", dir(owner)):
                hidden.add(name)
                break
            owner = getattr(owner, part)
    assert hidden == set()


@pytest.mark.parametrize(("page", "text"), programs())
def test_code_in_the_manual(page, text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, absent = {"__name__": "__main__"}, []
    for block in BLOCK.finditer(text):
        if lacking := missing(*re.findall(r"[^\s,]+", block[1] or "")):
            absent += lacking
        else:
            lines_above = "\n" * text.count("\n", 0, block.start(2))
            exec(compile(lines_above + block[2], page, "exec"), names)
    if absent:
        pytest.skip(f"some of its blocks need {', '.join(sorted(set(absent)))}")


def is_there(path, heading):
    """The heading is spelt as a code host spells it in a link."""
    if not path.exists() or not heading:
        return path.exists()
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
    return heading in (re.sub(r"[^-\w ]", "", h.lower()).replace(" ", "-") for h in headings)


def test_links():
    dead = []
    for page in [*PAGES, *(page for folder in FOLDERS for page in folder.glob("*.md"))]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
        for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
            if not is_there(page.parent / (path or page.name), heading):
                dead.append(f"{page.name}: {path}#{heading}")
    assert dead == []


def test_the_pages_that_the_code_and_the_notebooks_name_are_there():
    folders = ("ehlab", "benchmarks", "conformance", "truth", "notebooks")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
    text = "\n".join(path.read_text("utf-8") for path in files if path.suffix in SOURCES)
    named = set(re.findall(r"\b(docs/[-\w/]+\.md)#?([-\w]*)", text))
    assert len(named) > 10
    assert [each for each in named if not is_there(ROOT / each[0], each[1])] == []


@pytest.mark.parametrize("folder", [ROOT, *FOLDERS], ids=lambda folder: folder.name)
def test_each_readme_lists_its_pages(folder):
    pages = PAGES[2:] if folder == ROOT else set(folder.glob("*.md")) - {folder / "README.md"}
    readme = (folder / "README.md").read_text("utf-8")
    assert [page for page in pages if f"({page.relative_to(folder)})" not in readme] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebook(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "commit it without outputs"
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", ()) for o in outputs)
    assert [o.text for o in outputs if "Warning" in o.get("text", "")] == []


def test_the_tour_reaches_every_notebook_and_no_link_leaves_them():
    """`ehlab lab` copies only the notebooks."""
    links = {path: re.findall(r"\]\(([^)#]+)", path.read_text("utf-8")) for path in NOTEBOOKS}
    names = {path.name for path in NOTEBOOKS}
    assert set(links[NOTEBOOKS[0]]) == names - {NOTEBOOKS[0].name}
    assert [link for each in links.values() for link in each if link.startswith("..")] == []
