"""Turn the clauses of either language into facts and a question."""

from collections.abc import Hashable
from functools import lru_cache
from operator import itemgetter

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import WHO, Claim, Fact, Question
from heartflow.reasoning.families.ordering.items import Items
from heartflow.reasoning.families.ordering.kinds import picks_out_some
from heartflow.reasoning.families.ordering.lookalikes import check_chain
from heartflow.reasoning.families.ordering.predicates import Predicates
from heartflow.reasoning.families.ordering.scales import Scales
from heartflow.reasoning.families.ordering.scenes import read_scene
from heartflow.reasoning.families.ordering.wording import says_by_how_much, stem
from heartflow.reasoning.options import read_truth
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.lists import as_prose
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.parsing.tokens import spell
from heartflow.reasoning.parsing.wording import Wording, grammar_of, is_scenery
from heartflow.reasoning.problem import Problem
from heartflow.text import Language

_CLAIMS = frozenset(
    ["claim", "reversed", "spaced", "valued", "dated", "named", "compared", "crowd", "counted_from"]
)
_QUESTIONS = ("position", "size", "gap", "statement", "sort", "check_last")


def grammar(language: Language) -> Wording:
    return grammar_of(__package__, language)


class Reader:
    """Reads a whole problem, and then its options in the light of it."""

    def __init__(self, problem: Problem, words: Wording) -> None:
        self._language, self._grammar = problem.language, words
        self._text = problem.text
        parsed = [
            (words.sentence(sentence), sentence.endswith("?"))
            for sentence in sentences(as_prose(problem.text))
        ]
        every = [clause for clauses, _ in parsed for clause in clauses]
        tags = frozenset[str]().union(*[clause.tags for clause in every])
        if {"once", "this_year"} <= tags:
            raise Unreadable(problem.text)  # What held yesterday need not hold today.
        if "this_year" in tags and any("setting" in c.roles and "inside" in c.tags for c in every):
            raise Unreadable(problem.text)
        for clause in every:
            # A "spelling test" is a test, but what wins "a contrary race" is anyone's guess.
            qualified = "setting" in clause.roles and "scene" in clause.tags
            if qualified and not is_scenery(clause["setting"], problem.text):
                raise Unreadable(clause.text)
        check_chain(every)
        self.items = Items(problem.language == "zh")
        self.scales = Scales(_settings(every))
        if "beat" in tags:
            people = (t.text for clause in every for t in clause.tokens if t.tag == "people")
            self.scales.scenery |= set(map(stem, people))  # Runners beat each other in a race.
        self.predicates = Predicates(self.items, self.scales)
        self.premises: list[tuple[str, Claim]] = []
        self.distinct = bool(tags & {"distinct", "different"})
        self._places: dict[Hashable, Fact] = {}
        self._counts: set[int] = set()
        self._rosters: list[tuple[str, ...]] = []
        self._scenes: list[tuple[Phrase, bool]] = []
        self._candidates: list[Phrase] = []
        self._graded: list[Claim] = []
        self._question: Question | None = None
        self._whether_next = self._stands_alone = False
        asking = [(marked, c) for clauses, marked in parsed for c in clauses if _asks(c)]
        # Any other "who" is a relative pronoun.
        self._last_asking = max(reversed(asking), key=itemgetter(0), default=(False, None))[1]
        # With "true" and "false" to choose from, a closing "so…" is the claim to be judged.
        judged = bool(problem.options) and read_truth(problem.options[0]) is not None
        if judged and not asking and parsed and any("so" in c.tags for c in parsed[-1][0][-1:]):
            parsed[-1] = parsed[-1][0], True
        for clauses, marked in parsed:
            self._read_sentence(clauses, marked)
        if self._whether_next and self._stands_alone and len(self.premises) > 1:
            self._ask(Question("whether", self.premises.pop()[1]), every[-1])
            self._whether_next = False
        self.question = self._question or Question("statement")
        if any(fact.amount for fact in facts_of(self.question.claim)):
            raise Unreadable(problem.text)
        if any(claim is self.question.claim for claim in self._graded):
            raise Unreadable(problem.text)  # An order doesn't tell "much taller" from "taller".
        asked = self._last_asking
        if asked and picks_out_some(asked, problem.text, self.items.shown.values()):
            raise Unreadable(asked.text)
        for clause, leading in self._scenes:
            self._settle_scene(clause, leading)
        self._settle_candidates()
        self.items.close(noun for scale in self.scales.used for noun in scale.nouns)
        self.counted = bool(self._counts or self._rosters)
        self.size = self._size()

    def read_statement(self, option: str) -> Claim:
        """Options often give one place to each item in turn, and then it is read only once."""
        clauses = self._grammar.sentence(option)
        place = _place_given(clauses[0]) if len(clauses) == 1 else None
        if place in self._places:
            items = self.items.read(clauses[0].roles["subject"])
            if len(items) == 1:
                return [[self._places[place]._replace(items=items)]]
        claim = self._statement(option, clauses)
        if place and len(facts := facts_of(claim)) == 1:
            self._places[place] = facts[0]
        return claim

    def _statement(self, option: str, clauses: list[Phrase]) -> Claim:
        claim: Claim = []
        self.predicates.start_sentence()
        for clause in clauses:
            plain = clause.kind in _CLAIMS and not says_by_how_much(clause)
            if not plain or _asks(clause) or clause.tags & {"if", "so"}:
                raise Unreadable(option)
            self.predicates.extend(claim, clause)
        if not claim or any(fact.amount for fact in facts_of(claim)):
            raise Unreadable(option)
        return claim

    def _read_sentence(self, clauses: list[Phrase], marked: bool) -> None:
        self.predicates.start_sentence()
        had_question = self._question
        claim: Claim = []
        for clause in clauses:
            if "count" in clause.roles and "candidates" not in clause.roles:
                self._counts.add(clause.count("count"))
            if clause.kind in _CLAIMS:
                ends_question = marked and clause is clauses[-1] and not self._last_asking
                claim = self._read_claim(clause, claim, ends_question and not self._question)
                if says_by_how_much(clause):
                    self._graded.append(claim)
            else:
                self._read_other(clause)
        # "If" and "so" state no fact, unless they lead up to the question.
        asked = self._question is not had_question or (
            self._whether_next and (marked or "whether" in clauses[-1].tags)
        )
        if not asked and any(clause.tags & {"if", "so"} for clause in clauses):
            raise Unreadable(clauses[0].text)

    def _read_claim(self, clause: Phrase, claim: Claim, ends_question: bool) -> Claim:
        roles = clause.roles
        asks = _asks(clause) and (clause is self._last_asking or "asker" not in roles)
        relative = "asker" in roles and not asks
        if relative and (self._language == "zh" or len(roles["asker"]) > 1):
            raise Unreadable(clause.text)
        elided = clause.kind in ("claim", "crowd") and not roles.keys() & {"subject", "asker"}
        relative |= clause.tokens[0].tag == "sign"  # The second half of "A > B > C".
        if elided and ends_question and not claim and "place" in roles:
            self._ask(Question("who", claim), clause)  # "Youngest?"
            self.predicates.extend(claim, clause, WHO)
            return claim
        if elided and not asks and not relative:
            self.predicates.extend(claim, clause)
            if self.premises and self.premises[-1][1] is claim:
                self.premises[-1] = (f"{self.premises[-1][0]} {clause.text}", claim)
            return claim
        if self._question and self._question.claim is claim:
            raise Unreadable(clause.text)
        opens_sentence, claim = not claim, []
        if asks or ends_question or self._whether_next:
            self._whether_next = False
            question = Question("whether", claim, comparative="better" in roles)
            if "could" in clause.tags:
                question.wanted = "possible"
            if "otherwise" in roles:
                question.kind = "which_way"
                question.ways = spell(roles["pole"]), spell(roles["otherwise"])
            elif "asker" in roles or "how_many" in clause.tags:
                question.kind = "who" if "asker" in roles else "how_many"
            self._ask(question, clause)
            self.predicates.extend(
                claim, clause, WHO if question.kind in ("who", "how_many") else None
            )
        elif "better" in roles:
            raise Unreadable(clause.text)
        else:
            self.predicates.extend(claim, clause, relative=relative)
            self.premises.append((clause.text, claim))
            self._stands_alone = opens_sentence or bool(clause.tags & {"so", "that_much"})
        return claim

    def _read_other(self, clause: Phrase) -> None:
        roles = clause.roles
        if clause.kind == "candidates":
            self._candidates.append(clause)
        elif clause.kind == "size":
            self._ask(Question("size"), clause)
        elif clause.kind == "gap":
            if "named" in roles:
                self.items.read(roles["named"])
            self._ask(Question("gap"), clause)
        elif clause.kind == "mention":
            self.items.read(roles["named"])
        elif clause.kind == "statement":
            self._ask(Question("statement", wanted=roles["truth"][0].value), clause)
        elif clause.kind == "line_up" or (
            clause.kind == "sort" and clause is not self._last_asking
        ):
            self.predicates.line_up(clause)
        elif clause.kind in ("position", "sort"):
            fact = self.predicates.direction(clause)
            self._ask(Question("sort" if clause.kind == "sort" else "position", [[fact]]), clause)
        elif clause.kind in ("check_last", "confirm") or "whether" in clause.tags:
            self._ask_about_neighbour(clause)
        else:
            self._scenes.append((clause, not self.premises))
            self.predicates.note_scenery(clause)

    def _settle_scene(self, clause: Phrase, leading: bool) -> None:
        if clause.kind == "remark":
            return
        scene = read_scene(clause, self.items, self._text)
        # Open words can't undo facts that are yet to come, but they may add to them.
        if scene.has_open_words and not leading:
            raise Unreadable(clause.text)
        self.predicates.partial |= scene.has_open_words
        self._counts |= scene.counts
        if scene.roster:
            self._rosters.append(scene.roster)

    def _ask_about_neighbour(self, clause: Phrase) -> None:
        """A bare "True or false?" is about the statement before it or, at the start, after it."""
        if self._question and self._question.kind == "whether":
            return
        if clause.kind == "check_last" and len(self.premises) == 3:
            self._ask(Question("whether", self.premises.pop()[1]), clause)
        elif clause.kind in ("remark", "confirm") and not self._whether_next and self.premises:
            self._whether_next = True
        else:
            raise Unreadable(clause.text)

    def _ask(self, question: Question, clause: Phrase) -> None:
        # In "Put red, blue before green", red is an item and not a kind of thing to sort.
        names_one = [token.tag for token in clause.tokens] == ["sort", "word"]
        if self._question or names_one:
            raise Unreadable(clause.text)
        self._question = question
        if "candidates" in clause.roles:
            self._candidates.append(clause)

    def _settle_candidates(self) -> None:
        if self._whether_next or not self.premises:
            raise Unreadable(self._text)
        for clause in self._candidates:
            named = self.items.read(clause.roles["candidates"], roster=True)
            if self.question.kind == "who" and not self.question.candidates:
                self.question.candidates = named
            else:
                self._rosters.append(named)
        # "Of A and B, A is the tallest" says nothing about C.
        if (
            self.question.candidates
            and self.predicates.states_places
            and "or" not in self._candidates[0].tags
        ):
            self._rosters.append(self.question.candidates)

    def _size(self) -> int:
        """How many there are, with those that are counted but never named."""
        named = len(self.items.shown)
        sizes = self._counts | {len(roster) for roster in self._rosters} or {named}
        size = max(sizes)
        if len(sizes) > 1 or size < named:
            raise Unreadable(self._text)
        self.predicates.check_size(
            size, stated=self.counted or self.question.kind in ("size", "gap")
        )
        return size


def _settings(clauses: list[Phrase]) -> set[str]:
    settings = {t.value for c in clauses if "scene" in c.tags for t in c.tokens if t.tag == "scene"}
    # Seats that are numbered, and have a left and a right, are numbered from the left.
    numbered = any(c.kind == "scene" and {"slot", "number", "to"} <= c.tags for c in clauses)
    if numbered and any("side" in clause.tags for clause in clauses):
        settings.add("leftwards")
    return settings


@lru_cache(maxsize=2048)
def _asks(clause: Phrase) -> bool:
    if clause.kind in _QUESTIONS:
        return True
    return clause.kind in _CLAIMS and bool(
        clause.roles.keys() & {"asker", "inverted", "otherwise"}
        or clause.tags & {"whether", "how_many"}
    )


@lru_cache(maxsize=2048)
def _place_given(clause: Phrase) -> Hashable:
    """All of a clause but the name that it puts in a place; None for any other clause."""
    roles = clause.roles
    if not {"subject", "place"} <= roles.keys() or clause.tags & {"pronoun", "its"}:
        return None
    return clause.kind, clause.tags, tuple(roles), spell(clause.without([roles["subject"]]))


def facts_of(claim: Claim) -> list[Fact]:
    return [fact for row in claim for fact in row]
