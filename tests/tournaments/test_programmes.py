"""A night of several games on one scoreboard, with jokers, bonuses and scores from paper."""

import csv
import io
from uuid import UUID

import pytest
from django.core.management import call_command

from eventlog import verification
from games import tables
from rooms import commands
from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.tournaments.club import NAMES, Event

DITTO = {"kind": "double_ditto", "settings": {"rounds": 1}}
LETTERS = {"kind": "scattergories", "settings": {"rounds": 1}}
PUB = {
    "name": "Pub night",
    "format": "rotation",
    "table_size": 4,
    "ranking": "score",
    "jokers": True,
}
FOUR = "Ana Ben Cy Di"


def night(club, *programme, entrants=4, **terms):
    body = {"league": club.id, "programme": programme} | PUB | terms
    event = Event(club, club.organizer.post("/tournaments", body)["id"])
    event.enter(*NAMES[:entrants])
    return event


def room_of(event, number):
    return Room(event.post(f"/rounds/{number}/start")["room"], event.organizer, dict(event.players))


def joker(event, name, round):
    return event[name].post(f"{event.path}/rounds/{round}/joker")


def adjust(event, name, points, reason="Best team name"):
    return event.post(
        "/adjustments", {"player": event[name].id, "points": points, "reason": reason}
    )


def complaint(club, *programme, **terms):
    body = {"league": club.id, "programme": programme} | PUB | terms
    [error] = club.organizer.send("POST", "/tournaments", body).json()["errors"]
    return error["field"], error["message"]


def test_twelve_and_five_beat_six_and_seven_and_each_game_keeps_its_own_board(club, project):
    event = night(club, DITTO, LETTERS)
    event.play(FOUR, Ana=12, Ben=6, Cy=7, Di=8)
    event.play(FOUR, Ana=5, Ben=7, Cy=6, Di=6)
    project()
    assert event.column("points") == {"Ana": 17, "Di": 14, "Ben": 13, "Cy": 13}
    assert [game["kind"] for game in event.column("games")["Ana"]] == [
        DITTO["kind"],
        LETTERS["kind"],
    ]
    assert club.rated_games("double_ditto")["Ana"] == club.rated_games("scattergories")["Ana"] == 1


def test_a_total_is_explained_exported_corrected_and_rebuilt(club, project):
    event = night(club, DITTO, LETTERS | {"multiplier": 1.5})
    joker(event, "Ben", 2)
    event.play(FOUR, Ana=12, Ben=6, Cy=1, Di=0)
    event.play(FOUR, Ana=5, Ben=7, Cy=1, Di=0)
    adjust(event, "Ana", -0.25, "=Shouted out")
    event.post("/finish")
    event.result(2, 1, {"Ana": 5, "Ben": 4, "Cy": 1, "Di": 0})
    project()
    call_command("rebuild", stdout=io.StringIO())
    assert event.column("points") == {"Ana": 19.25, "Ben": 18, "Cy": 2.5, "Di": 0}
    last = event.column("games")["Ben"][-1]
    assert [last[key] for key in ("score", "multiplier", "joker", "points")] == [4, 1.5, True, 12]
    assert event.column("adjustments")["Ana"][0]["reason"] == "=Shouted out"
    text = event.organizer.send("GET", f"{event.path}/standings.csv").content.decode("utf-8-sig")
    ana, ben, *_ = csv.DictReader(io.StringIO(text))
    assert (ana["adjustments"], ben["joker"], ben["round_2_points"]) == ("-0.25", "2", "12")
    assert verification.faults() == []


def test_multipliers_and_jokers_also_count_by_places(club, project):
    event = night(club, DITTO | {"multiplier": 3}, ranking="places")
    joker(event, "Ben", 1)
    event.play(FOUR)
    project()
    assert event.column("points") == {"Ben": 4, "Ana": 3, "Cy": 1, "Di": 0}


