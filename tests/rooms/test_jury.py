"""The jury, in rooms small enough to follow every verdict."""

import csv
from datetime import timedelta
from io import StringIO
from random import Random
from uuid import UUID

import pytest

from eventlog import consumers, side_tables, store, verification
from rooms import jury
from rooms.commands import ROOM
from rooms.models import Juror
from rulings.models import Finding
from scoring.cards.revealed import settlements
from tests.support.room import Room
from tests.tournaments.club import Club

LISTS = {"kind": "scattergories", "letters": "T", "rounds": 1}


def revealed(api, settings={}, **sheets):  # noqa: B006
    return Room.gather(api, *sheets, **LISTS | settings).start().draw().write(**sheets)


@pytest.fixture
def room(api, clock):
    return revealed(api, ana="Toaster", ben="Teapot", cy="Tundra")


@pytest.fixture
def unattended(monkeypatch):
    """As on a server, where verdicts wait in their rows until the chore comes round."""
    monkeypatch.setattr("rooms.commands.caught_up", lambda play: play)


def answers_in(hand):
    return sorted(question["answer"] for question in hand)


def refusal(client, path, body=None):
    reply = client.send("POST", path, body)
    return reply.status_code, reply.json()["code"]


def test_a_bluff_falls_without_the_host(room):
    room.judge("ana", "ben", "cy", reject=["Tundra"])
    assert room.round("cy")["answers"][0]["struck_out"] == {"readers": 2, "against": 2}
    assert [each["text"] for each in room.round()["jury"]["fell"]] == ["Tundra"]
    assert room.close().scores() == {"ana": 1, "ben": 1, "cy": 0}
    assert verification.faults() == []


@pytest.mark.parametrize(
    ("against", "in_favour", "points"), [("a", "", 1), ("ab", "cd", 1), ("ab", "c", 0)]
)
def test_it_takes_two_and_most_of_those_who_read_it(api, against, in_favour, points):
    room = revealed(api, a=[], b=[], c=[], d=[], eve="Tundra")
    room.judge(*against, reject=["Tundra"]).judge(*in_favour)
    assert room.close().scores()["eve"] == points


def test_a_challenge_is_its_makers_no(room):
    room.claim("ana", answer="Tundra", stands=False)
    assert answers_in(room.hand("ana")) == ["Teapot"]
    assert room.claim("ben", answer="Tundra", stands=False).scores()["cy"] == 0


def test_a_hand_has_nothing_of_my_own_and_comes_again_until_it_is_judged(api):
    room = revealed(api, ana="Toaster, Tiger", ben="Toasters, Tulip", cy="Tundra")
    hand, path = room.hand("ana"), room.round_path("verdicts")
    assert answers_in(hand) == ["Tulip", "Tundra"]
    assert set(hand[0]) == {"id", "slot", "prompt", "answer", "other"}
    assert room.hand("ana") == hand
    for accept in (True, False):  # the first verdict is final
        room["ana"].post(path, {"verdicts": [{"id": hand[0]["id"], "accept": accept}]})
    assert room.hand("ana") == hand[1:]
    assert room.judge("ana").hand("ana") == []
    [mine] = room["ana"].get("/me/export")["rooms"]
    assert [verdict["accept"] for verdict in mine["verdicts"]] == [True, True]
    stolen = {"verdicts": [{"id": hand[0]["id"], "accept": False}]}
    assert room["ben"].send("POST", path, stolen).status_code in (400, 422)


def test_what_is_hidden_or_filtered_is_not_dealt_but_the_host_is_told(api):
    room = revealed(api, {"family_filter": True}, ana="Toaster", ben="Teapot", cy="Twat, Tundra")
    assert answers_in(room.hand("ana")) == ["Teapot", "Tundra"]
    room.do("hidden-answers", {"answer": "Tundra"})
    assert answers_in(room.hand("ana")) == ["Teapot"]
    unread = room.judge("ana", "ben", "cy").host.all(f"{room.path}/unread")
    assert [line["text"] for line in unread] == ["Twat", "Tundra"]


def test_an_erased_answer_leaves_every_hand_and_an_erased_juror_changes_no_score(room):
    assert answers_in(room.hand("ben")) == ["Toaster", "Tundra"]
    room.judge("ana", reject=["Tundra"])["ana"].delete("/me")
    assert answers_in(room.hand("ben")) == ["Tundra"]
    assert room.judge("ben", reject=["Tundra"]).close().scores()["cy"] == 0


