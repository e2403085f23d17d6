"""Answer the question from the arrangements that are left, and write the proof."""

from collections.abc import Callable
from itertools import pairwise

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.families.ordering.amounts import with_amounts_compared
from heartflow.reasoning.families.ordering.facts import WHO, Claim, Fact, Scale
from heartflow.reasoning.families.ordering.frames import unlisted_words
from heartflow.reasoning.families.ordering.headcounts import (
    answer_headcount,
    is_headcount,
    read_number,
)
from heartflow.reasoning.families.ordering.orders import Orders
from heartflow.reasoning.families.ordering.reader import Reader, facts_of, grammar
from heartflow.reasoning.families.ordering.scales import is_position
from heartflow.reasoning.options import answer_truth, bare, choose, means_undetermined
from heartflow.reasoning.parsing.lists import as_prose
from heartflow.reasoning.parsing.tokens import Token
from heartflow.reasoning.parsing.wording import Wording
from heartflow.reasoning.problem import Problem, Solution

_NAME_TAGS = frozenset(
    [
        "word",
        "the",
        "a",
        "one",
        "number",
        "adj",
        "er",
        "piece",
        "unit",
        "slot",
        "kin",
        "gendered",
        "side",
        "scene",
        "counting",
        "errand",
    ]
)
_LIST_TAGS = frozenset(["pause", "comma", "and", "so"])


def answer(problem: Problem) -> Solution:
    """Read with the listed words and, failing that, with those that the text itself defines."""
    listed = grammar(problem.language)
    listed.lexicon.screen(problem.lowered)

    def unlisted_in_text() -> list[Token]:
        return unlisted_words(as_prose(problem.text), listed, problem.language == "zh")

    try:
        answerer = _Answerer(problem, listed)
        solution = answerer.answer()
    except (Unreadable, Undetermined):
        if not (unlisted := unlisted_in_text()):
            raise
    else:
        if not (answerer.names_may_hold_verbs() and (unlisted := unlisted_in_text())):
            return solution
    return _Answerer(problem, listed.knowing(unlisted)).answer()


