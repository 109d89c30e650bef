"""Every page in the made-up language. A new page joins with its address and its route."""

import json
import time
from datetime import timedelta

import pytest

from games.urls import urlpatterns
from games.web.days import day_of
from tests.browser.checks import assert_accessible_in_both_themes
from tests.browser.walk.walker import PASSWORD, Walker, new_name
from tests.support.clients import eventually
from tests.support.games import wrong_code
from tests.support.pseudo import PSEUDO
from tests.support.server import Server

FILES = (".csv", ".ico", ".js", ".json", ".png", ".svg", ".txt", ".zip")
# These only answer a program, or act and lead elsewhere.
NOT_PAGES = {
    "account/sign-out",
    "account/tokens/<int:token_id>/revoke",
    "card/out",
    "healthz",
    "notices/<int:up_to>/read",
    "leagues/<str:league_id>/delete",
    "leagues/<str:league_id>/play",
    "players/me",
    "preferences",
    "watch/rerun",
}
COVERED = set()
# Causing these faults would break the server for the other tests.
ERROR_PAGES = f"""
import json
from django.template.loader import render_to_string
from django.utils.translation import activate
activate("{PSEUDO}")
print(json.dumps([render_to_string(f"{{status}}.html") for status in (403, 500, 503)]))
"""
RESET_LINK = """
from django.contrib.auth.tokens import default_token_generator as tokens
from django.utils.http import urlsafe_base64_encode as encode
user = Player.objects.get(id="{player}").user
print(f"/account/reset/{{encode(str(user.pk).encode())}}/{{tokens.make_token(user)}}")
"""


def covers(*routes):
    """The test must look at a page of each of these routes."""
    COVERED.update(routes)

    def marked(test):
        test.routes = routes
        return pytest.mark.slow(test)

    return marked


def test_every_page_is_in_the_walk():
    routes = {str(pattern.pattern) for pattern in urlpatterns}
    assert {route for route in routes if not route.endswith(FILES)} == COVERED | NOT_PAGES


@covers("", "watch", "rules", "daily", "leaderboard", "challenges/new")
def test_a_strangers_pages(walker):
    stranger = walker()
    stranger.open("/", "/watch", "/rules", "/daily", "/leaderboard", "/challenges/new", "/progress")
    stranger.open("/nowhere", "/rules?%00", "/account/sign-in")
    stranger.page.context.clear_cookies()
    stranger.submit(username=new_name(), password=PASSWORD)


@covers("enter/<str:code>", "privacy")
def test_coming_into_a_private_site(walker, visit, bilingual, tmp_path):
    public = walker()
    public.open("/privacy")
    settings = {name: bilingual.env[name] for name in ("PYTHONPATH", "EMAIL_URL")} | {
        "MASTERMIND_PRIVATE": "on",
        "MASTERMIND_NAME": "Mastermind Mastermind Mastermind",
        "MASTERMIND_CONTACT": "Η γραμματεία του σχολείου",
        "MASTERMIND_KEEP_DAYS": "90",
    }
    private = Server(tmp_path, movable_clock=True, env=settings)
    private.command = bilingual.command
    with private:
        link = private.manage("invite").strip()
        outsider = Walker(visit, private, public.faults, public.routes)
        outsider.open("/privacy", "/enter/wrong", "/daily", link)
        outsider.page.locator("main button").click()
        outsider.page.wait_for_url("**/daily")
        outsider.look()
        outsider.page.close()


@covers()
def test_error_pages(walker, bilingual):
    stranger = walker()
    for html in json.loads(bilingual.manage("shell", "-v0", "-c", ERROR_PAGES)):
        stranger.page.route(
            "**/fault",
            lambda route, _, html=html: route.fulfill(body=html, content_type="text/html"),
        )
        stranger.open("/fault")
        assert stranger.page.locator(".error-page").is_visible()
        assert_accessible_in_both_themes(stranger.page)


