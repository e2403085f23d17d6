"""Whether a column that gives no field seems to hold part of the question."""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import median_low

from heartflow_evals.sources.document import Record
from heartflow_evals.sources.spelling import plain


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})s?(?![a-z])")


_CONTEXT = "body|story|article|paragraph|narrative|scenario|context|text|instruction|background"
_IS_CONTEXT = re.compile(rf"(?:{_CONTEXT}|premise|文章|段落|短文)s?")
_PART = _words(
    f"{_CONTEXT}|para|passage|premise|hypothesis|sentence|document|doc|table|code|snippet|schema|system"
    "|dialog|dialogue|conversation|history|transcript|excerpt|vignette|setup|stem|problem|content"
    "|文章|段落|短文|题干|前提|上下文"
)
_ASKED_ABOUT = _words("sentence|premise|hypothesis")
_OPTIONS = _words("choice|option|ending|candidate|distractor|alternative")
_OPTION_STEM = _words("ans|answer|opt|sol|solution|hyp|quiz|response")
_NUMBERED = re.compile(r"(.*?[a-z])(?:_?[0-9]|_[a-j])")
_POINTER = re.compile("[0-9A-Ja-j]")
_ABOUT_THE_ANSWER = _words(
    "answer|solution|explanation|rationale|reason|reasoning|cot|proof|hint|comment|note|remark"
    "|feedback|review|reviewer|source|url|link|citation|reference|response|reply|output|prediction"
    "|completion|expected|actual|original|translation|translated|id|name|type|meta|metadata|other"
    "|purpose|why|analysis|解析|解释|说明|来源"
)
_SOURCE_OF = re.compile(rf"source_(?:\w+_)?{_PART.pattern}")
_REFERS = re.compile(
    r"\b(?:the|this) (?:passage|text|story|article|table|code|document|patient)\b|\babove\b"
    "|上文|文中|材料|短文",
    re.IGNORECASE,
)
_WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_]+")


def is_prose(key: str, rows: Sequence[Record], words: int) -> bool:
    texts = (str(row[key])[:400] for row in rows if row.get(key))
    counts = [0 if "://" in text[:10] else len(_WORD.findall(text)) for text in texts]
    return bool(counts) and median_low(counts) >= words


def is_context(key: str, rows: Sequence[Record]) -> bool:
    """Both its name and its text say that it goes before the question."""
    is_text = not any(isinstance(row.get(key), dict) for row in rows)
    return bool(_IS_CONTEXT.fullmatch(plain(key))) and is_text and is_prose(key, rows, 4)


def is_within(key: str, question: str, rows: Sequence[Record]) -> bool:
    return all(str(row.get(key, "")) in str(row.get(question)) for row in rows)


def is_about_the_answer(key: str) -> bool:
    # `source` says where a row is from, but `source_text` is what it asks about.
    return bool(_ABOUT_THE_ANSWER.search(_spaced(key))) and not _SOURCE_OF.fullmatch(_spaced(key))


def is_part(key: str) -> bool:
    return bool(_PART.search(_spaced(key))) and not is_about_the_answer(key)


def option_columns(keys: Sequence[str], rows: Sequence[Record], answer: str | None) -> list[str]:
    """Those that seem to hold the options at which the answers point, as ans0 and ans1 do."""
    if answer and not all(_POINTER.fullmatch(str(row.get(answer, "A"))) for row in rows):
        return []
    series = defaultdict(list)
    for key in keys:
        values = [row[key] for row in rows if key in row]
        if any(isinstance(value, list | dict) for value in values):
            if _OPTIONS.search(_spaced(key)):
                return [key]
        elif (numbered := _NUMBERED.fullmatch(_spaced(key))) and is_prose(key, rows, 1):
            series[numbered[1]].append(key)
    named = (series[stem] for stem in series if _OPTIONS.search(stem) or _OPTION_STEM.search(stem))
    return next((columns for columns in named if len(columns) > 1), [])


def _spaced(key: str) -> str:
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key))


def decides(key: str, rows: Sequence[Record], asked: Sequence[str], answers: Sequence[str]) -> bool:
    """Whether most rows would ask the same and expect otherwise, but for this column."""

    # Where its name says that it is a part, the same answer twice is evidence enough.
    count = list if is_part(key) else set

    def clashes(keys: Sequence[str]) -> int:
        expected = defaultdict(list)
        for row in rows:
            expected[str(list(map(row.get, keys)))].append(str(list(map(row.get, answers))))
        return sum(len(found) for found in expected.values() if len(count(found)) > 1)

    is_text = not is_about_the_answer(key) and is_prose(key, rows, 1)
    return is_text and clashes(asked) > len(rows) / 2 and not clashes([*asked, key])


def lost_part(
    key: str, rows: Sequence[Record], order: Sequence[str], question: str, answers: Sequence[str]
) -> bool:
    answer = next((one for one in answers if one in order), None)
    if is_about_the_answer(key) or is_within(key, question, rows):
        return False
    if is_part(key):
        fewest = 2 if _ASKED_ABOUT.search(_spaced(key)) else 4
        return is_prose(key, rows, fewest) or all("\n" in str(row.get(key)) for row in rows)
    if not is_prose(key, rows, 6) or any(isinstance(row.get(key), dict) for row in rows):
        return False
    questions = [str(row.get(question)) for row in rows]
    # What is asked comes before the answer, unless the keys were sorted.
    is_placed = list(order) != sorted(order) and key in order and answer is not None
    return (
        (is_placed and order.index(key) < order.index(answer or key) and is_prose(key, rows, 8))
        or len(set(questions)) <= len(questions) * 0.75
        or sum(bool(_REFERS.search(text)) for text in questions) > len(questions) / 2
    )
