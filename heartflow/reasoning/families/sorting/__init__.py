"""Put words in alphabetical order, or numbers in order of size."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording, grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data

_WORDS = load_data(__package__, "words.yaml")
_CUES = _WORDS["cues"]
_INSTRUCTIONS = frozenset(_WORDS["instructions"].split())
_LINKS = frozenset(_WORDS["links"].split())
_ENDINGS = frozenset(_WORDS["endings"].split())
_ASKS = re.compile(_WORDS["asks"])
_WHETHER = re.compile(_WORDS["whether"])
_CALLED = [(re.compile(name), re.compile(form)) for name, form in _WORDS["called"].items()]
_KIND = re.compile("fruit|animal|vegetable|pet|水果|动物")
_SURE_CUES = ("sort ", "alphabet", "排序", "排列")
_CHOOSING = ("pick", "choose", "select")
_LONGEST_REQUEST = 70
_SEPARATOR = re.compile(r",? (?:and|or) |, | ?[;、\n和<>] ?")
_WORD = re.compile(r"[A-Za-z]+(?:[-&' ][A-Za-z]+)*")
# After a colon, a list may hold any words: all parted by spaces, or by commas with names of two.
_PIECE = r"[A-Za-z][-A-Za-z&']*+"
_NAME = rf"(?:[A-Z][a-z]+ (?=[A-Z]))?{_PIECE}"
_COMMA_LIST = rf"{_NAME}(?:[,、\n] ?(?:and )?{_NAME})++(?: and {_NAME})?"
_SET_OFF = re.compile(rf"[:?\n]\s?({_COMMA_LIST}|{_PIECE}(?: {_PIECE})++)(?=[.。?\n]|$)")
# In the order of character codes, an item may also have digits and underscores.
_SET_OFF_TEXTS = re.compile(r"[:?\n]\s?([-\w&']++(?:[,、] ?[-\w&']++)++)(?=[.。?]?$)")
_MOST_LISTS = 3
_LETTER = re.compile("[A-Za-z]")
_BEFORE_LIST = re.compile(_WORDS["before_list"], re.VERBOSE)
_AFTER_LIST = re.compile(_WORDS["after_list"], re.VERBOSE)
_IDLE_ENDING = re.compile(_WORDS["idle_ending"])
_REST_OF_SENTENCE = re.compile("[.。?!]")
_YEAR = re.compile("[0-9]{4}")
_MEASURE = re.compile(r"(-?[0-9.]+) ?([^0-9 ./%][^0-9]*)")
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+")


def solve(problem: Problem) -> Solution | None:
    # The request comes before the list or after it, so a long story isn't searched.
    text = problem.lowered
    if text.count(". ") > 2:
        return None
    ends = f"{text[:_LONGEST_REQUEST]} {text[-_LONGEST_REQUEST:]}"
    if not any(map(ends.__contains__, _CUES[problem.language])):
        return None
    try:
        clauses, typed = _read(problem)
    except Unreadable:
        if any(map(ends.__contains__, _SURE_CUES)):
            raise
        return None
    scale, way = _only(clauses, "scale"), _only(clauses, "way")
    if not scale and any(clause.kind == "plain" for clause in clauses):
        # Told only to sort them, people put numbers in rising order and "words" by the alphabet.
        scale, way = "letters" if "words" in text or "单词" in text else "", way or "up"
    if scale == "letters" and any("keyed" in clause for clause in clauses):
        raise Unreadable(problem.text)  # Words don't show their price or their country.
    picks = [clause for clause in clauses if clause.kind == "pick"]
    if picks and not (problem.options or _ASKS.search(text)):
        raise Unreadable(str(picks[0]))  # "Last to first" and "Z first" ask for no one item.
    if not (typed or problem.options):
        return None
    if not (picks or problem.options) and any(str(c).lower() in _CHOOSING for c in clauses):
        raise Unreadable(problem.text)
    if not (typed or picks):
        return _sorted_option(problem, scale, way)

    items, separator = _split(typed) if typed else (list(problem.options), "")
    if not typed and (scale != "letters" or any(len(_split(item)[0]) > 1 for item in items)):
        return None
    if not _are_as_called(items, clauses, problem.language):
        raise Unreadable(typed)
    ordered = _in_order(problem, items, scale, way)
    proof = [_describe(problem, ordered, way)]
    if _WHETHER.search(text):
        # People differ on whether "2, 2, 3" is rising.
        if picks or (items == ordered and len(set(items)) < len(items)):
            raise Undetermined
        return answer_truth(problem, items == ordered, proof)
    if picks:
        item = _pick(picks, ordered)
        return answer_value(problem, item.lower(), item, lambda o: _one_of(items, o), proof)

    def read(option: str) -> list[str] | None:
        offered = _split(option.lower().rstrip(".。"))[0]
        return offered if set(offered) <= {item.lower() for item in items} else None

    joins = {"comma": ", ", "space": " ", "signs": " > " if way == "down" else " < "}
    separator = joins.get(_only(clauses, "join"), separator)
    shown = problem.requests.join(ordered, separator)
    return answer_value(problem, [x.lower() for x in ordered], shown, read, proof)


def _are_as_called(items: Sequence[str], clauses: Sequence[Phrase], language: str) -> bool:
    """ "The integers" or "the fruits" may be only some of the list."""
    said = [str(clause).lower() for clause in clauses if clause.kind != "list"]
    request = (" " if language == "en" else "").join(said)
    for name, form in _CALLED:
        if name.search(request) and not all(map(form.fullmatch, items)):
            return False
    if not (kind := _KIND.search(request)):
        return True
    from heartflow.reasoning.families.objects import lexicon  # Loaded on first use.

    category = lexicon.category_named(kind[0])
    return not any(lexicon.belongs(item, category) is False for item in items)


def _pick(picks: Sequence[Phrase], ordered: Sequence[str]) -> str:
    pick = picks[0]
    if pick["place"] == "middle":
        place = (len(ordered) + 1) // 2 if len(ordered) % 2 else 0
    else:
        place = pick.integer("place")
    if len(picks) > 1 or not 0 < place <= len(ordered):
        raise Unreadable(str(picks[-1]))
    return ordered[-place if "from_end" in pick else place - 1]


def _sorted_option(problem: Problem, scale: str, way: str) -> Solution:
    """Answer "which list is in order?"."""
    proof: list[str] = []

    def holds(option: str) -> bool:
        items = _split(option)[0]
        if len(items) < 2:
            raise Unreadable(option)
        ordered = _in_order(problem, items, scale, way)
        proof.append(_describe(problem, ordered, way))
        return items == ordered

    return choose(problem, holds, proof)


def _read(problem: Problem) -> tuple[list[Phrase], str]:
    """The clauses of the instruction, and the list as typed."""
    grammar = grammar_of(__package__, problem.language)
    by_code = problem.requests.asked.get("collation") == "ascii"
    patterns = (_SET_OFF_TEXTS, _SET_OFF) if by_code else (_SET_OFF,)
    lists = (found for pattern in patterns for found in pattern.finditer(problem.text))
    for found in islice(lists, _MOST_LISTS):
        try:
            clauses = grammar.read(
                f"{problem.text[: found.start(1)]}▦{problem.text[found.end() :]}"
            )
        except Unreadable:
            continue
        if not _only(clauses, "list") and not _runs_on(grammar, found[1]):
            return clauses, found[1]
    clauses = grammar.read(problem.text)
    typed = _only(clauses, "list")
    if _runs_on(grammar, typed) or _lost_an_item(problem.text, typed, clauses):
        raise Unreadable(typed)
    return clauses, typed


def _runs_on(grammar: Wording, typed: str) -> bool:
    """Whether the end of a list may be more of the request. Between commas, "by" is a word."""
    items = _split(typed.lower())[0]
    if any(grammar.match("order", last) for last in items[-1:]):
        return True
    if "," in typed or "\n" in typed or "、" in typed or not items:
        return not _INSTRUCTIONS.isdisjoint(items)
    # "Pear zoo and apple" may be two items or three.
    uneven = len({item.count(" ") for item in items}) > 1 and not typed[0].isdecimal()
    return uneven or items[-1] in _ENDINGS or not (_INSTRUCTIONS | _LINKS).isdisjoint(items)


def _lost_an_item(text: str, typed: str, clauses: Sequence[Phrase]) -> bool:
    """In "sort new york, rome" and "rome, the answer", idle words may be part of the list."""
    if not _LETTER.search(typed.replace(" and ", "").replace(" or ", "")) or typed[0].isdecimal():
        return False
    before, _, after = text.lower().partition(typed.lower())
    meant = tuple(str(c).lower() for c in clauses if c.kind not in ("filler", "noun", "list"))
    orders = tuple(str(c).lower() for c in clauses if c.kind in ("order", "format"))
    opens = _BEFORE_LIST.search(before[-_LONGEST_REQUEST:]) or before.rstrip(" ,").endswith(meant)
    rest = _REST_OF_SENTENCE.split(after, 1)[0]
    # More of the request follows only if it has something to say.
    goes_on = any(each in rest for each in meant) and (
        _AFTER_LIST.match(rest) or rest.lstrip(" ,").startswith(orders)
    )
    return not (opens and (goes_on or _IDLE_ENDING.fullmatch(rest)))


def _only(clauses: Sequence[Phrase], slot: str) -> str:
    values = {clause[slot] for clause in clauses if slot in clause}
    if len(values) > 1:
        raise Unreadable(" / ".join(sorted(values)))
    return values.pop() if values else ""


def _split(typed: str) -> tuple[list[str], str]:
    """The items, and the separator that the answer should use."""
    if _THOUSANDS.fullmatch(typed) or (", " not in typed and "、" not in typed):
        typed = typed.replace(",", ", ")
    listed = _SEPARATOR.search(typed) is not None
    items = _SEPARATOR.split(typed) if listed else typed.split()
    separator = "、" if "、" in typed else ", " if listed else " "
    return [item.strip("\"' ,") for item in items], separator


def _one_of(items: Sequence[str], option: str) -> str | None:
    return option.lower() if option.lower() in map(str.lower, items) else None


def _in_order(problem: Problem, items: list[str], scale: str, way: str) -> list[str]:
    descending = way == "down"
    words = all(map(_WORD.fullmatch, items))
    # Numbers alone may be meant as text or as amounts, so there the request is left unmet.
    has_text = any(_value(item) is None for item in items)
    by_code = has_text and problem.requests.take("collation") == "ascii"
    if scale in ("", "letters") and by_code:
        return sorted(items, reverse=descending)
    if by_code:
        raise Unreadable(problem.text)
    values: list[Fraction | int | None] = []
    if scale == "length" and words:
        values = [len(item) for item in items]
    elif scale in ("", "size") or (scale == "years" and all(map(_YEAR.fullmatch, items))):
        values = [_value(item) for item in _without_shared_unit(items)]
    if values and None not in values:
        if not way:
            raise Abstain("the direction of the order isn't given", "没有说明排序的方向")
        size = {item: value or 0 for item, value in zip(items, values, strict=True)}
        if len(set(size.values())) < len(size):
            raise Undetermined
        return sorted(items, key=size.__getitem__, reverse=descending)
    if scale != "letters" or not words:
        raise Unreadable(problem.text)
    ordered = sorted(items, key=str.lower, reverse=descending)
    # Dictionaries differ on spaces and hyphens; an apostrophe or & comes before every letter.
    letter_by_letter = [item.lower().replace(" ", "").replace("-", "") for item in ordered]
    if letter_by_letter != sorted(letter_by_letter, reverse=descending):
        raise Undetermined
    # Full names may be filed by surname.
    surnames = [item.split()[-1] for item in ordered]
    by_surname = "surname" in problem.lowered or all(" " in item for item in items)
    if (
        by_surname
        and any(" " in item for item in items)
        and surnames != sorted(surnames, reverse=descending)
    ):
        raise Undetermined
    return ordered


def _without_shared_unit(items: list[str]) -> list[str]:
    signed = [item.replace("零下", "-") for item in items]
    measures = [found for item in signed if (found := _MEASURE.fullmatch(item))]
    alike = len(measures) == len(items) and len({found[2] for found in measures}) == 1
    return [found[1] for found in measures] if alike else items


def _value(item: str) -> Fraction | None:
    top, slash, bottom = item.removesuffix("%").replace("−", "-").replace("$", "").partition("/")
    value, divisor = parse_number(top), parse_number(bottom) if slash else 1
    if value is None or not divisor:
        return None
    return value / divisor / (100 if item.endswith("%") else 1)


def _describe(problem: Problem, ordered: Sequence[str], way: str) -> str:
    chain = (" > " if way == "down" else " < ").join(ordered)
    return problem.say(f"Each item compared with the next: {chain}", f"逐项比较：{chain}")
