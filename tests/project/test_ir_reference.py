"""docs/ir.md is built from the docstrings. To write it:

python -m tests.project.test_ir_reference
"""

import inspect
import re

from ehlab import ir
from tests.support import ROOT

PAGE = ROOT / "docs" / "ir.md"
OPENING = """# The IR model

This is the reference for `ehlab.ir`, built from its docstrings. [Architecture](architecture.md)
shows how to write a pass with it. Types are the strings that LLVM prints. `NULL` is the constant
`ptr null`, and `NO_PAD` is the `none` that an outermost pad is within.
"""


def signature(function):
    listed = inspect.signature(function).parameters.values()
    plain = [p.replace(annotation=p.empty) for p in listed if p.name not in ("self", "cls")]
    return re.sub(r"=Syntax\(.*?bundles=\(\)\)", "=…", str(inspect.Signature(plain)))


def sentence(value):
    assert value.__doc__, f"{value.__qualname__} has no docstring"
    return " ".join(value.__doc__.split()).replace("|", r"\|")


def row(name, member):
    getter = getattr(member, "fget", None) or getattr(member, "func", None)
    function = getter or getattr(member, "__func__", member)
    if name.startswith("_") or not inspect.isfunction(function):
        return ""
    return f"| `{name}{'' if getter else signature(function)}` | {sentence(function)} |\n"


def table(rows, heading):
    text = "".join(rows)
    return f"\n| {heading} | Meaning |\n|---|---|\n{text}" if text else ""


def section(name, kind):
    bases = [base.__name__ for base in kind.__bases__ if base.__module__.startswith("ehlab")]
    text = f"\n### {name}\n\n{sentence(kind)}" + (
        f" It is a kind of `{bases[0]}`." if bases else ""
    )
    if fields := [f for f in getattr(kind, "__annotations__", ()) if not f.startswith("_")]:
        text += f" Fields: {', '.join(f'`{field}`' for field in fields)}."
    return f"{text}\n" + table((row(*member) for member in vars(kind).items()), "Member")


def page():
    text, inner = OPENING, {*ir.analysis.__all__, *ir.utils.__all__}
    chapters = {
        "Values": (ir, [name for name in ir.__all__ if name not in inner]),
        "Analyses, in `ehlab.ir.analysis`": (ir.analysis, ir.analysis.__all__),
        "Edits, in `ehlab.ir.utils`": (ir.utils, ir.utils.__all__),
    }
    for title, (module, names) in chapters.items():
        values = {name: getattr(module, name) for name in names}
        text += f"\n## {title}\n" + table((row(*item) for item in values.items()), "Function")
        text += "".join(section(*item) for item in values.items() if inspect.isclass(item[1]))
    return text


def test_the_page_is_current_and_all_is_documented():
    assert PAGE.read_text("utf-8") == page()


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
