"""Hashing API tokens, and finding the player who owns one."""

import hashlib

from games.models import Player


def digest_of(token: str) -> str:
    # Tokens are 256 random bits, so a fast hash protects them as well as a slow one would.
    return hashlib.sha256(token.encode()).hexdigest()


def player_with_token(token: str) -> Player | None:
    return Player.objects.filter(tokens__digest=digest_of(token), banned=False).first()
