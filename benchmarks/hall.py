"""A tournament for a hall of phones at one address, through deploy/nginx, with default settings.

They open the link and join, open it again, get their seats, and play one round online to its end.
A desk and a projector watch. Exits 1 if a target is missed, or any request is refused.
"""

import asyncio
import gc
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack, aclosing, closing, contextmanager
from pathlib import Path
from time import perf_counter

import click
import orjson

from benchmarks.phones import Phone
from benchmarks.servers import serving
from tests.deploy.nginx import TABLE, nginx

TARGET_SECONDS_TO_A_SEAT = 2
TARGET_MS = 200
TARGET_MB = 300
SECONDS_TO_ARRIVE = 10
"""For all to open the link, and again for all to tap Play."""
DEAD_SILENCE = 3
"""After this many seconds, a page takes its stream for dead."""
LONGEST_RUN = 600


class Screen(Phone):
    """A phone that shows one stream at a time."""

    def __init__(self, hall):
        super().__init__(hall.port)
        self.hall = hall
        self._following, self._message, self._changed = None, None, asyncio.Event()

    async def open(self, page, stream):
        if self._following:
            self._following.cancel()
        await self.visit(page)
        self.watch(stream)
        await self.until(lambda snapshot: True)

    def watch(self, stream):
        self._message, self._following = None, self.hall.start(self._follow(stream))

    async def until(self, condition):
        while not (self._message and condition(snapshot := orjson.loads(self._message))):
            self._changed.clear()
            await self._changed.wait()
        return snapshot

    async def _follow(self, stream):
        async with aclosing(self.follow(stream)) as messages:
            async for self._message in messages:
                self._changed.set()


class Player(Screen):
    def __init__(self, hall, name):
        super().__init__(hall)
        self.name, self.playing = name, None
        self.unseen = {}
        """When each move that this phone has yet to see was sent, by its step and player."""

    async def open_link(self):
        """The seconds until the page can be drawn."""
        began = perf_counter()
        await self.open(f"/t/{self.hall.id}", f"{self.hall.path}/player")
        return perf_counter() - began

    async def join(self):
        seconds = await self.open_link()
        await self.get(f"{self.hall.path}/names")
        await self.post(f"{self.hall.path}/join", {"name": self.name})
        await self.until(lambda snapshot: snapshot["you"] == self.name)
        return seconds

    async def find_seat(self):
        (self._seat,) = (await self.until(lambda snapshot: snapshot.get("tables")))["tables"]

    async def sit_down(self):
        began, seat = perf_counter(), {key: self._seat[key] for key in ("heat", "table")}
        self._game = (await self.post(f"{self.hall.path}/play", seat))["game"]
        await self.open(f"/g/{self._game}", f"/games/{self._game}")
        self.playing = self.hall.start(self._play())
        return perf_counter() - began

    async def _play(self):
        version, move = 0, None
        while True:
            snapshot = await self.until(lambda new, old=version: new["version"] > old)
            version, view = snapshot["version"], snapshot["view"]
            self._time_moves(view)
            if view["result"]:
                break
            if self.name in view["awaiting"] and move != view["step"]:
                move = view["step"]
                self.hall.start(self._move(view["legal_actions"]))
        # The result's screen goes on to follow the tournament.
        self.watch(f"{self.hall.path}/player")
        await self.until(lambda new: new.get("tables") and new["tables"][0]["lines"])

    async def _move(self, legal_actions):
        hall = self.hall
        await asyncio.sleep(hall.luck.uniform(0, 2 * hall.think))
        action = hall.luck.choice(legal_actions)
        for other in self._seat["players"]:
            if other != self.name and hall.players[other].playing:
                hall.players[other].unseen[action["step"], self.name] = perf_counter()
        if not (await self.post(f"/games/{self._game}/moves", action))["counted"]:
            raise SystemExit("A move was lost.")

    def _time_moves(self, view):
        """A move has arrived once the view no longer waits for it."""
        for step, mover in list(self.unseen):
            if view["step"] > step or (view["step"] == step and mover not in view["awaiting"]):
                self.hall.samples.append(1000 * (perf_counter() - self.unseen.pop((step, mover))))


