"""A client that openapi-python-client makes from openapi.yaml, with no help from us."""

import importlib
import subprocess
import sys
from uuid import UUID

import pytest

from tests.contract.guide import examples
from tests.contract.reference import OPENAPI


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    [as_the_guide_says] = examples("yaml")
    config = folder / "generator.yaml"
    config.write_text(f"{as_the_guide_says}post_hooks: []\n")  # they only reformat the code
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    options = ["--path", OPENAPI, "--config", config, "--meta", "none"]
    output = ["--output-path", folder / "wordnight_client"]
    done = subprocess.run([*command, *options, *output], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda module="": importlib.import_module(f"wordnight_client.{module}".rstrip("."))


def test_it_plays_a_game_and_reads_typed_events(generated, site):
    m = generated("models")

    def call(operation, *path, by, **parts):
        return generated(f"api.{operation}").sync(*path, client=by, **parts)

    def sign_up(name):
        anonymous = generated().Client(site.url, raise_on_unexpected_status=True)
        token = call("accounts.create_player", by=anonymous, body=m.NewPlayer(name=name)).token
        return generated().AuthenticatedClient(site.url, token, raise_on_unexpected_status=True)

    ana, ben, cy = everyone = [sign_up(name) for name in ("Ana", "Ben", "Cy")]
    settings = m.ChosenSettings(rounds=1, write_seconds=600, review_seconds=600, vote_seconds=600)
    new = m.NewGame(kind=m.NewGameKind.DOUBLE_DITTO, settings=settings, ranked=False)
    game = call("games.create_game", by=ana, body=new)
    assert isinstance(game.id, UUID)

    too_soon = call("games.start_game", game.id, by=ana)
    assert isinstance(too_soon, m.Problem)
    assert too_soon.code == "not_enough_players"

    for guest in (ben, cy):
        call("games.join_game", by=guest, body=m.JoinCode(code=game.code))
    call("games.start_game", game.id, by=ana)
    assert call("play.draw", game.id, 1, by=ana).round_.phase is m.Phase.WRITING
    sheets = ["brie", "tulip"], ["Brie", "violin"], ["walrus", "lantern"]
    for player, answers in zip(everyone, sheets, strict=True):
        sheet = m.SheetToSave(answers=answers, final=True)
        game = call("play.save_sheet", game.id, 1, by=player, body=sheet)

    ids = {answer.text: answer.id for answer in game.round_.answers}
    bluff = m.NewDitto(answer=ids["walrus"], matches=ids["tulip"])
    ditto = call("play.declare_ditto", game.id, 1, by=cy, body=bluff).round_.dittos[-1]
    game = call("play.raise_challenge", game.id, 1, by=ben, body=m.NewChallenge(ditto=ditto.id))
    [challenge] = game.round_.challenges
    for player in everyone:
        call("play.vote", game.id, 1, challenge.id, by=player, body=m.Ballot(accept=player is cy))
    for player in everyone:
        game = call("play.mark_ready", game.id, 1, by=player)

    assert game.status is m.GameStatus.FINISHED
    assert [seat.score for seat in game.players] == [1, 1, 0]
    log = call("events.list_game_events", game.id, by=ana).results
    assert [event.version for event in log] == list(range(1, game.version + 1))
    last = {type(event): event.data for event in log}
    assert last[m.CardDrawnEvent].cards[0].text == game.round_.prompts[0]
    assert {answer.text for answer in last[m.AnswersRevealedEvent].answers} == set(ids)
    assert last[m.ChallengeResolvedEvent].result is m.Verdict.OVERTURNED
    assert [placing.place for placing in last[m.GameFinishedEvent].result.placings] == [1, 1, 3]
