"""Tidy English as it is typed, and use its capitals before they are lost."""

import re
from functools import lru_cache

from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_known_verb,
    is_plural,
    opens_a_verb_phrase,
)


def _preceded_by(words: str, seen: str) -> str:
    return "(?:" + "|".join(rf"(?<=\b(?i:{word}){seen})" for word in words.split()) + ")"


# Each pattern begins with a plain character and then looks back, which is many times quicker.
_CONTRACTIONS = dict(line.split("=") for line in GRAMMAR.lines("contractions"))
_CONTRACTION = re.compile(rf"(?:{'|'.join(_CONTRACTIONS)})\b", re.IGNORECASE)
REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("'s" + _preceded_by("it he she that there what who here", "'s"), " is"),
        ("ts" + _preceded_by("i", "ts") + r"(?= (?:\w+ing|not|either|an?|in|on|at)\b)", "t is"),
        (r"'s(?<=\w's)(?= (?:an?|not|either|in|on|at|down|up|off|out)\b)", " is"),
        (r"'(?<!\w')([^']+)'(?!\w)", r"\1"),
        (r"\.(?<=\w\w\.)(?=[a-z]{2}|(?<=[a-z]{2}\.)[A-Z])", ". "),
        (r",(?=[a-z]{2})", ", "),
        (r"\n\.(?=\w)", "\n"),
        (r" (?=Based on )(?<=\w )", ". "),
        (r",(?<=\d,)(?=\d{3}\b)", ""),
        (r"\. " + _preceded_by("mr mrs ms dr st prof", r"\. "), " "),
        (r"s(?<=\b[A-HJ-Z]s)\b(?! (?:long|soon|a|it)\b)", ""),
        (" ?__+", ""),
        (
            " of " + _preceded_by("negation contrapositive contradictory converse inverse", " of "),
            " of: ",
        ),
        (r"'d(?<=\w'd)(?= (?!better|been|rather)\w+(?<!ed)\b)", " would"),
        (r"[Tt](?<!\w.)(?: or |/)[Ff]\b(?=[:?,]|$)", "true or false"),
        (r"ll that(?<=\b[Aa]ll that)(?= \w+s\b)", "nything that"),
        (r" (?:has been|was) (?:found|seen|discovered) (that|which|who) ", r" exists \1 "),
        (r"o one(?<=\b[Nn]o one)(?= (?:in|at|on|from|with|here|\w+(?<!s) (?:is|to))\b)", "obody"),
        (r"t is impossible for an? (\w+) to be (?=\w+( \w+)?[.,])", r"t is true that no \1 is "),
        (r"here must (\w+(?: \w+)?) be\?", r"here is \1?"),
        (r"oday's(?= (?:[A-Z]\w+day|my birthday)[.,])", "oday is"),
        (r"\. (The \w+)'s(?= \w+ing[.,])", r". \1 is"),
        (r"hat (?:is|are) (\w+) (eat|drink|wear|order|buy|cook)ing\?", r"hat does \1 \2?"),
        (r"hat happened(?: next)?\?", "hat happens?"),
        (r" \(((?:All|No|Every) [^()]+)\)(?=\.)", r". \1"),
        (r"uman being(s?)\b", r"uman\1"),
        (r"Y/N\b", "yes or no"),
    )
]
# The letter A must not be taken for the article.
_AFTER_LETTER = "is|are|or|and|then|implies|imply|if|iff|only|unless|true|false|necessarily|also"
_LETTER_A = re.compile(
    rf"A(?<!\wA)(?=[,.?;\n](?![A-Z])|\n|$| (?:(?:{_AFTER_LETTER}|[B-Z])\b|->|→))"
)
_QUOTED_VERDICT = re.compile(r'(?:[Tt]he statement )?"([^"]{1,300}?)\.?" is (true|false)(?=[.,;] )')
# In "so Tim's rich" nothing but "is" can make a clause.
_IS_AT_THE_END = re.compile(
    r"((?:^|(?<=\. )|\b[Ss]o |\b[Ii]f )[A-Z]\w+)'s(?= \w+(?:[,.?]| what |$))"
)
_APPOSITION = re.compile(
    r"(?:^|(?<=\. ))(?!(?:So|Now|Also|Then|Thus|Hence|First|Second|\w+ly|Therefore|However)\b)"
    r"([A-Z][a-z]+), (?:who is )?(an? \w+(?: \w+)?), (?!and |or |an? )"
)
_NUMBERED = re.compile(r"(?:(?<=[.:] )|(?<=\n))(?:Conclusion )?\(?(I{1,3})[.):]+ ")
_ABBREVIATION = re.compile(r" \(([A-Z]{3,})\)")
_PLACE = re.compile(r" in (?:[A-Z][a-z]+ )?[A-Z][a-z]+,(?: [A-Z][a-z]+){1,2}(?=\.| are )")
_OPEN_ENDED = re.compile(r"(?i)\b(?:if|when\w*|unless|since|because|as|given|provided|assuming)\b")

