"""The evaluation harness, usable without pytest."""

from heartflow_evals.cases import Matcher
from heartflow_evals.errors import InputError
from heartflow_evals.evaluation import evaluate
from heartflow_evals.reports.store import load_report
from heartflow_evals.reports.summary import Report

__all__ = ["InputError", "Matcher", "Report", "evaluate", "load_report"]
