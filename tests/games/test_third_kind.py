"""A third game of this family needs one new rules module and nothing else."""

import shutil
from pathlib import Path

import games
from tests.support.decks import Curated, prompts
from tests.support.table import Table


def test_one_module_adds_a_game_with_its_decks_routes_and_leaderboard(own_site, tmp_path):
    copy = shutil.copytree(Path(games.__file__).parent, tmp_path / "code" / "games")
    shutil.copy(Path(__file__).with_name("third_kind.py"), copy / "rules" / "kinds")
    own_site.env["PYTHONPATH"] = str(copy.parent)
    api = own_site.start().api
    assert "odd_one_out" in [kind["name"] for kind in api.all("/kinds")]
    assert "odd_one_out" in api.http.get("/api/schema").text

    deck = Curated(api.staff("curator"), "odd_one_out").publish(prompts(2))
    table = Table.gather(api, "odd_one_out", ["ana", "ben", "cy"], deck=deck.id, rounds=2)
    table.start().draw().write(ana="brie, piano, kite", ben="Brie, tractor", cy="")
    table.vote(table.challenge("cy", answer="ben:tractor"), ana=False, ben=True, cy=False)
    assert table.close_round() == {"ana": 4, "ben": 0, "cy": 0}
    table.play_round(cy="tea")

    board = [(row["player"]["name"], row["points"]) for row in api.all("/leaderboards/odd_one_out")]
    assert board == [("ana", 4), ("cy", 2), ("ben", 0)]
