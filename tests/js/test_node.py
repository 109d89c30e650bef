import subprocess
from pathlib import Path


def test_the_scripts_that_need_no_browser(node):
    files = sorted(Path(__file__).parent.rglob("*.test.js"))
    done = subprocess.run([node, "--test", *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
