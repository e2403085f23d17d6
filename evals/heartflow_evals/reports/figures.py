"""Numbers as the reports show them."""

import math

# The first row is the header, and the first column names the rows.
Grid = list[list[str]]


def percent(share: float | None) -> str:
    if share is None:
        return "-"
    # One miss in thousands must not round to a perfect score.
    return "100" if share == 1 else f"{min(share, 0.999) * 100:.1f}"


def figure(value: float | None) -> str:
    if value is None:
        return "-"
    return (
        f"{value:.0f}"
        if value >= 100 or value == int(value)
        else f"{value:.{3 if value < 1 else 1}f}"
    )


def share(value: float | None) -> str:
    return "-" if value is None else f"{percent(value)}%"


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}"


def interval(low: float | None, high: float | None) -> str:
    return "-" if low is None else f"{percent(low)}-{percent(high)}"


def money(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    if not cost:
        return "0"
    # Two digits at least, or 0.00005 and 0.00014 would look the same.
    return f"{cost:.{max(4, 1 - math.floor(math.log10(cost)))}f}"


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"
