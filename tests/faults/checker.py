"""Comparing what clients were told with what the service ended up holding."""

from collections import Counter
from datetime import datetime

_EFFECTS = {"card_drawn": "drawn", "letter_rolled": "drawn"}
_CONSEQUENCES = {"review_extended"}


def violations(games):
    found = [f"{told.id}: {fault}" for told in games for fault in _faults(told)]
    for host in {told.host for told in games}:
        stored = sorted(game["id"] for game in host.all("/me/games"))
        if stored != sorted(told.id for told in games if told.host is host):
            found.append("a game was created twice, or lost")
    return found


def _faults(told):
    path = f"/games/{told.id}"
    events = told.host.all(f"{path}/events")
    yield from faults_in_commands(told, events)

    if not told.ended or events[-1]["type"] not in ("game_finished", "game_abandoned"):
        yield "the game did not end"
    rounds = {
        kind: [e["data"]["round"] for e in events if e["type"] == kind]
        for kind in ("round_started", "answers_revealed", "round_closed")
    }
    if not rounds["round_started"] == rounds["answers_revealed"] == rounds["round_closed"]:
        yield f"a round was not revealed and closed exactly once: {rounds}"

    stored = {}
    for number in rounds["round_closed"]:
        for answer in told.host.get(f"{path}/rounds/{number}")["answers"]:
            stored.setdefault((number, answer["player"]), []).append(answer["text"])
    if stored != told.sheets:
        yield "the stored sheets are not the last ones acknowledged"

    whole = [(event["version"], event["type"], event["at"]) for event in events]
    for heard in told.streams:
        if [(event["version"], event["type"], event["at"]) for event in heard] != whole:
            yield "a stream had a gap or a repeat"


def faults_in_commands(told, events):
    happened = Counter(
        (_EFFECTS.get(event["type"], event["type"]), event["data"].get("round"), actor)
        for event in events[2:]  # past the game's creation and its host's seat
        if (actor := _actor(told, event)) and event["type"] not in _CONSEQUENCES
    )
    if lost := told.acknowledged - happened:
        yield f"acknowledged, and lost: {list(lost)}"
    if extra := happened - told.acknowledged:
        yield f"refused or repeated, and stored: {list(extra)}"


def _actor(told, event):
    """A leader whom the timer has beaten to the draw is told of the timer's card."""
    is_timers_draw = not event["actor"] and _EFFECTS.get(event["type"]) == "drawn"
    if is_timers_draw and (draw := told.draws.get(event["data"]["round"])):
        leader, acknowledged = draw
        return leader if datetime.fromisoformat(event["at"]) <= acknowledged else None
    return event["actor"]
