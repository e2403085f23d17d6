"""Words that no list has, known by their place in a comparison: "bakes more than", 比…勤奋.

Such a word names a scale of its own. It has no opposite and no synonym, so an answer follows only
where the statements and the question all use it.
"""

import re
from collections.abc import Iterator

from heartflow.reasoning.families.ordering.facts import UNLISTED
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.parsing.tokens import Token, Tokens
from heartflow.reasoning.parsing.wording import Wording

_EDGE = Token("pause", "", "")
_COMPARING = frozenset(["er", "more", "relation", "as", "degree", "ordinal", "last"])
# "More water than" and "a taller tower than" have a noun where the comparative might be.
_BEFORE_A_NOUN = frozenset(["adj", "er", "more"])
_BEFORE_A_VERB = frozenset(["word", "a", "number", "be", "pronoun"])
_AFTER_A_NAME = frozenset(["be", "verb", "do", "not", "s", "pause", "and", "or", "but", "than"])
_COMPARISON_WORD = re.compile(r" (?:than|before|after|ahead|behind|above|below|as|first|last)\b")
_ENDING = re.compile(r"(?:ie[sd]|y|ing|e?[sd]|e)$")
_DOUBLED = re.compile(r"(.)\1$")

_HAN = "[\u3400-\u9fff]"
_CLAUSE_END = re.compile(r"[,.;:?!。\s]|但是?|而且?|并且")
_THAN = "比|没有?|不如|不及"
_COMPARISON = re.compile(rf"(.*?)[又也却还则]?(?:{_THAN})(.+?)(?:一点儿?|一?些|得多|多了|很多|吗)?")
_SUPERLATIVE = re.compile(rf"最({_HAN}{{1,5}})")
_ASPECT = re.compile(rf"(?=((?!的){_HAN}{{2,6}}?)最)")
_MANNER = re.compile(rf"({_HAN}得)(?={_THAN}|最|不|{_HAN}(?:[,.?。]|$))")
_DEED = re.compile(rf"最[先后早晚]((?![的是]){_HAN}{{1,4}}?)(?:的|$)")
_DEGREE = re.compile("^(?:那么|还要|更加|[还更要])")
# None of these can be inside a word that is taken on trust.
_STRUCTURE = frozenset(
    ["reserved", "not", "less_than", "than", "most", "who", "which", "number", "same", "somewhat"]
)


def unlisted_words(text: str, grammar: Wording, chinese: bool) -> list[Token]:
    if chinese:
        found = _chinese(_CLAUSE_END.split(text), grammar)
    elif not _COMPARISON_WORD.search(text):
        return []
    else:
        tokens = _tokens(text, grammar)
        adjectives = list(_adjectives(tokens))
        if adjectives:
            tokens = _tokens(text, grammar.knowing(adjectives))
        found = iter([*adjectives, *_verbs(tokens)])
    return [entry for entry in found if not grammar.lexicon.lists(entry.text)]


def _tokens(text: str, grammar: Wording) -> Tokens:
    read = (grammar.lexicon.tokens(sentence.rstrip(".?!")) for sentence in sentences(text))
    return (_EDGE, *(token for tokens in read for token in (*tokens, _EDGE)))


def _triples(tokens: Tokens) -> Iterator[tuple[Token, Token, Token]]:
    """Each unlisted word in lower case, with its neighbours."""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.tag in ("word", "symbol") and token.text.isalpha() and token.text.islower():
            yield before, token, after


def _adjectives(tokens: Tokens) -> Iterator[Token]:
    written = {token.text for token in tokens}
    said_to_be = {
        b.text for at, a in enumerate(tokens) if a.tag == "be" for b in tokens[at : at + 4]
    }
    for before, token, after in _triples(tokens):
        word = token.text
        if (before.tag, after.tag) in (("more", "than"), ("as", "as")):
            # "Is more polite than", but not "has more money than".
            if word in said_to_be or word.endswith("ly"):
                roots = (
                    word,
                    word.removesuffix("e"),
                    word.removesuffix("y") + "i",
                    word + word[-1],
                )
                inflected = (root for root in roots if written & {f"{root}er", f"{root}est"})
                yield from _degrees(next(inflected, word))
        elif word.endswith("er") and before.tag not in _BEFORE_A_NOUN:
            root = word.removesuffix("er")
            if f"{root}est" in written or (after.tag == "than" and not before.text.endswith("er")):
                yield from _degrees(root)


def _degrees(root: str) -> Iterator[Token]:
    pole = f"{UNLISTED}{root}+"
    yield Token("er", pole, f"{root}er")
    yield Token("est", pole, f"{root}est")
    for plain in (root, f"{root}e", re.sub("i$", "y", root), _DOUBLED.sub(r"\1", root)):
        yield Token("adj", pole, plain)


def _verbs(tokens: Tokens) -> Iterator[Token]:
    verbs, names = set(), set()
    for before, token, after in _triples(tokens):
        follows_subject = before.tag in _BEFORE_A_VERB or before.value == "have"
        if before.tag in ("than", "relation", "the", "more", "most") or after.tag in ("be", "s"):
            names.add(token.text)
        elif before.tag == "who" or (
            after.tag not in _AFTER_A_NAME
            and follows_subject
            and (after.tag in _COMPARING or before.text.istitle())
        ):
            verbs.add(token.text)
    roots = {_root(verb) for verb in verbs - names}
    for _, token, _ in _triples(tokens):
        if token.tag == "word" and token.text not in names and _root(token.text) in roots:
            yield Token("verb", UNLISTED + _root(token.text), token.text)


def _root(verb: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", verb))


def _chinese(clauses: list[str], grammar: Wording) -> Iterator[Token]:
    def is_open(word: str) -> bool:
        tags = {token.tag for token in grammar.lexicon.tokens(word.removeprefix("能"))}
        return "word" in tags and tags.isdisjoint(_STRUCTURE)

    compared = [found for clause in clauses if (found := _COMPARISON.fullmatch(clause))]
    tails = [found[2] for found in compared]
    asked = [w[:n] for c in clauses for w in _SUPERLATIVE.findall(c) for n in range(len(w), 0, -1)]
    qualities = [word for word in asked if any(tail.endswith(word) for tail in tails)][:1]
    if not asked:
        # What follows a name that is also a subject, and ends every comparison.
        names = {found[1] for found in compared if found[1]}
        rests = {_DEGREE.sub("", t[len(n) :]) for t in tails for n in names if t.startswith(n)}
        qualities = [rest for rest in rests if all(tail.endswith(rest) for tail in tails)]
    for quality in filter(is_open, [word for word in qualities if not _DEED.match(f"最{word}")]):
        yield Token("adj", f"{UNLISTED}{quality}+", quality)
    statements = ",".join(clause for clause in clauses if "最" not in clause)
    for clause in clauses:
        aspects = [w for w in _ASPECT.findall(clause) if statements.count(w)]
        for aspect in filter(
            is_open, [*aspects[:1], *_MANNER.findall(clause), *_DEED.findall(clause)]
        ):
            if not any(aspect in (found[1], found[2][: len(aspect)]) for found in compared):
                yield Token("verb", UNLISTED + aspect.rstrip("得的"), aspect)
