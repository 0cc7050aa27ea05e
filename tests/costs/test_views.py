"""The explorer, the tab, the plots, the study, the report and the command."""

import html
import re

import pandas as pd
import pytest
from click.testing import CliRunner
from matplotlib.figure import Figure

import ehlab
from ehlab.cli import main
from ehlab.widgets import Stepper, views
from tests.costs.test_costs import GUARDED
from tests.landingpad.support import module_of


@pytest.fixture(scope="module")
def found():
    return ehlab.costs.measure({t: ehlab.samples.load("transaction", t) for t in ("linux", "ios")})


def _markup(widget):
    return [v for v in views.walk(widget.views, visible_only=True) if isinstance(v, views.Markup)]


def test_the_explorer_leads_to_a_line_and_its_pad(found):
    explorer = ehlab.widgets.CostExplorer(found)
    (tree,) = _markup(explorer)
    assert "transaction.cpp:" in tree.html and "transaction.commit();" in tree.html
    tree.act(html.unescape(re.search('data-value="(.*?)"', tree.html)[1]))
    (stepper,) = (view for view in views.walk(explorer.views) if isinstance(view, Stepper))
    assert "unwinding enters %" in stepper.scene.steps[-1].reason


def test_names_stay_text():
    module = module_of(GUARDED.format(linkage="", name='"<img src=x>"'))
    (tree,) = _markup(ehlab.widgets.CostExplorer(module))
    assert "<img" not in tree.html and "&lt;img" in tree.html


def test_the_tab():
    bench = ehlab.widgets.Workbench(ehlab.samples.load("transaction", "win64"))
    bench.show("Costs")
    assert "unwinds to" in _markup(bench)[-1].html
    (scope,) = (v for v in views.walk(bench.views) if getattr(v, "label", "") == "Show")
    scope.act("tables")
    assert any("IP-to-state map" in sheet.html for sheet in _markup(bench))


@pytest.mark.parametrize("by", ["module", "function", "line", "invoke", "cleanup", "variable"])
def test_bars_are_as_long_as_the_bytes(found, by):
    frame = found.by(by)
    ax = ehlab.plots.cost_bars(frame, top=3, ax=Figure().add_subplot())
    assert sum(bar.get_width() for bar in ax.patches) == frame.added_bytes.nlargest(3).sum()


def test_targets_are_drawn_as_shares(found):
    frame = found.by("build")
    ax = ehlab.plots.cost_targets(frame, ax=Figure().add_subplot())
    assert sum(bar.get_width() for bar in ax.patches) == pytest.approx(100 * frame.overhead.sum())
    with pytest.raises(ehlab.Error, match="takes a frame"):
        ehlab.plots.cost_targets(found.by("line"))


def test_the_study_and_the_report(found, tmp_path):
    page = tmp_path / "report.html"
    survey = ehlab.report.write(ehlab.samples.load("transaction", "linux"), page, studies=["costs"])
    added = found.by("build").added_bytes[0]
    assert survey["costs"].added_bytes.sum() == added
    assert f"Exceptions add {added:,} bytes" in page.read_text()


def test_the_command(found, tmp_path):
    sample, table = str(ehlab.samples.path("transaction", "linux")), tmp_path / "lines.csv"
    added = found.by("build").added_bytes[0]
    done = CliRunner().invoke(main, ["costs", sample, "--by=line", "--top=2", f"--csv={table}"])
    assert done.exit_code == 0 and f"exceptions add {added:,} bytes" in done.output
    assert pd.read_csv(table).added_bytes.sum() == added
    other = str(ehlab.samples.path("scoped-lock", "linux"))
    done = CliRunner().invoke(main, ["costs", sample, "missing.ll", f"--against={other}"])
    assert done.exit_code == 2 and re.search(r"new +transfer", done.output)
    assert "error: missing.ll" in done.output
