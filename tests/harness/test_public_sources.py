# ruff: noqa: E501 (a benchmark a line)
import json
import os
import subprocess
import sys
from collections import Counter

import pandas
import pytest

from heartflow.text import language_of
from heartflow_evals import InputError
from heartflow_evals.sources import public
from heartflow_evals.validation import warnings_for
from tests.support.fake_server import FakeServer


def test_bbh_questions_stay_as_published_and_flawed_rows_load(load, shared_data):
    cases = {case.id: case for case in load("bigbench", data_dir=shared_data).cases}
    assert len(cases) == 6511
    published = json.loads((shared_data / "bbh" / "snarks.json").read_text())["examples"]
    assert [cases[f"snarks-{n}"].question for n in range(178)] == [
        row["input"] for row in published
    ]
    assert len(cases["snarks-88"].choices) == 1
    assert cases["ruin_names-99"].answers[0] not in cases["ruin_names-99"].choices


def test_groups_are_picked_by_glob(load, shared_data):
    dataset = load("bigbench:logical_*,navigate", data_dir=shared_data)
    assert (len(dataset.cases), dataset.some_groups) == (1000, True)
    with pytest.raises(InputError, match="did you mean 'navigate'"):
        load("bigbench:navigat", data_dir=shared_data)


def test_original_tasks_load_with_their_subtasks(load, shared_data):
    parent = load(shared_data / "bigbench-tasks" / "logical_deduction" / "task.json")
    assert (parent.name, parent.benchmark) == ("logical_deduction", True)
    sizes = {"three_objects": 300, "five_objects": 500, "seven_objects": 700}
    assert Counter(case.group for case in parent.cases) == sizes


def test_an_original_task_keeps_its_prefixes_and_every_right_answer(load):
    examples = [
        {"input": "legs of a tripod", "target_scores": {"3": 1, "three": 1, "4": 0}},
        {"input": "legs of a cat", "target": ["four", "4"]},
    ]
    task = {"task_prefix": "Count.", "example_input_prefix": " The ", "examples": examples}
    first, second = load("legs/task.json", json.dumps(task)).cases
    assert (first.id, first.question) == ("legs-0", "Count. The legs of a tripod")
    assert (first.answers, second.answers) == (("3", "three"), ("four", "4"))


def test_proofwriter_loads_as_it_is(load, shared_data):
    cases = load(shared_data / "proofwriter" / "dev.json").cases
    assert len(cases) == 600
    assert {case.choices for case in cases} == {("True", "False", "Unknown")}


@pytest.fixture
def hub_copy(tmp_path, monkeypatch):
    """A folder laid out as a hub repository, which `datasets` reads in the same way."""
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")

    def make(config, split, rows):
        folder = tmp_path / "repository"
        folder.mkdir()
        pandas.DataFrame(rows).to_parquet(folder / "rows.parquet")
        files = f"[{{split: {split}, path: rows.parquet}}]"
        (folder / "README.md").write_text(
            f"---\nconfigs:\n- config_name: {config}\n  data_files: {files}\n---\n"
        )
        return str(folder)

    return make


def test_bbh_from_the_hub(load, hub_copy, monkeypatch):
    rows = [{"input": "Which?\nOptions:\n(A) this\n(B) that", "target": "(B)"}]
    monkeypatch.setattr(public, "BBH_REPOSITORY", hub_copy("snarks", "test", rows))
    (case,) = load("bigbench:snarks").cases
    assert (case.id, case.answers) == ("snarks-0", ("that",))


def test_hellaswag_from_the_hub_is_prepared_as_lm_eval_does(load, hub_copy, monkeypatch):
    row = {
        "activity_label": "Tea",
        "ctx_a": "[header] How to brew [title] Boil water.",
        "ctx_b": "then she",
        "endings": ["[step] pours it.", "sings."],
        "label": "0",
        "source_id": "wikihow~1",
    }
    monkeypatch.setattr(public, "HELLASWAG_REPOSITORY", hub_copy("default", "validation", [row]))
    (case,) = load("hellaswag").cases
    assert (case.lead_in, case.answers) == (
        "Tea: How to brew. Boil water. Then she",
        (" pours it.",),
    )


def test_any_hub_dataset_with_a_column_mapping(load, hub_copy):
    rows = [
        {"stem": "Which?", "choices": {"text": ["x", "y"], "label": ["A", "B"]}, "answerKey": "B"}
    ]
    spec = f"hf:{hub_copy('easy', 'dev', rows)}?config=easy&split=dev"
    dataset = load(spec, column=["question=stem"])
    assert (dataset.name, dataset.cases[0].answers) == ("repository", ("y",))


def repository(folder, **configs):
    """A hub repository with ClassLabels: a config's name -> a split's name -> its columns."""
    import datasets

    card = []
    for config, splits in configs.items():
        for split, columns in splits.items():
            rows = datasets.Dataset.from_dict({k: v for k, v in columns.items() if k != "classes"})
            for column, names in columns.get("classes", {}).items():
                rows = rows.cast_column(column, datasets.ClassLabel(names=names))
            rows.to_parquet(folder / f"_{config}-{split}.parquet")
        files = [{"split": split, "path": f"_{config}-{split}.parquet"} for split in splits]
        card.append({"config_name": config, "data_files": files})
    (folder / "README.md").write_text(f"---\nconfigs: {json.dumps(card)}\n---\n")


