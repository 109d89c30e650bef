"""A party's rounds: creating the entrants' games, and collecting their results."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from games.engine.codes import draw_code
from games.engine.options import Options
from games.engine.parties.state import Entrant, Party, Result, Step
from games.engine.parties.teaching import ruled_out
from games.engine.play import settle
from games.engine.rounds import advance, close_boards
from games.engine.seating import GRACE
from games.engine.state import Board, Game, PartyRound, Round, Seat

COUNTDOWN = 3
AUTO_PAUSE = 15

NewId = Callable[[], str]


def begin_round(party: Party, code: str | None, now: float, rng: Random, new_id: NewId) -> Step:
    shared = party.options.codes == "shared"
    party = replace(
        party,
        status="playing",
        round=party.round + 1,
        phase="countdown",
        started_at=now + COUNTDOWN,
        deadline=now + COUNTDOWN,
        secret=(code or draw_code(party.options.rules, rng)) if shared else None,
    )
    games = {e.player: new_board(party, e, now, rng, new_id()) for e in party.present}
    entrants = tuple(
        replace(entrant, game=games[entrant.player].id) if entrant.player in games else entrant
        for entrant in party.entrants
    )
    by_id = {game.id: game for game in games.values()}
    return Step(replace(party, entrants=entrants, games=by_id), tuple(games.values()))


def new_board(party: Party, entrant: Entrant, now: float, rng: Random, game_id: str) -> Game:
    """Return a solo game for the entrant, with the party's phase and deadline."""
    rules, breaking = party.options.rules, party.phase == "breaking"
    board = Board(0, secret=party.secret or draw_code(rules, rng), drawn=True)
    played = Round(
        "breaking" if breaking else "countdown",
        (board,),
        now,
        party.deadline,
        started_at=now if breaking else None,
    )
    return Game(
        game_id,
        Options("solo", rules, clock=party.options.clock),
        now,
        status="playing",
        seats=(Seat(replace(entrant.person, name=entrant.name), now),),
        rounds=(played,),
        started_at=now,
        party=PartyRound(party.id, party.round),
        club=party.club,
        members_only=party.club is not None,
    )


def start_breaking(party: Party, now: float, rng: Random) -> Step:
    """Start guessing. The clock runs from the countdown's deadline, so that all boards agree."""
    assert party.deadline is not None
    began = party.deadline
    games = {key: settle(game, now, rng) for key, game in party.games.items()}
    opened = tuple(game for key, game in games.items() if game is not party.games[key])
    deadline = began + party.options.clock
    party = replace(party, phase="breaking", started_at=began, deadline=deadline, games=games)
    return Step(party, opened)


def awaited(party: Party, seen: Mapping[str, float] | None, now: float) -> list[Entrant]:
    """Return the entrants whom the round waits for. If `seen` is None, nobody counts as away."""

    def is_here(entrant: Entrant, game: Game) -> bool:
        rows = game.rounds[0].boards[0].rows
        signs = party.started_at or now, game.created_at, rows[-1].at if rows else 0
        return seen is None or now < max(seen.get(entrant.player, 0), *signs) + GRACE

    # If everyone has left, the round still gives them a minute to come back.
    boards = ((entrant, party.game_of(entrant)) for entrant in party.present or party.entrants)
    return [e for e, game in boards if game and not game.ended and is_here(e, game)]


def end_round(party: Party, now: float, rng: Random) -> Step:
    games = {game.id: _taken_in(game, now, rng) for game in party.games.values()}

    def scored(entrant: Entrant) -> Entrant:
        game = games.get(entrant.game or "")
        results = (*entrant.results, _result(party.round, game)) if game else entrant.results
        return replace(entrant, game=None, results=results)

    over = replace(
        party,
        # The version includes the games' versions, and must not fall when they are removed.
        revision=party.version,
        phase="over",
        deadline=now + AUTO_PAUSE if party.options.auto else None,
        entrants=tuple(map(scored, party.entrants)),
        games={},
    )
    last = party.round == party.options.rounds
    return Step(finished(over, now) if last else over, tuple(games.values()))


def finished(party: Party, now: float) -> Party:
    return replace(party, status="finished", pin=None, deadline=None, ended_at=now)


def _taken_in(game: Game, now: float, rng: Random) -> Game:
    if not game.ended:
        game = advance(game.with_round(close_boards(game.rounds[0], "timed_out", now)), now, rng)
    assert game.party is not None
    return replace(game, party=replace(game.party, over=True), version=game.version + 1)


def _result(number: int, game: Game) -> Result:
    (played,) = game.rounds
    (board,) = played.boards
    seconds = board.rows[-1].at - (played.started_at or 0) if board.rows else 0
    slips = sum(ruled_out(board.rows))
    return Result(number, game.id, board.status, len(board.rows), round(seconds, 3), slips)
