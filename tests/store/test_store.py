from dataclasses import replace
from itertools import permutations

import pytest
from django.db import IntegrityError, transaction

from games import models, store
from games.engine import AddBot, Join, Leave, Resign
from games.engine.points import total_points
from games.engine.refusals import NotFound
from games.runtime.clock import as_datetime
from tests.support.tables import ANN, BOB, CAT, PEOPLE, START, Table, random_course, random_table


@pytest.fixture(autouse=True)
def people(db, django_user_model):
    for person in PEOPLE:
        user = django_user_model.objects.create(username=person.id)
        models.Player.objects.create(
            id=person.id, name=person.name, user=user, created_at=as_datetime(START)
        )


def test_every_version_of_a_game_reads_back_as_it_was_saved():
    for seed in range(36):
        before = None
        for game in random_course(random_table(seed)):
            game = replace(game, id=f"g{seed}", shared=None)
            store.save([(before, game)])
            assert store.load_one(game.id) == game
            before = game
        seats = models.Seat.objects.filter(game=game.id).order_by("number")
        assert [seat.points for seat in seats] == total_points(game)
        assert [seat.number for seat in seats if seat.host] == [game.host][: game.host is not None]


def test_seats_move_up_when_someone_leaves_the_waiting_room():
    table = Table("race", BOB, CAT, seats=4)
    store.save([(None, before := table.game)])
    store.save([(before, table.do(ANN, Resign()))])
    assert store.load_one("g") == table.game


def test_the_host_leaves_a_waiting_room_in_which_a_bot_sits_before_the_next_host():
    table = Table("race", seats=5)
    table.do(ANN, AddBot("easy"))
    for person in (BOB, CAT):
        table.do(person, Join())
    store.save([(None, before := table.game)])
    store.save([(before, table.do(ANN, Leave()))])
    assert store.load_one("g") == table.game


def test_one_commit_leaves_many_waiting_rooms_in_any_new_order():
    changes = []
    for order in (order for count in range(1, 5) for order in permutations(PEOPLE, count)):
        table = Table("race", *PEOPLE[1:], seats=5)
        before = table.game = replace(table.game, id=f"g{len(changes)}")
        for person in PEOPLE:
            if person != order[0]:
                table.do(person, Leave())
        for person in order[1:]:
            table.do(person, Join())
        changes.append((before, table.game))
    store.save([(None, before) for before, _ in changes])
    store.save(changes)
    assert store.load(game.id for _, game in changes) == {game.id: game for _, game in changes}


def test_a_guess_writes_two_rows(django_assert_num_queries):
    table = Table("solo")
    store.save([(None, before := table.game)])
    table.miss(ANN)
    with django_assert_num_queries(2):
        store.save([(before, table.game)])


def test_loading_takes_as_many_queries_for_many_games_as_for_one(django_assert_num_queries):
    games = [replace(Table("duel", BOB).game, id=f"g{n}") for n in range(20)]
    store.save([(None, game) for game in games])
    for some in (games[:1], games):
        with django_assert_num_queries(7):
            assert store.load(game.id for game in some) == {game.id: game for game in some}


@pytest.mark.parametrize("game_id", ["missing", "", "a\0b", "é" * 99])
def test_a_game_that_is_not_there(game_id):
    with pytest.raises(NotFound):
        store.load_one(game_id)


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (models.Guess, {"code": "BBBB"}),
        (models.Board, {}),
        (models.Round, {}),
        (models.Seat, {"player_id": "bob"}),
        (models.Seat, {"number": 1}),
    ],
)
def test_the_database_refuses_a_doubled_row(model, change):
    table = Table("solo")
    table.miss(ANN)
    store.save([(None, table.game)])
    copy = {**model.objects.values().get(), "id": None, **change}
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.create(**copy)
