"""Converting a game's options to and from its columns. All but three have the same names."""

from typing import Any

from games.engine import Options
from games.engine.options import flatten, unflatten

_RENAMED = {"rounds": "round_count", "seats": "seat_count", "boards": "visibility"}
_COLUMNS = {name: _RENAMED.get(name, name) for name in flatten(Options("solo"))}


def columns_of(options: Options) -> dict[str, Any]:
    return {_COLUMNS[name]: value for name, value in flatten(options).items()}


def options_in(record: dict[str, Any]) -> Options:
    return unflatten({name: record[column] for name, column in _COLUMNS.items()})
