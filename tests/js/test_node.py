import shutil
import subprocess
from pathlib import Path

import pytest


def test_the_scripts_that_need_no_browser():
    if not shutil.which("node"):
        pytest.skip("No Node. Install it with: apt-get install nodejs")
    files = sorted(Path(__file__).parent.rglob("*.test.js"))
    done = subprocess.run(["node", "--test", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
