"""Tidy English as it is typed, and use its capitals before they are lost."""

import re

from heartflow.reasoning.families.logic.english.inflection import GRAMMAR, is_plural

_CONTRACTIONS = [line.split("=") for line in GRAMMAR.lines("contractions")]
_IS = re.compile(r"\b(it|he|she|that|there|what|who|here)(?:'s|(?<=it)s(?= \w+ing\b| not\b))", re.I)
_NO_APOSTROPHE = re.compile(r"\b(is|are|was|were|do|does|did|has|have|ca|wo)nt\b", re.I)
_QUOTES = re.compile(r"\"|(?<!\w)'(?=\w)|(?<=[.?])'|(?<=[^s\W])'(?!\w)")
_RUN_ON = re.compile(r"(?<=\w\w[.,])(?=[a-z]{2})|(?<=[a-z]{2}\.)(?=[A-Z])")
_TITLE = re.compile(r"\b(Mrs?|Ms|Dr|St|Prof)\. ")
_LETTER_A = re.compile(
    r"\bA(?:s|'s)?(?=[,.?]|$| (?:(?:is|are|or|and|then|implies|if|iff|only|unless|true|false)\b|->|→))"
)
_ABBREVIATION = re.compile(r"(?<=\w) \(([A-Z]{3,})\)")
_LETTER_PLURAL = re.compile(r"\b([B-HJ-Z])'?s\b")

_CAPITALISED = r"(?:[^\Wa-z_]|&)(?:[\w'&-]|\.(?=[A-Z]\b))*"
_NAME = rf"{_CAPITALISED}(?: (?:{_CAPITALISED}|\({_CAPITALISED}(?: {_CAPITALISED})*\)))*"
_NAME_AFTER_OF = re.compile(rf"(?<= of )(?:an? )?{_NAME}|(?<= to ){_NAME}")
_GLUE = re.compile(rf"(?: and | for the |, |(?<=\b\w)\. ){_NAME}| and (?!an? |no|every)\w+|\?")
_WORD = re.compile(r"[^\W\d][\w-]*")
_SINGULAR = re.compile(r"(?:^|[.,:\n] ?|\b(?:that|so|and|if) )(\w+s) (?:is|was|has|does)\b", re.I)
_PLURAL = re.compile(r"\b(?:all|some|no|only) (\w+)|(\w+) (?:are|do|have)\b", re.I)
_NOT_NAMES = frozenset().union(
    *map(GRAMMAR.words, ("refused", "determiners", "articles", "auxiliaries", "pronouns"))
)


def tidy(text: str) -> str:
    text = _IS.sub(r"\1 is", _NO_APOSTROPHE.sub(r"\1n't", text))
    if "'" in text or "annot" in text:
        for short, long in _CONTRACTIONS:
            text = re.sub(rf"(?i){short}\b", long, text)
    text = _TITLE.sub(r"\1 ", _RUN_ON.sub(" ", _QUOTES.sub("", text)))
    # The letter A must not be taken for the article.
    text = _LETTER_A.sub("A_", _LETTER_PLURAL.sub(r"\1", text))
    return _ABBREVIATION.sub(r"_\1", _join_names(text))


def _join_names(text: str) -> str:
    """Make one word of a name, so that "of Black and White" isn't read as a conjunction.

    A name runs on over a conjunction or a mark only if it recurs, and does so every time.
    """
    names = set()
    for found in _NAME_AFTER_OF.finditer(text):
        name = found[0]
        glue = _GLUE.match(text, found.end())
        if glue and 1 < text.count(name + glue[0]) == len(re.findall(_whole(name), text)):
            name += glue[0]
        names.add(name)
    for name in sorted(names, key=len, reverse=True):
        if not name.isalnum() or name.lower() in _NOT_NAMES:
            article = re.match("an? |", name)
            start = article.end() if article else 0
            joined = name[:start] + re.sub(r"\W+", "_", name[start:]).rstrip("_")
            text = text.replace(name, joined + "_" * name.isalnum())
    return text


def _whole(name: str) -> str:
    return rf"of {re.escape(name)}(?! ?[A-Z]|\w)"


def names_in(text: str) -> frozenset[str]:
    """The words that name one individual, in lower case."""
    capitalised = {word.lower() for word in _WORD.findall(text) if word[0].isupper()}
    inside = {word.lower() for word in re.findall(r"(?<=[a-z,] )[A-Z]\w+", text)}
    singular = {word.lower() for word in _SINGULAR.findall(text)}
    plural = {(one or other).lower() for one, other in _PLURAL.findall(text)}
    names = {word for word in capitalised if word in inside or not is_plural(word)} | singular
    return frozenset(n for n in names - _NOT_NAMES if not (is_plural(n) and n in plural))
