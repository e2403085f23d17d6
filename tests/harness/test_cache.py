import math
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from heartflow.models import Likelihoods, Reply, Usage
from heartflow_evals.answering.cache import FILE_NAME, FORMAT, ReplyCache, request_key
from heartflow_evals.errors import InputError


def execute(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        database.execute(statement)


@pytest.fixture
def folder(tmp_path):
    with closing(ReplyCache(tmp_path / "cache")) as cache:
        cache.put("key", Reply("kept"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    "value",
    [
        Reply("答案\0\ud800", "length", "hm", Usage(5, 2, True, 0.25)),
        Likelihoods((-1.5, -math.inf), Usage(7)),
    ],
)
def test_a_value_comes_back_in_a_later_run(tmp_path, value):
    with closing(ReplyCache(tmp_path)) as cache:
        assert cache.get("key") is None
        cache.put("key", value)
    with closing(ReplyCache(tmp_path)) as cache:
        assert cache.get("key") == value


def test_an_empty_reply_is_not_stored(tmp_path):
    with closing(ReplyCache(tmp_path)) as cache:
        cache.put("key", Reply(" \n"))
        assert cache.get("key") is None


def test_the_key_holds_the_model_the_request_and_the_repeat():
    keys = {
        request_key({"model": "a", "seed": 1}, ["hi"], 0),
        request_key({"model": "b", "seed": 1}, ["hi"], 0),
        request_key({"model": "a", "seed": 1}, ["hi "], 0),
        request_key({"model": "a", "seed": 1}, ["hi"], 1),
    }
    assert len(keys) == 4
    assert request_key({"seed": 1, "model": "a"}, ("hi",), 0) in keys


def test_only_a_folder_of_its_own_is_hidden_from_git(tmp_path, folder):
    ReplyCache(tmp_path).close()
    assert (folder / ".gitignore").read_text() == "*\n"
    assert not (tmp_path / ".gitignore").exists()


def test_runs_that_start_together_share_a_new_cache(tmp_path):
    def run(name):
        with closing(ReplyCache(tmp_path / "new")) as cache, ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda n: cache.put(f"{name}{n}", Reply(name)), range(30)))

    with ThreadPoolExecutor(6) as runs:
        list(runs.map(run, "abcdef"))
    with closing(ReplyCache(tmp_path / "new")) as cache:
        assert all(cache.get(f"{name}{n}") == Reply(name) for name in "abcdef" for n in range(30))


WRITE_FOR_EVER = """
import itertools, pathlib, sys
from heartflow.models import Reply
from heartflow_evals.answering.cache import ReplyCache

cache = ReplyCache(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    cache.put(str(number), Reply("x" * 5000))
    print(number, flush=True)
"""


def test_what_was_stored_survives_a_kill(tmp_path):
    command = [sys.executable, "-c", WRITE_FOR_EVER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        stored = [writer.stdout.readline().strip() for _ in range(200)]
        writer.kill()
    with closing(ReplyCache(tmp_path)) as cache:
        assert all(cache.get(key) == Reply("x" * 5000) for key in stored)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database" * 99, lambda data: data[:5000], lambda data: data[:4096] * 3],
)
def test_a_damaged_file_is_reported_and_left_alone(folder, damage):
    path = folder / FILE_NAME
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(InputError, match=r"replies.sqlite: the cache is damaged.*Delete this file"):
        ReplyCache(folder)
    assert path.read_bytes() == damaged


def test_a_damaged_row_is_reported(folder):
    execute(folder, "UPDATE replies SET value = '{}'")
    with closing(ReplyCache(folder)) as cache, pytest.raises(InputError, match="damaged"):
        cache.get("key")


def test_a_newer_format_is_refused(folder):
    execute(folder, f"PRAGMA user_version = {FORMAT + 1}")
    with pytest.raises(InputError, match="Upgrade pytest-heartflow"):
        ReplyCache(folder)


def test_a_file_in_place_of_the_folder(folder):
    with pytest.raises(InputError, match="--heartflow-cache-dir"):
        ReplyCache(folder / ".gitignore")
