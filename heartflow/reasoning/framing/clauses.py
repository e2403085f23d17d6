"""Find the clauses around a question that english.yaml and chinese.yaml read whole."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from heartflow.reasoning.abstention import Abstain, Ambiguous
from heartflow.reasoning.numerals import CHINESE_NUMERAL, NUMBER_WORDS
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES, Grammar, sole
from heartflow.reasoning.parsing.patterns import Meaning, branches, leaves
from heartflow.resources import load_data
from heartflow.text import Language, language_of

# A clause, the text without it, and the rule that must read it.
Cut = tuple[str, str, str]

_MOST_CLAUSES = 10
_LONGEST = 320
_LONGEST_PREFIX = 6
# Marks between digits are part of a number or a time.
_BREAK = re.compile(
    r"(?:\.\) |[,.:;!?](?![0-9])|(?<![0-9 ])[,:;!?]|[。—\n]| - )[\s,:;!?。—]*+(?:\.+ ?)?"
)
_TAIL = re.compile(
    r",? (?=(?:as|in|to|into|rounded|correct|expressed|written) |and (?!not |true|false|\())"
    r"|(?=\([^()]*(?:\([^()]*\)[^()]*)?\)$|[用化写]|保留|精确|四舍五入|[转改]|换算|表示)",
    re.IGNORECASE,
)
_INSERTION = re.compile(
    r" \(([^()\n]{8,80})\)|(?:, and |, | and | (?=using |ignoring ))([a-z][^:.?,\n]{8,80})(?=:)"
)
_SAMPLE = re.compile(r'(?:(?<=answer like)|(?<=格式如))[:,]? ?"([^"\n]{8,400})"')
# Any word may be an item in a list to sort, even "hello" or "thanks".
_SORTS = re.compile("sort|alphabet|order", re.IGNORECASE)
_LIST_BEFORE = re.compile(r"[:,;\n] ?[A-Za-z]+[,;\n] ?$")
_LIST_AFTER = re.compile(r", ?[A-Za-z]+[,:]")
_WORD = re.compile(r"[A-Za-z]{2,}|[\u3400-\u9fff]")
# Exam papers end a question with an empty bracket for the answer.
_BLANK = re.compile(r"(?<=[?\u3400-\u9fff]) ?\( ?\)[。.]?$")


@cache
def _rules(language: Language) -> dict[str, str]:
    rules: dict[str, str] = load_data(__package__, LANGUAGE_FILES[language])
    return rules


@cache
def grammar_for(language: Language) -> Grammar:
    return Grammar([_rules(language)], r"[0-9]+(?:\.[0-9]+)?")


@cache
def _vocabulary(language: Language) -> frozenset[str]:
    patterns = re.sub(r"<[a-z_:]+>|=>.*", " ", "\n".join(_rules(language).values()))
    if language == "zh":
        return _vocabulary("en").union(_WORD.findall(patterns + CHINESE_NUMERAL))
    return NUMBER_WORDS.union(_WORD.findall(patterns))


def take_clauses(text: str, *, courtesy_only: bool = False) -> tuple[str, dict[str, str]]:
    """The question alone, and the requests that stood around it."""
    whole = text
    said: list[Meaning] = []
    known = _vocabulary(language_of(text))
    if sample := _SAMPLE.search(text) if '"' in text else None:
        text = f"{text[: sample.start()]} ▦{text[sample.end() :]}"
    for cuts in (_openings, _closings, _insertions):
        for _ in range(_MOST_CLAUSES):
            for clause, rest, rule in cuts(text, known):
                is_kept = rule == "prefix" or not courtesy_only
                meaning = read_clause(clause.lower(), rule if is_kept else "courtesy")
                if meaning is not None and rest.strip(" ?.。"):
                    text = rest
                    said.append(meaning)
                    break
            else:
                break
    requests = _requests(said) if said else {}
    if sample and "template" in requests:
        requests["template"] = sample[1]
    elif sample:
        text = text.replace(" ▦", whole[sample.start() : sample.end()], 1)
    return _BLANK.sub("", text) if ")" in text[-2:] else text, requests


def is_instruction(line: str) -> bool:
    if len(line) > _LONGEST or line[1:2] in ("", " ", ".") or line[2:3] == ")":
        return False  # Most last lines are options.
    known = _vocabulary(language_of(line)).issuperset(_WORD.findall(line.lower()))
    return known and read_clause(line.lower().rstrip(" .!。"), "closing") is not None


def may_open_a_list(text: str, clause_end: int) -> bool:
    return bool(_LIST_AFTER.match(text, clause_end) and _SORTS.search(text))


def may_end_a_list(before: str, clause: str) -> bool:
    is_short = clause.count(" ") < 2
    return is_short and bool(_LIST_BEFORE.search(before[-40:]) and _SORTS.search(before))


def _requests(said: list[Meaning]) -> dict[str, str]:
    requests: dict[str, str] = {}
    for name, *parts in (branches(request) for meaning in said for request in meaning):
        value = (" " if str(name).endswith("menu") else "").join(leaves(tuple(parts)))
        if requests.setdefault(str(name), value) != value and name != "example":
            raise Ambiguous
    return requests


@lru_cache(maxsize=512)
def read_clause(clause: str, rule: str) -> Meaning | None:
    try:
        return sole(grammar_for(language_of(clause)).meanings(clause.replace("\n", " "), rule))
    except Abstain:
        return None


def _openings(text: str, known: frozenset[str]) -> Iterator[Cut]:
    """Longest first. Most questions get no further than a word that the grammars lack."""
    reach, ends = _LONGEST, []
    for word in _WORD.finditer(text, 0, _LONGEST):
        if word[0].lower() not in known:
            reach = word.start()
            break
        ends.append(word.end())
    if not ends:
        return
    for mark in list(_BREAK.finditer(text, 1, reach + 1))[::-1]:
        if not may_open_a_list(text, mark.start()):
            yield text[: mark.start()], text[mark.end() :], "opening"
    first = text[: ends[0]].lower()
    if first in grammar_for(language_of(first)).starts("prefix"):
        for end in reversed(ends[:_LONGEST_PREFIX]):
            yield text[:end], text[end:].lstrip(" ,:"), "prefix"


def _closings(text: str, known: frozenset[str]) -> Iterator[Cut]:
    reach = max(len(text) - _LONGEST, 1)
    for word in _WORD.finditer(text[: reach - 1 : -1]):
        if word[0][::-1].lower() not in known:
            reach = len(text) - word.start()
            break
    body = text.rstrip(" .!?。~")
    if reach >= len(body) or not _WORD.search(body, reach):
        return
    for mark in _BREAK.finditer(body, reach):
        clause, rest = body[mark.end() :], body[: mark.end()]
        if not may_end_a_list(rest, clause):
            yield clause, rest.rstrip(" ,;—-\n"), "closing"
    for gap in _TAIL.finditer(body, reach):
        rest = body[: gap.start()].rstrip(" ,")
        yield body[gap.end() :], rest if rest[-1:] in "?.。" else rest + text[len(body) :], "tail"


def _insertions(text: str, known: frozenset[str]) -> Iterator[Cut]:
    """As in "sort these words (ignoring case) and return them as a list: ..."."""
    colon = text.find(":", 0, _LONGEST)
    last_word = text[max(colon - 20, 0) : colon].rpartition(" ")[2].lower()
    if colon < 0 or not (last_word in known or text.find("(", 0, colon) >= 0):
        return
    for found in _INSERTION.finditer(text, 0, colon + 1):
        clause = found[1] or found[2]
        if known.issuperset(_WORD.findall(clause.lower())):
            yield clause, text[: found.start()] + text[found.end() :], "requests"
