"""What the words after an "and", an "or", a "with" or a "who" belong to."""

import re
from itertools import pairwise

from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adjective,
    is_adverb,
    is_gerund,
    is_known_verb,
    is_past,
    is_plural,
    opens_a_verb_phrase,
    stems_of,
    verb_stem,
)
from heartflow.reasoning.families.logic.english.terms import UNSAID_WORDS

JOINT = re.compile(r",? (?:(or)(?:, otherwise,| else)?|and|but|yet|while(?= not )) ")

_ONE_NOUN = re.compile(r"is (?:either |both )?(?:an? )?\w+")
_OR_OF_NOUNS = re.compile(r"\w+s (?:[\w-]+ )+or (?:an? )?[\w-]+(?<!s)(?<!ed)")
_RULE = re.compile(r"\b(?:if|all|every\w*|any\w*|no|who|either)\b[^.?]*")
_AFTER_COPULA = re.compile(r"\b(?:is|are|not) (?=([\w-]+))")
_AFTER_PRONOUN = re.compile(r"\b(?:who|they|he|she) (\w+?)s? ")
_DESCRIBED = re.compile(r"\w+(?:ial|ous|[ai]ble|ful|less) (?:for|to|of|with|on) ")
_AFTER_TO = re.compile(r" to (\w+)")
_CAUSING = re.compile(r"(?:let|ma[dk]e|watch|see|saw|hear|help)(?:e?[sd])? \w+ ")
_AUXILIARIES = GRAMMAR.words("auxiliaries")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_BEFORE_AN_OBJECT = _PREPOSITIONS | {"without", "like", "unlike"}
_BEFORE_A_NOUN = _PREPOSITIONS | GRAMMAR.words("articles")


def verb_joints(text: str) -> list[re.Match[str]]:
    """The conjunctions in a verb phrase at which another one begins."""
    return [j for j in JOINT.finditer(text) if _joins_verbs(text[: j.start()], j, text[j.end() :])]


def _joins_verbs(left: str, joint: re.Match[str], right: str) -> bool:
    verb, _, rest = right.partition(" ")
    if may_be_infinitive(left, verb):
        return False
    if verb in _AUXILIARIES:
        return True
    # Which verb goes with "who" shows only when the noun phrase is read.
    if (" who " in left or " that " in left) and not (joint[1] and left.startswith("is either ")):
        return False
    first = left.removeprefix("either ").removeprefix("both ").partition(" ")[0]
    if first == "are":
        verb = rest.partition(" ")[0] if is_adverb(verb) else verb
        return bool(rest) and verb in GRAMMAR.words("verbs") and not is_adjective(verb)
    is_clear = bool(rest or _ONE_NOUN.fullmatch(left)) and not may_be_plural(left, right)
    return first.endswith("s") and is_clear and opens_a_verb_phrase(right)


def keeps_its_or(phrase: str) -> bool:
    """Whether any "or" stays inside this verb phrase, when an "and" joins it to another."""
    return " or " not in phrase or " either " in phrase or bool(_OR_OF_NOUNS.fullmatch(phrase))


def opens_with_a_verb(phrase: str, earlier_verb: str, text: str) -> bool:
    """Whether this part of a list has a verb of its own, and doesn't share the earlier one."""
    words = phrase.split(" ")
    first, *rest = words[1:] if is_adverb(words[0]) and words[1:] else words
    if first == earlier_verb:
        return True
    if is_gerund(first) and not is_gerund(earlier_verb):
        return False
    # After "likes tea", "water" is no verb.
    if earlier_verb.endswith("s") and first in GRAMMAR.words("verbs"):
        return bool(rest) and (rest[0] in UNSAID_WORDS or is_gerund(rest[0]))
    is_used = first.removesuffix("s") in _AFTER_PRONOUN.findall(text)
    return is_known_verb(first) or (is_used and first not in GRAMMAR.words("refused"))


def may_be_plural(before: str, phrase: str) -> bool:
    """As "drinks" may be, in "buys apples and drinks from Spain"."""
    word, *rest = phrase.split(" ")
    listed = [each for each in before.replace(",", "").split(" ") if each not in ("and", "or")]
    is_state = verb_stem(word) in stems_of("states") or word in ("goes", "comes")
    has_object = bool(rest) and rest[0] not in _PREPOSITIONS
    is_after_plural = len(listed) > 1 and is_plural(listed[-1])
    return is_after_plural and word.endswith("s") and not (is_state or has_object)


