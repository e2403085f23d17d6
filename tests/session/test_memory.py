import json
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from heartflow.cli import main
from heartflow.session import Fact, Memory, Session, SessionError
from heartflow.session.memory import MAX_FACTS

JOB = Fact("I work at Zentrix", "work", ("work",))
SISTER = Fact("My sister left Zentrix", "family", ("relatives",))
TEA = Fact("I prefer tea\x1b[31m", "preference")


@pytest.fixture
def memory(tmp_path):
    with closing(Memory(tmp_path / "new" / "memory")) as memory:
        memory.remember([JOB, SISTER, TEA])
        yield memory


def run(memory, *arguments):
    return CliRunner().invoke(main, ["memory", *arguments, "--memory", str(memory.path)])


def test_only_the_owner_can_read_the_file(memory):
    assert stat.S_IMODE(memory.path.stat().st_mode) == 0o600
    memory.path.chmod(0o644)
    Memory(memory.path).close()
    assert stat.S_IMODE(memory.path.stat().st_mode) == 0o600


def test_forgetting_leaves_no_bytes_in_a_file_of_many_pages(memory):
    memory.remember([Fact(f"I like tune{n} " + "la " * 30, "preference") for n in range(300)])
    assert memory.forget([JOB]) == [JOB, SISTER]
    assert list(memory.path.parent.iterdir()) == [memory.path]
    assert b"Zentrix" not in memory.path.read_bytes()
    assert len(memory.facts()) == 301


def test_the_oldest_facts_make_way(memory):
    memory.remember([Fact(f"I like tune{n}", "preference") for n in range(MAX_FACTS - 1)])
    facts = list(memory.facts().values())
    assert (len(facts), facts[0]) == (MAX_FACTS, TEA)


@pytest.mark.parametrize("shared", [True, False], ids=["one Memory", "one file"])
def test_many_threads_lose_nothing(tmp_path, shared):
    path = tmp_path / "memory"
    source = Memory(path) if shared else path

    def talk(number):
        session = Session(memory=source)
        session.observe(f"I work at Firm{number}")
        if number % 2:
            session.observe(f"Forget about Firm{number}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(talk, range(16)))
    kept = {fact.text for fact in Memory(path).facts().values()}
    assert kept == {f"I work at Firm{number}" for number in range(0, 16, 2)}


@pytest.mark.parametrize(
    ("statement", "message"),
    [("PRAGMA user_version = 2", "has format 2"), ("PRAGMA application_id = 0", "another program")],
)
def test_an_unknown_database_is_left_unchanged(memory, statement, message):
    with closing(sqlite3.connect(memory.path)) as database:
        database.execute(statement)
    before = memory.path.read_bytes()
    with pytest.raises(SessionError, match=message):
        Memory(memory.path)
    assert memory.path.read_bytes() == before


def test_the_command_names_a_file_that_is_no_database(memory):
    memory.path.write_text("notes " * 50)
    result = run(memory, "list")
    assert (result.exit_code, "not a database" in result.output) == (1, True)


def test_list(memory):
    assert "   1  work        I work at Zentrix\n" in run(memory, "list").output
    assert "\x1b" not in run(memory, "list").output
    assert json.loads(run(memory, "list", "--json").output)[1]["subjects"] == ["relatives"]


@pytest.mark.parametrize(
    ("arguments", "status", "left"),
    [
        (["zentrix"], 0, [TEA]),
        (["--id", "3"], 0, [JOB, SISTER]),
        (["--category", "Work"], 0, [TEA]),
        (["--all"], 0, []),
        (["coffee"], 1, [JOB, SISTER, TEA]),
        ([" "], 2, [JOB, SISTER, TEA]),
    ],
)
def test_forget(memory, arguments, status, left):
    assert run(memory, "forget", *arguments).exit_code == status
    assert list(memory.facts().values()) == left
