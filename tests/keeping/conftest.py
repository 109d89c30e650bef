import pytest

from tests.support.staff import staff_in


@pytest.fixture
def eraser(club):
    return staff_in("Erasers")
