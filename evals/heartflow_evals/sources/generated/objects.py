"""A list of things with their numbers; how many are in one category?"""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

# The Chinese nouns carry their measure words.
_CATEGORIES = {
    "en": {
        "fruits": ["apples", "pears", "plums", "bananas"],
        "animals": ["goats", "ducks", "rabbits", "horses"],
        "musical instruments": ["flutes", "drums", "violins", "guitars"],
        "tools": ["hammers", "wrenches", "screwdrivers", "chisels"],
    },
    "zh": {
        "个水果": ["个苹果", "个梨", "个桃子", "根香蕉"],
        "只动物": ["只山羊", "只鸭子", "只兔子", "匹马"],
        "件乐器": ["支笛子", "面鼓", "把小提琴", "把吉他"],
        "件工具": ["把锤子", "把扳手", "把螺丝刀", "把钳子"],
    },
}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    categories = _CATEGORIES[language]
    nouns = rng.sample([noun for nouns in categories.values() for noun in nouns], 1 + 3 * size)
    counts = {noun: rng.randint(2, 9) for noun in nouns}
    asked = next(name for name, members in categories.items() if nouns[0] in members)
    rng.shuffle(nouns)
    total = sum(counts[noun] for noun in nouns if noun in categories[asked])
    if language == "zh":
        listed = "、".join(f"{counts[noun]}{noun}" for noun in nouns)
        return Puzzle(f"我有{listed}。我有多少{asked}？", str(total))
    *most, last = (f"{counts[noun]} {noun}" for noun in nouns)
    return Puzzle(f"I have {', '.join(most)} and {last}. How many {asked} do I have?", str(total))
