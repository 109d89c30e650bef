"""The tag that tells this site from others that share its host name or its Redis."""

import secrets
from functools import cache

from games import models


@cache
def tag() -> str:
    """Return the site's tag, creating it on first use. It is not secret, and never changes."""
    return models.Site.objects.get_or_create(pk=1, defaults={"tag": secrets.token_hex(4)})[0].tag
