"""What the views of most pages share."""

from collections.abc import Callable

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


def uncached_get(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Answer only GET and HEAD, and let nothing store the response."""
    return require_safe(never_cache(view))
