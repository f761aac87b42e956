"""Standings and season tables as rows for a spreadsheet."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from accounts.players import names_of
from common.spreadsheets.writing import Cell
from leagues.rules.points import as_written
from scoring.rules.reasons import deciding_terms
from scoring.standings.seasons import SeasonReport
from tournaments.rules.events import Stage
from tournaments.rules.standings import Played, Standing
from tournaments.rules.state import Round, Tournament
from tournaments.rules.terms import TieBreak

_DECIMALS = 4


class Sheet(NamedTuple):
    header: list[str]
    rows: list[list[Cell]]


def standings_sheet(tournament: Tournament, standings: Sequence[Standing], *, cut: bool) -> Sheet:
    """The terms come in the order that they decide, and then any that the organizer left out."""
    order = tournament.terms.tie_breaks
    terms = [*order, *(term for term in TieBreak if term not in order)]
    rounds = tournament.rounds if cut else tournament.qualifying_rounds
    names = names_of((row.player for row in standings), tournament.scope)
    marks = _marks(tournament)
    header = [
        *("rank", "name", "points", *(term.value for term in terms)),
        *("decided_by", "qualifying_rank", *marks),
        *(f"round_{round.number}_{part}" for round in rounds for part in _parts(round)),
        "player_id",
    ]
    rows: list[list[Cell]] = [
        [
            *(row.rank, names[row.player], _number(row.points)),
            *(_number(row.term(term)) for term in terms),
            *(decided_by, row.qualifying_rank, *(_marked(tournament, row, mark) for mark in marks)),
            *(cell for round in rounds for cell in _cells(round, row.games + row.cut_games)),
            str(row.player),
        ]
        for row, decided_by in zip(standings, deciding_terms(standings, order), strict=True)
    ]
    return Sheet(header, rows)


def season_sheet(report: SeasonReport) -> Sheet:
    names = names_of((row.player for row in report.standings), report.scope)
    header = ["rank", "name", "points", "played", "counted", *report.tournaments.values()]
    header += ["adjustments"] if report.adjusted else []
    rows: list[list[Cell]] = []
    for row in report.standings:
        points: dict[UUID, Cell] = {
            one.finish.tournament: "disqualified"
            if one.finish.disqualified
            else _number(one.points)
            for one in row.awards
        }
        totals = _number(row.points), len(row.awards), len(row.counted)
        each = map(points.get, report.tournaments)
        adjusted = [_number(report.adjusted.get(row.player, 0))] if report.adjusted else []
        rows.append([row.rank, names[row.player], *totals, *each, *adjusted, str(row.player)])
    return Sheet([*header, "player_id"], rows)


def _marks(tournament: Tournament) -> list[str]:
    """All but the first only where they say something, so that other sheets keep their columns."""
    disqualified = any(entrant.disqualified for entrant in tournament.entrants.values())
    wanted = {"withdrawn": True, "disqualified": disqualified, "division": tournament.divisions}
    wanted |= {"joker": tournament.terms.jokers, "adjustments": tournament.adjustments}
    return [mark for mark in wanted if wanted[mark]]


def _marked(tournament: Tournament, row: Standing, mark: str) -> Cell:
    if mark == "joker":
        return tournament.joker_of(row.player)
    if mark == "adjustments":
        return _number(sum(as_written(one.points) for one in row.adjustments))
    if mark == "division":
        return row.division
    return "yes" if getattr(row, mark) else "no"


def _parts(round: Round) -> list[str]:
    return ["table", "score", "place", *(["points"] if round.stage is Stage.QUALIFYING else [])]


def _cells(round: Round, games: Sequence[Played]) -> list[Cell]:
    game = next((game for game in games if game.round == round.number), None)
    if game is None:
        return [None for _ in _parts(round)]
    score = game.exact_score if game.by_score else game.score
    return [_number(score if part == "score" else getattr(game, part)) for part in _parts(round)]


def _number(value: Fraction | int) -> float | int:
    return int(value) if value.denominator == 1 else round(float(value), _DECIMALS)
