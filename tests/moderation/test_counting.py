"""What the overview counts, and the filters that lead to the same games."""

import json
from datetime import UTC, datetime

import pytest
from django.core.management import call_command

from games.engine.parties.commands import NextRound
from games.moderation.queries.overview import usage
from games.parties.actions import commands
from tests.support import overtaken as o
from tests.support.staff import GAMES, listed, text_of


def test_a_partys_boards_are_counted_and_filtered_apart_from_solo_games(club, boss, capsysbinary):
    host, solo = club.guest(), club.table("solo", club.guest())
    party = o.party_of(club, host, club.guest(), club.guest())
    boards = commands.perform(party.id, host.person, NextRound(1), club.now).games
    assert usage(club.now).modes == {"solo": 1, "party": 2}
    assert "3 games began" in text_of(boss.get("/admin/"))
    for mode, expected in {"solo": {solo.id}, "party": set(boards)}.items():
        assert f"?mode={mode}" in boss.get("/admin/").text
        assert set(listed(boss, GAMES, mode=mode)) == expected
        call_command("export_games", f"--mode={mode}", "--format=jsonl")
        lines = capsysbinary.readouterr().out.splitlines()
        assert {json.loads(line)["game"] for line in lines} == expected


def test_only_games_that_began_count_their_players(club):
    o.new_game(club, club.guest())()
    club.table("duel", club.guest(), club.guest())
    assert sum(usage(club.now).players.values()) == 2


@pytest.mark.parametrize(
    ("today", "first", "last"),
    [((2030, 3, 14), "2030-02-01", "2030-02-28"), ((2031, 1, 1), "2030-12-01", "2030-12-31")],
)
def test_the_list_of_games_offers_last_month(club, boss, today, first, last):
    club.now = datetime.fromisoformat(f"{last}T23:59Z").timestamp()
    inside = club.table("solo", club.guest())
    club.now = datetime(*today, tzinfo=UTC).timestamp()
    club.table("solo", club.guest())
    assert f'?from={first}&amp;to={last}">Last month' in boss.get(GAMES).text
    assert listed(boss, GAMES, **{"from": first, "to": last}) == [inside.id]
