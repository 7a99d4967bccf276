"""A tournament's folder: its locks, and the manifest that ties it to one tournament file."""

import fcntl
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.runner.errors import RunError
from hornref.runner.journal import Journal, Line, read_lines
from hornref.text.files import read_file, replacing
from hornref.text.wording import counted, join_words, quote
from hornref.wire.problems import Problem
from hornref.wire.reading import read_json

FORMAT = 1
GAMES = "games.jsonl"
STANDINGS_JSON = "standings.json"
STANDINGS_CSV = "standings.csv"
REPORT = "report.html"
LOGS = "logs"
_MANIFEST = "run.json"
_SEATING = "seating.jsonl"
_SHARDS = "shards"
_SEED_BYTES = 32


class Shard(NamedTuple):
    """One share of a schedule, such as number 1 of 4."""

    number: int
    of: int

    def holds(self, game_number: int) -> bool:
        return (game_number - 1) % self.of == self.number - 1


def has_started(folder: Path) -> bool:
    return (folder / _MANIFEST).exists()


class Folder(ExitStack):
    """A whole run has the folder to itself. Shards share it, each with a file of its own.

    The locks are the system's, so they end with the process, however that ends.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path

    def claim(self, shard: Shard | None, say: Callable[[str], None]) -> None:
        self._refuse_to_overwrite()
        self.path.mkdir(parents=True, exist_ok=True)
        mode = fcntl.LOCK_SH if shard else fcntl.LOCK_EX
        try:
            self.enter_context(_locked(self.path / ".run.lock", mode | fcntl.LOCK_NB))
        except BlockingIOError:
            raise RunError(
                f"Another run is using {self.path}. Let it end first; "
                "only shards can share a folder."
            ) from None
        if shard:
            # A cluster may start one shard twice. The second finds its work done, and succeeds.
            lock = self.path / f".shard-{shard.number}-of-{shard.of}.lock"
            try:
                self.enter_context(_locked(lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
            except BlockingIOError:
                say(f"Shard {shard.number}/{shard.of} is being played already. Waiting for it.")
                self.enter_context(_locked(lock, fcntl.LOCK_EX))

    def seed_for(self, fingerprint: dict[str, str], given_seed: str | None) -> str:
        """Tie the folder to a tournament file, or check that it is tied to this one."""
        path = self.path / _MANIFEST
        with self._write_lock():
            if not path.exists():
                seed = given_seed or secrets.token_hex(_SEED_BYTES)
                manifest = {"format": FORMAT, "seed": seed, "fingerprint": fingerprint}
                # The seed tells every hand, so bots that run as another user must not read it.
                self.replace(_MANIFEST, json.dumps(manifest, indent=2).encode() + b"\n", 0o600)
        found = _read_manifest(path)
        saved = found["fingerprint"]
        # Heats may be added, since no heat depends on how many follow it.
        keys = [key for key in {**saved, **fingerprint} if key != "heats"]
        if changed := [key for key in keys if saved.get(key) != fingerprint.get(key)]:
            raise RunError(
                f"The tournament file has changed since {self.path} was started: "
                f"see {join_words(changed)}. Undo the change to resume, or give another --out."
            )
        return str(found["seed"])

    def require_heats(self, heats: int) -> None:
        """Heats can be added, but none that has been seated can be taken away."""
        if heats < (seated := self._line_count(_SEATING)):
            raise RunError(
                f"{self.path} has begun {counted(seated, 'heat')}, so heats cannot be {heats}. "
                f"Make it {seated} or more, or give another --out."
            )

    def journal(self, shard: Shard | None) -> Journal:
        """Where this run's records go."""
        path = self.path / (f"{_SHARDS}/{shard.number}-of-{shard.of}.jsonl" if shard else GAMES)
        path.parent.mkdir(exist_ok=True)
        return self.enter_context(closing(Journal(path)))

    def shard_files(self) -> list[Path]:
        return sorted((self.path / _SHARDS).glob("[0-9]*-of-*.jsonl"))

    def merged_count(self) -> int:
        return self._line_count(GAMES)

    def seating(self, heat: int, seat: Callable[[], list[list[str]]]) -> Iterator[Line]:
        """The tables of this heat, seated now if need be, and of any later ones seated before.

        They are kept, so that a tournament can be finished by a release that seats otherwise.
        """
        with self._write_lock(), closing(Journal(self.path / _SEATING)) as heats:
            if heats.line_count < heat:
                heats.append(seat())
        return islice(read_lines(heats.path), heat - 1, None)

    def replace(self, name: str, content: bytes, mode: int = 0o666) -> None:
        """Write a file whole or not at all."""
        with replacing(self.path / name, mode) as draft:
            draft.write_bytes(content)

    def _line_count(self, name: str) -> int:
        path = self.path / name
        return sum(1 for _ in read_lines(path)) if path.exists() else 0

    def _write_lock(self) -> AbstractContextManager[None]:
        return _locked(self.path / ".write.lock", fcntl.LOCK_EX)

    def _refuse_to_overwrite(self) -> None:
        ours = (GAMES, _SEATING, STANDINGS_JSON, STANDINGS_CSV, REPORT)
        present = [name for name in ours if (self.path / name).exists()]
        if present and not has_started(self.path):
            raise RunError(
                f"{self.path} has {join_words(present)} but no {_MANIFEST}, so it holds no "
                "tournament to resume. Give another --out, so that nothing is overwritten."
            )


@contextmanager
def _locked(path: Path, mode: int) -> Iterator[None]:
    # On NFS a shared lock needs the file open for reading, and an exclusive one for writing.
    with path.open("a+b") as file:
        fcntl.flock(file, mode)
        yield


def _read_manifest(path: Path) -> Json:
    try:
        manifest = read_json(read_file(path))
    except Problem:
        manifest = None
    match manifest:
        case {"format": int(found)} if found != FORMAT:
            raise RunError(
                f"{path.parent} has format {quote(found)}, and this hornref reads format {FORMAT}. "
                "Use the release that started it, or a later one."
            )
        case {"format": int(), "seed": str(), "fingerprint": dict()}:
            return dict(manifest)
    raise RunError(f"{path} is damaged. Restore it, or give another --out.")
