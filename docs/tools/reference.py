"""Write docs/reference from the docstrings, the commands' help and the table of rules.

    python docs/tools/reference.py

griffe reads the source and griffe2md renders it. Docstrings are in Google's style. Beside `Args:`
and `Attributes:`, a section such as `Columns:` lists `name, name: meaning`. A member is listed if
it has a docstring, and a page that a docstring names as `docs/PAGE.md#heading` becomes a link.
"""

from __future__ import annotations

import inspect
import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import click
import griffe
import griffe2md
import jinja2
import mdformat

import ehlab
from ehlab.cli import main
from ehlab.passes import PASSES
from ehlab.results.rules import all_rules

HERE = Path(__file__).parent
FOLDER = HERE.parent / "reference"
TOP_LEVEL: list[str] = vars(ehlab)["__all__"]
# Each page's title, and its names below `ehlab`. A package stands for all that it exports.
SUBJECTS = {
    "projects": (
        "Projects and results",
        "Project Result Finding results.finding.Findings results.finding.Link",
    ),
    "loading": ("Loading", "load parse samples Error NotFound NotApplicable Crash Timeout"),
    "flow": ("Exception flow", "exception_flow ExceptionFlow flow.api.ApiChanges on_throw"),
    "injection": ("Injecting and recording", "inject record injection"),
    "checks": ("Checks", "check verify_eh lint crosscheck"),
    "costs": ("Costs", "costs"),
    "arc": ("ARC", "arc arc.advice._result.Advice"),
    "validation": ("Validating", "validate pipeline bisect reduce replay validation"),
    "native": ("Native runs", "native"),
    "passes": ("Passes", "run PassResult passes trace"),
    "sjlj": ("SjLj", "sjlj"),
    "tables": ("Exception tables and Windows states", "landingpad wineh"),
    "objc": ("The Objective-C front end", "objc"),
    "surveys": ("Surveys, reports and the log", "survey Survey studies report Log"),
    "widgets": ("Widgets and plots", "widgets plots"),
    "ir": ("The IR model", "Module Function ir"),
}
# Members that only ehlab's own packages call.
INTERNAL = """
    all_findings assumptions brief build_of builds_of checked_options checked_rules fault guarded
    has_checked inlined_into in_parallel is_llvm list_findings only_input original
    other_compilers overview sentences shows slice triaged watching way
    Project.each Project.map Project.of Project.unit Study.notes
""".split()
CONFIG: griffe2md.ConfigDict = {
    "inherited_members": False,
    "members_order": "source",
}


@cache
def package() -> griffe.Module:
    options: griffe.GoogleOptions = {"warnings": False}
    root = HERE.parent.parent
    found = griffe.load(
        "ehlab", search_paths=[root], docstring_parser="google", docstring_options=options
    )
    assert isinstance(found, griffe.Module)
    return found


def definition(value: Any) -> griffe.Object:
    """Found by where it is defined, since packages load their names lazily."""
    path = value.__name__ if inspect.ismodule(value) else f"{value.__module__}.{value.__qualname__}"
    return package()[path.removeprefix("ehlab.")] if "." in path else package()


def entries(names: str) -> Iterator[tuple[str, griffe.Object]]:
    """Each thing by its one name, which is the shortest."""
    shortest = [getattr(ehlab, name) for name in TOP_LEVEL]
    for name in names.split():
        value = pkgutil.resolve_name(f"ehlab.{name}")
        is_exported = name in TOP_LEVEL
        yield f"ehlab.{name}" if is_exported else name.rpartition(".")[2], definition(value)
        for member in getattr(value, "__all__", ()):
            inner = getattr(value, member)
            if callable(inner) and inner not in shortest:
                yield f"ehlab.{name}.{member}", definition(inner)
        if name == "passes":
            yield from ((row.name, definition(row.function)) for row in PASSES.values())


def items(section: griffe.DocstringSection) -> list[tuple[str, str]]:
    """The names and meanings in any section that is a list."""
    if isinstance(section, griffe.DocstringSectionAdmonition):
        pairs = re.findall(r"^(\S.*?): (.*(?:\n .*)*)", section.value.contents, re.M)
    else:
        pairs = [(each.name, each.description) for each in section.value]
    return [(names, " ".join(meaning.split())) for names, meaning in pairs]


