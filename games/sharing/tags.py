"""Template tags for a link's preview, and for a result to share."""

from django import template
from django.http import HttpRequest
from django.urls import reverse

from games.engine import State
from games.runtime import public_address
from games.sharing.views.scenes import HEIGHT, WIDTH
from games.sharing.words import previews
from games.sharing.words.results import result_path, result_text

register = template.Library()


@register.inclusion_tag("sharing/words.html")
def game_words(state: State) -> dict[str, str]:
    return {"title": previews.title(state), "description": previews.description(state)}


@register.inclusion_tag("sharing/picture.html")
def game_picture(request: HttpRequest, state: State) -> dict[str, object]:
    # Chat apps cache a picture by its URL, so the URL includes the game's version.
    path = reverse("game-picture", args=[state["id"]])
    return _picture(request, f"{path}?v={state['version']}")


@register.inclusion_tag("sharing/picture.html")
def challenge_picture(request: HttpRequest, challenge_id: str) -> dict[str, object]:
    return _picture(request, reverse("challenge-picture", args=[challenge_id]))


@register.simple_tag
def result_to_paste(request: HttpRequest, state: State) -> str:
    return f"{result_text(state)}\n{public_address.link(request, result_path(state))}"


def _picture(request: HttpRequest, path: str) -> dict[str, object]:
    return {
        "origin": public_address.origin(request),
        "path": path,
        "width": WIDTH,
        "height": HEIGHT,
    }
