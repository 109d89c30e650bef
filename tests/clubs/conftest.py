import pytest

from tests.support.groups import Group


@pytest.fixture
def group(club):
    """A club with only its leader."""
    return Group(club)
