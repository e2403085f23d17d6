"""Take a model's thinking off its reply."""

from heartflow.lazy_patterns import lazy_pattern

_THINKING = "(?:(?:seed:)?think|thinking|thought|reasoning|scratchpad)"
# gpt-oss thinks in a channel. Where its special tokens were dropped, only their names are left.
_THINKING_STARTS = lazy_pattern(
    rf"(?i:<{_THINKING}>|\[THINK\])|<\|channel\|>(?:analysis|commentary)"
    r"|\A\s*(?:assistant)?analysis(?=[A-Z0-9\u3400-\u9fff])|<\|(?:return|end|im_end|eot_id)\|>"
    r"|<\|end_?of_?text\|>|<end_of_turn>|<｜end▁of▁sentence｜>"
    r"|◁think▷|<\|(?:begin_of_thought|START_THINKING|end_of_solution|END_RESPONSE)\|>"
)
_THINKING_ENDS = lazy_pattern(
    rf"(?i:</{_THINKING}>|\[/THINK\])|final(?: ?<\|constrain\|>\w+)?<\|message\|>|assistantfinal"
    r"|◁/think▷|<\|(?:end_of_thought|END_THINKING|begin_of_solution|START_RESPONSE)\|>"
)
_SIGNS = ("<", "[", "◁", "analysis", "assistantfinal")


def without_thinking(text: str) -> str:
    """Some chat templates open the block themselves, and a reply may be cut off inside it."""
    if any(sign in text for sign in _SIGNS):
        text = _THINKING_STARTS.split(_THINKING_ENDS.split(text)[-1], maxsplit=1)[0]
    return text.strip()


def marks_thinking(text: str) -> bool:
    return bool(_THINKING_STARTS.search(text) or _THINKING_ENDS.search(text))
