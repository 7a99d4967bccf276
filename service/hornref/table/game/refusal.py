"""A refusal that a player will read, and that is put into their language on its way out."""

from hornref.wire.problems import Problem, http_problem


class Refusal(Problem):
    """`make translations` finds the message by this name, so write it out in the call."""

    def __init__(self, status: int, message: str, /, **values: object) -> None:
        super().__init__(http_problem(status, message.format_map(values)).body)
        self.message, self.values = message, values
        self.headers: dict[str, str] = {}
