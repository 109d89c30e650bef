"""`mastermind backup` and `mastermind restore`."""

import sys
import time
from pathlib import Path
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
    print("It holds the site's keys and the secrets of games in play, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")]) -> None:
    """Put a backup in place of the site. Stop the server first."""
    from mastermind_site import data_dir
    from mastermind_site.backups import archive, databases, restoring

    data = data_dir.named_by("MASTERMIND_DATA_DIR")
    database = databases.configured(data_dir.database(data))
    try:
        contents, aside = restoring.restore(file, database, data)
    except archive.Refused as refusal:
        _stop("Not restored", refusal)
    print(f"Restored {contents} to {database}.")
    if aside:
        print(f"What was there is now in {aside}.")
        print("To undo this, restore that folder. Delete it once all is well.")


def _stop(outcome: str, cause: Exception) -> NoReturn:
    sys.exit(f"{outcome}: {' '.join(str(cause).split())}")
