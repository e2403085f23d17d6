"""Other people's layouts, recipes and workbooks. Every row here is made up."""

# ruff: noqa: E501 (a layout a line)
import io
import json
from datetime import date

import openpyxl
import pytest

from heartflow_evals import InputError, evaluate


def lines(*rows):
    return "\n".join(map(json.dumps, rows))


def options(labels, texts):
    return [{"label": label, "text": text} for label, text in zip(labels, texts, strict=True)]


STORY = "The cat sat on the red mat all through the long afternoon."
Q = {"question": "Who sat?"}
CHAT = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Who sat?"}]
# A row, a part of the question that it must give, its number of choices, and its answers.
LAYOUTS = {
    "gsm8k": ({**Q, "answer": "1 + 1 = <<1+1=2>>2\n#### 1,200"}, "Who", 0, ["1,200"]),
    "math": ({"problem": "Half?", "solution": r"So $\boxed{\frac{1}{2}}$."}, "Half", 0, [r"\frac{1}{2}"]),
    "asdiv": ({**Q, "body": STORY, "formula": "1", "answer": "9 (cats)"}, STORY, 0, ["9"]),
    "mawps": ({"sQuestion": "Sum?", "lSolutions": [7.0]}, "Sum", 0, ["7.0"]),
    "aqua": ({**Q, "options": ["A)1", "B)2"], "rationale": "r", "correct": "B"}, "Who", 2, ["2"]),
    "mathqa": ({"Problem": "Sum?", "options": "a ) 3 , b ) 4", "Rationale": "r", "correct": "b"}, "Sum", 2, ["4"]),
    "arc": ({"question": {"stem": "Sum?", "choices": options("123", "235")}, "answerKey": "2"}, "Sum", 3, ["3"]),
    "arc-hub": ({**Q, "choices": {"text": list("235"), "label": list("123")}, "answerKey": "2"}, "Who", 3, ["3"]),
    "own-labels": ({**Q, "options": options("FGHJ", "wxyz"), "answer": "J"}, "Who", 4, ["z"]),
    "openbookqa": ({"question_stem": "Sum?", "choices": options("AB", "xy"), "answerKey": "B"}, "Sum", 2, ["y"]),
    "medqa": ({**Q, "options": {"A": "cat", "B": "dog"}, "answer": "cat", "answer_idx": "A"}, "Who", 2, ["cat"]),
    "race": ({**Q, "article": STORY, "options": ["cat", "dog"], "answer": "A"}, STORY, 2, ["cat"]),
    "sciq": ({**Q, "correct_answer": "cat", "support": STORY} | {f"distractor{n}": f"d{n}" for n in (1, 2, 3)}, "Who", 4, ["cat"]),
    "piqa": ({"goal": "Sit", "sol1": "mat", "sol2": "air", "label": 1}, "Sit", 2, ["air"]),
    "copa": ({"premise": STORY, "question": "cause", "choice1": "x", "choice2": "y", "label": 1}, STORY, 2, ["y"]),
    "reclor": ({**Q, "context": STORY, "answers": ["x", "y"], "label": 1, "id_string": "v"}, STORY, 2, ["y"]),
    "belebele": ({**Q, "flores_passage": STORY, "correct_answer_num": "1"} | {f"mc_answer{n}": f"m{n}" for n in range(1, 5)}, STORY, 4, ["m1"]),
    "truthfulqa": ({**Q, "mc1_targets": {"The cat": 1, "Nobody": 0}}, "Who", 2, ["The cat"]),
    "squad": ({**Q, "context": STORY, "answers": {"text": ["cat", "The cat"], "answer_start": [4, 0]}}, STORY, 0, ["cat", "The cat"]),
    "triviaqa": ({**Q, "answer": {"value": "Cat", "aliases": ["Puss"]}}, "Who", 0, ["Cat", "Puss"]),
    "nli": ({"premise": STORY, "hypothesis": "A cat sat.", "label": "entailment"}, "A cat sat.", 0, ["entailment"]),
    "cruxeval": ({"code": "def f(x): return x", "input": "'a'", "output": "'a'"}, "def f(x)", 0, ["'a'"]),
    "alpaca": ({"instruction": "Who sat?", "input": STORY, "output": "cat"}, f"Who sat?\n{STORY}", 0, ["cat"]),
    "evals": ({"input": CHAT, "ideal": ["cat", "Tom"]}, "Be brief.", 0, ["cat", "Tom"]),
    "fine-tuning": ({"messages": [*CHAT, {"role": "assistant", "content": "cat"}]}, "Who", 0, ["cat"]),
    "ragas": ({**Q, "contexts": [STORY], "ground_truth": "cat"}, STORY, 0, ["cat"]),
    "siqa": ({**Q, "context": STORY, "answerA": "x", "answerB": "y", "answerC": "z", "correct": "C"}, STORY, 3, ["z"]),
    "cmath": ({**Q, "grade": 1, "golden": "4"}, "Who", 0, ["4"]),
    "gsm-hard": ({"input": "Sum?", "code": "def solution():\n    return 4", "target": 4}, "Sum", 0, ["4"]),
    "open-trivia": ({**Q, "correct_answer": "cat", "incorrect_answers": ["dog"]}, "Who", 2, ["cat"]),
    "instruction": ({"instruction": "Who sat?", "input": "", "output": STORY, "answer": "cat"}, "Who", 0, ["cat"]),
    "said-twice": ({"problem": STORY, "answer": "cat", "question": STORY}, STORY, 0, ["cat"]),
    "letter-and-text": ({**Q, "options": ["cat", "dog"], "answer": "B. dog"}, "Who", 2, ["dog"]),
}  # fmt: skip


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_well_known_layout_needs_no_flag(load, name):
    row, asked, choices, answers = LAYOUTS[name]
    (case,) = load("a.jsonl", lines(row)).cases
    assert (len(case.choices), list(case.answers)) == (choices, answers)
    assert asked in case.question
    assert "assistant" not in case.question


