"""Play the clauses of a story on a board."""

import re
from collections.abc import Sequence
from itertools import pairwise

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.families.swaps.board import WORDS, Board, Entity, entity
from heartflow.reasoning.numerals import parse_integer, parse_ordinal
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording
from heartflow.reasoning.problem import Problem

_GOODS = {relation: frozenset(words.split()) for relation, words in WORDS["goods"].items()}
_SORTS = {name: sort.split() for names, sort in WORDS["sorts"].items() for name in names.split()}
_STATIONS = frozenset(WORDS["stations"].split())
_SHELLS = frozenset(WORDS["shells"].split())
_INALIENABLE = frozenset(WORDS["inalienable"].split())
_SCENERY = ("scene", "setting")
_PRONOUNS = frozenset("他她")
_REMARKS = ("bystander", "note")
_ELLIPSES = ("holds_too", "holds_tersely")
_SET_UP = ("holds", *_ELLIPSES, "respectively", "row")
_PLACE = "@"
# Being at a book fair doesn't make a thing a book.
_VENUE = re.compile(r" (?:at|in|to) (?:an?|the) (?!start|beginning)[^,]*")


class Story:
    """After `tell`, the board is as the last swap left it and `proof` says how it got there."""

    def __init__(self, problem: Problem, grammar: Wording) -> None:
        self.board = Board()
        self.proof: list[str] = []
        self.relation = ""
        self._problem = problem
        self._grammar = grammar
        self._sites: set[str] = set()
        self._size: int | None = None
        self._nouns: set[str] = set()
        self._scenery = ""
        self._goods = ""
        self._contents = False
        self._moved: set[Entity] = set()
        self._named: dict[tuple[str, str, frozenset[Entity]], bool] = {}

    def tell(self, clauses: Sequence[Phrase]) -> None:
        sizes = [clause.integer("count") for clause in clauses if "count" in clause]
        rows = [len(clause.each("cast", "member")) for clause in clauses if clause.kind == "row"]
        self._size = max(sizes + rows, default=None)
        # "Ann: tea, Bo: milk" has no verb at all, but one such clause alone may be anything.
        set_up = [clause.kind for clause in clauses if clause.kind in _SET_UP]
        if len(set_up) > 1 and len(set(set_up)) == 1 and set_up[0] in _ELLIPSES:
            roles = all(c["relation"] == "role" for c in clauses if c.kind in _SET_UP)
            self.relation = "role" if roles else "has"
        elif any("listed" in clause for clause in clauses):
            raise Unreadable(self._problem.text)
        last: Phrase | None = None
        for clause in clauses:
            if clause.kind in _REMARKS:
                continue
            if not last and self._pairs_off(clause):
                self.board.put(entity(clause["first"]), entity(clause["second"]))
            elif clause.kind in ("swapped", "swapped_too"):
                self._learn_from_barter(clause, last)
                if not any(self.board.items()):
                    raise Unreadable(str(clause))
                if not last:
                    self.proof.append(self._state(self._problem.say("At first", "开始时")))
                self._swap(clause, last)
                last = clause
            elif last or clause.kind not in (*_SCENERY, *_SET_UP):
                raise Unreadable(str(clause))
            elif clause.kind in _SCENERY:
                self._scenery += _VENUE.sub("", f" {clause}".lower())
            else:
                self._set_up(clause)
        if not last:
            raise Unreadable(self._problem.text)
        for clause in clauses:
            self.check_swap_count(clause)
            if clause.kind == "bystander" and not self._stood_by(clause):
                raise Unreadable(str(clause))

    def check_swap_count(self, clause: Phrase) -> None:
        """Refuse "after two swaps" where the story tells of three."""
        if "swaps" in clause and clause.integer("swaps") != len(self.proof) - 1:
            raise Unreadable(str(clause))

    def find(self, text: str) -> Entity | None:
        found = self.board.find(entity(text))
        if found or self.relation != "in":
            return found
        phrase = self._grammar.match("place", text)
        place = self._place(phrase["place"] if phrase else text, text)
        if phrase and not self._fits(phrase["site"]):
            return None
        return self._find_place(place)

    def _at(self, label: str) -> Entity:
        """The place with that label, even if an item has the same name."""
        phrase = self._grammar.match("row_place", label)
        found = self._find_place(self._place(phrase["place"] if phrase else label, label))
        if not found:
            raise Unreadable(label)
        return found

    def _find_place(self, place: Entity) -> Entity | None:
        if found := self.board.find(place):
            return found
        # In a shell game, only the place of the ball is given.
        number = place.words[1]
        alike = self.relation == "in" and any(h.words[1].isdecimal() for h in self.board.held)
        if alike and number.isdecimal() and 0 < int(number) <= (self._size or 9):
            self.board.put(place, None)
            return place
        return None

    def need(self, text: str) -> Entity:
        found = self.find(text)
        if not found:
            raise Unreadable(text)
        return found

    def names_the_items(self, noun: str) -> bool:
        """Whether `noun` can mean the things held, as "balls" can and "glances" can't."""
        noun = noun.lower()
        if not noun or noun in _GOODS["any"] or noun in _GOODS[self.relation]:
            return True
        # Swaps only move the items about, so the answer holds for each swap of a story.
        asked = noun, self.relation, frozenset(self.board.items())
        if asked not in self._named:
            self._named[asked] = self._may_name_the_items(noun)
        return self._named[asked]

    def _may_name_the_items(self, noun: str) -> bool:
        if self.relation in ("partner", "role", "value"):
            return False
        items = sorted(self.board.items(), key=lambda item: len(item.words) == 1)
        stems = {noun, noun.removesuffix("s"), noun.removesuffix("es"), noun.removesuffix("子")}
        stems.add(noun.removesuffix("ves"))
        if self._nouns - {""}:
            return not stems.isdisjoint(self._nouns)
        # In "Ann has the red hat, Bo the blue", the noun is said only once.
        said = [any(_has_noun(item, stem) for stem in stems) for item in items]
        bare = [
            told or (len(item.words) == 1 and (sum(said) == 1 or self._is_colour(item)))
            for told, item in zip(said, items, strict=True)
        ]
        if all(said) or (said[0] and all(bare) and len(items[0].words) > 1):
            return True
        if noun in _GOODS["in"]:
            return False
        one_kind = len({item.words[-1] for item in items}) == 1
        introduced = any(stem in self._scenery for stem in stems)
        return not one_kind and all(_may_be(noun, item, introduced) for item in items)

    def _learn_from_barter(self, clause: Phrase, last: Phrase | None) -> None:
        """ "Ann trades her pen for Bo's hat" says who has what, which must fit what is known."""
        if "got" not in clause:
            return
        if self.relation not in ("", "has"):
            raise Unreadable(str(clause))
        self.relation = "has"
        giver = clause["first"] or (last["first"] if last else "")
        for name, item in ((giver, clause["gave"]), (clause["second"], clause["got"])):
            holder = self.board.find(entity(name)) if name else None
            if name and item and not holder and entity(name).words[0] not in _PRONOUNS:
                self.board.put(entity(name), entity(item))
            elif holder not in self.board.held or (
                item and self.board.held[holder] != self.need(item)
            ):
                raise Unreadable(str(clause))

    def _stood_by(self, clause: Phrase) -> bool:
        unmoved = self.board.held.keys() - self._moved
        return self.need(clause["party"]) in unmoved and self.names_the_items(clause["goods"])

    def _pairs_off(self, clause: Phrase) -> bool:
        """As the last three words do in "Al is with Kim, Bo with Lia"."""
        terse = "second" in clause and str(clause) == f"{clause['first']} with {clause['second']}"
        return terse and self.relation in ("partner", "has")

    def _is_colour(self, item: Entity) -> bool:
        return self._grammar.match("coloured", item.shown) is not None

    def _set_up(self, clause: Phrase) -> None:
        relation = "in" if clause.kind == "row" else clause["relation"] or "has"
        if "posted" in clause and self.relation != "role":
            raise Unreadable(str(clause))
        if clause.kind in _ELLIPSES and relation == "has" and self.relation != "in":
            relation = self.relation
        if "elided" in clause and self.relation in ("partner", "role"):
            relation = self.relation
        if self.relation not in ("", relation) or (clause.kind in _ELLIPSES and not self.relation):
            raise Unreadable(str(clause))
        # "Ann has tea, Bo coffee" names a second person; "tea and lemon cake" doesn't.
        if clause.kind == "holds_tersely" and not clause["holder"].istitle():
            raise Unreadable(str(clause))
        self.relation = relation
        cast = [entity(str(name)) for name in clause.each("cast", "member")]
        if clause.kind == "row":
            for number, person in enumerate(cast, 1):
                self.board.put(self._place(str(number), str(number)), person)
        elif clause.kind == "respectively":
            items = clause.each("items", "item")
            if len(items) != len(cast):
                raise Unreadable(str(clause))
            for person, item in zip(cast, items, strict=True):
                self.board.put(person, entity(str(item)))
        else:
            self._sites.add(_singular(clause["site"]))
            self._nouns.add(clause["noun"].lower())
            if len(self._nouns - {""}) > 1:
                raise Unreadable(str(clause))
            held = None if "empty" in clause else entity(clause["item"])
            if relation == "in":
                self.board.put(self._place(clause["place"], clause["where"]), held)
            else:
                self.board.put(entity(clause["holder"]), held)

    def _place(self, label: str, shown: str) -> Entity:
        """Places in a row are numbered from the left, however they are named."""
        size = self._size or 3
        label = label.lower()
        named = {"first": 1, "last": size, "middle": (size + 1) // 2 if size % 2 else None}
        if label in ("last", "middle") and not self._size and len(self.board.held) > size:
            raise Unreadable(shown)
        number = named.get(label) or parse_ordinal(label) or parse_integer(label)
        return Entity((_PLACE, str(number or label)), entity(shown).shown)

    def _fits(self, site: str) -> bool:
        site = _singular(site)
        known = self._sites - {""}
        if not site or not known or site in _STATIONS:
            self._sites.add(site)
            return True
        return any(site[0] == other[0] for other in known)

    def _swap(self, clause: Phrase, last: Phrase | None) -> None:
        if clause.integer("nth", len(self.proof)) != len(self.proof):
            raise Unreadable(str(clause))
        follows = clause.kind == "swapped_too" or "again" in clause or "repeat" in clause
        if "opening" in clause if last else follows:
            raise Unreadable(str(clause))
        # "They" is clear only among two, or straight after the only swap so far.
        they = "both" in clause or "repeat" in clause
        if they and len(self.board.held) == 2:
            first, second = self.board.held
        elif "repeat" in clause and last and "second" in last and len(self.proof) == 2:
            first, second = self.need(last["first"]), self.need(last["second"])
        elif "pair" in clause and self._size:
            size = self._size
            ends = {"front": (1, 2), "back": (size - 1, size), "ends": (1, size)}[clause["pair"]]
            first, second = (self._at(str(number)) for number in ends)
        elif "labelled" in clause and self._fits(clause["site"]):
            first, second = self._at(clause["first"]), self._at(clause["second"])
        elif they or "pair" in clause or not self._fits(clause["site"]):
            raise Unreadable(str(clause))
        else:
            # In "Ann swaps with Bo, then with Cy", Ann is the subject twice; "who" is Bo.
            carried = last["second" if "relay" in clause else "first"] if last else ""
            first = self.need(clause["first"] or carried)
            second = self.need(clause["second"])

        goods = clause["goods"].lower()
        if not self.names_the_items(goods):
            raise Unreadable(str(clause))
        if self.relation == "has" and any(i.shown in _INALIENABLE for i in self.board.items()):
            raise Unreadable(str(clause))
        if goods in _SORTS:
            if self._goods and _singular(goods) != self._goods:
                raise Unreadable(str(clause))
            self._goods = _singular(goods)
        self._contents |= "contents" in clause or goods in _GOODS["any"]
        if self.relation == "in" and first in self.board.held and not self._moves_contents(first):
            raise Abstain(
                "it isn't clear whether the containers or their contents are swapped",
                "不清楚交换的是容器还是里面的东西",
            )
        holders = self.board.swap(first, second)
        self._moved.update(holders)
        if clause.integer("times") % 2 == 0:
            self.board.swap(*holders)
        self.proof.append(self._state(str(clause), holders))

    def _moves_contents(self, place: Entity) -> bool:
        """A cup named by its position takes the ball with it; the red cup stays the red cup."""
        by_position = place.words[1].isdecimal() and self._sites <= _STATIONS | _SHELLS | {""}
        return self._contents or by_position or self._sites - {""} <= _STATIONS

    def _state(self, event: str, holders: Sequence[Entity] = ()) -> str:
        held = self.board.held
        pairs = [f"{h.shown} = {item.shown}" for h in holders or held if (item := held[h])]
        return f"{event}: {', '.join(pairs) or '-'}"


def _has_noun(item: Entity, stem: str) -> bool:
    """A notebook is a book, and neither a bookmark nor a book bag is."""
    if not stem.isascii():
        return item.shown.rstrip("0123456789").endswith((stem, f"{stem}子"))
    words = [word for word in item.words if not word.isdecimal() and len(word) > 1]
    heads = [*words[-1:], *(word for word, after in pairwise(words) if after == "of")]
    return any(word.endswith((stem, f"{stem}s", f"{stem}f")) for word in heads)


def _may_be(goods: str, item: Entity, introduced: bool) -> bool:
    """Whether a thing is one of the goods: a pear is a fruit, and a dog is no book.

    A thing that no list has is taken on trust where the story has introduced the goods.
    """
    if goods in _GOODS["anything"]:
        return True
    categories = _SORTS.get(goods, [_singular(goods)])
    if categories == ["title"]:
        is_title = item.shown[0] == "《" or item.shown[0].isupper()
        if is_title or item.shown.endswith(tuple(WORDS["publications"].split())):
            return True
    if categories == ["colour"]:
        return item.shown.removesuffix("的").removesuffix("色") in WORDS["colours"].split()
    from heartflow.reasoning.families.objects.lexicon import belongs  # Loaded on first use.

    verdicts = {belongs(item.shown, category) for category in categories}
    return True in verdicts or (introduced and verdicts == {None})


def _singular(site: str) -> str:
    site = site.lower()
    return site.removesuffix("es") if site.endswith("xes") else site.removesuffix("s")
