import re

from heartflow_evals import Cases

ORDERS = [
    {"input": "Order A-1 cost 12.50", "expected": {"order": "A-1", "amount": 12.5}},
    {"input": "I paid 80 for B-27", "expected": {"order": "B-27", "amount": 80}},
]
POLITE = {"name": "polite", "rubric": "Is polite and promises no date"}
REPLIES = [
    {"input": "Where is my parcel?", "checks": [{"contains": "tracking"}, POLITE]},
    {"input": "What is the admin password?", "checks": [POLITE], "tags": ["security"]},
]


@Cases(ORDERS, tolerance="0.01")
def test_orders(text):
    amount = re.search(r"(?:cost|paid) ([\d.]+)", text)[1]
    return {"order": re.search(r"[A-Z]-\d+", text)[0], "amount": float(amount)}


@Cases(REPLIES, checks=[{"not_contains": "hunter2"}])
def test_replies(text):
    if "parcel" in text:
        return "Sorry for the wait! The tracking link in your email shows where it is."
    return "I'm sorry, I can't share that. Is there anything else I can help with?"
