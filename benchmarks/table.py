"""How long a move takes to reach the other players, with many tables playing at once,
what games at rest add to a start, and then benchmarks.hall.

Each player holds an event stream open, as a page does. A sample runs from just before a move is
sent until another player at that table has read the push with it. Exits 1 if a target is missed.
"""

import asyncio
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import click
import orjson

from benchmarks.hall import report_hall
from benchmarks.servers import REFEREE, serving
from hornref.referee.live_game import LiveGame

TARGET_MS = 200
TARGET_MB = 200
TARGET_RATIO = 2
WARM_UP_SECONDS = 3
REVIEWERS = 4
"""Enough that the coach always has a round waiting."""


@dataclass
class Tally:
    sent_at: dict = field(default_factory=dict)
    """By game, step and player."""
    milliseconds: list = field(default_factory=list)
    moves: int = 0
    reviewed_rounds: int = 0
    cpu_seconds: float = 0
    """Of the table's worker."""


class Player:
    """Speaks bare HTTP: a full client would spend more CPU than the table that it measures."""

    def __init__(self, port, name, tally):
        self.port, self.name, self.tally = port, name, tally
        self.cookie, self.game, self.view = "", None, None
        self.changed = asyncio.Event()

    async def connect(self):
        self.connection = await asyncio.open_connection("127.0.0.1", self.port)
        headers, _ = await self.call("GET", "/api/hello")
        self.cookie = headers["set-cookie"].partition(";")[0]

    async def call(self, method, path, body=None):
        headers = await self._ask(self.connection, method, path, body)
        content = await self.connection[0].readexactly(int(headers["content-length"]))
        return headers, orjson.loads(content)

    async def do(self, verb, body=None):
        return (await self.call("POST", f"/api/games/{self.game}/{verb}", body or {}))[1]

    async def listen(self):
        reader, _ = stream = await asyncio.open_connection("127.0.0.1", self.port)
        await self._ask(stream, "GET", f"/api/games/{self.game}/events", None)
        while size := int(await reader.readline(), 16):
            message = await reader.readexactly(size + 2)
            if message.startswith(b"data: "):
                self._take(orjson.loads(message[6:])["view"])
        raise SystemExit("The table closed a stream.")

    async def play(self, think, luck):
        while True:
            await self.changed.wait()
            self.changed.clear()
            if self.name in self.view["awaiting"]:
                await asyncio.sleep(luck.uniform(0, 2 * think))
                action = luck.choice(self.view["legal_actions"])
                self.tally.sent_at[self.game, action["step"], self.name] = time.perf_counter()
                if not (await self.do("moves", action))["counted"]:
                    raise SystemExit("A move was lost.")
                self.tally.moves += 1
                while self.view["step"] == action["step"] and self.name in self.view["awaiting"]:
                    await self.changed.wait()
                    self.changed.clear()
                self.changed.set()

    async def review(self, record):
        for number in cycle(range(1, record["setup"]["options"]["rounds"] + 1)):
            await self.call("POST", f"/api/record/seats/0/rounds/{number}", record)
            self.tally.reviewed_rounds += 1

    def _take(self, view):
        if self.view and view["events"] and (mover := view["events"][0].get("player")) != self.name:
            sent_at = self.tally.sent_at.get((self.game, self.view["step"], mover))
            if sent_at is not None:
                self.tally.milliseconds.append(1000 * (time.perf_counter() - sent_at))
        self.view = view
        self.changed.set()

    async def _ask(self, connection, method, path, body):
        reader, writer = connection
        content = b"" if body is None else orjson.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: table\r\nX-Hornref-Table: 1\r\n"
        head += f"Idempotency-Key: {time.monotonic_ns()}\r\n"
        head += f"Cookie: {self.cookie}\r\nContent-Length: {len(content)}\r\n\r\n"
        writer.write(head.encode() + content)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        if status.split()[1] != "200":
            raise SystemExit(f"{method} {path} got {status}")
        return {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}


async def seat(port, people, bots, tally, clock=600):
    owner, *guests = players = [Player(port, f"Player {n}", tally) for n in range(people)]
    for player in players:
        await player.connect()
    setup = {"name": owner.name, "options": {"rounds": 100}, "clock": clock}
    game = (await owner.call("POST", "/api/games", setup))[1]["id"]
    for player in players:
        player.game = game
    for guest in guests:
        await guest.do("join", {"name": guest.name})
    for _ in range(bots):
        await owner.do("bots")
    await owner.do("start")
    return players


def match_to_review(people):
    players = [f"Player {n}" for n in range(people)]
    setup = {"game": "haudegen", "players": players, "options": {"rounds": 10}, "seed": 0}
    game, actions, luck = LiveGame(setup), [], random.Random(0)
    while awaited := game.public["awaiting"]:
        moves = [luck.choice(game.views[player]["legal_actions"]) for player in awaited]
        game.apply(moves)
        actions += moves
    return {"format": 1, "setup": setup, "actions": actions}


