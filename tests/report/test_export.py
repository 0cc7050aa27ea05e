import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.report import export_notebook
from tests.browser.lab import write_notebook

GIF = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="


pytestmark = pytest.mark.usefixtures("in_tmp_path")


def test_captured_output_titles_labels_and_images_are_kept():
    write_notebook(
        "widgets.ipynb",
        "import base64, ipywidgets as w\nout = w.Output()",
        *[f"with out: print('captured', {number} + 100)" for number in range(30)],
        "out.append_stdout('appen' + 'ded')",
        f"image = w.Image(value=base64.b64decode('{GIF[:9]}' '{GIF[9:]}'), format='gif')",
        "label = w.Label('a <b>' + 'label')\nmenu = w.Dropdown(options=['cho' + 'sen', 'b'])",
        "w.Tab([out, w.VBox([label, image, menu])], titles=['Fir' + 'st', 'Sec' + 'ond'])",
    )
    page = export_notebook("widgets.ipynb", timeout=30).read_text(encoding="utf-8")
    wanted = ["<h4>First", "captured 100", "captured 129", "appended", "<h4>Second"]
    wanted += ["a &lt;b&gt;label", f"data:image/gif;base64,{GIF}", "<p>chosen"]
    places = [page.index(text) for text in wanted]
    assert places == sorted(places)


def test_a_slow_cell_is_shown_and_then_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    write_notebook("slow.ipynb", "import time", "time.sleep(60)")
    done = CliRunner().invoke(main, ["export", "slow.ipynb", "--timeout", "3"])
    assert done.exit_code == 2
    assert "running cell 2" in done.stderr
    assert "cell 2 ran for more than 3 s" in done.stderr
    assert not (tmp_path / "slow.html").exists()


def test_a_failure_names_its_cause_and_writes_nothing(tmp_path):
    (tmp_path / "bad.ll").write_text("define void @f( {")
    with pytest.raises(ehlab.Error, match=r"bad\.ll: it is not a notebook"):
        export_notebook("bad.ll")
    write_notebook("fails.ipynb", "open('ran', 'w')", "1 / 0")
    with pytest.raises(ehlab.Error, match="would replace the notebook"):
        export_notebook("fails.ipynb", "fails.ipynb")
    with pytest.raises(ehlab.Error, match="folder does not exist"):
        export_notebook("fails.ipynb", "nowhere/page.html")
    assert not (tmp_path / "ran").exists()
    with pytest.raises(ehlab.Error, match="cell 2 raised ZeroDivisionError"):
        export_notebook("fails.ipynb")
    assert not (tmp_path / "fails.html").exists()
