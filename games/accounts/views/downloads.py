"""Sending a player the files that hold their own data: one of them, or all in a zip."""

from collections.abc import Callable, Mapping
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_GET

from games import downloads as files
from games.access import identity, limits
from games.downloads import Records, Separator
from games.engine.refusals import BadRequest, RateLimited
from games.models import Player
from games.runtime import clock
from games.runtime.language import translated
from games.web.spreadsheets import separator_for

Read = Callable[[Player, float], Records]


@require_GET
def download(request: HttpRequest, name: str, read: Read) -> HttpResponseBase:
    def respond(player: Player, separator: Separator, now: float) -> HttpResponseBase:
        kind = name.partition(".")[0]
        return files.download(read(player, now), format_of(name), f"mastermind-{kind}", separator)

    return _if_allowed(request, respond)


@require_GET
def download_all(request: HttpRequest, reads: Mapping[str, Read]) -> HttpResponseBase:
    def respond(player: Player, separator: Separator, now: float) -> HttpResponseBase:
        contents = (
            (name, files.encode(read(player, now), format_of(name), separator))
            for name, read in reads.items()
        )
        return files.download_zip(contents, "mastermind", now)

    return _if_allowed(request, respond)


def format_of(name: str) -> files.Format:
    return cast(files.Format, name.partition(".")[2])


def _if_allowed(
    request: HttpRequest, respond: Callable[[Player, Separator, float], HttpResponseBase]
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
    return respond(player, separator, clock.now())
