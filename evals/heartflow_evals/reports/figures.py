"""Numbers as the reports show them."""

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
