"""What a bot goes by, and that its move happens once."""

from collections import Counter
from dataclasses import replace

from games import engine, store
from games.actions import bots, play
from games.actions.bots import Turn
from tests.support.tables import ANN, Table

pytest_plugins = ["tests.support.club"]


def race_with_a_bot(**options):
    table = Table("race", **options)
    table.do(ANN, engine.AddBot("medium"))
    table.do(ANN, engine.Ready(1))
    table.wait(3)
    return table


def test_a_bot_is_told_nothing_but_its_own_rows():
    table = race_with_a_bot(boards="public")
    table.miss(table.game.seats[1].person)
    turn = Turn("g", 1, 1, 2)
    alone = bots.thought(table.game, turn, table.now)
    table.solve(ANN, in_rows=2)
    elsewhere = table.game.with_round(replace(table.round, secret="PPPP"))
    assert bots.thought(elsewhere, turn, table.now).args == alone.args
    assert len(alone.args[1]) == 1


def test_each_board_has_a_seed_of_its_own_that_only_this_site_knows(settings):
    turn = Turn("g", 1, 0, 1)
    seed = bots.seed_of(turn)
    assert bots.seed_of(turn._replace(row=2)) == seed
    others = [turn._replace(game_id="h"), turn._replace(round=2), turn._replace(seat=1)]
    assert len({seed, *map(bots.seed_of, others)}) == 4
    settings.SECRET_KEY = "another site's"
    assert bots.seed_of(turn) != seed


def test_a_bot_sets_every_code_about_equally_often(settings):
    settings.SECRET_KEY = "fixed, so that the test is repeatable"
    table = Table("duel", role="breaker", pegs=2, colours=3)
    table.do(ANN, engine.AddBot("easy"))
    drawn = Counter(bots.thought(table.game, Turn(str(n), 1, 1, 0), 0)() for n in range(1800))
    assert len(drawn) == 9
    assert all(150 < times < 250 for times in drawn.values())


def test_two_processes_that_take_the_same_turns_play_each_once(club):
    player = club.guest()
    options = engine.choose_options("duel", role="breaker")
    game = play.create_game(player.person, options, club.now, "medium")

    def take_turn_twice():
        ((turn, (seen, _)),) = bots.owed_turns().items()
        for _ in range(2):
            code = bots.thought(seen, turn, club.now)()
            play.perform(bots.move(seen, turn, code), club.now)
        assert store.load_one(game.id).version == seen.version + 1
        return turn

    assert take_turn_twice() == Turn(game.id, 1, 1, 0)
    assert bots.owed_turns() == {}
    club.solve(game, player, 1)
    club.send(game, player, engine.SetCode(2, "ROGY"))
    assert take_turn_twice() == Turn(game.id, 2, 1, 1)
