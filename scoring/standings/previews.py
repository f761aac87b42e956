"""Link previews of public leagues, tournaments and seasons."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode
from uuid import UUID

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.players import names_of
from common.http.previews import Preview
from common.wording import listed
from leagues.models import Season
from leagues.privacy import readable_leagues
from scoring.standings.reports import tournament_report
from scoring.standings.seasons import season_report
from tournaments.models import Listing
from tournaments.rules.standings import podium


def of_league(id: UUID, query: Mapping[str, str]) -> Preview | None:
    league = readable_leagues(None).filter(id=id).first()
    return Preview(league.name, _("Tournaments, standings and leaderboards.")) if league else None


def of_tournament(id: UUID, query: Mapping[str, str]) -> Preview | None:
    listing = Listing.objects.filter(
        id=id, deleted=False, league__in=readable_leagues(None)
    ).first()
    if listing is None:
        return None
    report = tournament_report(id)
    leaders = _leaders(
        [(row.rank, row.player) for row in podium(report.announced)], listing.league.scope
    )
    games = listed([kind.title for kind in report.tournament.terms.kinds])
    # Translators: as in "Double Ditto and Scattergories at Pub League."
    about = _("%(games)s at %(league)s.") % {"games": games, "league": listing.league.name}
    return Preview(listing.name, f"{about} {leaders}".strip())


def of_season(id: UUID, query: Mapping[str, str]) -> Preview | None:
    season = Season.objects.filter(id=id, league__in=readable_leagues(None)).first()
    if season is None:
        return None
    report = season_report(season, query.get("venue"))
    leaders = _leaders([(row.rank, row.player) for row in report.standings], report.scope)
    title = " · ".join(filter(None, [season.name, report.venue]))
    asked = {"venue": report.venue} if report.venue else {}
    if get_language() != settings.LANGUAGE_CODE:
        asked["lang"] = get_language()
    at = f"?{urlencode(asked)}" if asked else ""
    picture = f"/api/v1/seasons/{id}/standings.png{at}" if report.standings else None
    about = _("A season of %(league)s.") % {"league": season.league.name}
    return Preview(title, f"{about} {leaders}".strip(), picture)


def _leaders(ranked: Sequence[tuple[int, UUID]], scope: str) -> str:
    names = names_of((player for _, player in ranked[:3]), scope)
    return " · ".join(f"{rank}. {names[player]}" for rank, player in ranked[:3])
