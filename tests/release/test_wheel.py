"""The wheel, away from the checkout."""

import re
import subprocess
import sys
import zipfile

from tests.support.server import ROOT, Server


def test_the_wheel_holds_the_command_the_templates_and_the_static_files(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    assert "mastermind = mastermind_site.cli:main" in entry_points

    server = Server(tmp_path / "site", first_start=True, env={"PYTHONPATH": str(installed)})
    # -P keeps the checkout, which is the working directory, off the import path.
    server.command = [sys.executable, "-P", "-m", "mastermind_site"]
    where = server.manage("shell", "-v0", "-c", "import games; print(games.__file__)")
    assert where.startswith(str(installed))
    with server:
        game = server.guest().create(mode="solo")["id"]
        for page in ("/", f"/g/{game}", "/admin/login/"):
            html = server.http.get(server.url + page).raise_for_status().text
            assets = re.findall(r'"(/static/[^"#]+)', html)
            assert assets
            for asset in assets:
                server.http.get(server.url + asset).raise_for_status()