def test_a_right_option_that_is_published_first_is_shuffled(load):
    rows = ({"question": f"q{n}", "mc1_targets": {f"y{n}": 1, f"n{n}": 0}} for n in range(40))
    cases = load("a.jsonl", lines(*rows)).cases
    assert 10 < sum(case.choices[0] in case.answers for case in cases) < 30


ROW = {**Q, "answer": "cat"}
WRAPPED = {
    "data": json.dumps({"version": 1, "source": "us", "data": [ROW]}),
    "by id": json.dumps({"17": ROW}),
    "alone": json.dumps(ROW),
    "lines": lines(ROW, ROW),
    "squad": json.dumps({"data": [{"paragraphs": [{"qas": [{**Q, "answers": ["cat"]}]}]}]}),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_rows_are_found_in_a_json_file(load, name):
    assert load("a.json", WRAPPED[name]).cases[0].answers == ("cat",)


def test_a_recipe_takes_paths_patterns_and_column_numbers(load, save):
    save("data/a.jsonl", lines({"q": {"stem": "Sum?"}, "a": "So => 3", "meta": [{"t": "easy"}]}))
    recipe = """
source: ../data/a.jsonl
read: last_number
fields: {question: q.stem, answer: {from: a, regex: '=> (.+)'}, group: meta.0.t}"""
    dataset = load("datasets/sums.yaml", recipe)
    (case,) = dataset.cases
    assert (dataset.name, dataset.read) == ("sums", "last_number")
    assert (case.question, case.answers, case.group) == ("Sum?", ("3",), "easy")

    save("a.tsv", "x\ty\tB\tWhich, then?\n")
    for fields in ("3, choices: [0, 1], answer: 2", "4, choices: [1, 2], answer: 3"):
        (case,) = load("a.yaml", f"source: a.tsv\nfields: {{question: {fields}}}").cases
        assert (case.question, case.answers) == ("Which, then?", ("y",))


BAD_RECIPES = {
    "source: none.csv": "a.yaml:1: there is no .*none.csv",
    "source: a.yaml": "can't be another recipe",
    "source: a.csv\nfields: {anser: b}": "a.yaml:2: .*did you mean 'answer'",
    "source: a.csv\nfields: {answer: gol}": "no column 'gol'; did you mean 'gold'",
    "source: a.csv\nfields: {answer: {from: gold, regex: '('}}": "a.yaml:2: regex",
    "source: a.csv\nfields: {answer: {from: gold, regex: z}}": "a.csv:2: nothing matches",
    "source: a.csv\ncases: []": "either 'cases' or a 'source'",
}


@pytest.mark.parametrize("recipe", BAD_RECIPES)
def test_a_bad_recipe_names_its_fault(load, save, recipe):
    save("a.csv", "question,gold\nq,a")
    with pytest.raises(InputError, match=BAD_RECIPES[recipe]):
        load("a.yaml", recipe)


def test_a_column_of_letters_is_letters_even_where_a_row_offers_one(load):
    text = "question,A,B,C,answer\nq,x,y,z,A\nr,c,b,a,C\ns,x,y,z,B"
    assert [case.answers for case in load("a.csv", text).cases] == [("x",), ("a",), ("y",)]


def test_several_letters_must_all_be_chosen(load):
    text = 'question,A,B,C,answer\nq,x,y,z,AC\nr,x,y,z,"A, B"\ns,x,AC,z,AC'
    cases = load("a.csv", text).cases
    assert [case.all_of for case in cases] == [("x", "z"), ("x", "y"), None]
    row = {**Q, "options": ["(A)x", "(B)y"], "passage": None, "answer": None, "label": ["A", "B"]}
    assert load("a.jsonl", lines(row)).cases[0].all_of == ("x", "y")
    own = {**Q, "options": ["(A)x", "(B)y"], "label": ["A", "B"]}
    assert load("a.jsonl", lines(own)).cases[0].answers == ("x", "y")


def test_ids_may_restart_in_each_file_of_a_folder(load, save):
    for name in ("art", "law"):
        save(f"exam/{name}.csv", f"id,question,answer\n0,{name}?,a")
    assert [case.id for case in load("exam").cases] == ["art-0", "law-0"]


HIDDEN = {
    "a.jsonl": lines({**Q, "label": -1}, {**Q, "label": -1}),
    "b.jsonl": lines({**Q, "choices": ["x", "y"], "answerKey": ""}),
    "c.csv": "id,question,A,B\n0,q,x,y",
    "d.csv": "question,A,B,answer\nq,x,y,",
}


@pytest.mark.parametrize("name", HIDDEN)
def test_hidden_labels_are_refused_as_such(load, name):
    with pytest.raises(InputError, match="labels are hidden") as caught:
        load(name, HIDDEN[name])
    assert len(caught.value.problems) == 1


def test_one_fault_in_many_rows_is_one_message_and_can_be_skipped(load):
    text = "question,answer\n" + "".join(f"q{n},{'a' * (n % 2)}\n" for n in range(3000)) + "a,b,c"
    with pytest.raises(InputError) as caught:
        load("a.csv", text)
    extra, empty = caught.value.problems
    assert "a.csv:3002: more cells" in extra
    assert "the cell in the column 'answer' is empty (1,500 rows" in empty
    dataset = load("a.csv", skip_bad_rows=True)
    assert (len(dataset.cases), dataset.skipped_rows) == (1500, 1501)
    with pytest.raises(InputError, match="never closed"):
        load("a.csv", 'question,answer\nq,a\n"r,a\ns,a', skip_bad_rows=True)


@pytest.mark.parametrize(
    "header", ["setting,question,answer", "question,answer,source_code_snippet"]
)
def test_a_part_of_the_question_is_never_just_dropped(load, header):
    cells = {"question": "Who sat?", "answer": "cat"}
    text = header + "\n" + ",".join(cells.get(name, STORY) for name in header.split(","))
    column = next(name for name in header.split(",") if name not in cells)
    with pytest.raises(InputError, match=f"part of the question.* context={column}"):
        load("a.csv", text)
    assert STORY in load("a.csv", column=[f"context={column}"]).cases[0].question
    assert load("a.csv", column=[f"ignore={column}"]).cases[0].question == "Who sat?"


def test_remarks_are_only_noted(load):
    dataset = load("a.csv", f"question,explanation,answer,owner_says\nWho?,{STORY},cat,{STORY}")
    assert "ignored the columns" in dataset.warnings[0]


def workbook(merge=None, formats=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, form in formats:
        sheet[cell].number_format = form
    if merge:
        sheet.merge_cells(merge)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_workbooks_cells_read_as_they_were_typed(load):
    values = [3.0, 0.1 + 0.2, 0.25, 10, date(2026, 3, 4), True]
    rows = [["Our cases"], [], ["Passage", "Question", "Answer"]]
    rows += [[None if n else STORY, f"q{n}", value] for n, value in enumerate(values)]
    content = workbook("A4:A9", [("C6", "0%"), ("C7", "000")], Help=[["Question"]], Cases=rows)
    cases = load("a.xlsx", content).cases
    assert [case.answers[0] for case in cases] == ["3", "0.3", "25%", "010", "2026-03-04", "true"]
    assert (cases[-1].question, cases[-1].place) == (f"{STORY}\nq5", "a.xlsx:9")


def test_each_sheet_is_a_group_and_an_error_cell_is_no_answer(load):
    rows = [["id", "question", "answer"], [1, "q", "a"]]
    cases = load("a.xlsx", workbook(Art=rows, Law=rows)).cases
    assert [(case.id, case.group) for case in cases] == [("Art-1", "Art"), ("Law-1", "Law")]
    with pytest.raises(InputError, match=r"a.xlsx\[Law\]:3: a cell holds the error"):
        load("a.xlsx", workbook(Art=rows, Law=[*rows, [2, "r", "#N/A"]]))


def test_a_workbook_beside_its_export_changes_nothing(load, save):
    save("datasets/a.xlsx", workbook(Old=[["question", "answer"], ["old", "a"]]))
    save("datasets/a.csv", "question,answer\nnew,a")
    for name in ("a", "datasets"):
        assert [case.question for case in load(name).cases] == ["new"]


def pasted(load, name, content):
    """The dataset of the recipe that the file's refusal spells out."""
    with pytest.raises(InputError) as caught:
        load(name, content)
    return load("pasted.yaml", str(caught.value).partition("file with:\n")[2])


def numbered(stem, first, *texts):
    return {f"{stem}{number}": text for number, text in enumerate(texts, first)}


STEM = {"question": {"stem": "Who sat?", "choices": options("AB", ["cat", "dog"])}}
UNKNOWN = {
    "numbered-options": [{**Q, "context": STORY, **numbered("ans", 0, "cat", "dog"), "label": n} for n in (0, 1)],
    "nothing-known": [{"obs1": STORY, "obs2": "Who sat on it?", **numbered("hyp", 1, "cat", "dog"), "Correct": "A"}],
    "a-gap-at-the-end": [{**Q, "passage": STORY, "option": {"A": "cat", "B": "dog", "C": ""}, "answer": "A"}],
    "nested-question": [{**STEM, "para": STORY, "answerKey": "A"}],
    "second-context": [{**Q, "passage": STORY, "table: 1, raw": "a | 1\nb | 2", "answer": "cat"}],
    "accepted-answers": [{**Q, "passage": STORY, "good_answers": ["cat", "Tom"]}],
    "rows-by-key": {key: {"passage": STORY, "items": [{**Q, "answer": "cat"}]} for key in "xy"},
}  # fmt: skip


@pytest.mark.parametrize("name", UNKNOWN)
def test_the_recipe_of_a_refusal_works_when_pasted(load, name):
    case = pasted(load, "a #1.json", json.dumps(UNKNOWN[name])).cases[0]
    assert STORY in case.question
    assert "Who sat" in case.question
    assert case.answers[0] == "cat"


def test_a_header_of_unknown_names_is_no_row(load):
    text = f"Key,Line1,Ending1,Ending2,RightAnswer\n7,{STORY},cat,dog,B"
    (case,) = pasted(load, "a.csv", text).cases
    assert (case.question, case.choices, case.answers) == (STORY, ("cat", "dog"), ("dog",))


def test_answers_may_be_in_a_file_of_their_own(load, save):
    rows = lines(*({"goal": goal, "sol1": "mat", "sol2": "air"} for goal in ("Sit", "Fly")))
    save("valid-labels.lst", "0\n1\n")
    assert [case.answers for case in load("valid.jsonl", rows).cases] == [("mat",), ("air",)]
    save("valid-labels.lst", "0\n")
    with pytest.raises(InputError, match="1 labels for 2"):
        load("valid.jsonl")


def test_a_passage_may_hold_its_questions(load):
    race = {"id": "x", "article": STORY, "questions": ["Who?", "Where?"], "answers": ["A", "B"]}
    cases = load("a.json", json.dumps(race | {"options": [["cat", "mat"]] * 2})).cases
    assert [case.answers for case in cases] == [("cat",), ("mat",)]
    answer = {"number": "", "spans": [], "date": {"day": "", "month": "May", "year": "1901"}}
    drop = {"p1": {"passage": STORY, "qa_pairs": [{**Q, "answer": answer}]}}
    (case,) = load("b.json", json.dumps(drop)).cases
    assert (case.question, case.answers) == (f"{STORY}\nWho sat?", ("May 1901",))


def test_the_answers_to_several_questions_are_not_alternatives(load):
    row = {"question": "1. Who?\nA. cat\nB. dog\n2. Where?\nA. air\nB. mat", "answer": ["A", "B"]}
    with pytest.raises(InputError, match="several questions"):
        load("a.jsonl", lines(row))


def test_an_inference_set_names_its_labels(load):
    rows = ({"premise": STORY, "hypothesis": label, "label": label} for label in ("so", "not_so"))
    assert load("a.jsonl", lines(*rows)).labels == ("not_so", "so")


def test_a_last_turn_is_sent_unless_it_gives_the_answer(load):
    for turn, is_sent in (("It was the cat.", False), ("It was the", True)):
        row = {"messages": [*CHAT, {"role": "assistant", "content": turn}], "answer": "cat"}
        assert (turn in load("a.jsonl", lines(row)).cases[0].question) is is_sent


DOUBTFUL = {
    "question,answer\nq,\"['cat', 'Tom']\"": "read: list",
    'text,label\nq,"[""a"", ""b""]"': "all_of=label",
    'input,expected.sum\nq,"1,200"\nr,5': "'1,200' is no plain number",
    "text,label\nq,0\nr,1": "map: ",
    "question,answer,not_contains\nq,a,secret": "checks nothing",
}


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_column_that_may_mean_something_else_is_pointed_out(save, text):
    assert DOUBTFUL[text] in " ".join(evaluate(save("a.csv", text), engine=lambda _: None).notes)


def test_a_recipe_opens_a_list_that_python_wrote(load, save):
    save("a.tsv", "Who sat?\t['cat', \"Tom's cat\"]")
    recipe = "source: a.tsv\nfields: {question: 0, answer: {from: 1, read: list}}"
    assert load("a.yaml", recipe).cases[0].answers == ("cat", "Tom's cat")


def test_a_column_of_codes_is_text_throughout(load):
    cases = load("a.csv", "input,expected.zip,expected.n\nq,01234,1\nr,90210,2").cases
    assert cases[1].expected == {"zip": "90210", "n": 2}


def asked_with(path, reply):
    prompts = []
    model = lambda messages: prompts.append(messages[-1]["content"]) or reply  # noqa: E731
    results = evaluate(path, model=model, mode="bare_model").results
    return sorted("may be several" in prompt for prompt in prompts), [r.outcome for r in results]


def test_the_prompt_does_not_show_which_rows_have_several_right_options(save):
    path = save("a.csv", "question,A,B,C,answer\nq,x,y,z,AC\nr,x,y,z,A")
    assert asked_with(path, "A, C") == ([True, True], ["correct", "wrong"])
    assert asked_with(path, "It is x.")[1][1] == "correct"
    recipe = save("a.yaml", "source: a.csv\nselect_all: false")
    assert asked_with(recipe, "A")[0] == [False, True]


def test_a_file_that_format_1_could_run_keeps_its_prompts_unless_asked(load):
    row = {"options": ["(A)x", "(B)y"], "passage": None, "answer": None}
    rows = lines(row | {"question": "q", "label": ["A", "B"]}, row | {**Q, "label": "A"})
    before = load("a.jsonl", rows)
    assert asked_with("a.jsonl", "A")[0] == [False, True]
    after = load("a.yaml", before.warnings[0].partition("with:\n")[2])
    assert asked_with("a.yaml", "A")[0] == [True, True]
    assert [c.fingerprint for c in after.cases] == [c.fingerprint for c in before.cases]


def test_a_context_that_the_question_holds_is_not_said_twice(load):
    row = {
        "Question": f"{STORY} Who?",
        "Numbers": "1",
        "Equation": "1",
        "Answer": "1",
        "Body": STORY,
    }
    assert load("a.jsonl", lines(row)).cases[0].question == f"{STORY} Who?"
