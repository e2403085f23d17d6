import random

import pytest
from click.testing import CliRunner

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals.cli import main


class Quiz:
    """Cases with the answer "right", and tiers that are right as often as they are sure."""

    def __init__(self, folder):
        self.folder = folder

    def cases(self, count=60, name="quiz"):
        path = self.folder / f"{name}.csv"
        path.write_text("question,answer\n" + "".join(f"{name} {n},right\n" for n in range(count)))
        return path

    def guesser(self, name, skill, cost=None):
        def guess(question):
            dice = random.Random(name + question)
            confidence = round(dice.random() ** (1 / skill), 2)
            answer = "right" if dice.random() < confidence else "wrong"
            if dice.random() < 0.1:
                answer = None
            return {"answer": answer, "confidence": confidence, "usage": cost and {"cost": cost}}

        return guess

    def cascade(self, name="quiz"):
        return Cascade(
            Tier("keywords", lambda question: "right" if question.endswith("7") else None),
            Tier("classifier", self.guesser("classifier", 1), threshold=0.6),
            ModelTier("small", self.guesser("small", 2, 0.001), threshold=0.8),
            ModelTier("large", self.guesser("large", 9, 0.01)),
            name=name,
        )


@pytest.fixture
def quiz(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Quiz(tmp_path)


@pytest.fixture
def command():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    return run