class Hall:
    def __init__(self, port, tasks, size, think=3):
        self.port, self._group, self.think, self.luck = port, tasks, think, random.Random(0)
        self._tasks = set()
        self.players = {name: Player(self, name) for name in map("Player {}".format, range(size))}
        self.desk, self.projector = Screen(self), Screen(self)
        self.screens = [self.desk, self.projector, *self.players.values()]
        self.samples = []
        """The milliseconds in which a move reached one other player."""

    async def create(self):
        await self.desk.visit("/tournament")
        setup = {"game": "haudegen", "options": {"rounds": 1}, "table_size": 4, "online": True}
        created = await self.desk.post("/tournaments", setup | {"names": "\n".join(self.players)})
        self.id, self.path = created["id"], f"/tournaments/{created['id']}"
        await self.desk.open(f"/t/{self.id}/desk", f"{self.path}/desk")
        await self.projector.open(f"/t/{self.id}/projector", f"{self.path}/projector")

    async def everyone(self, do, within):
        async def after(seconds, player):
            await asyncio.sleep(seconds)
            return await do(player)

        players = self.players.values()
        return await asyncio.gather(*(after(self.luck.uniform(0, within), p) for p in players))

    async def start_heat(self):
        """The seconds until the last phone has its seat."""
        await self.desk.post(f"{self.path}/seat")
        (heat,) = (await self.desk.until(lambda snapshot: snapshot["heats"]))["heats"]
        began = perf_counter()
        await self.desk.post(f"{self.path}/start", {key: heat[key] for key in ("heat", "draft")})
        await self.everyone(Player.find_seat, within=0)
        return perf_counter() - began

    def fetched(self, what):
        """The mean for a phone."""
        return statistics.mean(player.fetched[what] for player in self.players.values())

    def start(self, coroutine):
        """Its failure ends the run."""
        task = self._group.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
        return task

    def close(self):
        for task in self._tasks:
            task.cancel()
        for screen in self.screens:
            screen.close()


async def measure(port, server, size, think):
    """True if the targets are met."""

    @contextmanager
    def row(label):
        began, cpu, findings = perf_counter(), server.cpu_seconds(), []
        yield findings.append
        seconds, cpu = perf_counter() - began, server.cpu_seconds() - cpu
        click.echo(f"{label:24}{seconds:6.1f}{cpu:7.1f}  {', '.join(findings)}")

    async with asyncio.timeout(LONGEST_RUN), asyncio.TaskGroup() as tasks:
        with closing(Hall(port, tasks, size, think)) as hall:
            await hall.create()
            with row("All open the link") as note:
                loads = await hall.everyone(Player.join, SECONDS_TO_ARRIVE)
                files, kilobytes = hall.fetched("files"), hall.fetched("bytes") / 1000
                note(f"{files:.0f} files, {kilobytes:.0f} kB, the slowest page {max(loads):.2f} s")
            with row("All open it again") as note:
                loads = await hall.everyone(Player.open_link, SECONDS_TO_ARRIVE)
                again = hall.fetched("files") - files
                note(f"{again:g} files, the slowest page {max(loads):.2f} s")
            with row("A heat starts") as note:
                to_a_seat = await hall.start_heat()
                note(f"the last phone has its seat after {to_a_seat:.2f} s")
            with row("All tap Play") as note:
                loads = await hall.everyone(Player.sit_down, SECONDS_TO_ARRIVE)
                note(f"{hall.fetched('files') - files - again:.0f} more files")
                note(f"the slowest page {max(loads):.2f} s")
            with row("All play to the end") as note:
                await hall.everyone(lambda player: player.playing, within=0)
                samples = hall.samples
                percentiles = statistics.quantiles(samples, n=100, method="inclusive")
                note(f"{len(samples)} samples, p50 {percentiles[49]:.0f} ms")
                note(f"p99 {percentiles[98]:.0f} ms, max {max(samples):.0f} ms")
    silence, megabytes = max(s.longest_silence for s in hall.screens), server.megabytes("VmHWM")
    click.echo(f"The worker took {megabytes:.0f} MB. A stream's longest silence: {silence:.1f} s.")
    is_fast = to_a_seat <= TARGET_SECONDS_TO_A_SEAT and percentiles[98] <= TARGET_MS
    return is_fast and not again and megabytes <= TARGET_MB and silence < DEAD_SILENCE


def allow_a_halls_connections():
    """Each phone has up to seven, and a shell often allows a thousand files in all."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def report_hall(size=500, think=3.0, is_bare=False):
    """True if the targets are met."""
    allow_a_halls_connections()
    click.echo(
        f"\nA hall of {size}, {'without' if is_bare else 'through'} nginx. Targets: no file twice, "
        f"a seat in {TARGET_SECONDS_TO_A_SEAT} s, p99 within {TARGET_MS} ms, {TARGET_MB} MB."
    )
    click.echo(f"{'':24}{'s':>6}{'CPU s':>7}")
    with ExitStack() as stack:
        db = Path(stack.enter_context(tempfile.TemporaryDirectory()), "table.db")
        command = ["hornref", "table", f"--db={db}", f"--trusted-proxies={int(not is_bare)}"]
        server = stack.enter_context(serving(command, subprocess.DEVNULL))
        # This process's own pauses would count as the table's.
        gc.disable()
        stack.callback(gc.enable)
        port = server.port
        if not is_bare:
            port = stack.enter_context(nginx({"table": port})).ports[TABLE]
        return asyncio.run(measure(port, server, size, think))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--players", type=click.IntRange(4, 1000), default=500)
@click.option("--think", default=3.0, help="The mean seconds that a player takes to move.")
@click.option("--bare", is_flag=True, help="Without nginx, as on a hall's own network.")
def main(players, think, bare):
    sys.exit(not report_hall(players, think, bare))


if __name__ == "__main__":
    main()