_CAPITALISED = r"(?:[^\Wa-z_]|&)(?:[\w'&-]|\.(?=[A-Z]\b))*"
_NAME = rf"{_CAPITALISED}(?: (?:{_CAPITALISED}|\({_CAPITALISED}(?: {_CAPITALISED})*\)))*"
_OPENERS = "If|All|No|Some|Every|Only|Not|Either|Unless|It|The"
_NAME_AFTER_OF = re.compile(rf" (?:of |to (?!(?:{_OPENERS})\b))((?:(?<=of )an? )?{_NAME})")
_GLUE = re.compile(rf"(?: and | for the |, |(?<=\b\w)\. ){_NAME}| and (?!an? |no|every)\w+|\?")
_NUMBERED_THING = re.compile(r"[0-9]+-[a-z]+")
_CAPITALS = re.compile(r"[A-Z][\w-]*")
_SINGULAR = re.compile(r"(?:^|[.,:\n] ?|that |so |and |if )(\w+s) (?:is|was|has|does)\b")
_BEFORE_SENTENCES = (". ", "\n", ": ", '"')
_BEFORE_OBJECTS = GRAMMAR.words("articles") | GRAMMAR.words("possessives")
_NOT_NAMES = frozenset().union(
    *map(GRAMMAR.words, ("refused", "determiners", "articles", "auxiliaries", "pronouns"))
)


@lru_cache(maxsize=16)  # The same few options come again and again.
def tidy(text: str) -> str:
    if '" is ' in text:
        text = _QUOTED_VERDICT.sub(r"it is \2 that \1", text)
    text = text.replace('"', "")
    if "II" in text:
        text = _NUMBERED.sub(r"\nconclusion \1: ", text)
    for pattern, replacement in REWORDINGS:
        text = pattern.sub(replacement, text)
    if ", a" in text or ", who is a" in text:
        text = _APPOSITION.sub(r"\1 is \2. \1 ", text)
    if "'s " in text:
        text = _IS_AT_THE_END.sub(r"\1 is", text)
    if "'" in text or "annot" in text:
        text = _CONTRACTION.sub(lambda found: _CONTRACTIONS.get(found[0].lower(), found[0]), text)
    if ", " in text:
        text = _PLACE.sub(_as_one_name, text)
    return _ABBREVIATION.sub(r"_\1", _join_names(_LETTER_A.sub("A_", text)))


def _as_one_name(place: re.Match[str]) -> str:
    """ "Dover, Kent" is one place, except where a comma may end a condition."""
    sentence = place.string[: place.start()].rpartition(". ")[2]
    return place[0] if _OPEN_ENDED.search(sentence) else place[0].replace(",", "")


def _join_names(text: str) -> str:
    """Make one word of a name, so that "of Black and White" isn't read as a conjunction.

    A name runs on over a conjunction or a mark only if it recurs, and does so every time.
    """
    names = set()
    for found in _NAME_AFTER_OF.finditer(text):
        name = found[1].removesuffix("'s")
        glue = _GLUE.match(text, found.end())
        if glue and 1 < text.count(name + glue[0]) == len(re.findall(_whole(name), text)):
            name += glue[0]
        names.add(name)
    for name in sorted(names, key=len, reverse=True):
        if (
            not name.isalnum() and not _NUMBERED_THING.fullmatch(name)
        ) or name.lower() in _NOT_NAMES:
            article = re.match("an? |", name)
            start = article.end() if article else 0
            joined = name[:start] + re.sub(r"\W+", "_", name[start:]).rstrip("_")
            text = text.replace(name, joined + "_" * name.isalnum())
    return text


def _whole(name: str) -> str:
    return rf"of {re.escape(name)}(?! ?[A-Z]|\w)"


def names_in(text: str) -> frozenset[str]:
    """The words that name one individual, in lower case."""
    lowered = text.lower()
    capitalised = {word for word in _CAPITALS.findall(text) if word.lower() not in _NOT_NAMES}
    names = {word.lower() for word in capitalised if not _is_class(word, text, lowered)}
    if "s is " in lowered or "s was " in lowered or "s has " in lowered or "s does" in lowered:
        names.update(_SINGULAR.findall(lowered))
    return frozenset(names - _NOT_NAMES - GRAMMAR.words("devices"))


def _is_class(word: str, text: str, lowered: str) -> bool:
    """Socrates is a name, Greeks are not, and nor is a plural that only ever opens a sentence."""
    plural = word.lower()
    if not is_plural(plural):
        return False
    uses = (f"all {plural}", f"some {plural}", f"no {plural}", f"only {plural}", f"{plural} are ")
    opens = text.startswith(word) + sum(text.count(mark + word) for mark in _BEFORE_SENTENCES)
    if any(use in lowered for use in uses):
        return True
    said = (rest.partition(".")[0] for rest in text.split(f"{word} ")[1:])
    return opens == text.count(word) and not any(map(_is_said_of_one, said))


def _is_said_of_one(claim: str) -> bool:
    """As "attends the fair" is. In "Sales orders grew", "orders" is a noun."""
    verb, *rest = claim.split(" ")
    has_verb = any(word in GRAMMAR.words("auxiliaries") or is_known_verb(word) for word in rest)
    is_followed = not _BEFORE_OBJECTS.isdisjoint(rest[:1]) or (bool(rest) and not has_verb)
    return verb.endswith("s") and is_followed and opens_a_verb_phrase(claim)
