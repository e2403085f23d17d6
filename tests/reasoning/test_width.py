"""No line of the reasoner's wording or examples needs scrolling."""

from pathlib import Path
from unicodedata import east_asian_width

import pytest

import heartflow.reasoning

ROOT = Path(heartflow.reasoning.__file__).parent
WIDTH = 100


def width(line):
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in line)


@pytest.mark.parametrize(
    "path", sorted(ROOT.rglob("*.yaml")), ids=lambda path: path.relative_to(ROOT).as_posix()
)
def test_lines_fit(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [number for number, line in enumerate(lines, 1) if width(line) > WIDTH] == []
