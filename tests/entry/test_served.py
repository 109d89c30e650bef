"""A private site as real processes: its sockets, its start-up line, its log and its last use."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from games import routing
from tests.entry.test_gate import address_for
from tests.support.clients import Client, Socket, eventually
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("private")]
PUT_OUT = """
from games.entry.actions import put_out
from games.runtime import clock
from games.staff.orders import Order
for player in Player.objects.filter(id__in={players}):
    put_out(player, Order("staff", "For a test.", clock.now()))
"""


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    """A site that had one player before it was made private."""
    with Server(tmp_path_factory.mktemp("private")) as server:
        server.old_hand = server.guest()
        server.kill()
        server.env["MASTERMIND_PRIVATE"] = "on"
        yield server.start()


def invite(server, uses):
    return server.manage("invite", f"--uses={uses}").strip().rpartition("/")[2]


def test_start_up_counts_the_players_from_before(private):
    eventually(
        lambda: "Players from before the switch, who stay in: 1\n" in private.log.read_text()
    )
    assert private.health()[0] == 200


def test_no_socket_answers_an_outsider(private):
    game = private.old_hand.create(mode="race")["id"]
    assert len(routing.sockets) > 4
    for pattern in routing.sockets:
        path = address_for(pattern.removeprefix("^"), game)
        with private.spectator().connect(path) as socket:
            assert (path, socket.close_code(), socket.frames) == (path, 4401, [])
    with private.old_hand.socket(game) as socket:
        assert socket.state()["id"] == game


def test_people_at_once_cannot_overspend_a_link(private):
    code = invite(private, 3)

    def enter(_):
        return private.spectator().request("POST", "/guests", json={"entry": code}).status_code

    with ThreadPoolExecutor(10) as pool:
        assert sorted(pool.map(enter, range(10))) == [201] * 3 + [403] * 7
    assert code not in private.log.read_text()


def test_whoever_another_process_puts_out_loses_every_socket(private):
    code = invite(private, 2)
    program = Client(private, **Client(private).ok("POST", "/guests", json={"entry": code}))
    page = private.http.get(link := f"{private.url}/enter/{code}")
    private.http.post(link, headers={"X-CSRFToken": re.search(r'"(\w{64})"', page.text)[1]})
    pupil = private.http.get(f"{private.url}/api/v1/me").json()["player"]["id"]
    cookie = {"Cookie": "; ".join(map("=".join, private.http.cookies.items()))}
    private.http.cookies.clear()
    game = private.old_hand.create(mode="race")["id"]
    with (
        program.connect("/ws/lobby") as by_token,
        Socket(f"{private.ws_url}/ws/lobby", additional_headers=cookie) as lobby,
        Socket(f"{private.ws_url}/ws/games/{game}", additional_headers=cookie) as watching,
        private.old_hand.socket(game) as bystander,
    ):
        for socket in (by_token, lobby, watching):
            socket.next("lobby state")
        private.manage("shell", "-c", PUT_OUT.format(players=[program.id, pupil]))
        assert [each.close_code() for each in (by_token, lobby, watching)] == [4401, 4000, 4000]
        bystander.send("ping")
        bystander.next("pong")
    with Socket(f"{private.ws_url}/ws/lobby", additional_headers=cookie) as again:
        assert again.close_code() == 4401
