"""Try every assignment of honesty and guilt, and answer from those that fit."""

import re
from collections.abc import Mapping
from functools import reduce
from operator import and_, or_

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.truth_tellers.reader import Reader
from heartflow.reasoning.families.truth_tellers.statements import Joined, Part, Tally
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.obeying import Unmet
from heartflow.reasoning.options import answer_truth, bare, choose, means_undetermined
from heartflow.reasoning.parsing.tokens import Tokens
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.worlds import Worlds

_NAME_LIST_TAGS = frozenset(
    ["word", "a", "the", "box", "title", "number", "and", "with", "pause", "all", "bound"]
)
_TYPE_TAGS = frozenset(["a", "be", "adverb", "honesty", "type", "pronoun", "s"])
# In a sample answer: "Kim is a knight/knave".
_SLOT = re.compile(r"(\w+) is an? (\w+)/(?:an? )?(\w+)")
_VOWEL_SOUND = re.compile("(?!eu|uni|us)[aeiou]")


class Answerer:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._reader = reader = Reader(problem)
        self._people = reader.tallies.people
        self._asked = reader.question.tally
        traits = ["honest", "guilty"] if reader.tallies.has_deed else ["honest"]
        unknowns = [(trait, person) for trait in traits for person in self._people]
        self._worlds = Worlds(len(unknowns))
        self._where_true = dict(zip(unknowns, self._worlds.where_true, strict=True))
        self._allowed = self._fitting()

    def answer(self) -> Solution:
        solution = {
            "who": self._who,
            "how_many": self._how_many,
            "whether": lambda: answer_truth(self._problem, self._holds(self._asked), ()),
            "which_type": self._which_type,
            "option": self._option,
        }[self._reader.question.kind]()
        if self._reader.partial and means_undetermined(solution.answer):
            raise Undetermined
        return Solution(solution.answer, self._proof(solution.answer), solution.choice)

    def _fitting(self) -> int:
        statements = self._reader.statements
        allowed = self._worlds.every
        if self._reader.tallies.has_deed:
            allowed = self._where(Tally("guilty", True, (), "exactly", 1))
            speakers = [statement.speaker for statement in statements if statement.speaker]
            # A suspect who speaks twice may be right once and wrong once.
            if len(set(speakers)) < len(speakers):
                raise Unreadable(self._problem.text)
        for statement in statements:
            true = self._where_stated(Joined(statement.joint, tuple(statement.parts)))
            if statement.speaker:
                true = ~(true ^ self._where_true["honest", statement.speaker])
            allowed &= true
        if not allowed:
            raise Contradiction
        return allowed

    def _everyone(self, tally: Tally) -> tuple[str, ...]:
        if tally.people:
            return tally.people
        # In a whodunit, one who says nothing is neither telling the truth nor lying.
        if tally.trait == "honest" and self._reader.tallies.has_deed:
            people = [s.speaker for s in self._reader.statements if s.speaker]
        else:
            people = list(self._people)
        return tuple(person for person in people if person != tally.without)

    def _where(self, tally: Tally) -> int:
        if tally.trait == "guilty" and ("guilty", next(iter(self._people))) not in self._where_true:
            raise Unreadable(self._problem.text)
        has = [self._where_true[tally.trait, person] for person in self._everyone(tally)]
        counts = self._worlds.by_count(has if tally.value else [~where for where in has])
        fitting = {
            "all": counts[-1:],
            "none": counts[:1],
            "exactly": counts[tally.number : tally.number + 1],
            "least": counts[tally.number :],
            "most": counts[: tally.number + 1],
            "alike": [counts[0], counts[-1]],
            "unlike": counts[1:-1],
        }[tally.bound]
        return reduce(or_, fitting, 0)

    def _where_stated(self, part: Part) -> int:
        if isinstance(part, Tally):
            return self._where(part)
        parts = [self._where_stated(each) for each in part.parts]
        match part.joint:
            case "if":
                return ~parts[0] | parts[1]
            case "iff":
                return ~(parts[0] ^ parts[1])
            case "not":
                return ~parts[0]
        return reduce(or_ if part.joint == "or" else and_, parts)

    def _holds(self, *tallies: Part) -> bool | None:
        found = reduce(and_, map(self._where_stated, tallies), self._allowed)
        return True if found == self._allowed else None if found else False

    def _about(self, person: str, value: bool = True) -> Tally:
        return Tally(self._asked.trait, self._asked.value == value, (person,))

    def _tokens(self, option: str) -> Tokens:
        return self._reader.grammar.lexicon.tokens(option.rstrip(" .。"))

    def _who(self) -> Solution:
        everyone = self._everyone(self._asked)
        if self._problem.options:
            return choose(self._problem, self._names_them, ())
        truths = {person: self._holds(self._about(person)) for person in everyone}
        found = [self._people[person] for person, truth in truths.items() if truth]
        if None in truths.values() or not found:
            raise Undetermined
        return Solution(self._problem.say(", ", "、").join(found), ())

    def _names_them(self, option: str) -> bool | None:
        """An option must name all who fit, and nobody else."""
        tokens, everyone = self._tokens(option), self._everyone(self._asked)
        tags = {token.tag for token in tokens}
        if tags & {"all", "none"} and tags <= {"all", "none", "of", "them"}:
            named = everyone if "all" in tags else ()
        elif tags and tags <= _NAME_LIST_TAGS:
            names = tuple(token for token in tokens if token.tag not in ("all", "bound"))
            named = self._reader.tallies.people_in(names, None)
        else:
            return self._holds(*self._reader.read_option(option).parts)
        return self._holds(*(self._about(person, person in named) for person in everyone))

    def _how_many(self) -> Solution:
        def holds(number: int) -> bool | None:
            return self._holds(self._asked._replace(bound="exactly", number=number))

        def offered(option: str) -> bool | None:
            number = parse_integer(bare(option).rstrip("个人"))
            if number is None or number < 0:
                raise Unreadable(option)
            return holds(number)

        if self._problem.options:
            return choose(self._problem, offered, ())
        for number in range(len(self._people) + 1):
            if holds(number):
                return Solution(str(number), ())
        raise Undetermined

    def _which_type(self) -> Solution:
        people = self._everyone(self._asked)

        def offered(option: str) -> bool | None:
            tokens = self._tokens(option)
            values = [token.value == "true" for token in tokens if token.tag in ("type", "honesty")]
            if len(people) == len(values) == 1 and {token.tag for token in tokens} <= _TYPE_TAGS:
                return self._holds(Tally("honest", values[0], people))
            return self._holds(*self._reader.read_option(option).parts)

        if self._problem.options:
            return choose(self._problem, offered, ())
        types = [self._holds(Tally("honest", True, (person,))) for person in people]
        if None in types:
            raise Undetermined
        words = [self._word(bool(honest)) for honest in types]
        named = {self._people[person]: word for person, word in zip(people, words, strict=True)}
        if template := self._problem.requests.take("template"):
            return Solution(_filled(template, named), ())
        if len(people) == 1:
            return Solution(words[0], ())
        say = self._problem.say
        said = [say(f"{name} is {_a(word)}", f"{name}是{word}") for name, word in named.items()]
        return Solution(say(", ", "，").join(said), ())

    def _word(self, honest: bool) -> str:
        say = self._problem.say
        usual = say("truth-teller", "老实人") if honest else say("liar", "说谎者")
        if self._reader.words.get(not honest) in ("knight", "knave"):
            usual = "knight" if honest else "knave"
        return self._reader.words.get(honest, usual)

    def _option(self) -> Solution:
        def holds(option: str) -> bool | None:
            truth = self._holds(*self._reader.read_option(option).parts)
            return truth if truth is None else truth == self._asked.value

        if not self._problem.options:
            raise Unreadable(self._problem.text)
        return choose(self._problem, holds, ())

    def _proof(self, answer: str) -> list[str]:
        say = self._problem.say
        lines = [f"{n}. {statement.text}" for n, statement in enumerate(self._reader.statements, 1)]
        findings = {
            ("honest", True): say("Telling the truth", "说真话"),
            ("honest", False): say("Lying", "说假话"),
            ("guilty", True): say("The one who did it", "做这件事的人"),
        }
        count = self._allowed.bit_count()
        lines.append(
            say(
                f"Every case was tried. Cases that fit all the statements: {count}.",
                f"逐一检验所有可能，有 {count} 种与每句话的真假相符。",
            )
        )
        for (trait, value), label in findings.items():
            found = [
                self._people[person]
                for (kind, person), where in self._where_true.items()
                if kind == trait and not self._allowed & (~where if value else where)
            ]
            if found:
                lines.append(f"{label}: {', '.join(found)}")
        return [*lines, say(f"So: {answer}", f"所以：{answer}")]


def _a(noun: str) -> str:
    return f"an {noun}" if _VOWEL_SOUND.match(noun) else f"a {noun}"


def _filled(template: str, types: Mapping[str, str]) -> str:
    """The sample answer, if it leaves a choice for each person and says nothing else."""
    slots = _SLOT.findall(template)
    fits = all(types.get(name) in offered for name, *offered in slots)
    rest = _SLOT.sub("", template).replace(" and ", "").strip(",.; ")
    if not fits or rest or sorted(name for name, *_ in slots) != sorted(types):
        raise Unmet
    return _SLOT.sub(lambda slot: f"{slot[1]} is {_a(types[slot[1]])}", template)
