"""The manual's examples run, and what it lists is what exists."""

import csv
import json
import re
import runpy
from pathlib import Path

import pytest

from heartflow.reasoning.registry import BUILT_IN
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from pytest_heartflow.options import OPTIONS
from tests.support.fake_server import FakeServer
from tests.support.reader import follow
from tests.support.replay import replay

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?<!<!-- not run -->\n)^```{language}\n(.*?)^```", read(page), re.M | re.S)


def read(page):
    return (ROOT / page).read_text("utf-8")


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}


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
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not heading or heading in anchors(path), f"{target}#{heading}"
    assert set(re.findall(r"--heartflow-[a-z-]+", read(page))) <= {
        option.flag for option in OPTIONS
    }


def test_every_option_is_a_setting_and_is_documented():
    assert {option.name for option in OPTIONS} == set(Settings.model_fields) - {"root"}
    assert [option.flag for option in OPTIONS if option.flag not in read("docs/options.md")] == []


def test_every_family_is_documented():
    assert [name for name in BUILT_IN if f"### `{name}`" not in read("docs/reasoner.md")] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


def test_the_readmes_run_gives_the_output_that_it_shows(tmp_path, shared_data):
    with replay(shared_data, "cot") as url:
        follow(read("README.md"), tmp_path, HEARTFLOW_BASE_URL=url, HEARTFLOW_DATA_DIR=shared_data)


def test_the_cascade_tutorial_goes_as_it_says(tmp_path):
    def knowing(request):
        rows = csv.DictReader((tmp_path / "datasets/tickets.csv").read_text().splitlines())
        message = request.body["messages"][-1]["content"]
        return next(row["answer"] for row in rows if row["question"] == message)

    with FakeServer(knowing) as server:
        page = read("docs/tutorial-cascade.md")
        follow(page, tmp_path, OPENAI_BASE_URL=server.url, OPENAI_API_KEY="sk-made-up")
    assert len(server.requests) == 12 + 1  # Each case once, and one call in production.


def test_the_benchmark_tutorial_goes_as_it_says(tmp_path):
    slips = {
        "8": "It is either 8 or 17.",
        "45": "So the answer is 15.",
        "28": "So the answer is 42.",
    }

    def solving(request):
        rows = map(json.loads, (tmp_path / "sums.jsonl").read_text().splitlines())
        answer = next(
            row["answer"].split()[-1] for row in rows if row["question"] in request.prompt
        )
        first = next(each for each in server.requests if each.body == request.body)
        slip = request.body["model"] == "small" and request is first and slips.get(answer)
        return slip or f"So the answer is {answer}."

    with FakeServer(solving) as server:
        follow(read("docs/tutorial-benchmark.md"), tmp_path, HEARTFLOW_BASE_URL=server.url)
    assert len(server.requests) == 2 * 8 + 3 * 8


@pytest.mark.parametrize(
    ("command", "shown"), [("print(12)", "1"), ("print(1); print(2)", "2\n1"), ("exit(1)", "...")]
)
def test_a_page_that_shows_other_output_fails(tmp_path, command, shown):
    with pytest.raises(AssertionError):
        follow(f"```console\n$ python -c '{command}'\n{shown}\n```", tmp_path)


def test_the_results_page_is_made_from_the_reference_summaries():
    assert read("docs/results.md") == runpy.run_path(str(ROOT / "reports/remake.py"))["page"]()
