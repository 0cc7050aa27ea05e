"""Check functions on every core. The result for each is the same wherever it is checked."""

from __future__ import annotations

import pickle
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from threading import Event, get_ident

from ehlab.llvm.worker import call, stop_workers_of
from ehlab.project import in_parallel
from ehlab.support.files import scratch_folder
from ehlab.validation._checking import Checker, Outcome

_WORTH_SHARING = 3.0  # seconds of work left; a worker takes a while to start and to read modules
_FIRST_GUESS = 0.5  # seconds to go on alone, to find out how long a function takes


def check_all(
    checker: Checker, refs: Sequence[str], jobs: int, on_done: Callable[[], object]
) -> dict[str, Outcome]:
    """This process checks functions too, and starts workers only if there is enough to do."""
    waiting, outcomes, threads = deque(refs), {}, set()
    stopping = Event()

    def drain(check: Callable[[str], Outcome], is_enough: Callable[[], bool]) -> None:
        while not is_enough():
            try:
                ref = waiting.popleft()
            except IndexError:
                return
            outcomes[ref] = check(ref)
            on_done()

    def take_part(path: Path | None) -> None:
        threads.add(get_ident())
        drain(partial(_ask_worker, path) if path else checker.check, stopping.is_set)

    def is_slow() -> bool:
        spent = time.perf_counter() - start
        is_long = spent * len(waiting) > _WORTH_SHARING * len(outcomes)
        return jobs > 1 and spent > _FIRST_GUESS and is_long

    start = time.perf_counter()
    drain(checker.check, is_slow)
    if len(waiting) > 1:
        with scratch_folder() as folder:
            (path := folder / "job.pickle").write_bytes(pickle.dumps(checker.job))
            count = min(jobs, len(waiting))
            try:
                in_parallel(take_part, [None, *[path] * (count - 1)], jobs=count, stopping=stopping)
            finally:
                stop_workers_of(threads, only_resident=True)  # they hold both modules
    drain(checker.check, lambda: False)
    return {ref: outcomes[ref] for ref in refs}


def _ask_worker(path: Path, ref: str) -> Outcome:
    job, doing = f"{__name__}:check_in_worker", f"the validation of {ref}"
    outcome: Outcome = call(job, path, ref, doing=doing, resident=True).value
    return outcome


def check_in_worker(path: Path, ref: str) -> Outcome:
    return _checker_from(path).check(ref)


@lru_cache(maxsize=1)
def _checker_from(path: Path) -> Checker:
    return Checker(pickle.loads(path.read_bytes()))
