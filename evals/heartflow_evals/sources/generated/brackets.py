"""A sequence of brackets with its last closers cut off; what are they?"""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

_PAIRS = ("()", "[]", "{}", "<>")
_ASKS = {
    "en": "Which closing brackets are needed to finish this sequence? {}",
    "zh": "下面的括号序列还缺哪些右括号？{}",
}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    unclosed = rng.choices(_PAIRS, k=size + 1)
    sequence = "".join(pair[0] + _balanced(rng, rng.randint(0, size + 1)) for pair in unclosed)
    ending = [pair[1] for pair in reversed(unclosed)]
    return Puzzle(_ASKS[language].format(" ".join(sequence)), " ".join(ending))


def _balanced(rng: Random, pairs: int) -> str:
    if not pairs:
        return ""
    pair, inside = rng.choice(_PAIRS), rng.randrange(pairs)
    return pair[0] + _balanced(rng, inside) + pair[1] + _balanced(rng, pairs - 1 - inside)
