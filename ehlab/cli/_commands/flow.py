"""`ehlab flow`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import say, with_project

if TYPE_CHECKING:
    from ehlab.project import Project
    from ehlab.results import Finding

_MOST_THROWS = 5
_FEWEST_IN_GROUP = 4


@click.command()
@with_project
@click.option(
    "--checks",
    metavar="A,B",
    help="Any of terminate, dead-handler, through-c, pure, contract, noexcept and escape. "
    "By default, the first five.",
)
@click.option("--hide", multiple=True, metavar="A,B", help="Leave out these types: bad_alloc.")
@click.option(
    "--throws",
    multiple=True,
    metavar="NAME=A,B",
    help="What an undefined function throws. NAME may be a glob, and NAME= means nothing.",
)
@click.option(
    "--contract",
    "contracts",
    multiple=True,
    metavar="NAME=A,B",
    help='All that may leave these public functions. NAME may be a glob, or extern "C".',
)
@click.option("--api", is_flag=True, help="Also list what can leave each public function.")
@click.option(
    "--against",
    multiple=True,
    metavar="INPUT",
    help="Report only what has begun to leave the public functions since this earlier version.",
)
@click.option("--paths", is_flag=True, help="Print each exception's path, with its cleanups.")
@click.option("--calls", is_flag=True, help="List each throw and call that leads to a finding.")
@click.option("--system-headers", is_flag=True, help="Also report the functions in those.")
@click.option(
    "--library/--program",
    default=None,
    help="Whether users' code can be called back. By default, if no input has main.",
)
@with_findings
def flow(
    project: Project,
    checks: str | None,
    hide: tuple[str, ...],
    throws: tuple[str, ...],
    contracts: tuple[str, ...],
    api: bool,
    against: tuple[str, ...],
    paths: bool,
    calls: bool,
    system_headers: bool,
    library: bool | None,
    reporter: Reporter,
) -> None:
    """Find what can end the program in INPUTS, and its dead handlers."""
    from ehlab.flow.queries import flow_of, options_of
    from ehlab.ir.text.lexical import split_commas
    from ehlab.results.finding import place
    from ehlab.results.rules import rules_named
    from ehlab.results.text import parts_text
    from ehlab.results.views import Table

    chosen = None if checks is None else rules_named(checks, "flow")
    if against and (checks or contracts):
        raise click.UsageError("--against goes with neither --checks nor --contract")
    hidden = [name for names in hide for name in split_commas(names)]
    declared, promised = _by_name("--throws", throws), _by_name("--contract", contracts)
    options = options_of(project.settings, hidden, declared, system_headers, library, promised)
    found = flow_of(project, options)
    if api:
        rows = found.api[["function", "types", "other_types"]]
        say(parts_text([Table(rows)], rows=None))

    def show(finding: Finding) -> None:
        say(finding.diagnostic)
        throws = finding.throws if finding.throws[1:] else ()  # the message has the first
        for stop in [*finding.path, *throws[1:]] if paths else throws[:_MOST_THROWS]:
            say(f"  {place(stop.file, stop.line)}: {stop.sentence}")
        if not paths and throws[_MOST_THROWS:]:
            say(f"  and {len(throws) - _MOST_THROWS:,} more, which --paths lists")
        for line in _calls(finding) if calls else ():
            say(f"  {line}")

    def grouped(findings: Iterable[Finding]) -> Iterator[Finding]:
        """The first of each group is shown in full, and the others have only their places."""
        for first, *others in [[e] for e in findings] if paths or calls else _groups(findings):
            yield first
            if others:
                say(f"  and {len(others):,} more findings have just the same likely throws:")
            for each in others:
                say(f"    {place(each.file, each.line)}: {each.name}")

    if against:
        earlier = flow_of(project.of(ehlab.Project(against, project.flags)), options)
        reporter.finish(found.compare(earlier), show=show, arrange=grouped)
    detailed = found.with_cleanups(chosen) if paths else None
    reporter.finish(found, chosen, show=show, findings=detailed, arrange=grouped)


def _groups(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Many findings with just the same likely throws are one group, after the rest of its level."""
    from ehlab.flow.summary import USERS_CODE
    from ehlab.results.finding import LEVELS

    def key(each: Finding) -> object:
        throws = frozenset(link for link in each.links if link.is_throw and link.is_likely)
        callbacks = tuple(stop for stop in each.throws if stop.sentence.startswith(USERS_CODE))
        return (each.rule, each.level, throws, callbacks) if throws else id(each)

    keyed = [(key(each), each) for each in findings]
    sizes = Counter(shared for shared, _ in keyed)
    groups: dict[object, list[Finding]] = defaultdict(list)
    for shared, each in keyed:
        groups[shared if sizes[shared] >= _FEWEST_IN_GROUP else id(each)].append(each)
    return sorted(groups.values(), key=lambda group: (-LEVELS.index(group[0].level), len(group)))


def _calls(finding: Finding) -> list[str]:
    from ehlab.flow.summary import UNKNOWN
    from ehlab.results.finding import place, stable_name

    lines = []
    for link in sorted(finding.links, key=lambda e: (not e.is_likely, e.type, e.file, e.line or 0)):
        thrown = "Anything" if link.type == UNKNOWN else link.type
        source = stable_name(link.source) or "a call"
        how = "be thrown" if link.is_throw else f"come out of {source}"
        verb, name = "can" if link.is_likely else "may", stable_name(link.name)
        lines.append(f"{place(link.file, link.line)}: {thrown} {verb} {how} in {name}.")
    return list(dict.fromkeys(lines))


def _by_name(option: str, given: tuple[str, ...]) -> dict[str, list[str]]:
    from ehlab.ir.text.lexical import split_commas

    types_by_name = {}
    for each in given:
        name, equals, types = each.rpartition("=")
        if not equals or not name:
            raise ehlab.Error(f"{option} takes NAME=TYPES or NAME=, not {each!r}")
        types_by_name[name] = split_commas(types)
    return types_by_name