@covers("g/<str:game_id>", "g/<str:game_id>/review")
def test_games_in_lists_and_reviews(walker, rival, bilingual):
    ada = walker().become_guest()
    bilingual.guest(new_name()).create(mode="race", seats=3, lobby=True)
    ada.create(mode="race")
    game = ada.create(mode="duel", role="breaker")
    bo = rival(game)
    bo.send(game, "set_code", round=1, code="GPOB")
    for row, code in enumerate(["RRRR", "RRYY", "OOGG", "GPBO"], start=1):
        ada.call("POST", f"/games/{game}/commands", type="guess", round=1, row=row, code=code)
    ada.open("/", "/watch", f"/g/{game}/review")
    ada.call("POST", f"/games/{game}/commands", type="guess", round=1, row=5, code="GPOB")
    bo.send(game, "resign")
    eventually(lambda: bo.request("GET", f"/games/{game}/review").status_code == 200)
    ada.open(f"/g/{game}/review", "/players/me", f"/players/{bo.id}")
    ada.open("/")
    bo.create(mode="swap", pace="slow", invite=ada.id)
    ada.open("/")
    too_large = ada.create(mode="solo", pegs=8, colours=10)
    ada.send("resign")
    ada.open(f"/g/{too_large}/review")


@covers("puzzles", "puzzles/<str:puzzle_id>", "progress")
def test_puzzles_and_progress(walker, bilingual):
    ada = walker().become_guest()
    ada.open("/progress", "/puzzles?source=mistakes")
    for _ in range(3):
        puzzle = ada.call("POST", "/puzzles/next")["id"]
        ada.call("POST", f"/puzzles/{puzzle}/give-up")
    game = ada.create(mode="solo", rows=8)
    secret = bilingual.secret(game)
    near_misses = [secret[:n] + wrong_code(secret)[n:] for n in range(4)]
    for row, code in enumerate([*near_misses, secret], start=1):
        if ada.call("GET", f"/games/{game}")["status"] == "playing":
            ada.call("POST", f"/games/{game}/commands", type="guess", round=1, row=row, code=code)
    eventually(lambda: "grades" in ada.call("GET", f"/games/{game}/grades"))
    ada.open(f"/puzzles/{puzzle}", "/progress")


@covers("daily", "challenges", "c/<str:challenge_id>")
def test_shared_codes(walker, bilingual):
    ada, bo = walker().become_guest(), walker().become_guest()
    game = ada.enter(ada.call("POST", "/daily")["id"])
    ada.send("guess", round=1, row=1, code=wrong_code(bilingual.secret(game)))
    ada.open("/daily", "/")
    ada.enter(game)
    ada.send("guess", round=1, row=2, code=bilingual.secret(game))
    ada.open("/daily", "/challenges")

    challenge = ada.call("POST", "/challenges", code="GPOB")["id"]
    for visitor in (ada, bo):
        visitor.open(f"/c/{challenge}")
    bo.enter(bo.call("POST", f"/challenges/{challenge}/attempts")["id"])
    bo.send("guess", round=1, row=1, code="GPBO")
    ada.open(f"/c/{challenge}")
    bo.send("guess", round=1, row=2, code="GPOB")
    for visitor in (ada, bo):
        visitor.open("/", f"/c/{challenge}", "/challenges", "/players/me")


@covers(
    "players/<str:player_id>", "players/<str:player_id>/games", "players/<str:player_id>/record"
)
def test_ratings_and_records(walker, bilingual):
    ada, bo = walker().sign_up(), walker().sign_up()
    ada.open("/players/me", "/leaderboard")
    game = ada.create(mode="race", rated=True)
    bo.enter(game)
    bo.send("join")
    for player in (ada, bo):
        player.send("ready", round=1)
    bilingual.advance(5)
    ada.send("guess", round=1, row=1, code=wrong_code(bilingual.secret(game)))
    bo.send("guess", round=1, row=1, code=wrong_code(bilingual.secret(game)))
    bo.send("resign")
    ada.see("won")
    bilingual.sql("UPDATE games_rating SET deviation = 50")
    own = f"/players/{ada.id}"
    ada.open(own, f"{own}/games", f"{own}/games?result=lost", f"{own}/record", "/leaderboard")
    ada.open(f"/players/{bo.id}")

    bo.open("/account/delete")
    bo.page.locator("[name=sure]").check()
    bo.submit(password=PASSWORD)
    bilingual.sql("UPDATE games_game SET voided = 1, version = version + 1 WHERE id = ?", game)
    ada.open(own, f"/players/{bo.id}", f"/g/{game}/review")
    ada.enter(game)


