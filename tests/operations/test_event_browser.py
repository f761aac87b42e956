from html import unescape
from uuid import UUID

import pytest

from games import play
from tests.support.decks import AdminClient
from tests.support.table import double_ditto
from tests.tournaments.club import Club

STREAMS = "/admin/eventlog/stream/"


@pytest.fixture
def admin(api, clock):
    return api.staff("admin")


def page_of(stream, reader):
    response = AdminClient(reader).get(f"{STREAMS}{stream.id}/change/")
    assert response.status_code == 200
    return response.text


def test_the_browser_keeps_the_deal_the_sheets_and_the_ballots_secret(api, admin):
    table = double_ditto(api, "ana", "ben", "cy", "di", rounds=3).draw()
    drawn, *undrawn = play.load(UUID(table.id)).state.deal.cards
    table.write(ana="quokka, <b>x</b>")
    page = page_of(table, admin)
    assert str(drawn.id) in page
    assert undrawn
    for secret in ("quokka", table.game()["code"], *(str(card.id) for card in undrawn)):
        assert secret not in page

    table.write(ben="wombat", cy="emu", di="dingo")
    vote = table.challenge("cy", ditto=table.ditto("ben", "ben:wombat", "ana:quokka"))
    table.vote(vote, di=False)
    page = page_of(table, admin)
    assert "quokka" in page
    assert "<b>x</b>" not in page
    assert "challenge_voted" in page
    assert '"accept"' not in unescape(page)


def test_an_admin_who_plays_cannot_read_a_faster_table(api, admin):
    event = Club(api).tournament(7)
    event.post("/entrants", {"player": admin.id})
    event.players["admin"] = admin
    event.start("Ana Ben Cy Di", "Eve Flo Gus admin")
    table = event.table(1, 1)
    table.play_round(Ana="quokka")
    assert "quokka" not in page_of(table, admin)
    assert "quokka" in page_of(table, api.staff("admin", "Onlooker"))
    dealt = play.load(UUID(table.id)).state.deal.cards
    assert not any(str(card.id) in page_of(event, admin) for card in dealt)


def test_a_stream_is_found_by_id_code_or_name(api, admin):
    table, other = (double_ditto(api, first, "ben", "cy", "di") for first in ("ana", "eve"))
    for term in (table.id, table.game()["code"].lower(), "Ana"):
        found = AdminClient(admin).get(STREAMS, {"q": term}).text
        assert (f"{table.id}/change" in found, other.id in found) == (True, False)


def test_only_an_admin_may_look_and_nobody_may_change(api, admin):
    table = double_ditto(api, "ana", "ben", "cy", "di")
    curator, browser = AdminClient(api.staff("curator")), AdminClient(admin)
    page = f"{STREAMS}{table.id}"
    refused = [
        curator.get(STREAMS),
        curator.get(f"{page}/change/"),
        curator.post(f"{page}/change/"),
    ]
    refused += [browser.post(f"{page}/delete/", {"post": "yes"}), browser.get(f"{STREAMS}add/")]
    assert {response.status_code for response in refused} == {403}
    assert browser.post(f"{page}/change/", {"version": 1}).status_code == 404


def test_an_answer_is_erased_from_its_games_page(api, admin):
    table = double_ditto(api, "ana", "ben", "cy", "di").draw()
    table.write(ana="rude, polite", ben="brie", cy="edam", di="feta")
    answer = table.answer("ana:rude")["id"]
    assert f'value="{answer}"' in page_of(table, admin)
    AdminClient(admin).post(f"{STREAMS}{table.id}/change/", {"answer": answer})
    page = page_of(table, admin)
    assert ("rude" in page, "polite" in page) == (False, True)
