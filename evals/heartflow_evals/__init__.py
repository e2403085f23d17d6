"""The evaluation harness, usable without pytest."""

from heartflow_evals.cases import Case, Matcher
from heartflow_evals.errors import InputError
from heartflow_evals.evaluation import evaluate
from heartflow_evals.kinds.question import Questions
from heartflow_evals.python_cases import Cases
from heartflow_evals.reports.store import load_report
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Grade, Outcome

__all__ = [
    "Case",
    "Cases",
    "Grade",
    "InputError",
    "Matcher",
    "Outcome",
    "Questions",
    "Report",
    "evaluate",
    "load_report",
]
