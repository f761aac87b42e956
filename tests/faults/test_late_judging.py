"""A real server whose matcher is behind."""

from tests.support.room import Room
from tests.support.services import eventually
from tests.support.slow_matcher import hold_matcher
from tests.support.table import double_ditto

SHEETS = {"ana": "brie, sofa", "ben": "Brie, sofas", "cy": "violin"}
RIGHT = {"ana": 3, "ben": 3, "cy": 0}


def test_two_scattergories_rooms_that_reveal_together_are_both_put_right(own_site):
    let_go = hold_matcher(own_site)
    api = own_site.start().api
    terms = {"kind": "scattergories", "letters": "S", "rounds": 1, "review_seconds": 600}
    rooms = [Room.gather(api, *SHEETS, **terms).start().draw() for _ in range(2)]
    for sheets in ({"ana": "sofa", "ben": "sofas"}, {"cy": "sitar"}):
        for room in rooms:
            room.write(**sheets)
    eventually(lambda: all(room.view()["unjudged"] == [1] for room in rooms), seconds=120)
    let_go()
    eventually(lambda: not any(room.view()["unjudged"] for room in rooms), seconds=120)
    assert [room.close().scores() for room in rooms] == [{"ana": 0, "ben": 0, "cy": 1}] * 2


def test_the_right_scores_come_after_the_restart(own_site):
    let_go = hold_matcher(own_site)
    [server] = own_site.start().servers
    terms = {"rounds": 1, "write_seconds": 600, "review_seconds": 600}
    table = double_ditto(server.api, *SHEETS, **terms).draw().write(**SHEETS)
    room = Room.gather(server.api, *SHEETS, **terms).start().play(**SHEETS)
    assert table.game()["unjudged"] == room.view()["unjudged"] == [1]
    for process in (server, *own_site.workers):
        process.kill()
    let_go()
    server.start()

    eventually(lambda: room.view()["status"] == "finished", seconds=120)
    eventually(lambda: not table.game()["unjudged"], seconds=120)
    assert room.scores() == table.close_round() == RIGHT
    for events in (table.events(), room.host.all(f"{room.path}/events")):
        assert [event["type"] for event in events].count("judging_finished") == 1
    own_site.run("verify")