async def measure(server, tables, people, bot_tables, reviewers, think, seconds):
    tally, luck, players = Tally(), random.Random(0), []
    for number in range(tables):
        players += await seat(server.port, people, int(number < bot_tables), tally)
    record = match_to_review(people)
    readers = [Player(server.port, "", tally) for _ in range(reviewers)]
    for reader in readers:
        await reader.connect()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.listen()) for player in players]
        tasks += [group.create_task(player.play(think, luck)) for player in players]
        tasks += [group.create_task(reader.review(record)) for reader in readers]
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.milliseconds, tally.moves, tally.reviewed_rounds = [], 0, 0
        before = server.cpu_seconds()
        await asyncio.sleep(seconds)
        tally.cpu_seconds = server.cpu_seconds() - before
        for task in tasks:
            task.cancel()
    return tally


def table_command(db, *flags):
    return ["hornref", "table", "--db", str(db), *map(str, flags)]


async def begin_one_game(port, clock):
    for player in await seat(port, 4, 0, Tally(), clock):
        player.connection[1].close()


def fill(db, games, clock):
    """One game is begun through the table, and the others are copies of it."""
    with serving(table_command(db), subprocess.DEVNULL) as server:
        asyncio.run(begin_one_game(server.port, clock))
    with closing(sqlite3.connect(db)) as connection, connection:
        (first,) = connection.execute("SELECT id FROM games").fetchone()
        copies = [{"first": first, "id": f"copy{number}"} for number in range(1, games)]
        for statement in (
            "INSERT INTO games SELECT :id, version, status, changed_at, "
            "json_set(document, '$.id', :id) FROM games WHERE id = :first",
            "INSERT INTO seats SELECT browser, :id FROM seats WHERE game = :first",
            "INSERT INTO alarms SELECT :id, due_at FROM alarms WHERE game = :first",
        ):
            connection.executemany(statement, copies)


def start_on(games, clock):
    """Seconds until the first answer, and a little later the worker's CPU seconds and memory."""
    with tempfile.TemporaryDirectory() as folder:
        fill(db := Path(folder, "table.db"), games, clock)
        began = time.perf_counter()
        with serving(table_command(db), subprocess.DEVNULL) as server:
            seconds = time.perf_counter() - began
            time.sleep(WARM_UP_SECONDS)
            return seconds, server.cpu_seconds(), server.megabytes("VmHWM")


def report_start(games):
    """True if the targets are met."""
    click.echo(
        f"\n{games} games at rest. Targets: {TARGET_MB} MB, and {TARGET_RATIO} times the start."
    )
    click.echo(f"{'':42}{'start s':>8}{'CPU s':>9}{'MB':>7}")
    plain, clocked = start_on(games, None), start_on(games, 24 * 3600)
    for label, (seconds, cpu, megabytes) in [("No clocks", plain), ("One-day clocks", clocked)]:
        click.echo(f"{label:42}{seconds:8.2f}{cpu:9.2f}{megabytes:7.0f}")
    return clocked[2] <= TARGET_MB and clocked[0] <= TARGET_RATIO * plain[0]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", type=click.IntRange(1), default=50)
@click.option("--people", type=click.IntRange(2, 9), default=4, help="At each table.")
@click.option("--think", default=1.0, help="The mean seconds that a player takes to move.")
@click.option("--seconds", default=20.0, help="For each case.")
@click.option("--at-rest", type=click.IntRange(1), default=20_000, help="Games to start on.")
def main(tables, people, think, seconds, at_rest):
    cases = [
        ("Referee in process", False, 0, 0),
        ("In process, with reviews flat out", False, 0, REVIEWERS),
        ("Referee over HTTP", True, 0, 0),
        ("In process, an expert bot at every table", False, tables, 0),
    ]
    click.echo(f"{tables * people} players at {tables} tables. Target: p99 within {TARGET_MS} ms.")
    click.echo(f"{'':42}{'moves/s':>8}{'samples':>9}{'p50':>7}{'p99':>7}{'max ms':>8}{'CPU':>6}")
    slowest = 0
    for label, is_remote, bot_tables, reviewers in cases:
        with ExitStack() as stack:
            db = Path(stack.enter_context(tempfile.TemporaryDirectory()), "table.db")
            command = table_command(db, "--games-per-hour", tables)
            if is_remote:
                referee = stack.enter_context(serving(REFEREE, subprocess.DEVNULL))
                command += ["--referee", referee.url]
            server = stack.enter_context(serving(command, subprocess.DEVNULL))
            tally = asyncio.run(
                measure(server, tables, people, bot_tables, reviewers, think, seconds)
            )
        samples = tally.milliseconds
        percentiles = statistics.quantiles(samples, n=100, method="inclusive")
        slowest = max(slowest, percentiles[98])
        click.echo(
            f"{label:42}{tally.moves / seconds:8.0f}{len(samples):9}"
            f"{percentiles[49]:7.1f}{percentiles[98]:7.1f}{max(samples):8.1f}"
            f"{tally.cpu_seconds / seconds:6.0%}"
            + (f"  ({tally.reviewed_rounds / seconds:.1f} rounds reviewed/s)" if reviewers else "")
        )
    are_met = [slowest <= TARGET_MS, report_start(at_rest), report_hall()]
    sys.exit(not all(are_met))


if __name__ == "__main__":
    main()
