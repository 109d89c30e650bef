"""Who sees what of a party: its host, an entrant, and anyone else."""

from collections.abc import Iterable
from typing import get_args

from games.engine.parties.points import Placed, points_for, standings
from games.engine.parties.shapes import (
    Award,
    Own,
    PartyOptionsView,
    PartyState,
    ResultView,
    Standing,
    Tile,
    You,
)
from games.engine.parties.state import AwardKind, Entrant, Party, PartyOptions, Result
from games.engine.parties.teaching import in_teaching_order
from games.engine.shapes import RowView
from games.engine.state import Game
from games.engine.visibility import Viewer
from games.engine.visibility import view as view_game

LEADERS = 6
# With up to 5 boards, the host's screen has room for 8 rows of each.
FEW, ROWS_OF_FEW = 5, 8


def view(party: Party, player: str | None, now: float) -> PartyState:
    """Return the party as this player may see it. None stands for an anonymous visitor."""
    return views(party, [player], now)[player]


def views(party: Party, players: Iterable[str | None], now: float) -> dict[str | None, PartyState]:
    """Return each player's view. The views share objects, so callers must not change them."""
    ranked = standings(party)
    by_player = {placed.entrant.player: placed for placed in ranked}
    removed = {entrant.player for entrant in party.entrants if entrant.status == "removed"}
    public = _public(party, ranked, now)

    def state_for(player: str | None) -> PartyState:
        state = public.copy()
        state["removed"] = player in removed
        if placed := by_player.get(player or ""):
            state["you"], state["own"] = _you(party, placed), _own(party, placed, ranked)
        if player == party.host:
            state["hosting"], state["pin"] = True, party.pin
            state["standings"], state["boards"] = list(map(_standing, ranked)), _tiles(party)
            state["readmittable"] = [
                {"player": entrant.player, "name": entrant.name}
                for entrant in party.entrants
                if entrant.may_be_readmitted
            ]
        return state

    return {player: state_for(player) for player in players}


def _public(party: Party, ranked: list[Placed], now: float) -> PartyState:
    return {
        "id": party.id,
        "version": party.version,
        "now": now,
        "status": party.status,
        "pin": None,
        "hosting": False,
        "locked": party.locked,
        "options": options_view(party.options),
        "round": party.round,
        "phase": party.phase,
        "deadline": party.deadline,
        "entrants": len(ranked),
        "solved": sum(_has_solved(party, placed.entrant) for placed in ranked),
        "secret": party.secret if party.phase == "over" else None,
        "you": None,
        "own": None,
        "removed": False,
        "readmittable": None,
        "standings": list(map(_standing, ranked[:LEADERS])),
        "boards": None,
        "awards": _awards(party) if party.awarded else None,
        "next_party": party.next_party,
        "club": party.club,
        "by_leader": party.by_leader,
        "title": party.title,
    }


def options_view(options: PartyOptions) -> PartyOptionsView:
    rules = options.rules
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "rows": rules.rows,
        "repeats": rules.repeats,
        "rounds": options.rounds,
        "clock": options.clock,
        "codes": options.codes,
        "names": options.names,
        "auto": options.auto,
    }


def _has_solved(party: Party, entrant: Entrant) -> bool:
    if game := party.game_of(entrant):
        return game.rounds[0].boards[0].status == "solved"
    result = entrant.result_of(party.round)
    return result is not None and result.status == "solved"


def _standing(placed: Placed) -> Standing:
    entrant, points, place = placed
    return {"player": entrant.player, "name": entrant.name, "points": points, "place": place}


def _you(party: Party, placed: Placed) -> You:
    entrant, points, place = placed
    result = None if party.in_round else entrant.result_of(party.round)
    return {"game": result.game if result else entrant.game, "points": points, "place": place}


def _own(party: Party, placed: Placed, ranked: list[Placed]) -> Own:
    shown = [
        _result(party, result)
        for result in placed.entrant.results
        if party.status == "finished" or result.round == party.round
    ]
    ahead = _standing(ranked[placed.place - 2]) if placed.place > 1 else None
    game = party.game_of(placed.entrant) if party.phase == "countdown" else None
    dealt = view_game(game, Viewer(placed.entrant.player), game.created_at) if game else None
    return {"name": placed.entrant.name, "ahead": ahead, "results": shown, "dealt": dealt}


def _result(party: Party, result: Result) -> ResultView:
    return {
        "round": result.round,
        "game": result.game,
        "status": result.status,
        "rows": result.rows,
        "points": points_for(party, result),
    }


def _tiles(party: Party) -> list[Tile]:
    """Return the host's tiles in the order of joining, so that none moves on the screen."""
    if party.in_round:
        games = ((entrant, party.game_of(entrant)) for entrant in party.present)
        depth = ROWS_OF_FEW if len(party.present) <= FEW else 1
        return [_live_tile(party, entrant, game, depth) for entrant, game in games if game]
    before = standings(party, after=party.round - 1) if party.round > 1 else []
    places = {placed.entrant.player: placed.earned_place for placed in before}
    results = {e.player: result for e in party.present if (result := e.result_of(party.round))}
    lessons = in_teaching_order(party.options.rules, list(results.values()))
    ranks = {result.game: rank for rank, result in enumerate(lessons, 1)}
    return [
        {
            "player": player,
            "game": result.game,
            "status": result.status,
            "rows": result.rows,
            "latest": [],
            "points": points_for(party, result),
            "was": places.get(player),
            "lesson": ranks[result.game],
        }
        for player, result in results.items()
    ]


def _live_tile(party: Party, entrant: Entrant, game: Game, depth: int) -> Tile:
    (board,) = game.rounds[0].boards
    # Everyone can see the host's screen, so guesses at a shared code are hidden.
    shown = party.options.codes == "own"
    latest: list[RowView] = [
        {"code": row.code if shown else None, "exact": row.exact, "misplaced": row.misplaced}
        for row in board.rows[-depth:]
    ]
    return {
        "player": entrant.player,
        "game": game.id,
        "status": board.status,
        "rows": len(board.rows),
        "latest": latest,
        "points": None,
        "was": None,
        "lesson": None,
    }


def _awards(party: Party) -> list[Award]:
    winners = [entrant for entrant in party.present if entrant.awards]
    return [
        {"kind": kind, "player": each.player, "name": each.name, "value": each.awards[kind]}
        for kind in get_args(AwardKind)
        for each in winners
        if kind in each.awards
    ]
