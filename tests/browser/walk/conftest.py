from contextlib import ExitStack

import pytest

from tests.browser.walk.walker import Walker, new_name


@pytest.fixture
def walker(visit, bilingual, request):
    """Makes browsers. The test fails if they find a fault, or miss a route that it `covers`."""
    faults, routes = {}, set()
    yield lambda: Walker(visit, bilingual, faults, routes)
    assert not faults, "\n".join(["", *(f"{fault}  ({stop})" for fault, stop in faults.items())])
    assert routes >= set(getattr(request.function, "routes", ()))


@pytest.fixture
def rival(bilingual):
    """Seats another player, who plays through the API and stays connected."""
    with ExitStack() as sockets:

        def rival(game):
            player = bilingual.guest(new_name())
            player.send(game, "join")
            player.connection = sockets.enter_context(player.socket(game))
            return player

        yield rival
