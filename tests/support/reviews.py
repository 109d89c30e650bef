"""Ended games on a running server, and their reviews."""

from tests.support.clients import eventually
from tests.support.games import breaking_duel


def review_of(client, game):
    def ready():
        response = client.request("GET", f"/games/{game}/review")
        assert response.status_code in (200, 202), response.text
        return response.status_code == 200 and response.json()

    return eventually(ready, timeout=120)


def play(client, game, guesses, round=1):
    for row, code in enumerate(guesses, 1):
        client.send(game, "guess", round=round, row=row, code=code)


def played_duel(server, secret, guesses, **options):
    """The id and breaker of a duel of one round, after these guesses."""
    game, _, breaker = breaking_duel(server, secret, rounds=1, **options)
    play(breaker, game, guesses)
    return game, breaker
