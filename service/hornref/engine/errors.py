"""What the rules can object to: a state that cannot be, or an action that may not be."""

from typing import NamedTuple

Path = tuple[str | int, ...]


class Defect(NamedTuple):
    """One thing that is wrong, and the keys that lead to it."""

    code: str
    path: Path
    detail: str

    def under(self, *parents: str | int) -> "Defect":
        return Defect(self.code, (*parents, *self.path), self.detail)


class IllegalAction(Exception):
    """Hosts show `detail` to players, so it must never say where a hidden card is."""

    def __init__(self, code: str, path: Path, detail: str) -> None:
        super().__init__(detail)
        self.defect = Defect(code, path, detail)


class AlreadyChosen(IllegalAction):
    """The player has answered this decision, or the referee has for them."""

    def __init__(self, detail: str) -> None:
        super().__init__("already_chosen", ("player",), detail)
