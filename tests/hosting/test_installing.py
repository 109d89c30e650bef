"""The oldest libraries that we admit, and a client that nobody wrote. They need the network."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games.api import api
from tests.support.clients import eventually
from tests.support.games import breaking_duel, rows_of
from tests.support.server import ROOT, Server

GENERATOR = "openapi-python-client==0.29.1"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def install(directory, *wanted):
    """The Python of a new environment."""
    uv = shutil.which("uv", path=Path(sys.prefix, ".uv/bin")) or shutil.which("uv")
    if not uv:
        pytest.skip("No uv. `make test-all` installs it.")
    run(uv, "venv", "-p", sys.executable, directory)
    run(uv, "pip", "install", "-p", directory, *wanted)
    return directory / "bin/python"


@pytest.mark.slow
def test_a_match_on_the_lowest_versions(tmp_path):
    python = install(tmp_path / "lowest", "--resolution=lowest-direct", "-e", ROOT)
    assert run(python, "-m", "django", "--version") == "5.2\n"
    server = Server(tmp_path, first_start=True, env={"MASTERMIND_RATE_LIMITS": "on"})
    server.command = [python, "-m", "mastermind_site"]
    with server:
        game, maker, breaker = breaking_duel(server, rounds=1)
        with maker.socket(game) as watching, breaker.socket(game) as playing:
            for row, code in enumerate(["RRGG", "ROGY"], 1):
                assert playing.command("guess", round=1, row=row, code=code)["type"] == "ack"
            assert len(rows_of(watching.state(lambda state: state["status"] == "finished"))) == 2
        eventually(lambda: maker.request("GET", f"/games/{game}/review").status_code == 200)
        for path in ("/", f"/g/{game}", f"/g/{game}/qr.svg", "/admin/login/", "/healthz"):
            server.http.get(server.url + path).raise_for_status()
        assert maker.ok("GET", "/openapi.json")["paths"]
        assert maker.ok("GET", "/push-key")
        for arguments in (["--help"], ["serve", "--help"], ["backup", tmp_path / "backup.zip"]):
            server.run(*arguments).check_returncode()


@pytest.mark.slow
def test_a_generated_client_makes_a_guest_and_plays(server, tmp_path):
    python = install(tmp_path / "generator", GENERATOR)
    (tmp_path / "openapi.json").write_text(server.spectator().request("GET", "/openapi.json").text)
    generate = "openapi-python-client generate --path openapi.json --meta none --fail-on-warning"
    run(*generate.split(), cwd=tmp_path, env={"PATH": str(python.parent)})
    player = shutil.copy(Path(__file__).with_name("generated_player.py"), tmp_path)
    # Importing the site sets PYTHONSAFEPATH, which hides a script's own folder from it.
    assert run(python, player, server.url, env={"PYTHONPATH": tmp_path}) == "Generated finished\n"


def test_a_route_is_said_to_need_a_token_only_if_it_does(client, db):
    for path, operations in api.get_openapi_schema()["paths"].items():
        address = re.sub(r"{\w+}", "x", path)
        for method, operation in operations.items():
            status = client.generic(method.upper(), address, "{}", "application/json").status_code
            # A body that lacks a field, or an unknown id, may be refused first.
            if status not in (400, 404):
                assert ("security" in operation) == (status == 401), (method, path)
