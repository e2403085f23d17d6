import pytest

from heartflow.reasoning import Unreadable
from heartflow.reasoning.phrasebook import Phrasebook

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
