"""Issuing and revoking API tokens."""

import secrets

from games import models
from games.access.identity import digest_of
from games.access.sign_outs import recheck_sockets
from games.accounts.actions.restoring import TOKEN
from games.engine.refusals import BadRequest
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import clubs, locks, tombstones

MOST_TOKENS = 20


@atomic
def issue_token(
    player: models.Player, now: float, label: str = "", *, program: bool = False
) -> str:
    """Create and return a token. Only its digest is stored, so it cannot be shown again."""
    clubs.check_no_card(locks.lock_actor(player.id))
    if player.tokens.count() >= MOST_TOKENS:
        raise BadRequest("You can have %(most)s tokens. Revoke one first.", most=MOST_TOKENS)
    token = f"mm_{secrets.token_urlsafe(32)}"
    player.tokens.create(
        digest=digest_of(token), label=label, program=program, created_at=as_datetime(now)
    )
    return token


@atomic
def revoke_token(player: models.Player, token_id: int, now: float) -> None:
    token = player.tokens.filter(id=token_id)
    tombstones.record(TOKEN, token.values_list("digest", flat=True))
    token.delete()
    recheck_sockets(player.id, now)
