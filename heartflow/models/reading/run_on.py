"""Find where a model, having answered, goes on to a question of its own."""

import re

from heartflow.models.reading.sentences import conclusion_of, sentences_of
from heartflow.models.reading.statements import MAX_STATEMENT, announced
from heartflow.models.reading.words import any_of

_NEXT_QUESTION = re.compile(
    rf"\n[\[*# ]{{0,5}}{any_of('next_question')}(?: ?[0-9]+)?\**(?: ?:|\]\n)|\. Question: "
)
_PREAMBLE = re.compile(rf"[#* ]*{any_of('preambles')}|#+ [^-$0-9]")


def before_run_on(text: str) -> str | None:
    """None if there is no further question, or the reply is still setting out the one asked."""
    found = _NEXT_QUESTION.search(text)
    if not found:
        return None
    before = text[: found.start()].strip() + "." * found[0].startswith(".")
    last = before[-MAX_STATEMENT:].rpartition("\n")[2]
    if any(announced(before, cut_off=False)) or conclusion_of(sentences_of(last)[-1]):
        return before
    is_setting_out = _PREAMBLE.match(before) or last.endswith(":") or last.startswith(("- ", "* "))
    return None if is_setting_out and not last.startswith("A: ") else before
