"""Find where a model, having answered, goes on to a question of its own."""

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.sentences import conclusion_of, sentences_of
from heartflow.models.reading.statements import MAX_STATEMENT, announced
from heartflow.models.reading.words import any_of

_NEXT_QUESTION = lazy_pattern(
    rf"\n[\[*# ]{{0,5}}(?:{any_of('next_question')}|(?P<task>{any_of('next_task')}))"
    r"(?: ?[0-9]+)?\**(?:\]? ?:|\]\n)|\. Question: "
)
# With no heading, a question shows by its options and by the answer that follows them.
_NEXT_WITH_OPTIONS = lazy_pattern(
    rf"\n(?!{any_of('doubting', 'hesitating', 'turning', 'checking')})"
    r"[^\n]{1,500}(?:\?|__[.。]?|\( *\)[.。]?)\n++\(?A[.):、].++\n(?:\(?[B-J][.):、].++\n++){1,9}+"
    rf"{any_of('headings')} ?:"
)
_OPTION_B = lazy_pattern(r"\n\(?B[.):、]")
_LETTER = lazy_pattern(r"\(?[A-J](?:[.)].*)?\n")
_PREAMBLE = lazy_pattern(rf"[#* ]*{any_of('preambles')}|#+ [^-$0-9]")


def before_run_on(text: str) -> str | None:
    """None if there is no further question, or the reply is still setting out the one asked."""
    if "\n" not in text and "Question" not in text:
        return None
    found = _NEXT_QUESTION.search(text)
    end = found.start() if found else len(text)
    if _OPTION_B.search(text, 0, end) and (unheaded := _NEXT_WITH_OPTIONS.search(text, 0, end)):
        before = text[: unheaded.start() + 1]
        if letter := _LETTER.match(before):
            return letter[0].strip()
        if any(announced(before, cut_off=False)):
            return before.strip()
    if not found:
        return None
    before = text[: found.start()].strip() + "." * found[0].startswith(".")
    last = before[-MAX_STATEMENT:].rpartition("\n")[2]
    if any(announced(before, cut_off=False)):
        return before
    if found["task"]:
        return None
    if conclusion_of(sentences_of(last)[-1]):
        return before
    is_setting_out = _PREAMBLE.match(before) or last.endswith(":") or last.startswith(("- ", "* "))
    return None if is_setting_out and not last.startswith("A: ") else before
