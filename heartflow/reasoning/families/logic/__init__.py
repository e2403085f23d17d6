"""Propositional and quantified logic: validity, what follows, and formal fallacies by name."""

import re

from heartflow.reasoning.problem import Problem, Solution

# No argument can do without a word of each kind, and most other questions lack one.
_RULE_CUES = (
    *("if ", "all ", "every", "each ", "no ", "not ", "n't", "nobody", "nothing", "none "),
    *("some", " or ", "unless", "only ", "when", " are ", "any", "valid", "true", "suffic"),
    *("necess", "impl", "requir", "must", "who", " is a", "least", "provid", "long as"),
    *("time ", "need", "enough", "never", "always", "guarantee", "mean"),
    *("→", "∧", "∨", "¬", "↔", "⊕", "⇒", "⇔", "->", "=>", "iff", "certain"),
    *(
        "neither ",
        "both ",
        "should ",
        "would ",
        "on condition",
        "in the event",
        "since ",
        "impossible",
    ),
)
# Some questions hold their one premise: "what is the negation of ...".
_OWN_PREMISE = (
    *("equivalent", "negation of", "contrapos", "contradictory", "verse of", "that mean"),
    *("disprove", "refute", "counterexample"),
)
_PREMISE_CUES = (". ", ",", "\n", ";", '." ', " from ", " imply", "the same as", *_OWN_PREMISE)
_QUESTION_CUES = (
    *("?", "true", "valid", "follows", "conclu", "fallac", "argument", "example", "infer"),
    *(" or f", "t/f", "condition for", "logical error", "flaw", "syllog", *_OWN_PREMISE),
    *(
        "whether",
        "tell me if ",
        "determine if ",
        "decide if ",
        "name th",
        "the statement ",
        "the claim",
        "__",
    ),
)
# These ask for a number or a time, or for orders to be carried out.
_OTHER_QUESTION_CUES = ("how many", "what time", "these instructions")
_UNMARKED_QUESTION = re.compile(r"[.,\n] ?(?:is|are|am|do|does|did|can|will|was|must|wh\w+|so)\b")
_VERDICTS = frozenset(("true", "valid", "entailment"))
_DATE_OR_TABLE_ROW = re.compile(r"/\w\w/\w{4}|, [0-9]+, [0-9]")
_ENDING = 80

_CHINESE_RULE = re.compile(
    "[都就才或则若凡皆均→∧∨¬↔]|如果|假如|要是|一旦|除非|要么|所有|任何|有[些的]|至少|条件|当且|并非|必须"
    "|所以|因此|同时|意味|蕴|->|没有?[^,。]*[是会能喜不]|不[能得可]|的人|只要|只有|没有[一人任哪]|从来?不"
    "|一律|一概|无一|既.{1,12}又|反驳|推翻|不\\w{1,8}不|的否定|恰|意思|矛盾命题"
)
_CHINESE_QUESTION = re.compile(
    "[吗么啥谁哪否真假对错]|推|结论|[可得]知|可见|可得|断|等[价值]|命题|前提|正确|成立|有效|谬误|说明"
    '|(.)[不没]\\1|[不没]有?[?。]?$|[则此以话"][:,…]?$|是\\??$|是吧|错|名称|说法|意思'
)
_CHINESE_OTHER_QUESTION = re.compile("多少|几|怎么(?!判)|推荐")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if problem.language == "zh":
        is_cued = _CHINESE_RULE.search(text) and _CHINESE_QUESTION.search(text)
        if not is_cued or _CHINESE_OTHER_QUESTION.search(text):
            return None
    elif not _has_premise_and_question(text, problem.options) or not (
        _has_any(text, _RULE_CUES) or "conclusion" in problem.requests.asked
    ):
        return None
    # The grammars take a while to load.
    from heartflow.reasoning.families.logic.answering import answer

    if problem.language == "zh":
        from heartflow.reasoning.families.logic.chinese import Chinese

        return answer(problem, Chinese(problem))
    from heartflow.reasoning.families.logic.english import English

    return answer(problem, English(problem))


def _has_premise_and_question(text: str, options: tuple[str, ...]) -> bool:
    if text.startswith(("how ", "why ")) or not _has_any(text, _PREMISE_CUES):
        return False
    if text.startswith("which ") and "?" not in text[:-1]:
        return _has_any(text, (*_OWN_PREMISE, "the same", "given", " from "))
    asks = (
        _has_any(text, _QUESTION_CUES)
        or not _VERDICTS.isdisjoint(map(str.lower, options[:3]))
        or _UNMARKED_QUESTION.search(text[-_ENDING:]) is not None
    )
    return asks and not (_has_any(text, _OTHER_QUESTION_CUES) or _DATE_OR_TABLE_ROW.search(text))


def _has_any(text: str, cues: tuple[str, ...]) -> bool:
    return any(map(text.__contains__, cues))