@pytest.mark.parametrize("granted", [True, False])
def test_the_writer_may_appeal_once_and_the_host_has_the_last_word(api, granted):
    room = revealed(api, ana="Toaster", ben="Teapot", cy="Tundra, Tango")
    path = room.round_path("appeals")
    assert refusal(room["cy"], path, {"slot": 0}) == (409, "not_struck_out")
    room.judge("ana", "ben", reject=["Tundra", "Tango"])
    for _ in range(2):
        assert room["cy"].post(path, {"slot": 0})["round"]["appeal"]["status"] == "waiting"
    assert refusal(room["cy"], path, {"slot": 1}) == (409, "limit_reached")
    assert room.close().queue() == [("appeal", "Tundra")]
    room.rule(answer="Tundra", stands=granted)
    assert (room.queue(), room.scores()["cy"]) == ([], int(granted))
    assert room.round("cy")["appeal"]["status"] == ("granted" if granted else "refused")


def test_the_jury_cannot_undo_what_the_host_has_ruled(room):
    room.hand("ana"), room.hand("ben")
    room.rule(answer="Tundra", stands=True).judge("ana", "ben", reject=["Tundra"])
    assert room.close().scores()["cy"] == 1


def test_a_removed_players_verdicts_go_with_them(room):
    room.judge("ana", "ben", reject=["Tundra"]).do(f"players/{room['ben'].id}/remove")
    assert room.close().scores() == {"ana": 1, "cy": 1}


@pytest.mark.parametrize("ending", ["rounds/1/close", "finish", "timer"])
def test_no_verdict_is_lost_however_the_review_ends(api, clock, ending, request):
    room = revealed(api, {"review_seconds": 60}, ana="Toaster", ben="Teapot", cy="Tundra")
    request.getfixturevalue("unattended")
    version, [late, _] = room.view()["version"], room.hand("cy")
    assert room.judge("ana", "ben", reject=["Tundra"]).view()["version"] == version
    clock.advance(61) if ending == "timer" else room.do(ending)
    assert room.scores()["cy"] == 0
    verdicts = {"verdicts": [{"id": late["id"], "accept": False}]}
    assert refusal(room["cy"], room.round_path("verdicts"), verdicts) == (409, "too_late")
    assert room["cy"].post(room.round_path("hand")) == {"questions": []}
    assert not Juror.objects.exists()


def test_verdicts_reach_the_log_by_themselves_and_stay_secret(room, clock, unattended):
    room.judge("ana", "ben", reject=["Tundra"])
    for _ in range(2):
        clock.advance(1)
        jury.count_what_is_due()
    events = store.read(ROOM, UUID(room.id))
    [given] = [each for each in events if each.event.type_name() == "verdicts_given"]
    assert set(map(str, given.event.verdicts)) == {room["ana"].id, room["ben"].id}
    for reader in (room.host, room["cy"]):
        told = reader.send("GET", f"{room.path}/events?after={given.version - 1}").text
        assert [part in told for part in ("verdicts_given", room["ana"].id, "a1-")] == [1, 0, 0]
    assert room.scores()["cy"] == 0


def test_a_timed_review_ends_early_once_enough_has_been_read(api, clock):
    room = revealed(api, {"review_seconds": 60}, ana="Toaster", ben="Teapot", cy="Tundra")
    room.judge("ana")
    clock.advance(11)
    assert room.judge("ben", "cy", reject=["Tundra"]).view()["status"] == "playing"
    clock.advance(11)
    assert room.view()["status"] == "finished"


def test_at_own_pace_it_sits_on_every_card_in_the_review_window(api, clock):
    closes_at = (clock.time + timedelta(hours=1)).isoformat()
    terms = LISTS | {"rounds": 2, "letters": "ST", "pace": "own", "closes_at": closes_at}
    room = Room.gather(api, "ana", "ben", "cy", **terms).start()
    for number in (1, 2):
        room.take(number, ana=[], ben=[], cy="Tundra, Swamp")
    clock.advance(3605)
    for number in (1, 2):
        room.judge("ana", "ben", reject=["Tundra", "Swamp"], number=number)
    clock.advance(86_400)
    assert (room.view()["status"], room.scores()["cy"]) == ("finished", 0)


def test_switched_off_it_deals_nothing_and_challenges_wait_for_the_host(api):
    room = revealed(api, {"jury": False}, ana="Toaster", ben="Teapot", cy="Tundra")
    for name in ("ana", "ben"):
        assert room.claim(name, answer="Tundra", stands=False).hand(name) == []
    assert room.close().scores()["cy"] == 1


def test_the_host_can_switch_it_off_for_the_cards_to_come(api):
    room = revealed(api, {"rounds": 2, "letters": "ST"}, ana=[], ben=[], cy="Tundra, Swamp")
    room.host.patch(f"{room.path}/settings", {"jury": False})
    assert room.hand("ana")
    assert room.close().draw().write(ana=[], ben=[], cy="Tundra, Swamp").hand("ana") == []


