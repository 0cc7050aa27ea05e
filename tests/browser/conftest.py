"""Chromium, and pages that fail their test on a script error, a dialog or any network use."""

import shutil

import pytest

LAPTOP = {"width": 1366, "height": 900}


@pytest.fixture(scope="package")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=45_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as chromium:
        yield chromium


@pytest.fixture
def open_file(browser):
    """Opens an HTML file with no network; it may not even ask for anything."""
    context = browser.new_context(viewport=LAPTOP, offline=True)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    problems = []
    context.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))
    context.on("weberror", lambda event: problems.append(event.error))
    context.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))

    def open_(path):
        page = context.new_page()
        page.goto(path.as_uri())
        return page

    yield open_
    context.close()
    assert problems == []


@pytest.fixture
def show(open_file, tmp_path):
    """Saves a stepper, opens it, and returns its page."""

    def show_(stepper):
        stepper.save(tmp_path / "stepper.html")
        page = open_file(tmp_path / "stepper.html")
        page.wait_for_selector(".eh-stepper")
        return page

    return show_
