"""Facts about the user, in a SQLite file that only its owner can read."""

import os
import sqlite3
import stat
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from heartflow.session.errors import SessionError
from heartflow.session.facts import Fact, akin_to

MAX_FACTS = 1000
_FORMAT = 1
_APPLICATION = int.from_bytes(b"HFlo")
_OWNER_ONLY = 0o600
_SCHEMA = """CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL UNIQUE COLLATE NOCASE,
    category TEXT NOT NULL,
    subjects TEXT NOT NULL
)"""


class Memory:
    """One user's facts. Threads may share a Memory, and processes may share its file.

    It keeps the latest 1,000.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser()
        self._lock = threading.RLock()
        self._facts: dict[int, Fact] = {}
        self._read_at: int | None = None
        with self._guarded():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Closing any handle on the file would drop SQLite's locks, so make one only once.
            if not self.path.exists():
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, _OWNER_ONLY))
            self._database = sqlite3.connect(
                self.path.absolute(), timeout=30, isolation_level=None, check_same_thread=False
            )
            self._close = weakref.finalize(self, self._database.close)
            self._prepare()

    def facts(self) -> dict[int, Fact]:
        """By id, oldest first."""
        with self._guarded():
            version = self._pragma("data_version")  # Changes when another connection writes.
            if version != self._read_at:
                rows = self._database.execute("SELECT * FROM facts ORDER BY id")
                # An id is never used twice, so a fact that was read before is still right.
                self._facts = {
                    number: self._facts.get(number) or Fact(text, category, tuple(subjects.split()))
                    for number, text, category, subjects in rows
                }
                self._read_at = version
            return dict(self._facts)

    def remember(self, facts: Sequence[Fact]) -> None:
        """A write waits for the disk, so what is already known is not written again."""
        known = {fact.text for fact in self.facts().values()} if facts else set()
        new = [fact for fact in facts if fact.text not in known]
        rows = [(fact.text, fact.category, " ".join(fact.subjects)) for fact in new]
        if not rows:
            return
        with self._writing():
            self._database.executemany("INSERT OR REPLACE INTO facts VALUES (NULL, ?, ?, ?)", rows)
            self._database.execute(
                "DELETE FROM facts WHERE id <= "
                "(SELECT id FROM facts ORDER BY id DESC LIMIT 1 OFFSET ?)",
                [MAX_FACTS],
            )

    def forget(self, facts: Iterable[Fact], marks: frozenset[str] = frozenset()) -> list[Fact]:
        """Erase the facts, and all that share a distinctive part with them or have one of `marks`.

        Gives what was erased. Nothing of it is left in the file's bytes.
        """
        targets = set(facts)
        is_akin = akin_to(targets, marks)
        with self._guarded():
            with self._writing():
                doomed = {
                    number: fact
                    for number, fact in self.facts().items()
                    if fact in targets or is_akin(fact)
                }
                self._database.executemany("DELETE FROM facts WHERE id = ?", zip(doomed))
            if doomed:
                self._database.execute("VACUUM")
        return list(doomed.values())

    def discard(self, facts: Iterable[Fact]) -> None:
        """Take out these facts alone, as ones that no longer hold."""
        texts = {fact.text for fact in facts} & {fact.text for fact in self.facts().values()}
        if texts:
            with self._writing():
                self._database.executemany("DELETE FROM facts WHERE text = ?", zip(texts))

    def close(self) -> None:
        with self._lock:
            self._close()

    def _prepare(self) -> None:
        self._pragma("secure_delete = ON")
        self._database.execute("PRAGMA temp_store = MEMORY")
        if not self._pragma("schema_version"):
            with self._writing():
                if not self._pragma("schema_version"):  # Another process may have come first.
                    self._database.execute(_SCHEMA)
                    self._database.execute(f"PRAGMA application_id = {_APPLICATION}")
                    self._database.execute(f"PRAGMA user_version = {_FORMAT}")
        if self._pragma("application_id") != _APPLICATION:
            raise SessionError(f"{self.path} is a database of another program; it is unchanged.")
        if (found := self._pragma("user_version")) != _FORMAT:
            raise SessionError(f"{self.path} has format {found}; this version reads {_FORMAT}.")
        if self.path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            self.path.chmod(_OWNER_ONLY)

    def _pragma(self, statement: str) -> int:
        return int(self._database.execute(f"PRAGMA {statement}").fetchone()[0])

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._guarded(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            try:
                yield
            finally:
                self._read_at = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (OSError, sqlite3.Error) as error:
                raise SessionError(f"Can't use the memory file {self.path}: {error}") from error
