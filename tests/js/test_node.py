"""Runs the scripts' unit tests. Those named NAME.dom.test.js need a DOM, which npm installs."""

import subprocess
from pathlib import Path

import pytest

from tests.support.server import ROOT

FILES = set(Path(__file__).parent.rglob("*.test.js"))
WITH_DOM = {file for file in FILES if file.name.endswith(".dom.test.js")}


def run(node, files):
    done = subprocess.run([node, "--test", *sorted(files)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_scripts_that_need_no_dom(node):
    run(node, FILES - WITH_DOM)


@pytest.mark.skipif(not (ROOT / "node_modules/happy-dom").exists(), reason="Run: npm ci")
def test_the_scripts_that_need_a_dom(node):
    run(node, WITH_DOM)
