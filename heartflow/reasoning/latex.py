"""Simple LaTeX -> plain symbols. Whatever is left of it makes the question unreadable."""

import re

# A dollar sign before a number and none after it is money.
_MATHS = re.compile(r"\$(?=\S)([^$\n]{1,200})(?<=\S)\$(?![0-9])|\\\((.{1,200}?)\\\)")
_FRACTION = re.compile(r"\\[dt]?frac ?\{([^{}]+)\} ?\{([^{}]+)\}")
_MIXED = re.compile(r"(?<![0-9.^])([0-9]+) ?\\[dt]?frac ?\{([0-9]+)\} ?\{([0-9]+)\}")
_COMMAND = re.compile(r"\\([a-z]+|%)")
_SYMBOLS = {"times": "×", "cdot": "×", "div": "÷", "sqrt": "√", "%": "%", "left": "", "right": ""}
_NESTING = 3


def without_latex(text: str) -> str:
    if "\\" not in text and text.count("$") < 2:
        return text
    text = _MIXED.sub(r"\1 \2/\3", _MATHS.sub(lambda found: found[1] or found[2], text))
    for _ in range(_NESTING):
        text = _FRACTION.sub(_fraction, text)
    if "\\sqrt[" in text:
        return text
    return _COMMAND.sub(lambda found: _SYMBOLS.get(found[1], found[0]), text)


def _fraction(found: re.Match[str]) -> str:
    above, below = (part if part.isdigit() else f"({part})" for part in found.groups())
    return f"({above}/{below})"
