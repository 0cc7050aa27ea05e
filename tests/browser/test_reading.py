"""Source comes first, no text is cut off or covered, and a patch leaves the page byte for byte."""

import pytest

import ehlab
from ehlab.results.html import part_html
from ehlab.results.views import Patch, Patches, Table
from ehlab.widgets.panel import Panel
from ehlab.widgets.views import Markup
from tests.browser.looks import hidden_text, printed

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")

LONG = " + ".join(f"argument_{n}" for n in range(24))
PATCH = f"--- src/a.cpp\n+++ src/a.cpp\n@@ -1 +1 @@\n-f();\r\n+f({LONG} + the_end);\r\n"


def saved(open_file, folder, widget, width=1366):
    widget.save(folder / "page.html")
    page = open_file(folder / "page.html")
    page.set_viewport_size({"width": width, "height": 900})
    return page


@pytest.mark.parametrize("width", [390, 1000])
@pytest.mark.parametrize("closed", [["IR"], []])
def test_badges_cover_no_code(open_file, tmp_path, width, closed):
    function = ehlab.samples.load("arc-survivors")["nested"]
    stepper = ehlab.widgets.ArcStepper(function, crosscheck=False, closed_panes=closed)
    page, badges = saved(open_file, tmp_path, stepper, width), 0
    for _ in range(12):
        page.get_by_label("Next step").click()
        assert hidden_text(page.locator(".eh-stepper")) == []
        badges += page.locator(".eh-row .eh-badge").count()
    assert badges > 12


def test_the_check_sees_covered_and_clipped_text(open_file, tmp_path):
    covered = '<p>under<span style="position: relative; left: -30px">over</span></p>'
    clipped = '<p style="width: 20px; overflow: hidden">overlong</p>'
    page = saved(open_file, tmp_path, Panel("", [Markup(covered + clipped)]))
    assert hidden_text(page.locator(".eh-panel")) == ["clipped: overlong", "covered: under by over"]


@pytest.mark.needs("pdftotext")
def test_a_patch_is_saved_copied_and_printed_whole(open_file, tmp_path):
    patches = Patches([Patch("a.cpp:1", "Pass more.", "", PATCH)])
    page = saved(open_file, tmp_path, Panel("", [Markup(part_html(patches, None))]))
    with page.expect_download() as download:
        page.get_by_text("Save").click()
    assert download.value.suggested_filename == "a.cpp.patch"
    assert download.value.path().read_bytes() == PATCH.encode()
    page.get_by_text("Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == PATCH
    expect(page.locator(".eh-file-tools code")).to_have_text("patch -p0 < a.cpp.patch")
    assert "the_end" in printed(page, tmp_path)


def test_a_table_reads_as_words(open_file, tmp_path):
    import pandas as pd

    row = {"is_dead": True, "callee": "_ZN2ns5parseEi", "file": "/src/a.cpp", "why": "`x` ends"}
    table = part_html(Table(pd.DataFrame([row])), None)
    page = saved(open_file, tmp_path, Panel("", [Markup(table)]))
    expect(page.locator("th")).to_have_text(["dead", "callee", "file", "why"])
    expect(page.locator("td")).to_have_text(["yes", "ns::parse", "a.cpp", "x ends"])


@pytest.mark.needs("clang")
def test_a_click_on_a_source_line_offers_its_own_calls(open_file, tmp_path):
    (tmp_path / "a.cpp").write_text(
        "struct A { ~A(); }; void one(); int two(); void three(int);\n"
        "void f() {\n  A a;\n  one();\n  three(two());\n}"
    )
    bench = ehlab.widgets.Workbench(tmp_path / "a.cpp", "f", flags="--target=x86_64-linux-gnu")
    page = saved(open_file, tmp_path, bench)
    walks, runs = page.locator(".eh-walks"), page.locator(".eh-table", has_text="What runs")
    expect(page.locator(".eh-ir")).to_be_hidden()
    expect(walks).to_contain_text("one() throws")
    for call in ("two()", "three("):
        page.locator(".eh-source .eh-row", has_text="three(two())").click()
        expect(walks).to_contain_text(call)
    walks.get_by_label("Throw any other").click()
    expect(runs).to_contain_text("three(")
    assert hidden_text(page.locator(".eh-panel")) == []
