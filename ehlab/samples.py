"""Small programs with the IR that clang 22 gives for several targets. They need no compiler.

The ARC samples hold IR as the ARC optimizer meets it, with nothing inlined.
"""

from __future__ import annotations

import dataclasses
import re
import shlex
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ehlab.inputs import loading
from ehlab.ir import Module
from ehlab.support.errors import NotApplicable, unknown
from ehlab.support.files import bundled
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["catalog", "load", "names", "path", "source"]

_HEADER = re.compile(r"(?:; \w+: .*\n)*")
_LANGUAGES = {"cxx": "C++", "seh": "C", "objc": "Objective-C", "ir": "IR"}


@dataclass(frozen=True)
class _Sample:
    name: str
    program: str
    target: str
    study: str
    language: str
    description: str
    triple: str
    functions: int
    invokes: int
    default: bool
    valid: bool
    flags: str
    _path: Path
    _source: Path | None


def catalog() -> pd.DataFrame:
    """A row for each program and target.

    Columns:
        name, program, target, triple: `name` is `program.target`, which `load` takes.
        study, language, description: What it is for, is written in, and shows.
        functions, invokes: How many it defines.
        default: Whether the program's bare name gives this target.
        valid: False where the IR is invalid on purpose.
        flags: What clang was given.
    """
    return frame(_samples().values(), _Sample)


def names(study: str | None = None) -> list[str]:
    """The valid samples; with `study`, those for "arc", "wineh", "sjlj" or "landingpad"."""
    valid = [sample for sample in _samples().values() if sample.valid]
    studies = [sample.study for sample in valid]
    if study is not None and study not in studies:
        raise unknown("study", study, studies)
    return [sample.name for sample in valid if study in (None, sample.study)]


def load(name: str, target: str | None = None) -> Module:
    """A sample by its `name` ("nested-try.win32"), or by its program and any `target`."""
    sample = _find(name, target)
    module = loading.from_bytes(sample._path.read_bytes(), sample.name, verify=sample.valid)
    if sample._source:
        known = {"source": source(sample.name), "flags": tuple(shlex.split(sample.flags))}
        module.origin = dataclasses.replace(module.origin, **known)  # type: ignore[arg-type]
    return module


def path(name: str, target: str | None = None) -> Path:
    """The IR file of the sample that `load` gives for this `name` and `target`."""
    return _find(name, target)._path


def source(name: str) -> str:
    """The code from which the sample `name` was compiled."""
    sample = _find(name, None)
    if sample._source is None:
        raise NotApplicable(f"the sample {name} was written as IR, so it has no source")
    return sample._source.read_text(encoding="utf-8")


def _find(name: str, target: str | None) -> _Sample:
    samples = _samples().values()
    builds = {s.target: s for s in samples if name in (s.program, s.name)}
    if not builds:
        raise unknown("sample", name, [*(s.program for s in samples), *_samples()])
    if target is None:
        return max(builds.values(), key=lambda sample: sample.default)
    if target not in builds:
        raise unknown("target", target, builds, f"the sample {name}")
    return builds[target]


@cache
def _samples() -> dict[str, _Sample]:
    files = sorted(bundled("datasets").glob("*/*.ll"), key=lambda file: file.name)
    return {file.stem: _describe(file) for file in files}


def _describe(file: Path) -> _Sample:
    text = file.read_text(encoding="utf-8")
    header = _HEADER.match(text)
    fields = dict(re.findall(r"; (\w+): (.*)", header[0] if header else ""))
    program, _, target = file.stem.partition(".")
    return _Sample(
        name=file.stem,
        program=program,
        target=target,
        study=fields["study"],
        language=_LANGUAGES[file.parent.name],
        description=fields["description"],
        triple="".join(re.findall(r'(?m)^target triple = "(.*)"', text)),
        functions=text.count("\ndefine "),
        invokes=len(re.findall(r"(?m)^ +(?:%\S+ = )?invoke ", text)),
        default="default" in fields,
        valid=fields.get("valid") != "no",
        flags=fields.get("flags", ""),
        _path=file,
        _source=file.with_name(fields["source"]) if "source" in fields else None,
    )
