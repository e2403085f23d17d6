"""Chinese sentences as formulas.

Nothing marks where a subject ends, so a clause is kept whole unless it begins with a name, a
pronoun or a subject that stands before 是 somewhere. Linking splits the rest.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from heartflow.reasoning.families.logic.argument import ABLE, Doubt
from heartflow.reasoning.families.logic.chinese.spelling import GRAMMAR, unmask
from heartflow.reasoning.families.logic.composing import (
    STEPS_PER_PHRASE,
    combine,
    deny,
    settled_by_ending,
)
from heartflow.reasoning.families.logic.linking import change_atoms
from heartflow.reasoning.families.logic.symbols import read_symbols
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    VARIABLE,
    Atom,
    Compound,
    Formula,
    Operator,
    individuals,
    negate,
    nodes,
    said_of,
)

MAX_CHARACTERS = 20

_NEGATION = re.compile(r"(?:并|从来?|绝|根本)?(?:不是|不|没有|没|未)|并非|^非|无法")
_ABILITY = re.compile("能够|能|可以")
_PLAIN = re.compile(r"[\w\ue000-\ue0ff%]+")
_DEMONSTRATIVE = re.compile(rf"^(?:[这那]{GRAMMAR.pattern('measure').pattern}|该|此)")
_INDEFINITE = re.compile(
    rf"(?<=[是有])(?:一{GRAMMAR.pattern('measure').pattern}|[个只位名种条])(?=.)"
)
_SKY = re.compile("^(?:天上|天|外面)(?=在?[下刮])|在(?=[下刮])")
_NOBODY_IN_PARTICULAR = re.compile("的(?:人|东西|事物)?$")
_ELIDED = re.compile("[就才便必也一是能会可不]")
_SOON = re.compile("(?:[天年晚早快久点秒钟时后前]|马上|本来|[周期月].)$")
_DESCRIBED = re.compile("是([不没][^的]+)的([^的]{1,4})")
_NEEDLESS = re.compile("(?:不用|不必|不需要?|无需)(.+)")
_HALF_DENIED = re.compile("不(?:必|很|总|全|肯定)")
_FIRST_OF_TWO = ("既", "又", "要么", "不但", "不仅")
_ANAPHOR = re.compile("^(?:这个|那个|该|此)(?:人|数|东西)|^其")


class Clauses:
    def __init__(
        self, whole: str, subjects: frozenset[str], budget: Budget, *, indefinite_is_all: bool
    ) -> None:
        self.doubts: set[Doubt] = set()
        self._indefinite_is_all = indefinite_is_all
        self._whole = whole
        self._subjects = sorted(subjects, key=lambda subject: (-len(subject), subject))
        self._budget = budget
        self._clause = cache(self._read_clause)

    def statement(self, text: str) -> Formula | None:
        return self._clause(text, False)

    def _read_clause(self, text: str, nested: bool) -> Formula | None:
        self._budget.spend(STEPS_PER_PHRASE + len(text))
        in_symbols = read_symbols(text, self._simple)
        return in_symbols or next(filter(None, self._readings(text, nested)), None)

    def _readings(self, text: str, nested: bool) -> Iterator[Formula | None]:
        for found in GRAMMAR.matches("denial", text):
            yield deny(self._clause(found["p"], nested))
        for found in GRAMMAR.matches("affirmation", text):
            yield self._clause(found["p"], nested)
        yield settled_by_ending(text, GRAMMAR, lambda rest: self._clause(rest, nested))
        for found in GRAMMAR.matches("not_both", text):
            yield deny(self._clause(f"{found['pair']}都{found['claim']}", True))
        for found in GRAMMAR.matches("not_both_deeds", text):
            yield deny(self._clause(found["who"] + found["deeds"], True))
        if not nested:
            yield from self._conditionals(text)
        for found in GRAMMAR.matches("pair", text):
            ways: dict[str, Operator] = {"都": "and", "至少": "or"}
            # 猫和狗都是动物 is about classes, and 甲和乙都去 about two people.
            of_classes = found["how"] == "都" and found["p"] not in self._subjects
            claim = "都" * of_classes + found["claim"]
            members = [found["p"], *re.split("[和与、]", found["q"])]
            parts = (self._clause(member + claim, nested) for member in members)
            yield combine(ways.get(found["how"], "one"), parts)
        yield from self._quantified(text, nested)
        yield from self._coordinated(text)
        yield self._simple(text)

    def _conditionals(self, text: str) -> Iterator[Formula | None]:
        for found in GRAMMAR.matches("biconditional", text):
            yield combine("iff", self._sides(found))
        for found in GRAMMAR.matches("conditional", text):
            if "unmarked" in found and not self._is_condition(found["p"]):
                continue
            # 没有票不能进 is a rule about 有票, but 没有学生不能进 lets every student in.
            if "recurs" not in found or self._whole.count(found["p"][1:]) > 1:
                yield combine("implies", self._sides(found))
        for found in GRAMMAR.matches("unless", text):
            condition, result = self._sides(found)
            yield combine("implies", (deny(condition), result))

    def _is_condition(self, text: str) -> bool:
        """As 努力 is in 努力就会成功, where it is said again, and 小王 or 明天 never is."""
        endings = (part.rstrip("了")[-2:] for part in re.split("并且|而且|且|或者|或", text))
        is_subject = text.endswith(tuple(self._subjects)) or not self._split(text)[1]
        recurs = any(self._whole.count(ending) > 1 for ending in endings)
        return recurs and not is_subject and not _SOON.search(text)

    def _sides(self, found: dict[str, str]) -> tuple[Formula | None, Formula | None]:
        texts = [_NOBODY_IN_PARTICULAR.sub("", found[side].replace("才", "", 1)) for side in "pq"]
        texts = [text or "人" for text in texts]
        if "soon" in found:
            texts[0] = texts[0].replace("一", "", 1)
        # Whoever lacks what is needed to 投票 can't do so.
        if "needed" in found and re.search(f"(?:能|可以){re.escape(texts[0])}", self._whole):
            texts[0] = "能" + texts[0]
        first, second = (self._clause(found["pre"] + text, True) for text in texts)
        if found["pre"] and first and nodes(first, "some"):
            return None, None
        # In 如果一个数能被4整除,就是偶数 the second clause is about that same number.
        if first and nodes(first, "some") and not found["pre"]:
            if _ANAPHOR.match(texts[1]):
                second = self._clause(_ANAPHOR.sub("它", texts[1]), True)
            elif _ELIDED.match(found["q"]):
                second = self._clause("它" + texts[1], True)
        return first, second

    def _quantified(self, text: str, nested: bool) -> Iterator[Formula | None]:
        for name in ("not_all", "particular", "negative", "universal", "indefinite"):
            for found in GRAMMAR.matches(name, text):
                halves = self._halves(found["both"]) if "both" in found else ()
                for head, tail in halves or [(found.get("kind", ""), found.get("claim", ""))]:
                    # 甲都… is about one person, but 所有甲都… about a class.
                    is_named = GRAMMAR.fits("name", head) and text.startswith(head)
                    if is_named or GRAMMAR.fits("pronoun", head):
                        continue
                    kind, claim = self._kind(head), self._predicate(tail)
                    is_unclear = name == "indefinite" and not nested
                    if kind and claim and (not is_unclear or text.startswith("一")):
                        # 一个学生是党员 may be about any student, or about one.
                        if is_unclear:
                            self.doubts.add("extent")
                        some = name in ("particular", "indefinite")
                        some = some and not (is_unclear and self._indefinite_is_all)
                        claim = negate(claim) if name == "negative" else claim
                        formula = Compound("some" if some else "all", (kind, claim))
                        yield negate(formula) if name == "not_all" else formula

    def _halves(self, text: str) -> list[tuple[str, str]]:
        """Ways to split a class from what is said of it, the best first."""
        starts = [at for at in range(1, len(text)) if text[at - 1] not in "不没"]
        start = GRAMMAR.pattern("predicate_start")
        marked = [at for at in starts if text.startswith(_FIRST_OF_TWO, at)][:1]
        marked += [at for at in starts if start.match(text, at) and "的" not in text[at:-1]]
        marked += [at for at in starts if start.match(text, at)]
        recurring = [at for at in starts[:-1] if self._whole.count(text[at:].rstrip("了")) > 1]
        return [(text[:at], text[at:]) for at in marked or recurring[:1]]

    def _kind(self, text: str) -> Formula | None:
        if text in ("", "东西", "事物", "大家") or (text == "人" and "是人" not in self._whole):
            return TRUE
        if len(classes := re.split("[和与、]", text)) > 1:
            return combine("or", map(self._kind, classes))
        modifier, _, head = text.rpartition("的")
        if modifier and not _NOBODY_IN_PARTICULAR.search(text) and _NEGATION.match(modifier):
            return combine("and", map(self._predicate, (modifier, head)))
        if len(text) > 2 and text.endswith("者") and self._whole.count(text) == 1:
            text = text[:-1]
        if modifier and head in GRAMMAR.words("wares") and self._whole.count(head) == 1:
            text = modifier
        text = _NOBODY_IN_PARTICULAR.sub("", text)
        # 群里的人 are those who are 在群里.
        is_place = text.endswith(("里", "上")) and "在" + text in self._whole
        return self._predicate("在" + text if is_place else text)

    def _predicate(self, text: str) -> Formula | None:
        """What is said of the variable."""
        read = text and (next(filter(None, self._coordinated(text)), None) or self._literal(text))
        if not read or individuals(read) or nodes(read, "all", "some"):
            return None
        return change_atoms(read, lambda atom: replace(atom, subject=VARIABLE))

    def _coordinated(self, text: str) -> Iterator[Formula | None]:
        for name in ("alternatives", "conjunction"):
            for found in GRAMMAR.matches(name, text):
                operator: Operator = "either" if name == "alternatives" else "and"
                operator = "one" if "one" in found else operator
                if name == "alternatives" and re.search("且|既", text):
                    return  # 甲且乙或丙 has two readings.
                texts = [found["p"], *re.split(",?(?:要么|或者|或)", found["q"])]
                if operator == "and" and len(texts) > 2:
                    return
                yield self._sharing(operator, [*texts[0].split("、"), *texts[1:]], found["pre"])

    def _sharing(self, operator: Operator, texts: list[str], pre: str) -> Formula | None:
        """Fill in what one part leaves to another: its subject, its verb or its predicate."""
        subject, rest = self._split(texts[0])
        if not rest:
            shared = self._split(texts[-1])[1]
            texts = [text + shared for text in texts[:-1]] + texts[-1:]
            subject = ""
        start = GRAMMAR.pattern("predicate_start")
        verb = re.match(rf"(?:{start.pattern})+", rest)
        parts = [self._clause(pre + texts[0], True)]
        for text in texts[1:]:
            if not all(self._split(text)) and not GRAMMAR.pattern("weather").search(text):
                if verb and not start.search(text) and operator != "and":
                    if _NEGATION.search(verb[0]):
                        return None  # 不喝茶或咖啡 may deny both.
                    text = verb[0] + text
                text = subject + text
            parts.append(self._clause(pre + text, True))
        # 有些人既高又富 is about the same people twice, which two statements would not be.
        if pre and any(part and nodes(part, "all", "some") for part in parts):
            return None
        return combine(operator, parts)

    def _split(self, text: str) -> tuple[str, str]:
        text = _DEMONSTRATIVE.sub("", text)
        if pronoun := GRAMMAR.pattern("pronoun").match(text):
            return pronoun[0], text[pronoun.end() :]
        for subject in self._subjects:
            if text.startswith(subject) and not text.startswith("的", len(subject)):
                return subject, text[len(subject) :]
        return "", text

    def _simple(self, text: str) -> Formula | None:
        subject, rest = self._split(text.lstrip("就"))
        if not rest.strip("了"):
            subject, rest = "", subject  # As 会员 in 只有会员才能进.
        literal = self._literal(rest)
        return literal and said_of(literal, unmask(subject))

    def _literal(self, text: str) -> Formula | None:
        if "不一定" in text or "可能" in text or "未必" in text:
            return None
        if (described := _DESCRIBED.fullmatch(text)) and not _NOBODY_IN_PARTICULAR.search(text):
            return combine("and", map(self._literal, described.groups()))
        needless = _NEEDLESS.fullmatch(text)
        if needless and self._is_only_a_duty(needless[1]):
            return deny(self._atom(needless[1]))
        if _HALF_DENIED.search(text):
            return None
        negations = list(_NEGATION.finditer(text))
        if not negations:
            return self._atom(text)
        negation = negations[0]
        before, after = text[: negation.start()], text[negation.end() :]
        # In 喜欢不辣的菜 the negation belongs to the noun.
        if len(negations) > 1 or (before and "的" in after[:-1] and "是" not in negation[0]):
            return None
        kept = {"无法": "能", "不是": "是", "并不是": "是"}.get(negation[0], "")
        if negation[0].endswith(("没", "没有")) and self._is_possession(after):
            kept = "有"
        return deny(self._atom(before + kept + after))

    def _is_only_a_duty(self, act: str) -> bool:
        """不用登记 denies 要登记, so long as nobody speaks of 登记 as a thing done."""
        befores = re.findall(f"(.?){re.escape(act)}", self._whole)
        return len(befores) > 1 and set(befores) <= set("要须用必需")

    def _is_possession(self, thing: str) -> bool:
        """没有票 denies 有票, but 没有下雨 denies 下雨."""
        return (
            re.search(rf"(?:(?<![没只])有|是){re.escape(thing.rstrip('了'))}", self._whole)
            is not None
        )

    def _atom(self, text: str) -> Formula | None:
        if GRAMMAR.pattern("refused").search(text):
            return None
        text = GRAMMAR.pattern("filler").sub("", _INDEFINITE.sub("", text))
        text = _SKY.sub("", text.replace("是", "", 1).removeprefix("属于").removesuffix("的"))
        text, able = _ABILITY.subn("", _NOBODY_IN_PARTICULAR.sub("", text), count=1)
        able = able and not GRAMMAR.pattern("achievement").search(text)
        if verb := GRAMMAR.pattern("either_order").match(text):
            text = text[verb.end() :] + verb[0]
        if not _PLAIN.fullmatch(text) or len(text) > MAX_CHARACTERS:
            return None
        if GRAMMAR.pattern("leftover").search(text):
            return None
        text = unmask(text)
        return Atom(ABLE * able + text.replace("的", " ").strip(), wording="能" * able + text)
