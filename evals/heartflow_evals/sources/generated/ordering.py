"""People in a hidden order, with a comparison of each two neighbours."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from heartflow.text import Language
from heartflow_evals.sources.generated.names import people
from heartflow_evals.sources.generated.puzzle import Puzzle


class _Scale(NamedTuple):
    """In a comparison, {0} is the one ahead. A question has a place for a rank, as in "second"."""

    comparisons: tuple[str, ...]
    questions: tuple[str, str]


_SCALES = {
    "en": (
        _Scale(
            ("{0} is taller than {1}.", "{1} is shorter than {0}.", "{1} isn't as tall as {0}."),
            ("Who is the {}tallest?", "Who is the {}shortest?"),
        ),
        _Scale(
            ("{0} is older than {1}.", "{1} is younger than {0}.", "{0} was born before {1}."),
            ("Who is the {}oldest?", "Who is the {}youngest?"),
        ),
        _Scale(
            ("{0} arrived before {1}.", "{1} arrived after {0}.", "{1} arrived later than {0}."),
            ("Who arrived {}earliest?", "Who arrived {}latest?"),
        ),
        _Scale(
            ("{0} scored higher than {1}.", "{1} got a lower score than {0}."),
            ("Who scored the {}highest?", "Who had the {}lowest score?"),
        ),
    ),
    "zh": (
        _Scale(("{0}比{1}高。", "{1}比{0}矮。", "{1}没有{0}高。"), ("谁{}高？", "谁{}矮？")),
        _Scale(("{0}比{1}重。", "{1}比{0}轻。", "{1}不如{0}重。"), ("{}重的是谁？", "谁{}轻？")),
        _Scale(("{0}跑得比{1}快。", "{1}比{0}跑得慢。"), ("谁跑得{}快？", "谁跑得{}慢？")),
        _Scale(("{0}的年龄比{1}大。", "{1}的年龄比{0}小。"), ("谁的年龄{}大？", "谁的年龄{}小？")),
    ),
}
_RANKS = {"en": ("", "second ", "third "), "zh": ("最", "第二", "第三")}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    order = people(rng, language, 2 * size + 1)
    scale = rng.choice(_SCALES[language])
    clues = [rng.choice(scale.comparisons).format(*pair) for pair in pairwise(order)]
    rng.shuffle(clues)
    rank, from_behind = rng.randrange(size), rng.randrange(2)
    question = scale.questions[from_behind].format(_RANKS[language][rank])
    answer = order[-1 - rank if from_behind else rank]
    text = (" " if language == "en" else "").join([*clues, question])
    return Puzzle(text, answer, tuple(rng.sample(order, len(order))))
