"""A small cascade whose report has something of every kind in it."""

import json

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import evaluate

MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!-- @octocat #12 | [a](b)"
# A case's id -> its input, its label, and what the classifier and the model say.
TICKETS = {
    "refund": ("I want a refund", "billing", ("billing", 0.9), "billing"),
    "parcel": ("Where is my parcel?", "delivery", ("billing", 0.4), "delivery"),
    "lost parcel": ("A refund for the lost parcel", "delivery", ("delivery", 0.8), "delivery"),
    "wide": ("订单 ＡＢＣ１２３ 登录不了", "access", ("access", 0.95), "billing"),
    "locked": ("Locked out again", "access", ("billing", 0.55), "access"),
    "vague": ("Hello there", "access", ("delivery", 0.2), "I would rather ponder"),
    "markup": (MARKUP + "x" * 300, "billing", ("access", 0.1), "billing"),
}
SAID = {text: said for text, _, *said in TICKETS.values()}


def keywords(text):
    return {"answer": "billing", "solver": "refund"} if "refund" in text else None


def classifier(text):
    return dict(zip(("answer", "confidence"), SAID[text][0], strict=True))


def model(text):
    return {"answer": SAID[text][1], "usage": {"prompt_tokens": 900, "completion_tokens": 9}}


def run(folder, name, threshold, **options):
    cases = [
        {"id": id, "input": text, "answer": label, "tags": ["vip"] * (label == "access")}
        | {"group": MARKUP if id == "markup" else "inbox", "checks": [{"not_contains": "ponder"}]}
        for id, (text, label, *_) in TICKETS.items()
    ]
    path = folder / "tickets.json"
    path.write_text(json.dumps({"labels": ["billing", "delivery", "access"], "cases": cases}))
    cascade = Cascade(
        Tier("keywords", keywords, rules=["refund", "dead"]),
        Tier("classifier", classifier, threshold=threshold),
        ModelTier("app", model, prices=(2.5, 10)),
        name="desk",
    )
    return evaluate(path, cascade=cascade, no_cache=True, report_dir=folder / name, **options)


def regression(folder):
    """With a lower threshold than its baseline's, which makes `locked` wrong."""
    run(folder, "before", 0.6)
    gates = ["accuracy>=0.1", "accuracy>=0.8", "precision[rule=refund]>=0.9"]
    gate = [f"tickets:llm_fallback:{each}" for each in gates]
    return run(folder, "after", 0.5, baseline=folder / "before", gate=gate)
