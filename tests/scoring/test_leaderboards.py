from tests.support.table import double_ditto


def test_a_finished_game_is_on_the_leaderboard_at_once(api):
    table = double_ditto(api, "ana", "ben", "cy", "di", rounds=1)
    table.play_round(ana="brie, feta", ben="brie", cy="feta", di="piano")

    rows = api.all("/leaderboards/double_ditto")

    assert [(r["rank"], r["points"], r["wins"], r["games"]) for r in rows] == [
        (1, 3, 1, 1),
        (2, 1, 0, 1),
        (2, 1, 0, 1),
        (4, 0, 0, 1),
    ]
    assert rows[0]["player"] == {"id": table["ana"].id, "name": "ana"}
    assert api.all("/leaderboards/scattergories") == []
