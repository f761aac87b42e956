from itertools import count

from common.http import memo


def test_an_answer_lasts_for_one_read_and_no_write_keeps_any():
    asked = count(1)
    look_up = memo.once_per_read(lambda key: next(asked))
    with memo.reading():
        assert [look_up("a"), look_up("b"), look_up("a")] == [1, 2, 1]
    with memo.reading():
        assert look_up("a") == 3
    assert [look_up("a"), look_up("a")] == [4, 5]
