"""A browser that has no session yet, and taps Join several times at once."""

import secrets

import httpx

from tests.support.threads import at_once


def seats_of_a_newcomer(servers):
    """One request goes to each server. Gives each answer's own seat, and how many are taken."""
    race = servers[0].guest().create(mode="race", seats=8)["id"]
    cookie = secrets.token_hex(16)

    def join(server):
        return httpx.post(
            f"{server.url}/api/v1/games/{race}/commands",
            json={"type": "join"},
            headers={"X-CSRFToken": cookie, "Cookie": f"csrftoken={cookie}"},
            trust_env=False,
        ).json()

    return {(state["you"], len(state["seats"])) for state in at_once(join, servers)}
