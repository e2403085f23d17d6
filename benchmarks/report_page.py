"""What the reports cost to make, and how report.html behaves when it is large. Needs Chromium.

python benchmarks/report_page.py

Targets: 65,000 cases in three modes open and filter without freezing, and take at most 150 MB more
to write; 2,000 cases with long replies make far less than 38 MB. The yardstick for the time to make
the page is the time to encode cases.jsonl. The cases are made of random words.
"""

import random
import shutil
import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import Report, evaluate
from heartflow_evals.reports.html import render_html
from heartflow_evals.reports.markdown import render_markdown
from heartflow_evals.reports.store import result_to_json
from heartflow_evals.reports.summary import make_report

GROUPS = 26
RANDOM = random.Random(0)
WORDS = [RANDOM.randbytes(3).hex() for _ in range(5000)]
WATCH = """window.longest = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ entryTypes: ["longtask"] });"""
GO = """async (view) => {
  const start = performance.now();
  history.pushState(null, "", view);
  await show();
  return performance.now() - start;
}"""


def prose(characters: int) -> str:
    return " ".join(RANDOM.choices(WORDS, k=characters // 7))


def sample(folder: Path) -> Report:
    path = folder / "sample.csv"
    path.write_text("group,question,answer\n" + "".join(f"g{n},{n},yes\n" for n in range(GROUPS)))
    rules = Tier("rules", lambda question: "yes" if int(question) % 2 else None)
    model = ModelTier("model", lambda question: "yes" if int(question) % 3 else "no")
    return evaluate(path, cascade=Cascade(rules, model), no_cache=True)


def enlarged(small: Report, cases: int, reply_length: int) -> Report:
    copies, results = cases // GROUPS, []
    for copy in range(copies):
        texts = [(prose(250), prose(reply_length)) for _ in range(GROUPS)]
        for each in small.results:
            position, (question, reply) = copy * GROUPS + each.position, texts[each.position]
            said = reply if each.answered_by == "model" else None
            results.append(
                replace(each, id=f"n{position}", position=position, question=question, reply=said)
            )
    counts = dict.fromkeys(small.outlines[0].selected, copies)
    outlines = [replace(each, available=counts, selected=counts) for each in small.outlines]
    return make_report(small.run, outlines, results)


def write(report: Report, path: Path) -> None:
    start = time.process_time()
    for result in report.results:
        result_to_json(result)
    middle = time.process_time()
    render_markdown(report)
    path.write_text("".join(render_html(report)), "utf-8")
    spent = time.process_time() - middle
    tracemalloc.start()
    sum(map(len, render_html(report)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"{len(report.results):,} results: {path.stat().st_size / 1e6:.1f} MB, in {spent:.2f} s of "
        f"CPU ({spent / (middle - start):.1f} x cases.jsonl), with {peak / 1e6:.0f} MB more memory"
    )


def browse(path: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(WATCH)
        start = time.perf_counter()
        page.goto(path.as_uri())
        print(f"  the overview opens in {time.perf_counter() - start:.2f} s")
        for view in ("", "&outcome=wrong", f"&search={WORDS[0]}", f"&search={WORDS[1]}+{WORDS[2]}"):
            spent = page.evaluate(GO, f"#view=cases{view}")
            print(f"  {view or 'all cases'}: {spent:.0f} ms, {page.inner_text('#count')}")
        print(f"  the longest pause was {page.evaluate('longest'):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        small, path = sample(Path(name)), Path(name, "report.html")
        for cases, reply_length in ((6_500, 400), (2_002, 19_000), (65_000, 400)):
            write(enlarged(small, cases, reply_length), path)
            browse(path)


if __name__ == "__main__":
    main()
