"""Every block of the guide runs, and prints what its page shows.

To write the real output into the pages, wherever it no longer fits:

    python -m tests.project.test_guide [PAGE...]

| A block | Is |
|---|---|
| `console` | Shell commands after `$ `, each with its output |
| `pycon` | Python statements after `>>> `, likewise |
| `python`, `ipython` | A cell, which prints nothing |
| After `<!-- file: NAME -->` | Written to that file |

In output, `...` stands for any text, and paths are given from the working folder. A page may say
`<!-- needs: A, B -->`, and `<!-- continues -->` if it works in the folder of the page before it.
"""

import contextlib
import doctest
import io
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell

from tests.support import ROOT, SLOW

GUIDE = ROOT / "docs" / "guide"
BLOCK = re.compile(
    r"^(?:<!-- file: (?P<file>\S+) -->\n)?```(?P<kind>\w*)\n(?P<body>.*?)^```", re.S | re.M
)
EXAMPLE = re.compile(r"^(?:\$|>>>) ((?:.*\\\n)*.*)\n((?:(?!\$ |>>> ).*\n)*)", re.M)
WIDTH = 100


class Session:
    """A reader's shell and Python, which share a working folder."""

    def __init__(self):
        self.names, self.status = {"__name__": "__main__"}, 0

    def shell(self, command):
        with tempfile.NamedTemporaryFile("r") as folder:
            script = f"trap 'pwd >{folder.name}' EXIT; (exit {self.status})\n{command}"
            path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
            done = subprocess.run(
                ["bash", "-c", script],
                env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1", "LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            os.chdir(folder.read().strip())
        self.status = done.returncode
        return done.stdout

    def python(self, source, mode="single"):
        layout = pd.option_context("display.width", 999, "display.max_columns", 99)
        with layout, contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(source, "<guide>", mode), self.names)
        return printed.getvalue()

    def examples(self, block):
        """The block's text, with the real output wherever it shows another."""
        is_shell = block["kind"] == "console"
        assert not EXAMPLE.sub("", block["body"]), f"this has no prompt: {block[0]}"

        def run(example):
            source, shown = example.groups()
            output = (self.shell if is_shell else self.python)(source)
            output = output.replace(f"{os.getcwd()}/", "")
            lenient = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            if doctest.OutputChecker().check_output(shown, output, lenient):
                hides_failure = is_shell and self.status and shown.strip() in ("", "...")
                assert not hides_failure, f"{source} failed:\n{output}"
                return example[0]
            return example[0].removesuffix(shown) + "".join(map(wrapped, output.splitlines()))

        return f"```{block['kind']}\n{EXAMPLE.sub(run, block['body'])}```"

    def block(self, block):
        if block["file"]:
            Path(block["file"]).write_text(block["body"], "utf-8")
        elif block["kind"] in ("console", "pycon"):
            return self.examples(block)
        elif block["kind"] == "ipython":
            shell = InteractiveShell.instance()
            with contextlib.redirect_stdout(io.StringIO()):
                shell.run_cell(block["body"]).raise_error()
            self.names |= {k: v for k, v in shell.user_ns.items() if k not in shell.user_ns_hidden}
        else:
            assert block["kind"] == "python", f"nothing runs this block: {block[0]}"
            assert self.python(block["body"], "exec") == "", f"use pycon to print: {block[0]}"
        return block[0]


def wrapped(line):
    """A sentence is wrapped as a terminal would, and a row of a table is not."""
    if "  " in line.strip():
        return f"{line.rstrip()}\n"
    keep_words = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.fill(line, WIDTH, subsequent_indent=" " * 4, **keep_words) + "\n"


def follow(pages, folder):
    """Each page as it should read. The reader starts in a clone, of which only `docs` is used."""
    (folder / "docs").symlink_to(ROOT / "docs")
    with contextlib.chdir(folder):
        try:
            for page in pages:
                yield page, BLOCK.sub(Session().block, page.read_text("utf-8"))
        finally:
            InteractiveShell.clear_instance()


def stories():
    """The runs of pages that share a folder."""
    found = []
    for page in sorted(GUIDE.glob("*.md")):
        if "<!-- continues -->" not in page.read_text("utf-8"):
            found.append([])
        found[-1].append(page)
    return found


def case(pages):
    text = "".join(page.read_text("utf-8") for page in pages)
    needs = re.findall(r"[^\s,]+", " ".join(re.findall("<!-- needs: (.*?) -->", text)))
    marks = [pytest.mark.needs(*needs), *([SLOW] if "cmake" in needs else [])]
    return pytest.param(pages, marks=marks, id=pages[0].stem)


@pytest.mark.parametrize("pages", [case(pages) for pages in stories()])
def test_the_guide_shows_what_happens(pages, tmp_path):
    for page, text in dict(follow(pages, tmp_path)).items():
        assert page.read_text("utf-8") == text, f"run `python -m {__name__} {page.name}`"


def test_stale_output_and_a_silent_failure_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```console\n$ echo a b c\na ...\n$ echo new\nold\n```\n```pycon\n>>> 1\n2\n```"
    )
    [(_, text)] = follow([page], tmp_path)
    assert text == page.read_text().replace("old", "new").replace("2", "1")
    with pytest.raises(AssertionError):
        Session().block(BLOCK.match("```console\n$ false\n...\n```"))


if __name__ == "__main__":
    chosen = {Path(name).name for name in sys.argv[1:]}
    for story in stories():
        if not chosen or chosen & {page.name for page in story}:
            with tempfile.TemporaryDirectory() as scratch:
                for page, text in follow(story, Path(scratch)):
                    page.write_text(text, "utf-8")
