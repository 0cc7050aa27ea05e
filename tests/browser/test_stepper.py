"""What every stepper can do, tried on one small scene in a saved page."""

import subprocess

import pandas as pd
import pytest

import ehlab
from ehlab import ir
from ehlab.results.labels import Name
from ehlab.results.views import Bars
from ehlab.widgets import PassStepper, SideBySide, Stepper
from ehlab.widgets._listing import function_scene
from ehlab.widgets.panel import Panel
from ehlab.widgets.views import Sheet
from tests.widgets import hostile

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")


def small_stepper(**traits):
    function = ehlab.samples.load("scoped-lock", "win64")["withdraw"]
    (invoke,) = function.invokes()
    scene = function_scene(function, "Visits", "Nothing yet.")
    table = scene.table("Visited", ["block", "kind"])
    for block in function.blocks:
        kind = "pad" if block.pad else "plain"
        step = scene.step(f"Visit {block.name}.", at=block.last, tags={"kind": kind})
        step.colour(block, kind).row(table, block, [block.name, kind])
    walk = scene.walk(invoke, "Overdrawn")
    walk.step("The cleanup runs.").mark_edge(invoke.block, invoke.unwind_dest, "path")
    return Stepper(scene, **traits)


def at_step(page, number):
    expect(page.locator(".eh-stepper")).to_have_attribute("data-step", str(number))


def test_buttons_keys_slider_and_play(show):
    page = show(small_stepper())
    page.get_by_label("Next step").click()
    expect(page.locator(".eh-sentence")).to_have_text("Visit entry.")
    expect(page.locator(".eh-ir .eh-current").first).to_contain_text("invoke i32 @debit(")
    expect(page.locator(".eh-source .eh-current")).to_contain_text("return debit(")
    expect(page.locator(".eh-block.eh-current .eh-name")).to_have_text("entry")
    for key, number in [("ArrowRight", 2), ("End", 6), ("ArrowLeft", 5), ("Home", 0)]:
        page.keyboard.press(key)
        at_step(page, number)
        expect(page.locator(".eh-table tbody tr")).to_have_count(number)
        expect(page.locator(".eh-block.eh-toned")).to_have_count(number)
    page.get_by_role("slider").fill("4")
    at_step(page, 4)
    page.get_by_label("Play or pause").click()
    at_step(page, 6)


def test_clicks_jump_to_steps(show):
    page = show(small_stepper(step=6))
    page.locator(".eh-table tr", has_text="catch.dispatch").click()
    at_step(page, 4)
    page.locator(".eh-block", has_text="invoke.cont1").click()
    at_step(page, 2)
    page.locator(".eh-ir .eh-row", has_text="cleanupret").click()
    at_step(page, 3)
    page.locator(".eh-source .eh-row", has_text="return debit(").click()
    at_step(page, 1)
    page.locator(".eh-ir .eh-row", has_text="alloca").click()
    expect(page.locator(".eh-remark")).to_have_text("No step concerns this line.")


def test_a_filter_narrows_the_steps_and_the_tables(show):
    page = show(small_stepper())
    page.get_by_label("Filter by kind").select_option("pad")
    at_step(page, 3)
    page.get_by_label("Last step").click()
    at_step(page, 5)
    rows = page.locator(".eh-table td:first-child")
    expect(rows).to_have_text(["ehcleanup", "catch.dispatch", "catch"])


def test_pan_and_zoom(show):
    page = show(small_stepper())
    entry = page.locator(".eh-block", has_text="entry")
    before = entry.bounding_box()
    page.mouse.move(before["x"] + 5, before["y"] + 5)
    page.mouse.down()
    page.mouse.move(before["x"] + 45, before["y"] + 35)
    page.mouse.up()
    assert entry.bounding_box()["x"] == pytest.approx(before["x"] + 40, abs=1)
    at_step(page, 0)
    page.get_by_label("Zoom in").click()
    assert entry.bounding_box()["width"] == pytest.approx(before["width"] * 1.3, abs=1)


def test_the_legend_and_unwind_edges_need_no_colour(show):
    page = show(small_stepper(step=3))
    legend = page.locator(".eh-legend")
    for words in ("unwind edge", "plain", "pad"):
        expect(legend).to_contain_text(words)
    expect(page.locator(".eh-canvas .eh-unwind .eh-curve").first).to_have_css(
        "stroke-dasharray", "5px, 3px"
    )
    expect(page.locator(".eh-stub")).to_have_text("unwinds to caller")
    expect(page.locator(".eh-block.eh-current .eh-tone-name")).to_have_text("pad")


