"""A program's view of a running server: the HTTP API and the socket."""

import json
import time
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.tls_connection import TlsConnection

TIMEOUT = 30


def eventually(check, timeout=TIMEOUT):
    """The first truthy answer of `check`."""
    deadline = time.monotonic() + timeout
    while not (answer := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


class Socket:
    """Keeps every frame that it has read in `frames`."""

    def __init__(self, url, **options):
        client = TlsConnection if url.startswith("wss:") else connect
        self.raw = client(
            url, proxy=None, open_timeout=TIMEOUT, close_timeout=1, **options
        ).__enter__()
        self.frames = []
        self._ids = count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.raw.close()

    def send(self, type, **fields):
        self.raw.send(json.dumps({"type": type, **fields}))

    def next(self, type, where=lambda frame: True, timeout=TIMEOUT):
        """Read on to the next frame of a type (or of several) that passes `where`."""
        deadline = time.monotonic() + timeout
        while True:
            frame = json.loads(self.raw.recv(max(0, deadline - time.monotonic())))
            self.frames.append(frame)
            if frame["type"] in type.split() and where(frame):
                return frame

    def state(self, where=lambda state: True):
        """The latest state if it passes `where`, or else the next that does."""
        states = [frame["state"] for frame in self.frames if frame["type"] == "state"]
        if states and where(states[-1]):
            return states[-1]
        return self.next("state", lambda frame: where(frame["state"]))["state"]

    def close_code(self):
        """Read on until the server closes the socket."""
        try:
            self.next("never")
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def command(self, type, **fields):
        """Send a command and return its ack or error."""
        frame_id = next(self._ids)
        self.send(type, id=frame_id, **fields)
        return self.next("ack error", lambda frame: frame["id"] == frame_id)


class Client:
    """With no token, a spectator."""

    def __init__(self, server, token=None, player=None):
        self.server, self.token = server, token
        self.id, self.name = (player["id"], player["name"]) if player else (None, None)
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, **options):
        url = f"{self.server.url}/api/v1{path}"
        return self.server.http.request(method, url, headers=self.headers, **options)

    def ok(self, method, path, **options):
        response = self.request(method, path, **options)
        assert response.is_success, response.text
        return response.json()

    def create(self, **options):
        return self.ok("POST", "/games", json=options)

    def attempt(self, game_id, type, **fields):
        """The response to a command, whether or not it was refused."""
        return self.request("POST", f"/games/{game_id}/commands", json={"type": type, **fields})

    def send(self, game_id, type, **fields):
        return self.ok("POST", f"/games/{game_id}/commands", json={"type": type, **fields})

    def state(self, game_id):
        return self.ok("GET", f"/games/{game_id}")

    def connect(self, path, **options):
        return Socket(self.server.ws_url + path, additional_headers=self.headers, **options)

    def socket(self, game_id, **options):
        return self.connect(f"/ws/games/{game_id}", **options)


def http_client():
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(timeout=TIMEOUT, trust_env=False, limits=limits)
