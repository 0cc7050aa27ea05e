"""A report on a laptop, on a phone and on paper."""

import re

import pytest

import ehlab
from tests.browser.looks import printed
from tests.support import CASES

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")

SAMPLES = ["arc-survivors.macos", "nested-try.win64", "vector.linux", "calculator.ios"]
OVERFLOW = "(boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth)"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    inputs = [*map(ehlab.samples.path, SAMPLES), CASES / "funclet-missing-bundle.ll", "typo.ll"]
    return path, ehlab.report.write(inputs, path, steppers=1)


def unfolded(open_file, path, width):
    page = open_file(path)
    page.set_viewport_size({"width": width, "height": 800})
    page.locator("section > details").evaluate_all("(all) => all.forEach((d) => (d.open = true))")
    return page


def test_it_opens_with_what_is_wrong(open_file, written):
    lines = open_file(written[0]).locator("nav > div")
    expect(lines.first).to_contain_text("typo.ll")
    expect(lines.nth(1)).to_contain_text("missing-bundle")


@pytest.mark.parametrize("width", [390, 1280])
def test_nothing_is_off_screen_or_too_small(width, open_file, written):
    page = unfolded(open_file, written[0], width)
    assert set(page.locator("html, .eh-frame, .eh-chart").evaluate_all(OVERFLOW)) == {0}
    sizes = page.locator(".eh-chart .group div, .eh-frame td").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 12
    reason = page.locator('#arc td[data-of="reason"]').first.bounding_box()
    assert reason["x"] + reason["width"] <= width


def test_tables_sort_and_filter(open_file, written):
    path, survey = written
    table = unfolded(open_file, path, 1280).locator("#inventory")
    sizes = table.locator('tr:visible td[data-of="instructions"]')
    original = sizes.all_inner_texts()
    ascending = [str(size) for size in sorted(survey.inventory.instructions)]
    for expected in (ascending[::-1], ascending, original):
        table.get_by_role("button", name="instructions").click()
        assert sizes.all_inner_texts() == expected
    row = survey.inventory[survey.inventory.module.str.endswith("vector.linux.ll")].iloc[0]
    table.get_by_label("Filter the rows").fill(f"{row.function} VECTOR.linux")
    assert sizes.all_inner_texts() == [str(row.instructions)]
    expect(table.locator("output")).to_contain_text(f"1 of {len(original)} rows")


@pytest.mark.needs("pdftotext")
def test_paper_has_every_stepper_row_and_column(open_file, written, tmp_path):
    path, survey = written
    page = open_file(path)
    text = printed(page, tmp_path)
    assert text.count("The code, after the last step") == page.locator("section > .eh-host").count()
    for row in survey.sjlj.itertuples():
        figures = (row.policy, row.spilled, row.reloads, row.stores, row.instructions)
        assert re.search(" +".join(map(str, figures)) + rf" .* {row.invokes}\n", text)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 703, "height": 800})  # A4, less its margins
    assert set(page.locator("html, .eh-frame").evaluate_all(OVERFLOW)) == {0}