def test_themes(show):
    page = show(small_stepper())
    stepper = page.locator(".eh-stepper")
    expect(stepper).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(stepper).to_have_css("background-color", "rgb(21, 24, 29)")
    page.get_by_label("Switch between light and dark").click()
    expect(stepper).to_have_attribute("data-theme", "light")


def test_copy_gives_the_step_with_real_names(show):
    page = show(small_stepper(step=1))
    page.get_by_label("Copy this step").click()
    expect(page.get_by_label("Copy this step")).to_have_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert "Step 1 of 6: Visit entry." in text
    assert "entry  plain" in text
    assert '>   %call2 = invoke noundef i32 @"?debit@@YAHHH@Z"(' in text


def test_a_walk_and_the_way_back(show):
    page = show(small_stepper())
    page.locator(".eh-ir .eh-throw").click()
    page.get_by_label("Throw Overdrawn").click()
    expect(page.locator(".eh-sentence")).to_have_text("The cleanup runs.")
    expect(page.locator(".eh-canvas .eh-edge.eh-path")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".eh-sentence")).to_have_text("Visit entry.")
    expect(page.locator(".eh-canvas .eh-edge.eh-path")).to_have_count(0)


def test_side_by_side(show):
    page = show(SideBySide(small_stepper(), small_stepper(step=2)))
    expect(page.locator(".eh-sentence")).to_have_text(["Nothing yet.", "Visit invoke.cont1."])
    left, right = (each.bounding_box() for each in page.locator(".eh-stepper").all())
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]


def test_a_pass_shows_as_a_diff_in_the_listing_and_the_graph(show):
    def demote(module, trace):
        (invoke,) = module["withdraw"].invokes()
        with trace.step("It cannot throw.", at=invoke):
            ir.change_to_call(invoke)

    result = ehlab.run(ehlab.samples.load("scoped-lock", "linux"), demote)
    page = show(PassStepper(result, step=1, crosscheck=False))
    expect(page.locator(".eh-row.eh-removed")).to_contain_text(["invoke i32", "unwind label"])
    expect(page.locator(".eh-row.eh-added")).to_contain_text(["call i32 @debit", "br label"])
    expect(page.locator(".eh-canvas .eh-edge.eh-unwind.eh-removed")).to_have_count(1)
    page.get_by_label("Previous step").click()
    expect(page.locator(".eh-row.eh-added, .eh-row.eh-removed")).to_have_count(0)


def test_a_large_function_shows_the_neighbourhood_of_the_step(show):
    body = "".join(f"b{n}:\n  br label %b{n + 1}\n" for n in range(599))
    function = ehlab.parse(f"define void @f() {{\n{body}b599:\n  ret void\n}}")["f"]
    scene = function_scene(function, "Far")
    scene.step("The end.", at=function.blocks[-1])
    page = show(Stepper(scene))
    expect(page.locator(".eh-graph .eh-pane-title")).to_contain_text("100 nearby blocks of 600")
    page.get_by_label("Next step").click()
    expect(page.locator(".eh-block.eh-current")).to_be_in_viewport()
    page.get_by_label("Show the whole graph").click()
    expect(page.locator(".eh-block")).to_have_count(100)
    expect(page.locator(".eh-ir .eh-current")).to_contain_text("b599:")


def test_distant_changes_are_brought_together(show):
    body = "".join(f"  %v{n} = add i32 {n}, 0\n" for n in range(200))
    module = ehlab.parse(f"define void @f() {{\n{body}  ret void\n}}")

    def erase_ends(module, trace):
        with trace.step("Unused.", at=module["f"]):
            module["f"].value("v0").erase()
            module["f"].value("v199").erase()

    page = show(PassStepper(ehlab.run(module, erase_ends), step=1, crosscheck=False))
    expect(page.locator(".eh-row.eh-removed")).to_contain_text(["%v0 =", "%v199 ="])
    page.get_by_text("unchanged lines").click()
    expect(page.locator(".eh-fold")).to_have_count(0)
    expect(page.locator(".eh-row", has_text="%v15 =")).to_be_in_viewport()


