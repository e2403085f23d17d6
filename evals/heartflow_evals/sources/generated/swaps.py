"""People swap things in pairs; what does one of them hold at the end?"""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.names import people
from heartflow_evals.sources.generated.puzzle import Puzzle

_THINGS = {
    "en": ["kite", "drum", "map", "scarf", "lamp", "coin", "whistle", "compass"],
    "zh": ["风筝", "铃铛", "地图", "围巾", "台灯", "硬币", "哨子", "指南针"],
}
_HOLDS = {"en": ["{} has a {}.", "{} is holding a {}."], "zh": ["{}拿着{}。", "{}手里有{}。"]}
_SWAPS = {
    "en": ["Then {} and {} swap.", "Next, {} trades with {}."],
    "zh": ["然后{}和{}交换。", "接着{}跟{}换了一下。"],
}
_ASKS = {"en": "What does {} have at the end?", "zh": "最后{}拿着什么？"}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    count = 2 * size + 1
    names = people(rng, language, count)
    things = rng.sample(_THINGS[language], count)
    held = dict(zip(names, things, strict=True))
    told = [rng.choice(_HOLDS[language]).format(*pair) for pair in held.items()]
    for _ in range(count):
        first, second = rng.sample(names, 2)
        held[first], held[second] = held[second], held[first]
        told.append(rng.choice(_SWAPS[language]).format(first, second))
    asked = rng.choice(names)
    told.append(_ASKS[language].format(asked))
    return Puzzle((" " if language == "en" else "").join(told), held[asked], tuple(things))
