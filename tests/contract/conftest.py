import pytest

from tests.support.receiver import Receiver


@pytest.fixture(scope="module")
def receiver():
    """The only address that any webhook of these tests is given."""
    with Receiver() as listening:
        yield listening
