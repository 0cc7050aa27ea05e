"""Exception flow of a whole program, from summaries that a survey makes and caches."""

from __future__ import annotations

import contextlib
import os
import time
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from pathlib import Path

import platformdirs

from ehlab.flow.result import ExceptionFlow, Options
from ehlab.inputs.arguments import listed
from ehlab.inputs.discovery import Paths
from ehlab.inputs.loading import Flags
from ehlab.ir import Module
from ehlab.studies.flow import STUDY, WITH_VARIABLES
from ehlab.support.errors import Error
from ehlab.support.files import PathLike
from ehlab.support.wording import counted
from ehlab.surveys._results import Survey
from ehlab.surveys._running import survey
from ehlab.surveys._sources import load_again

Names = str | Iterable[str]

_KEPT_SECONDS = 30 * 24 * 60 * 60


def exception_flow(
    inputs: Paths,
    flags: Flags = (),
    *,
    hide: Names = (),
    throws: Mapping[str, Names] | None = None,
    system_headers: bool = False,
    cache: PathLike | bool = True,
    executor: Executor | None = None,
    scheduler: str | None = None,
    jobs: int | None = None,
    progress: bool = True,
) -> ExceptionFlow:
    """Follow exceptions through files, folders, modules or a compile_commands.json, as one program.

    `hide` leaves types such as "bad_alloc" out of the answers. `throws` says what undefined
    functions throw, as in `{"read_config": "ParseError", "sqlite3_*": []}`. `system_headers` also
    reports the functions of those. `cache` is a folder for each file's summary, True for the
    user's cache folder, or False. The other arguments are those of `ehlab.survey`.
    """
    if throws is not None and not isinstance(throws, Mapping):
        raise Error('`throws` gives types by function, as in {"read_config": "ParseError"}')
    declared = {str(name): _type_names(types) for name, types in (throws or {}).items()}
    options = Options(_type_names(hide), declared, system_headers)
    done = survey(
        inputs,
        executor,
        studies=[STUDY.name],
        output=_user_cache() if cache is True else cache or None,
        flags=flags,
        scheduler=scheduler,
        jobs=jobs,
        progress=progress,
    )
    flow = flow_of(done, options)
    if flow._errors and not flow._summaries:
        raise Error("\n".join(message for _, message in flow._errors[:5]))
    if flow._errors:
        failed = counted(len(flow._errors), "input")
        first = flow._errors[0][1]
        warnings.warn(f"{failed} could not be read; see flow.errors: {first}", stacklevel=2)
    return flow


def flow_of(done: Survey, options: Options | None = None) -> ExceptionFlow:
    """The flow of a survey that ran the study, able to load its modules again for paths."""

    def load(module: str) -> Module:
        entry = done._entries[module]
        started_in = done.manifest.get("started_in")
        return load_again(entry.source, WITH_VARIABLES, entry.record, started_in)

    errors = [(str(row.module), str(row.error)) for row in done.errors.itertuples()]
    own = (STUDY.name, "load")
    notes = [f"{r.module!s}: {r.note!s}" for r in done.notes.itertuples() if r.study in own]
    notes += [
        f"{row.module!s}: {row.reason!s}" if row.module else str(row.reason)
        for row in done.left_out.itertuples()
        if row.study in own
    ]
    joined: ExceptionFlow = done.joined(STUDY.name)
    return joined._with(options or Options(), load, errors=errors, notes=notes)


def _type_names(given: Names | None) -> tuple[str, ...]:
    names = tuple(listed(given or ()))
    if not all(isinstance(name, str) for name in names):
        raise Error(f'types are given by name, such as "std::bad_alloc", not as {given!r}')
    return names


def _user_cache() -> Path | None:
    """None where it cannot be written. What was made over a month ago is removed."""
    folder = platformdirs.user_cache_path("ehlab") / "flow"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    for file in folder.glob("*/*"):
        with contextlib.suppress(OSError):  # another run may be removing it too
            if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                file.unlink()
    return folder if os.access(folder, os.W_OK) else None
