"""The manual's examples run, and what it lists is what exists."""

import re
import runpy
from pathlib import Path

import pytest

from heartflow.reasoning.registry import BUILT_IN
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from pytest_heartflow.options import OPTIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?<!<!-- not run -->\n)^```{language}\n(.*?)^```", read(page), re.M | re.S)


def read(page):
    return (ROOT / page).read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(compile(block, page.name, "exec"), namespace)


@pytest.mark.parametrize(
    "text",
    [
        text
        for page in PAGES
        for text in blocks(page, "yaml")
        if "cases:" in text and "kind: plan" not in text
    ],
    ids=len,
)
def test_case_file_examples_load(text, tmp_path):
    (tmp_path / "example.yaml").write_text(text, "utf-8")
    assert load_dataset(str(tmp_path / "example.yaml"), Settings()).cases


@EACH_PAGE
def test_links_and_options_exist(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", read(page)):
        assert (page.parent / target).exists(), target
    assert set(re.findall(r"--heartflow-[a-z-]+", read(page))) <= {
        option.flag for option in OPTIONS
    }


def test_every_option_is_a_setting_and_is_documented():
    assert {option.name for option in OPTIONS} == set(Settings.model_fields) - {"root"}
    assert [option.flag for option in OPTIONS if option.flag not in read("docs/options.md")] == []


def test_every_family_is_documented():
    assert [name for name in BUILT_IN if f"| `{name}` |" not in read("docs/reasoner.md")] == []


def test_the_readmes_project_is_the_example_that_the_tests_run():
    for name in ("rules.py", "pyproject.toml"):
        assert read(f"examples/ticket-router/{name}") in read("README.md")


def test_the_results_page_is_made_from_the_reference_summaries():
    assert read("docs/results.md") == runpy.run_path(str(ROOT / "reports/remake.py"))["page"]()
