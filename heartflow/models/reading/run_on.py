"""Find where a model, having answered, goes on to a question of its own."""

import re

from heartflow.models.reading.statements import announced
from heartflow.models.reading.words import any_of

_NEXT_QUESTION = re.compile(rf"\n\[?{any_of('next_question')}(?: ?[0-9]+)?(?: ?[:：]|\]\n)\s*")
_PREAMBLE = re.compile(rf"[#* ]*{any_of('preambles')}|#+ [^-$0-9]")


def before_run_on(text: str) -> str | None:
    """None if there is no further question, or nothing before it that could be an answer."""
    found = _NEXT_QUESTION.search(text)
    if not found:
        return None
    before = text[: found.start()].strip()
    is_preamble = before.endswith(":") or ("\n" not in before and _PREAMBLE.match(before))
    return None if is_preamble and not any(announced(before, cut_off=False)) else before