def is_listed(owner: griffe.Object, name: str) -> bool:
    member = owner.members[name]
    is_internal = name.startswith("_") or {name, f"{owner.name}.{name}"} & set(INTERNAL)
    return not is_internal and not member.is_alias and member.docstring is not None


def constructor(target: griffe.Object) -> griffe.Object | griffe.Alias | None:
    """None for an answer or a value of the IR, which users do not make themselves."""
    assert isinstance(target, griffe.Class) and target.docstring
    kinds = {section.kind.value for section in target.docstring.parsed}
    only_has_attributes = "attributes" in kinds and "parameters" not in kinds
    is_value = any(each.name in ("Value", "Module") for each in (target, *target.mro()))
    if only_has_attributes or is_value or target.docstring.value.startswith("What "):
        return None
    return target.members.get("__init__")


@cache
def templates() -> jinja2.Environment:
    environment: jinja2.Environment = griffe2md.prepare_env()
    assert environment.loader
    ours = jinja2.FileSystemLoader(HERE / "templates")
    environment.loader = jinja2.ChoiceLoader([ours, environment.loader])
    environment.filters["named_items"] = items
    return environment


def with_plain_defaults(function: griffe.Function) -> griffe.Function:
    """A reader cannot look up a constant, so a default that is one is given by its value."""
    real = inspect.signature(pkgutil.resolve_name(function.path)).parameters
    for parameter in function.parameters:
        value = real[parameter.name].default if parameter.name in real else None
        if type(value) in (int, str, tuple):
            parameter.default = repr(value)
    return function


@cache
def everything() -> dict[str, griffe.Object]:
    return dict(entry for _, names in SUBJECTS.values() for entry in entries(names))


def rendered(title: str, target: griffe.Object) -> str:
    hidden = [f"!^{name}$" for name in target.members if not is_listed(target, name)]
    context = griffe2md.prepare_context(target, {**CONFIG, "filters": hidden})
    function = constructor(target) if target.is_class else target
    if isinstance(function, griffe.Function):
        context["function"] = with_plain_defaults(function)
    bases = {base.path for base in getattr(target, "resolved_bases", ())}
    context["bases"] = [each.name for each in everything().values() if each.path in bases]
    text = templates().get_template("entry.md.jinja").render(context, title=title, obj=target)
    linked = re.sub(r"\bdocs/([-\w/]+\.md)(#[-\w]+)?", r"[\1](../\1\2)", text)
    return mdformat.text(linked, options={"wrap": 100}) + "\n"


def commands() -> Iterator[str]:
    settings = {**main.context_settings, "terminal_width": 100, "max_content_width": 100}
    top = click.Context(main, info_name="ehlab", **settings)
    yield f"```text\n{main.get_help(top)}\n```\n\n"
    for name, command in sorted(main.commands.items()):
        usage = command.get_help(click.Context(command, top, name))
        yield f"## `ehlab {name}`\n\n```text\n{usage}\n```\n\n"


def rules() -> Iterator[str]:
    for family in dict.fromkeys(rule.family for rule in all_rules().values()):
        yield f"## {family}\n\n| Rule | Level | Meaning | What to do |\n|---|---|---|---|\n"
        for name, rule in all_rules().items():
            if rule.family == family:
                yield f"| `{name}` | {rule.level} | {rule.description} | {rule.help} |\n"
        yield "\n"


def pages() -> dict[str, str]:
    """The text of each file."""
    bodies = {
        name: (title, "".join(rendered(*entry) for entry in entries(names)))
        for name, (title, names) in SUBJECTS.items()
    }
    bodies["commands"] = "Commands", "".join(commands())
    bodies["rules"] = "Rules of findings", "".join(rules())
    bodies["settings"] = "Settings", rendered("ehlab.toml", package()["project._settings"])
    index = "".join(f"- [{title}]({name}.md)\n" for name, (title, _) in bodies.items())
    bodies["README"] = "Reference", f"{index}\n{rendered('ehlab', definition(ehlab))}"
    notice = "<!-- Written by docs/tools/reference.py. Edit the docstrings, and run that. -->"
    return {f"{n}.md": f"# {t}\n\n{notice}\n\n{body.strip()}\n" for n, (t, body) in bodies.items()}


if __name__ == "__main__":
    for old in FOLDER.glob("*.md"):
        old.unlink()
    for file, content in pages().items():
        (FOLDER / file).write_text(content, "utf-8")