def test_a_rooms_scores_count_to_hundredths_and_so_do_its_late_rulings(club, project):
    event = night(club, DITTO | {"multiplier": 2}, format="room", entrants=8)
    sheets = dict.fromkeys(["Ana", "Ben", "Cy", "Di"], "brie") | {"Eve": "zork", "Flo": "quux"}
    room = room_of(event, 1).play(**sheets, Gus="gouda", Hal="edam")
    room.rule(1, a="zork", b="quux", same=True, reason="Looked it up")
    project()
    scores, points = room.scores(), event.column("points")
    assert 0 < scores["Eve"] < 0.5
    assert points == {name: 2 * score for name, score in scores.items()}


def test_a_joker_moves_until_its_round_starts_and_comes_back_with_a_void(club):
    event = night(club, DITTO, DITTO, DITTO)
    ana, path = event["Ana"], event.path + "/rounds/{}/joker"
    assert [joker(event, "Ana", n)["round"] for n in (3, 3, 1)] == [3, 3, 1]
    event.start()
    assert ana.refusal("POST", path.format(2)) == (409, "joker_played")
    assert ana.refusal("DELETE", path.format(1)) == (409, "already_started")
    assert event["Ben"].refusal("POST", path.format(1)) == (409, "already_started")
    assert event["Ben"].refusal("POST", path.format(4)) == (404, "not_found")
    assert event.refusal("PATCH", "", {"jokers": False}) == (409, "joker_played")
    event.void(1)
    assert ana.delete(path.format(1))["round"] is None
    event.post("/rounds/2/joker", {"player": ana.id})
    assert ana.get(f"{event.path}/me")["joker"] == 2
    assert event.history()[-1] == "Put the joker of Ana on round 2"
    plain = club.tournament(4)
    assert plain["Ana"].refusal("POST", f"{plain.path}/rounds/1/joker") == (409, "no_jokers")


def test_a_penalty_moves_the_cut_and_is_taken_back(club, project):
    event = night(club, LETTERS, entrants=5, table_size=5, cut={"size": 4})
    event.play()
    event.draw()
    penalty = adjust(event, "Ana", -10, "Looked it up")
    assert event.seating(event.get("/rounds/2")) == [["Ben", "Cy", "Di", "Eve"]]
    event.delete(f"/adjustments/{penalty['id']}")
    assert event.seating(event.get("/rounds/2")) == [["Ana", "Ben", "Cy", "Di"]]
    assert event.refusal("DELETE", f"/adjustments/{penalty['id']}") == (404, "not_found")
    assert {"Gave Ana a penalty of 10", "Took back a penalty of 10 given to Ana"} < {
        *event.history()
    }


@pytest.mark.parametrize(
    "wrong", [{"points": 0}, {"points": 0.001}, {"reason": " "}, {"player": "0" * 32}]
)
def test_a_bad_adjustment_names_its_field(club, wrong):
    event = night(club, DITTO)
    body = {"player": event["Ana"].id, "points": 1, "reason": "Why not"} | wrong
    assert event.problem("POST", "/adjustments", body)["errors"][0]["field"] in wrong


def test_a_merge_keeps_the_bonus_and_the_joker_of_the_entry_that_goes(club, project):
    event = night(club, DITTO, entrants=5)
    adjust(event, "Eve", 2)
    joker(event, "Eve", 1)
    club.organizer.post(
        f"{club.path}/members/{event['Eve'].id}/merge",
        {"into": event["Ana"].id, "reason": "Signed up twice"},
    )
    event.play(FOUR, Ana=5)
    project()
    assert event.column("points")["Ana"] == 12


def test_a_second_entry_that_never_wrote_in_the_room_can_be_merged(club, project):
    event = night(club, DITTO, DITTO, format="room", entrants=5)
    room = room_of(event, 1).do(f"players/{event['Eve'].id}/remove")
    room.draw().write(Ana="brie", Ben="brie", Cy="", Di="").close()
    adjust(event, "Eve", 2)
    merge = {"into": event["Ana"].id, "reason": "Signed up twice"}
    club.organizer.post(f"{club.path}/members/{event['Eve'].id}/merge", merge)
    project()
    assert event["Ana"].get(f"{event.path}/me")["points"] == 3


