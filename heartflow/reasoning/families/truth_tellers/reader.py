"""Turn the clauses of either language into statements and a question."""

import re

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.truth_tellers.compounds import compound
from heartflow.reasoning.families.truth_tellers.peoples import defined_peoples
from heartflow.reasoning.families.truth_tellers.statements import Part, Question, Statement, Tally
from heartflow.reasoning.families.truth_tellers.tallies import Tallies
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.lists import as_prose, open_runs, split_list
from heartflow.reasoning.parsing.wording import grammar_of, is_scenery
from heartflow.reasoning.problem import Problem

_BACKDROP_TAGS = frozenset(
    ["deed", "suffered", "passive", "culprit", "questioned", "people", "land", "box"]
)
_LABELS = re.compile("[甲乙丙丁戊己]{2,}")
_MARKS = frozenset(["pause", "stop", "quote", "colon", "and", "or", "then", "given", "so", "if"])


class Reader:
    def __init__(self, problem: Problem) -> None:
        self.grammar = grammar_of(__package__, problem.language)
        self._text = problem.text
        self.tallies = Tallies()
        self.statements: list[Statement] = []
        self.question = Question("option")
        # The question's own words for the honest and the dishonest, as in "knight" and "knave".
        self.words: dict[bool, str] = {}
        self.partial = False
        self._asked = self._quoted = self._supposing = False
        self._speech: Statement | None = None
        self._after_colon = False
        self._labelled: list[str] = []
        self.grammar.lexicon.screen(problem.lowered)
        # Quotations run across sentences, so the text is read in one piece.
        text = as_prose(problem.text).replace("\n", ".")
        if peoples := defined_peoples(text, self.grammar.lexicon):
            self.grammar = self.grammar.knowing(peoples)
        for name in peoples:
            self.words.setdefault(name.value == "true", name.text)
        clauses = self.grammar.sentence(text)
        for clause in clauses:
            self._read(clause)
        _check_habits(clauses)
        speeches = [statement for statement in self.statements if statement.speaker]
        unfinished = any(s.joint == "if" and len(s.parts) != 2 for s in speeches)
        if not speeches or unfinished or (self._supposing and not self._asked):
            raise Unreadable(problem.text)
        # On its own, "Note: Kim lies" is a label and not a speaker.
        if len(self._labelled) == 1 and problem.lowered.count(self._labelled[0]) == 1:
            raise Unreadable(self._labelled[0])
        self.tallies.close(problem.text)

    def read_option(self, option: str) -> Statement:
        statement = Statement(option, [])
        for clause in self.grammar.sentence(option):
            if clause.kind != "claim" or clause.tags & {"if", "or", "whether", "who"}:
                raise Unreadable(option)
            statement.parts.append(self.tallies.read(clause, None))
        if not statement.parts:
            raise Unreadable(option)
        return statement

    def _read(self, clause: Phrase) -> None:
        opening = []
        for token in clause.without([clause.roles.get("formula", ())]):
            if token.tag not in _MARKS:
                break
            opening.append(token.tag)
        closes_quote = self._quoted and "quote" in opening
        self._quoted ^= sum(token.tag == "quote" for token in clause.tokens) % 2 == 1
        if closes_quote or ("stop" in opening and not self._quoted) or "given" in opening:
            self._speech = None
        if self._supposing and "stop" in opening and not self._asked:
            raise Unreadable(clause.text)
        for token in clause.tokens:
            if token.tag == "type":
                self.words.setdefault(token.value == "true", token.text.lower().removesuffix("s"))
        if clause.kind == "claim" and self._speech and self._continues(clause, opening):
            self._continue(self._speech, clause, opening)
            return
        if "or" in opening or (
            self._quoted and clause.kind not in ("speech", "quotation", "ending")
        ):
            raise Unreadable(clause.text)
        # "If" states a fact only where it leads up to the question.
        self._supposing |= "if" in opening
        self._speech = None
        self._dispatch(clause)

    def _dispatch(self, clause: Phrase) -> None:
        roles = clause.roles
        rule = clause.kind
        if rule == "scene" and len(split_list(roles.get("roster", ()))) == 1:
            rule, clause = "backdrop", clause.recast("backdrop")  # Not a list of names after all.
        match rule:
            case "speech" | "accusation":
                speaker, *others = self.tallies.people_in(roles["speaker"], self._antecedent())
                if others or _asks(clause):
                    raise Unreadable(clause.text)
                tally = self.tallies.read(clause, speaker)
                self._speech = Statement(_trimmed(clause), [tally], speaker)
                if "condition" in roles:
                    self._speech.joint = "if"
                self._after_colon = "colon" in clause.tags
                if self._after_colon and "says" not in clause.tags:
                    self._labelled.append(speaker)
                self.statements.append(self._speech)
            case "quotation" | "compound":
                self.statements.append(self._compound(clause))
            case "claim" if _asks(clause):
                self._ask(clause)
            case "claim":
                self.statements.append(
                    Statement(_trimmed(clause), [self.tallies.read(clause, None)])
                )
            case "identify" | "option":
                self._ask(clause)
            case "convention" | "dichotomy":
                _check_rules_of_the_game(clause)
                self.tallies.note_scene(clause)
            case "backdrop" | "inquiry":
                # Open words can't undo statements that are yet to come, but they may add to them.
                if self.statements or not clause.tags & _BACKDROP_TAGS:
                    raise Unreadable(clause.text)
                unread = open_runs(clause.without([roles.get("roster", ())]))
                if not all(is_scenery(_LABELS.sub("", words), self._text) for words in unread):
                    raise Unreadable(clause.text)
                self.partial = True
                self.tallies.note_backdrop(clause)
            case _:
                if "one" in roles:
                    _check_rules_of_the_game(clause)
                self.tallies.note_scene(clause)

    def _compound(self, clause: Phrase) -> Statement:
        speakers = self.tallies.people_in(clause.roles.get("speaker", ()), self._antecedent())
        speaker = speakers[0] if speakers else None
        pieces: list[Part | str] = []
        for piece in clause.each("formula", "formula_piece"):
            if "mark" not in piece:
                pieces.append(self.tallies.read(piece, speaker))
            elif piece["mark"] != ",":
                pieces.append(piece["mark"] if "pause" in piece.tags else piece.first_tag)
            if _asks(piece):
                raise Unreadable(clause.text)
        # An "if" in the lead-in would govern more than the formula.
        if len(speakers) > 1 or self._supposing:
            raise Unreadable(clause.text)
        return Statement(_trimmed(clause), [compound(pieces, clause.text)], speaker)

    def _antecedent(self) -> str | None:
        """In "Kim never lies, and she says…", "she" is the one person of the fact before."""
        if not self.statements or self.statements[-1].speaker:
            return None
        fact = self.statements[-1].parts[0]
        return fact.people[0] if isinstance(fact, Tally) and len(fact.people) == 1 else None

    def _continues(self, clause: Phrase, opening: list[str]) -> bool:
        """Whether a claim is still part of the speech before it."""
        if self._quoted or clause.tags & {"i", "us"}:
            return True
        if _asks(clause) or ("count" in clause.roles and "pause" in opening):
            return False
        assert self._speech
        if self._after_colon or self._speech.joint == "if" or "trait" not in clause.roles:
            return True
        if "pause" not in opening and "count" not in clause.roles:
            return True
        raise Unreadable(clause.text)

    def _continue(self, speech: Statement, clause: Phrase, opening: list[str]) -> None:
        tally = self.tallies.read(clause, speech.speaker)
        # A liar's two sentences are each false, which is more than that they aren't both true.
        two_sentences = "stop" in opening and tally.trait == "honest"
        if _asks(clause) or "if" in opening or two_sentences:
            raise Unreadable(clause.text)
        if "or" in opening and speech.joint == "and" and len(speech.parts) == 1:
            speech.joint = "or"
        elif ("or" in opening) != (speech.joint == "or") or (
            speech.joint == "if" and "and" in opening
        ):
            raise Unreadable(clause.text)
        speech.parts.append(tally)
        speech.text += f" {_trimmed(clause)}"

    def _ask(self, clause: Phrase) -> None:
        roles = clause.roles
        if self._asked:
            # "Who is the knight and who is the knave?" asks what each one is.
            both_types = "asker" in roles and "trait" in roles and self.question.kind == "who"
            if not both_types or self.question.tally.trait != "honest":
                raise Unreadable(clause.text)
            self.question = Question("which_type")
            return
        self._asked = True
        if clause.kind == "option":
            self.question.tally = self.question.tally._replace(
                value=roles["trait"][0].value == "true"
            )
            return
        self.question = Question("whether", self.tallies.read(clause, None))
        if clause.kind == "identify" or "alternative" in roles:
            self.question.kind = "which_type"
            for token in roles.get("trait", ()) + roles.get("alternative", ())[-1:]:
                self.words[token.value == "true"] = token.text.removeprefix("说的").removeprefix(
                    "是"
                )
        elif "asker" in roles or "how_many" in roles:
            self.question.kind = "who" if "asker" in roles else "how_many"


