"""What the engine's view needs to know about whoever is looking."""

from collections.abc import Collection

from games import models, store
from games.engine import Game, Viewer
from games.engine.refusals import NotFound
from games.engine.visibility import Standing
from games.store import clubs


def viewer_of(game: Game, player: str | None) -> Viewer:
    """Return the player's `Viewer` for a game, or refuse if they may not know that it exists."""
    viewer = viewers_of([game], player)[game.id]
    if game.members_only and viewer.club is None:
        raise NotFound("There is no such game.")
    return viewer


def check_may_open(game: Game, player: str | None) -> None:
    if game.members_only:
        viewer_of(game, player)


def load_for(game_id: str, player: str | None) -> Game:
    """Return the game as it is stored, unless the player may not know that it exists."""
    game = store.load_one(game_id)
    check_may_open(game, player)
    return game


def viewers_of(
    games: Collection[Game], player: str | None, *, in_every_club: bool = False
) -> dict[str, Viewer]:
    """Return the player's `Viewer` for each game, by game id, in at most three queries.

    Staff's pages pass `in_every_club`, which reveals club members' names but no secret codes.
    """
    codes = {game.id: game.shared.id if game.shared else "" for game in games}
    known = standings(player, set(codes.values()) - {""})
    inside = {game.club for game in games if game.club}
    if inside and not in_every_club:
        inside &= clubs.clubs_of(player)
    return {
        game.id: Viewer(
            player,
            known.get(codes[game.id], "outsider"),
            game.club if game.club in inside else None,
        )
        for game in games
    }


def standings(player: str | None, codes: set[str]) -> dict[str, Standing]:
    """Return "trying" or "knows" for each of these shared codes that the player tried or set."""
    if player is None or not codes:
        return {}
    attempts = models.Attempt.objects.filter(player=player, shared__in=codes)
    written = models.SharedCode.objects.filter(author=player, id__in=codes)
    found: dict[str, Standing] = {
        code: "trying" if status == "playing" else "knows"
        for code, status in attempts.values_list("shared", "game__status")
    }
    found.update(dict.fromkeys(written.values_list("id", flat=True), "knows"))
    return found
