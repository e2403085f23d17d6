"""report.html in headless Chromium."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from heartflow_evals import evaluate
from tests.support.fake_server import FakeServer

MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!--"


@pytest.fixture
def page(unavailable):
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        unavailable("needs Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page()
        browser.close()


def open_report(page):
    """Returns what went wrong or was fetched, which stays empty for a sound page."""
    address, faults = Path("run/report.html").resolve().as_uri(), []
    page.on("pageerror", faults.append)
    page.on("console", faults.append)
    page.on("request", lambda request: request.url == address or faults.append(request.url))
    page.goto(address)
    return faults


def test_markup_stays_text_in_light_and_dark_at_a_phones_width(page, save):
    rows = [
        {
            "id": "proved",
            "group": MARKUP,
            "question": f"rules {MARKUP}" + "x" * 300,
            "answer": "yes",
        },
        {"id": "asked", "group": "open", "question": "model", "answer": "yes"},
    ]
    with FakeServer(f"{MARKUP} So the answer is no.") as server:
        evaluate(
            save("marked.json", json.dumps(rows)),
            engine=lambda question, _: (
                {"answer": "yes", "proof": MARKUP} if "rules" in question else None
            ),
            model="m",
            base_url=server.url,
            gate="marked:bare_model:accuracy>=0.5",
            report_dir="run",
        )
    page.set_viewport_size({"width": 360, "height": 740})
    faults = open_report(page)

    assert page.inner_text("#gates .badge") == "failed"
    assert page.locator(".chart .bar").count() == 6
    page.click(".chart button >> nth=0")
    assert page.inner_text("#count") == "3 of 6 results"
    for summary in page.locator("summary").all():
        summary.click()
    shown = page.locator("dd").all_inner_texts()
    assert MARKUP in shown
    assert f"{MARKUP} So the answer is no." in shown
    assert (page.locator("img").count(), page.title(), faults) == (0, "HeartFlow evaluation", [])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


def test_20000_results_are_filtered_and_searched_a_page_at_a_time(page, save):
    rows = [
        {"id": f"n{n}", "question": f"Is {n} even?", "answer": str(n % 2 == 0)}
        for n in range(20_000)
    ]
    evaluate(save("many.json", json.dumps(rows)), engine=lambda *_: "True", report_dir="run")
    faults = open_report(page)

    assert page.locator("#list details").count() == 50
    page.click("#more")
    assert page.locator("#list details").count() == 100
    page.select_option("[name=outcome]", "wrong")
    assert page.inner_text("#count") == "10000 of 20000 results"
    page.fill("[name=search]", "IS 1999")
    assert page.inner_text("#count") == "6 of 20000 results"
    assert faults == []
