"""From labelled messages to named rules, each with the evidence for it."""

import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from heartflow.word_rules import Rule, Rules
from heartflow.word_rules.matching import Answer, decide
from heartflow.word_rules.words import stems_of
from heartflow_evals.errors import InputError
from heartflow_evals.suggesting.candidates import NO_LABEL, Rows
from heartflow_evals.suggesting.material import Example
from heartflow_evals.suggesting.mining import FOLDS, mine
from heartflow_evals.suggesting.phrases import MIN_SUPPORT, index_phrases

MAX_MESSAGES = 50_000
MAX_LABELS = 1000

_HELD_OUT = FOLDS  # One more fold, which nothing is mined from or chosen by.


@dataclass(frozen=True, slots=True)
class Message:
    """All the examples that have the same words. Counted once, or repeats would pass for proof."""

    text: str
    answer: Answer | None
    times: int
    cost: float | None
    digest: int

    @property
    def fold(self) -> int:
        return self.digest % (FOLDS + 1)


@dataclass(slots=True)
class Tally:
    answered: int = 0
    right: int = 0

    def add(self, is_right: bool) -> None:
        self.answered += 1
        self.right += is_right


@dataclass(slots=True)
class Evidence:
    mined: Tally = field(default_factory=Tally)
    held_out: Tally = field(default_factory=Tally)
    example: str = ""
    calls_saved: int = 0
    saves: float = 0.0


@dataclass(frozen=True, slots=True)
class Proposal:
    rules: dict[Rule, Evidence]
    messages: int
    held_out_messages: int
    held_out: Tally  # Of the rules together.
    calls: int
    cost: float | None  # None unless every call's is known.
    is_sample: bool


def propose(examples: Sequence[Example], precision: float, limit: int) -> Proposal:
    everything = _messages(examples, precision)
    messages = sorted(everything, key=lambda message: message.digest)[:MAX_MESSAGES]
    rules = _mined([each for each in messages if each.fold != _HELD_OUT], precision, limit)
    matcher, together = Rules(rules), Tally()
    evidence = {rule.name: Evidence() for rule in rules}
    for message in messages:
        holding = matcher.holding(message.text)
        for rule in holding:
            _note(evidence[rule.name], message, rule.answer == message.answer)
        if match := decide(holding):
            evidence[match.solver].calls_saved += message.times
            evidence[match.solver].saves += message.cost or 0.0
            if message.fold == _HELD_OUT:
                together.add(match.answer == message.answer)
    rules.sort(key=lambda rule: (str(rule.answer), -evidence[rule.name].calls_saved))
    return Proposal(
        {rule: evidence[rule.name] for rule in rules},
        len(messages),
        sum(message.fold == _HELD_OUT for message in messages),
        together,
        sum(message.times for message in messages),
        _total(message.cost for message in messages),
        len(messages) < len(everything),
    )


def _messages(examples: Sequence[Example], precision: float) -> list[Message]:
    # A model, or a person, may write `Billing.` for `billing`. The usual spelling stands for all.
    usual: dict[str, Answer] = {}
    for label, _ in Counter(example.answer for example in examples).most_common():
        if isinstance(label, str):
            usual.setdefault(_plain(label), label)
    alike = defaultdict(list)
    for example in examples:
        if isinstance(example.answer, str):
            example = replace(example, answer=usual[_plain(example.answer)])
        alike[" ".join(stems_of(example.text))].append(example)
    messages = []
    for words, group in alike.items():
        answer, votes = Counter(example.answer for example in group).most_common(1)[0]
        agreed = answer if votes >= precision * len(group) else None
        cost = _total(example.cost for example in group)
        digest = zlib.crc32(words.encode(errors="replace"))
        messages.append(Message(group[0].text, agreed, len(group), cost, digest))
    return messages


def _mined(messages: Sequence[Message], precision: float, limit: int) -> list[Rule]:
    counts = Counter(message.answer for message in messages)
    answers = [each for each, count in counts.items() if each is not None and count >= MIN_SUPPORT]
    if len(answers) > MAX_LABELS:
        raise InputError(f"there are {len(answers):,} labels, and the limit is {MAX_LABELS:,}")
    numbers: dict[Answer | None, int] = {answer: number for number, answer in enumerate(answers)}
    phrases = index_phrases([message.text for message in messages])
    rows = Rows(phrases, [numbers.get(message.answer, NO_LABEL) for message in messages])
    folds = np.array([message.fold for message in messages], np.int64)
    rules: dict[str, Rule] = {}
    for found in mine(rows, folds, precision, limit):
        answer, when = answers[found.label], tuple(phrases.spellings[at] for at in found.when)
        name = f"{_slug(answer)}.{'+'.join(map(_slug, when))}"
        rule = Rule(name, answer, when, confidence=round(found.estimate, 3))
        rule = replace(rule, name=f"{name}.{len(rules)}") if name in rules else rule
        rules[rule.name] = rule
    return list(rules.values())


def _note(evidence: Evidence, message: Message, is_right: bool) -> None:
    (evidence.held_out if message.fold == _HELD_OUT else evidence.mined).add(is_right)
    if is_right and (not evidence.example or len(message.text) < len(evidence.example)):
        evidence.example = message.text


def _plain(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().rstrip(" .。")


def _slug(text: Answer) -> str:
    """Without the characters that gates and their globs give a meaning to."""
    return re.sub(r"[^\w$€£¥]+", "_", str(text).replace("'", "")).strip("_")[:40] or "_"


def _total(costs: Iterable[float | None]) -> float | None:
    listed = list(costs)
    return None if None in listed else sum(cost or 0.0 for cost in listed)
