"""Put a premise and a hypothesis with entailment labels as an ordinary question."""

import re

from heartflow.reasoning.framing.premises import without_numbering
from heartflow.reasoning.options import bare
from heartflow.text import language_of

_PAIR = re.compile(
    r"(?:(?:premises?|context|前提) ?:\s*)?(.+?)\s*(?<![^\s.。;])"
    r"(?:hypothesis|conclusion|假设|假说|结论) ?:\s*([^\n?]+)",
    re.IGNORECASE | re.DOTALL,
)
_PREMISE_LABEL = re.compile(r"(?<![^\s.。;])(?:premise|前提) ?[0-9一二三四五]? ?: ?", re.IGNORECASE)
_ENTAILS = re.compile("ntail|NTAIL|蕴")
_LABEL = re.compile(
    "(?P<follows>entail(?:ment|ed|s)|蕴[含涵])|(?P<refuted>contradict(?:ion|ed|s)|矛盾)"
    "|(?P<open>neutral|neither|中[立性])|(?P<not>no[nt]?[-_ ]entail(?:ment|ed)|[不非]蕴[含涵])"
)
_QUESTIONS = {
    "en": "{} Is the following statement true, false, or unknown? {}.",
    "zh": "{}请判断以下陈述是真、假还是无法确定:{}。",
}
_OPTIONS = {"en": ("True", "False", "Unknown"), "zh": ("真", "假", "无法确定")}
# The label that each of those options stands for, in the two schemes that are in use.
_SCHEMES = (("follows", "refuted", "open"), ("follows", "not", "not"))


def pose_entailment(
    text: str, labels: tuple[str, ...]
) -> tuple[str, tuple[str, ...], tuple[int, ...]] | None:
    """The question, its options, and the index of the label that each option stands for."""
    if not _ENTAILS.search("".join(labels)):
        return None
    meant = [_meaning(label) for label in labels]
    scheme = next((each for each in _SCHEMES if sorted(set(each)) == sorted(meant)), None)
    if not scheme or not (pair := _PAIR.fullmatch(text)):
        return None
    if ":" in pair[2]:
        return None  # There are two things to judge.
    language = language_of(text)
    stop, space = ("。", "") if language == "zh" else (".", " ")
    listed = without_numbering(f"{pair[1]}\n{stop}").removesuffix(stop)
    lines = _PREMISE_LABEL.sub("", listed).strip().split("\n")
    premises = space.join(line.rstrip(" .。;") + stop for line in lines if line)
    question = _QUESTIONS[language].format(premises, pair[2].rstrip(" .。"))
    return question, _OPTIONS[language], tuple(map(meant.index, scheme))


def _meaning(label: str) -> str:
    found = _LABEL.fullmatch(bare(label))
    return (found and found.lastgroup) or ""
