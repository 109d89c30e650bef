"""Ids and choices that several tables share."""

import re
import secrets
from typing import Any, get_args

from django.db import models

ID_LENGTH = 20
# Vowels are left out so that an id never spells a word, and 0, 1 and l because they are misread.
_ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxyz"
_ID = re.compile(f"[a-z0-9-]{{1,{ID_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(12))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def club_key(related_name: str, *, indexed: bool = False) -> "models.ForeignKey[Any, Any]":
    """Return a foreign key to the club that a row belongs to, used to hide it from outsiders.

    It keeps its value if the club is deleted, so that the row does not become public.
    """
    return models.ForeignKey(
        "Club",
        models.DO_NOTHING,
        null=True,
        editable=False,
        db_constraint=False,
        db_index=indexed,
        related_name=related_name,
    )


def choices_of(literal: object) -> list[tuple[str, str]]:
    """Return model choices for one of the engine's Literal types."""
    return [(value, value.replace("_", " ").capitalize()) for value in get_args(literal)]
