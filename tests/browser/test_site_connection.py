"""connection.js against a scripted socket, with the page's timers under the test's control."""

import json

import pytest

from tests.browser.sources import serve_sources

CONNECT = """async () => {
    const { Connection } = await import("/frontend/net/connection.js");
    window.versions = [];
    window.outcomes = [];
    window.line = new Connection("/ws/scripted", {
        onState: (state) => versions.push(state.version),
    });
    window.send = (command) => void line.command(command).then(
        () => outcomes.push("stored"),
        (refusal) => outcomes.push(refusal.code),
    );
}"""
GUESS = {"type": "guess", "round": 1, "row": 1, "code": "ROGY"}
SERVER_TIME = 2_000_000_000


class Script:
    """Greets each socket with a state, answers pings, and gives commands the replies queued."""

    def __init__(self, page):
        self.page, self.sockets, self.commands, self.replies = page, [], [], []
        self.dead = set()

    def greet(self, socket):
        self.sockets.append(socket)
        socket.on_message(lambda text: self.answer(socket, json.loads(text)))
        self.send_state(5)

    def answer(self, socket, frame):
        if frame["type"] != "ping":
            self.commands.append(frame)
        if socket in self.dead:
            return
        if frame["type"] == "ping":
            reply = {"type": "pong", "now": SERVER_TIME}
        elif self.replies:
            error = {"code": self.replies.pop(0), "message": "No."}
            reply = {"type": "error", "id": frame["id"], "error": error}
        else:
            reply = {"type": "ack", "id": frame["id"]}
        socket.send(json.dumps(reply))

    def send_state(self, version):
        state = {"version": version, "now": SERVER_TIME}
        self.sockets[-1].send(json.dumps({"type": "state", "state": state}))

    def pass_time_until(self, condition):
        for _ in range(400):
            if condition() if callable(condition) else self.page.evaluate(condition):
                return
            self.page.clock.run_for(250)
        pytest.fail(f"Never true: {condition}")


@pytest.fixture
def script(visit):
    page = serve_sources(visit("/rules"))
    script = Script(page)
    page.route_web_socket("**/ws/scripted*", script.greet)
    page.clock.install(time=1_000_000_000)
    page.reload()
    page.evaluate(CONNECT)
    script.pass_time_until("line.status === 'in-touch'")
    return script


def test_states_never_go_back_and_time_is_the_servers(script):
    for version in (7, 6, 8):
        script.send_state(version)
    script.pass_time_until("versions.includes(8)")
    assert script.page.evaluate("versions") == [5, 7, 8]
    assert script.page.evaluate("line.now()") == pytest.approx(SERVER_TIME, abs=60)


@pytest.mark.parametrize("final", ["stale", "server_error"])
def test_a_command_is_retried_until_the_answer_is_final(script, final):
    script.replies = ["unavailable", "rate_limited", final]
    script.page.evaluate("(command) => send(command)", GUESS)
    script.pass_time_until("outcomes.length")
    assert script.page.evaluate("outcomes") == [final]
    assert script.commands == [GUESS | {"id": 1}] * 3


def test_a_silent_socket_is_replaced_and_the_command_sent_again(script):
    script.dead.add(script.sockets[0])
    script.page.evaluate("(command) => send(command)", GUESS)
    script.pass_time_until("outcomes.length")
    assert script.page.evaluate("outcomes") == ["stored"]
    assert len(script.sockets) == 2
    assert script.commands == [GUESS | {"id": 1}] * 2


def test_no_handshake_is_tried_until_the_server_answers_by_http(script):
    probes = []
    script.page.route("**/robots.txt", lambda route: probes.append(route.fulfill(status=502)))
    script.sockets[0].close()
    script.pass_time_until(lambda: len(probes) >= 3)
    assert len(script.sockets) == 1
    script.page.unroute("**/robots.txt")
    script.pass_time_until("line.status === 'in-touch'")


def test_a_stop_code_is_final(script):
    script.sockets[0].close(code=4404)
    script.pass_time_until("line.status === 'stopped'")
    script.page.clock.run_for(60_000)
    script.page.evaluate("(command) => send(command)", GUESS)
    assert script.page.evaluate("outcomes") == ["closed"]
    assert len(script.sockets) == 1
