"""How much of an unseen set suggested rules answer, and how quickly they are mined and applied.

python benchmarks/suggest.py ../shared/data

Targets, at 0.97 and with at most 1,000 rules: 45% answered with 96% right, under 0.2 ms a message,
and under 30 s for 15,000 rows. The yardstick for the rules' speed is a loop over one regex a rule.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from heartflow import load_rules


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def intent_sets(data, scratch):
    """Each as its name, its training file, and the unseen messages with their labels."""
    with (data / "banking77" / "test.csv").open(encoding="utf-8", newline="") as file:
        unseen = [(row["text"], row["category"]) for row in csv.DictReader(file)]
    yield "banking77", data / "banking77" / "train.csv", unseen

    unseen = [(row["text"], row["intent"]) for row in json_lines(data / "clinc150" / "val.jsonl")]
    yield "clinc150", data / "clinc150" / "train.jsonl", unseen

    def turns(dialogues):
        said = (turn for each in dialogues for turn in each["turns"] if turn["role"] == "usr")
        return [(turn["text"], turn["domains"][0]) for turn in said if len(turn["domains"]) == 1]

    dialogues, path = json_lines(data / "crosswoz" / "val.jsonl"), scratch / "crosswoz.jsonl"
    rows = ({"text": text, "intent": domain} for text, domain in turns(dialogues[:400]))
    path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    yield "crosswoz", path, turns(dialogues[400:])


def milliseconds_each(function, texts):
    started = time.process_time()
    for text in texts:
        function(text)
    return 1000 * (time.process_time() - started) / len(texts)


def regex_loop(path):
    rules = yaml.safe_load(path.read_text("utf-8"))["rules"]
    patterns = [re.compile(re.escape(rule["when"][0]), re.IGNORECASE) for rule in rules]
    return lambda text: [pattern for pattern in patterns if pattern.search(text)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch) / "rules.yaml"
        for name, train, unseen in intent_sets(data, Path(scratch)):
            command = [Path(sys.executable).with_name("heartflow-eval"), "suggest", train]
            started = time.perf_counter()
            subprocess.run([*command, "--out", out], check=True, stdout=subprocess.DEVNULL)
            seconds, rules = time.perf_counter() - started, load_rules(out)
            texts = [text for text, _ in unseen]
            ours = milliseconds_each(rules, texts)
            given = [match.answer == label for text, label in unseen if (match := rules(text))]
            print(
                f"{name}: {len(rules.rules)} rules in {seconds:.1f} s answer "
                f"{len(given) / len(unseen):.1%} of {len(unseen)} with "
                f"{sum(given) / len(given):.1%} right, in {ours:.3f} ms each, "
                f"{ours / milliseconds_each(regex_loop(out), texts):.2f} times a loop of regexes"
            )


if __name__ == "__main__":
    main()
