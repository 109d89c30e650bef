"""The committed bundles are what the sources build."""

import json
import shutil
import subprocess

import pytest

from tests.support.server import ROOT

BUNDLES = "games/static/games/bundles"


@pytest.mark.slow
@pytest.mark.skipif(not (ROOT / "node_modules/esbuild").exists(), reason="Run: npm ci")
def test_the_check_fails_on_a_stale_bundle_until_it_is_rebuilt(tmp_path, node):
    def bundle(*options):
        command = [node, ROOT / "tools/bundle.js", *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, sorted(line.split()[0] for line in done.stderr.splitlines())

    assert (
        "bundle -- --check" in json.loads((ROOT / "package.json").read_text())["scripts"]["check"]
    )
    for folder in ("games/frontend", BUNDLES):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for settings in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / settings, tmp_path)
    # The copy is in another directory, so this also shows that no path gets into a bundle.
    assert bundle("--check") == (0, [])

    with (tmp_path / "games/frontend/home/home.page.js").open("a") as source:
        source.write('console.log("changed");\n')
    (tmp_path / BUNDLES / "home/rules.css").rename(tmp_path / BUNDLES / "home/unused.css")
    stale = [f"{BUNDLES}/home/{name}" for name in ("home.js", "rules.css", "unused.css")]
    assert bundle("--check") == (1, stale)
    assert bundle() == (0, [])
    assert bundle("--check") == (0, [])
