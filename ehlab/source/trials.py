"""Compile a file as it would be after a patch or with other flags, and leave the user's alone.

Edited files go into a scratch folder, and a VFS overlay puts them in the place of the originals.
So clang sees the same names and finds the same headers as it would once the patch is applied.
"""

from __future__ import annotations

import codecs
import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ehlab.inputs.discovery import Input
from ehlab.project import Project, Query, Unit, in_parallel, key_of
from ehlab.source.patches import Patch
from ehlab.support.cores import cores
from ehlab.support.errors import gist
from ehlab.support.files import scratch_folder
from ehlab.support.text import to_bytes, to_text

Value = TypeVar("Value")
Parallel = Callable[[Callable[[Any], Any], Iterable[Any]], list[Any]]

_LINE_MARKER = re.compile(rb'^# \d+ "((?:[^"\\<]|\\.)+)"((?: \d)*)\r?$', re.M)
_SYSTEM_HEADER = b"3"


class Trial(NamedTuple):
    patch: Patch = Patch()
    added: tuple[str, ...] = ()  # flags
    removed: tuple[str, ...] = ()

    def flags(self, own: Iterable[str]) -> tuple[str, ...]:
        """A file's `own` flags, after the change."""
        kept: list[str] = []
        for flag in own:
            if flag not in self.removed:
                kept.append(flag)
            elif kept[-1:] in (["-mllvm"], ["-Xclang"]):
                kept.pop()
        return (*kept, *self.added)


class IncludedFile(NamedTuple):
    path: str  # its real path
    spelling: str  # as clang opens it
    is_system: bool


def with_sources(project: Project) -> Project:
    """The same project, in which a module that was compiled from source gives way to that."""
    other = Project(project)
    for label, given in other.inputs.items():
        if given.module and not (source := Input.of(given.module)).module:
            other.inputs[label] = source.with_flags(*given.flags)
    return other


def trials_at_once(project: Project) -> Parallel:
    """`in_parallel` for the trials of one input, inside a query that may be on any worker."""
    return partial(_in_share, project.jobs, project.progress and len(project.inputs) == 1)


def _in_share(
    jobs: int | None, progress: bool, job: Callable[[Any], Value], items: Iterable[Any]
) -> list[Value]:
    share = min(jobs or cores(), cores())  # in a worker, `cores` gives its share of the jobs
    return in_parallel(job, items, "Compiling again", unit="change", jobs=share, progress=progress)


def run_trial(unit: Unit, trial: Trial, measure: Callable[[Input], Value]) -> Value:
    """What `measure` finds in the changed source. It is cached under the name of `measure`."""
    assert unit.source
    if trial.added or trial.removed:  # they may change what is included, and so the fingerprint
        flags = trial.flags(unit.source.flags)
        unit = Unit(unit.label, replace(unit.source, flags=flags), unit.cache)

    def compute(own: Unit) -> Value:
        with _patched(own, trial.patch) as source:
            return measure(source)

    edited = [(file.path, hashlib.sha256(file.new).hexdigest()) for file in trial.patch.files]
    return unit.answer(Query(key_of(measure.__module__, measure.__qualname__, edited), compute))


def first_error(error: Exception) -> str:
    """Why a trial failed, in one line: the compiler's first complaint, where it has one."""
    found = re.search(r"error: (.*)", str(error))
    return found[1] if found else gist(str(error))


def included_files(unit: Unit) -> list[IncludedFile]:
    """The source file and all that it includes."""
    return unit.answer(Query("included files", _included_files))


@contextmanager
def on_disk(source: Input) -> Iterator[Input]:
    """Pasted source gets a file of its own name, so that clang's offsets are into its text."""
    if source.text is None:
        yield source
        return
    with scratch_folder() as folder:
        original = Path(source.path).absolute()
        (copy := folder / original.name).write_bytes(source.read())
        flags = ("-iquote", str(original.parent), *source.flags)
        yield replace(source, path=str(copy), flags=flags, text=None)


def _included_files(unit: Unit) -> list[IncludedFile]:
    assert unit.source
    markers: dict[bytes, bytes] = {}
    for name, flags in _LINE_MARKER.findall(unit.source.compile("preprocessed")):
        markers.setdefault(name, flags)
    spellings = {os.fsdecode(codecs.escape_decode(name)[0]): markers[name] for name in markers}
    return [
        IncludedFile(os.path.realpath(spelling), spelling, _SYSTEM_HEADER in flags.split())
        for spelling, flags in spellings.items()
    ]


@contextmanager
def _patched(unit: Unit, patch: Patch) -> Iterator[Input]:
    source = unit.source
    assert source
    edited = {os.path.realpath(file.path): file.new for file in patch.files}
    own = os.path.realpath(source.path)
    if source.text is not None and own in edited:
        source = replace(source, text=to_text(edited.pop(own)))
    spellings = [source.path]
    if edited.keys() - {own}:
        spellings += [file.spelling for file in included_files(unit)]
    with on_disk(source) as source, scratch_folder() as folder:
        roots = []
        for number, (path, data) in enumerate(edited.items()):
            (copy := folder / f"edited{number}").write_bytes(data)
            for name in _absolute_names(path, spellings):
                roots.append({"type": "file", "name": name, "external-contents": str(copy)})
        if roots:
            overlay = {"version": 0, "use-external-names": False, "roots": roots}
            file = folder / "overlay.yaml"
            file.write_bytes(to_bytes(json.dumps(overlay, ensure_ascii=False)))
            source = source.with_flags("-Xclang", "-ivfsoverlay", "-Xclang", str(file))
        yield source


def _absolute_names(path: str, spellings: list[str]) -> set[str]:
    """An overlay matches by name, and clang takes the working folder's from $PWD if that fits."""
    here, shells = os.getcwd(), os.environ.get("PWD", "")
    fits = os.path.isabs(shells) and os.path.realpath(shells) == here
    folders = {here, shells} if fits else {here}
    own = [spelling for spelling in spellings if os.path.realpath(spelling) == path]
    return {os.path.normpath(os.path.join(folder, name)) for folder in folders for name in own}
