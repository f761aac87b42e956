"""Nothing typed is lost: not to a reload, a dead connection, a live update or the buzzer."""

import itertools
import time

import pytest
from playwright.sync_api import expect

from tests.support.services import eventually
from tests.web.seating import gather, phone_at, sheet_of

pytestmark = pytest.mark.sqlite

KEY = "idempotency-key"
FAST_CLOCK = "{ const real = Date.now; Date.now = () => real() + 20_000; }"


def three(site, **settings):
    return gather(site, "double_ditto", "Ana", "Ben", "Cy", **settings).start()


def saves_by(phone):
    sent = []

    def note(request):
        if request.method == "PUT":
            sent.append(request)

    phone.page.on("request", note)
    return sent


def test_a_sheet_survives_a_live_update_a_lost_connection_and_a_reload(site, visitor):
    table = three(site).draw()
    ana = phone_at(table, "Ana", visitor)
    ana.expects_failed_requests("net::")
    ana.field("Answer 1").fill("Half a wo")
    table.write(Ben="one, two")
    site.api.guest("Di").post("/games/join", {"code": table.game()["code"]})
    expect(ana.text("1 of 3 done")).to_be_visible()
    expect(ana.text("Saved.")).to_be_visible()
    expect(ana.field("Answer 1")).to_be_focused()
    ana.page.keyboard.type("rd")
    expect(ana.field("Answer 1")).to_have_value("Half a word")

    ana.context.set_offline(True)
    ana.field("Answer 2").fill("Offline")
    expect(ana.text("Connection lost")).to_be_visible()
    ana.check("offline")
    table.write(Cy="three, four")
    ana.context.set_offline(False)
    expect(ana.text("2 of 3 done")).to_be_visible()
    expect(ana.text("Saved.")).to_be_visible()
    assert sheet_of(table, "Ana") == ["Half a word", "Offline"]

    ana.page.route("**/answers", lambda route: route.abort())
    ana.field("Answer 2").fill("Never sent")
    ana.page.reload()
    expect(ana.field("Answer 2")).to_have_value("Never sent")
    ana.page.unroute("**/answers")
    expect(ana.text("Saved.")).to_be_visible()
    assert sheet_of(table, "Ana") == ["Half a word", "Never sent"]

    other_phone = phone_at(table, "Ana", visitor)
    expect(other_phone.field("Answer 2")).to_have_value("Never sent")


def test_a_save_that_a_pause_overtakes_is_sent_again_when_play_resumes(site, visitor):
    table = three(site).draw()
    ben = phone_at(table, "Ben", visitor)
    ben.expects_failed_requests(409)

    def pause_first(route):
        table["Ana"].post(f"{table.path}/pause")
        # A sheet has the benefit of a moment's doubt about when it came.
        blank = table.round_path("answers"), {"answers": []}
        eventually(lambda: table["Cy"].send("PUT", *blank).status_code == 409)
        route.fallback()

    ben.page.route("**/answers", pause_first, times=1)
    with ben.page.expect_response("**/answers") as overtaken:
        ben.field("Answer 1").fill("Mid-air")
    assert overtaken.value.status == 409
    expect(ben.text("The game is paused")).to_be_visible()
    expect(ben.field("Answer 1")).to_have_value("Mid-air")

    table["Ana"].post(f"{table.path}/resume")
    expect(ben.text("Saved.")).to_be_visible()
    assert sheet_of(table, "Ben") == ["Mid-air"]


def test_text_in_the_box_at_the_buzzer_counts_on_a_phone_whose_clock_is_fast(site, visitor):
    table = three(site, write_seconds=8, grace_seconds=5)
    ana = visitor(table["Ana"])
    ana.context.add_init_script(FAST_CLOCK)
    ana.expects_failed_requests("net::")
    ana.open(table.path)
    ben = phone_at(table, "Ben", visitor)
    expect(ben.text("is drawing the card")).to_be_visible()
    bens_saves = saves_by(ben)

    # Until the buzzer has locked the sheet, no draft gets through.
    locked = "document.querySelector('input')?.readOnly"
    ana.page.route(
        "**/answers", lambda route: route.fallback() if ana.page.evaluate(locked) else route.abort()
    )
    ana.button("Draw the card").click()
    ana.field("Answer 1").fill("Just in time")
    expect(ana.text("Just in time")).to_be_visible()
    assert sheet_of(table, "Ana") == ["Just in time"]
    assert bens_saves == []


def test_the_countdown_is_right_on_a_phone_whose_clock_is_fast(site, visitor):
    table = three(site)
    ana = visitor(table["Ana"])
    ana.context.add_init_script(FAST_CLOCK)
    before = time.time()
    table.draw()
    expect(ana.open(table.path).field("Answer 1")).to_be_visible()
    minutes, seconds = map(int, ana.page.get_by_role("timer").inner_text().split(":"))
    assert 600 - (time.time() - before) <= minutes * 60 + seconds <= 600


def test_steady_typing_is_saved_at_most_every_three_seconds(site, visitor):
    table = three(site).draw()
    ana = phone_at(table, "Ana", visitor)
    saves = saves_by(ana)
    ana.field("Answer 1").press_sequentially("a slow and steady typist", delay=80)
    expect(ana.text("Saved.")).to_be_visible()
    assert sheet_of(table, "Ana") == ["a slow and steady typist"]
    times = [request.timing["startTime"] for request in saves]
    assert len(times) > 1
    assert all(later - earlier > 2500 for earlier, later in itertools.pairwise(times))


def test_without_a_stream_the_page_polls_and_then_gets_a_new_ticket(site, visitor):
    table = three(site)
    ben = visitor(table["Ben"])
    ben.expects_failed_requests(401)
    ben.page.route("**/ticket", lambda route: route.fulfill(json={"ticket": "expired"}))
    expect(ben.open(table.path).text("is drawing the card")).to_be_visible()
    table.draw()
    expect(ben.field("Answer 1")).to_be_visible()
    with ben.page.expect_response(lambda reply: "/updates" in reply.url and reply.ok):
        ben.page.unroute("**/ticket")


def test_a_command_whose_reply_is_lost_is_retried_and_happens_once(site, visitor):
    table = three(site)
    ana = phone_at(table, "Ana", visitor)
    ana.expects_failed_requests("net::")

    def lose_the_reply(route):
        sent = route.request.headers
        table["Ana"].post(table.round_path("draw"), headers={"Idempotency-Key": sent[KEY]})
        route.abort()

    ana.page.route("**/draw", lose_the_reply, times=1)
    with ana.page.expect_response("**/draw") as retried:
        ana.button("Draw the card").click()
    assert retried.value.status == 200
    assert [event["type"] for event in table.events()].count("card_drawn") == 1