class _Answerer:
    def __init__(self, problem: Problem, words: Wording) -> None:
        self._problem, self._grammar = problem, words
        self._reader = Reader(problem, words)
        self._question = self._reader.question
        self._shown = self._reader.items.shown
        self._orders: dict[tuple[Scale, bool], Orders] = {}
        self._asked: tuple[Scale, Orders] | None = None

    def answer(self) -> Solution:
        if is_headcount(self._reader):
            return answer_headcount(self._problem, self._reader)
        if len(self._shown) == 1 or self._question.kind in ("size", "gap"):
            raise Unreadable(self._problem.text)
        for scale in self._reader.scales.used:
            self._orders_on(scale, [])  # A contradiction on any scale is reason to abstain.
        solution = {
            "who": self._who,
            "how_many": self._how_many,
            "whether": self._whether,
            "which_way": self._which_way,
            "position": self._position,
            "sort": self._sort,
            "statement": self._statement,
        }[self._question.kind]()
        if means_undetermined(solution.answer) and not self._knows_all_premises():
            raise Undetermined
        return Solution(solution.answer, self._proof(solution.answer), solution.choice)

    def names_may_hold_verbs(self) -> bool:
        """In "the red phone charges faster", the name may have swallowed the verb."""
        return any(" " in name and name.endswith(("s", "ed")) for name in self._shown)

    def _knows_all_premises(self) -> bool:
        """Whether what the facts leave open is really left open by the text."""
        return not self._reader.predicates.partial and self._reader.scales.are_independent()

    def _scale_of(self, fact: Fact) -> Scale:
        used = self._reader.scales.used
        if fact.scale is None and len(used) != 1:
            raise Unreadable(self._problem.text)
        return fact.scale or used[0]

    def _orders_on(self, scale: Scale, claim: Claim) -> Orders:
        may_tie = not (self._reader.distinct or is_position(scale))
        key = scale, may_tie and _allows_ties(claim)
        if key not in self._orders:
            premises = self._premises_on(scale)
            ties = key[1] or (may_tie and _allows_ties(premises))
            self._orders[key] = Orders(list(self._shown), self._reader.size, ties, premises)
        return self._orders[key]

    def _premises_on(self, scale: Scale) -> Claim:
        premises = [row for _, stated in self._reader.premises for row in stated]
        if len(self._reader.scales.used) > 1:
            premises = [row for row in premises if self._only_scale([row]) is scale]
        return with_amounts_compared(premises)

    def _only_scale(self, claim: Claim) -> Scale:
        scales = {self._scale_of(fact) for row in claim for fact in row}
        if len(scales) != 1:
            raise Unreadable(self._problem.text)
        return scales.pop()

    def _holds(self, claim: Claim) -> bool | None:
        scale = self._only_scale(claim)
        orders = self._orders_on(scale, claim)
        self._asked = scale, orders
        self._problem.budget.spend(orders.size * len(claim))
        return orders.holds(claim)

    def _holds_of(self, item: str) -> bool | None:
        def filled(fact: Fact) -> Fact:
            return fact._replace(items=tuple(item if name == WHO else name for name in fact.items))

        return self._holds([[filled(fact) for fact in row] for row in self._question.claim])

    def _pick(
        self,
        values: dict[str, str],
        holds: Callable[[str], bool | None],
        read: Callable[[str], str],
    ) -> Solution:
        """The one value that holds, as it is shown or as an option."""
        if self._problem.options:
            return choose(self._problem, lambda option: holds(read(option)), ())
        truths = {value: holds(value) for value in values}
        proven = [value for value, truth in truths.items() if truth]
        if len(proven) > 1:
            raise Abstain("there is more than one answer", "答案不止一个")
        if not proven or None in truths.values():
            raise Undetermined
        return Solution(values[proven[0]], ())

    def _who(self) -> Solution:
        question, options = self._question, self._problem.options
        first = question.claim[0][0]
        rivals = question.candidates
        if question.comparative and not rivals:
            offered = tuple(self._item(o) for o in options if not means_undetermined(o))
            rivals = offered or tuple(self._shown)
        if not rivals or len(rivals) == self._reader.size:
            solution = self._pick(self._shown, self._holds_of, self._item)
            if (
                self._reader.size > len(self._shown)
                and first.relation not in ("place", "middle")
                and not options
            ):
                raise Undetermined
            return solution
        at_an_end = first.relation == "place" and first.number == 1 and not first.negated
        if first.relation in ("place", "middle", "outer") and not (
            at_an_end and len(facts_of(question.claim)) == 1
        ):
            raise Unreadable(self._problem.text)

        def wins(item: str) -> bool | None:
            if item not in rivals:
                return False
            if not at_an_end:
                return self._holds_of(item)
            pairs = [(item, rival) for rival in rivals if rival != item]
            return self._holds([[Fact("above", first.scale, pair, first.sign)] for pair in pairs])

        return self._pick({rival: self._shown[rival] for rival in rivals}, wins, self._item)

    def _how_many(self) -> Solution:
        truths = [self._holds_of(item) for item in self._shown]
        if None in truths or self._reader.size > len(truths):
            raise Undetermined
        count = str(sum(map(bool, truths)))
        return self._pick({count: count}, lambda value: value == count, self._number)

    def _whether(self) -> Solution:
        if self._question.comparative:
            raise Unreadable(self._problem.text)
        truth = self._holds(self._question.claim)
        if truth is None and self._question.wanted == "possible":
            if not self._knows_all_premises():
                raise Undetermined
            truth = True
        return answer_truth(self._problem, truth, ())

    def _which_way(self) -> Solution:
        facts, ways = facts_of(self._question.claim), self._question.ways
        if len(facts) != 1 or facts[0].negated:
            raise Unreadable(self._problem.text)

        def holds(way: str) -> bool | None:
            if way not in ways:
                raise Unreadable(way)
            return self._holds(
                [[facts[0]._replace(sign=facts[0].sign * (1 if way == ways[0] else -1))]]
            )

        return self._pick({way: way for way in ways}, holds, bare)

    def _position(self) -> Solution:
        fact = self._question.claim[0][0]
        places = {str(n): str(n) for n in range(1, self._reader.size + 1)}
        return self._pick(
            places, lambda n: self._holds([[fact._replace(number=int(n))]]), self._number
        )

    def _sort(self) -> Solution:
        fact = self._question.claim[0][0]

        def holds(order: list[str]) -> bool | None:
            if sorted(order) != sorted(self._shown) or len(order) < self._reader.size:
                raise Unreadable(", ".join(order))
            return self._holds([[Fact("above", fact.scale, p, fact.sign)] for p in pairwise(order)])

        if self._problem.options:
            return choose(self._problem, lambda option: holds(self._order(option, fact.sign)), ())
        places = self._orders_on(self._scale_of(fact), []).example()
        order = [name for _, name in sorted(zip(places, self._shown, strict=False))][:: fact.sign]
        if not holds(order):
            raise Undetermined
        return Solution(self._problem.say(", ", "、").join(self._shown[name] for name in order), ())

    def _statement(self) -> Solution:
        if not self._problem.options:
            raise Unreadable(self._problem.text)

        def holds(option: str) -> bool | None:
            truth = self._holds(self._reader.read_statement(option))
            if self._question.wanted == "possible":
                if not self._knows_all_premises():
                    raise Undetermined
                return truth is not False
            return truth if truth is None else truth == (self._question.wanted == "true")

        return choose(self._problem, holds, ())

    def _tokens(self, option: str) -> tuple[Token, ...]:
        return self._grammar.lexicon.tokens(as_prose(option).rstrip(" .。"))

    def _item(self, option: str) -> str:
        tokens = self._tokens(option)
        owner = next((at for at, token in enumerate(tokens) if token.tag in ("s", "de")), None)
        if owner and all(token.tag == "word" for token in tokens[owner + 1 :]):
            tokens = tokens[:owner]
        if not tokens or any(token.tag not in _NAME_TAGS for token in tokens):
            raise Unreadable(option)
        return self._reader.items.read(tokens)[0]

    def _order(self, option: str, sign: int) -> list[str]:
        """`A, B, C`, or `A > B > C` where the order is asked from the high end."""
        tokens = self._tokens(option.replace(">" if sign > 0 else "<", ",").replace("→", ","))
        if not tokens or any(token.tag not in _NAME_TAGS | _LIST_TAGS for token in tokens):
            raise Unreadable(option)
        listed = tuple(token for token in tokens if token.tag != "so")
        return list(self._reader.items.read(listed or tokens, roster=True))

    def _number(self, option: str) -> str:
        value = self._reader.size if bare(option) == "last" else read_number(option)
        if value is None:
            raise Unreadable(option)
        return str(value)

    def _proof(self, answer: str) -> list[str]:
        say = self._problem.say
        lines = [f"{number}. {text}" for number, (text, _) in enumerate(self._reader.premises, 1)]
        if self._asked:
            scale, orders = self._asked
            names = [*self._shown.values(), *["?"] * (orders.size - len(self._shown))]
            ranked = sorted(zip(orders.example(), names, strict=True))[:: scale.sign]
            chain = ranked[0][1] + "".join(
                f"{' = ' if before == place else ', '}{name}"
                for (before, _), (place, name) in pairwise(ranked)
            )
            count = orders.allowed.bit_count()
            fits = say("Only one order fits", "只有一种顺序符合条件")
            if count > 1:
                fits = say(
                    f"{count} orders fit; all were checked. One",
                    f"有 {count} 种顺序符合条件，已逐一检验。其一",
                )
            lines.append(
                say(
                    f'{fits}, from the "{scale.word}" end: {chain}.',
                    f"{fits}（从“{scale.word}”的一端起）：{chain}。",
                )
            )
        return [*lines, say(f"So: {answer}", f"所以：{answer}")]


def _allows_ties(claim: Claim) -> bool:
    """Things are taken to differ, unless the text speaks of "as tall as" or "no taller than"."""
    return any(
        fact.relation == "level" or (fact.relation == "above" and fact.negated)
        for row in claim
        for fact in row
    )
