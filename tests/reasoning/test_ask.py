"""`heartflow ask`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from heartflow import reason
from heartflow.cli import main
from heartflow.reasoning.explaining import explain
from heartflow.reasoning.registry import BUILT_IN
from heartflow.resources import load_data


def ask(*arguments):
    return CliRunner().invoke(main, ["ask", *arguments], catch_exceptions=False).output


def test_explain_shows_the_requests_and_the_parse():
    printed = ask("--explain", "Hi! What is 2 divided by 3? Round to 2 decimal places.")
    assert printed.startswith("Read as: What is 2 divided by 3?\n  requests: places = 2\n")
    assert "arithmetic: answered 0.67" in printed
    assert "term: 2 divided by 3" in printed


def test_explain_shows_where_reading_stopped():
    printed = ask("--explain", "What is 2 plus 3 times 4, in dog years?")
    assert 'arithmetic: stopped at ", in dog years?"' in printed


def test_explain_as_json():
    assert json.loads(ask("--explain", "--json", "1 + 1 = ?"))["reading"][0] == "Read as: 1 + 1 = ?"


@pytest.mark.parametrize("family", BUILT_IN)
def test_every_family_is_explained_and_keeps_its_verdict(family):
    case = load_data(f"heartflow.reasoning.families.{family}", "corpus.yaml")["cases"][0]
    verdict, lines = explain(case["question"], case.get("choices"))
    assert verdict == reason(case["question"], case.get("choices"))
    assert any(line.startswith(f"  {family}: answered") for line in lines)


def test_chinese_reaches_a_pipe_that_is_set_to_cp1252():
    command = [sys.executable, "-c", "from heartflow.cli import main; main()", "ask"]
    printed = subprocess.check_output(
        [*command, "甲比乙高，乙比丙高。谁最高？"], env={**os.environ, "PYTHONIOENCODING": "cp1252"}
    )
    assert printed.decode().startswith("甲")