@covers(
    "account",
    "account/delete",
    "account/device",
    "account/device/use",
    "account/email",
    "account/password",
    "account/reset",
    "account/reset/<uidb64>/<token>",
    "account/sign-in",
    "account/sign-up",
    "account/tokens",
)
def test_accounts(walker, bilingual):
    guest = walker().become_guest()
    guest.open("/account/delete", "/account/tokens", "/account/reset/a/b", "/account")
    guest.submit(name="!")
    guest.open("/account/device")
    with guest.page.expect_navigation():
        guest.page.locator("main form button").click()
    guest.look("with a link")
    other = walker().become_guest()
    other.open("/account/device/use")
    for link in ("0", guest.page.locator("#link").input_value()):
        other.submit(link=link)
    guest.open("/account/sign-up")
    guest.submit(password1="1", password2="1")
    guest.open("/account/reset")
    guest.submit(email="ada@example.org")
    guest.open("/account/sign-in")
    guest.submit(username=new_name(), password="1")

    ada = walker().sign_up(email="ada@example.org")
    ada.open("/account", "/account/email", "/account/delete", "/account/tokens")
    ada.submit(label="Ρομπότ")
    ada.open("/account/password")
    ada.submit(password=PASSWORD, new_password1="Νέος κωδικός", new_password2="Νέος κωδικός")

    other.open(bilingual.manage("shell", "-v0", "-c", RESET_LINK.format(player=ada.id)).strip())
    other.submit(new_password1="1", new_password2="2")
    assert_accessible_in_both_themes(other.page)
    other.submit(new_password1=PASSWORD, new_password2=PASSWORD)


@covers("parties", "parties/new", "join", "p/<str:party_id>", "p/<str:party_id>/host")
def test_a_party(walker, bilingual):
    host, ada = walker().become_guest(), walker().become_guest()
    host.open("/parties", "/parties/new", "/join", "/join?pin=1")
    party = host.call("POST", "/parties", rounds=2, codes="shared")["id"]

    def see(screen, phone):
        for who, shown in ((host, screen), (ada, phone)):
            who.page.locator(shown).first.wait_for()
            who.look(shown)

    def order(who, type, **fields):
        return who.call("POST", f"/parties/{party}/commands", type=type, **fields)

    def open_sheets(*actions):
        for action in actions:
            host.press(action)
            host.page.keyboard.press("Escape")

    host.page.goto(f"/p/{party}")
    ada.open(f"/p/{party}", f"/p/{party}?watch=1", f"/p/{party}/host")
    order(ada, "join")
    bilingual.guest(new_name()).ok("POST", f"/parties/{party}/commands", json={"type": "join"})
    ada.page.goto(f"/p/{party}")
    see(".chip", ".party-hero")
    open_sheets("open:menu", "open:code", "open:phone")
    host.page.locator(".chip").first.press("Enter")
    host.look("an entrant")
    host.page.keyboard.press("Escape")
    order(host, "next", round=1, code="GPOB")
    bilingual.advance(3)
    game = order(ada, "join")["you"]["game"]
    for row, code in enumerate(["RRRR", "RRYY", "GPBO", "GPOB"], start=1):
        ada.call("POST", f"/games/{game}/commands", type="guess", round=1, row=row, code=code)
    see(".tile.solved", ".band")
    open_sheets("open:endRound")
    bilingual.advance(46)
    host.open(f"/p/{party}/host", f"/p/{party}")
    order(host, "end_round", round=1)
    see(".placing", ".party-place")
    host.press("teach")
    for _ in range(4):
        see(".possible", ".party-place")
        host.press("step:1")
    order(host, "finish")
    see(".award", ".party-results")
    host.press("allResults")
    ada.open("/parties", "/players/me", f"/g/{game}", f"/g/{game}/review")


