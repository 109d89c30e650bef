"""Whatever is sent gets an answer or a named refusal. A server's fixture fails on a traceback."""

import json
from urllib.parse import quote

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from tests.cluster.services import ServerOnPostgreSQL
from tests.support.games import breaking_duel

# What a running server does depends on what came before, so examples cannot be shrunk.
unshrunk = settings(phases=[Phase.generate])

AWKWARD = [
    "",
    "\0",
    "a\0b",
    "\ud800",
    "\u202e",
    "²",
    "%",
    "R" * 300,
    -1,
    2**31,
    2**63,
    10**30,
    1e999,
]
codes = st.text("ROYGBP rogy123,_", max_size=6)
scalars = st.sampled_from(AWKWARD) | st.none() | st.booleans() | st.integers() | st.text() | codes
junk = st.recursive(scalars, lambda x: st.lists(x) | st.dictionaries(st.text(), x), max_leaves=4)


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def site(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    database = request.getfixturevalue("postgresql").new_database()
    with ServerOnPostgreSQL(tmp_path_factory.mktemp("site"), database) as running:
        yield running


@pytest.fixture(scope="module")
def description(site):
    return site.spectator().ok("GET", "/openapi.json")


def bodies(operation, description, known):
    """Bodies that fit the schema, the same with one field changed, and ones that fit nothing."""
    content = operation.get("requestBody", {}).get("content", {})
    schema = content.get("application/json", {}).get("schema", {"type": "null"})
    fitting = from_schema({**schema, "components": description["components"]})

    @st.composite
    def changed(draw):
        body = draw(fitting)
        if not isinstance(body, dict):
            return body
        body |= {name: value for name, value in known.items() if name in body}
        name = draw(st.sampled_from([*body, "note", "name", "id"]))
        return body | {name: draw(scalars)}

    return st.one_of(fitting, changed(), changed(), junk).map(json.dumps)


def in_url(value):
    return quote(str(value), safe="", errors="surrogatepass")


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_every_route_of_the_api_answers_or_refuses_by_name(site, description):
    game, maker, breaker = breaking_duel(site, rows=20)
    ended = breaker.create(mode="solo", pegs=3, colours=3)["id"]
    breaker.send(ended, "resign")
    ids = {
        "game_id": [game, ended, breaker.create(mode="solo")["id"]],
        "challenge_id": [maker.ok("POST", "/challenges", json={"code": "ROGY"})["id"]],
    }
    known = {"player": maker.id, "round": 1, "row": 1, "code": "ROYG"}
    callers = st.sampled_from([breaker, breaker, maker, site.spectator()])

    def check(method, path, operation):
        fields = operation.get("parameters", [])
        places = {
            field["name"]: st.sampled_from([*ids.get(field["name"], []) * 20, *AWKWARD[1:]])
            for field in fields
            if field["in"] == "path"
        }
        asked = {
            field["name"]: from_schema(field["schema"]) | scalars
            for field in fields
            if field["in"] == "query"
        }
        payloads = bodies(operation, description, known) | st.binary()

        @settings(unshrunk, max_examples=40 if "requestBody" in operation else 10)
        @given(
            callers,
            st.fixed_dictionaries(places),
            st.fixed_dictionaries({}, optional=asked),
            payloads,
        )
        def answers(caller, place, query, body):
            url = path.removeprefix("/api/v1").format(**{k: in_url(v) for k, v in place.items()})
            url += "?" + "&".join(f"{name}={in_url(value)}" for name, value in query.items())
            response = caller.request(method, url, content=body if method != "get" else None)
            assert response.status_code < 500, (method, url, body)
            assert str(response.status_code) in operation["responses"], (method, url, body)
            if not response.is_success:
                assert set(response.json()["error"]) == {"code", "message"}

        answers()

    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            check(method, path, operation)


@pytest.mark.slow
def test_every_frame_is_acknowledged_or_refused_by_name(site, description):
    game, maker, breaker = breaking_duel(site, rows=20)
    operation = description["paths"]["/api/v1/games/{game_id}/commands"]["post"]
    gestures = st.fixed_dictionaries(
        {"type": st.sampled_from(["draft", "reaction", "ping"])},
        optional={"code": scalars, "reaction": scalars, "id": junk},
    )
    commands = bodies(operation, description, {"player": maker.id, "round": 1, "row": 1})
    with breaker.socket(game) as playing:

        @settings(unshrunk, max_examples=200)
        @given(st.one_of(commands, commands, gestures.map(json.dumps), st.text(), st.binary()))
        def survives(frame):
            playing.raw.send(frame)
            # Frames are answered in order, so this refusal comes after any that the frame earned.
            playing.command("marker")

        survives()
    refusals = {frame["error"]["code"] for frame in playing.frames if frame["type"] == "error"}
    assert "unavailable" not in refusals
    assert len(refusals) >= 3
