"""Playing a league: its matches, its table and its end."""

from itertools import combinations

import pytest

from games import engine, models, store
from games.inbox.queries import inbox_of
from games.play.actions.reading import state_for
from tests.support.jobs import run_due
from tests.support.leagues import CLOSES, DAY, Season
from tests.support.visitors import refusal


@pytest.fixture
def season(group):
    return Season(group)


@pytest.fixture
def pair(group):
    return group.join("Ana"), group.join("Ben")


def waits_for(player, club):
    return [(item["kind"], item["game"]) for item in inbox_of(player.id, club.now)["items"]]


@pytest.mark.slow
def test_six_members_play_a_whole_league_apart_and_one_leaves_half_way(club, group, season):
    ana, ben, cy, dara, emil, fay = six = list(
        map(group.join, ["Ana", "Ben", "Cy", "Dara", "Emil", "Fay"])
    )
    # Each always needs this many guesses, except that Cy beats Ana and Emil declines Dara.
    needs = {ana: 3, ben: 4, cy: 5, dara: 6, emil: 6, fay: 2}

    def take_turn(player, game, *moves):
        club.now += DAY / 2
        assert game.id in [game_id for _, game_id in waits_for(player, club)]
        for move in moves:
            if isinstance(move, int):
                club.solve(game, player, move)
            else:
                club.send(game, player, move)

    def play(one, other):
        game, hide = season.invite(one, other), engine.SetCode(1, "ROGY")
        club.send(game, one, hide)
        if (one, other) == (dara, emil):
            take_turn(other, game, engine.Decline())
            return
        take_turn(other, game, engine.Join(), hide, needs[other])
        take_turn(one, game, 7 if (one, other) == (ana, cy) else needs[one])

    pairs = list(combinations(six[:5], 2))
    for one, other in [(fay, ana), (fay, ben), *pairs[:5]]:
        play(one, other)
    cut_short = season.begin(cy, fay)
    assert ("Fay", 2, 0, 0, 4) in season.table()
    season.leave(fay)
    assert store.load_one(cut_short.id).status == "finished"
    for one, other in pairs[5:]:
        play(one, other)

    # The first three have each beaten one of the others, and took 16, 16 and 20 guesses in all.
    table = [
        ("Ana", 3, 0, 1, 6),
        ("Ben", 3, 0, 1, 6),
        ("Cy", 3, 0, 1, 6),
        ("Dara", 1, 0, 3, 2),
        ("Emil", 0, 0, 4, 0),
    ]
    assert season.table() == table
    club.now = CLOSES
    run_due(club.now, ["league_end"])
    assert models.League.objects.get().ended_at
    state = season.state()
    assert (season.table(), len(state["matches"])) == (table, 10)
    assert [line["place"] for line in state["table"]] == [1, 1, 3, 4, 5, 6]


@pytest.mark.slow
def test_the_match_between_level_members_counts_before_their_guesses(group, season, pair):
    (ana, ben), cy = pair, group.join("Cy")
    season.play(ana, 1, cy, 2)
    season.play(ana, 5, ben, 4)
    assert [line[0] for line in season.table()] == ["Ben", "Ana", "Cy"]


def test_a_pair_has_one_match_whoever_asks_and_however_often(club, season, pair):
    ana, ben = pair
    answers = [season.ask(ana, ben), season.ask(ben, ana), season.ask(ana, ben)]
    assert [answer.status_code for answer in answers] == [201, 200, 200]
    (game_id,) = {answer.json()["id"] for answer in answers}
    assert waits_for(ben, club) == [("offer", game_id)]
    assert season.play(ana, 3, ben, 2).id == season.invite(ben, ana).id == game_id
    assert season.state()["matches"] == [
        {
            "players": [ana.id, ben.id],
            "game": game_id,
            "status": "decided",
            "winner": ben.id,
            "score": [0, 1],
            "cause": "played",
        }
    ]


def test_a_withdrawn_match_can_be_begun_again_but_a_declined_one_is_lost(club, season, pair):
    ana, ben = pair
    first = club.send(season.invite(ana, ben), ana, engine.Leave())
    assert [match["status"] for match in season.state()["matches"]] == ["called_off"]
    second = club.send(season.invite(ben, ana), ana, engine.Decline())
    assert first.id != second.id == season.invite(ana, ben).id
    assert season.table() == [("Ben", 1, 0, 0, 2), ("Ana", 0, 0, 1, 0)]


