"""A logic question as a formal problem, and what a language must provide to read one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.solvers.formulas import Atom, Formula

# Marks on a predicate: "flies" is not "is a fly", and "can fly" is not "flies".
ACTION = "do:"
ABLE = "can:"
# This ends a predicate that has a logic of its own inside, and was not taken apart.
WHOLE = " :whole"

# Wordings with two readings: "a cat" may be all cats or some, and "not A and B" may deny A alone.
# In "do not sing and dance" it may deny both at once, each, or the first verb.
Doubt = Literal["extent", "denial", "verb"]

# Each names a list of patterns in a language's questions.yaml, and they are tried in this order.
Ask = Literal[
    "valid",
    "form",
    "condition",
    "variant",
    "assumption",
    "equivalent",
    "refuted",
    "unproven",
    "proven",
    "follows",
    "possible",
    "truth",
    "blank",
]


@dataclass(frozen=True, slots=True)
class Premise:
    wording: str
    formula: Formula
    implied: bool = False  # Nobody stated it.


@dataclass(frozen=True, slots=True)
class Cut:
    """A phrase as a class and what narrows it, with how much of that is certain."""

    modifier: Atom
    head: Atom
    keeps_head: bool = False  # A heavy smoker is a smoker. A toy gun is no gun.
    is_sum: bool = False  # A red car is just what is red and a car.
    is_relative: bool = False  # What is small depends on the class.


@dataclass(frozen=True, slots=True)
class Offer:
    """An option. It may hold a reply, a form and a claim at once: "No, the ground is dry"."""

    reply: bool | None = None
    form: str | None = None
    claim: Formula | None = None
    hedged: bool = False  # It says that the claim, or else the question, is open.
    definite: bool = False  # "Certainly not" takes a disproof, not just the lack of a proof.
    fallback: bool = False  # "Nothing follows", "none of the above".
    selection: frozenset[int] | None = None  # Which numbered conclusions follow: "only II".


@dataclass(frozen=True, slots=True)
class Argument:
    premises: tuple[Premise, ...]
    ask: Ask
    goal: Formula | None
    numbered: tuple[Formula, ...]  # Conclusions that are each to be judged.
    options: tuple[str, ...]  # The problem's, or else those that the question spells out.
    closed: bool  # The question limits itself to the stated premises.
    closed_world: bool  # It says that whatever can't be proven is false.
    goal_wording: str = ""
    offers: tuple[Offer, ...] = ()
    exercise: bool = False  # It asks "true or false?", as a textbook does.

    @property
    def formulas(self) -> list[Formula]:
        return [premise.formula for premise in self.premises]

    @property
    def stated(self) -> list[Formula]:
        return [premise.formula for premise in self.premises if not premise.implied]

    @property
    def claims(self) -> list[Formula]:
        offered = (offer.claim for offer in self.offers)
        return [claim for claim in (self.goal, *self.numbered, *offered) if claim]

    def changed(self, change: Callable[[Formula], Formula]) -> "Argument":
        """`change` is given the premises and then the claims, in order."""
        return replace(
            self,
            premises=tuple(replace(p, formula=change(p.formula)) for p in self.premises),
            goal=self.goal and change(self.goal),
            numbered=tuple(map(change, self.numbered)),
            offers=tuple(replace(o, claim=o.claim and change(o.claim)) for o in self.offers),
        )


class FrontEnd(Protocol):
    """Reads the sentences of one question. Its methods are given text in lower case."""

    grammar: Grammar
    names: frozenset[str]
    doubts: set[Doubt]  # Those that reading has met.

    def rereading(self, second_thoughts: frozenset[Doubt]) -> "FrontEnd":
        """One that gives these wordings their second reading."""

    def sentences(self, text: str) -> list[str]:
        """The sentences of the question or of an option, tidied, each with its final mark."""

    def statement(self, text: str) -> Formula | None: ...

    def questions(self, text: str) -> list[Formula]:
        """Each statement that a yes-or-no question may be asking about."""

    def echo(self, option: str, question: str) -> bool | None:
        """The reply that an option gives by repeating part of the question."""

    def link(self, premises: Sequence[Formula], claims: Sequence[Formula]) -> list[Formula]:
        """The premises and then the claims, with pronouns and missing subjects filled in."""

    def cut(self, phrase: Atom, alone: Mapping[str, Atom], *, is_class: bool) -> Cut | None:
        """`alone` holds the predicates that the text uses by themselves."""

    def is_name(self, subject: str) -> bool: ...

    def is_noun(self, atom: Atom) -> bool: ...

    def deed(self, fact: Atom, sentence: str) -> str | None:
        """The verb of a fact that may tell of a change. None is for one that tells of a state."""

    def units(self, phrase: str) -> frozenset[str]:
        """The smallest meaningful pieces of a predicate or a subject."""

    def opposed(self, said: Sequence[Atom]) -> list[tuple[Atom, Atom]]:
        """Pairs of deeds that exclude each other, whatever their tense."""

    def are_distinct(self, first: Atom, second: Atom) -> bool:
        """Whether the word lists know both, so that neither can be another word for the other."""

    def are_related(self, first: str, second: str) -> bool:
        """Whether the word lists tie two predicates together."""
