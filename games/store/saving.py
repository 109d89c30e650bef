"""Writing games: only the rows and columns that differ from what was loaded."""

from collections.abc import Sequence
from itertools import zip_longest

from games import models
from games.engine import Game
from games.engine.points import total_points
from games.engine.state import Board, Round, Row
from games.engine.timers import bot_turn, wakes_at
from games.runtime.clock import as_datetime
from games.store import cache
from games.store.options import columns_of
from games.store.writes import Columns, Writes


def save(changes: Sequence[tuple[Game | None, Game]]) -> None:
    """Store each (old, new) pair of games. Call it in the transaction that locked them."""
    writes = Writes()
    for old, new in changes:
        # A new game writes all its options. Afterwards only `listed` can change.
        columns = _game(new) if old else columns_of(new.options) | _game(new)
        writes.put(models.Game, {"id": new.id}, _game(old) if old else None, columns)
        _save_seats(writes, old, new)
        for number, (was, played) in enumerate(zip_longest(old.rounds if old else (), new.rounds)):
            if played is not was:
                _save_round(writes, new.id, number + 1, was, played)
    writes.run()
    cache.remember(new for _, new in changes)


def _save_seats(writes: Writes, old: Game | None, new: Game) -> None:
    if old and old.seats is new.seats and _standing(old) == _standing(new):
        return
    before, after = _seats(old) if old else {}, _seats(new)
    for player, was in list(before.items()):
        # A seat number rises only if the player left and came back, so that seat is inserted anew.
        if player not in after or after[player]["number"] > was["number"]:
            writes.delete(models.Seat, {"game_id": new.id, "player_id": player})
            del before[player]
    for number, seat in enumerate(new.seats):
        player = seat.person.id
        if seat.person.bot and player not in before:
            bot = {"name": seat.person.name, "bot": seat.person.bot}
            models.Player.objects.get_or_create(
                id=player, defaults={**bot, "created_at": as_datetime(seat.joined_at)}
            )
        key = {"game_id": new.id, "player_id": player}
        if player in before and before[player]["number"] != number:
            # The number is updated alone, so that all renumbering is one ordered statement.
            writes.update(models.Seat, key, {"number": number})
            before[player] = {**before[player], "number": number}
        writes.put(models.Seat, key, before.get(player), after[player])


def _standing(game: Game) -> object:
    """Return a value that changes whenever the points or the winners may have changed."""
    return game.status, len(game.rounds), game.rounds and game.rounds[-1].phase


def _save_round(writes: Writes, game_id: str, number: int, old: Round | None, new: Round) -> None:
    key = {"game_id": game_id, "number": number}
    writes.put(models.Round, key, _round(old) if old else None, _round(new))
    for was, board in zip_longest(old.boards if old else (), new.boards):
        if board is was:
            continue
        key = {"game_id": game_id, "round": number, "seat": board.seat}
        writes.put(models.Board, key, _board(was, new) if was else None, _board(board, new))
        stored = len(was.rows) if was else 0
        # Stored guesses change only when the clock steps back, which shifts all their times.
        if was and stored and was.rows[0].at != board.rows[0].at:
            for row_number, row in enumerate(board.rows[:stored], 1):
                writes.update(models.Guess, {**key, "row": row_number}, {"at": row.at})
        for row_number, row in enumerate(board.rows[stored:], stored + 1):
            writes.put(models.Guess, {**key, "row": row_number}, None, _guess(row))


def _game(game: Game) -> dict[str, object]:
    turn, due = bot_turn(game), wakes_at(game)
    return {
        "version": game.version,
        "status": game.status,
        "listed": game.options.listed,
        "end_reason": game.end_reason or "",
        "created_at": game.created_at,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "expires_at": game.expires_at,
        "rematch_id": game.rematch,
        "previous_id": game.previous,
        "invited": game.invited,
        "shared_id": game.shared and game.shared.id,
        "party_id": game.party and game.party.id,
        "party_round": game.party and game.party.round,
        "party_over": game.party and game.party.over,
        "quick": game.quick,
        "assisted": game.assisted,
        "voided": game.voided,
        "downtime": game.downtime,
        "club_id": game.club,
        "members_only": game.members_only,
        "wakes_at": due and round(due - game.downtime, 3),
        "clock_runs": due is not None and due != game.expires_at,
        "bot_moves_at": turn and turn.at,
        "offered": game.offered,
        "has_bots": any(seat.person.bot for seat in game.seats),
    }


def _seats(game: Game) -> dict[str, Columns]:
    points = total_points(game)
    return {
        seat.person.id: {
            "number": number,
            "joined_at": seat.joined_at,
            "ready": seat.ready,
            "resigned_at": seat.resignation and seat.resignation.at,
            "departure": seat.resignation.cause if seat.resignation else "",
            "claimant": seat.resignation and seat.resignation.claimant,
            "early_code": seat.early_code or "",
            "program": seat.person.program,
            "won": number in (game.winners or ()),
            "host": number == game.host,
            "points": points[number],
        }
        for number, seat in enumerate(game.seats)
    }


def _round(played: Round) -> Columns:
    return {
        "phase": played.phase,
        "maker": played.maker,
        "secret": played.secret or "",
        "drawn": played.drawn,
        "deadline": played.deadline,
        "began_at": played.began_at,
        "started_at": played.started_at,
        "ended_at": played.ended_at,
    }


def _board(board: Board, played: Round) -> Columns:
    # A code that the whole round shares is stored once, with the round.
    own = {"maker": board.maker, "secret": board.secret or "", "drawn": board.drawn}
    return {
        **({} if played.has_one_code else own),
        "status": board.status,
        "ended_at": board.ended_at,
        "place": board.place,
        "loss": board.loss,
        "costliest_row": board.costliest_row,
        "downtime": board.downtime,
        "rows_used": None if board.status == "open" else len(board.rows),
        "first_code": board.first_code or "",
        "pending": board.pending.code if board.pending else "",
        "pending_at": board.pending and board.pending.at,
        "clock_left": board.pending and board.pending.clock_left,
    }


def _guess(row: Row) -> Columns:
    answer = {"held": row.held, "waited": row.waited, "missed": row.missed} if row.held else {}
    return {
        "code": row.code,
        "exact": row.exact,
        "misplaced": row.misplaced,
        "at": row.at,
        **answer,
    }
