"""Choosing what to restore from a dump of PostgreSQL.

A dump may hold a whole database, with extensions and schemas that belong to somebody else, and it
may have been made by a newer `pg_dump` than the server.
"""

import re
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from mastermind_site.backups.archive import Refused

# The names of the site's tables, as a pattern that both Python and PostgreSQL understand.
OUR_TABLES = "^(games|auth|django)_"

# An entry of `pg_restore --list --verbose`. The kinds that are not named here are never restored.
_ENTRY = re.compile(
    r"^(?P<id>\d+); \d+ \d+ "
    r"(?P<kind>TABLE DATA|TABLE|SEQUENCE SET|SEQUENCE|DEFAULT|INDEX|FK CONSTRAINT|CONSTRAINT) "
    r"(?P<subject>.*)\n(?:;\s+depends on: (?P<needs>[\d ]+))?",
    re.MULTILINE,
)
_TABLE = re.compile(r"(?P<schema>.+?) (?P<name>(games|auth|django)_\w+) ")


class Selection(NamedTuple):
    schemas: set[str]
    # This text is the input for `pg_restore --use-list`.
    listing: str


def select(listing: str, own_schema: str | None) -> Selection:
    """Select the site's tables, with their rows, sequences, indexes and constraints."""
    entries = list(_ENTRY.finditer(listing))
    tables = {
        entry["id"]: table
        for entry in entries
        if entry["kind"] == "TABLE" and (table := _TABLE.match(entry["subject"]))
    }
    sites = {table["schema"] for table in tables.values() if table["name"] == "games_game"}
    if len(sites) != 1 and own_schema not in sites:
        raise Refused(f"the backup holds no site in the schema {own_schema}.")
    site = own_schema if own_schema in sites else min(sites)
    # If the search path ever changed, Django will have put later tables in another schema.
    ours = {
        number: table["schema"]
        for number, table in tables.items()
        if table["schema"] == site
        or (table["name"].startswith("games_") and table["schema"] not in sites)
    }
    chosen = set(ours)
    schemas = set(re.findall(r"^(\d+); \d+ \d+ SCHEMA ", listing, re.MULTILINE))
    # The listing puts each entry after its dependencies, so one pass is enough.
    for entry in entries:
        needs = set((entry["needs"] or "").split()) - schemas
        if entry["kind"] != "TABLE" and needs and needs <= chosen:
            chosen.add(entry["id"])
    lines = (f"{entry['id']};\n" for entry in entries if entry["id"] in chosen)
    return Selection(set(ours.values()), "".join(lines))


def copy_for_server(script: Path, target: Path, settings: Collection[str]) -> None:
    """Copy a script, leaving out the opening SET commands for settings that the server lacks."""
    with script.open("rb") as source, target.open("wb") as copy:
        for line in source:
            setting = re.match(rb"SET (\w+) = ", line)
            if not setting or setting[1].decode() in settings:
                copy.write(line)
            # Filtering stops here, because players' text follows and could look like a SET.
            if line.startswith(b"CREATE "):
                break
        shutil.copyfileobj(source, copy)
