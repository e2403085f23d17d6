"""Who holds what, or what is where, after a series of swaps."""

import re

from heartflow.reasoning.abstention import Undetermined, Unreadable
from heartflow.reasoning.families.swaps.board import WORDS, Entity
from heartflow.reasoning.families.swaps.story import Story
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording, grammar_of
from heartflow.reasoning.problem import Problem, Solution

_QUESTIONS = ("ask", "verify", "order")
_CHINESE_DIGITS = frozenset("一二三四五六七八九")
_VERB = re.compile(rf"(?<![a-z])(?:{'|'.join(WORDS['verbs'])})(?=(?:e?s?|ing)(?![a-z]))")
_BETWEEN_NAMES = re.compile(r",? and |[,、] ?| ")


def solve(problem: Problem) -> Solution | None:
    cues = WORDS["cues"][problem.language]
    if not any(map(problem.lowered.__contains__, cues)):
        return None
    grammar = grammar_of(__package__, problem.language)
    clauses = grammar.read(problem.text)
    # A question in the middle of the story would be about that moment.
    question = clauses.pop(0 if clauses and clauses[0].kind in _QUESTIONS else -1)
    story = Story(problem, grammar)
    story.tell(clauses)
    story.check_swap_count(question)
    if question.kind == "order":
        return _answer_order(problem, story)
    if question.kind not in _QUESTIONS:
        raise Unreadable(str(question))

    board = story.board
    about = story.need(question["about"])
    found = board.held[about] if about in board.held else board.holder_of(about)
    if question.kind == "verify":
        other = story.need(question["other"])
        if (about in board.held) == (other in board.held):
            raise Unreadable(str(question))
        return answer_truth(problem, found == other if found else None, story.proof)
    _check_sense(story, question, about)
    for verb in _VERB.findall(str(question).lower()):
        is_new = problem.lowered.count(verb) == 1 and not question["noun"]
        if is_new and story.relation == "has" and not story.names_the_items(WORDS["verbs"][verb]):
            raise Unreadable(str(question))
    if found is None:
        raise Undetermined
    if not problem.options:
        return Solution(_shown(grammar, question, found), story.proof)

    def holds(option: str) -> bool:
        mention = option.rstrip(".。")
        if known := story.find(mention):
            return known == found
        if said := grammar.match("mention", option):
            return story.find(said["party"]) == found
        if grammar.match("nobody", mention):
            return False
        raise Unreadable(option)

    solution = choose(problem, holds, story.proof)
    # Options that name nothing in the story count as false, which can't prove "none of these".
    if not holds(solution.answer):
        raise Undetermined
    return solution


def _check_sense(story: Story, question: Phrase, about: Entity) -> None:
    """Refuse "where is Ann?" if the story is about her hat, and "who has it?" if it is in a box."""
    wanted = question["want"]
    if wanted == "either":
        sensible = (about in story.board.held) == (story.relation == "in")
    elif about in story.board.held:
        sensible = wanted == "item"
    elif story.relation == "in":
        sensible = wanted == "place"
    else:
        sensible = wanted == "holder" or story.relation == "partner"
    if not sensible or question["relation"] not in ("", story.relation):
        raise Unreadable(str(question))
    if not story.names_the_items(question["noun"]):
        raise Unreadable(str(question))


def _shown(grammar: Wording, question: Phrase, found: Entity) -> str:
    if question["want"] == "place":
        place = grammar.match("place", found.shown)
        # 三 alone doesn't name 三号车, as "3" or "red" names a box.
        if not place or (place["place"] in _CHINESE_DIGITS and "哪" in str(question)):
            return found.shown
        return place["edge"] or place["place"]
    if "numbered" in question:
        numbers = [word for word in found.words if word.isdecimal()]
        return numbers[0] if len(numbers) == 1 else found.shown
    if "colour" not in question:
        return found.shown
    coloured = grammar.match("coloured", found.shown)
    if not coloured:
        raise Undetermined
    return coloured["colour"]


def _answer_order(problem: Problem, story: Story) -> Solution:
    held = story.board.held
    row = {holder.words[-1]: item for holder, item in held.items()}
    order = [item for place in range(1, len(held) + 1) if (item := row.get(str(place)))]
    if story.relation != "in" or len(order) < len(held):
        raise Undetermined

    def read(option: str) -> list[Entity]:
        return [story.need(name) for name in _BETWEEN_NAMES.split(option.strip("[].。"))]

    shown = problem.say(", ", "、").join(item.shown for item in order)
    return answer_value(problem, order, shown, read, story.proof)
