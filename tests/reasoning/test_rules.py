"""Every rule of every grammar has an example in a corpus."""

import re
from importlib.resources import files

import pytest

from heartflow.reasoning.parsing.trace import tracing
from heartflow.reasoning.parsing.wording import grammar_of
from heartflow.reasoning.reasoner import reason_with
from heartflow.reasoning.registry import BUILT_IN, families
from heartflow.resources import load_data

# A rule that is only looked for, or only reserves words, never shows in a parse.
LOOKED_FOR = re.compile(r"<(?:not_)?(?:before|after):(\w+)>")
UNSEEN = ("reserved", "boundary", "item_boundary", "text_start", "text_end", "comma")


def rewordings(family):
    """A family's rewordings leave no trace on a question unless one of them applies."""
    package = f"heartflow.reasoning.families.{family}"
    if not files(package).joinpath("rewordings.yaml").is_file():
        return []
    return [grammar_of(package, language).rewording.grammar.lines for language in ("en", "zh")]


@pytest.fixture(scope="module")
def corpus_readings():
    """For each family, the whole readings of the questions in its corpus."""
    found = {}
    for family in BUILT_IN:
        found[family] = []
        for case in load_data(f"heartflow.reasoning.families.{family}", "corpus.yaml")["cases"]:
            with tracing() as readings:
                alone = {family: families()[family]}
                verdict = reason_with(alone, case["question"], case.get("choices"))
            if verdict.solver == family:
                # The clauses around a question have a corpus of their own.
                own = [reading for reading in readings if "courtesy" not in reading.rules]
                found[family] += [reading for reading in own if reading.unread is None]
    return found


@pytest.fixture(scope="module")
def lines_used(corpus_readings):
    return {
        (step.rule, step.line)
        for readings in corpus_readings.values()
        for reading in readings
        for top in reading.steps
        for _, step in top.walk()
    }


@pytest.mark.parametrize("family", BUILT_IN)
def test_every_rule_has_an_example(family, corpus_readings, lines_used):
    lacking = set()
    grammars = [reading.rules for reading in corpus_readings[family]] + rewordings(family)
    for rules in {id(rules): rules for rules in grammars}.values():
        exempt = {*UNSEEN, *LOOKED_FOR.findall(" ".join(map(" ".join, rules.values())))}
        exempt.update(rule for rule in rules if rule.startswith("unless "))
        for rule, lines in rules.items():
            if rule not in exempt and lines_used.isdisjoint((rule, line) for line in lines):
                lacking.add(f"{rule}: {lines[0]}")
    assert not lacking, "\n".join(["Add an example, or delete the rule:", *sorted(lacking)])
