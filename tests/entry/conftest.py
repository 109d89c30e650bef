import pytest

from games.access import insiders
from games.entry import actions
from games.runtime.clock import as_datetime


class School:
    """A private site in the test's own process."""

    def __init__(self, club):
        self.club = club

    def link(self, uses=1):
        """The address of a new entry link, whose last day is today."""
        today = as_datetime(self.club.now).date()
        return actions.invite("a test", today, uses, "", self.club.now)[1]

    def pupil(self, name=None):
        insiders.let_in(player := self.club.guest(name))
        return player

    def teacher(self, name="Ms Osei", brings=False):
        insiders.let_in(player := self.club.account(name))
        player.brings_people_in = brings
        player.save()
        return player


@pytest.fixture
def school(club, settings):
    settings.PRIVATE = True
    return School(club)


def is_in(browser):
    return browser.get("/api/v1/me").status_code == 200
