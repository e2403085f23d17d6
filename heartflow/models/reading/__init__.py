"""Read the answer in a model's reply as a person would: the last one stated, never a substring."""

from heartflow.models.reading.choices import Choices, option_label
from heartflow.models.reading.free_text import Form
from heartflow.models.reading.methods import check_read, read_reply
from heartflow.models.reading.reader import read_choice, read_selection, read_text
from heartflow.models.reading.result import Reading
from heartflow.models.reading.thinking import without_thinking

__all__ = [
    "Choices",
    "Form",
    "Reading",
    "check_read",
    "option_label",
    "read_choice",
    "read_reply",
    "read_selection",
    "read_text",
    "without_thinking",
]
