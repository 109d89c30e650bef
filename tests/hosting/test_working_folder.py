"""What is in the host's folder is never run, and what lands in a checkout is never committed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_site import shell
from tests.support import data_dirs
from tests.support.server import ROOT

CHILDREN = {
    "restore": (
        "from mastermind_site.cli import app; app(['backup', 'b'], standalone_mode=False);"
        "app(['restore', 'b'])"
    ),
    "daily backup": (
        "import asyncio, os, pathlib; from mastermind_site.backups.automatic import Daily;"
        "data = pathlib.Path(os.environ['MASTERMIND_DATA_DIR']);"
        "assert not asyncio.run(Daily(data / 'mastermind.sqlite3', data, 'k', 1)._run_aside())"
    ),
    "solver": (
        "import os, mastermind_site; from games.workers import pools; pools.play.run(os.getpid)"
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("child", CHILDREN)
def test_a_child_process_runs_no_file_from_the_current_folder(tmp_path, child):
    data = tmp_path / "data"
    data_dirs.fill(data, database=True)
    (data / "secret_key").write_text("k" * 50)
    for module in ("typer", "filelock", "multiprocessing"):
        (tmp_path / f"{module}.py").write_text("open('ran', 'w')")
    # Like the installed command, the parent itself does not look in the current folder.
    (tmp_path / "bin").mkdir()
    script = tmp_path / "bin" / "parent.py"
    script.write_text(f"if __name__ == '__main__': {CHILDREN[child]}")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    env["MASTERMIND_DATA_DIR"] = str(data)
    done = subprocess.run([sys.executable, script], cwd=tmp_path, env=env, capture_output=True)
    assert (done.returncode, (tmp_path / "ran").exists()) == (0, False), done.stderr


def test_git_ignores_backups_and_settings(tmp_path):
    private = [".env", "mastermind-2030-01-02-030405.zip", "site.zip", "mastermind.dump"]
    private += ["mastermind-2030-01-02-030405/database", "data/mastermind.sqlite3-wal"]
    (tmp_path / ".gitignore").write_text((ROOT / ".gitignore").read_text())
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    asked = ["git", "check-ignore", *private, "deploy/mastermind.env", "mastermind_site/cli.py"]
    assert subprocess.check_output(asked, cwd=tmp_path, text=True).split() == private


@pytest.mark.parametrize(
    ("platform", "printed"),
    [
        ("win32", r'C:\site\mastermind.exe restore "D:\class 4\site.zip"'),
        ("linux", r"'C:\site\mastermind.exe' restore 'D:\class 4\site.zip'"),
    ],
)
def test_a_printed_command_is_quoted_for_the_systems_shell(monkeypatch, platform, printed):
    words = (Path(r"C:\site\mastermind.exe"), "restore", r"D:\class 4\site.zip")
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", platform)
        joined = shell.join(*words)
    assert joined == printed