@covers(
    "clubs",
    "clubs/join/<str:code>",
    "clubs/<str:club_id>",
    *(f"clubs/<str:club_id>/{page}" for page in ("invite", "list", "members", "settings")),
    "clubs/<str:club_id>/members/<str:player_id>",
    "card",
)
def test_a_clubs_members(walker):
    leader, pupil = walker().sign_up(), walker()
    club = leader.call("POST", "/clubs", name=new_name())
    page = f"/clubs/{club['id']}"
    (card,) = leader.call("POST", f"{page}/members", names=[new_name()])["members"]
    leader.open("/clubs", f"{page}/members", f"{page}/members/{card['player']}")
    leader.open(f"{page}/settings", f"{page}/invite")
    leader.submit(text="Τάξη 5\nΖωή, Άννα\nΖωή, Άννα\nΖωή, Ελένη")
    with leader.page.expect_navigation():
        leader.page.locator("[value=make]").press("Enter")
    leader.look("cards")
    pupil.open("/clubs", "/clubs/join/0", f"/clubs/join/{club['join_code']}")
    pupil.submit(name=new_name())
    pupil.open(f"{page}/settings", "/card")
    pupil.submit(code=card["card"])
    with pupil.page.expect_navigation():
        pupil.page.locator("main .danger").press("Enter")
    pupil.look("with a card")


@covers(
    "clubs/<str:club_id>/parties",
    "clubs/<str:club_id>/progress",
    "clubs/<str:club_id>/tasks",
    "clubs/<str:club_id>/tasks/new",
    "clubs/<str:club_id>/tasks/<str:task_id>",
    "tasks/<str:task_id>",
)
def test_a_clubs_tasks_parties_and_progress(walker, bilingual):
    leader, pupil = walker().sign_up(), walker().become_guest()
    club = leader.call("POST", "/clubs", name=new_name())
    home = f"/clubs/{club['id']}"
    pupil.call("POST", "/clubs/join", code=club["join_code"])
    due = (day_of(time.time() + bilingual.offset) + timedelta(weeks=1)).isoformat()
    task = leader.call("POST", f"{home}/tasks", kind="puzzles", due=due)["id"]
    leader.call("POST", "/parties", club=club["id"], title=new_name())
    pupil.call("POST", f"/games/{pupil.call('POST', '/daily')['id']}/commands", type="resign")
    pupil.open("/", home, f"{home}/tasks/{task}")
    pupil.page.goto(f"/tasks/{task}")
    pupil.page.wait_for_selector(".puzzle-dock")
    pupil.look()
    pages = ("", "/tasks", "/tasks/new", f"/tasks/{task}", "/parties", "/progress")
    leader.open(*(home + page for page in pages), f"/parties/new?club={club['id']}")


@covers("clubs/<str:club_id>/leagues/new", "leagues/<str:league_id>")
def test_a_clubs_league(walker, bilingual):
    leader, rival = walker().sign_up(), bilingual.guest(new_name())
    club = leader.call("POST", "/clubs", name=new_name())
    home = f"/clubs/{club['id']}"
    leader.open(f"{home}/leagues/new")
    leader.submit(ends="2000-01-01", name=new_name())
    leader.submit(ends="2999-01-01", name=new_name())
    league = leader.page.locator("#league-name a").get_attribute("href")
    rival.ok("POST", "/clubs/join", json={"code": club["join_code"]})
    leader.open(league)
    with leader.page.expect_navigation():
        leader.page.locator(".league button:visible").press("Enter")
    rival.send(leader.page.url.rsplit("/", 1)[1], "decline")
    with leader.page.expect_navigation():
        leader.page.locator(f"#game a[href='{league}']").press("Enter")
    for _ in range(8):
        other = bilingual.guest(new_name())
        other.ok("POST", "/clubs/join", json={"code": club["join_code"]})
    other.ok("POST", f"{league}/matches", json={"player": leader.id})
    leader.open(home, league, f"{league}?of={rival.id}")
