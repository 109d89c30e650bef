"""What the engine's view needs to know about whoever is looking."""

from collections.abc import Iterable

from games import models
from games.engine import Game, Viewer
from games.engine.visibility import Standing


def viewer_of(game: Game, player: str | None) -> Viewer:
    return viewers_of([game], player)[game.id]


def viewers_of(games: Iterable[Game], player: str | None) -> dict[str, Viewer]:
    """Return the player's `Viewer` for each game, by game id, in at most two queries."""
    codes = {game.id: game.shared.id if game.shared else "" for game in games}
    known = standings(player, set(codes.values()) - {""})
    return {game_id: Viewer(player, known.get(code, "outsider")) for game_id, code in codes.items()}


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
