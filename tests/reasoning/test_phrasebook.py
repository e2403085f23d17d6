import pytest

from heartflow.reasoning import Unreadable
from heartflow.reasoning.parsing.asides import Asides
from heartflow.reasoning.parsing.phrasebook import Phrasebook

BOOK = Phrasebook(
    parts={"gap": ",/./-/and", "comma": ",", "name": "<word> | <han>{1,2}"},
    clauses={
        "score": "<who:name> scores/得 <points:digits> [again @repeat]",
    },
)


def test_slots_keep_the_text_as_typed():
    first, second = BOOK.read("McKay scores twenty-one again, and 小明得3.")
    assert (first["who"], first.integer("points"), "repeat" in first) == ("McKay", 21, True)
    assert (second["who"], second.integer("points"), "repeat" in second) == ("小明", 3, False)


@pytest.mark.parametrize(
    "text",
    ["nobody scores 3", "Al never scores 3", "Al scores 3 maybe", "Al scores -3", "他没得3", "\0"],
)
def test_no_word_is_skipped_or_taken_for_a_name(text):
    with pytest.raises(Unreadable):
        BOOK.read(text)


def test_a_phrase_that_leads_nowhere_is_given_up_for_a_longer_one():
    book = Phrasebook({"gap": ",", "gap_ahead": ""}, {"short": "turn", "long": "turn left"})
    assert [phrase.kind for phrase in book.read("turn left, turn")] == ["long", "short"]


def test_the_next_phrase_fills_no_slot():
    parts = {"gap": ",", "gap_ahead": "<count:digits>"}
    book = Phrasebook(parts, {"thing": "<count:digits> <word>"})
    assert [phrase["count"] for phrase in book.read("2 pens 3 cups")] == ["2", "3"]


SCENIC = Phrasebook(
    parts={"gap": ",/.", "name": "<word>"},
    clauses={"score": "<who:name> scores <points:digits>"},
    asides=lambda: Asides("en", {"topical": "scor point"}),
)


@pytest.mark.parametrize(
    "text",
    [
        "We are playing darts. Al scores 3.",
        "A minute later, Al scores 3",
        "Today Al scores 3. Bo scores 1",
    ],
)
def test_asides_are_left_out(text):
    assert SCENIC.read(text)[0]["points"] == "3"


@pytest.mark.parametrize(
    "text",
    [
        "We are doubling points. Al scores 3.",
        "We are playing in reverse. Al scores 3.",
        "We are not playing. Al scores 3.",
        "Al scores 3. We are playing darts.",
        "This morning Al scores 3. This evening Al scores 1.",
    ],
)
def test_what_may_matter_is_no_aside(text):
    with pytest.raises(Unreadable):
        SCENIC.read(text)


def test_a_pattern_can_rule_out_what_comes_next():
    clauses = {"alone": "go <!digits>", "last": "stop <!any>", "number": "<digits>"}
    book = Phrasebook({"gap": ",", "gap_ahead": ""}, clauses)
    assert [phrase.kind for phrase in book.read("go, 3 stop")] == ["alone", "number", "last"]
    for text in ("go 3", "stop, go"):
        with pytest.raises(Unreadable):
            book.read(text)
