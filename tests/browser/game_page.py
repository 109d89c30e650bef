"""Sitting at the game page, and playing on it."""

from playwright.sync_api import expect

from tests.support.clients import http_client
from tests.support.server import ROOT

COUNTDOWN = 3
NAMES = dict(zip("ROYGBP", ["red", "orange", "yellow", "green", "blue", "purple"], strict=True))


def csrf_header(page):
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    return {"X-CSRFToken": token}


def call(page, method, path, body=None):
    """Use the API as this browser's player."""
    headers = csrf_header(page)
    response = page.request.fetch(f"/api/v1{path}", method=method, data=body, headers=headers)
    assert response.ok, response.text()
    return response.json()


def lose_the_answer(route):
    """Unlike `route.fetch`, this keeps the answer's cookies from the browser too."""
    request = route.request
    with http_client() as http:
        http.post(request.url, headers=request.all_headers(), content=request.post_data)
    route.abort()


def hidden_by(ana, **options):
    game = ana.create(**{"mode": "swap", "pace": "slow", **options})["id"]
    ana.send(game, "set_code", round=1, code="RGBY")
    return game


def game_of(page):
    return page.url.split("/g/")[1].split("?")[0]


def started_game(page):
    """The state of the game that the page goes to, as its visitor sees it."""
    page.wait_for_url("**/g/*", wait_until="commit")
    return page.request.get(page.url.replace("/g/", "/api/v1/games/")).json()


def command(page, type, **fields):
    return call(page, "POST", f"/games/{game_of(page)}/commands", {"type": type, **fields})


def seek(page, preset):
    page.goto(f"/g/{call(page, 'POST', '/quick-match', {'preset': preset})['id']}")


def stored_codes(page, board=0):
    state = call(page, "GET", f"/games/{game_of(page)}")
    return [row["code"] for row in state["rounds"][-1]["boards"][board]["rows"]]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def open_replay(page):
    page.get_by_role("link", name="See how it went").click()
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_role("slider", name="Position")).to_be_visible()


def wait_for_phase(page, phase):
    expect(page.locator(".game")).to_have_attribute("data-phase", phase)


def expect_text(page, text):
    expect(page.locator("#game")).to_contain_text(text)


def played(page):
    """The scored guesses on the central board."""
    return page.locator(".stage .played .code")


def expect_draft(page, code):
    expect(page.locator(".holes .peg")).to_have_text([peg.strip("_") for peg in code])


def enter(page, *codes):
    expect(page.locator(".holes")).to_be_visible()
    for code in codes:
        page.keyboard.type(code)
        page.keyboard.press("Enter")


def tap_in(page, code, submit="Guess"):
    for letter in code:
        button(page, NAMES[letter]).tap()
    button(page, submit).tap()


def take_seat(page):
    """Sit down in the page's game without making a move."""
    expect(page.locator("#game h1")).to_be_visible()
    if button(page, "Join").count():
        button(page, "Join").click()
        expect(button(page, "Join")).to_be_hidden()
    else:
        command(page, "join")
        page.reload()


def misses(secret, count):
    """Guesses of one colour that are not the secret."""
    return [code for letter in NAMES if (code := letter * len(secret)) != secret][:count]


def fill_cache(page):
    """Make a packed page fetch its files, so that this browser's next page only links to them."""
    page.keyboard.press("Shift")
    page.wait_for_function("() => document.cookie.includes('cached=')")


def reload_from_cache(page):
    fill_cache(page)
    page.reload()


def without_script(html):
    """Leave out a packed page's script, whose help has example codes."""
    script = ROOT / "games/static/games/bundles/play/game.packed.js"
    return html.replace(script.read_text("utf-8"), "")


def has_body(response):
    return response.ok and response.status != 204


class Wire:
    """Everything that a page is sent from now on, its own HTML included."""

    def __init__(self, page, url):
        self.page, self.frames, self.responses = page, [], []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f)))
        page.on("response", lambda response: self.responses.append(response))
        page.goto(url)

    def holds(self, code):
        bodies = [r.text() for r in self.responses if has_body(r) and "/static/" not in r.url]
        fresh = [self.page.request.get(url).text() for url in self._addresses()]
        assert self.frames
        texts = [*self.frames, *bodies, *fresh, self.page.content()]
        return any(code in without_script(text) for text in texts)

    def _addresses(self):
        return [self.page.url, f"/api/v1/games/{game_of(self.page)}"]


class Matches:
    """Makes games for a browser called Ada, whose rivals play through the API."""

    def __init__(self, visit, server, sockets):
        self.visit, self.server, self._sockets = visit, server, sockets

    def player(self, name, **browser):
        page = self.visit("/rules", server=self.server, **browser)
        call(page, "PATCH", "/me", {"name": name})
        return page

    def open(self, page, **options):
        page.goto(f"/g/{call(page, 'POST', '/games', options)['id']}")
        return page

    def host(self, browser=None, **options):
        return self.open(self.player("Ada", **(browser or {})), **options)

    def rival(self, page, name="Bo"):
        """Takes a seat and stays connected."""
        rival = self.server.guest(name)
        rival.send(game_of(page), "join")
        rival.line = self._sockets.enter_context(rival.socket(game_of(page)))
        return rival

    def friend(self, page, name="Bo", **browser):
        """A second browser that takes a seat."""
        friend = self.player(name, **browser)
        friend.goto(page.url)
        take_seat(friend)
        return friend

    def start_race(self, page):
        command(page, "start")
        self.server.advance(COUNTDOWN)
        wait_for_phase(page, "breaking")
        return self.server.secret(game_of(page))

    def breaking(self, secret, browser=None, **options):
        """A duel in which Ada is breaking a rival's code."""
        page = self.host(browser, mode="duel", role="breaker", **options)
        rival = self.rival(page)
        rival.send(game_of(page), "set_code", round=1, code=secret)
        wait_for_phase(page, "breaking")
        return page, rival


def puzzle_on(page):
    expect(page.locator(".tray")).to_be_visible()
    return call(page, "GET", f"/puzzles/{page.url.split('/')[-1]}")