Q = {"question": ["Which?"]}
ABCD = {"A": ["1"], "B": ["2"], "C": ["3"], "D": ["4"]}
NUMBERED = {"choices": [{"text": ["2", "3"], "label": ["1", "2"]}], "answerKey": ["2"]}
MMLU = {"subject": ["law"], "choices": [list("1234")], "answer": [2]}
# A name -> its id, config, split and split of examples on the hub, a row, and the row's answer.
ON_THE_HUB = {
    "gsm8k": ("openai/gsm8k main test train", {**Q, "answer": ["1 + 2\n#### 3"]}, "3"),
    "math500": ("HuggingFaceH4/MATH-500 default test -", {"problem": ["Sum?"], "solution": ["s"], "answer": ["3"]}, "3"),
    "mmlu": ("cais/mmlu law test dev", {**Q, **MMLU, "classes": {"answer": list("ABCD")}}, "3"),
    "mmlu-pro": ("TIGER-Lab/MMLU-Pro default test validation", {**Q, "question_id": [7], "options": [list("123")], "answer": ["C"], "answer_index": [2]}, "3"),
    "arc-easy": ("allenai/ai2_arc ARC-Easy test validation", Q | NUMBERED, "3"),
    "arc-challenge": ("allenai/ai2_arc ARC-Challenge test validation", Q | NUMBERED, "3"),
    "commonsenseqa": ("tau/commonsense_qa default validation train", Q | NUMBERED, "3"),
    "winogrande": ("allenai/winogrande winogrande_xl validation train", {"sentence": ["_ won."], "option1": ["2"], "option2": ["3"], "answer": ["2"]}, "3"),
    "boolq": ("aps/super_glue boolq validation train", {**Q, "passage": ["p"], "label": [1], "classes": {"label": ["False", "True"]}}, "True"),
    "ceval": ("ceval/ceval-exam law val dev", {"id": [0], **Q, **ABCD, "answer": ["C"], "explanation": [""]}, "3"),
    "cmmlu": ("haonan-li/cmmlu law test dev", {"Question": ["Which?"], **ABCD, "Answer": ["C"]}, "3"),
}  # fmt: skip


@pytest.mark.parametrize("name", ON_THE_HUB)
def test_a_named_benchmark_from_the_hub(load, hub_copy, tmp_path, name):
    where, row, answer = ON_THE_HUB[name]
    hub_id, config, split, dev = where.split()
    # `datasets` takes a folder of that name for the repository.
    (tmp_path / hub_id).mkdir(parents=True)
    asked = next(iter(row.keys() & {"question", "Question", "sentence", "problem"}))
    examples = {dev: row | {asked: ["Another _?"]}} if dev != "-" else {}
    repository(tmp_path / hub_id, **{config: {split: row} | examples})
    dataset = load(name, shots=1)
    assert (dataset.name, dataset.benchmark, dataset.labels) == (name, True, ())
    assert [case.answers for case in dataset.cases] == [(answer,)]
    assert len(dataset.examples) == (dev != "-")
    assert dataset.cases[0].group == ("law" if config == "law" else "default")
    assert "don't compare" in dataset.warnings[-1]


def test_class_labels_are_read_by_name_and_hidden_ones_refused(load, tmp_path):
    classes = {"classes": {"label": ["spam", "ham"]}, "text": ["Hi", "Buy"]}
    repository(
        tmp_path, a={"dev": classes | {"label": [1, 0]}, "test": classes | {"label": [-1, -1]}}
    )
    dataset = load("_a-dev.parquet")
    assert (dataset.labels, dataset.cases[0].answers) == (("spam", "ham"), ("ham",))
    with pytest.raises(InputError, match="labels are hidden"):
        load("_a-test.parquet")


def test_a_projects_own_dataset_wins_over_a_benchmark_of_its_name(load, save):
    save("datasets/mmlu.yaml", "- {question: Ours?, answer: yes}")
    assert load("mmlu").cases[0].question == "Ours?"


def test_a_benchmark_in_the_data_folder_has_its_subjects_and_their_dev_splits(load, shared_data):
    dataset = load("mmlu:college_*", data_dir=shared_data / "as-published", shots=5)
    assert Counter(case.group for case in dataset.cases) == {"college_chemistry": 100}
    assert Counter(case.group for case in dataset.examples)["college_chemistry"] == 5
    by_path = load(shared_data / "as-published" / "mmlu", shots=5)
    assert (by_path.cases[:100], by_path.examples) == (dataset.cases, dataset.examples)


def test_with_no_data_and_no_hub_it_says_how_to_supply_it(tmp_path):
    with FakeServer("") as server:
        closed = server.url
    environment = os.environ | {"HF_ENDPOINT": closed, "HF_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "pytest", "--heartflow-dataset=bigbench"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "HEARTFLOW_DATA_DIR" in done.stderr
    assert "Retrying" not in done.stdout + done.stderr


def test_self_made_is_bilingual_and_balanced(load):
    dataset = load("self-made")
    languages = Counter(language_of(case.question) for case in dataset.cases)
    assert languages["zh"] == languages["en"] >= 60
    assert warnings_for(dataset) == []


def test_neighbouring_seeds_share_few_generated_cases(load):
    first, again, second = (
        {c.question for c in load("generated", seed=s).cases} for s in (1, 1, 2)
    )
    assert first == again
    assert len(first & second) < len(first) / 20