def test_a_tournament_chooses_it_for_each_round(api):
    club, lists = Club(api), {"kind": "scattergories"}
    programme = [lists | {"settings": {"rounds": 1, "jury": False}}, lists]
    event = club.tournament(3, **lists, format="room", rounds=2, programme=programme)
    first = Room(event.post("/rounds/1/start")["room"], club.organizer, event.players)
    assert first.play().round()["jury"] is None
    second = Room(event.post("/rounds/2/start")["room"], club.organizer, event.players)
    assert second.view()["settings"]["jury"]


def test_the_host_is_not_asked_what_the_jury_has_refused(api):
    room = revealed(api, ana="Toaster", ben="Teapot", cy="Teapots", di=[], eve=[])
    room.claim("ben", answer="Toaster", stands=False)
    room.claim("cy", a="Teapot", b="Teapots", same=False)
    assert len(room.queue()) == 2
    before = room.scores()
    room.judge("ana", "di", "eve", same=[{"Teapot", "Teapots"}])
    assert [room.round(name)["claims"][0]["status"] for name in ("ben", "cy")] == ["refused"] * 2
    assert (room.queue(), room.scores()) == ([], before)
    assert room.rule(a="Teapot", b="Teapots", same=False).scores()["cy"] == 1


def test_in_a_room_of_two_the_host_is_told_of_the_only_readers_no(api):
    room = revealed(api, ana="Toaster", cy="Tundra").judge("ana", "cy", reject=["Tundra"])
    assert [line["text"] for line in room.host.all(f"{room.path}/unread")] == ["Tundra"]


@pytest.mark.parametrize(("shared", "told"), [(0, 0), (1, 2)])
def test_the_host_is_told_of_shared_answers_where_they_score(api, shared, told):
    room = revealed(api, {"points": {"unique": 2, "shared": shared}}, a="Tundra", b="Tundra", c=[])
    assert len(room.host.all(f"{room.path}/unread")) == told


def test_nothing_waits_for_the_host_of_an_abandoned_room(room):
    room.judge("ana", "ben", reject=["Tundra"])["cy"].post(room.round_path("appeals"), {"slot": 0})
    assert (room.do("abandon").queue(), room.host.all(f"{room.path}/unread")) == ([], [])


def test_in_a_crowd_a_late_claim_is_dealt_to_those_who_had_nothing_left(api, clock):
    room = Room.gather(api, "ana", "ben", *(f"p{n}" for n in range(48)), rounds=1).start().draw()
    room.write(ana="zork", ben="quux", **{f"p{n}": [] for n in range(48)})
    assert room.hand("p0") == []
    assert len(room.claim("ana", a="zork", b="quux", same=True).hand("p0")) == 1


def test_a_claimed_ditto_is_joined_and_the_host_can_part_it_after_the_finish(api):
    room = Room.gather(api, "ana", "ben", "cy", "di", rounds=1).start().draw()
    room.write(ana="zork", ben="quux", cy=[], di=[]).claim("ana", a="zork", b="quux", same=True)
    assert room.hand("ben") == []
    assert room.judge("cy", same=[{"zork", "quux"}]).scores()["ana"] == 0
    assert room.judge("di", same=[{"zork", "quux"}]).close().scores()["ana"] == 1
    [taught] = settlements(ROOM.load(UUID(room.id)).state.round.pool.round)
    assert (taught.holds, taught.by_referee, len(taught.answers)) == (True, False, 2)
    assert room.rule(a="zork", b="quux", same=False).scores()["ana"] == 0


def test_screens_know_from_the_reveal_that_there_is_something_to_judge(api):
    room = Room.gather(api, "ana", "ben", "cy").start().draw().write(ana="rug", ben="carpet", cy=[])
    assert (room.round()["jury"]["questions"], len(room.hand("cy"))) == (1, 1)


def test_in_a_crowd_an_appeal_forces_no_count(room, unattended, monkeypatch):
    monkeypatch.setattr(jury, "_PLAYERS_A_SECOND", 3)
    path, version = room.round_path("appeals"), room.view()["version"]
    room.judge("ana", "ben", reject=["Tundra"])
    assert refusal(room["cy"], path, {"slot": 0}) == (409, "not_struck_out")
    assert room.view()["version"] == version


def test_a_challenged_ditto_is_parted(api):
    room = Room.gather(api, "ana", "ben", "cy").start().draw().write(ana="pig", ben="pigs", cy=[])
    assert room.claim("ana", a="pig", b="pigs", same=False).scores()["ben"] == 1
    assert room.judge("cy").scores()["ben"] == 0


