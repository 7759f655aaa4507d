"""`okey demo` in Chromium, used as a person would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))), None
)
_SCRIPT = Path(__file__).parents[1] / "process" / "quick_start.py"
_QUICK_START = f"import runpy; runpy.run_path({str(_SCRIPT)!r})['start_demo']()"
QUICK_FINGERS = "import bot.cli, bot.chat.core.taps as taps; taps.SECOND_TAP_SECONDS = 0; bot.cli.main()"
"""The `okey` command, for a test that taps far sooner after an answer than people can."""
SAME_DEAL = f"import secrets; secrets.token_hex = lambda size: size * '07'; {QUICK_FINGERS}"
QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync(`*, ::before, ::after, ::backdrop {
    background: none !important; box-shadow: none !important; text-shadow: none !important; filter: none !important
  }`);
  document.adoptedStyleSheets = [unpainted];
  addEventListener("animationstart", () => {
    for (const each of document.getAnimations()) if (each.effect.getTiming().iterations === Infinity) each.pause();
  });
}"""
"""Painting the felt, the wood and endless animations would take much of a test's time. Axe and pictures get paint."""
expect.set_options(timeout=20_000)


def unpainted():
    """A script for a page to start with. It is empty outside tests, and where pictures are taken."""
    return _UNPAINTED if "PYTEST_CURRENT_TEST" in os.environ and "TEST_SHOTS" not in os.environ else ";"


class Demo:
    def __init__(self, page, table_url):
        self.page, self._table_url = page, cache(table_url)
        self.messages = page.locator("#channel-message-list [data-message-id]")

    def graphical(self, width=390, height=844):
        """The demo's own link to the graphical table, in a browser that has never been there."""
        page = self.page.context.browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=self.page.evaluate("devicePixelRatio")
        )
        page.set_default_timeout(20_000)
        page.add_init_script(unpainted())
        page.goto(self._table_url())
        return page

    def _acting(self):
        return self.page.expect_response(lambda response: response.url.endswith("/api/action"))

    def slash(self, command):
        composer = self.page.locator("#channel-composer-input")
        composer.click()
        composer.press_sequentially(command)
        self.page.get_by_role("option").filter(has_text=command).first.click()
        with self._acting():
            self.page.locator("#send-message").click()

    def view_as(self, name):
        with self._acting():
            self.page.locator("#viewer-picker").select_option(label=name)

    def go_to(self, name):
        """A thread by its name, or "okey" for the channel."""
        with self._acting():
            self.page.locator("#channel-picker").select_option(label=name)
        self.is_in(name)

    def follow(self, link):
        """Press a link button that leads to a channel."""
        with self._acting():
            self.messages.locator("a").filter(has_text=link).last.click()

    def is_in(self, name):
        expect(self.page.locator("#channel-name")).to_have_text(name, timeout=20_000)

    def button(self, name):
        pattern = name if isinstance(name, re.Pattern) else re.compile(rf"^\W*{re.escape(name)}")
        return self.messages.locator("button:enabled").filter(has_text=pattern)

    def press(self, name):
        with self._acting():
            self.button(name).last.click()

    def tiles(self, name=r"\w+"):
        """The rack's buttons, by the names of their faces, such as `red_7`."""
        face = re.compile(rf"^\W*{name}\W*$")
        return self.message("Sort: ").locator(
            "button:enabled", has=self.page.get_by_alt_text(face), has_not_text="Take"
        )

    def tap(self, name):
        with self._acting():
            self.tiles(name).last.click()

    def choose(self, menu, option):
        self.messages.get_by_role("combobox").filter(has_text=menu).last.click()
        with self._acting():
            self.page.get_by_role("option").filter(has_text=option).first.click()

    def draw_if_due(self):
        """Wait for the viewer's turn, and get as far as the discard."""
        self.message(re.compile("Your turn|Tap a tile|Your rack wins"))
        if self.button("Draw").count():
            self.press("Draw")
            self.message(re.compile("Tap a tile|Your rack wins|Pass it up"))

    def discard_last(self):
        self.tap(r"\w+")
        self.message(re.compile("Waiting for the others|is over"))

    def message(self, text):
        found = self.messages.filter(has_text=text).last
        expect(found).to_be_visible(timeout=30_000)
        return found


@contextmanager
def demo(
    width=1000,
    height=1400,
    command=(sys.executable, "-c", QUICK_FINGERS, "demo", "--no-browser"),
    people=None,
    scale=1,
    **options,
):
    if command[1] == "-c":
        command = (*command[:2], f"{_QUICK_START}; {command[2]}", *command[3:])
    command = (*command, "--people", str(people)) if people else command
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            urls = (found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1\S+", line)))
            url = next(urls)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
                page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
                page.set_default_timeout(20_000)
                page.add_init_script(unpainted())
                page.goto(url)
                found = Demo(page, lambda: next(urls))
                found.message("to open a table")
                yield found
                browser.close()
        finally:
            server.terminate()
    assert server.returncode == 0
