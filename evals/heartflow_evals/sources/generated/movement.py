"""A walk with turns; which way does the walker face, or is the walker back at the start?"""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

# Places and headings are complex numbers, so that a turn is a multiplication.
_COMPASS = {
    "en": {1j: "north", 1: "east", -1j: "south", -1: "west"},
    "zh": {1j: "北", 1: "东", -1j: "南", -1: "西"},
}
_TURNS = {
    "en": {1j: "Turn left.", -1j: "Turn right.", -1: "Turn around."},
    "zh": {1j: "向左转。", -1j: "向右转。", -1: "向后转。"},
}
_SAY = {
    "en": {
        "start": "You start facing {}.",
        "step": "Walk {} steps.",
        "head": "Walk {1} steps {0}.",
        "facing": "Which way are you facing?",
        "back": "Are you back where you started?",
    },
    "zh": {
        "start": "你一开始面朝{}。",
        "step": "向前走{}步。",
        "head": "向{}走{}步。",
        "facing": "你现在面朝哪个方向？",
        "back": "你回到起点了吗？",
    },
}
_YES_NO = {"en": ("Yes", "No"), "zh": ("是", "否")}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    compass, say = _COMPASS[language], _SAY[language]
    heading, place = rng.choice(list(compass)), 0j
    told = [say["start"].format(compass[heading])]
    for _ in range(2 * size):
        turn, steps = rng.choice(list(_TURNS[language])), rng.randint(2, 9)
        heading *= turn
        place += heading * steps
        told += [_TURNS[language][turn], say["step"].format(steps)]
    space = " " if language == "en" else ""
    if rng.random() < 0.5:
        return Puzzle(space.join([*told, say["facing"]]), compass[heading], (*compass.values(),))

    # Walk home, or to just beside it, so that "no" isn't nearly always the answer.
    goal = rng.choice([0, 0, 2, 2j])
    for leg in (complex((goal - place).real), (goal - place).imag * 1j):
        if leg:
            told.append(say["head"].format(compass[leg / abs(leg)], int(abs(leg))))
    yes, no = _YES_NO[language]
    return Puzzle(space.join([*told, say["back"]]), no if goal else yes, (yes, no))
