"""Exception flow of programs that are written out in a test, with no workers and no cache."""

from ehlab.flow.queries import summarized_build
from ehlab.flow.result import ExceptionFlow, Options
from ehlab.flow.summarizing import summarize
from ehlab.inputs.discovery import Input
from ehlab.project import Unit


def flow_of_modules(modules, library=False, **options):
    """They are a whole program, though they have no `main`."""
    by_name = {module.name: module for module in modules}
    summaries = {name: summarize(module).to_bytes() for name, module in by_name.items()}
    return ExceptionFlow(summaries, Options(library=library, **options), by_name.__getitem__)


def inputs(sources, flags=""):
    named = {"main.cpp": sources} if isinstance(sources, str) else sources
    return [Input(name, tuple(flags.split()), text=text) for name, text in named.items()]


def flow_of(sources, flags="", **options):
    units = (Unit(each.path, each) for each in inputs(sources, flags))
    return flow_of_modules([unit.module_for(summarized_build) for unit in units], **options)


def by_name(frame):
    """The types in each function's rows."""
    return {name: set(rows.type) for name, rows in frame.groupby("name")}


def ends(flow):
    return {(row.name, row.type, row.reason) for row in flow.terminates.itertuples()}


def steps(flow, function, type_=None):
    return [f"{r.name}: {r.action} {r.what}" for r in flow.path(function, type_).itertuples()]
