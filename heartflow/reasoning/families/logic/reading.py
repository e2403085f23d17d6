"""Sort the sentences of a question into premises, conclusion and what is asked."""

import re
from dataclasses import replace

from heartflow.reasoning.abstention import Abstain, OverLimit, Unreadable
from heartflow.reasoning.families.logic.argument import Argument, FrontEnd, Premise
from heartflow.reasoning.families.logic.assembly import assemble
from heartflow.reasoning.families.logic.offers import menu_in, verdicts_for
from heartflow.reasoning.families.logic.questions import Question, parse_question
from heartflow.reasoning.families.logic.readings import inclusive
from heartflow.reasoning.options import bare
from heartflow.reasoning.parsing.sentences import sentences as split_sentences
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import (
    Compound,
    Formula,
    atoms,
    is_literal,
    nodes,
)

MAX_SENTENCE = 500
MAX_SENTENCES = 120
MARKS = " .。?!:,;…"

_PAUSE = re.compile(r" ?(?:[,:]|—+| -+ ) ?")
_ABOUT_OPTIONS = ("equivalent", "refuted", "unproven", "proven", "condition", "variant", "blank")
# These ask about what was said, whether or not it is true.
_ABOUT_WORDS = ("valid", "form", "assumption", "equivalent")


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
        self._goal_wording = ""
        self._numbered: list[Formula] = []
        self._question: Question | None = None
        self._options = problem.options  # Or else the replies that the text spells out.
        self._before_question = 0
        self._is_concluded = False  # The goal was drawn as a conclusion, not just put forward.
        self._is_argued = False  # By someone whose premises are not vouched for.
        self._may_ask = True
        self._report = ("", 0)  # How the first one opens, and how many premises precede it.
        self._closed_world = False

    def read(self) -> Argument:
        preamble, body = self._split_preamble(self._problem.text)
        sentences = self._front.sentences(body)
        if len(sentences) > MAX_SENTENCES:
            raise OverLimit(f"{MAX_SENTENCES} sentences", f"{MAX_SENTENCES} 句话")
        opens_plainly = "?" in body or self._grammar.pattern("plain_opening").match(body)
        ends = (len(sentences) - 1,) if opens_plainly else (0, len(sentences) - 1)
        for index, sentence in enumerate(sentences):
            at_an_end = index in ends
            self._may_ask = at_an_end or not sentence.endswith((".", "。"))
            if len(sentence) > MAX_SENTENCE:
                raise Unreadable(sentence)
            text = sentence.lower().strip(MARKS)
            if not index and (placed := self._grammar.strip("setting", text)) != text:
                if self._grammar.finds("elsewhere", body):
                    raise Abstain("a rule holds in one place only", "这条规则只在一处成立")
                text = placed
            self._take(text, sentence)
        question = self._question or self._question_in_options()
        if question is None or (self._is_hearsay() and question.ask not in _ABOUT_WORDS):
            raise Unreadable(sentences[-1] if sentences else body)
        if preamble:
            self._check_preamble(preamble)
        question = self._with_goal(question)
        read = Argument(
            tuple(self._premises),
            question.ask,
            self._goal,
            tuple(self._numbered),
            options=self._options,
            closed=self._closed or self._closed_world,
            closed_world=self._closed_world,
            goal_wording=self._goal_wording or question.asked,
        )
        return assemble(read, question, self._problem, self._front)

    def _is_hearsay(self) -> bool:
        return self._is_argued and not self._grammar.pattern("vouched").search(
            self._problem.lowered
        )

    def _question_in_options(self) -> Question | None:
        """With "True" and "False" to choose from, the last statement is the question."""
        self._before_question = len(self._premises)
        options = [bare(option) for option in self._problem.options]
        is_posed = self._goal is None or not self._is_concluded
        if is_posed and any(self._grammar.fits("truth_value", option) for option in options):
            return Question("truth")
        if self._numbered:
            return Question("proven")
        return Question("valid") if "valid" in options else None

    def _split_preamble(self, text: str) -> tuple[str, str]:
        """Where only the stated premises count, talk before the argument is announced is none."""
        if self._formal and self._closed:
            announced = self._grammar.pattern("announcement").search(text)
            if announced:
                return text[: announced.end()], text[announced.end() :]
        return "", text

    def _check_preamble(self, preamble: str) -> None:
        """It may only wonder aloud, and announce the argument."""
        for sentence in split_sentences(preamble.replace('"', "")):
            text = sentence.lower().strip(MARKS)
            is_idle = sentence.endswith("?") or self._grammar.fits("musing", text)
            if not is_idle or self._grammar.pattern("convention").search(text):
                raise Unreadable(sentence)

    def _take(self, text: str, sentence: str, *, supposed: bool = False) -> None:
        grammar = self._grammar
        self._problem.budget.spend(len(text))
        if not text or self._is_aside(text):
            return None
        text = grammar.strip("lead", text)
        if not text or self._is_aside(text) or self._take_question(text, sentence):
            return None
        if number := grammar.pattern("numbered").match(text):
            conclusion = self._front.statement(text[number.end() :])
            if conclusion is None or len(number[1]) != len(self._numbered) + 1:
                raise Unreadable(sentence)
            return self._numbered.append(conclusion)
        if (reported := grammar.strip("attribution", text)) != text:
            if not self._is_argued:
                self._report = (text.removesuffix(reported), len(self._premises))
            self._is_argued = True
            return self._take(reported, sentence)
        pauses = list(_PAUSE.finditer(text))
        for pause in pauses:
            head, tail = text[: pause.start()], text[pause.end() :]
            if pause[0].strip() != "," and (self._is_aside(head) or self._parse_question(head)):
                self._take(head, sentence)
                return self._take(tail, sentence)
        for pause in pauses:
            head, tail = text[: pause.start()], text[pause.end() :]
            if self._is_aside(head) or self._opens_with_question(grammar.strip("lead", tail)):
                self._take(head, sentence, supposed=True)
                return self._take(tail, sentence)
        for gap in grammar.pattern("before_question").finditer(text) if self._may_ask else ():
            if gap.start() and self._parse_question(text[gap.end() :]):
                self._take(text[: gap.start()].rstrip(","), sentence, supposed=True)
                return self._take(text[gap.end() :], sentence)
        for found in grammar.matches("late_premise", text) if self._may_ask else ():
            if self._parse_question(found["question"]):
                self._take(found["given"], sentence)
                return self._take(found["question"], sentence)
        if (claim := grammar.strip("goal_label", grammar.strip("therefore", text))) != text:
            self._is_concluded = not grammar.pattern("goal_label").match(text)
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
        if supposed and (denied := grammar.pattern("supposed_false").fullmatch(text)):
            text = grammar.lines("not_so")[0] + denied[1]
        stated = self._statements(text)
        if not stated and supposed and (supposing := grammar.pattern("supposing").match(text)):
            stated = self._statements(text[supposing.end() :])
        if not stated and pauses and self._is_aside(text[pauses[-1].end() :]):
            return self._take(text[: pauses[-1].start()], sentence, supposed=supposed)
        if not stated:
            raise Unreadable(sentence)
        self._premises += stated
        return None

    def _is_aside(self, text: str) -> bool:
        if self._grammar.fits("closed_world", text):
            self._closed_world = True
            return True
        is_aside = self._grammar.fits("aside", text)
        if is_aside:
            self._options = self._options or menu_in(text, self._grammar)
        return is_aside

    def _statements(self, text: str, known: frozenset[str] = frozenset()) -> list[Premise]:
        """One statement, or several that were run together with commas."""
        if formula := self._front.statement(text):
            return [Premise(text, self._settled(formula, text, is_goal=False))]
        many = self._grammar.pattern("many").match(text)
        if many and (weakened := self._weakened(text[many.end() :])):
            return [Premise(text, weakened)]
        for splice in self._grammar.pattern("splice").finditer(text):
            head, tail = text[: splice.start()], text[splice.end() :]
            if (first := self._front.statement(head)) is None:
                continue
            known |= {atom.predicate for atom in atoms(first)}
            if self._grammar.pattern("consequence").match(tail):
                return []
            tail = self._grammar.strip("lead", tail)
            rest = self._statements(tail, known)
            if not rest or (nodes(first, "implies") and _may_be_consequence(rest[0], first, known)):
                return []
            return [Premise(head, self._settled(first, head, is_goal=False)), *rest]
        return []

    def _weakened(self, rest: str) -> Formula | None:
        """One "most" proves no more than "some". Two may: their classes must overlap."""
        if len(self._grammar.pattern("many").findall(self._problem.lowered)) > 1:
            return None
        formula = self._front.statement(self._grammar.lines("some_and_all")[0] + rest)
        return formula if formula and nodes(formula, "some") == [formula] else None

    def _settled(self, formula: Formula, text: str, *, is_goal: bool) -> Formula:
        """A logician's plain "or" is inclusive, and so is that of a conclusion."""
        is_plain = (self._formal or is_goal) and "either " not in text.replace("neither", "")
        return inclusive(formula) if is_plain and nodes(formula, "either") else formula

    def _parse_question(self, text: str) -> Question | None:
        return parse_question(text, self._front) if self._may_ask else None

    def _opens_with_question(self, text: str) -> bool:
        """It is a question, or one like "true or false:" and then the statement in question."""
        return any(map(self._parse_question, dict.fromkeys((text, text.partition(":")[0]))))

    def _take_question(self, text: str, sentence: str) -> bool:
        question = self._parse_question(text)
        if question is None:
            return False
        if self._doubts_a_report(text):
            question, self._is_argued = Question("truth"), False
        self._options = self._options or menu_in(text, self._grammar)
        self._options = self._options or verdicts_for(text, question.ask, self._grammar)
        if self._question is not None:
            if self._grammar.fits("menu", text) or (
                self._question.goal and question == Question("truth")
            ):
                return True
            if self._question != Question("truth"):
                raise Unreadable(sentence)
        if question.given:
            self._take(question.given, sentence)
        if self._grammar.pattern("certainly").search(question.asked):
            question = replace(question, ask="follows")
        self._question, self._before_question = question, len(self._premises)
        return True

    def _doubts_a_report(self, text: str) -> bool:
        """After "Ann says that P", "is she right?" asks whether P."""
        speaker, before = self._report
        asked = self._grammar.pattern("is_right").fullmatch(text) if speaker else None
        if asked is None or self._goal is not None or before != len(self._premises) - 1:
            return False
        return asked[1] in speaker or asked[1] in self._grammar.words("anaphors")

    def _set_goal(self, text: str, sentence: str) -> None:
        goal = self._front.statement(text)
        if goal is None or self._goal is not None:
            raise Unreadable(sentence)
        self._goal, self._goal_wording = self._settled(goal, text, is_goal=True), text

    def _with_goal(self, question: Question) -> Question:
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
            question = replace(question, goal=self._premises.pop().wording)
            self._set_goal(question.goal, self._problem.text)
        elif self._goal is None and question.ask in ("valid", "form") and self._ends_in_inference():
            self._goal = self._premises.pop().formula
        if self._numbered and question.ask != "proven":
            raise unreadable
        if (self._goal is None) != (question.ask in _ABOUT_OPTIONS) or not self._premises:
            raise unreadable
        return question

    def _ends_in_inference(self) -> bool:
        last = self._premises[-1] if len(self._premises) > 2 else None
        if last is None or not is_literal(last.formula):
            return False
        return self._grammar.pattern("inferred").search(last.wording) is not None

    def _predicates(self) -> set[str]:
        return {atom.predicate for premise in self._premises for atom in atoms(premise.formula)}


def _may_be_consequence(clause: Premise, rule: Formula, known: frozenset[str]) -> bool:
    """After "if A, B", a clause that brings in something new may depend on A as well."""
    result, said = atoms(rule)[-1], atoms(clause.formula)[0]
    if is_literal(clause.formula) and said.predicate == result.predicate and said != result:
        return True  # "Bo leaves, and Cy leaves too".
    return not nodes(clause.formula, "implies", "iff", "all", "some") and not any(
        atom.predicate.endswith(other) or other.endswith(atom.predicate)
        for atom in atoms(clause.formula)
        for other in known
    )
