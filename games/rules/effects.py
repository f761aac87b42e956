"""What it takes to make a round agree with a ruling, whoever made it."""

from collections.abc import Callable, Sequence
from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Event, Value
from games.rules import ending, review
from games.rules import events as e
from games.rules.context import Context, Sheets, text_of
from games.rules.evolve import evolve
from games.rules.groups import Groups, copies_of, straddles, tally
from games.rules.pieces import AnswerId, DittoId, Outcome, Verdict
from games.rules.round_state import Ditto, Phase, Round
from games.rules.state import Game
from matching import Reason, identity

Side = Sequence[AnswerId]
Copies = Callable[[AnswerId], Side]  # the answers with the same text, itself included


class Effect(Value, frozen=True):
    subjects: tuple[str, ...]  # the dittos or answers that get the ruling's verdict
    declared: tuple[e.DittoDeclared, ...] = ()  # the dittos that were missing


def applying(
    round: Round, sides: Sequence[Side], holds: bool, copies: Copies = lambda answer: [answer]
) -> Effect:
    """What a ruling on these answers comes to, in a revealed round."""
    valid = [[answer for answer in side if not round.void(answer)] for side in sides]
    if len(sides) == 2:
        return (_joining if holds else _parting)(round, *valid) if all(valid) else Effect(())
    if not holds:
        return Effect(tuple(valid[0]))
    # That a text is a good answer does not let anyone use it twice.
    once = [answer for answer in sides[0] if round.void(answer) is not Outcome.REPEATED]
    return upholding(round, once, copies)


def _joining(round: Round, these: Side, those: Side) -> Effect:
    """Uphold the dittos between the two sides, and declare any that are missing."""
    upheld = [ditto.id for ditto in round.dittos.values() if _is_between(ditto, these, those)]
    groups = Groups(replace(round, verdicts=round.verdicts | dict.fromkeys(upheld, Verdict.UPHELD)))
    # Even if they are joined by way of a third answer, since a vote could cut that.
    missing = [] if upheld else [(these[0], those[0])]
    joined = groups.of(these[0]).union(*(groups.of(other) for _, other in missing))
    for answer in (*these, *those):
        if answer not in joined:
            missing.append((answer, these[0]))
            joined |= groups.of(answer)
    declared = _declaring(round, missing, Reason.RULING)
    return Effect((*upheld, *(each.ditto for each in declared)), declared)


def _parting(round: Round, these: Side, those: Side) -> Effect:
    """Join the round's groups afresh, surest ditto first, and overturn each that would bridge."""

    def doubtfulness(ditto: Ditto) -> tuple[bool, ...]:
        ends = {ditto.answer, ditto.matches}
        within = ends <= set(these) or ends <= set(those)
        return ditto.reason != Reason.IDENTICAL, not within, ditto.id not in round.verdicts

    groups = {answer: frozenset([answer]) for answer in round.answers}
    overturned: list[DittoId] = []
    for ditto in sorted(round.dittos.values(), key=doubtfulness):
        joined = groups[ditto.answer] | groups[ditto.matches]
        if ditto.reason != Reason.IDENTICAL and straddles(joined, these, those):
            overturned.append(ditto.id)
        elif round.stands(ditto.id):
            groups.update(dict.fromkeys(joined, joined))
    return Effect(tuple(overturned))


def upholding(round: Round, answers: Side, copies: Copies) -> Effect:
    """A void answer was never judged, so once restored it is joined to its copies."""
    missing: list[tuple[AnswerId, AnswerId]] = []
    restored = [answer for answer in answers if round.void(answer)]
    for answer in restored:
        standing = (c for c in copies(answer) if c in restored or not round.void(c))
        first = min(standing, key=restored.count)
        if first not in copies_of(round, answer):
            missing.append((answer, first))
    return Effect(tuple(answers), _declaring(round, missing, Reason.IDENTICAL))


def identical_to(game: Game, round: Round, sheets: Sheets, answer: AnswerId) -> list[AnswerId]:
    """By their text, which also finds the void ones."""

    def key(id: AnswerId) -> tuple[int, str]:
        each = round.answers[id]
        text = identity(text_of(each, sheets), game.deal.language)
        return game.rules.prompt_of(each.slot), text or f" {id}"

    wanted = key(answer)
    return [other for other in round.answers if key(other) == wanted]


def consequences(game: Game, number: int, note: UUID, context: Context) -> list[Event]:
    """For a game in which a ruling has just been recorded."""
    round = game.round_numbered(number)
    if round.phase is Phase.CLOSED:
        return _rescored(game, number, note)
    votes_cut_short = [
        e.ChallengeResolved(number, vote.id, verdict, review.ballots_that_count(game, vote))
        for vote in round.open_challenges
        if (verdict := round.verdicts.get(vote.ditto or vote.answer or ""))
    ]
    return [*votes_cut_short, *review.time_to_respond(game, context)]


def _rescored(game: Game, number: int, note: UUID) -> list[Event]:
    rescored = e.RoundRescored(number, *tally(game, game.round_numbered(number)))
    if game.result is None:
        return [rescored]
    # The difference, not the new totals: the result may already have been corrected by hand.
    changed = evolve(game, rescored)
    scores = {
        player: max(0, score + changed.totals.get(player, 0) - game.totals.get(player, 0))
        for player, score in game.scores.items()
    }
    return [rescored, e.ResultCorrected(ending.result(changed, scores), note)]


def _is_between(ditto: Ditto, these: Side, those: Side) -> bool:
    return straddles(frozenset([ditto.answer, ditto.matches]), these, those)


def _declaring(
    round: Round, pairs: Sequence[tuple[AnswerId, AnswerId]], reason: Reason
) -> tuple[e.DittoDeclared, ...]:
    return tuple(
        e.DittoDeclared(round.number, round.ditto_id(n), answer, matches, None, str(reason))
        for n, (answer, matches) in enumerate(pairs, 1)
    )
