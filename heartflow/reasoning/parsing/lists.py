"""Lists as people type them: of premises, and of names."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from heartflow.reasoning.parsing.tokens import Token, Tokens, spell

_LIST_MARK = re.compile(
    r"^(?:[-*•] |\(?[0-9]{1,2}(?:[)、]|\. ))|\([0-9]{1,2}\)|[①-⑩]", re.MULTILINE
)
_GAP_IN_CHINESE = re.compile(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_SEPARATORS = frozenset(["pause", "and", "or", "nor", "comma", "with"])
_RUN_OF_NAMES = re.compile("[甲乙丙丁戊己庚辛]{2,}|(?:[小老阿].){2,}")
_NAME_IN_RUN = re.compile("[小老阿]?.")


@lru_cache(maxsize=1024)
def split_list(tokens: Tokens) -> tuple[Tokens, ...]:
    """The names in a list, which in Chinese may run together: 甲乙丙, 小明小红."""
    names: list[Tokens] = []
    for is_separator, run in groupby(tokens, lambda token: token.tag in _SEPARATORS):
        name = tuple(run)
        written = "".join(token.text for token in name)
        if not written.isascii() and _RUN_OF_NAMES.fullmatch(written):
            names += [(Token("word", "", short),) for short in _NAME_IN_RUN.findall(written)]
        elif not is_separator:
            names.append(name)
    return tuple(names)


def as_prose(text: str) -> str:
    """Without the marks of a list, and with a comma where Chinese clauses have only a space."""
    if text.isascii() and text[:1].isalpha() and "\n" not in text and "(" not in text:
        return text
    text = _LIST_MARK.sub("", text).replace("《", "").replace("》", "")
    return text if text.isascii() else _GAP_IN_CHINESE.sub(",", text)


def open_runs(tokens: Sequence[Token]) -> list[str]:
    """The runs of unlisted words, but for a noun that only says what is counted: "three birds"."""
    runs, counted = [], False
    for tag, group in groupby(tokens, lambda token: token.tag):
        run = list(group)
        is_noun = len(run) <= (1 if run[0].text.isascii() else 2)
        if tag == "word" and not (counted and is_noun) and run[0].text not in ("I", "i"):
            runs.append(spell(run))
        counted = tag == "number" or (counted and tag == "piece")
    return runs
