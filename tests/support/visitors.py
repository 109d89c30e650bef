"""Someone with a cookie jar, using the site's pages and API inside the test's own process."""

import json

from asgiref.sync import async_to_sync
from django.test import Client

from games import models
from games.access import sessions

PASSWORD = "plum tart 47"


class Visitor(Client):
    @property
    def session(self):
        """Django's client looks for it only under the cookie's usual name."""
        own = self.cookies.get(sessions.cookie_name())
        return sessions.session_in({own.key: own.value}) if own and own.value else super().session

    def api(self, method, path, **body):
        headers = {"X-CSRFToken": "checked only by a real server"}
        return self.generic(
            method, f"/api/v1{path}", json.dumps(body), "application/json", headers=headers
        )

    def ok(self, method, path, **body):
        response = self.api(method, path, **body)
        assert response.status_code < 300, response.json()
        return response.json()

    @property
    def player(self):
        """Who the site takes this browser for, if anyone."""
        me = self.api("GET", "/me").json().get("player")
        return me and models.Player.objects.get(id=me["id"])

    def create(self, **options):
        return self.ok("POST", "/games", **options)["id"]

    def send(self, game_id, type, **fields):
        return self.ok("POST", f"/games/{game_id}/commands", type=type, **fields)

    def state(self, game_id):
        return self.ok("GET", f"/games/{game_id}")

    def history(self):
        return {game["id"] for game in self.ok("GET", "/games?list=mine")["items"]}

    def duel(self, breaker, **options):
        """A duel in which this visitor has set ROGY."""
        game_id = self.create(mode="duel", **options)
        if breaker.send(game_id, "join")["status"] == "waiting":
            for visitor in (self, breaker):
                visitor.send(game_id, "ready", round=1)
        self.send(game_id, "set_code", round=1, code="ROGY")
        return game_id

    def rename(self, name):
        return self.post("/account", {"name": name})

    def sign_up(self, name, password=PASSWORD, **more):
        fields = {"name": name, "password1": password, "password2": password, **more}
        return self.post("/account/sign-up", fields)

    def sign_in(self, name, password=PASSWORD, path="/account/sign-in", **more):
        return self.post(path, {"username": name, "password": password}, **more)

    def delete_identity(self, password=PASSWORD):
        return self.post("/account/delete", {"password": password, "sure": "on"})

    def download(self, name):
        response = self.get(f"/account/{name}")
        assert response.streaming
        return body_of(response).removeprefix("\ufeff")


def account(name, **more):
    visitor = Visitor()
    assert visitor.sign_up(name, **more).status_code == 302
    return visitor


def complaint(response):
    """All that a form found wrong."""
    return " ".join(
        error for errors in response.context["form"].errors.values() for error in errors
    )


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def bytes_of(response):
    async def gather():
        return b"".join([piece async for piece in response.streaming_content])

    return async_to_sync(gather)() if response.streaming else response.content


def body_of(response):
    return bytes_of(response).decode()


def secret_of(game_id):
    return models.Round.objects.filter(game=game_id).latest("number").secret
