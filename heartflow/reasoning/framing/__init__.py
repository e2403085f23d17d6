"""Read what surrounds a question, so that no family has to: courtesy, task openers, labels on the
premises, and requests about the answer. Only wording that the grammars here list is taken off."""

from dataclasses import dataclass, field

from heartflow.reasoning.framing.clauses import take_clauses
from heartflow.reasoning.framing.entailment import pose_entailment
from heartflow.reasoning.framing.premises import without_numbering


@dataclass(slots=True)
class Framed:
    """`options` are what the families see, and `labels` what the asker offered. Where they differ,
    `stands_for` has the index of each option's label."""

    text: str
    options: tuple[str, ...]
    labels: tuple[str, ...]
    requests: dict[str, str] = field(default_factory=dict)
    stands_for: tuple[int, ...] = ()


def unframe(text: str, options: tuple[str, ...]) -> Framed:
    text, requests = take_clauses(text)
    # "Answer yes or no" offers two options, as does a task that is known by its labels.
    menu, usual = requests.pop("menu", ""), requests.pop("usual_menu", "")
    labels = options or tuple(word.replace("_", " ") for word in (menu or usual).split())
    text = without_numbering(text)
    text, posed, stands_for = pose_entailment(text, labels) or (text, labels, ())
    return Framed(text, posed, labels, requests, stands_for)


def without_courtesy(text: str, options: tuple[str, ...]) -> Framed:
    """The question with its instructions left in, for a family that reads them itself."""
    return Framed(take_clauses(text, courtesy_only=True)[0], options, options)
