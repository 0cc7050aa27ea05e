"""Run a notebook's cells in a new kernel, with a time limit on each."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbclient.output_widget import OutputWidget

from ehlab.support.errors import Crash, Error, Timeout
from ehlab.support.progress import progress_bar
from ehlab.support.ticking import ticking


class _SilentOutput(OutputWidget):
    """An `Output` widget that keeps what it captures here, and does not send it to the kernel.

    nbclient sends it on the socket where it awaits the cell's reply. ZeroMQ signals a waiting
    message only once, and a send can use that signal up, so the reply would never be seen.
    """

    def __init__(self, comm_id: str, state: dict[str, Any], *arguments: Any) -> None:
        super().__init__(comm_id, state, *arguments)
        self._of_kernel = list(self.outputs)

    def sync_state(self) -> None:
        pass

    def set_state(self, state: dict[str, Any]) -> None:
        super().set_state(state)
        if "outputs" in state:  # what the kernel appends comes after what was captured
            old, new = self._of_kernel, list(state["outputs"])
            is_appended = len(new) > len(old) and new[: len(old)] == old
            added = [*map(dict, new[len(old) :] if is_appended else new)]
            self.outputs = [*self.outputs, *added] if is_appended else added  # type: ignore[list-item, assignment]
            self._of_kernel = new
            self.executor.widget_state[self.comm_id]["outputs"] = self.outputs


def execute(notebook: Any, path: Path, timeout: float, progress: bool) -> None:
    bar = progress_bar(path.name, total=len(notebook.cells), unit="cell", show=progress)
    started = [0]

    def on_cell_start(cell: Any, cell_index: int) -> None:
        bar.update(cell_index - max(started[-1] - 1, 0))
        bar.set_postfix_str(f"running cell {cell_index + 1}", refresh=False)
        started.append(cell_index + 1)

    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=max(round(timeout), 1),
        resources={"metadata": {"path": str(path.parent)}},
        on_cell_start=on_cell_start,
    )
    client.widget_registry = {"@jupyter-widgets/output": {"OutputModel": _SilentOutput}}
    try:
        with ticking(bar):
            client.execute()
    except CellTimeoutError:
        advice = "a longer `timeout`, or --timeout, would let it finish"
        raise Timeout(
            f"{path}: cell {started[-1]} ran for more than {timeout:g} s; {advice}"
        ) from None
    except DeadKernelError:
        raise Crash(f"{path}: the kernel died in cell {started[-1]}") from None
    except CellExecutionError as error:
        raise Error(f"{path}: cell {started[-1]} raised {error.ename}: {error.evalue}") from None
