"""A purge deletes what is old, and leaves ratings, streaks, series and evidence right."""

import io
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import CASCADE, PROTECT

from games import engine, features, models, store
from games.accounts.actions import merging, tokens
from games.engine.refusals import GameOver
from games.keeping.actions.purging import Purge
from games.moderation.actions import cases
from games.play.queries.series import series_of
from games.records.actions import challenges
from games.records.queries import daily
from games.reviews.queries import is_hidden
from games.runtime import clock, database
from games.runtime.clock import as_datetime
from games.store import cascades
from tests.support import jobs
from tests.support.classroom import Classroom
from tests.support.staff import act, log
from tests.support.visitors import Visitor

DAY = 24 * 60 * 60


def day(offset=0):
    return as_datetime(clock.now()).date() + timedelta(offset)


def run(*arguments):
    call_command("purge", *arguments, stdout=(said := io.StringIO()))
    return said.getvalue()


def purge(offset=1):
    """Purge, check that a dry run foretold it, and return what was deleted."""
    counted, where = run(f"--before={day(offset)}", "--dry-run").splitlines()
    assert where == f"The database is {connection.settings_dict['NAME']}"
    foretold = counted.removeprefix("This would delete ")
    assert run(f"--before={day(offset)}", "--noinput") == f"Deleted {foretold}\n"
    return foretold.partition(" from")[0]


def stored(model=models.Game):
    return set(model.objects.values_list("id", flat=True))


def test_a_deletion_handles_every_foreign_key():
    """A new key to a game or party, or to a row that goes with one, is CASCADE or SET_NULL."""

    def protecting(model):
        for key in cascades.keys_to(model):
            if key.remote_field.on_delete is CASCADE:
                yield from protecting(key.model)
            elif key.remote_field.on_delete is PROTECT:
                yield str(key)

    assert all(cascades.statements(model) for model in (models.Game, models.Party, models.Player))
    # A party's games are deleted before it.
    assert [*protecting(models.Game), *protecting(models.Party)] == ["games.Game.party"]
    for rows in features.player_rows():
        rule = rows.model._meta.get_field(rows.column).remote_field.on_delete
        assert rows.at_purge == "spare" or rule is not PROTECT, rows


@pytest.mark.slow
def test_old_games_go_with_the_guests_who_have_nothing_else(club):
    ada, bo, cy, banned, earlier = (club.guest() for _ in range(5))
    dee = club.account("Dee")
    tokens.issue_token(bo, club.now)
    merging.merge(earlier.id, bo.id, club.now)
    club.race({ada: 1, bo: 2, dee: 2, banned: 2})
    models.Player.objects.filter(id=banned.id).update(banned=True)
    in_play = club.table("solo", cy)
    club.now += DAY
    recent, newcomer = club.solve(club.table("solo", ada), ada, 1), club.guest()

    assert purge(0) == "1 game, 0 parties and 1 guest"
    assert stored() == {in_play.id, recent.id}
    assert stored(models.Player) >= {each.id for each in (ada, cy, dee, banned, newcomer)}
    assert not stored(models.Player) & {bo.id, earlier.id}
    assert set(models.Job.objects.values_list("subject", flat=True)) == {recent.id}
    assert log() == [("manage purge", "purge", None, None, "")]


@pytest.mark.parametrize(
    ("arguments", "answer", "cause"),
    [
        (["--before=14/03/2030", "--noinput"], "", "written as YYYY-MM-DD, not '14/03/2030'"),
        (["--before=2030-02-30", "--noinput"], "", "a real date"),
        (["--before=2030-03-16", "--noinput"], "", "at most tomorrow, which is 2030-03-15"),
        (["--before=2030-03-15"], "y\n", "Nothing was deleted, since you did not type yes"),
        (["--before=2030-03-15"], "", "add --noinput"),
    ],
)
def test_a_wrong_date_or_no_consent_deletes_nothing(club, monkeypatch, arguments, answer, cause):
    game = club.solve(club.table("solo", ada := club.guest()), ada, 1)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    with pytest.raises(CommandError, match=cause):
        run(*arguments)
    assert stored() == {game.id}
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n"))
    assert "Deleted 1 game" in run("--before=2030-3-15 ")


def test_what_happens_while_a_purge_asks_is_not_deleted(club, monkeypatch):
    ada = club.account("Ada")
    club.solve(club.table("solo", ada), ada, 1)
    later = []

    def answer(question):
        club.now += 5
        later.extend([club.solve(club.table("solo", ada), ada, 1), club.guest()])
        return "yes"

    monkeypatch.setattr("builtins.input", answer)
    assert run(f"--before={day(1)}").count("1 game, 0 parties and 0 guests") == 2
    game, newcomer = later
    assert stored() == {game.id}
    assert newcomer.id in stored(models.Player)


@pytest.mark.slow
def test_the_evidence_of_an_open_case_stays_until_it_is_closed(club):
    ada, bo = club.guest(), club.guest()
    reported, flagged, _ = (club.race({ada: 1, bo: 1}) for _ in range(3))
    cases.report(reported.id, ada.id, bo.id, "cheating", "", club.now)
    evidence = {"boards": [{"game": flagged.id}]}
    ada.flags.create(kind="luck", evidence=evidence, created_at=as_datetime(club.now))
    purge()
    assert stored() == {reported.id, flagged.id}
    for model in (models.Report, models.Flag):
        cases.close(model.objects.all(), "dismissed", club.now)
    purge()
    assert not stored()


