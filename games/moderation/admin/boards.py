"""The boards, timeline and review of a game, for its own page and for the page of a case."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from games import models, store
from games.access.identity import player_id_of
from games.engine import Game, Refusal, State, Viewer, view
from games.engine.codes import check_solvable
from games.engine.visibility import check_reviewable
from games.moderation.admin.summary import summary, winners_of
from games.moderation.queries.timeline import thinking_times, timeline
from games.play.actions.reading import settled
from games.play.queries.viewers import viewers_of
from games.reviews.queries import stored_review
from games.runtime import clock
from games.staff.pages import Context


def is_sound(subject: models.Game) -> bool:
    damaged = models.Damage.objects.filter(game=subject.id).exists()
    return not damaged and bool(store.load([subject.id]))


def shown_game(request: HttpRequest, subject: models.Game) -> Context:
    """Return the template context for an undamaged game, as this member of staff may see it."""
    now = clock.now()
    # No player is passed, so that staff who play in this game are not recorded as present.
    game = settled(subject.id, now)
    viewer = viewers_of([game], player_id_of(request), in_every_club=True)[game.id]
    state = view(game, viewer, now)
    changes = {change.player_id: change for change in subject.rating_changes.all()}
    ranked = [(state["seats"][n], n in winners_of(state)) for n in state["standings"]]
    seats = [{**s, "won": won, "change": changes.get(s["player"])} for s, won in ranked]
    return {
        "summary": summary(game, state),
        "state": state,
        "ended": game.ended,
        "hidden_code": "?" * game.options.rules.pegs,
        "seats": seats,
        "rounds": _with_thinking(_with_seats(state["rounds"], state), game),
        "timeline": timeline(game, state),
        **_review(game, viewer, state),
    }


def _with_thinking(rounds: list[Context], game: Game) -> list[Context]:
    for shown, played in zip(rounds, game.rounds, strict=True):
        if played.started_at is not None:
            for seen, board in zip(shown["boards"], played.boards, strict=True):
                times = zip(seen["rows"], thinking_times(board, played.started_at), strict=True)
                seen["rows"] = [{**row, "thinking": seconds} for row, seconds in times]
    return rounds


def _review(game: Game, viewer: Viewer, state: State) -> Context:
    try:
        check_solvable(game.options.rules)
        check_reviewable(game, viewer, state["now"])
    except Refusal as refusal:
        still_open = "The review opens when you have finished this code, or nobody can start it."
        return {"no_review": still_open if refusal.code == "forbidden" else refusal.message}
    if game.mode.code_moves:
        return {"chase_review": True}
    review = stored_review(game.id)
    return {"review": _with_seats(review["rounds"], state), "par": review["par"]} if review else {}


def _with_seats(rounds: Sequence[Any], state: State) -> list[Context]:
    """Return a state's or a review's rounds, with each seat number resolved to its seat."""
    seats = dict(enumerate(state["seats"]))
    return [
        {
            **played,
            "maker": seats.get(played.get("maker")),
            "boards": [
                {**board, "player": seats[board["seat"]], "maker": seats.get(board.get("maker"))}
                for board in played["boards"]
            ],
        }
        for played in rounds
    ]
