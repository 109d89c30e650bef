"""Sending a player one of the files that hold their own data."""

from collections.abc import Callable
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_GET

from games import downloads as files
from games.access import identity, limits
from games.downloads import Records
from games.engine.refusals import BadRequest, RateLimited
from games.models import Player
from games.runtime import clock
from games.runtime.language import translated
from games.web.spreadsheets import separator_for


@require_GET
def download(
    request: HttpRequest, name: str, read: Callable[[Player, float], Records]
) -> HttpResponseBase:
    player = identity.player_of(request)
    if player is None:
        return redirect("account")
    try:
        separator = separator_for(request, request.GET.get("separator"))
    except BadRequest as refusal:
        return HttpResponseBadRequest(translated(refusal), content_type="text/plain; charset=utf-8")
    try:
        limits.spend("exports", player.id)
    except RateLimited as refusal:
        messages.error(request, translated(refusal))
        return redirect("account")
    kind, form = name.split(".")
    records = read(player, clock.now())
    return files.download(records, cast(files.Format, form), f"mastermind-{kind}", separator)
