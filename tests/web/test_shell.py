"""What all pages share: how they are served, and how they redraw."""

import re

import pytest
import segno
from playwright.sync_api import expect

pytestmark = pytest.mark.sqlite


def test_pages_allow_only_their_own_scripts_and_styles(api):
    policy = api.http.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in policy
    assert "unsafe" not in policy


def test_assets_are_cached_for_good_and_nothing_else_is_served_as_one(api):
    folder, script = re.search(r'src="(/assets/\w+)/(\S+)"', api.http.get("/").text).groups()
    served = api.http.get(f"{folder}/{script}")
    assert served.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in served.headers["Cache-Control"]
    for name in ("js", "js/missing.js", "%2e%2e/views.py", "a%00.js"):
        assert api.http.get(f"{folder}/{name}").status_code in (400, 404)


def test_a_wrong_address_is_a_page_for_people_and_a_problem_for_programs(api):
    lost = api.http.get("/nowhere")
    assert (lost.status_code, lost.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert api.refusal("GET", "/nowhere") == (404, "not_found")


def test_a_qr_code_holds_the_address_that_phones_can_reach(api, settings):
    settings.PUBLIC_URL = "http://quiz.example:8000"
    code = api.post("/qr-codes", {"path": "/join/KQ7M2X"})
    assert code["url"] == "http://quiz.example:8000/join/KQ7M2X"
    drawn = tuple(bytearray(map(int, row)) for row in code["rows"])
    assert drawn == segno.make_qr(code["url"], error="m").matrix


@pytest.mark.parametrize("path", ["https://else.example", "//else.example", "/" + "x" * 200, ""])
def test_qr_codes_are_only_for_pages_here(api, path):
    assert api.refusal("POST", "/qr-codes", {"path": path})[0] == 400


def test_redrawing_a_reordered_list_keeps_the_focus_and_the_typing(visitor):
    ana = visitor()
    ana.expects_failed_requests(404)
    ana.open("/nowhere").check("not-found")
    assert ana.page.evaluate("isSecureContext") is False
    ana.page.evaluate("""async () => {
      const { h, render } = await import("/assets/any/js/shell/dom.js");
      const root = document.body.appendChild(document.createElement("div"));
      const row = (key) => h("p", { key }, key, h("input", { "aria-label": key, value: "saved" }));
      window.draw = (keys) => render(root, [...keys].map(row));
      window.order = () => root.textContent;
      draw("abcd");
    }""")
    ana.field("c").fill("half a wo")
    for keys in ("cabd", "dbac", "xcy", "yxzc", "c"):
        assert ana.page.evaluate("(keys) => (draw(keys), order())", keys) == keys
        expect(ana.field("c")).to_be_focused()
        expect(ana.field("c")).to_have_value("half a wo")


@pytest.mark.parametrize("fault", ["throw new Error('broken')", "Promise.reject(Error('broken'))"])
def test_a_page_that_fails_says_so_and_offers_a_reload(browser, visitor, fault):
    ana = visitor()
    ana.page.route(
        "**/pages/home.js",
        lambda route: route.fulfill(body=fault, content_type="text/javascript"),
        times=1,
    )
    expect(ana.open("/").heading("This page has stopped working")).to_be_visible()
    ana.check("failure")
    ana.button("Reload").tap()
    expect(ana.heading("Party word games")).to_be_visible()
    assert "broken" in browser.errors.pop()  # which would have failed this test


def test_so_does_a_page_whose_modules_do_not_arrive(visitor):
    ana = visitor()
    ana.expects_failed_requests("net::")
    ana.page.route("**/shell/dom.js", lambda route: route.abort())
    expect(ana.open("/").heading("This page has stopped working")).to_be_visible()
