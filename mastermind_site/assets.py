"""Static files, collected and compressed once for each edition of them."""

import hashlib
import shutil
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command

from mastermind_site import data_dir

# Pages that were open during an upgrade still ask for the edition before.
EDITIONS_KEPT = 3


def fingerprint(directory: Path) -> str:
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(directory.rglob("*")):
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
        _collect(root)
        return ServeStaticASGI(
            application, root.parent, "/static/", immutable_file_test="^/static/"
        )


def _collect(root: Path) -> None:
    if not (root / "complete").exists():
        call_command("collectstatic", interactive=False, verbosity=0)
        (root / "complete").touch()
    root.touch()
    for old in sorted(root.parent.iterdir(), key=lambda p: p.stat().st_mtime)[:-EDITIONS_KEPT]:
        shutil.rmtree(old)
