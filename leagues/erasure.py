"""Taking a person's names out of every league."""

from uuid import UUID

from accounts.models import Persona
from eventlog import notes
from eventlog.models import Note, StoredEvent
from leagues import screens
from leagues.aggregate import LEAGUE
from leagues.rules.events import MemberRenamed


def erase_name(player: UUID) -> None:
    """Those that leagues gave them, now or earlier. Open pages are told."""
    Persona.objects.filter(player=player).update(name="", hidden=False)
    renamings = StoredEvent.objects.filter(
        stream__kind=LEAGUE.kind, type=MemberRenamed.type_name(), data__contains=str(player)
    )
    for row in renamings:
        event = LEAGUE.decode(row.type, row.schema, row.data)
        assert isinstance(event, MemberRenamed)
        Note.objects.filter(id__in=[event.before, event.after]).update(text=notes.ERASED)
    screens.refresh_names([player])
