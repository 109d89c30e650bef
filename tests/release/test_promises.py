"""Today's surface holds all that the first release's held.

surface-1.json is that release's snapshots, without their prose and defaults. Never edit it.
"""

import ast
import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def read(path):
    """`allOf` one schema means the same as that schema."""

    def unwrapped(schema):
        return schema["allOf"][0] if len(schema.get("allOf", [])) == 1 else schema

    return json.loads((HERE / path).read_text("utf-8"), object_hook=unwrapped)


FIRST = read("surface-1.json")
# These have a second shape that only a chase gives. The first release's games keep the first.
OTHERWISE_IN_A_CHASE = (
    "/components/schemas/Insight/properties/codes",
    "/games/{game_id}/review/get/responses/200/content/application/json/schema",
)


def snapshot(name):
    return read(f"surface/{name}.json")


def lost(old, new, path=""):
    """The paths of whatever `old` has and `new` has not."""
    if path.endswith(OTHERWISE_IN_A_CHASE):
        new = new["anyOf"][0]
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], f"{path}/{key}") if key in new else [f"{path}/{key}"]
    elif isinstance(old, list) and isinstance(new, list):
        for item in old:
            if all(any(lost(item, other, path)) for other in new):
                yield f"{path}/{item}"
    elif old != new:
        yield f"{path}: {old}"


def demands(schema, document):
    """The fields that a sender must give, through every schema that this one refers to."""
    if isinstance(schema, list):
        for part in schema:
            yield from demands(part, document)
    elif isinstance(schema, dict):
        if reference := schema.get("$ref"):
            target = document
            for key in reference.split("/")[1:]:
                target = target[key]
            yield reference, set(target.get("required", []))
            yield from demands(target, document)
        yield from demands(list(schema.values()), document)


def demands_of(surface):
    api, frames = surface["openapi"], surface["frame_schemas"]["from_client"]
    found = dict(demands(frames, frames))
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            found |= demands(route.get("requestBody"), api)
            given = route.get("parameters", [])
            found[f"{method} {path}"] = {each["name"] for each in given if each["required"]}
            if {} not in route.get("security", api.get("security", [{}])):
                found[f"{method} {path}"].add("a token")
    return found


def parameters(signature):
    """The names that go by position, those that go only by name, and those with no default."""
    given = ast.parse(f"def f{signature.replace('<factory>', '...')}: ...").body[0].args
    placed, named = ([each.arg for each in group] for group in (given.args, given.kwonlyargs))
    needed = placed[: len(placed) - len(given.defaults)]
    needed += [name for name, default in zip(named, given.kw_defaults, strict=True) if not default]
    return placed, set(named), set(needed)


@pytest.mark.parametrize("name", FIRST)
def test_nothing_is_taken_away(name):
    old, new = FIRST[name], snapshot(name)
    if name == "names":
        # A signature may grow, so only the names are compared here.
        old, new = (names | {"python": list(names["python"])} for names in (old, new))
    # A route may stop asking for a token. The next test sees that none begins to.
    assert [path for path in lost(old, new) if not path.endswith("/security")] == []


def test_a_request_needs_nothing_new():
    now = demands_of({name: snapshot(name) for name in FIRST})
    for name, needed in demands_of(FIRST).items():
        assert now[name] <= needed, name


def test_a_python_call_means_the_same():
    now = snapshot("names")["python"]
    for name, signature in FIRST["names"]["python"].items():
        if signature:
            placed, named, needed = parameters(signature)
            placed_now, named_now, needed_now = parameters(now[name])
            assert placed_now[: len(placed)] == placed, name
            assert named <= named_now, name
            assert needed_now <= needed, name


def test_a_loss_is_noticed():
    old = {"kept": [{"a": 1}], "field": 1, "values": ["x", "y"], "type": "string"}
    new = {"kept": [{"b": 1}, {"a": 1, "c": 2}], "values": ["x", "z"], "type": "integer"}
    assert list(lost(old, new)) == ["/field", "/values/y", "/type: string"]
