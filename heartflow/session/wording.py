"""What a message's wording says about its tie to the ones before it, whatever its topic."""

from dataclasses import dataclass
from typing import Self

from heartflow.session.words import content_words, cue, is_only, weight

# With this many words before it, a pronoun refers to them: "my cat is ill, is she in pain?"
_ANTECEDENT = 2


@dataclass(frozen=True, slots=True)
class Wording:
    pleasantry: bool  # "ok, thanks"
    changes: bool  # "on another note"
    requests: bool  # "find me a"
    standalone: bool  # "tell me about"
    follows: bool  # "why is that?", "它的电话呢"
    surroundings: bool  # "what is nearby?"
    arithmetic: bool
    states: bool  # It neither asks nor orders.

    @classmethod
    def of(cls, folded: str) -> Self:
        def has(name: str) -> bool:
            return cue(name).search(folded) is not None

        changes, requests = has("new_subject"), has("fresh_request")
        found = cue("follow_up").search(folded)
        refers = found is not None and weight(content_words(folded[: found.start()])) < _ANTECEDENT
        return cls(
            pleasantry=is_only("pleasantry", folded),
            changes=changes,
            requests=requests,
            standalone=has("standalone"),
            follows=not changes and (refers or has("asks_a_detail")),
            surroundings=not (changes or requests) and has("surroundings"),
            arithmetic=has("arithmetic"),
            states=not has("not_a_statement"),
        )
