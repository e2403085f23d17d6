"""The word lists, as parts of regular expressions."""

import re
import unicodedata

from heartflow.lazy_patterns import lazy_pattern
from heartflow.resources import load_data

WORDS = load_data(__package__, "words.yaml")

# `\b` would not do: Chinese sets no space between a word and the letter beside it.
WORD_START = "(?<![A-Za-z0-9])"
WORD_END = "(?![A-Za-z0-9])"


def any_of(*kinds: str) -> str:
    """Matches the longest phrase of these lists that stands there as whole words."""
    phrases = sorted((phrase for kind in kinds for phrase in WORDS[kind]), key=len, reverse=True)
    english = "|".join(
        re.escape(phrase) + (WORD_END if phrase[-1].isalnum() else "")
        for phrase in phrases
        if phrase.isascii()
    )
    others = [_other_script(phrase) for phrase in phrases if not phrase.isascii()]
    return f"(?:{'|'.join([f'{WORD_START}(?ai:{english})'] * bool(english) + others)})"


def _other_script(phrase: str) -> str:
    escaped = re.escape(unicodedata.normalize("NFKC", phrase))
    # Scripts with capitals also set spaces between words.
    return rf"(?<!\w)(?i:{escaped})(?!\w)" if phrase != phrase.upper() else escaped


# Case counts, as E and O are also the letters of options.
JOINING_ABROAD = "|".join((*WORDS["or_abroad"], *WORDS["and_abroad"]))
FILLERS = lazy_pattern(rf"^(?:{any_of('fillers')}[ ,:]*)+")
# "Yes it is" lacks the comma that sets "No, one can" apart from "No one can".
MISSING_COMMA = lazy_pattern(rf"^((?i:yes|no))(?= {any_of('pronouns')})")
CLOSING_VERB = lazy_pattern(rf" ?{any_of('closing_verbs')}[.。।]?\Z")
NEGATION = lazy_pattern(any_of("negations"))
# "I'm sorry to hear that" declines nothing.
REFUSAL = lazy_pattern(rf"{any_of('refusals')}(?!(?<=orry) (?:to hear|for|about|that you|you)\b)")
