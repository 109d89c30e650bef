"""A player's own league matches, as a file."""

from collections.abc import Iterator

from games.clubs.queries.leagues import entrants_of, matches_of, seen_by
from games.clubs.queries.members import places_of
from games.downloads import Records
from games.models import League, Player
from games.templatetags.names import name_of

_COLUMNS = ("club", "league", "ends", "rival", "result", "cause", "score", "rival_score", "game")


def own_matches(player: Player, now: float) -> Records:
    """Return the player's matches that count, in the clubs that they belong to, newest first."""

    def records() -> Iterator[dict[str, object]]:
        leagues = League.objects.filter(club__in=places_of(player).values("club"))
        for league in leagues.select_related("club").order_by("-created_at", "id"):
            entrants = entrants_of(league)
            for match in matches_of(player.id).filter(league=league).order_by("-pk"):
                _, rival, verdict, score = seen_by(player.id, match)
                if entrants.may_meet(player.id, rival):
                    yield {
                        "club": league.club.name,
                        "league": league.name,
                        "ends": league.ends.isoformat(),
                        "rival": name_of(entrants.players[rival]),
                        "result": verdict or ("open" if match.is_open else "called_off"),
                        "cause": match.cause or None,
                        "score": score[0] if verdict else None,
                        "rival_score": score[1] if verdict else None,
                        "game": match.game_id,
                    }

    return Records(_COLUMNS, records())
