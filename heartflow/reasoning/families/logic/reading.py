"""Sort the sentences of a question into premises, conclusion and what is asked."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from heartflow.reasoning.abstention import OverLimit, Unreadable
from heartflow.reasoning.families.logic.argument import Argument, Ask, FrontEnd, Premise
from heartflow.reasoning.families.logic.linking import split_compounds
from heartflow.reasoning.families.logic.offers import fill_blank, menu_in, read_offer
from heartflow.reasoning.families.logic.readings import have_members, inclusive
from heartflow.reasoning.options import bare
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import (
    Compound,
    Formula,
    atoms,
    individuals,
    nodes,
)

MAX_SENTENCE = 500
MAX_SENTENCES = 120
MARKS = " .。?!:,;…"

_PAUSE = re.compile(r" ?(?:[,:]|—+| -+ ) ?")
_ASKS: tuple[Ask, ...] = get_args(Ask)
_PARTS = ("goal", "asked", "given", "before", "verb", "after")
_ABOUT_OPTIONS = ("equivalent", "refuted", "unproven", "proven", "blank")


@dataclass(frozen=True, slots=True)
class _Question:
    ask: Ask
    goal: str = ""
    asked: str = ""
    given: str = ""
    template: tuple[str, str] = ("", "")


class Reader:
    """Every sentence must be a premise, the conclusion, the question or a label."""

    def __init__(self, problem: Problem, front: FrontEnd) -> None:
        self._problem = problem
        self._front = front
        self._grammar = front.grammar
        self._closed = self._grammar.pattern("closed").search(problem.lowered) is not None
        self._formal = self._grammar.pattern("formal").search(problem.lowered) is not None
        self._premises: list[Premise] = []
        self._goal: Formula | None = None
        self._question: _Question | None = None
        self._menu: tuple[str, ...] = ()
        self._before_question = 0
        self._is_argued = False  # By someone whose premises are not vouched for.
        self._may_ask = True

    def read(self) -> Argument:
        preamble, body = self._split_preamble(self._problem.text)
        sentences = self._front.sentences(body)
        if len(sentences) > MAX_SENTENCES:
            raise OverLimit(f"{MAX_SENTENCES} sentences", f"{MAX_SENTENCES} 句话")
        ends = (len(sentences) - 1,) if "?" in body else (0, len(sentences) - 1)
        for index, sentence in enumerate(sentences):
            at_an_end = index in ends
            self._may_ask = at_an_end or not sentence.endswith((".", "。"))
            if len(sentence) > MAX_SENTENCE:
                raise Unreadable(sentence)
            self._take(sentence.lower().strip(MARKS), sentence)
        question = self._question or self._question_in_options()
        if question is None or (self._is_argued and question.ask not in ("valid", "form")):
            raise Unreadable(sentences[-1] if sentences else body)
        if preamble:
            self._check_preamble(preamble)
        self._find_goal(question)
        return self._argument(question)

    def _question_in_options(self) -> _Question | None:
        """With "True" and "False" to choose from, the last statement is the question."""
        self._before_question = len(self._premises)
        options = [bare(option) for option in self._problem.options]
        if self._goal is None and "true" in options:
            return _Question("truth")
        return _Question("valid") if "valid" in options else None

    def _split_preamble(self, text: str) -> tuple[str, str]:
        """Where only the stated premises count, talk before the argument is announced is none."""
        if self._formal and self._closed:
            announced = self._grammar.pattern("announcement").search(text)
            if announced:
                return text[: announced.end()], text[announced.end() :]
        return "", text

    def _check_preamble(self, preamble: str) -> None:
        if self._grammar.pattern("convention").search(preamble.lower()):
            raise Unreadable(preamble)
        used, talk = self._predicates(), preamble.lower()
        # A word's first letters are enough to look for, and the same in nearly all its forms.
        if not any(all(unit[:3] in talk for unit in self._front.units(p)) for p in used):
            return
        for sentence in self._front.sentences(preamble)[:-1]:
            said = sentence.endswith(".") and self._front.statement(sentence.lower().strip(MARKS))
            if said and any(atom.predicate in used for atom in atoms(said)):
                raise Unreadable(sentence)

    def _take(self, text: str, sentence: str, *, supposed: bool = False) -> None:
        grammar = self._grammar
        self._problem.budget.spend(len(text))
        if not text or self._is_aside(text):
            return None
        text = grammar.strip("lead", text)
        if not text or self._is_aside(text) or self._take_question(text, sentence):
            return None
        if (reported := grammar.strip("attribution", text)) != text:
            self._is_argued = True
            return self._take(reported, sentence)
        pauses = list(_PAUSE.finditer(text))
        for pause in pauses:
            head, tail = text[: pause.start()], text[pause.end() :]
            if pause[0].strip() != "," and (self._is_aside(head) or self._parse_question(head)):
                self._take(head, sentence)
                return self._take(tail, sentence)
            if self._parse_question(grammar.strip("lead", tail)):
                self._take(head, sentence, supposed=True)
                return self._take(tail, sentence)
        if (claim := grammar.strip("goal_label", grammar.strip("therefore", text))) != text:
            return self._set_goal(claim, sentence)
        for pause in pauses:
            tail = grammar.strip("lead", text[pause.end() :])
            if grammar.pattern("therefore").match(tail):
                self._take(text[: pause.start()], sentence, supposed=True)
                return self._take(tail, sentence)
        for found in grammar.matches("because", text):
            self._is_argued = True
            self._take(found["given"], sentence)
            return self._set_goal(found["goal"], sentence)
        if grammar.pattern("about_the_puzzle").search(text):
            raise Unreadable(sentence)
        stated = self._statements(text)
        if not stated and supposed and (supposing := grammar.pattern("supposing").match(text)):
            stated = self._statements(text[supposing.end() :])
        if not stated:
            raise Unreadable(sentence)
        self._premises += stated
        return None

    def _is_aside(self, text: str) -> bool:
        is_aside = self._grammar.fits("aside", text)
        if is_aside:
            self._menu = self._menu or menu_in(text, self._grammar)
        return is_aside

    def _statements(self, text: str, known: frozenset[str] = frozenset()) -> list[Premise]:
        """One statement, or several that were run together with commas."""
        if formula := self._front.statement(text):
            return [Premise(text, self._settled(formula, text, is_goal=False))]
        for splice in self._grammar.pattern("splice").finditer(text):
            head, tail = text[: splice.start()], text[splice.end() :]
            if (first := self._front.statement(head)) is None:
                continue
            known |= {atom.predicate for atom in atoms(first)}
            rest = self._statements(self._grammar.strip("lead", tail), known)
            if not rest or (nodes(first, "implies") and _may_be_consequence(rest[0], known)):
                return []
            return [Premise(head, self._settled(first, head, is_goal=False)), *rest]
        return []

    def _settled(self, formula: Formula, text: str, *, is_goal: bool) -> Formula:
        """A logician's plain "or" is inclusive, and so is that of a conclusion."""
        is_plain = (self._formal or is_goal) and "either " not in text.replace("neither", "")
        return inclusive(formula) if is_plain and nodes(formula, "either") else formula

    def _parse_question(self, text: str) -> _Question | None:
        if not self._may_ask:
            return None
        for phrasing in dict.fromkeys((self._grammar.strip("then", text), text)):
            for ask in _ASKS:
                for found in self._grammar.matches(f"ask_{ask}", phrasing):
                    goal, asked, given, before, verb, after = (found.get(p, "") for p in _PARTS)
                    if found.get("denied"):
                        given = self._grammar.lines("not_so")[0] + given
                    template = (f"{before} {verb}".strip(), after)
                    question = _Question(ask, goal, asked, given, template)
                    if self._is_readable(question):
                        return question
        return None

    def _is_readable(self, question: _Question) -> bool:
        if question.asked:
            return bool(self._front.questions(question.asked))
        return not question.goal or self._front.statement(question.goal) is not None

    def _take_question(self, text: str, sentence: str) -> bool:
        question = self._parse_question(text)
        if question is None:
            return False
        self._menu = self._menu or menu_in(text, self._grammar)
        if self._question is not None:
            if self._grammar.fits("menu", text):
                return True
            if self._question != _Question("truth"):
                raise Unreadable(sentence)
        if question.given:
            self._take(question.given, sentence)
        if self._grammar.pattern("certainly").search(question.asked):
            question = replace(question, ask="follows")
        self._question, self._before_question = question, len(self._premises)
        return True

    def _set_goal(self, text: str, sentence: str) -> None:
        goal = self._front.statement(text)
        if goal is None or self._goal is not None:
            raise Unreadable(sentence)
        self._goal = self._settled(goal, text, is_goal=True)

    def _find_goal(self, question: _Question) -> None:
        unreadable = Unreadable(self._problem.text[-60:])
        if question.goal:
            self._set_goal(question.goal, question.goal)
        elif question.asked:
            if self._goal is not None:
                raise unreadable
            known = self._predicates() | {
                atom.subject for premise in self._premises for atom in atoms(premise.formula)
            }
            goal = min(
                self._front.questions(question.asked),
                key=lambda goal: len(
                    {w for a in atoms(goal) for w in (a.predicate, a.subject)} - known
                ),
            )
            # "Is it here or there?" asks which, not whether.
            if isinstance(goal, Compound) and goal.operator == "either":
                raise unreadable
            self._goal = self._settled(goal, question.asked, is_goal=True)
        elif self._goal is None and question.ask in ("truth", "follows"):
            # "True or false?" is about the one statement after it, or else the one before it.
            if not self._premises or len(self._premises) > self._before_question + 1:
                raise unreadable
            self._set_goal(self._premises.pop().wording, self._problem.text)
        if (self._goal is None) != (question.ask in _ABOUT_OPTIONS) or not self._premises:
            raise unreadable

    def _argument(self, question: _Question) -> Argument:
        options = self._problem.options or self._menu
        if question.ask == "blank":
            options = self._problem.options or self._people(question)
            offers = [fill_blank(option, self._front, question.template) for option in options]
        else:
            offers = [read_offer(option, self._front, question.asked) for option in options]
        claims = [claim for claim in (self._goal, *(offer.claim for offer in offers)) if claim]
        formulas = [premise.formula for premise in self._premises]
        linked = iter(split_compounds(self._front.link(formulas, claims)))
        premises = [replace(premise, formula=next(linked)) for premise in self._premises]
        goal = self._goal and next(linked)
        # Whoever asks "do geckos have fur?" takes it that there are geckos.
        is_generic = question.asked and not self._grammar.pattern("spelled_out").search(
            question.asked
        )
        if is_generic and isinstance(goal, Compound) and goal.operator == "all":
            premises.append(have_members(goal.parts[0]))
        return Argument(
            tuple(premises),
            question.ask,
            goal,
            options,
            tuple(replace(offer, claim=offer.claim and next(linked)) for offer in offers),
            closed=self._closed,
        )

    def _people(self, question: _Question) -> tuple[str, ...]:
        """Those whom "who" may be asking for, spelled as they are in the question."""
        named = individuals(*(premise.formula for premise in self._premises))
        people = [] if question.template[0] else [n for n in named if n in self._front.names]
        spellings = (
            re.search(rf"(?ai)(?<!\w){re.escape(n)}(?!\w)", self._problem.text) for n in people
        )
        return tuple(found[0] for found in spellings if found)

    def _predicates(self) -> set[str]:
        return {atom.predicate for premise in self._premises for atom in atoms(premise.formula)}


def _may_be_consequence(clause: Premise, known: frozenset[str]) -> bool:
    """After "if A, B", a clause that brings in something new may depend on A as well."""
    return not nodes(clause.formula, "implies", "iff", "all", "some") and not any(
        atom.predicate.endswith(other) or other.endswith(atom.predicate)
        for atom in atoms(clause.formula)
        for other in known
    )
