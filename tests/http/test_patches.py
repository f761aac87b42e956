import json

from hypothesis import given
from hypothesis import strategies as st
from msgspec import UNSET, Struct

from common.http import patches
from common.http.encoding import encode
from tests.support.patches import patched


class Shape(Struct, rename={"b": "bee"}):
    a: object
    b: object = UNSET


VIEWS = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["", "x"]),
    lambda part: (
        st.lists(part, max_size=3)
        | st.dictionaries(st.sampled_from(["k", "a/b", "~1", "-"]), part)
        | st.builds(Shape, part, part | st.just(UNSET))
    ),
    max_leaves=8,
)


def sent(value):
    return json.loads(encode(value))


@given(st.builds(Shape, VIEWS, VIEWS), st.builds(Shape, VIEWS, VIEWS | st.just(UNSET)))
def test_the_old_view_and_the_patch_give_the_new(old, new):
    assert patched(sent(old), sent(patches.between(old, new))) == sent(new)
    assert patched(None, sent(patches.between(None, new))) == sent(new)


def test_only_what_has_changed_is_sent():
    assert patches.between(Shape([1, 2], {"k": 1}), Shape([1, 2, 3], {"k": 2})) == [
        {"op": "add", "path": "/a/-", "value": 3},
        {"op": "add", "path": "/bee/k", "value": 2},
    ]
