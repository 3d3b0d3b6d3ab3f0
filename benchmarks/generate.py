"""Writes a seeded, realistic ZAIP project of a given size."""

import argparse
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.synthetic.draft import Batch, Draft, Variant
from benchmarks.synthetic.framework import framework
from benchmarks.synthetic.work import conversation, initiative, maintenance

SMALLEST = 100
_MONTHS = 24

Piece = Callable[[Draft], None]
_DONE: list[Piece] = [partial(initiative, done=True), partial(maintenance, done=True)]
_OPEN: list[Piece] = [partial(initiative, done=False), partial(maintenance, done=False), conversation]


@dataclass(frozen=True)
class Generated:
    """`records` holds the paths of the records, without attachments, Rules and other documents."""

    root: Path
    records: list[str]

    @property
    def tasks(self) -> list[str]:
        return [path for path in self.records if "/task/" in path]


def generate(root: Path, size: int, *, seed: int = 0, variant: Variant | str = Variant.MIXED) -> Generated:
    """Write `size` files; for the `yaml` variant, `size` records and the documents that they need."""
    records = []
    for batch in _batches(Draft(seed, Variant(variant)), size):
        write_files(root, batch.files)
        records += batch.records
    return Generated(root, records)


def write_files(root: Path, files: dict[str, str]) -> None:
    for folder in {path.rpartition("/")[0] for path in files}:
        (root / folder).mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        (root / path).write_bytes(text.encode())


def _batches(draft: Draft, size: int) -> Iterator[Batch]:
    """Take the pieces in turn, leaving out each once it no longer fits."""
    only_yaml = draft.variant is Variant.YAML
    framework(draft)
    yield draft.batch
    written = 0 if only_yaml else len(draft.batch.files)
    pieces = deque(_OPEN if only_yaml else _DONE + _OPEN)
    while written < size:
        year, month = divmod(written * _MONTHS // size, 12)
        draft.month, draft.batch = f"{2024 + year}-{month + 1:02}", Batch()
        piece = pieces.popleft()
        piece(draft)
        grown = written + len(draft.batch.records if only_yaml else draft.batch.files)
        if grown <= size:
            written = grown
            pieces.append(piece)
            yield draft.batch


def project_size(text: str) -> int:
    if int(text) < SMALLEST:
        raise argparse.ArgumentTypeError(f"{text} is too small: the least is {SMALLEST}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.generate", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder")
    parser.add_argument("--files", type=project_size, default=1000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variant", choices=[variant.value for variant in Variant], default="mixed")
    options = parser.parse_args()
    if options.folder.exists() and (options.folder.is_file() or any(options.folder.iterdir())):
        parser.error(f"{options.folder} is not an empty folder")
    project = generate(options.folder, options.files, seed=options.seed, variant=options.variant)
    print(f"wrote {len(project.records):,} records to {project.root}")


if __name__ == "__main__":
    main()
