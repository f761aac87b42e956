"""Link previews of public leagues, tournaments and seasons."""

from collections.abc import Sequence
from uuid import UUID

from accounts.players import names_of
from common.http.previews import Preview
from leagues.audit import listed
from leagues.models import Season
from leagues.privacy import readable_leagues
from scoring.standings.reports import season_report, tournament_report
from tournaments.models import Listing
from tournaments.rules.standings import podium


def of_league(id: UUID) -> Preview | None:
    league = readable_leagues(None).filter(id=id).first()
    return Preview(league.name, "Tournaments, standings and leaderboards.") if league else None


def of_tournament(id: UUID) -> Preview | None:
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
    about = f"{games} at {listing.league.name}."
    return Preview(listing.name, f"{about} {leaders}".strip())


def of_season(id: UUID) -> Preview | None:
    season = Season.objects.filter(id=id, league__in=readable_leagues(None)).first()
    if season is None:
        return None
    rows = season_report(season).standings
    leaders = _leaders([(row.rank, row.player) for row in rows], season.league.scope)
    return Preview(season.name, f"A season of {season.league.name}. {leaders}".strip())


def _leaders(ranked: Sequence[tuple[int, UUID]], scope: str) -> str:
    names = names_of((player for _, player in ranked[:3]), scope)
    return " · ".join(f"{rank}. {names[player]}" for rank, player in ranked[:3])
