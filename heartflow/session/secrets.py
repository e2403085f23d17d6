"""Passwords, keys and card numbers, which are kept neither in memory nor in a topic's turns."""

import re
from collections.abc import Iterable

from heartflow.session.words import HAN, cue, fold, sentences, tidy

MASK = "[secret]"
_MOST = 200  # With more than this, the whole text is a list of secrets.

_EDGE = r"(?<![A-Za-z0-9_-])(?=[!-~])"
_NO_SHORT_WORD = r"(?=\S{8}|\d{4}|(?<=:))"  # True of every shape below, and quick to rule out.
_VENDOR_KEY = (
    r"(?:[sprt]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|pypi-|AKIA|ASIA|AIza|LTAI|eyJ)"
    r"(?=[A-Za-z_.-]{0,200}[0-9A-Z])[A-Za-z0-9_.-]{10,}"
)
_RANDOM = r"(?=[A-Za-z]*\d[A-Za-z]*\d)(?=[a-z0-9]*[A-Z])(?=[A-Z0-9]*[a-z])[A-Za-z0-9]{24,}"
_KEY_BLOCK = r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[^-]{0,10}-----[^-]*(?:-----END [A-Z ]+-----)?"
_IN_ADDRESS = r"(?<=:)[^\s:/@]{3,100}(?=@[A-Za-z0-9])"
_CARD = r"(?<![\d.])\d{4}(?:[ -]?\d){11,15}(?!\d)"
_TYPED = r"[A-Za-z0-9!@#$%^&*]"
# Both cases, a digit and a symbol, as sites demand of a password.
_STRONG = (
    rf"(?<!{_TYPED})"
    + "".join(f"(?={_TYPED}{{0,40}}{kind})" for kind in ("[a-z]", "[A-Z]", r"\d", "[!@#$%^&*]"))
    + rf"(?![A-Za-z]+\d+!(?!{_TYPED})){_TYPED}{{8,40}}(?!{_TYPED}|[(\[=]|[.-]\w)"
)
_SHAPES = "|".join((_VENDOR_KEY, _RANDOM, _IN_ADDRESS, _CARD, _STRONG))
_BY_SHAPE = re.compile(f"{_KEY_BLOCK}|{_EDGE}{_NO_SHORT_WORD}(?:{_SHAPES})")

_VALUE = rf"[^\s{HAN}，。；、“”「」]"
# Beside a word such as "password": a run with a digit, a symbol or a capital inside it.
_CANDIDATE = re.compile(rf"\d(?:[ -]?\d){{5,}}(?!{_VALUE}*[A-Za-z])|{_VALUE}{{3,}}")
_UNWORDLIKE = re.compile(r"\d|[A-Za-z][!@#$%^&*+][A-Za-z]|[@#$%^&*]|[a-z][A-Z]|-[a-z]+-")
_PUNCTUATION = ".,;:?()[]{}\"'`："


def find_secrets(text: str, *, announced: bool = False) -> list[str]:
    """`announced`: the message before spoke of a secret, so this one may be the value alone."""
    found = _BY_SHAPE.findall(text)
    for sentence in sentences(text):
        named = names_a_secret(sentence)
        if named or (announced and len(sentence.split()) <= 6):
            values = (value.strip(_PUNCTUATION) for value in _CANDIDATE.findall(sentence))
            found += [value for value in values if len(value) > 2 and _UNWORDLIKE.search(value)]
        if named:
            found += _stated(sentence)
        announced = announced or (named and not found)
    return [value for value in dict.fromkeys(found) if not _is_harmless(value)]


def names_a_secret(text: str) -> bool:
    return cue("secret").search(fold(text)) is not None


def mask(text: str, secrets: Iterable[str]) -> str:
    longest_first = sorted(secrets, key=len, reverse=True)
    if not longest_first:
        return text
    if len(longest_first) > _MOST:
        return MASK
    return re.sub("|".join(map(re.escape, longest_first)), MASK, text, flags=re.IGNORECASE)


def _is_harmless(value: str) -> bool:
    return any(cue(name).fullmatch(fold(value)) for name in ("secret", "secret_lookalike"))


def _stated(sentence: str) -> list[str]:
    """What "my password is ..." goes on to say, which may be ordinary words."""
    values = []
    for found in cue("secret_value").finditer(tidy(sentence).lower()):
        value = found[found.lastindex or 0].strip(f"{_PUNCTUATION}!。 ")
        if len(value) > 2 and not cue("secret_state").match(value):
            values.append(value)
    return values
