"""Take Markdown and LaTeX off an answer."""

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.values import FINAL_PUNCTUATION, truth_of

MATH_SPAN = lazy_pattern(
    r"(?<!\\)\$\$?((?:\\.|[^$\\]){1,2000}+)\$\$?(?![0-9])"
    r"|\\\(((?:(?!\\[()]).){1,2000}+)\\\)|\\\[((?:(?!\\[\[\]]).){1,2000}+)\\\]"
)
_GROUP = r"\{([^{}]*)\}"
# Only what leaves the value as it is. Any other formula is for Math-Verify to compare.
_TERM = r"\{(-?[0-9.,]+|[A-Za-z])\}"
_REWRITES = [
    (lazy_pattern(pattern), replacement)
    for pattern, replacement in [
        (r"\^\{?\\circ\}?", "°"),
        (rf"\^{_TERM}", r"^\1"),
        (rf"\\(?:text[a-z]*|math[a-z]*|mbox) ?{_GROUP}", r"\1"),
        (r"(?<=[0-9])(?=\\[dt]?frac)", " "),
        (rf"\\[dt]?frac ?{_TERM}{_TERM}", r"\1/\2"),
        (r"\\[dt]?frac ?([0-9])([0-9])", r"\1/\2"),
        (rf"\\(?:boxed|fbox) ?{_GROUP}", r"\1"),
        (r"\\(?:times|cdot)(?![a-z])", "×"),
        (r"\\div(?![a-z])", "÷"),
        (r"\\approx", "≈"),
        (r"\\(?:left|right)\b|\\[()\[\],]|\\! ?", ""),
        (r"\\[ ;]", " "),
        (r"(?<!\\)\$\$?([^$]+)(?<!\\)\$\$?(?![0-9])", r"\1"),
        (r"\\([%$])", r"\1"),
    ]
]
_BOLD = lazy_pattern(r"\*\*(?=[^\s*])([^*]+)\*\*")
# Bold may open before "the answer is" and close after the answer. `2 ** 3` and `2**3` are not bold.
_EMPHASIS = lazy_pattern(r"(?<![0-9 ])\*\*|\*\*(?![0-9 ])|(?<=[0-9])\*\* |(?<= )\*\*(?=[0-9])|`")
_WRAPPED = lazy_pattern(r"""(["'*]|__?)((?:(?!\1).)+)\1""")
_DUNDER = lazy_pattern("__[a-z_]{2,}__")
_LINE_MARKER = lazy_pattern(r"^(?:(?:[-*•>]|#{1,6}) +)+(?=[^\W\d]|[*(✅❌])")


def plain(text: str) -> str:
    text = text.replace("{,}", ",")
    if "\\" in text or "$" in text:
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
    if "*" in text or "`" in text:
        text = _EMPHASIS.sub(lambda found: found[0].strip("*`"), text)
    text = " ".join(text.split())
    wrapped = _WRAPPED.fullmatch(text.rstrip(FINAL_PUNCTUATION))
    if not wrapped or (_DUNDER.fullmatch(wrapped[0]) and truth_of(wrapped[2]) is None):
        return text
    return wrapped[2].strip()


def unmarked(line: str) -> str:
    """Without the sign of a bullet, a quotation or a heading."""
    return _LINE_MARKER.sub("", line)


def only_bold(text: str) -> str | None:
    """The one span in bold, unless it is a heading."""
    spans = _BOLD.findall(text)
    return plain(spans[0]) if len(spans) == 1 and not spans[0].endswith(":") else None
