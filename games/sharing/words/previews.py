"""The title and the description that a chat app shows for a game's link."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import State
from games.engine.shapes import BoardView
from games.web.labels import board_name, kind_name, kind_of, rules_of
from games.web.names import isolated, seat_name

MOST_BOARDS = 2


def telling_boards(state: State) -> list[tuple[int, BoardView]]:
    """Return the latest played board of the two leading players, each with its round's number.

    A viewer who played is always one of the two.
    """
    latest = {
        board["seat"]: (number, board)
        for number, played in enumerate(state["rounds"], 1)
        for board in played["boards"]
        if board["rows"]
    }
    order = [seat for seat in state["standings"] if seat in latest]
    chosen = sorted(order, key=lambda seat: seat != state["you"])[:MOST_BOARDS]
    return [latest[seat] for seat in order if seat in chosen]


def name_at(state: State, seat: int) -> str:
    return isolated(seat_name(state["seats"][seat]))


def title(state: State) -> str:
    """Say who invites, who is playing, or who won and by what score."""
    if state["status"] == "aborted" or state["voided"] or not state["seats"]:
        return _("A game of Mastermind that was called off")
    if state["status"] == "waiting":
        return _invitation(state)
    if state["status"] == "playing":
        return _in_play(state)
    if state["facts"]["solo"]:
        return _solo_result(state)
    return _result(state)


def description(state: State) -> str:
    """Say what kind of game it is, and what a visitor can do there."""
    parts = [kind_name(kind_of(state)), board_name(rules_of(state["options"]))]
    if state["status"] == "finished" and not state["facts"]["solo"]:
        parts += _last_solves(state)
    return " · ".join([*parts, _call(state)])


def _invitation(state: State) -> str:
    makers = [number for number, seat in enumerate(state["seats"]) if seat["code_set"]]
    if makers and (state["open_seats"] or state["kept_for"]):
        return _("%(name)s has hidden a code. Can you crack it?") % {
            "name": name_at(state, makers[0])
        }
    return _("%(name)s invites you to play Mastermind") % {
        "name": name_at(state, state["host"] or 0)
    }


def _in_play(state: State) -> str:
    count, name = len(state["seats"]), name_at(state, 0)
    if count == 1:
        return _("%(name)s is playing Mastermind") % {"name": name}
    if count == 2:
        names = {"name": name, "rival": name_at(state, 1)}
        return _("%(name)s and %(rival)s are playing Mastermind") % names
    return ngettext(
        "%(count)s person is playing Mastermind", "%(count)s people are playing Mastermind", count
    ) % {"count": count}


def _solo_result(state: State) -> str:
    (board,) = state["rounds"][0]["boards"]
    if board["status"] == "solved":
        return _broke_it(state, 0, len(board["rows"]))
    return _("The code got away from %(name)s") % {"name": name_at(state, 0)}


def _broke_it(state: State, seat: int, count: int) -> str:
    return ngettext(
        "%(name)s cracked the code in %(count)s guess",
        "%(name)s cracked the code in %(count)s guesses",
        count,
    ) % {"name": name_at(state, seat), "count": count}


def _last_solves(state: State) -> list[str]:
    """Say how many guesses each leading player took, which is the score in a one-round game."""
    if state["options"]["rounds"] > 1:
        return []
    boards = (board for _round, board in telling_boards({**state, "you": None}))
    return [_broke_it(state, b["seat"], len(b["rows"])) for b in boards if b["status"] == "solved"]


def _result(state: State) -> str:
    winners, seats = state["winners"] or [], state["seats"]
    if len(seats) == 2:
        return _result_of_two(state, winners)
    if len(winners) == 1:
        count = len(seats) - 1
        return ngettext(
            "%(name)s beat %(count)s other player at Mastermind",
            "%(name)s beat %(count)s other players at Mastermind",
            count,
        ) % {"name": name_at(state, winners[0]), "count": count}
    if winners:
        return ngettext(
            "%(count)s player shares the win", "%(count)s players share the win", len(winners)
        ) % {"count": len(winners)}
    return _("Nobody wins")


def _result_of_two(state: State, winners: list[int]) -> str:
    first = winners[0] if winners else 0
    points = [state["seats"][seat]["points"] for seat in (first, 1 - first)]
    values = {
        "name": name_at(state, first),
        "rival": name_at(state, 1 - first),
        "score": f"{points[0]}–{points[1]}",
    }
    if len(winners) != 1:
        return _("%(name)s and %(rival)s drew at Mastermind") % values
    # The points of a game that somebody left do not say who won.
    if state["end_reason"] != "completed" or state["options"]["rounds"] == 1:
        return _("%(name)s beat %(rival)s at Mastermind") % values
    if points[0] == points[1]:
        return _("%(name)s beat %(rival)s in a tie-break, after %(score)s") % values
    return _("%(name)s beat %(rival)s %(score)s at Mastermind") % values


def _call(state: State) -> str:
    if state["status"] in ("finished", "aborted"):
        return _("See how it went")
    if not (state["open_seats"] or state["kept_for"]):
        return _("Watch it live.")
    if state["options"]["rated"]:
        return _("A rated game: sign in to join.")
    return _("Take a seat: no account needed.")