def test_history_tells_of_the_hosts_way_back(club):
    event = night(club, DITTO, format="room")
    room, ben = room_of(event, 1).draw(), event["Ben"].id
    room.do("rounds/1/extend", {"seconds": 30}).do("rounds/1/skip").draw()
    room.do(f"players/{ben}/remove").do(f"players/{ben}/readmit").do(f"players/{ben}/link")
    event.organizer.put(room.round_path(f"sheets/{ben}"), {"answers": ["brie"]})
    assert event.history()[-6:] == [
        "Added 30 s to the clock of card 1",
        "Skipped card 1",
        "Removed Ben from the room",
        "Let Ben back in",
        "Issued a seat link for Ben",
        "Typed in the sheet of Ben for card 1",
    ]


def test_a_team_on_paper_is_placed_among_the_room_until_the_round_is_voided(club, project):
    event = night(club, DITTO, format="room")
    room, path = room_of(event, 1), f"/rounds/1/scores/{event['Di'].id}"
    event.put(path, {"score": 1.5})
    room.play(Ana="brie, feta", Ben="brie, feta", Cy="brie")
    project()
    assert event.column("points") == {"Ana": 3, "Ben": 3, "Di": 1.5, "Cy": 1}
    assert [(g["place"], g["paper"]) for g in event.column("games")["Di"]] == [(3, True)]
    assert event.delete(path) == {"scores": []}
    event.put(path, {"score": 9})
    event.void(1)
    room_of(event, 1).play(Ana="brie", Ben="brie")
    project()
    assert event.column("points")["Di"] == 0


@pytest.mark.parametrize("typed_first", [True, False])
def test_a_round_that_everyone_played_on_paper_counts(club, project, typed_first):
    event = night(club, DITTO, LETTERS, format="room")
    room = room_of(event, 1)
    if not typed_first:
        room.do("finish")
    for name, score in {"Ana": 1, "Ben": 2.5}.items():
        event.put(f"/rounds/1/scores/{event[name].id}", {"score": score})
    room.do("finish")
    project()
    project()
    assert event.column("points") == {"Ben": 2.5, "Ana": 1, "Cy": 0, "Di": 0}
    assert room.view()["abandoned_because"] is None
    assert room_of(event, 2).view()["kind"] == "scattergories"
    assert verification.faults() == []


def test_skips_repeat_no_card_and_leave_later_rounds_theirs(club, api):
    deck = Curated(api.staff("curator")).publish(prompts(12)).id
    nine = {"kind": "double_ditto", "deck": deck, "settings": {"rounds": 9}}
    event = night(club, DITTO | {"deck": deck}, nine, format="room")
    room, cards = room_of(event, 1), set()
    for reply in (200, 200, 409):
        cards.update(room.draw().round()["prompts"])
        assert event.organizer.send("POST", room.round_path("skip")).status_code == reply
    room.write(Ana="brie", Ben="brie", Cy="", Di="").close()
    room = room_of(event, 2).draw()
    assert event.organizer.refusal("POST", room.round_path("skip")) == (409, "nothing_to_draw")
    dealt = commands.load(UUID(room.id)).state.deal.cards
    assert len(cards | {card.text for card in dealt}) == 12


def test_settings_that_no_round_would_use_are_refused(club):
    event, change = night(club, DITTO), {"settings": {"write_seconds": 44}}
    assert event.problem("PATCH", "", change)["errors"][0]["field"] == "programme"
    assert event.change(**change, cut={"size": 4})["settings"]["write_seconds"] == 44


def test_a_voided_round_keeps_the_same_list(club):
    event = night(club, LETTERS, LETTERS, format="room", same_list=True)
    first = room_of(event, 1).play(Ana="Ant")
    room_of(event, 2)
    event.void(2)
    assert room_of(event, 2).draw().round()["prompts"] == first.round()["prompts"]


@pytest.mark.parametrize(
    ("second", "field"),
    [
        ({"kind": "chess"}, "kind"),
        (DITTO | {"multiplier": 0}, "multiplier"),
        (DITTO | {"multiplier": 1.001}, "multiplier"),
        (DITTO | {"deck": "0" * 32}, "deck"),
        (DITTO | {"settings": {"write_seconds": 0}}, "settings.write_seconds"),
        (DITTO | {"settings": {"letters": "ABC"}}, "settings.letters"),
        (LETTERS | {"settings": {"letters": "AB", "rounds": 3}}, "settings.rounds"),
    ],
)
def test_bad_input_names_the_round_and_the_field(club, second, field):
    named, message = complaint(club, DITTO, second)
    assert (named, message[:9]) == (f"programme[1].{field}", "Round 2: ")


