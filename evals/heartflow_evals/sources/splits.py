"""Test, validation and dev splits, told by the names of files and folders."""

import re
from pathlib import Path

_SCORED = ("test", "val", "validation")
_FOR_EXAMPLES = ("dev", "train")
_SHARD = re.compile(r"-[0-9]{5}-of-[0-9]{5}.*")
_SPLIT = re.compile(r"(?<![a-z])(?:test|validation|valid|val)(?![a-z])")


def scored_splits(folder: Path) -> list[Path]:
    """Where a folder is laid out as MMLU's is: its test and validation folders, the best first."""
    dev = _subjects(folder / "dev")
    return [folder / name for name in _SCORED if dev & _subjects(folder / name)]


def subject_of(file: Path) -> str:
    """`anatomy` for test/anatomy_test.csv. The shards of one split share a name."""
    return _SHARD.sub("", file.stem).removesuffix(f"_{file.parent.name}")


def dev_split_of(file: Path) -> Path | None:
    """dev/anatomy_dev.csv for test/anatomy_test.csv, or train.jsonl for test.jsonl."""
    file = file.absolute()
    for split in _FOR_EXAMPLES:
        folder = file.parent.with_name(split) if file.parent.name in _SCORED else file.parent
        other = folder / _SPLIT.sub(split, file.name)
        if other != file and other.is_file():
            return other
    return None


def _subjects(folder: Path) -> set[str]:
    return {subject_of(file) for file in folder.glob("*.csv")}