def far_apart_stepper():
    """Each of 60 steps concerns a value at the top and a block at the bottom."""
    values = "".join(f"  %v{n} = add i32 {n}, 0\n" for n in range(60))
    function = ehlab.parse(f"define void @f() {{\n{values}  br label %end\nend:\n  ret void\n}}")[
        "f"
    ]
    scene = function_scene(function, "Slots")
    table = scene.table("Slots", ["value"])
    for number, value in enumerate(function.blocks[0].instructions[:-1]):
        tags = {"parity": ["even", "odd"][number % 2]}
        step = scene.step(
            "A long reason. " * (1 + number // 2), at=value, also=[function.blocks[1]], tags=tags
        )
        scene.start.row(table, value, [value.ref], goto=step)
    return Stepper(scene)


def test_both_places_and_the_current_row_are_in_view(show):
    page = show(far_apart_stepper())
    page.set_viewport_size({"width": 860, "height": 570})  # what JupyterLab leaves of 1280 by 690
    for step in (1, 30, 45, 60):
        page.get_by_role("slider").fill(str(step))
        expect(page.locator(".eh-fresh")).to_have_text(f"%v{step - 1}")
        for part in (".eh-row.eh-current", ".eh-row.eh-also", ".eh-fresh", ".eh-block.eh-also"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".eh-sentence")).to_be_in_viewport(ratio=1)
    page.get_by_label("Filter by parity").select_option("odd")
    expect(page.locator(".eh-table header")).to_contain_text("30 of 60 rows")


def test_space_plays_whatever_has_the_focus_and_a_manual_step_pauses(show):
    page = show(far_apart_stepper())
    play = page.get_by_label("Play or pause")
    manual_steps = [
        page.get_by_label("First step").click,
        lambda: page.get_by_role("slider").fill("2"),
        page.locator(".eh-table tr", has_text="%v1").first.click,
        lambda: page.keyboard.press("ArrowLeft"),
    ]
    page.get_by_label("Next step").click()
    for take_step in manual_steps:
        page.get_by_label("Last step").focus()
        page.keyboard.press("Space")
        expect(play).to_have_attribute("aria-pressed", "true")
        assert page.locator(".eh-stepper").get_attribute("data-step") != "60"
        take_step()
        expect(play).to_have_attribute("aria-pressed", "false")


def test_the_source_carries_the_badges_while_the_ir_is_hidden(show):
    function = ehlab.samples.load("scoped-lock", "win64")["withdraw"]
    scene = function_scene(function, "Badges")
    scene.start.badge(function.invokes()[0], "may throw").at = function.invokes()[0]
    scene.closed_panes = ("IR",)
    page = show(Stepper(scene))
    expect(page.locator(".eh-source .eh-current .eh-badge")).to_have_text("may throw")
    page.get_by_label("Show or hide the IR pane").click()
    expect(page.locator(".eh-ir .eh-current .eh-badge")).to_have_text("may throw")
    expect(page.locator(".eh-source .eh-badge")).to_have_count(0)


def test_it_fits_a_phone(show):
    page = show(small_stepper(step=1))
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator(".eh-sentence")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.needs("pdftotext")
def test_steppers_that_were_never_on_screen_print(open_file, tmp_path):
    views = [small_stepper(step=step) for step in range(1, 7)]
    Panel("Many", views).save(tmp_path / "many.html")
    pdf = open_file(tmp_path / "many.html").pdf(format="A4")
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()
    for stepper in views:
        assert stepper.reason in text
    assert text.count("cleanuppad within") >= 3
    assert text.count("unwinds to caller") == len(views)


def test_a_saved_panel_shows_its_bars_and_says_that_they_need_a_kernel(open_file, tmp_path):
    counts = pd.DataFrame({"x": [4, 1], "y": [2, 0]}, index=["a", "b"])
    names = {"a": Name(hostile.MARKUP, "in full"), "b": Name("b")}
    bars = Bars("Slots", "", counts, names=names, chosen="a")
    Panel("Bars", [Sheet(bars, print)]).save(tmp_path / "bars.html")
    page = open_file(tmp_path / "bars.html")
    first = page.get_by_title("in full")
    expect(first.locator("div").first).to_have_text(hostile.MARKUP)
    width = "bar => parseFloat(getComputedStyle(bar, '::before').width)"
    long, short = (bar.evaluate(width) for bar in first.locator(".bar").all())
    assert long == pytest.approx(2 * short, abs=1)
    expect(first).to_be_disabled()
    expect(page.locator(".eh-no-kernel")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".eh-panel")).to_have_css("background-color", "rgb(21, 24, 29)")
