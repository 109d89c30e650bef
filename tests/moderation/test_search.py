import csv
import io
import json

import pytest
from django.core.management import call_command

from games import engine, models
from games.access.names import rename, reset_name
from games.play.actions import commands
from games.staff import search
from tests.support.staff import GAMES, act, listed, text_of
from tests.support.visitors import body_of

PLAYERS = "/admin/games/player/"


def test_a_game_is_found_by_id_link_or_player_however_it_is_typed(club, boss):
    zoe = club.guest("Old Name")
    game = club.race({zoe: 1, club.guest("Bo"): 2})
    club.race({club.guest("Cy"): 1, club.guest("Di"): 1})
    rename(zoe, "Émile Zoë", club.now)
    for text in [
        game.id,
        f"  {game.id.upper()} ",
        f"https://example.org/g/{game.id}/review?round=2#row",
        f"example.org/admin/games/game/{game.id}/change/",
        f"http://localhost:8000/api/v1/games/{game.id}",
        f"https://example.org/players/{zoe.id}",
        zoe.id,
        "éMILE   zoË",
        "old name",
    ]:
        assert listed(boss, GAMES, q=text) == [game.id], text
    for text in ["émile", "OLD", zoe.id, f"/admin/games/player/{zoe.id}/change/"]:
        assert listed(boss, PLAYERS, q=text) == [zoe.id], text
    for text in ["%", "é(", "x" * 5000]:
        assert listed(boss, GAMES, q=text) == []


def test_a_search_says_when_it_left_players_out(club, boss, monkeypatch):
    monkeypatch.setattr(search, "MOST_NAMESAKES", 2)
    for name in ("Ann A", "Ann B", "Ann C", "Ann D"):
        club.table("solo", club.guest(name))
    assert "Type more of it" in text_of(boss.get(GAMES, {"q": "ann"}))
    assert "Type more of it" not in text_of(boss.get(GAMES, {"q": "ann b"}))


def test_a_name_is_found_among_many_that_contain_it(club, boss, monkeypatch):
    sam = club.guest("Säm")
    game = club.table("solo", sam)
    for name in ("Sämson", "Sämira", "Balsäm"):
        club.table("solo", club.guest(name))
    assert listed(boss, PLAYERS, q="SÄM")[0] == sam.id
    assert listed(boss, PLAYERS, q='"säm"') == [sam.id]
    assert listed(boss, GAMES, q="“Säm”") == [game.id]
    monkeypatch.setattr(search, "MOST_NAMESAKES", 2)
    assert listed(boss, GAMES, q="säm") == [game.id]
    assert "exactly that name" in text_of(boss.get(GAMES, {"q": "säm"}))


def test_the_log_is_searched_by_past_names_links_and_words(club, boss):
    ada = club.guest("Old Name")
    game = club.table("solo", club.guest())
    act(boss, ada, "ban", "Rude to Émile.")
    act(boss, game, "abort", "Stuck.")
    reset_name(ada, club.now)
    ban, abort = models.StaffAction.objects.order_by("id").values_list("id", flat=True)
    for text, expected in [
        ("old name", {ban}),
        (f"https://example.org/players/{ada.id}", {ban}),
        (f"https://example.org/g/{game.id}/review", {abort}),
        ("émile rude", {ban}),
        ("boss", {ban, abort}),
        ("nothing", set()),
    ]:
        assert set(listed(boss, "/admin/games/staffaction/", q=text)) == expected, text


def test_each_filter_picks_its_games(club, boss):
    ada, bo = club.account("Ada"), club.account("Bo")
    rated = club.race({ada: 1, bo: 2}, rated=True).id
    club.now += 2 * 24 * 60 * 60
    kids = club.send(club.table("duel", ada, bo, pegs=3), bo, engine.Resign()).id
    custom = commands.create_game(
        ada.person, engine.choose_options("race", rows=5), club.now, "easy"
    ).id
    for query, expected in [
        ({}, [custom, kids, rated]),
        ({"mode": "duel"}, [kids]),
        ({"status": "playing"}, [custom]),
        ({"ending": "resigned"}, [kids]),
        ({"board": "kids"}, [kids]),
        ({"board": "custom"}, [custom]),
        ({"rated": "yes"}, [rated]),
        ({"bots": "no", "mode": "race"}, [rated]),
        ({"demo": "yes"}, []),
        ({"player": bo.id}, [kids, rated]),
        ({"player": "nobody"}, []),
        ({"from": "2030-03-14", "to": "2030-03-14"}, [rated]),
        ({"from": "2030-03-15", "to": ""}, [custom, kids]),
        ({"from": " 2030-3-15 "}, [custom, kids]),
        ({"to": "9999-12-31", "from": "0001-01-01"}, [custom, kids, rated]),
    ]:
        assert listed(boss, GAMES, **query) == expected, query
    assert "Ada, Bo Won 1–0 Rated race · Classic 3 guesses" in text_of(boss.get(GAMES))


@pytest.mark.parametrize(
    ("query", "cause"),
    [("mode=chess", "solo"), ("from=soon", "2026-12-31"), ("to=2030-2-30", "2026-12-31")],
)
def test_a_bad_filter_exports_nothing(boss, query, cause):
    response = boss.get(f"{GAMES}export/games.csv?{query}")
    assert response.status_code == 400
    assert cause in response.text


def test_the_admin_and_the_command_export_the_same_filtered_games(club, boss, capsysbinary):
    game = club.race({club.guest("=SUM(A1)"): 2, club.guest("Bo"): 1})
    club.table("solo", club.guest())
    files = {}
    for what in ("games", "guesses"):
        for form in ("csv", "jsonl"):
            response = boss.get(f"{GAMES}export/{what}.{form}?mode=race&q=bo&from=2030-01-01")
            assert response.is_async
            files[what, form] = body_of(response)
            options = ["--mode=Race", "--search=bo", "--from=2030-01-01", f"--format={form}"]
            call_command("export_games", what, *options)
            assert capsysbinary.readouterr().out.decode() == files[what, form]
    assert json.loads(files["games", "jsonl"])["game"] == game.id
    guesses = list(csv.DictReader(io.StringIO(files["guesses", "csv"])))
    assert [row["name"] for row in guesses] == ["'=SUM(A1)", "'=SUM(A1)", "Bo"]
    assert [row["code"] for row in guesses] == [
        guess.code for guess in models.Guess.objects.order_by("seat", "row")
    ]
