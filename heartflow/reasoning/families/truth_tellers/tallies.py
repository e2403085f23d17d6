"""What one clause says, and the people and the deed that the clauses have in common."""

import re

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.truth_tellers.statements import Bound, Tally
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.lists import split_list
from heartflow.reasoning.parsing.tokens import Tokens, spell

_BOUNDS: dict[str, Bound] = {"exactly": "exactly", "least": "least", "most": "most"}
_RUN_OF_LABELS = re.compile("[甲乙丙丁戊己]{2,}")
_LABEL_AND_MORE = re.compile("[甲乙丙丁戊己].")


class Tallies:
    def __init__(self) -> None:
        self.people: dict[str, str] = {}
        self.has_deed = False
        self._sizes: set[int] = set()
        self._deeds: set[str] = set()
        self._things: set[str] = set()
        self._closed = self._counted = False

    def close(self, text: str) -> None:
        """Everyone who is counted must be named, and every accusation be of the same deed."""
        self._closed = True
        # Only one broke the vase, but that only one can drive has to be said.
        if not self._counted and any(deed.startswith("can ") for deed in self._deeds):
            raise Unreadable(text)
        # With only two people in sight, the culprit may well be someone else.
        if self.has_deed and not self._sizes and len(self.people) < 3:
            raise Unreadable(text)
        one_thing = all(a.endswith(b) or b.endswith(a) for a in self._things for b in self._things)
        overlap = any(
            a != b and a in b and not a.isascii() for a in self.people for b in self.people
        )
        if self._sizes - {len(self.people)} or len(self._deeds) > 1 or overlap or not one_thing:
            raise Unreadable(text)

    def people_in(self, tokens: Tokens, speaker: str | None) -> tuple[str, ...]:
        keys = []
        for name in split_list(tokens):
            if name[0].tag in ("i", "pronoun", "here"):
                if speaker is None:
                    raise Unreadable(name[0].text)
                keys.append(speaker)
                continue
            shown = spell([token for token in name if token.tag not in ("the", "box")] or name)
            if _LABEL_AND_MORE.match(shown) or (self._closed and shown.lower() not in self.people):
                raise Unreadable(shown)
            self.people.setdefault(shown.lower(), shown)
            keys.append(shown.lower())
        return tuple(dict.fromkeys(keys))

    def note_scene(self, clause: Phrase) -> None:
        roles = clause.roles
        if "roster" in roles:
            self._sizes.add(len(self.people_in(roles["roster"], None)))
        if "silent" in roles:
            self.people_in(roles["silent"], None)
        if "included" in roles:
            self.people_in(roles["included"], None)
            self._sizes.add(2)
        if "size" in roles:
            self._sizes.add(clause.count("size"))
        if "guilt" in roles:
            self._note_deed(clause)
        if "count" in roles and clause.count("count") != 1:
            raise Unreadable(clause.text)

    def note_backdrop(self, clause: Phrase) -> None:
        """A number in the story before the statements must be one, or the number of people."""
        self.note_scene(clause)
        self._deeds |= {t.value for t in clause.tokens if t.tag in ("deed", "suffered") and t.value}
        numbers = {parse_integer(t.value or t.text) for t in clause.tokens if t.tag == "number"}
        self._sizes |= {number or 0 for number in numbers} - {1}
        if run := _RUN_OF_LABELS.search(clause.text):
            self._sizes.add(len(run[0]))

    def read(self, clause: Phrase, speaker: str | None) -> Tally:
        roles, tags = clause.roles, clause.tags
        named = roles.get("subject", ()) + roles.get("blamed", ())
        people = self.people_in(named, speaker) + self.people_in(roles.get("partner", ()), speaker)
        if speaker and "them" in tags and "trait" in roles:
            if not any(token.text.lower() == "both" for token in clause.tokens):
                raise Unreadable(clause.text)
            self._sizes.add(3)
            tags |= {"others"}
        elif "size" in roles and not people:
            self._sizes.add(clause.count("size") + ("others" in tags))
        elif not people and any(
            token.text.lower() in ("both", "neither") for token in clause.tokens
        ):
            self._sizes.add(2)
        negations = sum(token.tag in ("not", "never", "denies") for token in clause.tokens)
        # "Kim says he lies" may be about whoever spoke last, but a denial is about oneself.
        if (
            any(t.tag == "pronoun" for t in named)
            and len(self.people) > 1
            and ("trait" in roles or not negations)
        ):
            raise Unreadable(clause.text)
        # "All are not liars" and "they are not all liars" are too easily confused.
        order = [
            token.tag for token in clause.tokens if token.tag in ("not", "never", "all", "always")
        ]
        if negations > 1 or (negations and order[:1] == ["not"] and len(order) > 1):
            raise Unreadable(clause.text)
        if (speaker is None and tags & {"us", "others"}) or (
            speaker and "them" in tags and "alike" in roles
        ):
            raise Unreadable(clause.text)
        if "alike" in roles:
            alike = (roles["alike"][0].value == "true") != bool(negations)
            if len(people) == 1:
                raise Unreadable(clause.text)
            return Tally("honest", True, people, "alike" if alike else "unlike")
        if "trait" in roles or clause.kind == "identify":
            value = "trait" not in roles or roles["trait"][0].value == "true"
            tally = Tally("honest", value != bool(negations), people)
        else:
            self._note_deed(clause)
            tally = Tally("guilty", ("innocent" in tags) == bool(negations), people)
        if "others" in tags:
            return tally._replace(without=speaker)
        return self._bounded(tally, clause, named, bool(negations))

    def _bounded(self, tally: Tally, clause: Phrase, named: Tokens, negated: bool) -> Tally:
        if "count" in clause.roles:
            number = clause.count("count")
            stated = [token.value for token in clause.tokens if token.tag == "bound"]
            # From a speaker, "one of us is a liar" may or may not mean exactly one.
            if not stated and tally.trait == "honest" and ("us" in clause.tags or tally.people):
                raise Unreadable(clause.text)
            return tally._replace(bound=_BOUNDS[stated[0]] if stated else "exactly", number=number)
        if "none" in clause.tags:
            return tally._replace(bound="none")
        if "someone" in clause.tags or any(token.tag == "or" for token in named):
            if negated:
                raise Unreadable(clause.text)
            return tally._replace(bound="least", number=1)
        return tally

    def _note_deed(self, clause: Phrase) -> None:
        self.has_deed = True
        self._counted |= "count" in clause.roles and "speaker" not in clause.roles
        self._deeds |= {token.value for token in clause.roles.get("guilt", ()) if token.value}
        if thing := clause.roles.get("thing"):
            self._things.add("".join(token.text.lower() for token in thing))
