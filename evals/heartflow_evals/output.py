"""The file that a command's --out names: written whole, and never over someone's work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from heartflow_evals.errors import InputError


def check_replaceable(path: Path, is_ours: Callable[[Path], bool], otherwise: str) -> None:
    """`otherwise` says what is the matter with a file that isn't ours to replace."""
    try:
        if not path.parent.is_dir():
            raise InputError(f"can't write {path}: there is no folder {path.parent}")
        if path.exists() and not path.is_file():
            raise InputError(f"can't write {path}: it is not a file")
        if path.exists() and path.stat().st_size and not is_ours(path):
            raise InputError(f"{path} {otherwise}. Choose another --out, or delete it")
    except OSError as error:
        raise InputError(f"can't write {path}: {error.strerror}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft, which takes the file's place if all goes well."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"can't write {path}: {error.strerror}") from None
