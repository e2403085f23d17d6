import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from heartflow_evals.cases import Case, Matcher
from heartflow_evals.scoring import MATCHERS, mathematics, score_answer
from tests.scoring.test_free_text import outcome


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (r"\frac{\sqrt{2}}{2}", r"\boxed{\frac{1}{\sqrt2}}", r"\boxed{\sqrt{2}}"),
        (r"3\sqrt{13}", "The answer is 3√13.", "The answer is 3."),
        (r"3\sqrt{13}", "So the side is 3*sqrt(13) units.", "13"),
        (r"\frac{\pi}{2}", "pi/2", "π"),
        (r"90^\circ", "The angle is 90 degrees.", "The angle is 9°."),
        (r"90^\circ", "90", r"\boxed{45^\circ}"),
        ("x^2+2x+1", "Expanding $(x+1)(x+1)$, we get $1 + 2x + x^2$.", "x^2+1"),
        ("x^{10}", "x^10", "x^1"),
        ("6 - 5i", "The answer is $-5i+6$, where $i^2=-1$.", "The answer is $6+5i$."),
        (r"\frac{a+b}{c}", "(a+b)/c", "a+b/c"),
        (r"(3,\infty)", "The answer is $x > 3$.", r"The answer is $[3,\infty)$."),
        ("(3,4]", r"\boxed{(3, 4]}", r"\boxed{(3, 4)}"),
        (r"1 \pm \sqrt{2}", r"$\boxed{1+\sqrt2}$ and $\boxed{1-\sqrt2}$", r"\boxed{1+\sqrt2}"),
        ("10^{-20}", r"\boxed{\frac{1}{10^{20}}}", "10^{-21}"),
        ("0", r"\boxed{\sqrt{4}-2}", "10^{-9}"),
        ("1024", r"\boxed{2^{10}}", r"\boxed{2^{9}}"),
        ("0.5", r"So it is $\frac{\sqrt{4}}{4}$.", r"\boxed{\frac{\sqrt{2}}{4}}"),
        ("52_8", r"\boxed{52_{8}}", r"\boxed{53_8}"),
        (
            r"\begin{pmatrix} 1/2 \\ 2 \end{pmatrix}",
            "\\[\n\\boxed{\\begin{pmatrix}\n0.5 \\\\\n2\n\\end{pmatrix}}\n\\]",
            r"\boxed{\begin{pmatrix} 2 \\ 1/2 \end{pmatrix}}",
        ),
    ],
)
@pytest.mark.parametrize("matcher", [None, Matcher("math")])
def test_formulas_compare_by_value(expected, right, wrong, matcher):
    assert outcome(expected, right, matcher=matcher) == "correct"
    assert outcome(expected, wrong, matcher=matcher) == "wrong"


def test_two_formulas_are_no_answer():
    assert outcome(r"\sqrt2", r"The answer is $\sqrt2$ or $\sqrt3$.") == "unparsed"


def test_only_the_math_matcher_takes_a_list_as_a_set():
    assert outcome("1,-2", r"\boxed{-2, 1}", matcher=Matcher("math")) == "correct"
    assert outcome("1,-2", r"\boxed{-2, 1}") == "wrong"


def test_the_math_matcher_finds_the_answer_in_a_whole_reply():
    assert MATCHERS["math"](r"We halve 3, so it is $\frac{3}{2}$.", "1.5", Matcher("math"))


def test_text_is_not_run(tmp_path):
    marker = tmp_path / "ran"
    code = f"open({str(marker)!r}, 'w')"
    for formula in (
        code,
        rf"\text{{{code}}}",
        rf"\begin{{pmatrix}} \text{{{code}}} \end{{pmatrix}}",
    ):
        assert not mathematics.same_formula(formula, r"\sqrt{2}")
    assert not marker.exists()


def test_running_out_of_time_is_never_wrong_on_any_thread(monkeypatch):
    monkeypatch.setattr(mathematics, "TIME_LIMIT", 0.2)
    with ThreadPoolExecutor(1) as pool, pytest.raises(mathematics.UndecidedError):
        pool.submit(outcome, "5", r"\boxed{9^{9^{9^{9}}}}").result()
    monkeypatch.undo()
    assert outcome("5", r"\boxed{\sqrt{25}}") == "correct"


def test_an_answer_from_the_rules_that_cannot_be_compared_is_an_error():
    case = Case("id", "group", "?", answers=(r"\sqrt{2}",))
    with pytest.raises(mathematics.UndecidedError, match="2,000 characters"):
        score_answer(case, "1+" * 2000 + "1", None, MATCHERS)


@pytest.mark.skipif(not hasattr(signal, "alarm"), reason="needs SIGALRM")
def test_a_pending_alarm_is_left_alone():
    earlier = signal.alarm(1000)
    try:
        assert outcome("7", r"\boxed{\sqrt{49}}") == "correct"
    finally:
        remaining = signal.alarm(earlier)
    assert remaining > 0


def test_plain_numbers_and_words_start_no_process():
    script = r"""
import subprocess, sys
from heartflow_evals.scoring import MATCHERS
subprocess.Popen = None
for given, expected in [("0.5", r"\frac{1}{2}"), ("3", "4"), ("a", "b"), ("[1]", "[2]")]:
    MATCHERS["auto"](given, expected, None)
assert "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
