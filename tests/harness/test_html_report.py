"""report.html in headless Chromium."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from heartflow import Cascade, ModelTier
from heartflow_evals import evaluate
from heartflow_evals.reports.page import packing
from tests.support import help_desk
from tests.support.help_desk import MARKUP

FALLBACK = "tickets:llm_fallback[desk]"
LOCKED = "tickets/inbox/locked/llm_fallback"
# For each link that is a count: that count, and the count of the list that it opens.
FOLLOW_COUNTS = """async () => {
  const found = [];
  for (const link of document.querySelectorAll("td a, .ways a")) {
    if (!/^\\d+( [a-z]+)?$/.test(link.textContent)) continue;
    const { found: listed } = await matching(new URLSearchParams(link.hash.slice(1)));
    found.push([link.hash, parseInt(link.textContent), listed.length]);
  }
  return found;
}"""


@pytest.fixture(scope="module")
def browser(unavailable):
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        unavailable("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a report's folder. A sound page raises, logs and fetches nothing."""
    context, faults = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []

    def visit(folder, view=""):
        page, address = context.new_page(), Path(folder, "report.html").resolve().as_uri()
        page.on("pageerror", faults.append)
        page.on("console", faults.append)
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto(address + view)
        return page

    yield visit
    context.close()
    assert faults == []


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    help_desk.regression(folder)
    return folder / "after"


def lists(page, *ids):
    expect(page.locator("#cases")).to_be_visible()
    expect(page.locator("#list b")).to_have_text(list(ids))


def test_the_verdict_comes_first_and_each_failed_gate_leads_to_its_cases(visit, desk):
    page = visit(desk)
    assert page.inner_text("main").startswith("FAILED")
    gates = page.locator("#verdict > .gates li")
    assert "accuracy is 57.1%, missed by 22.9 points (2 cases)" in gates.first.inner_text()
    behind = {
        "accuracy>=0.8": ["lost parcel", "locked", "vague"],
        "rule=refund": ["lost parcel"],
        "rule_only:baseline": ["locked"],
    }
    for gate, ids in behind.items():
        gates.get_by_role("link", name=gate).click()
        lists(page, *ids)
        page.go_back()
    assert "With them 57.1% of cases are right, against 71.4%" in page.inner_text("#worth")
    assert "71.4% → 57.1%" in page.inner_text("#changes")
    assert "This run: 57.1% for" in page.inner_text(".frontier")


def test_every_count_opens_a_list_of_that_many_cases(visit, desk, save):
    records = [
        {"input": "a", "expected": {"x": 1, "y": 2}},
        {"input": "b", "expected": {"x": 2}},
        {"input": "c", "choices": ["p", "q", "r"], "answer": "p"},
    ]
    evaluate(
        save("records.json", json.dumps(records)),
        engine=lambda _, choices: choices[0] if choices else {"x": 1, "z": 0},
        shuffle=True,
        report_dir="records",
    )
    kinds = set()
    for folder in (desk, "records"):
        page = visit(folder, "#view=cases")
        expect(page.locator("#count")).to_contain_text("results")
        followed = page.evaluate(FOLLOW_COUNTS)
        assert [each for each in followed if each[1] != each[2]] == []
        kinds |= {name for link, *_ in followed for name in re.findall(r"&(\w+)=", link)}
    assert kinds >= {"rule", "tier", "reached", "reason", "missed", "check", "field", "tag"}
    assert kinds >= {"change", "against", "by", "label", "given"}


def test_back_forward_and_reload_keep_the_menus_and_the_list_together(visit, desk):
    page = visit(desk)
    page.click(".bar:has-text('llm_fallback') >> nth=0")
    page.select_option("[name=outcome]", "wrong")
    lists(page, "lost parcel", "locked", "vague")
    page.fill("[name=search]", "again")
    lists(page, "locked")
    page.click("#list a")
    expect(page.locator("#one h2")).to_have_text("locked")
    page.reload()
    expect(page.locator("#one h2")).to_have_text("locked")
    page.go_back()
    expect(page.locator("[name=search]")).to_have_value("again")
    page.go_back()
    lists(page, "lost parcel", "locked", "vague")
    page.go_back()
    expect(page.locator("[name=outcome]")).to_have_value("")
    page.go_forward()
    expect(page.locator("[name=outcome]")).to_have_value("wrong")
    lists(page, "lost parcel", "locked", "vague")


def test_a_case_shows_every_mode_and_tier_and_what_the_baseline_said(visit, desk):
    page = visit(desk, f"#case={LOCKED}")
    expect(page.locator(".card h3")).to_have_count(3)
    card = " ".join(page.inner_text(".chosen").split())
    assert "The baseline said correct access tier app It got worse." in card
    assert "keywords abstained" in card
    assert "classifier wrong billing confidence 0.55" in card
    assert "not_contains correct" in card


