"""The puzzle page. Opening it deals nothing: its script asks for the next puzzle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from games.access.identity import player_id_of
from games.puzzles.queries.puzzles import find_puzzle, view_puzzle
from games.runtime import clock
from games.web.pages import uncached_get


@uncached_get
def puzzle_page(request: HttpRequest, puzzle_id: str | None = None) -> HttpResponse:
    viewer = player_id_of(request)
    puzzle = find_puzzle(puzzle_id, viewer) if puzzle_id else None
    data = {"puzzle": puzzle and view_puzzle(puzzle, viewer, clock.now())}
    return render(request, "puzzles/puzzle.html", {"data": data})


urlpatterns = [
    path("puzzles", puzzle_page, name="puzzles"),
    path("puzzles/<str:puzzle_id>", puzzle_page, name="puzzle"),
]