def test_nobody_else_can_take_a_seat_that_one_of_the_pair_gives_up(club, group, pair):
    ana, ben = pair
    game = club.send(Season(group, mode="race").invite(ana, ben), ben, engine.Join())
    assert club.send(game, ana, engine.Kick(ben.id)).status == "aborted"


def test_only_members_who_may_meet_have_a_match(club, group, season, pair):
    (zoe,), outsider = group.pupils("Zoe"), club.guest()
    assert refusal(season.ask(group.leader, zoe)) == (403, "forbidden")
    assert refusal(season.ask(pair[0], pair[0])) == (400, "bad_request")
    assert refusal(season.ask(pair[0], outsider)) == (404, "not_found")
    assert refusal(season.ask(outsider, pair[0])) == (404, "not_found")
    game = season.invite(pair[0], zoe)
    for path in (season.api, season.page, f"/g/{game.id}", f"/api/v1/games/{game.id}"):
        assert season.browser(outsider).get(path).status_code == 404


@pytest.mark.parametrize(
    "wrong", [{"ends": "2030-03-13"}, {"ends": "9999-12-31"}, {"ends": "soon"}, {"name": " "}]
)
def test_a_league_needs_a_name_and_a_last_day_to_come(group, wrong):
    body = {"name": "Winter", "ends": "2030-03-14", "mode": "swap", **wrong}
    answer = group.browser(group.leader).post(f"{group.api}/leagues", body, "application/json")
    assert refusal(answer) == (400, "bad_request")


def test_only_a_leader_starts_or_deletes_a_league(club, group, season, pair):
    body = {"name": "Mine", "ends": "2030-03-14", "mode": "swap"}
    assert refusal(season.post(pair[0], f"{group.api}/leagues", body)) == (403, "forbidden")
    assert season.browser(pair[0]).post(f"{season.page}/delete").status_code == 403
    game = season.invite(*pair)
    assert season.browser(group.leader).post(f"{season.page}/delete").status_code == 302
    assert store.load_one(game.id).ended
    assert not models.League.objects.exists()


@pytest.mark.slow
def test_the_end_goes_against_whoever_alone_kept_the_other_waiting(club, group, season, pair):
    ana, ben = pair
    cy, dara, emil = map(group.join, ["Cy", "Dara", "Emil"])
    lapsing = season.invite(ana, emil)
    club.now = CLOSES - 10 * DAY
    assert state_for(lapsing.id, ana)["end_reason"] == "idle"
    season.invite(ana, ben)
    club.solve(season.begin(cy, ana), ana, 3)
    both_idle, moved_lately = season.begin(ben, cy), club.solve(season.begin(ben, dara), ben, 3)
    club.now = CLOSES - 2 * DAY
    club.guess(moved_lately, dara, "BBBB")
    season.invite(cy, dara)
    club.now = CLOSES - 1
    assert (season.state()["ended"], season.table()) == (False, [])

    club.now = CLOSES + 30 * DAY
    assert season.state()["ended"]
    assert season.table()[0] == ("Ana", 3, 0, 0, 6)
    assert sorted(season.table()[1:]) == [(name, 0, 0, 1, 0) for name in ("Ben", "Cy", "Emil")]
    assert not models.Game.objects.filter(ended_at=None).exists()
    assert both_idle.id in {match["game"] for match in season.state()["matches"]}
    assert refusal(season.ask(dara, emil)) == (409, "game_over")


@pytest.mark.slow
def test_finished_rounds_decide_a_match_that_nobody_held_up(club, group, pair):
    (ana, ben), cy, season = pair, group.join("Cy"), Season(group, rounds=3)
    club.now = CLOSES - DAY
    season.play(ana, 3, ben, 2)
    season.play(ana, 1, cy, 1)
    club.now = CLOSES
    assert season.table() == [("Ben", 1, 0, 0, 2), ("Cy", 0, 1, 0, 1), ("Ana", 0, 1, 1, 1)]
