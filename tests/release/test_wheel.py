"""The wheel, away from the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.pseudo import PSEUDO, pseudo, pseudo_checkout
from tests.support.server import ROOT, Server


@pytest.mark.slow
def test_the_wheel_holds_the_command_the_templates_the_static_files_and_the_catalogues(tmp_path):
    """An install from git builds its wheel in the same way."""
    checkout = pseudo_checkout(tmp_path / "checkout")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, checkout)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=checkout, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    assert "mastermind = mastermind_site.cli:main" in entry_points

    # With no programs on the path, gettext's least of all.
    env = {"PYTHONPATH": str(installed), "PATH": ""}
    server = Server(tmp_path / "site", first_start=True, env=env)
    # -P keeps the checkout, which is the working directory, off the import path.
    server.command = [sys.executable, "-P", "-m", "mastermind_site"]
    where = server.manage("shell", "-v0", "-c", "import games; print(games.__file__)")
    assert where.startswith(str(installed))
    with server:
        server.http.headers["Accept-Language"] = PSEUDO
        assert pseudo("Skip to content") in server.http.get(server.url).text
        game = server.guest().create(mode="solo")["id"]
        for page in ("/", f"/g/{game}", "/admin/login/"):
            html = server.http.get(server.url + page).raise_for_status().text
            assets = re.findall(r'"(/static/[^"#]+)', html)
            assert assets
            for asset in assets:
                server.http.get(server.url + asset).raise_for_status()
