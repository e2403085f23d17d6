"""Sentences, words and cue patterns, for Chinese and English alike."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby, pairwise
from typing import Any

import rjieba
from Stemmer import Stemmer

from heartflow.resources import load_data

HAN = r"\u3400-\u9fff"

_TOKEN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:'[a-z]+)?")
_SENTENCE_END = re.compile(
    r"[。！？；\n]|\.(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.)(?=\s)"
    rf"|[!?;](?=[\s{HAN}])"
)
_INVISIBLE = re.compile(r"[\u200b-\u200d\u2060\ufeff\ud800-\udfff]")
_GIST = 600
_CUE_FILES = (
    "topics",
    "modes",
    "instructions",
    "health",
    "drafts",
    "facts",
    "forgetting",
    "secrets",
)


@cache
def data(name: str) -> Any:
    return load_data(__package__, f"data/{name}.yaml")


def tidy(text: str) -> str:
    """Full-width forms and curly apostrophes become plain ones."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).replace("’", "'")


def fold(text: str) -> str:
    return " ".join(tidy(text).lower().split())


def gist(text: str) -> str:
    """Both ends of a long message, which is where people say what they want."""
    return text if len(text) <= 2 * _GIST else f"{text[:_GIST]} {text[-_GIST:]}"


def sentences(text: str) -> list[str]:
    """Joined together again, they give back the text."""
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts) if start < end]


def is_han(word: str) -> bool:
    return "\u3400" <= word[:1] <= "\u9fff"


def runs(folded: str) -> list[str]:
    """Words in other scripts, and unbroken runs of Chinese."""
    return _TOKEN.findall(folded)


def han_pieces(folded: str) -> set[str]:
    """All that could be a Chinese word, since the segmenter splits words that it doesn't know."""
    return {
        run[start : start + length]
        for run in filter(is_han, runs(folded))
        for length in (2, 3, 4)
        for start in range(len(run) - length + 1)
    }


def words(folded: str) -> list[str]:
    """Chinese is segmented and English is stemmed."""
    stemmer = Stemmer("english", 0)
    if folded.isascii():
        return list(stemmer.stemWords(runs(folded)))
    found: list[str] = []
    for run in runs(folded):
        found += rjieba.cut(run) if is_han(run) else [stemmer.stemWord(run)]
    return found


def is_content(word: str) -> bool:
    """Whether one of `words` says what a text is about."""
    return word not in _common() and not word[0].isdigit() and (len(word) > 1 or is_han(word))


def content_words(folded: str) -> frozenset[str]:
    return frozenset(filter(is_content, set(words(folded)) - _common()))


def plain_words(folded: str) -> frozenset[str]:
    """All but the words of grammar: "explain" and "例子" too, which tell of no topic."""
    return frozenset(words(folded)) - _common("english_grammar", "chinese_grammar")


def weight(content: Iterable[str]) -> float:
    """How much these words say. A lone Chinese character says less than a word."""
    return sum(0.5 if len(word) == 1 and is_han(word) else 1 for word in content)


@cache
def _common(*lists: str) -> frozenset[str]:
    listed = " ".join(map(data("common_words").get, lists or data("common_words")))
    return frozenset(words(listed)) | frozenset(listed.split())


def either(patterns: Iterable[str]) -> str:
    """One expression for a list of them in a data file, with their `{names}` filled in."""
    joined = "|".join(patterns)
    for name, part in data("cues/parts").items():
        joined = joined.replace(f"{{{name}}}", f"(?:{part})")
    return f"(?:{joined})"


def whole(expression: str) -> re.Pattern[str]:
    """The expression may not begin or end inside an English word, or begin on the gap after one."""
    # One assertion for each edge: a choice of two would try the expression again where both hold.
    return re.compile(rf"(?!(?<=[a-z])[a-z ]){expression}(?!(?<=[a-z])[a-z])")


def any_row(rows: Iterable[str]) -> re.Pattern[str]:
    """Rows of a data file as one pattern. For speed, English rows skip Chinese characters."""
    groups = groupby(rows, lambda row: row.isascii() and "{zh_" not in row)
    gated = (f"(?![{HAN}])" * english + f"(?:{'|'.join(group)})" for english, group in groups)
    return whole(either(gated))


def cue(name: str) -> re.Pattern[str]:
    """A pattern of `data/cues`, to be used on folded text."""
    return _cues()[name]


def has_cue(folded: str, *names: str) -> bool:
    """Whether the text has any of these cues."""
    return any(cue(name).search(folded) for name in names)


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    """All at once, so that no later message waits for one to be compiled."""
    listed = (entry for file in _CUE_FILES for entry in data(f"cues/{file}").items())
    return {name: any_row(rows) for name, rows in listed if isinstance(rows, list)}


def is_only(name: str, folded: str) -> bool:
    """Whether the text is this cue, with nothing around it but pleasantries."""
    rest, count = cue(name).subn(" ", folded)
    return count > 0 and not runs(cue("pleasantry").sub(" ", rest))
