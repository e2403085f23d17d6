"""The Chinese front end."""

import re
from collections.abc import Mapping, Sequence

from heartflow.reasoning.families.logic.argument import ABLE, Cut, Doubt
from heartflow.reasoning.families.logic.chinese.clauses import Clauses
from heartflow.reasoning.families.logic.chinese.spelling import GRAMMAR, mask, tidy
from heartflow.reasoning.families.logic.chinese.subjects import (
    generalise_classes,
    names_in,
    split_subjects,
    subjects_in,
    supply_objects,
    supply_subjects,
)
from heartflow.reasoning.families.logic.linking import Referents, is_about_one_time
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import Atom, Formula

_TIME = re.compile("|".join(sorted(GRAMMAR.lines("time"), key=len, reverse=True)))
_PARTICLE = re.compile("(?:[吗呢不]|(?<![什怎那这多])么|(?<=了)没有?|没有$)$|到底|究竟")
_EITHER_WAY = re.compile(r"(.)[不没]\1")
_NEGATED = re.compile("[不没]有?")
_BEFORE_NOUN = re.compile("(?:是|所有的?|有[些的]|的)一?[个只位名种]?")
_LONGEST_ECHO = 4


class Chinese:
    def __init__(self, problem: Problem, second_thoughts: frozenset[Doubt] = frozenset()) -> None:
        self._problem = problem
        self.grammar = GRAMMAR
        whole = mask(tidy("。".join([problem.lowered, *problem.options]).lower()))
        self._one_time = is_about_one_time(_TIME.findall(whole), problem.lowered, GRAMMAR)
        self.names = names_in(whole)
        self._nouns = _BEFORE_NOUN.sub("是", problem.lowered)
        self._clauses = Clauses(
            whole,
            subjects_in(whole),
            problem.budget,
            indefinite_is_all="extent" not in second_thoughts,
        )
        self.doubts = self._clauses.doubts

    def rereading(self, second_thoughts: frozenset[Doubt]) -> "Chinese":
        return Chinese(self._problem, second_thoughts)

    def sentences(self, text: str) -> list[str]:
        return [
            part
            for s in sentences(tidy(text))
            for part in re.split(r";|\.(?![0-9])(?<=\D\.)", s)
            if part
        ]

    def statement(self, text: str) -> Formula | None:
        text = _TIME.sub("", text).lstrip(",") if self._one_time else text
        return self._clauses.statement(mask(text))

    def questions(self, text: str) -> list[Formula]:
        text = _PARTICLE.sub("", text).replace("能否", "能")
        # 是不是所有猫都… asks about the clause, and 有没有下雨 about 下雨.
        text = re.sub("^是不是|是否|是不是(?=一定|[会能在有])", "", text)
        text = re.sub("^(?:一定|必然|肯定)(?=有|存在|所有|没有)", "", text)
        plain = _EITHER_WAY.sub(r"\1", text)
        readings = [plain, text.replace("有没有", ""), re.sub("(?:正确|成立|对)$", "", plain)]
        return [read for read in map(self.statement, dict.fromkeys(readings)) if read]

    def echo(self, option: str, question: str) -> bool | None:
        plain = _EITHER_WAY.sub(r"\1", _PARTICLE.sub("", question))
        option = re.sub("^(?:一定|肯定|必然)", "", option)
        negated = _NEGATED.match(option)
        repeated = option[negated.end() if negated else 0 :].rstrip("了的")
        if not question or _NEGATED.search(plain) or len(repeated) > _LONGEST_ECHO:
            return None
        is_echo = repeated in plain and not any(name in option for name in self.names)
        return not negated if is_echo and (repeated or negated) else None

    def link(self, premises: Sequence[Formula], claims: Sequence[Formula]) -> list[Formula]:
        split = supply_objects(split_subjects([*premises, *claims]))
        resolved = Referents(GRAMMAR, self.names).resolve_all(split, len(premises))
        return generalise_classes(supply_subjects(resolved), self._problem.text)

    def cut(self, phrase: Atom, alone: Mapping[str, Atom], *, is_class: bool) -> Cut | None:
        word, marked, noun = phrase.predicate.partition(" ")
        if " " in noun:
            return None  # In 聪明的人的朋友 it is not the 朋友 who is 聪明.
        if not marked:
            # Without 的, the two may be one word: 黑板 need not be 黑, nor 大学生 大.
            found = GRAMMAR.pattern("attribute").match(word)
            if not found or len(word) == found.end():
                return None
            word, noun = found[0], word[found.end() :]
        # 喜欢小王的猫 may be a cat that likes him, or the liking of his cat.
        if word.startswith(ABLE) or (GRAMMAR.pattern("verb").match(word) and not is_class):
            return None
        modifier, head = (alone.get(part) or Atom(part, wording=part) for part in (word, noun))
        # 老师的朋友 is no 老师, though 老师 is said alone.
        is_said = f"很{word}" in self._problem.text or GRAMMAR.pattern("verb").match(word)
        is_quality = GRAMMAR.lists("adjectives", word) or (word in alone and is_said)
        if not is_quality or GRAMMAR.fits("not_of_its_kind", word):
            return Cut(modifier, head)
        is_relative = GRAMMAR.lists("relative_adjectives", word)
        return Cut(modifier, head, True, not GRAMMAR.lists("manners", word), is_relative)

    def is_name(self, subject: str) -> bool:
        return (
            subject in self.names
            or GRAMMAR.fits("pronoun", subject)
            or (len(subject) in (2, 3) and GRAMMAR.fits("surname", subject[0]))
        )

    def is_noun(self, atom: Atom) -> bool:
        is_quality = GRAMMAR.lists("adjectives", atom.predicate) or atom.predicate.startswith(ABLE)
        return not is_quality and f"是{atom.wording}" in self._nouns

    def deed(self, fact: Atom, sentence: str) -> str | None:
        is_state = GRAMMAR.lists("adjectives", fact.predicate) or GRAMMAR.fits("state", sentence)
        return None if is_state and "了" not in sentence else fact.wording

    def units(self, phrase: str) -> frozenset[str]:
        return frozenset(phrase.removeprefix(ABLE)) - {" "}

    def opposed(self, said: Sequence[Atom]) -> list[tuple[Atom, Atom]]:
        return []  # Verbs have one form, so the list of contraries covers them.

    def are_distinct(self, first: Atom, second: Atom) -> bool:
        pair = {first.predicate, second.predicate}
        return pair <= GRAMMAR.words("animals") or pair <= GRAMMAR.words("adjectives")

    def are_related(self, first: str, second: str) -> bool:
        groups = (group.split() for line in GRAMMAR.lines("related") for group in line.split(","))
        return any(
            any(word in first and word not in second for word in group)
            and any(word in second and word not in first for word in group)
            for group in groups
        )
