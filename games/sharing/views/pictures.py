"""Serving link preview pictures. Everybody gets the same picture, and a fetch writes nothing."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.play.queries.viewers import load_for
from games.records.queries.challenges import find_challenge
from games.runtime import clock
from games.sharing.views.scenes import Scene, empty_scene, scene_of

KEPT_SECONDS = 600


@require_safe
def game_picture(request: HttpRequest, game_id: str) -> HttpResponse:
    return _picture(scene_of(load_for(game_id, None), clock.now()))


@require_safe
def challenge_picture(request: HttpRequest, challenge_id: str) -> HttpResponse:
    return _picture(empty_scene(find_challenge(challenge_id, None).rules))


def _picture(scene: Scene) -> HttpResponse:
    # Pillow is loaded by the first picture, so that a server starts without waiting for it.
    from games.sharing.views.drawing import png_of

    response = HttpResponse(png_of(scene), content_type="image/png")
    patch_cache_control(response, public=True, max_age=KEPT_SECONDS)
    return response


urlpatterns = [
    path("g/<str:game_id>/preview.png", game_picture, name="game-picture"),
    path("c/<str:challenge_id>/preview.png", challenge_picture, name="challenge-picture"),
]
