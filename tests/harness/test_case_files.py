import json
from importlib.resources import files
from pathlib import Path

import jsonschema
import pandas
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from heartflow_evals import InputError
from heartflow_evals.sources.schema import case_file_schema

EXPECTED = [
    ("a", "pets", "Which purrs, if any?", ("cat", "dog"), ("cat",)),
    ("b", "数字", "编号是多少？", (), ("010",)),
]
ROWS = [
    {
        "id": "a",
        "group": "pets",
        "question": "Which purrs, if any?",
        "choices": ["cat", "dog"],
        "answer": "A",
    },
    {"id": "b", "group": "数字", "question": "编号是多少？", "answer": "010"},
]
CSV = """id,group,question,choices,answer
a,pets,"Which purrs, if any?",cat|dog,A
b,数字,编号是多少？,,010
"""
YAML = yaml.safe_dump({"cases": ROWS}, allow_unicode=True).replace("'010'", "010")
RESPELT = (
    json.dumps(ROWS)
    .replace("question", "Input")
    .replace("choices", "options")
    .replace("answer", "target")
)
SAME_CASES = {
    "plain.yaml": YAML,
    "windows.YML": "\ufeff" + YAML.replace("\n", "\r\n").replace("cases", "Cases"),
    "object.json": json.dumps({"name": "export", "cases": ROWS}, indent="\t"),
    "respelt.json": RESPELT.replace('"cat", "dog"', '"A. cat", "B. dog"'),
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, ROWS)),
    "plain.csv": CSV,
    "excel.csv": "\ufeffOur cases, 2026,,,\r\n,,,,\r\n"
    + CSV.replace("question", " Question").replace("\n", "\r\n,,,,\r\n"),
    "semicolons.csv": "ID;Category;Question;Option A;Option B;Answer;Owner\n"
    "a;pets;Which purrs, if any?;cat;dog;a;me\nb;数字;编号是多少？;;;010;",
    "tabs.tsv": 'id\tgroup\t题目\t选项\t答案\na\tpets\tWhich purrs, if any?\t["cat","dog"]\tcat\n'
    "b\t数字\t编号是多少？\t\t010",
    "pandas.csv": pandas.DataFrame(ROWS).to_csv(),
    "table.parquet": pandas.DataFrame(ROWS).to_parquet(),
}


def essentials(dataset):
    return [(c.id, c.group, c.question, c.choices, c.answers) for c in dataset.cases]


@pytest.mark.parametrize("name", SAME_CASES)
def test_every_format_gives_the_same_cases(load, name):
    assert essentials(load(name, SAME_CASES[name])) == EXPECTED


def test_scalars_stay_as_typed(load):
    text = "- {question: 1e3, choices: [no, 010, 1.10, '12:30', null, ~], answer: [no, 1.10]}"
    (case,) = load("typed.yaml", text).cases
    assert (case.question, case.choices) == ("1e3", ("no", "010", "1.10", "12:30", "null", "~"))
    assert case.answers == ("no", "1.10")
    assert load("typed.json", '[{"question": "q", "answer": 1.10}]').cases[0].answers == ("1.10",)


def test_a_derived_id_survives_reordering_and_a_corrected_answer(load):
    first = load("a.yaml", "[{question: p, answer: x}, {question: q, answer: x}]").cases
    second = load("a.yaml", "[{question: q, answer: y}, {question: p, answer: x}]").cases
    assert first[1].id == second[0].id != second[1].id
    assert first[1].fingerprint != second[0].fingerprint


def test_options_inside_the_question_are_its_choices(load):
    (case,) = load("a.yaml", "- {question: 'Which purrs? (A) dog (B) cat', answer: B}").cases
    assert (case.choices, case.answers, case.choices_inline) == (("dog", "cat"), ("cat",), True)


def test_every_problem_is_reported_at_once_with_its_line(load):
    text = """cases:
      - question: one
        anwser: x
      - question: two
        question: again
        answer: x
      - question: three
        choices: [B, A]
        answer: A
      - {id: same, question: four, choices: [x, y], answer: z}
      - {id: twin, question: five, answer: x}
      - {id: twin, question: six, answer: x}
      - question: seven
    """
    with pytest.raises(InputError) as caught:
        load("bad.yaml", text)
    causes = {
        3: "did you mean 'answer'",
        5: "repeated key",
        9: "could mean",
        10: "none of the choices",
        12: "repeated id",
        13: "missing",
    }
    problems = {int(problem.split(":")[1]): problem for problem in caught.value.problems}
    assert problems.keys() == causes.keys()
    assert all(causes[line] in problem for line, problem in problems.items())


def labelled(*labels, choices=("x", "y", "z")):
    return "\n".join(
        json.dumps({"question": f"q{n}", "choices": choices, "label": label})
        for n, label in enumerate(labels)
    )


