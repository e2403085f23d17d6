import pytest

from heartflow.reasoning.numerals import parse_number


@pytest.mark.parametrize(
    ("numeral", "value"),
    [
        ("八万五", 85_000),
        ("一百五", 150),
        ("一百零五", 105),
        ("一万二千五", 12_500),
        ("二十五", 25),
        ("一亿二", 120_000_000),
        ("三四万", None),
        ("一万两", None),
        ("一百二点五", None),
    ],
)
def test_clipped_chinese_numerals(numeral, value):
    assert parse_number(numeral) == value
