import csv
import io
import json

import pytest

from games import downloads as files
from games import models
from games.play import downloads as exports
from games.records.actions import challenges
from games.records.downloads import challenge_records, rating_records
from games.runtime import clock
from tests.support.visitors import Visitor, secret_of

pytestmark = pytest.mark.django_db
FILES = ("games.json", "games.csv", "guesses.csv")


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text)))


def encoded(records, form):
    if isinstance(records, list):
        records = files.Records(list(records[0]) if records else [], records)
    return b"".join(files.encode(records, form)).decode("utf-8-sig")


def test_a_player_downloads_their_own_games():
    maker, breaker = Visitor(), Visitor()
    breaker.rename('李, "雷"')
    game = maker.duel(breaker, rounds=1)
    maker.create(mode="solo")
    for row, code in enumerate(["RRYY", "ROGY"], 1):
        breaker.send(game, "guess", round=1, row=row, code=code)
    (whole,) = json.loads(breaker.download("games.json"))
    assert whole["rounds"] == breaker.state(game)["rounds"]
    (line,) = rows_in(breaker.download("games.csv"))
    assert (line["game"], line["you"], line["winners"], line["secrets"]) == (game, "1", "1", "ROGY")
    assert (line["winner_names"], line["voided"], line["demo"]) == ('李, "雷"', "False", "False")
    assert line["ended_utc"] == line["ended_at"][:19].replace("T", " ")
    guesses = rows_in(breaker.download("guesses.csv"))
    assert [(g["name"], g["code"], g["exact"]) for g in guesses] == [
        ('李, "雷"', "RRYY", "2"),
        ('李, "雷"', "ROGY", "4"),
    ]


def test_an_empty_csv_has_its_header(club):
    player = club.guest()
    for records, first in [
        (exports.game_records(models.Game.objects.all(), None, club.now), '"game","created_at"'),
        (exports.guess_records(models.Game.objects.all(), None, club.now), '"game","mode"'),
        (challenge_records(player, club.now), '"challenge","created_utc"'),
        (rating_records(player, club.now), '"game","mode"'),
    ]:
        (header,) = encoded(records, "csv").splitlines()
        assert header.startswith(first)


def test_a_player_downloads_their_challenges_and_ratings(club):
    ada, bo = club.account("Ada"), club.account("Bo")
    game = club.race({ada: 1, bo: 2}, rated=True)
    club.browser(ada).post("/api/v1/challenges", {"code": "ROGY"}, "application/json")
    for friend, guesses in ((bo, 2), (club.guest(), 0)):
        attempt = challenges.attempt(ada.challenges.get(), friend.person, club.now).game
        club.solve(attempt, friend, guesses)
    (code,) = challenge_records(ada, club.now)
    assert (code["secret"], code["open"], code["tried"], code["solved"]) == ("ROGY", True, 2, 1)
    assert list(challenge_records(bo, club.now)) == []
    (change,) = rating_records(ada, club.now)
    assert (change["game"], change["before"], change["after"]) == (game.id, 1500, 1662)


def test_a_download_holds_no_secret_or_guess_that_the_board_hides(monkeypatch):
    player, rival = Visitor(), Visitor()
    rival.duel(player)
    race = rival.create(mode="race", pegs=8)
    player.send(race, "join")
    rival.send(race, "start")
    later = clock.now() + 3.001
    monkeypatch.setattr(clock, "now", lambda: later)
    rival.send(race, "guess", round=1, row=1, code="RROOYYGG")
    mine, theirs = ("".join(map(visitor.download, FILES)) for visitor in (player, rival))
    assert ("ROGY" in theirs, "RROOYYGG" in theirs) == (True, True)
    assert not [code for code in ("ROGY", "RROOYYGG", secret_of(race)) if code in mine]


def test_a_spectators_export_does_not_spoil_the_daily_code():
    player = Visitor()
    game = player.ok("POST", "/daily")["id"]
    player.send(game, "guess", round=1, row=1, code=secret_of(game))
    for records in (exports.states, exports.game_records, exports.guess_records):
        for reader, spoilt in ((None, False), (player.player.id, True)):
            text = encoded(records(models.Game.objects.all(), reader, clock.now()), "jsonl")
            assert (secret_of(game) in text) == spoilt


def test_games_made_at_one_moment_come_once_each_across_chunks(monkeypatch):
    monkeypatch.setattr(exports, "GAMES_AT_A_TIME", 2)
    monkeypatch.setattr(files, "LINES_AT_A_TIME", 2)
    now, player = clock.now(), Visitor()
    monkeypatch.setattr(clock, "now", lambda: now)
    games = sorted((player.create(mode="solo") for _ in range(5)), reverse=True)
    assert [game["id"] for game in json.loads(player.download("games.json"))] == games


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", 'a;=1;"@b', "a,=1", "a\n=1"]
)
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula(text, separator):
    lines = io.StringIO(encoded([{"name": text, "number": 3}], "csv"))
    cells = [cell for line in csv.reader(lines, delimiter=separator) for cell in line]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]


def test_other_text_is_left_alone():
    record = {"name": "Jean-Luc; 1+1", "number": -3}
    assert rows_in(encoded([record], "csv")) == [{"name": "Jean-Luc; 1+1", "number": "-3"}]
    assert json.loads(encoded([{"name": "=1"}], "json")) == [{"name": "=1"}]
    assert json.loads(encoded([], "json")) == []
