"""Taking a person's names out of every league."""

from uuid import UUID

from accounts.models import AllowedName, Persona
from accounts.players import names_of
from eventlog import notes, store
from eventlog.models import Note
from leagues import moderation, privacy, screens
from leagues.aggregate import LEAGUE
from leagues.rules.scopes import league_scope
from matching import caseless


def erase_name(player: UUID) -> None:
    """Those that leagues gave them, now or earlier, or allowed them. Open pages are told."""
    for scope in map(league_scope, privacy.leagues_knowing(player)):
        name = names_of([player], scope, unhidden=True)[player]
        AllowedName.objects.filter(scope=scope, key=caseless(name)).delete()
    Persona.objects.filter(player=player).update(name="", hidden=False)
    for row in moderation.renamings(player):
        event = store.from_row(LEAGUE, row).event
        Note.objects.filter(id__in=[event.before, event.after]).update(text=notes.ERASED)
    screens.refresh_names([player])
