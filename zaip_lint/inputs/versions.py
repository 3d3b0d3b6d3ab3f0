"""The version that a package states of itself, and when two versions are the same."""

import re
from collections.abc import Collection

import msgspec
from msgspec import Struct

_METADATA = r"[^/]+\.dist-info/METADATA|(?:[^/]+/)?(?:PKG-INFO|package\.json)"


class _PackageJson(Struct):
    version: str | None = None


def may_be_metadata(path: str) -> bool:
    return bool(re.fullmatch(_METADATA, path))


def own_metadata(paths: Collection[str], top: str | None) -> str | None:
    """Which of those files speaks for the whole artifact. A Python package may ship a `package.json`."""
    wheels = [path for path in paths if path.endswith("/METADATA")]
    if len(wheels) == 1:
        return wheels[0]
    folder = f"{top}/" if top else ""
    return next((folder + file for file in ("PKG-INFO", "package.json") if folder + file in paths), None)


def stated_version(path: str, data: bytes) -> str | None:
    """Raises ValueError for a damaged file."""
    text = data.decode("utf-8-sig", "replace")
    if path.endswith(".json"):
        try:
            return msgspec.json.decode(text, type=_PackageJson).version
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(str(error)) from error
    from email.parser import HeaderParser

    version = HeaderParser().parsestr(text).get("Version", "").strip()
    if not version:
        raise ValueError("it has no `Version`")
    return version


def same_version(first: str, second: str, python: bool = True) -> bool:
    """A leading `v` never matters. To Python, `1.0.0-rc.1` and `1.0rc1` are also one version."""
    if first.strip().removeprefix("v") == second.strip().removeprefix("v"):
        return True
    from packaging.version import Version

    try:
        return python and Version(first) == Version(second)
    except ValueError:
        return False
