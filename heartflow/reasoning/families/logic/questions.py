"""Recognise the sentence that asks, and what it asks."""

from dataclasses import dataclass
from typing import get_args

from heartflow.reasoning.families.logic.argument import Ask, FrontEnd

_ASKS: tuple[Ask, ...] = get_args(Ask)
_PARTS = ("goal", "asked", "given", "before", "verb", "after")
_VARIANTS = ("converse", "inverse")


@dataclass(frozen=True, slots=True)
class Question:
    """`goal` is a statement in question, `asked` a yes-or-no question, `given` a premise in it."""

    ask: Ask
    goal: str = ""
    asked: str = ""
    given: str = ""
    template: tuple[str, str] = ("", "")  # What stands around a blank.
    variant: str = ""  # "converse" or "inverse".


def parse_question(text: str, front: FrontEnd) -> Question | None:
    grammar = front.grammar
    text = grammar.pattern("afterthought").sub("", text)
    for phrasing in dict.fromkeys((grammar.strip("then", text), text)):
        for ask in (ask for ask in _ASKS if grammar.is_cued(f"cue_{ask}", phrasing)):
            for found in grammar.matches(f"ask_{ask}", phrasing):
                goal, asked, given, before, verb, after = (found.get(p, "") for p in _PARTS)
                if found.get("denied"):
                    given = grammar.lines("not_so")[0] + given
                template = (f"{before} {verb}".strip(), after)
                variant = next((name for name in _VARIANTS if found.get(name)), "")
                question = Question(ask, goal, asked, given, template, variant)
                if _is_readable(question, front):
                    return question
    return None


def _is_readable(question: Question, front: FrontEnd) -> bool:
    if question.asked:
        return bool(front.questions(question.asked))
    return not question.goal or front.statement(question.goal) is not None
