"""Static files, collected and compressed once for each edition of them."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command

from mastermind_site import data_dir

# Pages that were open during an upgrade still ask for the edition before.
EDITIONS_KEPT = 3
PATH_SEND = "http.response.pathsend"


def fingerprint(*sources: Path) -> str:
    """Changes with any of these files, and with any file in these directories."""
    digest = hashlib.sha256(django.__version__.encode())
    for path in (path for source in sources for path in (source, *sorted(source.rglob("*")))):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def with_static_files(application: Any) -> Any:
    if settings.DEBUG:
        from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler

        return ASGIStaticFilesHandler(application)
    from servestatic import ServeStaticASGI

    root = Path(settings.STATIC_ROOT)
    with data_dir.lock(settings.DATA_DIR):
        make_once(root, lambda: call_command("collectstatic", interactive=False, verbosity=0))
        files = ServeStaticASGI(
            application, root.parent, "/static/", immutable_file_test="^/static/"
        )
    return _sent_whole(files)


def _sent_whole(files: Any) -> Any:
    """ServeStatic starts a thread for each file that it streams. Ours are small, and many."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        async def send_whole(message: dict[str, Any]) -> None:
            if message["type"] == PATH_SEND:
                message = {"type": "http.response.body", "body": Path(message["path"]).read_bytes()}
            await send(message)

        await files({**scope, "extensions": {PATH_SEND: {}}}, receive, send_whole)

    return application


def make_once(root: Path, make: Callable[[], object]) -> None:
    """Has `make` fill an edition's directory, unless it is complete. Old editions are removed."""
    if not (root / "complete").exists():
        make()
        (root / "complete").touch()
    root.touch()
    for old in sorted(root.parent.iterdir(), key=lambda p: p.stat().st_mtime)[:-EDITIONS_KEPT]:
        shutil.rmtree(old)
