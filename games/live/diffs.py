"""Diffs between state frames, for sockets that ask for changes in place of whole states."""

from typing import Any

# A change is a path of keys and indexes, and its new value. Setting "length" truncates a list.
Change = tuple[tuple[str | int, ...], Any]


def between(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    if old is new:
        return []
    if type(old) is type(new) is dict and old.keys() == new.keys():
        pairs = [(key, old[key], value) for key, value in new.items() if value is not old[key]]
        return [c for key, was, value in pairs for c in between(was, value, (*path, key))]
    if type(old) is type(new) is list and old and type(old[0]) is dict:
        return _between_lists(old, new, path)
    return [] if old == new else [(path, new)]


def _between_lists(old: list[Any], new: list[Any], path: tuple[str | int, ...]) -> list[Change]:
    changes: list[Change] = [((*path, "length"), len(new))] if len(new) < len(old) else []
    for index, item in enumerate(new):
        if index >= len(old) or ("id" in item and item["id"] != old[index]["id"]):
            changes.append(((*path, index), item))
        elif item is not old[index]:
            changes += between(old[index], item, (*path, index))
    return changes
