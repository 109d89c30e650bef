"""The backup file: a zip of the database, the secret key and a manifest."""

import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from mastermind_site import release

FORMAT = 1
MANIFEST, DATABASE, KEY = "manifest.json", "database", "secret_key"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError)


class Refused(Exception):
    """A backup or restore cannot be done. The message tells the operator why."""


class Contents(NamedTuple):
    migrations: list[str]
    games: int
    players: int
    # The digest is equal for two copies if no important data changed between them.
    digest: str = ""

    def __str__(self) -> str:
        counts = ((self.games, "game"), (self.players, "player"))
        return " and ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts)


class Manifest(NamedTuple):
    engine: str
    contents: Contents
    version: str


def write(path: Path, database: Path, key: str, manifest: Manifest) -> None:
    """Write a backup, sync it to the disk, and read it back to check it."""
    described = {"format": FORMAT, **manifest._asdict(), "contents": manifest.contents._asdict()}
    # Only the owner may read the file, because it holds the secrets of games in play.
    path.touch(0o600)
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, json.dumps(described, indent=1))
            archive.writestr(KEY, key)
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())
    with zipfile.ZipFile(path) as archive:
        if archive.testzip():
            raise Refused("the file did not read back as it was written. The disk may be failing.")


def manifest_of(path: Path) -> Manifest:
    with _opened(path) as folder:
        described = json.loads((folder / MANIFEST).read_bytes())
        if described["format"] > FORMAT or _numbers(described["version"]) > _numbers(
            release.VERSION
        ):
            raise newer_release(path)
        return Manifest(
            described["engine"], Contents(**described["contents"]), described["version"]
        )


def unpack(path: Path, directory: Path) -> Manifest:
    """Extract the database and the key into `directory`, verifying a zip's checksums."""
    manifest = manifest_of(path)
    with _opened(path) as folder:
        for name in (DATABASE, KEY):
            if not (folder / name).is_file():
                raise Refused(f"{path} is not a whole backup: it lacks the file {name}.")
            with (folder / name).open("rb") as source, (directory / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return manifest


def is_unzipped(folder: Path) -> bool:
    return bool(_with_manifest(folder))


@contextmanager
def _opened(path: Path) -> Iterator[Path | zipfile.Path]:
    """Yield the folder of a backup's files, whether it is zipped, unzipped or zipped again."""
    try:
        with nullcontext() if path.is_dir() else zipfile.ZipFile(path) as zipped:
            found = _with_manifest(zipfile.Path(zipped) if zipped else path)
            if len(found) > 1:
                raise Refused(f"{path} holds {len(found)} backups. Name the folder of one.")
            if not found:
                raise damaged(path)
            yield found[0]
    except _DAMAGE:
        raise damaged(path) from None


def _with_manifest(top: Path | zipfile.Path) -> list[Path | zipfile.Path]:
    """Find the folders that hold a manifest. Unzipping or zipping again may have nested them."""
    level = [top]
    for _ in range(3):
        if found := [folder for folder in level if (folder / MANIFEST).is_file()]:
            return found
        level = [inner for folder in level for inner in folder.iterdir() if inner.is_dir()]
    return []


def damaged(path: Path) -> Refused:
    return Refused(f"{path} is damaged, or is not a backup of Mastermind.")


def newer_release(path: Path) -> Refused:
    return Refused(f"{path} is from a newer release than this, {release.VERSION}. Upgrade first.")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
