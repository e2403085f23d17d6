"""The many names that people give to the fields of a case."""

import re
from functools import lru_cache

SPELLINGS = {
    "id": ("id", "case_id", "编号"),
    "group": ("group", "category", "subject", "分组", "类别"),
    "context": ("context", "passage", "背景", "材料"),
    "question": ("question", "prompt", "问题", "题目"),
    "input": ("input", "input_json"),
    "choices": ("choices", "options", "选项"),
    "answer": ("answer", "answers", "target", "label", "answerkey", "答案"),
    "expected": ("expected",),
    "all_of": ("all_of",),
    "abstain": ("abstain",),
    "out_of_scope": ("out_of_scope",),
    "matcher": ("matcher",),
    "tolerance": ("tolerance",),
    "checks": ("checks",),
    "tags": ("tags",),
    "xfail": ("xfail",),
    "skip": ("skip",),
    "working": ("working",),
    "note": ("note", "notes", "备注"),
}
FIELD_OF = {name: field for field, names in SPELLINGS.items() for name in names}

# Names that mean a field only in a file that has none of its usual ones. The first present wins.
# fmt: off
STAND_INS = {
    "id": ("question_id",),
    "question": (
        "problem", "question_text", "question_stem", "stem", "query", "user_input", "messages",
        "text", "utterance", "sentence", "message", "inputs", "instruction", "body", "题干", "文本",
    ),
    "choices": ("answer_choices", "answer_options", "candidates"),
    "answer": (
        "ideal", "correct_answer", "expected_answer", "final_answer", "gold_answer", "answer_key",
        "correct_option", "gold", "gold_label", "ground_truth", "reference_answer", "answer_index",
        "answer_idx", "targets", "golden", "golden_answers", "possible_answers", "正确答案",
        "标准答案", "参考答案", "标签",
    ),
    "expected": ("expected_output",),
    "working": ("solution", "explanation", "rationale", "cot_content", "解析"),
}
# fmt: on
STAND_IN_FOR = {name: field for field, names in STAND_INS.items() for name in names}

_RIVALS = {"input": "question", "expected": "answer", "all_of": "answer"}


@lru_cache(maxsize=1024)
def family(field: str) -> str:
    """A case has one input and one kind of answer, whichever field gives them."""
    field = field.partition(".")[0]
    return _RIVALS.get(field, field)


@lru_cache(maxsize=1024)
def plain(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())
