"""Match brackets with a stack."""

from dataclasses import dataclass

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


@dataclass(frozen=True, slots=True)
class Nesting:
    """The brackets left open, outermost first, and the index of the first that closes nothing."""

    unclosed: str
    mismatch: int | None = None

    @property
    def balanced(self) -> bool:
        return self.mismatch is None and not self.unclosed

    @property
    def completion(self) -> str:
        return "".join(CLOSERS[bracket] for bracket in reversed(self.unclosed))


def nest(brackets: str) -> Nesting:
    stack: list[str] = []
    for index, bracket in enumerate(brackets):
        if bracket in CLOSERS:
            stack.append(bracket)
        elif stack and CLOSERS[stack[-1]] == bracket:
            stack.pop()
        else:
            return Nesting("".join(stack), index)
    return Nesting("".join(stack))
