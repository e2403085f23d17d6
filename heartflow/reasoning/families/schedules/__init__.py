"""Free time: when someone could have gone somewhere, which slot is open, when all can meet."""

from heartflow.reasoning.problem import Problem, Solution

_CUES = {
    "en": (
        "free",
        "busy",
        "what time",
        "slot",
        "availab",
        "book",
        "meeting",
        "when c",
        " gap",
        " day ",
        " fit ",
        "works for",
        "overlap",
        "opening",
    ),
    "zh": ("空", "时间", "时段", "时候", "几点", "点到", "点半", "哪天", "能约"),
}
# Stories and essays are longer than any diary of one day.
_LONGEST = 1500


def solve(problem: Problem) -> Solution | None:
    if len(problem.text) > _LONGEST or not any(
        cue in problem.lowered for cue in _CUES[problem.language]
    ):
        return None
    from heartflow.reasoning.families.schedules.answers import Answerer  # Loaded on first use.

    return Answerer(problem).answer()
