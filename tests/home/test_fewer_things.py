"""Pages leave out what is empty, and ask for nothing twice."""

from games.runtime.clock import as_datetime

DAY = 24 * 60 * 60


def test_the_leaderboard_is_linked_only_while_somebody_is_on_it(club):
    def linked():
        return 'href="/leaderboard"' in club.browser().get("/rules").text

    assert not linked()
    club.account("Ada").ratings.create(
        mode="race", rating=1600, deviation=109, games=20, played_at=as_datetime(club.now)
    )
    assert linked()
    club.now += 20 * DAY
    assert club.browser().get("/leaderboard").context["boards"] is None
    assert not linked()


def test_a_name_is_asked_for_until_one_is_chosen(club):
    def asks(browser):
        return 'name="name"' in browser.get("/").text

    guest = club.browser(club.guest())
    assert asks(club.browser())
    assert asks(guest)
    guest.patch("/api/v1/me", {"name": "Ana"}, "application/json")
    assert not asks(guest)
    assert not asks(club.browser(club.account("Bo")))


def test_progress_is_part_of_ones_own_profile_and_of_nobody_elses(club):
    ana, ben = club.guest("Ana"), club.guest("Ben")
    club.duel({ana: 2, ben: 3})
    for path in ("/progress", f"/players/{ana.id}"):
        page = club.browser(ana).get(path).text
        assert "Practise next" in page
        assert 'id="results"' in page
        assert "Puzzle rating" not in page
        assert "Your challenges" not in page
    assert "Practise next" not in club.browser(ben).get(f"/players/{ana.id}").text
