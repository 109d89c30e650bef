"""The rules of a party."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from pydantic_core import to_json

from games import engine as e
from games.engine import parties
from games.engine.parties import commands as c
from games.engine.parties.names import distinct_name, read_pin
from games.engine.parties.points import Judged, give_awards
from games.engine.play import take_hint
from games.engine.soundness import flaw_in
from games.engine.timers import IDLE_TIME
from games.engine.visibility import check_reviewable
from tests.support.parties import HOST, Evening, every_moment, random_command
from tests.support.tables import ANN, BOB, CAT, DAN, PEOPLE, refusal_of


def test_fewer_rows_earn_more_and_time_parts_equal_points():
    evening = Evening(ANN, BOB, CAT, DAN).start()
    evening.solve(BOB, in_rows=4)
    evening.wait(5)
    evening.solve(ANN, in_rows=4)
    evening.solve(CAT, in_rows=2)
    assert {points for _, points, _ in evening.standings()} == {0}
    evening.do(HOST, c.EndRound(1))
    assert evening.standings() == [("Cat", 11, 1), ("Bob", 9, 2), ("Ann", 9, 3), ("Dan", 0, 4)]
    assert evening.view(ANN)["own"]["ahead"]["name"] == "Bob"


def test_no_board_takes_a_guess_in_the_countdown_and_all_share_the_deadline():
    evening = Evening(ANN, clock=60)
    evening.do(HOST, c.NextRound(1))
    evening.do(BOB, c.JoinParty())
    assert refusal_of(evening.guess, BOB, "RRRR") == "wrong_phase"
    evening.wait(4.5)
    evening.do(CAT, c.JoinParty())
    deadlines = {evening.game(person).rounds[0].deadline for person in (ANN, BOB, CAT)}
    assert deadlines == {evening.view()["deadline"]} == {evening.now + 58.5}
    evening.wait(58.5)
    assert evening.view()["phase"] == "over"
    assert evening.game(CAT).rounds[0].boards[0].status == "timed_out"


def test_an_absent_entrant_holds_a_round_up_for_a_minute():
    evening = Evening(ANN, BOB).start()
    began = evening.now
    evening.solve(ANN)
    evening.wait(59, {BOB.id: began - 500})
    assert evening.party.phase == "breaking"
    evening.wait(20, {BOB.id: began + 20})
    assert evening.party.phase == "breaking"
    evening.wait(1, {BOB.id: began + 20})
    assert evening.party.phase == "over"


def test_leaving_and_joining_again_returns_the_same_board():
    evening = Evening(ANN, codes="shared").start("ROGY")
    evening.guess(ANN, "RRRR")
    game = evening.game(ANN)
    evening.do(ANN, c.LeaveParty())
    evening.wait(5)
    assert evening.view(ANN)["you"] is None
    evening.do(ANN, c.JoinParty())
    assert evening.game(ANN) is game


def test_who_may_join():
    evening = Evening(ANN, BOB)
    evening.do(HOST, c.RemoveEntrant(BOB.id))
    assert (
        evening.refusal(BOB, c.JoinParty()) == evening.refusal(HOST, c.JoinParty()) == "forbidden"
    )
    for number in range(199):
        evening.do(e.Person(f"p{number}", "Sam"), c.JoinParty())
    assert evening.refusal(CAT, c.JoinParty()) == "game_full"
    evening.do(HOST, c.Lock(True))
    assert evening.refusal(CAT, c.JoinParty()) == "forbidden"
    evening.do(ANN, c.JoinParty())
    assert len({name for name, _, _ in evening.standings()}) == 200


def test_an_entrants_game_gives_nothing_away_until_the_round_is_over():
    evening = Evening(ANN, BOB, CAT, codes="shared").start("ROGY")
    assert refusal_of(take_hint, evening.game(ANN), ANN, evening.now) == "forbidden"
    evening.play(ANN, e.Resign())
    evening.solve(BOB, in_rows=2)
    resigned, solved = evening.game(ANN), evening.game(BOB)
    for game in (resigned, solved):
        assert "ROGY" not in str(e.view(game, e.Viewer(ANN.id), evening.now))
        assert refusal_of(check_reviewable, game, e.Viewer(ANN.id), evening.now) == "wrong_phase"
    own = e.view(solved, e.Viewer(BOB.id), evening.now)["rounds"][0]
    assert (own["secret"], own["boards"][0]["rows"][1]["code"]) == (None, "ROGY")
    assert refusal_of(e.rematch, solved, None, BOB, "x", evening.now, Random()) == "forbidden"
    evening.do(HOST, c.EndRound(1))
    assert e.view(evening.game(ANN), e.SPECTATOR, evening.now)["rounds"][0]["secret"] == "ROGY"
    assert evening.view()["secret"] == "ROGY"


def test_auto_rounds_follow_by_themselves_and_the_host_may_play():
    evening = Evening(ANN, HOST, auto=True, rounds=2).start()
    evening.do(HOST, c.EndRound(1))
    evening.wait(14)
    assert evening.party.round == 1
    evening.wait(1)
    assert (evening.party.round, evening.party.phase) == (2, "countdown")
    evening.do(HOST, c.EndRound(2))
    assert (evening.party.status, evening.party.pin) == ("finished", None)


def test_a_party_waits_for_its_host_for_a_day():
    evening = Evening(ANN).start()
    evening.do(HOST, c.EndRound(1))
    evening.wait(IDLE_TIME - 1)
    assert evening.party.status == "playing"
    evening.wait(1)
    assert evening.party.status == "finished"


def test_a_replaced_name_stays_through_leaving_and_playing_again():
    evening = Evening(ANN, BOB)
    evening.do(HOST, c.DrawName(ANN.id))
    evening.do(HOST, c.RemoveEntrant(BOB.id))
    name = evening.view(ANN)["own"]["name"]
    evening.do(ANN, c.LeaveParty())
    evening.do(ANN, c.JoinParty())
    evening.do(HOST, c.Finish())
    ended, evening.party = parties.play_again(evening.party, HOST, "q", "654321", evening.now)
    assert parties.play_again(ended, HOST, "r", "111111", evening.now) == (ended, None)
    assert evening.standings() == [(name, 0, 1)] != [("Ann", 0, 1)]
    assert evening.refusal(BOB, c.JoinParty()) == "forbidden"


@pytest.mark.parametrize("twin", ["Sam", "sam", "ＳＡＭ", "Sаm", "S\u200dam"])
def test_no_two_names_look_the_same(twin):
    assert distinct_name(twin, ["Sam", "Sam 2"]) == f"{twin} 3"
    assert distinct_name("Ila", ["Lia", twin]) == "Ila"
    assert distinct_name("WiII", ["Will"]) == "WiII 2"


@pytest.mark.parametrize(
    "typed", ["123456", " 123 456 ", "123-456", "١٢٣٤٥٦", "１２３－４５６", "१२३ ४५६"]
)
def test_a_pin_is_read_as_people_type_it(typed):
    assert read_pin(typed) == "123456"
    assert read_pin(typed + "7") is read_pin(typed.strip() + "x") is None


def test_awards_go_to_the_soundest_of_those_who_solved_most_the_luckiest_and_the_fastest():
    evening = Evening(ANN, BOB, CAT, rounds=2).start()
    evening.wait(7)
    evening.solve(CAT)
    for _ in range(2):
        evening.wait(10)
        evening.solve(ANN)
        evening.solve(BOB)
        evening.do(HOST, c.EndRound(evening.party.round))
        if evening.party.status == "playing":
            evening.start()
    by_player = {"ann": Judged(0.5, 1), "bob": Judged(0.2, -1), "cat": Judged(0, 1.5)}
    reviews = {key: by_player[game.seats[0].person.id] for key, game in evening.games.items()}
    evening.party = give_awards(evening.party, reviews)
    awards = [(each["kind"], each["name"], each["value"]) for each in evening.view()["awards"]]
    assert awards == [("reasoning", "Bob", 0.4), ("luck", "Ann", 2), ("speed", "Cat", 7)]


def test_nobody_is_luckiest_by_an_amount_that_rounds_to_zero():
    evening = Evening(ANN, rounds=1).start()
    evening.solve(ANN)
    evening.do(HOST, c.EndRound(1))
    for luck, expected in ((0.04, None), (0.05, 0.05)):
        awarded = give_awards(evening.party, dict.fromkeys(evening.games, Judged(0, luck)))
        assert awarded.entrants[0].awards.get("luck") == expected


def test_a_phones_state_stays_small_in_the_largest_party():
    people = [e.Person(f"{number:012}", "é" * 24) for number in range(200)]
    evening = Evening(*people, rounds=20)
    for number in range(1, 21):
        evening.do(HOST, c.NextRound(number))
        assert len(to_json(evening.view(people[-1]))) < 4000
        evening.do(HOST, c.EndRound(number))
    assert len(to_json(evening.view(people[-1]))) < 4000


def test_at_every_moment_points_are_the_sum_over_the_rounds_that_are_over():
    scored = 0
    for party, games, now in every_moment():
        expected = dict.fromkeys((entrant.player for entrant in party.present), 0)
        for game in games.values():
            assert flaw_in(game) is None
            in_play = game.party.round == party.round and party.phase != "over"
            assert game.party.over != in_play
            assert game.ended or in_play
            (board,), player = game.rounds[0].boards, game.seats[0].person.id
            if board.status == "solved" and not in_play and player in expected:
                expected[player] += party.options.rules.rows + 1 - len(board.rows)
        standings = parties.view(party, HOST.id, now)["standings"]
        assert {each["player"]: each["points"] for each in standings} == expected
        assert [each["points"] for each in standings] == sorted(expected.values(), reverse=True)
        boards = [(game.seats[0].person.id, game.party.round) for game in games.values()]
        assert len(boards) == len(set(boards))
        scored += any(expected.values())
    assert scored > 100


def test_every_change_raises_the_version():
    moments = every_moment()
    for (before, _, then), (after, _, now) in pairwise(moments):
        if after.options is before.options and after != before:
            assert after.version > before.version
            assert now >= then


def test_a_command_sent_twice_changes_nothing_more_and_only_the_host_hosts():
    rng = Random(0)
    for party, _, now in every_moment():
        person, command = random_command(party, rng)
        arguments = person, command, now, rng, lambda: f"n{rng.random()}"
        if person != HOST and command.type not in ("join", "leave"):
            assert refusal_of(parties.apply, party, *arguments) == "forbidden"
            continue
        try:
            once = parties.apply(party, *arguments).party
        except e.Refusal:
            continue
        once = parties.settle(once, now, rng, arguments[-1]).party
        assert parties.apply(once, *arguments) == (once, ())


def scrambled(party, viewer, rng):
    """The same party with everything changed that the rules hide from this viewer."""
    rules, hosting = party.options.rules, viewer == HOST.id

    def scramble(game):
        (played,), (board,) = game.rounds, game.rounds[0].boards
        sees_rows = game.seat_of(viewer) == 0 or (hosting and party.options.codes == "own")
        rows = [replace(row, code=e.draw_code(rules, rng)) for row in board.rows]
        board = replace(
            board, secret=e.draw_code(rules, rng), rows=board.rows if sees_rows else rows
        )
        return game.with_round(played.with_board(board))

    return replace(
        party,
        pin=party.pin if hosting else "000000",
        secret=party.secret and e.draw_code(rules, rng),
        games={key: scramble(game) for key, game in party.games.items()},
    )


def test_a_hidden_fact_changes_no_view_of_a_party():
    rng, compared = Random(0), 0
    for party, _, now in every_moment():
        for viewer in (None, HOST.id, *(person.id for person in PEOPLE)) if party.in_round else ():
            other = scrambled(party, viewer, rng)
            assert parties.view(other, viewer, now) == parties.view(party, viewer, now)
            compared += 1
    assert compared > 1000


def test_a_host_never_has_a_board_with_a_code_that_they_set():
    evening = Evening(ANN, HOST, auto=True, codes="shared")
    assert evening.refusal(HOST, c.NextRound(1, "ROGY")) == "forbidden"
    evening.do(HOST, c.LeaveParty())
    evening.start("ROGY")
    assert evening.refusal(HOST, c.JoinParty()) == "forbidden"


def test_a_party_that_emptied_moves_on_again_once_somebody_comes():
    evening = Evening(ANN, auto=True).start()
    evening.solve(ANN)
    evening.wait()
    evening.do(ANN, c.LeaveParty())
    evening.wait(20)
    evening.do(BOB, c.JoinParty())
    evening.wait(15)
    assert (evening.party.round, evening.party.phase) == (2, "countdown")
