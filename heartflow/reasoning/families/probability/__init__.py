"""Probabilities with coins, dice, urns, numbered tickets and a deck of cards."""

from collections import Counter
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.arithmetic.notation import grammar_for
from heartflow.reasoning.families.probability.events import (
    MATCHES,
    NEED_WHOLE_FACES,
    event_of,
    implied_draws,
    traits_in,
)
from heartflow.reasoning.families.probability.experiments import SOURCES, Facts, Unclear, trials_of
from heartflow.reasoning.parsing.grammar import agreed
from heartflow.reasoning.parsing.patterns import Meaning, leaves
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.counting import Face, Trial, count_ways

MAX_CHARACTERS = 400

_FILES = {"en": ["english.yaml", "english_questions.yaml"], "zh": ["chinese.yaml"]}
# Only colours are told apart: not balls from cubes, a bag from a box, or Tom's roll from Ann's.
_NOT_TOLD_APART = {"en": ["kind_of_article", "name", "vessel"], "zh": ["kind_of_article", "name"]}
_UNNAMED = Face(["unnamed"])
_CUES = ("prob", "chance", "likel", "p(", "率", "可能性", "机会")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if len(text) > MAX_CHARACTERS or not any(cue in text for cue in _CUES):
        return None
    grammar = grammar_for(problem.language, __package__, *_FILES[problem.language])
    meanings = grammar.meanings(text)
    if any(len(grammar.mentions(text, rule)) > 1 for rule in _NOT_TOLD_APART[problem.language]):
        raise Unreadable(problem.text)
    # Two dice that are named only in the event are still what is thrown.
    with_source = [meaning for meaning in meanings if any(fact[0] in SOURCES for fact in meaning)]
    return agreed(_answer(problem, meaning) for meaning in with_source or meanings)


def _answer(problem: Problem, meaning: Meaning) -> Solution:
    facts = Facts.of(meaning)
    [asked], condition = facts.only("ask") or (), facts.only("given") or ()
    if condition and condition[0][0] == "tallies" and len(condition[0][1]) == 2:
        raise Ambiguous  # "Given that one is heads": exactly one, at least one, or this one?
    if "summed" in facts.stated and asked[0] != "sum":
        if asked[0] != "one":
            raise Ambiguous  # "No six" may be about each die or about their sum.
        asked = ("sum", asked[1])
    words = set(leaves((asked, condition)))
    traits = traits_in(words)
    trials = trials_of(facts, implied_draws(asked, "replaced" in facts.stated), traits)
    faces = [face for trial in trials for face in trial.faces]
    if not traits <= Face().union(*faces) or (len(trials) > 1) != ("beside" in words):
        raise Unclear
    if _UNNAMED in faces and words & MATCHES:
        raise Unclear
    if "coin" in facts.stated and asked[0] == "one" and not traits:
        raise Unclear  # A six is about some die that the question didn't bring in.
    if not words & NEED_WHOLE_FACES:
        trials = [_merged(trial, words) for trial in trials]
        faces = [face for trial in trials for face in trial.faces]
    draws = sum(trial.draws for trial in trials)
    given = event_of(condition[0], draws, faces) if condition else lambda _: True
    favourable, possible = count_ways(trials, event_of(asked, draws, faces), given)
    if asked[0] == "none" and draws > 1 and favourable == possible:
        raise Ambiguous  # "Not rolling a 7" with two dice is about their sum.
    chance = Fraction(favourable, possible)
    proof = [
        *(_describe(problem, trial) for trial in trials),
        *[problem.say("Only ways that fit the condition count.", "只计满足条件的结果。")]
        * len(condition),
        problem.say(
            f"Of {possible} equally likely ways, {favourable} are favourable.",
            f"等可能的结果共 {possible} 种，其中 {favourable} 种符合要求。",
        ),
        " = ".join(dict.fromkeys(["P", f"{favourable}/{possible}", str(chance)])),
    ]
    return answer_number(problem, chance, "fraction", proof)


def _merged(trial: Trial, words: set[str]) -> Trial:
    """Faces that the question doesn't tell apart count as one, which keeps the counting short."""
    faces: Counter[Face] = Counter()
    for face, count in trial.faces.items():
        faces[face & words] += count
    return Trial(faces, trial.draws, trial.replaced)


def _describe(problem: Problem, trial: Trial) -> str:
    size = sum(trial.faces.values())
    sizes = " × ".join(str(size if trial.replaced else size - n) for n in range(trial.draws))
    if trial.draws == 1:
        return problem.say(f"One draw from {size}.", f"从 {size} 种可能中取一次。")
    english, chinese = ("independent", "相互独立") if trial.replaced else ("not put back", "不放回")
    return problem.say(
        f"{trial.draws} draws, {english}: {sizes} ways.",
        f"{trial.draws} 次，{chinese}：{sizes} 种。",
    )
