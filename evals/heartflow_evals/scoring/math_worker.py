"""Compare formulas with Math-Verify. Runs as a script, in the process that `mathematics` starts.

It writes null once it is ready. Then it answers each line of `[given, expected, seconds]` with
true or false, and exits if it can't in that time.
"""

import faulthandler
import json
import re
import sys
from typing import Any

_ATOM = re.compile(r"[A-Za-z]+|[-+]?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?")


def _forbid_evaluation() -> None:
    """SymPy turns text into a value with `eval`. Only a numeral or a name may get that far."""
    from sympy.parsing import sympy_parser

    parse_expr = sympy_parser.parse_expr

    def parse_atom(text: str, *args: Any, **options: Any) -> Any:
        if not _ATOM.fullmatch(text):
            raise ValueError(f"{text!r} is not evaluated")
        return parse_expr(text, *args, **options)

    sympy_parser.parse_expr = parse_atom


def _equivalent(given: str, expected: str) -> bool:
    from math_verify import LatexExtractionConfig, parse, verify

    # Its other extractor, for plain expressions, evaluates them as Python.
    as_latex = [LatexExtractionConfig(boxed_match_priority=0)]
    gold, answer = (
        parse(f"\\boxed{{{formula}}}", as_latex, extraction_mode="first_match", parsing_timeout=0)
        for formula in (expected, given)
    )
    is_same = verify(gold, answer, timeout_seconds=0, allow_set_relation_comp=True)
    return bool(is_same) and not _differ_though_tiny(gold[0], answer[0])


def _differ_though_tiny(first: Any, second: Any) -> bool:
    """Math-Verify rounds to six decimal places, which makes all very small numbers equal."""
    if not all(getattr(value, "is_number", False) for value in (first, second)):
        return False
    sizes = [abs(value.doit().evalf()) for value in (first, second)]
    if not all(size.is_Number and size.is_finite and size < 1e-3 for size in sizes):
        return False
    return bool(abs((first - second).doit().evalf()) > max(sizes) / 1000 > 1e-100)


def main() -> None:
    try:
        _forbid_evaluation()
        _equivalent("1", "1")
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"), flush=True)
        return
    print("null", flush=True)
    for line in sys.stdin:
        given, expected, seconds = json.loads(line)
        # This watchdog needs no lock of the interpreter's, so it ends even one long multiplication.
        faulthandler.dump_traceback_later(seconds, exit=True)
        print(json.dumps(_equivalent(given, expected)), flush=True)
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
