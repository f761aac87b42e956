"""Who plays on after the qualifying rounds."""

from collections.abc import Sequence
from random import Random
from uuid import UUID

from eventlog.errors import Invalid, Refusal
from eventlog.events import Event, Value
from eventlog.translation import gettext as _
from tournaments.rules.events import LotDrawn, QualifiersPicked, Stage
from tournaments.rules.standings import Results, qualifying_standings
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Cut


class CutLine(Value, frozen=True):
    qualifiers: list[UUID]  # best seed first
    reserves: list[UUID]  # next in line first
    tied: list[UUID]  # level across the line: some are in, and some are not

    @property
    def places_for_tied(self) -> int:
        return len(set(self.tied).intersection(self.qualifiers))


def cut_of(tournament: Tournament) -> Cut:
    if tournament.terms.cut is None:
        raise Refusal("no_cut", _("This tournament has no cut."))
    return tournament.terms.cut


def is_due(tournament: Tournament) -> bool:
    """Whether the next round would be the first after the cut."""
    return bool(tournament.terms.cut) and len(tournament.rounds) == tournament.terms.rounds


def cut_line(tournament: Tournament, results: Results) -> CutLine:
    """Until the cut is made, it follows every withdrawal and correction."""
    if tournament.seeds:
        return CutLine(list(tournament.seeds), [], [])
    size, present = cut_of(tournament).size, set(tournament.present)
    rank = {row.player: row.rank for row in qualifying_standings(tournament, results)}
    luck = {player: index for index, player in enumerate(tournament.lot)}
    order = sorted(
        (player for player in rank if player in present),
        key=lambda player: (
            rank[player],
            player not in tournament.picks,
            luck.get(player, len(luck)),
        ),
    )
    qualifiers, reserves = order[:size], order[size:]
    split = reserves and rank[reserves[0]] == rank[qualifiers[-1]]
    tied = [player for player in order if rank[player] == rank[reserves[0]]] if split else []
    return CutLine(qualifiers, reserves, tied)


def draw_lot(tournament: Tournament, seed: int) -> list[Event]:
    """Only once, or drawing the round again would be a way to choose the qualifiers unseen."""
    if tournament.lot or not is_due(tournament):
        return []
    entrants = list(tournament.entrants)
    return [LotDrawn(tuple(Random(seed).sample(entrants, len(entrants))))]


def pick(
    tournament: Tournament, results: Results, players: Sequence[UUID], note: UUID | None
) -> list[Event]:
    tournament.require_running()
    line = cut_line(tournament, results)
    if tournament.seeds:
        raise Refusal("cut_made", _("The cut has started, so its qualifiers are fixed."))
    if not is_due(tournament):
        raise Refusal("rounds_remain", _("Qualifiers are picked after the last qualifying round."))
    picks = tuple(dict.fromkeys(players))
    if not set(picks) <= set(line.tied):
        raise Invalid("players", _("Only players who are level across the cut can be picked."))
    if len(picks) > line.places_for_tied:
        raise Invalid(
            "players",
            _("Pick no more than %(places_for_tied)s.") % {"places_for_tied": line.places_for_tied},
        )
    return [QualifiersPicked(picks, note)]


def going_on(tournament: Tournament, results: Results) -> list[UUID]:
    """Each table's top players from a knockout round, in seed order.

    One who has since withdrawn is not replaced, unless too few would be left for a table.
    A no-show, or someone disqualified, takes nobody's place.
    """
    last, advance = tournament.rounds[-1], cut_of(tournament).advance
    assert last.stage is Stage.KNOCKOUT
    present = set(tournament.present)
    seed = {player: index for index, player in enumerate(tournament.seeds)}
    through: list[UUID] = []
    knocked_out: list[tuple[int, int, UUID]] = []
    for table in last.tables:
        finish = sorted(
            (placing.place, seed[placing.player], placing.player)
            for placing in results.get(table.game, ())
            if placing.player not in last.absent
            and not tournament.entrants[placing.player].disqualified
        )
        # Every table loses someone, so a cut that is short of players still comes to an end.
        going = min(advance, max(1, len(table.players) - 1))
        through += [player for _, _, player in finish[:going] if player in present]
        knocked_out += finish[going:]
    reserves = [player for _, _, player in sorted(knocked_out) if player in present]
    through += reserves[: max(0, tournament.terms.fewest_seats - len(through))]
    return sorted(through, key=seed.__getitem__)
