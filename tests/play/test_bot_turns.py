"""What a bot goes by, and that its move happens once."""

import asyncio
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace

from games import engine, store
from games.play.actions import bots, commands
from games.play.actions.bots import Turn
from games.play.jobs.bots import Bots, thought
from games.workers import pools
from tests.support.tables import ANN, BOB, Table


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
    alone = thought(table.game, turn, table.now)
    table.solve(ANN, in_rows=2)
    boards = tuple(replace(board, secret="PPPP") for board in table.round.boards)
    elsewhere = table.game.with_round(replace(table.round, boards=boards))
    assert thought(elsewhere, turn, table.now).args == alone.args
    assert len(alone.args[1]) == 1


def test_each_board_has_a_seed_of_its_own_that_only_this_site_knows(settings):
    turn = Turn("g", 1, 0, 1)
    seed = bots.seed_of(turn)
    assert bots.seed_of(turn._replace(row=2)) == seed
    others = [turn._replace(game_id="h"), turn._replace(round=2), turn._replace(seat=1)]
    others.append(turn._replace(row=0))
    assert len({seed, *map(bots.seed_of, others)}) == 5
    settings.SECRET_KEY = "another site's"
    assert bots.seed_of(turn) != seed


def test_a_bot_sets_every_code_about_equally_often(settings):
    settings.SECRET_KEY = "fixed, so that the test is repeatable"
    table = Table("duel", role="breaker", pegs=2, colours=3)
    table.do(ANN, engine.AddBot("easy"))
    drawn = Counter(thought(table.game, Turn(str(n), 1, 1, 0), 0)() for n in range(1800))
    assert len(drawn) == 9
    assert all(150 < times < 250 for times in drawn.values())


def test_a_turn_that_is_taken_twice_is_played_once(club):
    player = club.guest()
    options = engine.choose_options("duel", role="breaker")
    game = commands.create_game(player.person, options, club.now, "medium")

    def take_turn_twice():
        bots.claim([game.id], "a", club.now)
        ((turn, (seen, _)),) = bots.owed_turns("a", club.now)[0].items()
        for _ in range(2):
            code = thought(seen, turn, club.now)()
            commands.perform(bots.move(seen, turn, code), club.now)
        assert store.load_one(game.id).version == seen.version + 1
        return turn

    assert take_turn_twice() == Turn(game.id, 1, 1, 0)
    assert bots.owed_turns("a", club.now) == ({}, [])
    club.solve(game, player, 1)
    club.send(game, player, engine.SetCode(2, "ROGY"))
    assert take_turn_twice() == Turn(game.id, 2, 1, 1)


def test_one_process_moves_a_games_bots_until_its_claim_lapses(club):
    options = engine.choose_options("duel", role="breaker")
    game = commands.create_game(club.guest().person, options, club.now, "medium")
    assert bots.owed_turns("a", club.now) == ({}, [game.id])
    for process in "ab":
        bots.claim([game.id], process, club.now)
    assert [len(bots.owed_turns(process, club.now)[0]) for process in "ab"] == [1, 0]
    later = club.now + bots.LEASE
    assert bots.owed_turns("b", later - 1) == ({}, [])
    bots.claim(bots.owed_turns("b", later)[1], "b", later)
    assert [len(bots.owed_turns(process, later)[0]) for process in "ab"] == [0, 1]


def test_a_strangers_bot_waits_for_one_thought_of_a_crowd_and_not_for_all(monkeypatch):
    crowded = race_with_a_bot().game
    quiet = crowded.with_seat(0, replace(crowded.seats[0], person=BOB))
    order = []

    def submit(task):
        answer = Future()
        answer.set_result("ROGY")
        return answer

    async def think(thinker, game):
        await thinker.think(game, Turn("g", 1, 1, 1))
        order.append(game.seats[0].person)

    async def all_at_once():
        thinker = Bots()
        await asyncio.gather(*(think(thinker, game) for game in [*[crowded] * 290, quiet]))

    monkeypatch.setattr(pools.play, "submit", submit)
    asyncio.run(all_at_once())
    assert order.index(BOB) <= 1
