"""Build source files into a program, with or without guards that can be forced."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ehlab.injection._guards import with_guards
from ehlab.inputs.loading import is_rust
from ehlab.inputs.stages import Stage
from ehlab.llvm.tools import LLVM_MAJOR, major_version, require_tool, run_tool
from ehlab.project import Build, Project, Query, Unit
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.text import to_bytes
from ehlab.support.wording import grouped_notes

# A sanitizer would only make each run slower, since the runtime watches the heap itself.
_FLAGS = ("-g", "-gcolumn-info", "-w", "-Qunused-arguments", "-fno-lto", "-fno-sanitize=all")
# The optimizer would remove allocations that the source has, and frames that tell where to mend.
_UNOPTIMIZED = (*_FLAGS, "-O0")
_FRONT_END = Build(Stage.FRONT_END, (*_UNOPTIMIZED, "-fno-discard-value-names"))
_OF_THE_LINK = re.compile(r"-pthread|-stdlib=.*|-fopenmp.*|--(?:sysroot|gcc-\w+)=.*")
_NOT_FOR_THE_LINK = re.compile(r"-static.*|-c|-x.*|-s")


class Object(NamedTuple):
    image: bytes
    notes: tuple[str, ...]


def _require_source(unit: Unit) -> None:
    if unit.source is None or is_rust(unit.input.path):
        raise NotApplicable(f"{unit.label}: a program is built from C and C++ source files")


def _guarded(unit: Unit) -> Object:
    _require_source(unit)
    module = unit.module(_FRONT_END)
    clang = require_tool("clang", f"{unit.label}: building it")
    command = [clang, "-x", "ir", "-c", "-w", "-fPIC", "-o", "-", "-"]
    done = run_tool(command, to_bytes(with_guards(module)), doing=f"{unit.label}: clang")
    if done.status:
        raise Error(f"{unit.label}: clang could not compile it with guards:\n{done.stderr[:2000]}")
    return Object(done.stdout, module.origin.notes)


def _plain(flags: tuple[str, ...], unit: Unit) -> Object:
    _require_source(unit)
    return Object(unit.compiled("object", flags), unit.input.notes)


GUARDED = Query("guarded object", _guarded, lambda _: [_FRONT_END], needs_source=True)
_UNGUARDED = Query("", partial(_plain, _UNOPTIMIZED), needs_source=True)
_AS_GIVEN = Query("", partial(_plain, _FLAGS), needs_source=True)


def can_guard() -> bool:
    """An older clang cannot read the IR that ehlab prints."""
    return major_version(require_tool("clang", "building a program from source")) >= LLVM_MAJOR


def build(project: Project, output: Path, *, is_for_injection: bool) -> list[str]:
    """Returns notes. `project.flags` go to the linker too."""
    query = (GUARDED if can_guard() else _UNGUARDED) if is_for_injection else _AS_GIVEN
    answers = project.map(query, "Building")
    if answers.errors:
        raise Error("\n".join(list(answers.failures.values())[:5]))
    objects = []
    for number, answer in enumerate(answers):
        objects.append(output.with_name(f"{number}-{Path(answer.input.path).stem}.o"))
        objects[-1].write_bytes(answer.value.image)
    shared = {f: None for a in answers for f in a.input.flags if _OF_THE_LINK.fullmatch(f)}
    flags = [*shared, *_for_the_link(project.flags), *_FLAGS]
    clang = require_tool("clang", "linking a program")
    command = [clang, "--driver-mode=g++", *map(str, objects), *flags, "-o", str(output)]
    done = run_tool(command, doing="the linker")
    for path in objects:
        path.unlink()
    if done.status:
        said = "\n".join(done.stderr.replace(f"{output.parent}/", "").splitlines()[:12])
        raise Error(
            "the files do not link into a program. Give one `main` with all that it needs, and "
            f"name libraries in the flags, or give a built program:\n{said}"
        )
    return [*project.notes, *grouped_notes({a.label: a.value.notes for a in answers})]


def _for_the_link(flags: Iterable[str]) -> Iterable[str]:
    words = iter(flags)
    for word in words:
        if word == "-x":
            next(words, "")
        elif not _NOT_FOR_THE_LINK.fullmatch(word):
            yield word
