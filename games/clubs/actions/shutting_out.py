"""Taking somebody who has left a club out of its games and parties."""

from django.db.models import Q

from games.access.sign_outs import recheck_sockets
from games.engine.state import Departure
from games.models import Game, Player
from games.parties.actions.players import remove_from_parties
from games.play.actions.players import remove_player
from games.play.queries.unfinished import invitations, unfinished_games


def shut_out(player: Player, club_id: str, now: float) -> None:
    """Make sure that nobody in the club waits for a former member, and end their sockets there."""
    cause: Departure = "banned" if player.banned else "resigned"
    remove_from_parties(player, cause, now, among=Q(club=club_id))
    games = Game.objects.filter(club=club_id, id__in=unfinished_games(player) + invitations(player))
    remove_player(player, list(games.values_list("id", flat=True)), cause, now)
    player.inbox.filter(game__club=club_id).delete()
    recheck_sockets(player.id, now)
