"""The tag that tells this site from others that share its host name or its Redis."""

import secrets
from functools import cache

from games import models


@cache
def tag() -> str:
    """Made when it is first needed. It is no secret, and it never changes."""
    return models.Site.objects.get_or_create(pk=1, defaults={"tag": secrets.token_hex(4)})[0].tag