def test_a_number_that_could_be_an_index_is_not_guessed(load):
    with pytest.raises(InputError, match=r"from 0 or an index from 1.*--heartflow-answer-format"):
        load("a.jsonl", labelled(1, 2))
    with pytest.raises(InputError, match="a choice's text or an index from 0"):
        load("a.jsonl", labelled(1, choices=["1", "2", "3"]))
    for form, answer in [("index0", "y"), ("index1", "x")]:
        assert load("a.jsonl", labelled(1), answer_format=form).cases[0].answers == (answer,)
    deduced = load("a.jsonl", labelled(1, 0))
    assert deduced.cases[0].answers == ("y",)
    assert "index0" in deduced.warnings[0]


def test_columns_can_be_mapped(load):
    dataset = load("a.csv", "Ask,Gold,label\nWhy?,so,spam", column=["question=ask", "answer=gold"])
    assert (dataset.cases[0].question, dataset.cases[0].answers) == ("Why?", ("so",))


def test_a_mapped_column_must_exist_and_never_falls_back(load):
    with pytest.raises(InputError, match="no column 'gold'"):
        load("a.csv", "question,answer\nWhy?,so", column=["answer=gold"])
    with pytest.raises(InputError, match=r"a\.csv:3: 'answer' is missing"):
        load("a.csv", "question,gold,label\nWhy?,so,x\nHow?,,x", column=["answer=gold"])


def test_other_one_letter_columns_are_not_choices(load):
    assert load("a.csv", "question,x,y,answer\nSum?,1,2,3").cases[0].choices == ()


def test_another_encoding_is_refused_until_it_is_named(load):
    with pytest.raises(InputError, match=r"a.csv:3: not UTF-8.*--heartflow-encoding"):
        load("a.csv", CSV.encode("gb18030"))
    assert essentials(load("a.csv", encoding="gb18030")) == EXPECTED


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)
REFUSED = {
    "bomb.yaml": (BOMB, "aliases expand"),
    "deep.yaml": ("[" * 40 + "]" * 40, "nested deeper"),
    "deep.json": ("[" * 100_000, "nested deeper"),
    "loop.yaml": ("&a [*a]", "unknown alias"),
    "code.yaml": ("cases: !!python/object/apply:os.getcwd []", "isn't supported"),
    "two.yaml": (YAML + "---\n" + YAML, "second YAML document"),
    "empty.yaml": ("cases: []", "no cases"),
    "future.yaml": ("format: 2\n" + YAML, "upgrade"),
    "comma.csv": ("question,answer\nOne, two?,3", "comma.csv:2: more cells"),
    "quote.csv": ('question,answer\n"Open,3\nNext,4', "quote.csv:2: a double quote"),
    "typo.csv": ("question,choises,answer\nq,a|b,a", "did you mean 'choices'"),
    "gap.csv": ("question,A,B,C,answer\nq,x,,z,B", "gap"),
    "shift.csv": ("question,A,B,C,answer\nq,,y,z,B", "gap"),
    "labels.json": ('[{"question": "q", "choices": {"A": 1, "C": 2}, "answer": "C"}]', "gap"),
    "inline.yaml": ("- {question: 'Which? (A) x (B) y', answer: E}", "none of the choices"),
    "hash.yaml": ("- answer: 中文\n  question: Is issue #5 open?", "hash.yaml:2: .* ' #5'; quote"),
    "thousands.yaml": ("- {question: q, choices: [1,000, 20], answer: B}", "',000'; quote"),
    "headless.csv": ("q,a", "no header"),
    "row.jsonl": (json.dumps(ROWS[0]) + "\n{oops", "row.jsonl:2: not valid JSON"),
    "line.json": ('[\n{"question": "}"},\n{"question": "q", "answer": "a"}]', "line.json:2:"),
    "fake.parquet": ("PAR1", "not a readable Parquet"),
    "sheet.xlsx": ("", "not a readable .xlsx"),
    "sheet.ods": ("", "not a kind of file"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_their_cause(load, name):
    content, cause = REFUSED[name]
    with pytest.raises(InputError, match=cause):
        load(name, content)


KEYS = st.sampled_from(
    ["cases", "question", "answer", "choices", "examples", "input", "target", "kind", "id", "A"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | st.sampled_from(["", "A", "x|y", "[", "['a']"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(max_examples=80, suppress_health_check=list(HealthCheck))
@given(
    content=VALUES | st.lists(st.dictionaries(KEYS, VALUES)),
    suffix=st.sampled_from(["json", "yaml"]),
)
def test_any_structure_loads_or_is_refused(load, content, suffix):
    try:
        dataset = load(f"any.{suffix}", json.dumps(content))
    except InputError as error:
        message = str(error)
    else:
        message = dataset.cases[0].place or dataset.name
    assert message.startswith("any")


def test_the_shipped_schema_is_current_and_agrees_with_the_loader():
    schema = json.loads(files("heartflow_evals").joinpath("case-file.schema.json").read_text())
    assert schema == case_file_schema(), "run: heartflow-eval schema > case-file.schema.json"
    example = Path(__file__).parents[2] / "examples/ticket-router/datasets/tickets.yaml"
    jsonschema.validate(yaml.safe_load(example.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"cases": [{"question": "q", "anwser": "a"}]}, schema)