def test_with_nobody_judging_the_host_is_told_and_can_void_a_sheet(api):
    room = revealed(api, ana="Toaster", ben="Toaster", **{"=cy": "Tundra, Tango, Tiger"})
    cy = room["=cy"].id
    unread = room.host.all(f"{room.path}/unread")
    assert [line["text"] for line in unread] == ["Tundra", "Tango", "Tiger"]
    room.do(f"rounds/1/players/{cy}/void", {"slots": [0, 1]})
    sheet = room.host.all(f"{room.path}/players/{cy}/answers")
    assert [line["fault"] for line in sheet] == ["rejected", "rejected", None]
    download = room.close().host.send("GET", f"{room.path}/standings.csv").content
    rows = list(csv.reader(StringIO(download.decode("utf-8-sig"))))
    assert rows[:2] == [["Place", "Player", "Score", "Card 1"], ["1", "'=cy", "1.0", "1.0"]]


def test_bots_bluff_and_serve_so_that_a_host_can_rehearse(api, clock):
    room = Room.gather(api, "ana", **LISTS | {"letters": "S"})
    room.do("bots", {"count": 30}).start().draw()
    clock.advance(200)
    assert room.round()["jury"]["struck_out"] > 0
    assert len(room.hand("ana")) == 12


def test_rebuild_gives_jurors_their_rows_back(room):
    room.judge("ana", reject=["Tundra"])
    Juror.objects.all().delete()
    assert "its jurors differ" in verification.faults()[0]
    assert side_tables.mend() == []
    assert room.hand("ana") == []
    assert room.judge("ben", reject=["Tundra"]).close().scores()["cy"] == 0


def test_in_a_crowd_jurors_who_fail_the_checks_are_set_aside(api):
    honest = {f"p{n}": "Toaster, Tiger, Tulip" for n in range(10)}
    room = revealed(api, **honest, ana="Teapot", cy="Tundra", **{f"no{n}": [] for n in range(3)})
    everything = ["Toaster", "Tiger", "Tulip", "Teapot", "Tundra"]
    room.judge("no0", "no1", "no2", reject=everything)
    assert room.round()["jury"]["struck_out"] == 0
    room.judge("p0", "p1", "p2", reject=["Tundra"])
    assert {"Teapot", "Tundra"} & {*answers_in(room.hand("p3"))} <= {"Teapot"}  # one is settled
    assert [each["text"] for each in room.close().round()["jury"]["fell"]] == ["Tundra"]


def test_in_a_crowd_friends_who_say_yes_to_everything_are_set_aside(api):
    bluffs = ["Tundra", "Tango", "Tuba"]
    friends = {f"pal{n}": [] for n in range(2)}
    room = revealed(api, **{f"p{n}": [] for n in range(10)}, **friends, cy=bluffs)
    room.judge("pal0").judge("p0", "p1", "p2", "p3", reject=bluffs)
    assert room.round("cy")["answers"][0]["struck_out"] == {"readers": 3, "against": 3}


def test_in_a_crowd_of_double_ditto_every_claim_and_suggestion_is_asked(api):
    chance, names = Random(1), [f"p{n}" for n in range(40)]
    usual = ["sofa", "sofas", "couch", "settee", "lamp", "light", "rug", "carpet", "telly", "tv"]
    odd = ["otter", "quince", "fjord", "banjo", "kettle", "walrus", "orchid", "zebra"]
    sheets = {name: chance.sample(usual, 2) for name in names}
    sheets |= {name: [word, "lamp"] for name, word in zip(names, odd, strict=False)}
    room = Room.gather(api, *names, rounds=1).start().draw().write(**sheets)
    for name, word in zip(names, odd, strict=False):
        room.claim(name, a=word, b="rug", same=True)
    waiting, asked = room.queue(), set()
    assert {raised for raised, *_ in waiting} == {"claim", "suggestion"}
    before, true = room.scores(), [{"otter", "rug"}]
    for n, name in enumerate(chance.sample(names, 28)):
        for _ in range(2):
            asked |= {frozenset((each["answer"], each["other"])) for each in room.hand(name)}
            room.judge(name, same=[*true, {"sofa", "sofas"}] if n % 10 else [])
    assert {frozenset(texts) for _, *texts in waiting} <= asked
    after = room.close().scores()
    assert [name for name in names[: len(odd)] if after[name] > before[name] + 0.5] == ["p0"]


def test_what_it_finds_is_a_precedent_for_the_league(api):
    club = Club(api)
    event = club.tournament(
        3, kind="scattergories", format="room", rounds=1, settings={"rounds": 1}
    )
    room = Room(event.post("/rounds/1/start")["room"], club.organizer, event.players).draw()
    bluff = f"{room.round()['letter']}undra"
    room.write(Ana=[], Ben=[], Cy=bluff).judge("Ana", "Ben", reject=[bluff]).close()
    consumers.catch_up()
    assert [(f.texts, f.holds, f.by_referee) for f in Finding.objects.all()] == [
        ([bluff], False, False)
    ]