def _asks(clause: Phrase) -> bool:
    asking = {"asker", "how_many", "inverted", "alternative"}
    return "whether" in clause.tags or bool(asking & clause.roles.keys())


def _trimmed(clause: Phrase) -> str:
    return clause.text.replace('"', " ").lstrip(" .。!?,;").replace("  ", " ")


def _check_habits(clauses: list[Phrase]) -> None:
    """One who doesn't always lie is always truthful only where everyone is one or the other."""
    if any("type" in clause.tags or clause.kind == "dichotomy" for clause in clauses):
        return
    habits = [clause for clause in clauses if clause.tags & {"always", "never"}]
    if any(clause.kind == "speech" for clause in habits) and any(map(_asks, habits)):
        raise Unreadable(habits[-1].text)


def _check_rules_of_the_game(clause: Phrase) -> None:
    """Refuse an island where knights lie."""
    value = {role: tokens[0].value for role, tokens in clause.roles.items()}
    if clause.kind == "convention":
        usual = (
            value["type"] == value["trait"]
            if "trait" in value
            else value["type"] != value["denied"]
        )
        if "echo" in value:  # "Knights never lie and knaves always do."
            turned = ("denied" in value) == (clause.roles["echo"][0].tag == "always")
            usual &= turned and value["other"] != value["type"]
    else:
        habits = [
            value.get(f"{role}_habit", value[role]) == value[role] for role in ("one", "other")
        ]
        usual = value["one"] != value["other"] and all(habits)
    if not usual:
        raise Unreadable(clause.text)
