"""What each round plays, as it is sent and as it is shown."""

from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from common.http.parsing import Body
from decks.dealing import starter_deck
from eventlog.errors import Invalid
from games.api.games import KindName
from games.rules.kinds import KINDS
from games.rules.settings import ChosenSettings, Settings
from games.tables import settings_for
from leagues.rules.points import to_hundredths
from tournaments.rules.terms import RoundPlan, Terms, about_round

MAX_ROUNDS = 30
Decks = Annotated[list[UUID], Meta(max_length=20, description="To mix several.")]


class NewProgrammeRound(Body):
    """Without a deck or settings, a round of the tournament's `kind` takes any sent for that."""

    kind: KindName
    deck: UUID | None = None
    decks: Decks = []
    settings: ChosenSettings | None = None
    multiplier: Annotated[float, Meta(gt=0, le=100, description="Of its points.")] = 1.0


Programme = Annotated[
    list[NewProgrammeRound],
    Meta(max_length=MAX_ROUNDS, description="One for each round before the cut."),
]


class ProgrammeRound(Struct):
    kind: str
    deck: UUID
    decks: list[UUID]
    settings: Settings
    multiplier: float


def shown(terms: Terms) -> list[ProgrammeRound]:
    return [
        ProgrammeRound(plan.kind, plan.decks[0], list(plan.decks), plan.settings, plan.multiplier)
        for plan in terms.programme
    ]


def what_is_played(sent: dict[str, Any], old: Terms | None = None) -> dict[str, Any]:
    """The terms that follow from a request's `programme`, `kind`, decks, settings and `rounds`."""
    programme: Sequence[NewProgrammeRound] = sent.get("programme") or ()
    kind = old.kind if old else sent.get("kind") or (programme[0].kind if programme else None)
    if kind is None:
        raise Invalid("kind", _("Enter a kind, or a programme."))
    rounds = sent.get("rounds") or len(programme) or (old and old.rounds)
    if not rounds:
        raise Invalid("rounds", _("Enter the rounds, or a programme."))
    usual = NewProgrammeRound(kind, sent.get("deck"), sent.get("decks", []), sent.get("settings"))
    plans = []
    for number, one in enumerate(programme, 1):
        with about_round(number):
            plans.append(_plan(one, usual if one.kind == kind else one))

    # `kind`, `decks` and `settings` are those of the cut. If they say nothing, round 1's stand in.
    silent = not (sent.get("kind") or usual.deck or usual.decks or usual.settings)
    unused = old and old.programme and "programme" not in sent and not sent.get("cut", old.cut)
    if unused and not silent:
        raise Invalid(
            "programme", _("Each round has its own deck and settings. Change them there.")
        )
    if plans and silent and not (old and old.cut):
        rest = plans[0]
    elif old:
        named = "deck" in sent or "decks" in sent
        decks = _decks(usual) if named else old.decks
        chosen = usual.settings and settings_for(KINDS[kind], usual.settings, decks)
        rest = RoundPlan(kind, decks, chosen or old.settings)
    else:
        rest = _plan(usual, usual)
    terms = {"kind": rest.kind, "decks": rest.decks, "settings": rest.settings, "rounds": rounds}
    return terms | ({"programme": tuple(plans)} if "programme" in sent else {})


def _plan(own: NewProgrammeRound, usual: NewProgrammeRound) -> RoundPlan:
    decks = _decks(own if own.deck or own.decks else usual)
    chosen = own.settings or usual.settings or ChosenSettings()
    settings = settings_for(KINDS[own.kind], chosen, decks)
    return RoundPlan(own.kind, decks, settings, to_hundredths("multiplier", own.multiplier))


def _decks(plan: NewProgrammeRound) -> tuple[UUID, ...]:
    if plan.deck and plan.decks and plan.deck not in plan.decks:
        raise Invalid("deck", _("Send either deck or decks."))
    return tuple(plan.decks) or (plan.deck or starter_deck(plan.kind),)
