"""What one clause says: its subject, its scale and its facts."""

from fractions import Fraction

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import (
    EVERYONE,
    UNLISTED,
    Claim,
    Fact,
    Relation,
    Scale,
)
from heartflow.reasoning.families.ordering.items import Items
from heartflow.reasoning.families.ordering.scales import (
    Scales,
    is_duration,
    is_position,
    pole_of_unit,
    split_pole,
)
from heartflow.reasoning.families.ordering.wording import (
    amount_in,
    nouns_in,
    nouns_of,
    outside_names,
    pole_value,
    stem,
    verbs_of,
    words_in,
)
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import Tokens, spell

_YEARS = range(1000, 2200)
_NEGATIONS = frozenset(["not", "neither", "nobody"])
# "On the left" is the leftmost place only where there is one place on each side.
_MOST_WITH_ONE_A_SIDE = 3


class Predicates:
    def __init__(self, items: Items, scales: Scales) -> None:
        self._items, self._scales = items, scales
        # Set where the text may say more than its facts do, so that "undetermined" isn't proven.
        self.partial = False
        self.states_places = False
        self._needs_size: Phrase | None = None
        self._needs_few: Phrase | None = None
        self._lined_up: tuple[Scale | None, int] | None = None
        self._last_worth: Fact | None = None
        self._floor_words: set[str] = set()
        self._subjects: tuple[str, ...] = ()
        self._objects: tuple[str, ...] = ()
        self.start_sentence()

    def start_sentence(self) -> None:
        self._fronted: frozenset[str] = frozenset()
        self._verbs: frozenset[str] = frozenset()
        self._negated = False

    def note_scenery(self, clause: Phrase) -> None:
        self._scales.scenery |= words_in(clause)
        if "topic" in clause.roles and clause.kind == "remark":
            self._fronted = nouns_in(clause.roles["topic"])

    def check_size(self, size: int, stated: bool) -> None:
        if self._needs_size and not stated:
            raise Unreadable(self._needs_size.text)
        if self._needs_few and size > _MOST_WITH_ONE_A_SIDE:
            raise Unreadable(self._needs_few.text)

    def direction(self, clause: Phrase) -> Fact:
        """The scale and the end from which a position or an order is asked."""
        roles = clause.roles
        asks_place = clause.kind == "position"
        subject = self._read_subjects(clause, relative=False) if asks_place else ()
        pole = roles.get("start") or roles.get("pole")
        pole = pole or tuple(token for token in clause.tokens if token.value == "leftwards")
        if "floor" in verbs_of(clause):
            self._needs_size = clause
        scale, sign = self._scale(clause, pole, "sequence+")
        return Fact("place", scale, subject, sign)

    def line_up(self, clause: Phrase) -> None:
        """After "they stand from tallest to shortest", first and behind are about height."""
        start = clause.roles.get("start")
        if start and start[0].tag == "scene" and start[0].value != "leftwards":
            self.note_scenery(clause)  # 百米决赛 names the occasion, and no direction.
        elif start:
            self._lined_up = self._scale(clause, clause.roles["start"], "")
        elif len(self._scales.used) != 1 or verbs_of(clause) - {self._scales.used[0].dimension}:
            raise Unreadable(clause.text)

    def extend(
        self, claim: Claim, clause: Phrase, subject: str | None = None, relative: bool = False
    ) -> None:
        """Add what the clause says to `claim`, which holds what was said of its subject before."""
        roles, tags = clause.roles, clause.tags
        if "start" in roles:
            self.line_up(clause)
        elided = not (subject or relative or "subject" in roles or clause.kind == "spaced")
        if elided and not claim:
            raise Unreadable(clause.text)
        before = (*self._subjects, *self._objects)
        if not elided:
            self._subjects = (subject,) if subject else self._read_subjects(clause, relative)
            self._verbs = frozenset()
        self._objects = self._read_objects(clause, before)
        joint = roles["joint"][0].tag if "joint" in roles else ""
        negations = sum(t.tag in _NEGATIONS for t in clause.tokens) if tags & _NEGATIONS else 0
        continues = elided and self._negated and not negations
        negated = bool(negations) or joint == "nor" or (continues and joint == "or")
        unclear_scope = continues and joint == "and" and not tags & {"be", "verb"}
        if negations > 1 or unclear_scope or (joint in ("or", "nor") and not elided):
            raise Unreadable(clause.text)
        self._negated = negated
        self._check_words(clause)
        facts = self._facts(clause, negated)
        self._check_lists(clause, negated)
        if "place" in roles and not subject:
            self.states_places = True
        if joint == "or" and not negated:
            if len(facts) > 1 or len(claim) > 1 or EVERYONE in facts[0].items:
                raise Unreadable(clause.text)
            claim[-1].extend(facts)
        elif "or" in tags and not negated and any(t.tag == "or" for t in roles.get("subject", ())):
            claim.append(facts)
        else:
            claim.extend([fact] for fact in facts)

    def _read_subjects(self, clause: Phrase, relative: bool) -> tuple[str, ...]:
        if clause.kind == "spaced":
            return ()
        if relative and len(self._objects) == 1:
            return self._objects
        named = clause.roles.get("subject")
        if named and named[-1].tag not in ("pronoun", "its"):
            return self._items.read(named)
        # A pronoun is safe only where the clause before it named nobody else.
        if relative or self._objects or len(self._subjects) != 1:
            raise Unreadable(clause.text)
        return self._subjects

    def _read_objects(self, clause: Phrase, before: tuple[str, ...]) -> tuple[str, ...]:
        named = clause.roles.get("objects")
        if named and named[-1].tag in ("pronoun", "its"):
            if len(before) != 1:
                raise Unreadable(clause.text)
            return before
        if not named or named[0].tag not in ("they", "both"):
            return self._items.read(named) if named else ()
        # "Both of them" is clear only while just two others have been named.
        if len(before) != 2 or {*before, *self._subjects} != self._items.shown.keys():
            raise Unreadable(clause.text)
        return before

    def _check_words(self, clause: Phrase) -> None:
        # "Right before" is "directly before", but "left before" is a departure.
        if "exactly" in clause.roles and clause.roles["exactly"][0].value not in ("", "row-"):
            raise Unreadable(clause.text)
        # "Kim likes Lee more than Max" reads two ways.
        if "more" in clause.tags and any(t.text.istitle() for t in clause.roles.get("done", ())):
            raise Unreadable(clause.text)
        # "The tallest girl" is the tallest of all only if all are said to be girls.
        if "gendered" in clause.tags:
            kinds = {stem(t.text) for t in outside_names(clause) if t.tag == "gendered"}
            if not kinds <= self._scales.scenery:
                raise Unreadable(clause.text)

    def _check_lists(self, clause: Phrase, negated: bool) -> None:
        """Refuse "taller than A or B" and "not taller than A and B", which read two ways."""
        roles = clause.roles
        either = "or" in clause.tags and any(
            token.tag == "or" for token in roles.get("objects", ())
        )
        several = len(self._objects) > 1 or self._objects == (EVERYONE,)
        if several and "between" not in roles and clause.kind != "spaced" and either != negated:
            raise Unreadable(clause.text)
        if "owned" in roles and "theirs" in roles and roles["owned"] != roles["theirs"]:
            raise Unreadable(clause.text)
        # "Kim's dog is bigger than Rex" compares the dog, not Kim.
        if "owned" in roles and "s" in clause.tags and self._objects and "owner" not in roles:
            raise Unreadable(clause.text)

    def _facts(self, clause: Phrase, negated: bool) -> list[Fact]:
        roles = clause.roles
        if clause.kind == "spaced":
            return [Fact("apart", None, self._objects, number=clause.count("gap") + 1)]
        if clause.kind == "crowd":
            return self._crowd(clause, negated)
        if clause.kind == "valued":
            return self._worth(clause)
        if clause.kind == "dated":
            return self._birth(clause)
        if "only" in clause.tags:
            return self._only(clause, negated)
        if "above" in roles:
            return self._above(clause, negated)
        if "level" in roles:
            return self._level(clause, negated)
        if "beside" in roles:
            return [Fact("apart", None, pair, 1, 1, negated) for pair in self._pairs(clause)]
        if "between" in roles:
            return self._between(clause, negated)
        if "place" in roles or "better" in roles:
            return self._place(clause, negated)
        relation: Relation = "middle" if "middle" in roles else "outer"
        verbs = verbs_of(clause) - {"floor", "finish", "arrive", "have", "run"}
        scale = self._scale(clause, (), "amount+")[0] if verbs else None
        return [Fact(relation, scale, (item,), negated=negated) for item in self._subjects]

    def _crowd(self, clause: Phrase, negated: bool) -> list[Fact]:
        """Three people ahead of someone put them fourth."""
        if negated or len(self._subjects) != 1:
            raise Unreadable(clause.text)
        scale, sign = self._scale(clause, clause.roles["pole"], "")
        return [Fact("place", scale, self._subjects, sign, clause.count("others") + 1)]

    def _pairs(self, clause: Phrase) -> list[tuple[str, ...]]:
        if not self._objects and len(self._subjects) == 2:
            return [self._subjects]
        if not self._objects or set(self._subjects) & set(self._objects):
            raise Unreadable(clause.text)
        return [(one, other) for one in self._subjects for other in self._objects]

    def _above(self, clause: Phrase, negated: bool) -> list[Fact]:
        roles = clause.roles
        scale, sign = self._scale(clause, roles.get("pole", ()), "")
        if "otherwise" in roles:
            other = self._scale(clause, roles["otherwise"], "")
            if other != (scale, -sign):
                raise Unreadable(clause.text)
        if "less_than" in clause.tags:
            sign = -sign
        gap = clause.count("gap") if "gap" in roles else int("exactly" in roles)
        amount = self._amount(clause, "margin") if "margin" in roles else None
        if "gap" in roles and "floor" in self._verbs and "floor" not in self._scales.scenery:
            gap, amount = 0, self._amount(clause, "gap")  # There may be empty floors between.
        qualified = clause.tags & {"degree", "somewhat", "less_than"} or "margin" in roles
        # Winning one match doesn't carry over to the next, as finishing ahead in a race does.
        one_match = "beat" in clause.tags and not self._scales.is_race()
        if (negated and qualified) or one_match or (gap and scale and scale.dimension == "amount"):
            raise Unreadable(clause.text)
        return [
            Fact("above", scale, pair, sign, gap, negated, amount) for pair in self._pairs(clause)
        ]

    def _amount(self, clause: Phrase, role: str) -> tuple[Fraction, str]:
        self.partial = True
        return amount_in(clause, role)

    def _worth(self, clause: Phrase) -> list[Fact]:
        amount = self._amount(clause, "amount")
        pole, verbs = clause.roles.get("pole", ()), verbs_of(clause)
        unit = next((token.text for token in clause.tokens if token.tag == "unit"), "")
        used, last = self._scales.used, self._last_worth
        bare = len(used) == 1 and not (pole or verbs or "things" in clause.roles)
        if bare and last and last.amount and last.amount[1] == amount[1] and last.sign > 0 and unit:
            return [last._replace(items=self._subjects, amount=amount)]
        default = "amount+" if verbs else pole_of_unit(unit)
        # "Lee is 13", once the talk is of age.
        default = f"{used[0].dimension}+" if bare and not unit else default
        scale, sign = self._scale(clause, pole, default)
        # "Finished 3 minutes early" and "arrived 5" are no amounts of anything.
        if not (verbs == {"time"} and is_duration(unit) and not pole) and (
            sign < 0 or not scale or is_position(scale) or scale.verbs & {"finish", "arrive"}
        ):
            raise Unreadable(clause.text)
        self._last_worth = Fact("worth", scale, self._subjects, sign, amount=amount)
        return [self._last_worth]

    def _birth(self, clause: Phrase) -> list[Fact]:
        """The later the year of birth, the younger."""
        year, last = self._amount(clause, "amount")[0], self._last_worth
        goes_on = "verb" not in clause.tags and last and last.sign < 0
        if not (verbs_of(clause) == {"born"} or goes_on) or year not in _YEARS:
            raise Unreadable(clause.text)
        scale = self._scales.find("age+", "oldest", frozenset(), frozenset())[0]
        self._last_worth = Fact("worth", scale, self._subjects, -1, amount=(year, "year"))
        return [self._last_worth]

    def _only(self, clause: Phrase, negated: bool) -> list[Fact]:
        """That only A is taller than B puts A first and B second."""
        if "above" not in clause.roles or negated or len(self._objects) != 1:
            raise Unreadable(clause.text)
        facts = self._above(clause, negated)
        place = len(self._subjects) + 1
        return [*facts, Fact("place", facts[0].scale, self._objects, facts[0].sign, place)]

    def _level(self, clause: Phrase, negated: bool) -> list[Fact]:
        pole = clause.roles.get("pole", ())
        scale, sign = self._scale(clause, pole, "amount+" if verbs_of(clause) else "")
        pairs = self._pairs(clause)
        if scale and is_position(scale):
            raise Unreadable(clause.text)
        if "at_least" in clause.tags:
            return [Fact("above", scale, pair, -sign, negated=not negated) for pair in pairs]
        if negated and "as" in clause.tags and pole:
            return [Fact("above", scale, pair, -sign) for pair in pairs]
        return [Fact("level", scale, pair, negated=negated) for pair in pairs]

    def _between(self, clause: Phrase, negated: bool) -> list[Fact]:
        # People often mean "directly between". Each fact is the weaker of the two readings.
        self.partial = True
        direct = int(negated or "exactly" in clause.roles)
        return [
            Fact("between", None, (item, *self._objects), 1, direct, negated)
            for item in self._subjects
        ]

    def _place(self, clause: Phrase, negated: bool) -> list[Fact]:
        roles = clause.roles
        pole = roles.get("pole", ())
        from_last = "from_last" in clause.tags
        scale, sign = self._scale(clause, pole, "sequence-" if from_last else "sequence+")
        if from_last and pole and pole[0].tag == "adj":
            sign = -sign
        rank = clause.count("rank") if "rank" in roles else 1
        on_a_side = pole and pole[0].tag == "side" and "most" not in clause.tags
        if on_a_side and not roles.keys() & {"rank", "extreme", "better"}:
            self._needs_few = clause
        if scale and "floor" in scale.verbs:
            self._note_floor(clause)
        if (
            "topic" in roles
            and "at" in clause.tags
            and scale
            and scale.dimension not in ("score", "distance", "amount", "quality")
        ):
            self._needs_size = clause  # The tallest "in the class" may be nobody named.
        if "group" in roles:
            group = stem(spell(roles["group"]))
            if not any(group in word for word in (*self._scales.scenery, *self._items.shown)):
                self._needs_size = clause  # So may the tallest "of the school".
        if "things" in roles and len(self._items.shown) == 2 and "better" not in roles:
            self._needs_size = clause  # So may "the biggest animal".
        return [Fact("place", scale, (item,), sign, rank, negated) for item in self._subjects]

    def _note_floor(self, clause: Phrase) -> None:
        """Numbered floors need a known building, and a ground floor shifts their numbers."""
        if "rank" in clause.roles and "pole" not in clause.roles:
            self._needs_size = clause
        self._floor_words |= {token.text.lower() for token in clause.tokens} | set(clause.roles)
        if {"ground", "rank"} <= self._floor_words:
            raise Unreadable(clause.text)

    def _scale(self, clause: Phrase, pole: Tokens, default: str) -> tuple[Scale | None, int]:
        roles = clause.roles
        if "setting" in roles:
            self._fronted = nouns_in(roles["setting"])
        self._verbs = verbs_of(clause) or self._verbs
        nouns = self._fronted | nouns_of(clause)
        value = pole_value(pole) or default
        # "The tallest person" names a kind, where "the most apples" names what is compared.
        names_a_kind = (
            "place" in roles and not self._verbs and value[:-1] not in ("amount", "quality")
        )
        if names_a_kind and "things" in roles and not any(s.nouns for s in self._scales.used):
            nouns -= nouns_in(roles["things"])
        if not value:
            if "tied" in clause.tags or "same" in clause.tags:
                return None, 1
            value = "amount+" if self._verbs else "quality+"
        if self._lined_up and value.startswith("sequence") and not self._verbs:
            return self._lined_up[0], self._lined_up[1] * split_pole(value)[1]
        if "place" in roles and "slot" in clause.tags and not pole:
            self._verbs -= {"take", "have"}  # "Took second place", "has seat 4".
        is_place = "place" in roles or clause.kind == "position"
        by_rank = is_place and value.startswith("sequence") and self._verbs <= {"finish"}
        is_result = not pole or pole[0].tag in ("won", "last", "from_last") or "slot" in clause.tags
        if by_rank and is_result and (ranked := self._scales.ranked()):
            return ranked, split_pole(value)[1]
        for scale in self._scales.used:
            if "rank" in roles and not pole and self._verbs == {scale.dimension}:
                return scale, split_pole(value)[1]  # "Second in height".
        verbs = self._verbs
        if clause.tags & {"won", "beat"}:
            verbs = verbs | {"win" if value.startswith("amount") else "finish"}
        if "things" in roles and not value.startswith("amount"):
            verbs = verbs - {"have"}  # "Has the longest commute".
        if verbs == {"finish"} and value.startswith("level") and (ranked := self._scales.ranked()):
            return ranked, split_pole(value)[1]  # "Ranks above".
        scale, sign = self._scales.find(value, spell(pole) or clause.text, verbs, nouns)
        # One who "feels older" need not be older, so an unlisted verb has to be repeated.
        if scale.verbs and not verbs and any(verb.startswith(UNLISTED) for verb in scale.verbs):
            restated = "be" in clause.tags or "place" in roles
            if any(t.tag == "verb" for t in outside_names(clause)) or (
                restated and scale.dimension != "sequence"
            ):
                raise Unreadable(clause.text)
        return scale, sign
