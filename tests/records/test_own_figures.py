"""The home page and the profile show one streak and one puzzle rating."""

from tests.support.visitors import Visitor

HOUR = 60 * 60


def test_a_streak_stands_on_a_new_device_after_midnight_utc(club):
    player = club.guest()
    club.solve(club.daily(player), player, 2)
    # It is 02:00 UTC two days on, which is the next day's evening in America.
    club.now += 38 * HOUR
    device = club.browser(player)

    def streaks():
        profile = device.get(f"/players/{player.id}").context["streaks"]
        return device.get("/").context["streak"], profile.current

    assert streaks() == (1, 1)
    device.cookies["utc_offset"] = "60"
    assert streaks() == (0, 0)


def test_your_profile_has_your_puzzle_rating_and_progress_links_to_a_miss(club):
    visitor = Visitor()
    for _ in range(4):
        path = f"/puzzles/{visitor.ok('POST', '/puzzles/next')['id']}"
        rating = visitor.ok("POST", f"{path}/give-up")["player"]["rating"]
    profile = f"/players/{visitor.player.id}"
    assert f'"figure">{rating:,}<' in visitor.get(profile).text
    assert f"Rated {rating}" in visitor.get("/").text
    assert "Puzzle rating" not in Visitor().get(profile).text
    assert f'href="{path}"' in visitor.get("/progress").text
