"""The matcher is shown the drafts, which changes no judgement and tells nobody anything."""

import time
from datetime import timedelta
from random import Random
from uuid import UUID, uuid4

import pytest
import wordfreq

import matching
from games import changed_sheets, judge, judging_ahead, own_cards, sheets
from games.rules.reveal import read as read_table
from games.runner import runner_of
from matching import Ruling
from rooms.rules.reveal import read as read_room
from tests.support.decks import Curated
from tests.support.room import Room
from tests.support.table import Table, double_ditto

PROMPTS = ["Things in a house", "Animals", "Things to eat"]


@pytest.fixture
def shown(monkeypatch):
    """The texts of each time that the matcher was asked to prepare."""
    changed_sheets.take(10_000)
    found, prepare = [], matching.prepare

    def noting(prompt, texts, **options):
        found.append(set(texts))
        prepare(prompt, texts, **options)

    monkeypatch.setattr("matching.prepare", noting)
    return found


def test_a_tables_drafts_are_shown_once_they_change(api, shown):
    table = double_ditto(api, "ana", "ben", "cy").draw().write(False, ana="brie,sofa", ben="Brie")
    judging_ahead.work()
    judging_ahead.work()
    table.write(False, ana="edam")
    judging_ahead.work()
    assert shown == [{"brie", "sofa", "Brie"}, {"edam", "Brie"}]


def test_a_rooms_lines_go_to_their_prompts_without_the_void_ones(api, shown):
    room = Room.gather(api, "ana", "ben", kind="scattergories", cards=PROMPTS, letters="S")
    room.start().draw().write(False, ana="sofa,seal,brie", ben="sofas,,")
    judging_ahead.work()
    assert sorted(shown, key=len) == [{"seal"}, {"sofa", "sofas"}]


def test_nothing_is_left_to_show_of_a_revealed_card_or_at_own_pace(api, clock, shown):
    double_ditto(api, "ana", "ben", "cy").draw().write(ana="brie", ben="brie", cy="edam")
    tomorrow = (clock.time + timedelta(days=1)).isoformat()
    own_pace = Room.gather(api, "ana", pace="own", closes_at=tomorrow)
    own_pace.start().take(1, ana="brie")
    judging_ahead.work()
    assert shown == []


def test_a_player_sees_the_same_whatever_the_matcher_has_been_shown(api, clock, shown):
    matching.warm_up()
    room = Room.gather(api, "ana", "ben", kind="scattergories", cards=PROMPTS, letters="S")
    room.start().draw().write(False, ana="sofa,sxqzv,soup", ben="sofas,sxqzv,")
    before = room.view("ben"), room.view(), room["ben"].all(f"{room.path}/events")
    judging_ahead.work()
    assert shown
    assert (room.view("ben"), room.view(), room["ben"].all(f"{room.path}/events")) == before


def test_the_backlog_is_bounded(shown):
    for _ in range(3000):
        changed_sheets.add(uuid4())
    assert len(changed_sheets.take(10_000)) == 2000


@pytest.mark.parametrize(("is_busy", "minutes"), [(False, [10, 20, 30]), (True, [30])])
def test_answers_are_forgotten_even_by_a_server_that_never_rests(monkeypatch, is_busy, minutes):
    forgetting, began, forgotten = judging_ahead._Forgetting(), round(time.monotonic()) + 1, []
    monkeypatch.setattr(judge, "forget", lambda: forgotten.append(minute))
    for minute in range(35):
        forgetting.if_due(began + 60 * minute, is_busy)
    assert forgotten == minutes


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("writers", [4, 45], ids=["table", "room"])
def test_the_reading_is_the_same_as_from_cold(api, clock, shown, language, writers):
    chance, names = Random(f"{language} {writers}"), [f"p{n}" for n in range(writers)]
    words = [word for word in wordfreq.top_n_list(language, 4000) if word[0] == "s"][: 4 * writers]

    def answer():
        word = chance.choice(words)
        half_typed, doubled = word[: chance.randint(1, len(word))], word + word[-1]
        pair = f"{word} {chance.choice(words)}"
        return chance.choice([word, word, word.title(), word + "s", half_typed, doubled, pair, ""])

    deck = Curated(api.staff("curator"), "scattergories", language=language)
    deck, terms = deck.publish(["List 1", *PROMPTS]).id, {"letters": "S", "rounds": 1}
    if writers == 4:
        played, read = Table.gather(api, "scattergories", names, deck, **terms), read_table
    else:
        host = api.guest("Host")
        made = host.post("/rooms", {"kind": "scattergories", "deck": deck, "settings": terms})
        played, read = Room(made["id"], host, {}).join(*map(api.guest, names)), read_room
    played.start().draw()
    for share in (1, 0.4, 0.2):
        some = chance.sample(names, max(int(writers * share), 1))
        played.write(False, **{name: [answer() for _ in PROMPTS] for name in some})
        judging_ahead.work()
    played.write(False, p0=[answer() for _ in PROMPTS])
    clock.advance(200)

    state = runner_of(id := UUID(played.id)).load(id).state
    cards, written = own_cards.filled_in(state.round.cards), sheets.of_round(id, 1)
    lines = zip(*(sheet.answers for sheet in written.values()), strict=True)
    texts = [sorted(filter(None, line)) for line in lines]  # sheets come in no fixed order
    rulings = [
        Ruling(tuple(chance.sample(to_it, size)), holds, card=card.id)
        for card, to_it in zip(cards, texts, strict=True)
        for size in (1, 2)
        for holds in (True, False)
    ]
    ahead = [read(state, cards, written, some, judge._ask) for some in (rulings, [])]
    assert len(shown) >= 2 * len(PROMPTS)
    assert ahead[0] != ahead[1]
    for reading, some in zip(ahead, (rulings, []), strict=True):
        judge.forget()
        assert read(state, cards, written, some, judge._ask) == reading
