"""Commands that are printed for the host to paste into a shell."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def join(*words: str | Path) -> str:
    """Quote a command for this system's shell. Windows does not treat single quotes as quotes."""
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return quote([str(word) for word in words])


def mastermind(*arguments: str | Path) -> str:
    """Return the command that runs this copy of `mastermind` from the shell that started it."""
    script = Path(sys.argv[0])
    if script.stem != "mastermind":
        return join(sys.executable, "-P", "-m", "mastermind_site", *arguments)
    on_path = shutil.which("mastermind")
    is_this_copy = on_path and Path(on_path).parent == script.parent
    return join("mastermind" if is_this_copy else script, *arguments)
