import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from games import models, store
from games.engine import score
from games.engine.modes import MODES
from games.management.demo import filling
from games.moderation.actions import cases
from games.records.queries.ratings import leaders
from games.runtime.clock import as_datetime
from tests.support.staff import url_of

SEED_WITH_A_CHALLENGE = 1


def test_demo_games_are_varied_ended_true_and_nobodys(club, boss):
    call_command("fill_demo", 400, seed=1)
    games, people = models.Game.objects.all(), models.Player.objects.filter(bot="")
    assert games.count() == games.filter(demo=True).count() == 400
    assert set(games.values_list("mode", flat=True)) == set(MODES)
    endings = {"completed", "resigned", "claimed", "idle", "left", "lapsed"}
    assert set(games.values_list("end_reason", flat=True)) == endings
    assert games.values("pegs", "colours").distinct().count() >= 5
    assert set(games.values_list("wakes_at", "bot_moves_at")) == {(None, None)}

    loaded = store.load(games.values_list("id", flat=True)).values()
    assert max(game.ended_at for game in loaded) < club.now
    assert club.now - min(game.created_at for game in loaded) > 100 * 24 * 60 * 60
    for board in (board for game in loaded for played in game.rounds for board in played.boards):
        for row in board.rows:
            assert score(board.secret, row.code) == (row.exact, row.misplaced)

    assert set(people.values_list("demo", "user", "tokens")) == {(True, None, None)}

    one_of_each = {(g.options.mode, g.end_reason, g.shared is None): g for g in loaded}
    for game in one_of_each.values():
        assert boss.get(url_of(game)).status_code == 200


def test_demo_players_never_reach_the_leaderboard(club):
    call_command("fill_demo", 100, seed=1)
    assert models.Rating.objects.update(deviation=50, played_at=as_datetime(club.now))
    assert leaders("duel", club.now) == leaders("race", club.now) == []


def test_removing_the_demo_leaves_everything_else(club, boss, monkeypatch):
    monkeypatch.setattr(filling, "BATCH", 7)
    ada, bo = club.account("Ada"), club.account("Bo")
    cases.report(club.race({ada: 1, bo: 2}, rated=True).id, ada.id, bo.id, "name", "", club.now)
    club.daily(ada)

    def rows():
        kept = apps.get_app_config("games").get_models()
        counts = {model: model.objects.count() for model in kept}
        return counts | {models.Player: models.Player.objects.filter(bot="").count()}

    before = rows()
    call_command("fill_demo", 120, seed=SEED_WITH_A_CHALLENGE)
    assert models.SharedCode.objects.count() > 1
    call_command("fill_demo", "--remove")
    assert rows() == before


def test_a_demo_needs_a_game(db):
    with pytest.raises(CommandError, match="at least 1"):
        call_command("fill_demo", 0)
