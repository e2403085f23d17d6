import pytest

from heartflow.reasoning.abstention import OverLimit, Unreadable
from heartflow.reasoning.parsing.grammar import Grammar

SUMS = Grammar(
    [
        {"text": "[what is] <sum> [?]", "sum": "<number>\n<sum> minus <b:sum> => [- $sum $b]"},
        {"sum": "\\( <sum> \\)\n<word> => [name $word]"},
    ]
)


def test_every_reading_is_found():
    assert set(SUMS.meanings("what is 1 minus 2 minus 3?")) == {
        (("-", ("-", "1", "2"), "3"),),
        (("-", "1", ("-", "2", "3")),),
    }


def test_numerals_become_digits():
    assert SUMS.meanings("twenty-one minus 三十五") == [(("-", "21", "35"),)]


def test_open_word_refuses_the_words_of_the_grammar():
    assert SUMS.meanings("kim") == [(("name", "kim"),)]
    with pytest.raises(Unreadable):
        SUMS.meanings("minus")


def test_whole_text_must_be_read():
    with pytest.raises(Unreadable):
        SUMS.meanings("what is 1 minus 2? maybe")


@pytest.mark.parametrize("text", ["(" * 100 + "1" + ")" * 100, " minus ".join("1" * 30)])
def test_nesting_and_readings_are_limited(text):
    with pytest.raises(OverLimit):
        SUMS.meanings(text)
