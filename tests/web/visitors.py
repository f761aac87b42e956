"""People with browsers. Whatever they do, an error in the console fails the test."""

import json
import os
import re
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

# Not localhost, so the browser withholds secure-context APIs, as it does on a venue's network.
VENUE = "wordnight.test"
PHONE = {"width": 360, "height": 740}
BIG_SCREEN = {"width": 1920, "height": 1080}
SMALL_SCREEN = {"width": 1280, "height": 720}
LAPTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000

_AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
_SERIOUS_FINDINGS = """async (options) =>
  (await axe.run({ resultTypes: ["violations"], preload: false, ...options })).violations
    .filter((rule) => ["serious", "critical"].includes(rule.impact))
    .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))
"""
_SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


class Visitor:
    """One browser of their own. `page` is Playwright's."""

    def __init__(self, browser, site, viewport, player=None, locale="en-US"):
        origin = f"http://{VENUE}:{urlsplit(site.url).port}"
        stored = []
        if player:
            account = {"id": player.id, "name": player.name, "token": player.token}
            stored = [{"name": "wordnight.account", "value": json.dumps(account)}]
        self.context = browser.new_context(
            base_url=origin,
            viewport=viewport,
            locale=locale,
            has_touch=viewport is PHONE,
            reduced_motion="reduce",
            device_scale_factor=2 if os.environ.get("WORDNIGHT_TEST_SCREENSHOTS") else 1,
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors, self._expected = [], []
        self.context.on("console", self._note)
        self.page = self.context.new_page()

    def open(self, address):
        """A path, or a whole address as the API gives them."""
        self.page.goto(re.sub(r"^https?://[^/]+", "", address))
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=isinstance(name, str))

    def field(self, label):
        # A dialog stays in the page for a moment after it has closed.
        present = self.page.locator(":not(dialog:not([open]) *)")
        return self.page.get_by_label(label, exact=True).and_(present)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def text(self, text):
        return self.page.get_by_role("main").get_by_text(text).first

    def dialog_button(self, name):
        return (
            self.page.get_by_role("dialog")
            .get_by_role("button", name=name, exact=isinstance(name, str))
            .last
        )

    def expects_failed_requests(self, *reasons):
        """The browser itself logs each one: name a status such as 409, or a net:: error."""
        self._expected += [f"Failed to load resource.*{reason}" for reason in reasons]

    def check(self, screen):
        """No serious axe finding and no sideways scrolling, in light and dark.

        Set WORDNIGHT_TEST_SCREENSHOTS to a folder to keep a picture of each.
        """
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE)
        for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            self.page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("WORDNIGHT_TEST_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{screen}-{scheme}.png", full_page=True)
            assert self.page.evaluate(_SERIOUS_FINDINGS, options) == [], f"{screen}, {scheme}"
        assert self.page.evaluate(_SIDEWAYS) <= 0, f"{screen} scrolls sideways"

    def _note(self, message):
        if message.type == "error" and not any(re.search(e, message.text) for e in self._expected):
            self.errors.append(f"{message.text} at {message.location['url']}")
