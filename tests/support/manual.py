"""Running what the manual prints."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def run_script(script, directory, env):
    """In a shell whose `mastermind` is this checkout's."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = env | {"PATH": path, "PYTHONPATH": str(ROOT)}
    return subprocess.run(
        ["sh", "-c", script], cwd=directory, env=env, capture_output=True, text=True
    )
