"""A second reading, with idle words left out and roundabout ones put as the grammar has them.

A family's rewordings.yaml has, for each language, rules in the usual notation. These are special:

    rewordings    lines of `PATTERN => plain words with $labels`; with no meaning, it is left out
    if PATTERN    the same, only in a text that has the pattern somewhere; `unless` is the reverse
    setting       a time, place or purpose, left out where there is one only, before the question
    scene         an opening clause that only sets the scene

Only what a pattern lists is ever left out, so a scene must not have an open `<word>` in a place
where it could change the rules.
"""

import re
from collections.abc import Iterator, Mapping

from heartflow.reasoning.parsing.clauses import ClauseGrammar, Phrase
from heartflow.reasoning.parsing.patterns import lines_of
from heartflow.reasoning.parsing.shared import with_shared_rules
from heartflow.text import Language

_CLAUSE = re.compile(r"\s*([^,.:;!?。\n]{2,120})[,.:;!。\n]\s*")
_MORE_TO_COME = re.compile(r"[,.。] ?\w")
_LEFT_OVER = re.compile(" (?=[ ,.:?])|^[ ,]+")
_LABEL = re.compile(r"\$([a-z_]+)")
_MOST_CLAUSES = 3
_MOST_PASSES = 3


class Rewording:
    def __init__(self, file: Mapping[str, str], language: Language) -> None:
        rules = dict(file)
        self._plain: dict[str, str] = {}
        self._under: dict[str, list[str]] = {}
        for name, lines in file.items():
            mode, _, condition = name.partition(" ")
            if mode in ("rewordings", "if", "unless"):
                del rules[name]
                rules |= {name: condition} if condition else {}
                for line in lines_of(lines):
                    rule = f"rewording {len(self._plain) + 1}"
                    rules[rule], _, self._plain[rule] = line.partition(" => ")
                    self._under.setdefault(name, []).append(rule)
        self.grammar = ClauseGrammar(with_shared_rules(rules, language))

    def readings(self, text: str) -> Iterator[str]:
        """The text in plainer words, with more and more of its opening left out."""
        for _ in range(_MOST_CLAUSES + 1):
            if (plain := self._plainer(text)) != text:
                yield plain
            rest = self.without_scene(text)
            if rest == text:
                return
            yield (text := rest)

    def without_scene(self, text: str) -> str:
        opening = "scene" in self.grammar.lines and _CLAUSE.match(text)
        is_scene = opening and self.grammar.match("scene", opening[1])
        return text[opening.end() :] if opening and is_scene else text

    def _plainer(self, text: str) -> str:
        rules = tuple(
            rule
            for name, under in self._under.items()
            if name == "rewordings" or bool(self.grammar.find(text, name)) == name.startswith("if")
            for rule in under
        )
        for _ in range(_MOST_PASSES):
            if not (found := self.grammar.find(text, *rules)):
                break
            text = self._replaced(text, found)
        # Two times or places may tell things apart, and one in the question may pick some out.
        settings = self.grammar.find(text, "setting") if "setting" in self.grammar.lines else []
        if len(settings) == 1 and _MORE_TO_COME.search(text, settings[0].offsets[1]):
            return self._replaced(text, settings)
        return text

    def _replaced(self, text: str, found: list[Phrase]) -> str:
        for phrase in reversed(found):
            start, end = phrase.offsets
            pieces = _LABEL.split(self._plain.get(phrase.kind, ""))
            pieces[1::2] = [phrase[label] for label in pieces[1::2]]
            space = " " * (text[start] == " " or text[start] == "'")
            text = text[:start] + space + "".join(pieces) + text[end:]
        return _LEFT_OVER.sub("", text)
