"""The run that tests/harness/format-1/golden holds, as the first release wrote it."""

from heartflow_evals import evaluate

OPTIONS = {
    "model": "stored",
    "base_url": "http://127.0.0.1:1/v1",
    "prices": "1000,2000",
    "shuffle": True,
    "gate": ["golden:llm_fallback:accuracy>=0.5", "golden/*:rule_only:wrong<=0"],
}


def add(question, choices):
    terms = [int(word.strip("?")) for word in question.split() if word.strip("?").isdigit()]
    return {"answer": sum(terms), "proof": f"{terms}", "solver": "sums"} if terms else None


def run(**options):
    return evaluate("golden.yaml", engine=add, **OPTIONS, **options)