def test_bad_house_points_are_named_in_words(club):
    wrong = LETTERS | {"settings": {"points": {"only": -1}}}
    said = "Round 1: Score for the only answer: this must be 0 or more."
    assert complaint(club, wrong)[1] == said


def test_a_programme_that_would_run_out_is_refused_when_it_is_saved(club, api):
    deck = Curated(api.staff("curator")).publish(prompts(12)).id
    seven = {"kind": "double_ditto", "deck": deck, "settings": {"rounds": 7}}
    assert complaint(club, seven, LETTERS, seven) == (
        "programme[2].deck",
        "Round 3: It needs 7 cards, and its deck would have 5 left.",
    )
    assert complaint(club, seven, cut={"size": 4})[0] == "deck"
    event = night(club, seven, LETTERS)
    event.play()
    assert event.refusal("PATCH", "", {"programme": [seven, seven]}) == (400, "invalid")
    assert event.refusal("PATCH", "", {"programme": [LETTERS]}) == (409, "already_started")
    assert event.refusal("PATCH", "", {"rounds": 3}) == (400, "invalid")
    assert event.change(programme=[seven, DITTO, LETTERS])["rounds"] == 3


@pytest.mark.parametrize("name", ["Winter", None])
def test_a_season_keeps_one_list_and_uses_up_the_die_before_a_letter_comes_again(club, name):
    season = name and club.organizer.post(f"{club.path}/seasons", {"name": name})["id"]
    two = {"kind": "scattergories", "settings": {"rounds": 2, "letters": "ABCDEF"}}
    lists, letters = set(), []
    for _ in range(3):
        event = night(club, two, two, season=season, same_list=True)
        for _ in range(2):
            game = tables.state_of(UUID(event.play()["tables"][0]["game"]))
            for cards, letter in tables.cards_to_print(game):
                lists.add(cards)
                letters.append(letter)
    assert len(lists) == 1
    assert sorted(letters[:6]) == sorted(letters[6:]) == list("ABCDEF")


def test_a_seasons_bonus_follows_a_merge_and_is_taken_back(club):
    organizer, event = club.organizer, night(club, DITTO)
    season = organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    path, (ana, ben) = f"/seasons/{season}/adjustments", event.ids("Ana", "Ben")
    bonus = organizer.post(path, {"player": ben, "points": 0.5, "reason": "Hosted a night"})
    organizer.post(f"{club.path}/members/{ben}/merge", {"into": ana, "reason": "One person"})
    assert organizer.all(path) == [bonus | {"player": ana}]
    event.enter("Eve")
    event.change(season=season)
    event.play(Ana=1, Cy=4, Di=3, Eve=2)
    event.post("/finish")
    rows = organizer.all(f"/seasons/{season}/standings")
    assert [(row["player"]["name"], row["points"]) for row in rows][2] == ("Ana", 0.5)
    assert rows[2]["adjustments"][0]["reason"] == "Hosted a night"
    assert "adjustments" in organizer.send("GET", f"/seasons/{season}/standings.csv").text
    organizer.delete(f"{path}/{bonus['id']}")
    assert organizer.all(path) == []
    assert organizer.refusal("DELETE", f"{path}/{bonus['id']}") == (404, "not_found")
    latest = organizer.all(f"{club.path}/audit")[0]["summary"]
    assert latest == "Took back from Ana a bonus of 0.5 in the season “Winter”"
    assert verification.faults() == []


def test_the_feed_tells_of_every_point_that_no_game_gives(club):
    event = night(club, DITTO, format="room")
    joker(event, "Ana", 1)
    room_of(event, 1)
    event.put(f"/rounds/1/scores/{event['Di'].id}", {"score": 2.5})
    adjust(event, "Ben", -1)
    told = {e["type"]: e["data"] for e in club.organizer.get(f"{club.path}/feed")["results"]}
    assert told["joker_played"]["player"]["name"] == "Ana"
    assert (told["score_entered"]["score"], told["points_adjusted"]["points"]) == (2.5, -1)
