import io
import re

import pytest
from matplotlib.figure import Figure

import ehlab
from ehlab import plots
from ehlab.widgets import SpillExplorer
from ehlab.widgets._state import snapshot
from ehlab.widgets.views import Menu, Sheet, walk
from tests.sjlj import shapes

HOSTILE = "</script><img onerror=x> $\\x$"


@pytest.fixture(scope="module")
def explorer():
    text = str(shapes.counter_in_loop()).replace("@f(", '@"' + HOSTILE.replace("\\", "\\5C") + '"(')
    modules = [ehlab.samples.load("transaction.ios"), ehlab.parse(text, name="$\\y$.ll")]
    return SpillExplorer(modules, ["llvm", "selective", "tables"])


def axes():
    return Figure().add_subplot()


def test_bars_are_the_totals_of_each_policy(explorer):
    ax = axes()
    assert plots.spill_counts(explorer.frame, "reloads", ax=ax) is ax
    totals = explorer.frame.groupby(["policy", "module"], sort=False)["reloads"].sum()
    assert [bar.get_width() for bar in ax.containers[0]] == totals["llvm"].tolist()
    assert [text.get_text() for text in ax.get_legend().texts] == ["llvm", "selective", "tables"]


def test_ratios_are_shares_of_the_baseline(explorer):
    ax = plots.spill_ratios(explorer.frame, ["code_bytes"], ax=axes())
    totals = explorer.frame.groupby("policy", sort=False)["code_bytes"].sum()
    assert [bar.get_width() for bar in ax.patches] == (totals / totals["llvm"]).tolist()


def test_overhead_has_a_point_for_each_function(explorer):
    ax = plots.spill_overhead(explorer.frame, ax=axes())
    sizes = explorer.frame.set_index("policy")["code_bytes"]
    added = sizes["llvm"].to_numpy() - sizes["tables"].to_numpy()
    assert sorted(ax.lines[0].get_ydata()) == sorted(added)


@pytest.mark.parametrize("by", ["module", "function"])
def test_names_are_drawn_as_text(explorer, by):
    ax = plots.spill_counts(explorer.frame, by=by, ax=axes())
    ax.figure.savefig(io.BytesIO(), format="svg")  # as mathematics, they would not parse
    assert any("$" in label.get_text() for label in ax.get_yticklabels())


def test_a_plot_explains_what_it_lacks(explorer):
    frame = explorer.frame
    with pytest.raises(ehlab.NotFound, match="did you mean 'spilled'"):
        plots.spill_counts(frame, "spiled")
    with pytest.raises(ehlab.NotFound, match="no measured policy named 'tables'"):
        plots.spill_overhead(frame[frame["policy"] != "tables"])
    with pytest.raises(ehlab.NotApplicable, match="nothing to plot"):
        plots.spill_ratios(frame[:0])
    with pytest.raises(ehlab.Error, match="takes the frame"):
        plots.spill_counts([1])


def test_the_explorer_leads_from_a_module_to_a_value_and_its_pad(explorer):
    explorer.module, explorer.policy = "$\\y$.ll", "llvm"
    assert explorer.function == HOSTILE
    assert set(explorer.spills["pad"]) == {"pad"}
    assert "is needed after landing pad %pad" in explorer.stepper.reason
    colours = snapshot(explorer.stepper.scene, 1).colours
    assert list(colours.values()) == ["forcing pad"]
    assert "<img onerror" not in explorer.to_html()


def shown(explorer, kind):
    return [view for view in walk(explorer.views) if isinstance(view, kind)]


def test_a_click_on_a_bar_goes_into_its_module_and_then_its_function(explorer):
    explorer.module = ""
    shown(explorer, Sheet)[0].act("transaction.ios")
    bars = shown(explorer, Sheet)[0]
    last = re.findall('data-value="(.*?)"', bars.html)[-1]
    bars.act(last)
    assert (explorer.module, explorer.function) == ("transaction.ios", last)


def test_the_explorer_shows_the_slots_of_the_backend_stage():
    module = ehlab.samples.load("bytecode-vm.ios")
    given, staged = (ehlab.sjlj.spills(module["interpret"], stage=s) for s in ("given", "backend"))
    assert (set(given["stage"]), set(staged["stage"])) == ({"given"}, {"backend"})
    assert len(given) != len(staged)
    assert SpillExplorer(module, "llvm").spills.equals(staged)


def test_a_label_keeps_its_file_name(explorer):
    name = f"{'long-' * 12}name.ll"
    frame = explorer.frame.replace({"module": {"transaction.ios": f"some/folder/{name}"}})
    for by in ("module", "function"):
        labels = plots.spill_counts(frame, by=by, ax=axes()).get_yticklabels()
        assert any(name in label.get_text() for label in labels)


def test_menus_and_traits_follow_each_other(explorer):
    explorer.module = "transaction.ios"
    explorer.function = "transfer"
    menus = {menu.label: menu for menu in shown(explorer, Menu)}
    assert menus["Function"].value == explorer.function != "transfer"
    menus["Policy"].act("tables")
    assert (explorer.policy, explorer.stepper.last_step) == ("tables", 0)
    function, stepper = explorer.function, explorer.stepper
    explorer.metric = "code_bytes"
    assert "Code bytes <small>by function" in shown(explorer, Sheet)[0].html
    assert (explorer.function, explorer.stepper) == (function, stepper)
    with pytest.raises(ehlab.NotFound, match="no function named 'nothing'"):
        explorer.function = "nothing"


def test_the_explorer_needs_an_invoke():
    with pytest.raises(ehlab.NotApplicable, match="no function has an invoke"):
        SpillExplorer([])


def test_a_grid_of_axes_is_refused(explorer):
    with pytest.raises(ehlab.Error, match="one matplotlib Axes"):
        plots.spill_counts(explorer.frame, ax=Figure().subplots(2))
