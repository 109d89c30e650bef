"""Players and games inside the test's own process, on a clock that the test sets."""

from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games import engine, store
from games.access import identity, players
from games.accounts.actions import users
from games.play.actions import commands
from games.records.actions import challenges
from games.runtime import clock
from tests.support.games import wrong_code

NOON = datetime(2030, 3, 14, 12, tzinfo=UTC).timestamp()


class Club:
    def __init__(self):
        self.now = NOON

    def guest(self, name=None):
        return players.create_guest(self.now, name)

    def account(self, name):
        player = self.guest()
        users.sign_up(player, name, User(), self.now)
        player.refresh_from_db()
        return player

    def browser(self, player=None):
        """With no player, a stranger's."""
        client = Client(headers={"X-CSRFToken": "unchecked"})
        if player and player.user:
            client.force_login(player.user)
        elif player:
            session = client.session
            session[identity.GUEST_KEY] = player.id
            session.save()
        return client

    def send(self, game, player, command):
        self.now += 1
        return commands.perform(commands.Move(game.id, player.person, command), self.now)

    def guess(self, game, player, code):
        game = store.load_one(game.id)
        row = len(game.rounds[-1].board_of(game.seat_of(player.id)).rows) + 1
        return self.send(game, player, engine.Guess(len(game.rounds), row, code))

    def solve(self, game, player, guesses):
        """Break the round's code with this many guesses or, with 0, miss until the rows run out."""
        game = store.load_one(game.id)
        secret = game.rounds[-1].board_of(game.seat_of(player.id)).secret
        for _ in range(guesses - 1 if guesses else game.options.rules.rows):
            game = self.guess(game, player, wrong_code(secret))
        return self.guess(game, player, secret) if guesses else game

    def table(self, mode, host, *others, **options):
        """A game that everyone has joined and is ready for."""
        self.now += 1
        options = engine.choose_options(mode, seats=1 + len(others), **options)
        game = commands.create_game(host.person, options, self.now)
        for player in others:
            game = self.send(game, player, engine.Join())
        for player in (host, *others) if game.status == "waiting" else ():
            game = self.send(game, player, engine.Ready(1))
        self.now += 5
        return game

    def race(self, guesses, **options):
        """A finished race, from each player's number of guesses."""
        game = self.table("race", *guesses, **options)
        for player, count in guesses.items():
            game = self.solve(game, player, count)
        return game

    def duel(self, guesses, **options):
        """A finished duel of two rounds."""
        first, second = guesses
        game = self.table("duel", first, second, **options)
        for number, (maker, breaker) in enumerate([(first, second), (second, first)], 1):
            self.send(game, maker, engine.SetCode(number, "GPOB"))
            game = self.solve(game, breaker, guesses[breaker])
        return game

    def daily(self, player):
        return challenges.attempt(challenges.daily_code(self.now), player.person, self.now).game


@pytest.fixture
def club(db, monkeypatch):
    club = Club()
    monkeypatch.setattr(clock, "now", lambda: club.now)
    return club
