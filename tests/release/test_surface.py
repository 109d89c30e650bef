"""What outside programs are written against, compared with the snapshots in surface/.

After adding to it on purpose, run with UPDATE_SURFACE=1. The diff must hold only additions.
"""

import inspect
import json
import os
import re
from functools import reduce
from operator import or_
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from typer.main import get_command

from games import engine, features, routing, solver, urls
from games.api import api
from games.live import frames
from mastermind_site import cli, settings


def openapi():
    return api.get_openapi_schema()


def frame_schemas():
    sent = [*frames.SHARED, *(frame for each in features.installed() for frame in each.frames)]
    return {
        "from_client": frames.INCOMING.json_schema(),
        "id": frames.ENVELOPE.json_schema(),
        "from_server": TypeAdapter(reduce(or_, sent)).json_schema(),
    }


def arguments_of(exported):
    is_record = inspect.isclass(exported) and hasattr(exported, "__match_args__")
    if not (inspect.isfunction(exported) or is_record):
        return None
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(exported).parameters.values()]
    return str(inspect.Signature(bare))


def names():
    read = r'(?:environment|data_dir)\.\w+\("([A-Z_]+)"'
    return {
        "commands": {
            name: [option for parameter in command.params for option in parameter.opts]
            for name, command in get_command(cli.app).commands.items()
        },
        "settings": sorted(set(re.findall(read, inspect.getsource(settings)))),
        "pages": sorted(f"/{route.pattern}" for route in urls.urlpatterns),
        "sockets": sorted(filter(None, routing.sockets)),
        "python": {
            f"{package.__name__}.{name}": arguments_of(getattr(package, name))
            for package in (engine, solver)
            for name in package.__all__
        },
    }


@pytest.mark.parametrize("describe", [openapi, frame_schemas, names])
def test_the_surface_is_as_promised(describe):
    snapshot = Path(__file__).with_name("surface") / f"{describe.__name__}.json"
    present = json.loads(json.dumps(describe()))
    if os.environ.get("UPDATE_SURFACE"):
        snapshot.write_text(json.dumps(present, indent=1, sort_keys=True) + "\n")
    assert present == json.loads(snapshot.read_text())
