"""Replies that were already paid for, in a SQLite file that several runs can share."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from heartflow.cascade import Attempt
from heartflow.models import Likelihoods, Reply, Usage
from heartflow_evals.errors import InputError
from heartflow_evals.plain import attempt_from_dict, fields_of

FORMAT = 1
FILE_NAME = "replies.sqlite"

# An Attempt is what a user's model function gave, under its version.
Stored = Reply | Likelihoods | Attempt

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_STORED = json.JSONEncoder(default=fields_of)
_LOCK_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def request_key(identity: Mapping[str, Any], request: Any, repeat: int) -> str:
    """A digest of all that changes a reply."""
    canonical = _CANONICAL.encode([dict(identity), request, repeat])
    return hashlib.sha256(canonical.encode()).hexdigest()


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class ReplyCache:
    """Any thread may call it. A reply is safe from a killed process once `put` has returned."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._closed = False
        # One connection behind a lock is slow: its holder keeps waiting for the interpreter lock.
        self._idle: SimpleQueue[sqlite3.Connection] = SimpleQueue()
        with self._explained():
            if not folder.is_dir():
                folder.mkdir(parents=True, exist_ok=True)
                (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        try:
            with self._connection() as database:
                self._prepare(database)
        except InputError:
            self.close()
            raise

    def get(self, key: str) -> Stored | None:
        with self._connection() as database:
            rows = database.execute("SELECT value FROM replies WHERE key = ?", (key,)).fetchall()
        try:
            return _decode(rows[0][0]) if rows else None
        except (ValueError, TypeError, KeyError) as error:
            raise self._damaged("a reply can't be read") from error

    def put(self, key: str, value: Stored) -> None:
        """An empty reply is more often a server's fault than a model's, so it is asked again."""
        if isinstance(value, Reply) and not value.text.strip():
            return
        row = (key, _STORED.encode(value))
        with self._connection() as database:
            database.execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", row)

    def close(self) -> None:
        """A reply that was in flight, and comes later than this, is still stored."""
        self._closed = True
        with suppress(Empty):
            while True:
                self._idle.get_nowait().close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            try:
                database = self._idle.get_nowait()
            except Empty:
                database = self._connect()
            try:
                yield database
            finally:
                self._idle.put(database)
                if self._closed:
                    self.close()

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(
            self._path, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            database.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.Error:
            database.close()
            raise
        return database

    # SQLite doesn't wait for the lock when two runs switch a new file to WAL at the same moment.
    @retry(
        retry=retry_if_exception(lambda error: _code(error) == sqlite3.SQLITE_BUSY),
        wait=wait_random(0.01, 0.05),
        stop=stop_after_delay(_LOCK_SECONDS),
        reraise=True,
    )
    def _prepare(self, database: sqlite3.Connection) -> None:
        execute = database.execute
        (version,) = execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise InputError(
                f"{self._path}: this cache has format {version}, and this version reads {FORMAT}. "
                "Upgrade pytest-heartflow, or choose another folder with --heartflow-cache-dir"
            )
        if version < FORMAT:
            execute("PRAGMA journal_mode = WAL")
            execute("CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, value TEXT)")
            execute(f"PRAGMA user_version = {FORMAT}")
        execute("SELECT key, value FROM replies LIMIT 1").fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if _code(error) in _DAMAGE:
                raise self._damaged(str(error)) from error
            raise InputError(
                f"{self._path}: the cache can't be used ({error}). Choose another folder with "
                "--heartflow-cache-dir, or run with --heartflow-no-cache"
            ) from error

    def _damaged(self, detail: str) -> InputError:
        return InputError(
            f"{self._path}: the cache is damaged ({detail}). Delete this file to start a new one, "
            "or run with --heartflow-no-cache"
        )


def _decode(stored: str) -> Stored:
    fields = json.loads(stored)
    if "tier" in fields:
        return attempt_from_dict(fields)
    usage = Usage(**fields["usage"])
    if "values" in fields:
        return Likelihoods(tuple(fields["values"]), usage)
    tokens = fields.get("logprobs")
    logprobs = None if tokens is None else tuple((token, value) for token, value in tokens)
    return Reply(fields["text"], fields["finish_reason"], fields["reasoning"], usage, logprobs)
