import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from heartflow.cli import main
from tests.support.fake_server import FakeServer, error

HEARTFLOW = Path(sys.executable).with_name("heartflow")


def chat(*arguments, typed="", **environment):
    return CliRunner().invoke(main, ["chat", *arguments], input=typed, env=environment)


def test_a_pipe_gives_a_line_of_json_for_each_message():
    typed = "\ufeffWhat is 6 * 7?\r\n\r\n介绍一下长江\r\n".encode() + b"caf\xe9"
    with FakeServer("A long river.") as server:
        run = chat("--json", typed=typed, HEARTFLOW_MODEL="m", HEARTFLOW_BASE_URL=server.url)
    proved, asked, _ = map(json.loads, run.stdout.splitlines())
    assert run.exit_code == 0
    assert proved["judgment"]["verdict"]["answer"] == "42"
    assert asked["finalResponse"] == "A long river."
    assert server.requests[0].body["messages"][-1]["content"] == "介绍一下长江"


def test_a_reply_cannot_drive_the_terminal():
    with FakeServer("Look \x1b]0;title\x07 here") as server:
        run = chat("--model=m", f"--base-url={server.url}", typed="Name a moon.")
    assert run.stdout == "Look \\x1b]0;title\\x07 here\n"


def test_a_failed_request_is_reported_and_the_chat_goes_on():
    with FakeServer(error(401)) as server:
        run = chat("--model=m", f"--base-url={server.url}", typed="Name a moon.\nWhat is 6 * 7?")
    assert run.exit_code == 1
    assert '"model" failed' in run.stdout
    assert "42" in run.stdout


@pytest.mark.parametrize(
    "argument", ["--model=m", "--base-url=http://127.0.0.1:1", "--memory=notes.txt"]
)
def test_bad_settings_give_a_message(argument, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("Not a database, and not to be lost.")
    run = chat(argument)
    assert run.exit_code != 0
    assert "Error: " in run.stderr
    assert Path("notes.txt").read_text() == "Not a database, and not to be lost."


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_takes_several_lines_as_one_message():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b'"""Ann is older than Bo.\nWho is younger?"""\n/quit\n')
    run = subprocess.run(
        [HEARTFLOW, "chat"], stdin=terminal, capture_output=True, text=True, timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert run.returncode == 0
    assert "no model" in run.stdout
    assert "Bo\n\nProof:" in run.stdout
