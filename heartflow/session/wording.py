"""What a message's wording says about its tie to the ones before it, whatever its topic."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from heartflow.session.words import content_words, cue, is_only, weight, words

# With this many words before it, a pronoun refers to them: "my cat is ill, is she in pain?"
_ANTECEDENT = 2


@dataclass(frozen=True, slots=True)
class Wording:
    pleasantry: bool  # "ok, thanks"
    changes: bool  # "on another note"
    requests: bool  # "find me a"
    standalone: bool  # "tell me about"
    follows: bool  # "why is that?", "它的电话呢"
    refers: bool  # "your second example", "as mentioned", "还有"
    presumes: bool  # An order about "the results", which it doesn't give.
    surroundings: bool  # "what is nearby?"
    states: bool  # It neither asks nor orders.

    @classmethod
    def of(cls, folded: str, is_new_term: Callable[[str], bool]) -> Self:
        def has(name: str) -> bool:
            return cue(name).search(folded) is not None

        changes, requests = has("new_subject"), has("fresh_request")
        # "This function" points at nothing earlier in a talk about Plato.
        rest = cue("this_thing").sub(
            lambda this: (
                " " if any(map(is_new_term, words(folded[this.end() :][:30])[:1])) else this[0]
            ),
            folded,
        )
        found = cue("follow_up").search(rest)
        leans = found is not None and weight(content_words(rest[: found.start()])) < _ANTECEDENT
        return cls(
            pleasantry=is_only("pleasantry", folded),
            changes=changes,
            requests=requests,
            standalone=has("standalone"),
            follows=not changes and (leans or has("asks_a_detail")),
            refers=not changes and has("refers_to_earlier"),
            presumes=not changes and has("order") and "?" not in folded and has("the_thing"),
            surroundings=not (changes or requests) and has("surroundings"),
            states=not has("not_a_statement"),
        )