def may_be_infinitive(before: str, word: str) -> bool:
    """As "dance" may be, in "want to sing and dance" and "make kids sing and dance"."""
    verbs = GRAMMAR.words("verbs")
    earlier = before.split(" ")[2:] if _CAUSING.match(before) else _AFTER_TO.findall(before)
    return word in verbs and not verbs.isdisjoint(earlier)


def has_a_twin(before: list[str], word: str) -> bool:
    """Whether a word like this one is inside the part before, so that the list may begin there.

    Compare "is tired of singing and dancing", "is said to be rich and famous" and "owns a car made
    in Peru and sold in Chile".
    """
    inner = before[1 + (before[0] in GRAMMAR.words("degrees")) :]
    if word in _PREPOSITIONS:
        return word in inner
    if is_adjective(word):
        return any(map(is_adjective, inner[-1:]))
    if word in GRAMMAR.words("verbs"):
        return not GRAMMAR.words("verbs").isdisjoint(inner[-1:])
    return any(is_like(word) and any(map(is_like, inner)) for is_like in (is_gerund, is_past))


def may_share_words(before: list[str], words: list[str]) -> bool:
    """Whether two parts of a list may be one phrase, or the second may borrow from the first."""
    if is_adjective(before[-1]) and is_adjective(words[0]) and not is_adjective(words[-1]):
        return _PREPOSITIONS.isdisjoint(words)  # "A black and white dog".
    if words[0] in ("a", "an"):  # "The son of a cook and a pilot".
        return any(w in _BEFORE_AN_OBJECT and a in ("a", "an") for w, a in pairwise(before))
    is_quality = is_adjective(words[-1]) or is_past(words[0]) or words[0] in _PREPOSITIONS
    is_quality = is_quality or is_gerund(words[0]) or _DESCRIBED.match(" ".join(words)) is not None
    if before[0] not in ("a", "an") or is_quality or words[0] == "the":
        return False
    if len(before) == 2:  # "A cat or dog owner".
        is_compound = len(words) > 1 and _PREPOSITIONS.isdisjoint(words)
        return is_compound and not GRAMMAR.finds("human", before[1])
    # "A former cook and pilot".
    return not (is_adjective(before[1]) or GRAMMAR.fits("nationality", before[1]))


def may_be_object(words: list[str], names: frozenset[str], text: str) -> bool:
    """As "English" may be, in "is good at art and English"."""
    if not _PREPOSITIONS.isdisjoint(words) or words[0] in ("a", "an") or is_past(words[0]):
        return False
    if "who" in words or "that" in words:
        return False
    if words[0] == "the" or words[-1] in names or is_plural(words[-1]):
        return True
    is_quality = is_adjective(words[-1]) or is_past(words[-1])
    # That a rule uses it as a quality shows it to be one. That the question does, doesn't.
    return not (is_quality or words[0] in _AFTER_COPULA.findall(" ".join(_RULE.findall(text))))


def may_have(head: str) -> bool:
    """A "man with a dog" has one. Whoever is "angry with a dog" or "in love with" one need not."""
    *_, last = words = head.split(" ")
    is_ongoing = is_gerund(last) and not last.endswith("thing")
    is_described = is_adjective(last) or is_past(last) or is_ongoing
    is_noun = not (is_described or GRAMMAR.fits("companion", last))
    return is_noun and _PREPOSITIONS.isdisjoint(words)


def owns_the_clause(head: str, clause: list[str], names: frozenset[str]) -> bool:
    """Not so in "glad that Al won", nor surely in "a friend of a cook who sings"."""
    words = head.split(" ")
    inner = next((words[at:] for at in range(1, len(words)) if words[at] in _BEFORE_A_NOUN), None)
    if inner is None:
        return not is_adjective(head)
    if (words[-1] in names or "_" in words[-1]) and clause[0] != "which":
        return True
    if clause[0] == "who":
        is_place = inner[0] in ("in", "at", "on", "from") and {"a", "an"}.isdisjoint(inner)
        return is_place and not GRAMMAR.finds("human", words[-1])
    # In "cakes on the menu that contain nuts", the verb doesn't agree with the last noun.
    verb = "".join(clause[1:2])
    is_present = verb in ("is", "are", "has", "have") or (is_known_verb(verb) and not is_past(verb))
    return is_present and verb.endswith("s") == is_plural(words[-1])
