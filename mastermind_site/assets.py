"""Collecting and compressing static files, once for each edition (one version of them all)."""

import asyncio
import hashlib
import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command

from mastermind_site import data_dir

logger = logging.getLogger(__name__)

# Pages that were open during an upgrade still ask for the edition before.
EDITIONS_KEPT = 3


def fingerprint(*sources: Path) -> str:
    """Return a hash of Django's version, these files, and every file in these directories."""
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

    _collect()
    editions = Path(settings.STATIC_ROOT).parent
    files = ServeStaticASGI(application, editions, "/static/", immutable_file_test="^/static/")

    async def with_repair(scope: Any, receive: Any, send: Any) -> None:
        # ServeStatic lists the files once, and sends a file's headers before it opens the file.
        encodings = getattr(files.files.get(scope["path"]), "alternatives", ())
        if not all(Path(path).exists() for _, path, _ in encodings):
            if not scope["path"].startswith(settings.STATIC_URL):
                await application(scope, receive, send)
                return
            logger.warning("Static files have gone from %s, and are collected again.", editions)
            await asyncio.to_thread(_collect)
        await files(scope, receive, send)

    return with_repair


def _collect() -> None:
    with data_dir.lock(settings.DATA_DIR):
        make_once(
            Path(settings.STATIC_ROOT),
            lambda: call_command("collectstatic", interactive=False, verbosity=0),
        )


def make_once(root: Path, make: Callable[[], object]) -> None:
    """Call `make` to fill an edition's directory unless it is complete. Remove old editions."""
    record = root / "complete"
    if not record.exists() or record.read_text("utf-8") != _listing(root):
        make()
        record.write_text(_listing(root), "utf-8")
    root.touch()
    for old in sorted(root.parent.iterdir(), key=lambda p: p.stat().st_mtime)[:-EDITIONS_KEPT]:
        shutil.rmtree(old)


def _listing(root: Path) -> str:
    names = (path.relative_to(root).as_posix() for path in root.rglob("*"))
    return "\n".join(sorted(name for name in names if name != "complete"))
