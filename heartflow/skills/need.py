"""Whether a message calls for a skill at all. Most of what people say to an agent doesn't."""

from typing import Literal

from heartflow.skills.decompose import Decomposition, cue
from heartflow.skills.index import CLOSE_FIT, POOR_FIT, SURE_FIT
from heartflow.skills.lexicon import lexicon, split_words
from heartflow.skills.ranking import Ranker, Ranking, best_first
from heartflow.skills.taxonomy import work_terms

_Form = Literal["order", "question", "remark"]

_APT_NAME = 0.5  # The share of a skill's name that the message accounts for.
_CONSIDERED = 5
_SAME_MEANING = 0.5  # A cosine.
_JARGON = 0.6  # Evidence of a domain: about two words of its glossary.
_ENDS = 600  # Characters. People say what they want at the start or the end.
_KEYWORDS = 4  # Up to this many words, with no grammar, are a task's title.
# How many terms of some trade make a message work.
_ABOUT_A_JOB = 1.0
_ASKING_HOW = 1.5
_IN_PASSING = 2.0
_ASKING_ABOUT = 3.0


def needs_skill(
    text: str, task: Decomposition, installed: int, ranker: Ranker, ranking: Ranking
) -> bool:
    """The first `installed` of the ranker's skills are the installed ones."""
    if len(text) > 2 * _ENDS:
        text = f"{text[:_ENDS]}\n{text[-_ENDS:]}"
    form = _form(text)
    if _is_work(text, task, form):
        return True
    candidates = ranking.closeness if form == "order" else ranking.closeness[:installed]
    if candidates.max(initial=0) >= _SAME_MEANING:
        return True
    if form == "remark":
        return False

    def fits(skill: int, least: float, *, named: bool = False) -> bool:
        by_name = not named or ranking.name_coverage[skill] >= _APT_NAME
        return by_name and ranker.index.fit(skill, task.concepts) >= least

    # Whoever installed a skill for the weather wants it used, however the question is put.
    own = best_first(ranking.overall[:installed], _CONSIDERED)
    if any(fits(skill, SURE_FIT) or fits(skill, POOR_FIT, named=True) for skill in own):
        return True
    best = best_first(ranking.overall, _CONSIDERED)
    return form == "order" and any(fits(skill, CLOSE_FIT, named=True) for skill in best)


def _form(text: str) -> _Form:
    """A request that a model answers from what it knows counts as a question."""
    if cue("chat").search(text):
        return "question"
    if cue("polite_order").search(text):
        return "order"
    if cue("question").search(text):
        return "question"
    if cue("order").search(text):
        return "order"
    words = split_words(text)
    title = len(words) <= _KEYWORDS and all(map(lexicon().stem, words))
    return "order" if title and not cue("remark").search(text) else "remark"


def _is_work(text: str, task: Decomposition, form: _Form) -> bool:
    # "Machine learning" is one term, though "learning" is one too.
    heads = {concept.head for concept in task.concepts} & work_terms().keys()
    heads -= {part for head in heads if " " in head for part in head.split()}
    terms = sum(work_terms()[head] for head in heads) + bool(cue("file").search(text))
    jargon = max(task.domain_evidence.values(), default=0)
    material, handles = cue("material").search(text), cue("handling").search(text)
    if form == "order":
        signs = sum(map(bool, (handles, material, terms or jargon)))
        return terms >= _ABOUT_A_JOB or signs > 1
    if cue("fault").search(text):
        return terms >= _ABOUT_A_JOB or jargon >= _JARGON
    if form == "remark" and cue("closing").search(text):  # "Thanks, the slides look great"
        return terms >= _ASKING_ABOUT
    if cue("knowledge").search(text) and not material:
        return terms >= _ASKING_ABOUT
    if handles or (material and form == "question"):
        return terms >= _ABOUT_A_JOB
    return terms >= (_ASKING_HOW if cue("how_to").search(text) else _IN_PASSING)
