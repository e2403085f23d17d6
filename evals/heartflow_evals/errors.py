"""The one error that users are meant to see."""


class InputError(Exception):
    """A file or setting can't be used. Each problem names its cause and, for a file, the line."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
