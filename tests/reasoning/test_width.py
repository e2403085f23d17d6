"""No line of the reasoner's wording or examples needs scrolling."""

from pathlib import Path
from unicodedata import east_asian_width

import pytest

import heartflow.reasoning

ROOT = Path(heartflow.reasoning.__file__).parent
WIDTH = 100
# Take a folder off this list to see which of its lines are too wide.
TOO_WIDE = ("logic",)


def width(line):
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in line)


def files():
    for path in sorted(ROOT.rglob("*.yaml")):
        name = path.relative_to(ROOT)
        is_listed = not {path.parent.name, *name.parts}.isdisjoint(TOO_WIDE)
        yield pytest.param(path, id=name.as_posix(), marks=[pytest.mark.xfail] * is_listed)


@pytest.mark.parametrize("path", list(files()))
def test_lines_fit(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [number for number, line in enumerate(lines, 1) if width(line) > WIDTH] == []
