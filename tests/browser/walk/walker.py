"""A browser that reads the made-up language on the narrowest phone, and notes what is wrong."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from tests.browser.checks import MOST_STATIC_FILES, static_files
from tests.support.clients import eventually
from tests.support.pseudo import PSEUDO

NARROW, WIDE = {"width": 320, "height": 568}, {"width": 1280, "height": 800}
PASSWORD = "plum tart 47"
# A directory for a picture of every stop.
PICTURES = os.environ.get("WALK_PICTURES")
_numbers = count(1)


def new_name():
    return f"Αλεξάνδρα {next(_numbers)}"


class Walker:
    def __init__(self, visit, server, faults, routes):
        self.server, self.faults, self.routes = server, faults, routes
        self.page = visit("/robots.txt", server=server, locale=PSEUDO, viewport=NARROW)
        self.page.add_init_script(path=Path(__file__).with_name("lookout.js"))
        self.page.request.get("/rules")
        self.game = None

    def call(self, method, path, **body):
        """Use the API as this browser's player."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        data = None if method == "GET" else body
        answer = self.page.request.fetch(
            f"/api/v1{path}", method=method, data=data, headers=headers
        )
        assert answer.ok, answer.text()
        return answer.json()

    def become_guest(self):
        self.name = new_name()
        self.id = self.call("PATCH", "/me", name=self.name)["player"]["id"]
        return self

    def sign_up(self, **more):
        self.become_guest().page.goto("/account/sign-up")
        self.submit(name=self.name, password1=PASSWORD, password2=PASSWORD, **more)
        return self

    def look(self, stop=""):
        """Note what is wrong with the page as it stands, or has been since the last look."""
        path = urlsplit(self.page.url).path
        with suppress(Resolver404):
            self.routes.add(resolve(path).route)
        for fault in self.page.evaluate("lookout.findings()"):
            self.faults.setdefault(fault, f"{path} {stop}")
        if len(files := static_files(self.page)) > MOST_STATIC_FILES:
            self.faults.setdefault(f"Too many static files: {files}", f"{path} {stop}")
        if PICTURES:
            name = f"{next(_numbers):03} {path} {stop}".replace("/", "_")
            self.page.screenshot(path=Path(PICTURES, f"{name}.png"), full_page=True)

    def open(self, *paths):
        """Look at each page, with its folds open, and at each of its dialogs."""
        for path in paths:
            self.page.goto(path)
            self.page.locator("details").evaluate_all("(all) => all.map((d) => (d.open = true))")
            self.look()
            # The settings menu would cover what the test presses next.
            menu = self.page.locator(".site-menu")
            menu.evaluate_all("(all) => all.map((d) => (d.open = false))")
            for dialog in self.page.locator("dialog").all():
                dialog.evaluate("(dialog) => dialog.showModal()")
                self.look("dialog")
                dialog.evaluate("(dialog) => dialog.close()")

    def submit(self, **fields):
        """Post the form that has these fields, whatever the browser thinks of them."""
        form = self.page.locator("form").filter(
            has=self.page.locator(f"[name={next(iter(fields))}]")
        )
        for name, value in fields.items():
            form.locator(f"[name={name}]").fill(value)
        with self.page.expect_navigation():
            form.evaluate("(form) => form.submit()")
        self.look("after posting")

    def create(self, **options):
        return self.enter(self.call("POST", "/games", **options)["id"])

    def enter(self, game, query=""):
        self.game = game
        self.page.goto(f"/g/{game}{query}")
        self.see("on arriving")
        return game

    def send(self, type, **fields):
        self.call("POST", f"/games/{self.game}/commands", type=type, **fields)
        self.see(f"after {type}")

    def see(self, stop):
        """Look at the game once the page has its latest state. A wide screen shows more of it."""
        version = self.call("GET", f"/games/{self.game}")["version"]
        eventually(lambda: self.page.evaluate("lookout.versions").get(self.game, -1) >= version)
        for size in (WIDE, NARROW):
            self.page.set_viewport_size(size)
            self.look(stop)

    def press(self, action):
        """A button of the game, by its action: its label is not English."""
        self.page.locator(f"[data-key^='{action}']:visible").last.press("Enter")
        self.look(action)

    def type(self, *keys):
        self.page.evaluate("document.activeElement.blur()")
        for key in keys:
            self.page.keyboard.press(key)
        self.look(f"after typing {' '.join(keys)}")

    def open_sheets(self, *path):
        """Look at every sheet that the game offers now, and those that they lead to."""
        for action in path:
            self.press(action)
        within = self.page.locator("dialog[open]" if path else "#game")
        offered = within.locator("[data-act=open]:visible").evaluate_all(
            "(buttons) => buttons.map((button) => button.dataset.key)"
        )
        if path:
            self.page.keyboard.press("Escape")
        for action in sorted(set(offered) - set(path)):
            self.open_sheets(*path, action)
