"""A tournament's events, and what needs a real server: streams and simultaneous calls."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from eventlog import feed
from tests.tournaments.club import Club
from tournaments.aggregate import TOURNAMENT, state_of
from tournaments.results import results_of
from tournaments.rules.standings import standings


def until(events, wanted):
    return next(event for event in events if event["type"] == wanted)


def test_everyone_gets_every_version_and_only_organizers_get_drafts(api, club):
    event = club.tournament(8)
    event.put("/wishes", {"keep_apart": [event.ids("Ana", "Ben")]})
    event.start()

    def hidden_from(reader):
        events = reader.all(f"{event.path}/events", limit=5)
        assert [e["version"] for e in events] == list(range(1, event.get()["version"] + 1))
        return [e["type"] for e in events if not e["data"]]

    assert hidden_from(club.organizer) == ["cards_dealt"]
    for reader in (api, event["Ana"], club.referee(), Club(api, "Rivals").organizer):
        assert hidden_from(reader) == ["wishes_changed", "round_drawn", "cards_dealt"]


def test_each_ending_and_correction_is_reported_once(club, project):
    event = club.tournament(4)
    event.start()
    club.organizer.post(f"{event.table(1, 1).path}/abandon")
    for score in (1, 2):
        event.result(1, 1, dict.fromkeys(event.players, score))
        project()
        project()
    news = [e["data"] for e in event.get("/events")["results"] if e["type"] == "table_reported"]
    assert [(one["table"], one["revision"]) for one in news] == [(1, None), (1, 1), (1, 2)]


def test_the_milestones_alone_give_the_standings(club):
    event = club.tournament(9, cut={"size": 4})
    event.play()
    event.withdraw("Ben")
    event.enter("Zed")
    event.change(tie_breaks=["opponents_points", "wins"])
    event.play()
    event.play(Ana=0)
    id = UUID(event.id)
    state = TOURNAMENT.fold(
        None, (entry.event for entry in feed.read(0, 200) if entry.stream == id)
    )
    assert standings(state, results_of(id)) == standings(state_of(id), results_of(id))


def test_entrants_and_organizers_follow_live(site):
    event = Club(site.api, "Live Club").tournament(4, settings={"rounds": 1})
    stream, version = f"{event.path}/stream", event.get()["version"]
    with (
        event["Ana"].stream(stream, after=version) as entrant,
        site.api.stream(stream, ticket=event.post("/ticket")["ticket"]) as organizer,
    ):
        [table] = event.start()["tables"]
        assert until(organizer, "round_drawn")["data"]["tables"] == [table["players"]]
        assert next(entrant)["data"] == {}
        assert until(entrant, "round_started")["data"]["tables"] == [table]
        event.table(1, 1).play_round(Ana="moon", Ben="moon")
        assert until(entrant, "table_reported")["data"]["game"] == table["game"]
    assert event.ranks() == {"Ana": 1, "Ben": 1, "Cy": 3, "Di": 3}


def test_simultaneous_calls_start_a_round_once_and_lose_no_result(site):
    event = Club(site.api, "Busy Club").tournament(16)
    event.draw()

    def enter(table):
        event.result(
            1, table["number"], {name: len(name) for name in event.names(table["players"])}
        )

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: event.post("/rounds/1/start"), range(4))
        assert others == [first] * 3
        list(pool.map(enter, first["tables"]))
    assert len(event.get("/audit", type="round_started")["results"]) == 1
    assert event.get("/rounds/1")["status"] == "finished"