def test_search_takes_words_in_any_order_and_width_and_a_tests_id(visit, desk):
    page = visit(desk, "#view=cases&mode=bare_model")
    for words, ids, marks in [
        ("PARCEL refund", ["lost parcel"], ["parcel", "refund", "parcel"]),
        ("登录 abc123", ["wide"], ["ＡＢＣ１２３", "登录"]),
        ("bare_model", [], []),
        ("ｐｏｎｄｅｒ", ["vague"], ["ponder", "ponder"]),
        (f"FAILED heartflow-cases::test_case[{LOCKED}] - WRONG: expected", ["locked"], []),
    ]:
        page.fill("[name=search]", words)
        lists(page, *ids)
        assert page.locator("#list mark").all_inner_texts() == marks


def test_tables_sort_and_focus_follows_the_keyboard(visit, desk):
    page = visit(desk, f"#table={FALLBACK}")
    tiers = page.locator("details[open] [aria-label=Tiers]")
    tiers.get_by_role("button", name="reached").press("Enter")
    assert tiers.locator("tbody th").all_inner_texts() == ["app", "classifier", "keywords"]
    link = tiers.locator("tbody a").first
    link.press("Enter")
    expect(page.locator("#cases h2")).to_be_focused()
    page.locator("#list a").first.press("Enter")
    expect(page.locator("#one h2")).to_be_focused()
    page.go_back()
    expect(page.locator("#list a").first).to_be_focused()
    page.go_back()
    expect(link).to_be_focused()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_each_view_fits_keeps_markup_as_text_and_passes_axe(visit, desk, scheme, width):
    page = visit(desk, f"#table={FALLBACK}")
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    for link, shown in [(None, ".chart"), ("#nav-cases", "#list"), ("#list a >> nth=6", "#one")]:
        if link:
            page.click(link)
        expect(page.locator(shown)).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = Axe().run(page).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_errors_and_abstentions_are_not_shown_as_a_score_of_nothing(visit, save):
    def refuse(question):
        raise PermissionError("the key was refused")

    cases = save("few.json", json.dumps([{"question": "Why?", "answer": "yes"}]))
    evaluate(cases, cascade=Cascade(ModelTier("app", refuse)), report_dir="run")
    page = visit("run")
    assert page.locator(".figure").all_inner_texts() == ["Abstained", "1 error", "1 error"]
    assert "the key was refused" in page.inner_text("#verdict")


def test_choices_are_lettered_and_the_button_copies_the_command(visit, save):
    cases = [{"id": "pet", "question": "Which?", "choices": ["oak", "cat"], "answer": "cat"}]
    evaluate(save("pets.json", json.dumps(cases)), report_dir="run")
    page = visit("run", "#view=cases")
    page.click("#list a")
    expect(page.locator("#one")).to_contain_text("(B) cat ← expected")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".rerun")).to_contain_text("Copied")
    assert re.fullmatch(
        r"pytest 'heartflow-cases::test_case\[pets/.*pet/rule_only\]' "
        r"--heartflow-dataset=pets.json --heartflow-strict .*",
        page.evaluate("navigator.clipboard.readText()"),
    )


def test_results_in_several_parts_are_listed_a_page_at_a_time(visit, save, monkeypatch):
    monkeypatch.setattr(packing, "_RESULTS_A_PART", 70)
    rows = [
        {"id": f"n{n}", "question": f"Is {n} even?", "answer": str(n % 2 == 0)} for n in range(300)
    ]
    evaluate(save("many.json", json.dumps(rows)), engine=lambda *_: "True", report_dir="run")
    page = visit("run", "#view=cases&outcome=wrong&page=2")
    page.click("#later")
    lists(page, *(f"n{n}" for n in range(201, 300, 2)))
    assert page.inner_text("#count") == "150 of 300 results"


def test_long_texts_lose_their_middles_once_they_are_many(visit, save, monkeypatch):
    monkeypatch.setattr(packing, "_LONG_TEXTS", 50_000)
    rows = [{"id": f"n{n}", "question": f"{n}", "answer": "yes"} for n in range(50)]

    def engine(question, _):
        return {"answer": "yes", "proof": f"So {random.Random(question).randbytes(9000).hex()} QED"}

    evaluate(save("long.json", json.dumps(rows)), engine=engine, report_dir="run")
    assert Path("run/report.html").stat().st_size < 120_000
    page = visit("run", "#view=cases&search=QED")
    page.click("#list a >> nth=0")
    expect(page.locator("#one")).to_contain_text("17,007 more characters are in cases.jsonl")
