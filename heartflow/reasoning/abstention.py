"""The reasons for giving no answer. A family raises one; `reason` turns it into a verdict."""

from heartflow.text import Language

_QUOTED_LENGTH = 80


class Abstain(Exception):
    """The question was read, and no single answer follows from it."""

    def __init__(self, english: str, chinese: str | None = None) -> None:
        super().__init__(english)
        self._words = {"en": english, "zh": chinese or english}

    def explain(self, language: Language) -> str:
        return self._words[language]


class Unreadable(Abstain):
    """Part of the question is outside this family's grammar. Another family may still read it."""

    def __init__(self, fragment: str) -> None:
        self.fragment = fragment
        shown = fragment if len(fragment) <= _QUOTED_LENGTH else fragment[:_QUOTED_LENGTH] + "…"
        super().__init__(f'can\'t read "{shown}"', f"读不懂“{shown}”")


class Contradiction(Abstain):
    def __init__(self) -> None:
        super().__init__("the premises contradict each other", "前提互相矛盾")


class Undetermined(Abstain):
    def __init__(self) -> None:
        super().__init__("the premises don't determine the answer", "前提不足以确定答案")


class Ambiguous(Abstain):
    def __init__(self) -> None:
        super().__init__("it can be read in more than one way", "题目有不止一种读法")


class OverLimit(Abstain):
    def __init__(self, english: str, chinese: str) -> None:
        super().__init__(f"over the limit of {english}", f"超出限制：{chinese}")
