"""A JupyterLab server of our own on loopback, and notebooks that run in it."""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat

# Without these, JupyterLab would look on the network for news, updates and extensions.
QUIET = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
# The status reads "idle" before a starting kernel takes requests, so ask until one is answered.
KERNEL_ANSWERS = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  kernel?.requestExecute({ code: "", silent: true }).done.then(() => (window.answered = true));
  return window.answered;
}"""


def write_notebook(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


@dataclass
class Lab:
    folder: Path
    origin: str
    token: str

    def write(self, name, *cells):
        """Returns the address of the new notebook."""
        write_notebook(self.folder / f"{name}.ipynb", *cells)
        return f"{self.origin}/lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}"

    def open(self, page, name, *cells):
        page.goto(self.write(name, *cells))
        page.wait_for_function(KERNEL_ANSWERS, polling=500)


def command(page, name, **arguments):
    """Starts one of JupyterLab's commands, and does not wait for it."""
    page.evaluate(
        "([name, args]) => void jupyterapp.commands.execute(name, args)", [name, arguments]
    )


def output_area(page, index):
    """Makes a cell the active one, which also draws it."""
    page.evaluate(
        """(index) => {
          const notebook = jupyterapp.shell.currentWidget.content;
          notebook.activeCellIndex = index;
          notebook.scrollToItem(index);
        }""",
        index,
    )
    return page.locator(f".jp-Cell[data-windowed-list-index='{index}'] .jp-OutputArea")


def run_cell(page, index):
    """Returns the cell's output area."""
    output = output_area(page, index)
    command(page, "notebook:clear-cell-output")
    command(page, "notebook:run-cell")
    return output


@contextmanager
def serving(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token, home = secrets.token_hex(16), folder / ".jupyter"
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(home / name) for name in places}
    settings = home / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    words = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", *QUIET]
    words += ["--ip=127.0.0.1", f"--port={port}", "--port-retries=0", "--expose-app-in-browser"]
    log = folder / ".server.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            words,
            cwd=folder,
            env=environment | {"JUPYTER_TOKEN": token},
            stdout=file,
            stderr=file,
        )
    try:
        deadline = time.monotonic() + 120
        while "is running at" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Lab(folder, f"http://127.0.0.1:{port}", token)
    finally:
        server.terminate()
        server.wait(60)
