"""How the sizes of each figure are tied together. Every name stands for something above zero."""

from itertools import combinations

_TRIANGLE = ["area = base × height ÷ 2"]
_ISOSCELES = [
    *_TRIANGLE,
    "perimeter = 2 × leg + base",
    "slack = 2 × leg - base",
    "apex_angle + 2 × base_angle = 180",
]
_TRAPEZIUM = ["area = bases × height ÷ 2", "bases = top + bottom"]
_ROUND = ["diameter = 2 × radius"]
_ON_A_DISC = [*_ROUND, "base_area = pi × radius × radius", "base_perimeter = 2 × pi × radius"]

# A special kind of a figure ends with the figure's name.
FORMULAS = {
    "rectangle": ["perimeter = 2 × (length + width)", "area = length × width"],
    "square": ["perimeter = 4 × side", "area = side × side"],
    "parallelogram": ["area = base × height", "perimeter = 2 × (edge + next_edge)"],
    "triangle": [
        *_TRIANGLE,
        "angle + other_angle + third_angle = 180",
        "a_angle + b_angle + c_angle = 180",
        "one_angle + two_angle + three_angle = 180",
        "least_angle + middle_angle + greatest_angle = 180",
        "perimeter = edge + next_edge + third_edge",
        *(f"slack_{side} = perimeter - 2 × {side}" for side in ("edge", "next_edge", "third_edge")),
    ],
    "right_triangle": [
        *_TRIANGLE,
        "area = arm × other_arm ÷ 2",
        "perimeter = arm + other_arm + hypotenuse",
        "hypotenuse × hypotenuse = arm × arm + other_arm × other_arm",
        "acute_angle + other_acute_angle = 90",
        "least_angle + greater_acute_angle = 90",
    ],
    "isosceles_triangle": _ISOSCELES,
    "equilateral_triangle": ["perimeter = 3 × side"],
    "trapezium": _TRAPEZIUM,
    "isosceles_trapezium": [
        *_TRAPEZIUM,
        "perimeter = bases + 2 × leg",
        "slack = 2 × leg + top - bottom",
        "lean = leg - height",
        "other_slack = 2 × leg + bottom - top",
    ],
    "circle": [*_ROUND, "perimeter = 2 × pi × radius", "area = pi × radius × radius"],
    "semicircle": [
        *_ROUND,
        "perimeter = pi × radius + diameter",
        "area = pi × radius × radius ÷ 2",
    ],
    "cube": [
        "edges = 12 × side",
        "face = side × side",
        "surface = 6 × face",
        "volume = face × side",
    ],
    "cuboid": [
        "edges = 4 × (length + width + height)",
        "base_area = length × width",
        "surface = 2 × (base_area + (length + width) × height)",
        "section = width × height",
        "volume = base_area × height",
    ],
    "cylinder": [
        *_ON_A_DISC,
        "lateral = base_perimeter × height",
        "surface = lateral + 2 × base_area",
        "volume = base_area × height",
    ],
    "cone": [*_ON_A_DISC, "volume = base_area × height ÷ 3"],
    "map": ["actual = scale × drawn"],
}
_SIDES = {"edge", "next_edge", "third_edge", "leg", "perimeter"}
_ANGLES = (
    {"angle", "other_angle", "third_angle", "acute_angle", "other_acute_angle"},
    {"a_angle", "b_angle", "c_angle"},
    {"one_angle", "two_angle", "three_angle"},
    {"least_angle", "greatest_angle", "greater_acute_angle"},
    {"apex_angle", "base_angle"},
)
_ANGLED = list(combinations([*_ANGLES, {*_SIDES, "base", "height", "arm", "hypotenuse"}], 2))
_SLANTED = (_SIDES, {"height", "area"})
# Sizes that bear on each other in ways that the formulas leave out. A question that names one from
# each set may be impossible, or may mean the height on another side.
UNTIED: dict[str, list[tuple[set[str], ...]]] = {
    "parallelogram": [_SLANTED, (_SIDES, {"base"})],
    "triangle": [_SLANTED, (_SIDES, {"base"}), *_ANGLED],
    "right_triangle": [({"base"}, {"arm", "other_arm"}), *_ANGLED],
    "isosceles_triangle": [_SLANTED, *_ANGLED],
    "isosceles_trapezium": [(*_SLANTED, {"top", "bottom"})],
    # A beam that stands on end has its cross-section at the bottom.
    "cuboid": [({"section"}, {"width", "height", "base_area", "surface", "edges"})],
}
_AREAS = ("area", "base_area", "face", "section", "surface", "lateral")
_POWERS = {"scale": 0, "volume": 3} | dict.fromkeys(_AREAS, 2)


def power_of(size: str) -> int | None:
    """Of length: 2 for an area and 0 for a plain number. None for an angle."""
    return None if size.endswith("angle") else _POWERS.get(size, 1)
