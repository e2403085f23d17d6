"""Sentence embeddings for the `semantic` extra, with a cache on disk."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from heartflow.text import printable

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
Vectors = NDArray[np.float32]

# The number is the format's version: rows of (SHA-256 of model and text, float32 bytes).
_CACHE_FILE = "embeddings-1.sqlite"
# Each batch is saved as it is done, so an interrupted run loses little.
_SAVE_EVERY = 512


class EmbeddingError(Exception):
    """The extra isn't installed, or the model or the cache can't be opened."""


class Embedder:
    """Turns texts into rows of unit length, so that a dot product is their cosine.

    The model is a name on the Hugging Face hub or a folder. It loads when first needed.
    """

    def __init__(self, model: str = DEFAULT_MODEL, cache_dir: Path | None = None) -> None:
        self._name = model
        self._cache = (cache_dir or user_cache_path("heartflow")) / _CACHE_FILE

    def embed(self, texts: Sequence[str]) -> Vectors:
        """For what users type: nothing is stored."""
        # The tokenizer refuses lone surrogates.
        sentences = [printable(text) for text in texts]
        vectors = self._model.encode(sentences, normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)

    def embed_cached(self, texts: Sequence[str]) -> Vectors:
        """For a corpus: each text is embedded once, and read from the disk after that."""
        try:
            self._cache.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._cache, timeout=60)) as database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
                stored = self._read_or_embed(database, texts)
        except (OSError, sqlite3.Error) as error:
            raise EmbeddingError(f"Can't use the cache {self._cache}: {error}") from error
        return np.array([np.frombuffer(stored[text], dtype=np.float32) for text in texts])

    def _read_or_embed(
        self, database: sqlite3.Connection, texts: Sequence[str]
    ) -> dict[str, bytes]:
        stored = {}
        for text in texts:
            query = database.execute("SELECT vector FROM vectors WHERE key = ?", [self._key(text)])
            if row := query.fetchone():
                stored[text] = row[0]
        # Texts of like length waste the least on padding.
        absent = sorted(set(texts) - stored.keys(), key=len)
        for start in range(0, len(absent), _SAVE_EVERY):
            batch = absent[start : start + _SAVE_EVERY]
            stored.update(zip(batch, (row.tobytes() for row in self.embed(batch)), strict=True))
            with database:
                rows = [(self._key(text), stored[text]) for text in batch]
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
        return stored

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self._name}\0{text}".encode(errors="surrogatepass")).digest()

    @cached_property
    def _model(self) -> Any:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise EmbeddingError(
                "Embeddings need the `semantic` extra of pytest-heartflow, which isn't installed."
            ) from error
        try:
            return SentenceTransformer(self._name)
        except (OSError, ValueError) as error:
            raise EmbeddingError(f"Can't load the embedding model {self._name}: {error}") from error
