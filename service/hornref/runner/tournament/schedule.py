"""The schedule: which games there are, in which order, with whom and with which cards."""

from collections.abc import Callable, Iterator
from itertools import count

from hornref.engine.state import Json
from hornref.referee.tournaments import seating
from hornref.runner.config.model import Config
from hornref.runner.journal import Line
from hornref.runner.play.game import Fixture, game_seed
from hornref.runner.tournament.folder import Folder


class Schedule:
    """Seats each heat when its first game is wanted. Swiss heats go by `ranking` as it is then."""

    def __init__(
        self, config: Config, seed: str, folder: Folder, ranking: Callable[[], list[Json]]
    ) -> None:
        self._config, self._seed, self._folder, self._ranking = config, seed, folder, ranking
        self._history = seating.History(config.entrants)
        self._seated: Iterator[Line] = iter(())
        self._numbers = count(1)

    def stages(self) -> Iterator[Iterator[Fixture]]:
        """A stage's games must all be counted before the next stage is begun."""
        heats = range(1, self._config.heats + 1)
        if self._config.pairing == "swiss":
            return map(self._fixtures, heats)
        return iter([(fixture for heat in heats for fixture in self._fixtures(heat))])

    def _fixtures(self, heat: int) -> Iterator[Fixture]:
        for table, players in enumerate(self._tables(heat), 1):
            self._history.add(players)
            for deal in range(1, self._config.deals + 1):
                seed = game_seed(self._seed, heat, table, deal)
                size = len(players)
                for turn in range(size) if self._config.duplicate else [(deal - 1) % size]:
                    seats = players[turn:] + players[:turn]
                    yield Fixture(next(self._numbers), heat, table, deal, turn + 1, seats, seed)

    def _tables(self, heat: int) -> seating.Tables:
        line = next(self._seated, None)
        if line is None:
            self._seated = self._folder.seating(heat, self._seat)
            line = next(self._seated)
        try:
            sizes = [len(table) for table in line.value]
            names = {name for table in line.value for name in table}
        except TypeError:
            raise line.damaged("is not a list of tables.") from None
        if sizes != self._config.table_sizes or names != self._config.entrants.keys():
            raise line.damaged("does not seat this tournament's entrants.")
        return [list(table) for table in line.value]

    def _seat(self) -> seating.Tables:
        if self._config.pairing == "swiss":
            return seating.swiss(self._ranking(), self._config.table_size, self._seed)
        return seating.mixed(self._history, self._config.table_size, self._seed)
