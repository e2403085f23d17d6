"""Write an exact number with the rounding and in the form that were asked for."""

from collections.abc import Mapping
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Ambiguous, OverLimit
from heartflow.reasoning.numerals import show_number, show_rounded
from heartflow.reasoning.requests import Requests

MAX_PLACES = 20
ROUNDINGS = ("places", "nearest", "figures", "most_figures")


def take_format(requests: Requests) -> dict[str, str]:
    """Take up every request about how a number is written."""
    return {name: value for name in (*ROUNDINGS, "form") if (value := requests.take(name))}


def show_as(number: Fraction, wanted: Mapping[str, str]) -> str:
    form = wanted.get("form", "")
    roundings = [(name, wanted[name]) for name in ROUNDINGS if name in wanted]
    if len(roundings) > 1 or (roundings and form in ("fraction", "mixed")):
        raise Ambiguous
    if form == "percent":
        return show_as(number * 100, {**wanted, "form": "decimal"}) + "%"
    if form == "fraction":
        return str(number)
    if form == "mixed":
        whole, part = divmod(abs(number), 1)
        return f"{'-' * (number < 0)}{whole} {part}" if whole and part else str(number)
    if form == "scientific":
        return _scientific(number, wanted)
    if roundings:
        return _rounded(number, *roundings[0])
    shown = show_number(number)
    if form == "decimal" and "/" in shown:
        raise Abstain("the decimal never ends", "结果是无限小数")
    return shown


def _rounded(number: Fraction, rounding: str, written: str) -> str:
    amount = Fraction(written)
    if rounding == "nearest" and amount:
        nearest = int(show_rounded(number / amount, 0)) * amount
        return show_rounded(nearest, len(written.partition(".")[2]))
    if amount.denominator > 1 or rounding == "nearest":
        raise Ambiguous
    count = int(amount)
    if abs(count) > MAX_PLACES:
        raise OverLimit(f"{MAX_PLACES} places", f"{MAX_PLACES} 位小数")
    places = count
    if rounding != "places":
        if count < 1:
            raise Ambiguous
        # Rounding may add a digit in front, as 9.99 becomes 10.0.
        places = (
            count - 1 - _magnitude(Fraction(_to_places(number, count - 1 - _magnitude(number))))
        )
    shown = _to_places(number, places)
    return shown.rstrip("0").rstrip(".") if rounding == "most_figures" and "." in shown else shown


def _to_places(number: Fraction, places: int) -> str:
    if places >= 0:
        return show_rounded(number, places)
    return str(int(show_rounded(number / 10**-places, 0)) * 10**-places)


def _magnitude(number: Fraction) -> int:
    """The power of ten of the first digit."""
    if not number:
        return 0
    guess = len(str(abs(number.numerator))) - len(str(number.denominator))
    return guess if abs(number) >= Fraction(10) ** guess else guess - 1


def _scientific(number: Fraction, wanted: Mapping[str, str]) -> str:
    power, plain = _magnitude(number), {**wanted, "form": "decimal"}
    if wanted.get("places", "").startswith("-") or "nearest" in wanted:
        raise Ambiguous
    if abs(Fraction(show_as(number / Fraction(10) ** power, plain))) == 10:
        power += 1
    return f"{show_as(number / Fraction(10) ** power, plain)}e{power:+}"
