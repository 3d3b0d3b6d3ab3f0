"""Formats in which a folder of a few named files is one scope."""

from collections import defaultdict
from collections.abc import Mapping

from zaip_lint.api import Linking, Node, Reading


def folder_of(path: str) -> str:
    return path.rpartition("/")[0] or "."


def name_of(path: str) -> str:
    return path.rpartition("/")[2].lower()


def by_folder(linking: Linking) -> Mapping[str, Mapping[str, Reading[Node]]]:
    """The readings of each folder, by path."""
    folders: defaultdict[str, dict[str, Reading[Node]]] = defaultdict(dict)
    for path, reading in linking.readings.items():
        folders[folder_of(path)][path] = reading
    return folders
