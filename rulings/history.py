"""Rulings for every table, as a tournament's History tells them."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from eventlog import notes
from games.models import Listing
from leagues.audit import Told, finding, of_type
from rulings import dockets, halls
from rulings.rules.docket import CardRuled, CardRulingWithdrawn
from tournaments import audit
from tournaments.models import TableGame
from tournaments.rules.state import Tournament


def _where(tournament: UUID, state: Tournament) -> Q:
    games = TableGame.objects.filter(tournament=tournament).values("game")
    heats = Listing.objects.filter(id__in=games).values_list("heat", flat=True)
    return Q(stream__in=set(heats)) & of_type(CardRuled, CardRulingWithdrawn)


def _tell(event: CardRuled | CardRulingWithdrawn, reader: audit.Reader) -> Told:
    assert reader.stream
    docket = dockets.load(reader.stream)
    assert docket
    ruled = docket.rulings[event.ruling]
    what = (
        _("Made a ruling for every table on card %(card)s of round %(round)s")
        if isinstance(event, CardRuled)
        else _("Took back a ruling for every table on card %(card)s of round %(round)s")
    ) % {"card": ruled.card, "round": docket.round}
    data = {"ruling": ruled.ruling, "round": docket.round, "card": ruled.card}
    if ruled.by != reader.caller.id and halls.is_playing(reader.caller.id, reader.stream):
        return Told(what, data)
    written = notes.texts(ruled.texts)
    texts = [written[note] for note in ruled.texts]
    data |= {"slot": ruled.slot, "texts": texts, "holds": ruled.holds}
    return Told(f"{what}: {finding(texts, ruled.holds)}", data, event.note)


SOURCE = audit.Source(dockets.DOCKET, _where, _tell)
