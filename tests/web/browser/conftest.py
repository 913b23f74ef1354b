"""The devices that visit the server."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.pages import LAPTOP, set_sleeps
from tests.web.helpers import PATIENCE, chromium

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="package")
def tabs():
    """Three devices, one of them Norwegian. They are reused, as a new one is slow to open."""
    with chromium() as browser:
        tabs = {}
        for device, locale in ("en", "en-GB"), ("nb", "nb-NO"), ("third", "en-GB"):
            context = browser.new_context(locale=locale, reduced_motion="reduce", has_touch=True)
            tabs[device] = page = context.new_page()
            page.set_default_timeout(1000 * PATIENCE)
            page.add_init_script(BAD_LINE)
        yield tabs


# Lets a test lose the next move on its way out, or all that comes back, and then cut the line.
BAD_LINE = """
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    window.line = this;
    this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
  }
  send(data) { if (!this.mute) super.send(data); }
};"""


@pytest.fixture
def visit(tabs, site):
    problems = []

    def note_error(error):
        problems.append(error)

    def note_line(line):  # This is where the page's policy reports anything asked of another site.
        if line.type == "error" and "status of 4" not in line.text:
            problems.append(line.text)

    def visit(token=None, *, device="en", viewport=LAPTOP, wakes_at_once=True):
        page = tabs[device]
        page.set_viewport_size(viewport)
        if page.url != "about:blank":
            page.goto("about:blank")
        page.goto(site.url + (f"#{token}" if token else ""))
        if token and wakes_at_once:
            set_sleeps(page, afterOwnTap=0, afterNews=0)
        return page

    for page in tabs.values():
        page.on("pageerror", note_error)
        page.on("console", note_line)
    yield visit
    for page in tabs.values():
        if page.url != "about:blank":
            page.evaluate("sessionStorage.clear(), localStorage.clear()")
            page.goto("about:blank")
        page.remove_listener("pageerror", note_error)
        page.remove_listener("console", note_line)
    assert problems == []