def test_a_game_that_is_reported_after_the_search_stays(club):
    ada, bo = club.guest(), club.guest()
    reported, _ = (club.race({ada: 1, bo: 1}) for _ in range(2))
    steps = (running := Purge(day(1), "test", clock.now)).steps()
    first = next(steps)
    cases.report(reported.id, ada.id, bo.id, "cheating", "", club.now)
    first()
    assert stored() == {reported.id}
    assert running.deleted == (1, 0, 0)


@pytest.mark.parametrize(
    ("silent_for", "expected"),
    [(0, [4, 8, "checkpoint", 9]), (60, [9])],
    ids=["in play", "idle"],
)
def test_a_purge_takes_small_steps_only_while_people_play(club, silent_for, expected):
    ada = club.account("Ada")
    for _ in range(9):
        club.solve(club.table("solo", ada), ada, 1)
    models.Heartbeat.objects.all().delete()
    last_beat = as_datetime(club.now - silent_for)
    models.Heartbeat.objects.create(at=last_beat, up_since=last_beat)
    running, seen = Purge(day(1), "test", clock.now), []
    for step in running.steps():
        step()
        seen.append("checkpoint" if step is database.checkpoint else running.deleted.games)
        assert models.StaffAction.objects.get().detail.startswith(f"Deleted {running.deleted} ")
    assert seen == expected


@pytest.mark.slow
def test_ratings_and_streaks_stay_and_their_pages_open(club):
    ada, bo, cy = club.account("Ada"), club.account("Bo"), club.guest()
    jobs.review(game := club.race({ada: 1, bo: 3}, rated=True))
    solver = club.guest()
    mistake = models.Puzzle.objects.create(
        pegs=4,
        colours=6,
        repeats=True,
        rows=[],
        walk_through=[],
        estimate=1,
        rating=1,
        deviation=1,
        created_at=as_datetime(club.now),
        owner=solver,
        game_id=game.id,
    )
    mistake.tries.create(player=solver, rated=True, dealt_at=mistake.created_at, number=1)
    for guesses in (3, 2):
        club.now += DAY
        for player in (ada, cy):
            club.solve(club.daily(player), player, guesses)

    def figures():
        return (
            list(models.Rating.objects.order_by("id").values()),
            list(models.RatingChange.objects.order_by("id").values_list("before", "after")),
            list(models.PuzzleTry.objects.values()),
            [daily.streaks(daily.tries_of(player), day()) for player in (ada, cy)],
            daily.distribution_on(day()),
        )

    before = figures()
    assert purge() == "5 games, 0 parties and 0 guests"
    assert figures() == before
    assert before[3] == [(2, 2), (2, 2)]
    browser = club.browser(ada)
    pages = ["/", "/daily", f"/daily?day={day(-1)}", f"/players/{ada.id}", f"/players/{bo.id}"]
    for page in [*pages, "/leaderboard", "/account/ratings.csv"]:
        response = browser.get(page)
        assert response.status_code == 200, page
        assert response.streaming or "/g/None" not in response.text
    assert "Solved in 2" in browser.get("/daily").text
    with pytest.raises(GameOver, match="already played"):
        club.daily(ada)
    # Both have tried these codes, and neither has a game to compare.
    merging.merge(cy.id, ada.id, club.now)
    assert daily.streaks(daily.tries_of(ada), day()) == (2, 2)


@pytest.mark.slow
def test_a_challenge_keeps_its_counts_and_is_not_tried_twice(club):
    ada, bo = club.guest(), club.guest()
    code = challenges.set_challenge(ada.person, engine.Rules(), "ROGY", club.now)
    club.solve(challenges.attempt(code, bo.person, club.now).game, bo, 2)
    assert purge() == "1 game, 0 parties and 0 guests"
    seen = club.browser(bo).get(f"/c/{code.id}")
    assert seen.templates[0].name == "records/challenge.html"
    assert [seen.context["challenge"][key] for key in ("tried", "solved", "attempts")] == [1, 1, []]
    club.now += 31 * DAY
    assert not is_hidden(code.id, club.now)
    assert purge() == "0 games, 0 parties and 1 guest"


@pytest.mark.slow
def test_a_series_keeps_its_score_and_its_links(club, eraser):
    ada = club.guest()
    games = [club.solve(club.table("solo", ada), ada, 1)]
    for _ in range(3):
        offer = store.load_one(club.send(games[-1], ada, engine.Rematch()).rematch)
        games.append(club.solve(offer, ada, 1) if len(games) < 3 else offer)
    first, second, third, in_play = (game.id for game in games)
    series = series_of(games[0])

    act(eraser, games[1], "delete")
    assert second not in stored()
    assert (store.load_one(first).rematch, store.load_one(third).previous) == (third, first)
    assert series_of(store.load_one(first)) == series
    purge()
    assert stored() == {third, in_play}
    assert series_of(store.load_one(third)) == series


@pytest.mark.slow
def test_a_party_goes_only_once_it_has_ended(club):
    room = Classroom()
    pupil = room.join(Visitor(), "Ada")
    room.order(room.host, "next", round=1)
    club.now += 10
    pupil.send(models.Game.objects.get().id, "resign")
    assert purge() == "0 games, 0 parties and 0 guests"
    room.order(room.host, "finish")
    assert purge() == "1 game, 1 party and 2 guests"
    assert pupil.api("GET", f"/parties/{room.id}").status_code == 404
