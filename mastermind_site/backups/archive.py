"""The backup file: a zip of the database, the secret key and a manifest."""

import json
import os
import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from mastermind_site import release

FORMAT = 1
MANIFEST, DATABASE, KEY = "manifest.json", "database", "secret_key"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError)


class Refused(Exception):
    """Says why, to the host."""


class Contents(NamedTuple):
    migrations: list[str]
    games: int
    players: int
    # The same for two copies between which nobody changed anything.
    digest: str = ""

    def __str__(self) -> str:
        counts = ((self.games, "game"), (self.players, "player"))
        return " and ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts)


class Manifest(NamedTuple):
    engine: str
    contents: Contents
    version: str


def write(path: Path, database: Path, key: str, manifest: Manifest) -> None:
    """When this returns, the file is on the disk and has been read back."""
    described = {"format": FORMAT, **manifest._asdict(), "contents": manifest.contents._asdict()}
    # It holds the secrets of games in play.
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
    try:
        with zipfile.ZipFile(path) as archive:
            described = json.loads(archive.read(MANIFEST))
        if described["format"] > FORMAT or _numbers(described["version"]) > _numbers(
            release.VERSION
        ):
            raise newer_release(path)
        return Manifest(
            described["engine"], Contents(**described["contents"]), described["version"]
        )
    except _DAMAGE:
        raise damaged(path) from None


def unpack(path: Path, directory: Path) -> Manifest:
    """Leaves DATABASE and KEY there, with their checksums checked."""
    manifest = manifest_of(path)
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(directory, [DATABASE, KEY])
    except _DAMAGE:
        raise damaged(path) from None
    return manifest


def damaged(path: Path) -> Refused:
    return Refused(f"{path} is damaged, or is not a backup of Mastermind.")


def newer_release(path: Path) -> Refused:
    return Refused(f"{path} is from a newer release than this, {release.VERSION}. Upgrade first.")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
