"""`mastermind backup` and `mastermind restore`."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NoReturn

import typer


def backup(
    file: Annotated[Path | None, typer.Argument(help="By default, a dated name here.")] = None,
) -> None:
    """Write the whole site to one file, while games go on."""
    from mastermind_site import data_dir
    from mastermind_site.backups import archive, databases, saving

    data = data_dir.named_by("MASTERMIND_DATA_DIR")
    database = databases.configured(data_dir.database(data))
    target = file or Path(time.strftime("mastermind-%Y-%m-%d-%H%M%S.zip"))
    try:
        contents = saving.save(database, data_dir.key_in_use(data), target, data)
    except (archive.Refused, OSError) as refusal:
        _stop("No backup was made", refusal)
    print(f"Backed up {contents} from {database} to {target}, and checked the file.")
    print("It holds players' personal data, the site's keys and games' secrets. Keep it private.")


def restore(
    file: Annotated[
        Path, typer.Argument(help="A backup, zipped or not, or - to read it from standard input.")
    ],
) -> None:
    """Put a backup in place of the site. Stop the server first."""
    from games.runtime import disk
    from mastermind_site import data_dir
    from mastermind_site.backups import archive, databases, restoring

    data = data_dir.named_by("MASTERMIND_DATA_DIR")
    database = databases.configured(data_dir.database(data))
    try:
        with _on_disk(file, data) as backup:
            contents, aside, carried, not_carried = restoring.restore(backup, database, data)
    except (archive.Refused, OSError) as refusal:
        _stop("Not restored", refusal)
    print(f"Restored {contents} to {database}.")
    if aside:
        print(f"What was there is now in {aside}.")
        print(f"To undo this, restore that folder. It is deleted in {disk.COPIES_KEPT_DAYS} days.")
    if carried:
        print(f"Carried over from what was there: {', '.join(carried)}.")
    if not_carried:
        print(
            f"These could not be carried over from what was there: {', '.join(not_carried)}. "
            "Any that are newer than the backup must be made again."
        )


@contextmanager
def _on_disk(file: Path, data: Path) -> Iterator[Path]:
    """Yield the backup's path. For "-", first copy standard input to a temporary file."""
    if str(file) != "-":
        yield file
        return
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".restoring-", dir=data) as scratch:
        copy = Path(scratch, "standard-input")
        with copy.open("wb") as target:
            shutil.copyfileobj(sys.stdin.buffer, target)
        yield copy


def _stop(outcome: str, cause: Exception) -> NoReturn:
    sys.exit(f"{outcome}: {' '.join(str(cause).split())}")
