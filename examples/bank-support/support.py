"""Routes a bank's support messages: keywords, then a classifier, then a model."""

import csv
import json
import re
from functools import cache
from pathlib import Path

from openai import OpenAI
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import make_pipeline

from heartflow import Cascade, ModelTier, Tier

DATA = Path(__file__).with_name("data")
INTENTS = json.loads((DATA / "categories.json").read_text("utf-8"))
SYSTEM = f"You route a bank's messages. Reply with one of these and no more: {', '.join(INTENTS)}"

# A rule's name -> its pattern and its intent.
KEYWORDS = {
    "wallet": (r"\b(apple|google) pay\b", "apple_pay_or_google_pay"),
    "passcode": (r"\bpasscode\b", "passcode_forgotten"),
    "contactless": (r"\bcontactless\b", "contactless_not_working"),
    "closing": (r"\b(close|delete) my account\b", "terminate_account"),
    "stolen": (r"\bstolen\b", "lost_or_stolen_card"),
    "chargeback": (r"\bchargeback\b", "request_refund"),
}


def route(message):
    for rule, (pattern, intent) in KEYWORDS.items():
        if re.search(pattern, message, re.IGNORECASE):
            return {"answer": intent, "solver": rule}
    return None


def train():
    with (DATA / "train.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    learner = SGDClassifier(loss="log_loss", alpha=2e-6, random_state=0)
    pipeline = make_pipeline(TfidfVectorizer(sublinear_tf=True), learner)
    return pipeline.fit([row["text"] for row in rows], [row["category"] for row in rows])


# Trained here and not on first use, which would count against the first case's time limit.
CLASSIFIER = train()


def classify(message):
    (shares,) = CLASSIFIER.predict_proba([message])
    return {"answer": CLASSIFIER.classes_[shares.argmax()], "confidence": shares.max()}


@cache
def client():
    return OpenAI()  # Reads OPENAI_API_KEY and OPENAI_BASE_URL.


def ask_my_app(message):
    reply = client().chat.completions.create(
        model="gpt-4o-mini",
        messages=[{"role": "system", "content": SYSTEM}, {"role": "user", "content": message}],
    )
    return {"answer": reply.choices[0].message.content, "usage": reply.usage}


support = Cascade(
    Tier("keywords", route, rules=KEYWORDS),
    Tier("classifier", classify, threshold=0.6),
    ModelTier("app", ask_my_app, version="prompt-1", prices=(0.15, 0.60), concurrent=True),
    name="support",
)
