"""The service's speed and memory, each beside its baseline or target. Exits with 1 on a miss.

The two sides of a ratio take turns in short spells, and the median of the pairs counts, so a
machine that changes speed during the run moves the times and leaves the ratios alone.
"""

import gc
import re
import shutil
import subprocess
import tempfile
import time
import tracemalloc
from itertools import islice
from pathlib import Path
from statistics import median

import click

import hornref
from benchmarks import echo, workloads, worst
from benchmarks.flood import collapse, flood
from benchmarks.overload import connections, overload
from benchmarks.servers import ECHO, REFEREE, serving
from benchmarks.workloads import as_body
from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.games import GAMES
from hornref.referee.requests import NEW_REQUEST, actions_field
from hornref.wire.schemas import read
from hornref.words.language import CODES

_CONNECTIONS = 16
_MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}


class Bench:
    def __init__(self, folder, log):
        self.folder, self.log = folder, log
        self.turn = workloads.turn()
        self.missed = []
        self.referee, self.echo = hornref.create_app(), echo.create_app()

    def show(self, measure, figures, target="", is_met=True):
        verdict = f"  [{target}: {'met' if is_met else 'MISSED'}]" if target else ""
        print(f"{measure:<42}{figures}{verdict}", flush=True)
        if not is_met:
            self.missed.append(measure)

    def poster(self, app, request, path="/resolve"):
        body = as_body(request)

        def post():
            status, _ = workloads.call(app, path, body, self.log)
            assert status == 200, f"{path} answered {status}"

        return post

    def wrk_script(self):
        script = self.folder / "turn.lua"
        script.write_text(
            f'wrk.method = "POST"\nwrk.body = [==[{as_body(self.turn).decode()}]==]\n'
            'wrk.headers["Content-Type"] = "application/json"\n'
        )
        return script

    def wrk(self, server, seconds):
        """The number of requests, their rate, and p50 and p99 in milliseconds."""
        script = self.wrk_script()
        load = ["-t1", f"-c{_CONNECTIONS}", f"-d{seconds}s", "--latency", "-s", str(script)]
        report = subprocess.check_output(["wrk", *load, f"{server.url}/resolve"], text=True)
        assert not re.search("Non-2xx|Socket errors", report), report
        latencies = re.findall(r"^\s+(?:50|99)%\s+([\d.]+)(\w+)", report, re.MULTILINE)
        return (
            int(re.search(r"(\d+) requests in", report)[1]),
            float(re.search(r"Requests/sec:\s+([\d.]+)", report)[1]),
            *(float(number) * _MILLISECONDS[unit] for number, unit in latencies),
        )


def cpu_seconds(work, times=1):
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def side_by_side(work, baseline, *, pairs, times, baseline_times=None):
    """The median CPU seconds of each, and the median of their ratio."""
    work(), baseline()
    spells = [
        (cpu_seconds(work, times), cpu_seconds(baseline, baseline_times or times))
        for _ in range(pairs)
    ]
    return (*map(median, zip(*spells, strict=True)), median(a / b for a, b in spells))


def peak_bytes(work):
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def cost_of_words(bench, turn, code):
    request = {**turn, "views": True}
    sides = (bench.poster(bench.referee, request | more) for more in ({"language": code}, {}))
    worded, plain, ratio = side_by_side(*sides, pairs=30, times=50)
    return f"{worded * 1e6:.0f} us, without words {plain * 1e6:.0f} us: {ratio:.2f}x", ratio


def cpu(bench):
    for measure, request, limit in (
        ("CPU for a turn", bench.turn, 2.2),
        ("CPU for a turn with views", {**bench.turn, "views": True}, 3.0),
    ):
        sides = bench.poster(bench.referee, request), bench.poster(bench.echo, request)
        ours, echoed, ratio = side_by_side(*sides, pairs=60, times=100)
        figures = f"{ours * 1e6:.0f} us, echo {echoed * 1e6:.0f} us: {ratio:.2f}x"
        bench.show(measure, figures, f"at most {limit}x", ratio <= limit)
    for code in CODES:
        figures, ratio = cost_of_words(bench, bench.turn, code)
        bench.show(f"CPU for a turn with views, in {code}", figures, "at most 2x", ratio <= 2)
    ten = workloads.turn([*workloads.PLAYERS, "eve", "fay", "gus", "hal", "ida", "jo"])
    bench.show("The same with ten players, in fr", cost_of_words(bench, ten, "fr")[0])
    batch = bench.poster(bench.referee, {"requests": [bench.turn] * 100}, "/resolve/batch")
    single = bench.poster(bench.echo, bench.turn)
    ours, echoed, ratio = side_by_side(batch, single, pairs=30, times=1, baseline_times=100)
    figures = f"{ours * 1e4:.0f} us, echo {echoed * 1e6:.0f} us: {ratio / 100:.2f}x"
    bench.show("CPU for a turn in a batch of 100", figures)


def engine(bench):
    family = GAMES["hornochsen"]
    rounds = [
        (
            read(NEW_REQUEST, {"game": "hornochsen", "players": workloads.PLAYERS, "seed": seed}),
            actions_field([family], "").read(actions),
        )
        for seed, actions in islice(workloads.rounds(), 100)
    ]

    def play():
        for new_game, actions in rounds:
            log = Log()
            advance(family.rules, family.rules.start(new_game.setup, log), actions, log)
            assert log.events[-1]["type"] == "game_ended"

    seconds = median(cpu_seconds(play) for _ in range(30)) / len(rounds)
    bench.show("Four-player rounds, engine alone", f"{1 / seconds:,.0f} a CPU second")


def scaling(bench):
    for what, path, sized, size in (
        ("actions", "/resolve", workloads.match, 400),
        ("batch", "/resolve/batch", lambda size: {"requests": [bench.turn] * size}, 100),
    ):
        large, small = (bench.poster(bench.referee, sized(n), path) for n in (10 * size, size))
        slow, quick, ratio = side_by_side(large, small, pairs=25, times=1, baseline_times=10)
        measure = f"{10 * size:,} against {size}, {what}"
        figures = f"{slow * 1e3:.1f} ms, {quick * 1e3:.1f} ms: {ratio:.1f}x"
        bench.show(f"{measure}: CPU", figures, "at most 12x", ratio <= 12)
        most, least = peak_bytes(large), peak_bytes(small)
        figures = f"{most / 1e6:.2f} MB, {least / 1e6:.2f} MB: {most / least:.1f}x"
        bench.show(f"{measure}: memory", figures, "at most 12x", most / least <= 12)


def http(bench):
    with serving(REFEREE, bench.log) as referee, serving(ECHO, bench.log) as echoing:
        bench.wrk(referee, 1), bench.wrk(echoing, 1)
        warm = referee.cpu_seconds(), echoing.cpu_seconds()
        pairs = [(bench.wrk(referee, 2), bench.wrk(echoing, 2)) for _ in range(7)]
        spent = referee.cpu_seconds() - warm[0], echoing.cpu_seconds() - warm[1]
    for name, runs, seconds in zip(
        ("referee", "echo"), zip(*pairs, strict=True), spent, strict=True
    ):
        _, rate, p50, p99 = map(median, zip(*runs, strict=True))
        each = seconds / sum(run[0] for run in runs) * 1e6
        figures = f"{rate:,.0f} a second, p50 {p50:.1f} ms, p99 {p99:.1f} ms, {each:.0f} us of CPU"
        bench.show(f"HTTP, one worker: {name}", figures)
    share = median(ours[1] / echoed[1] for ours, echoed in pairs)
    bench.show("HTTP, share of the echo's rate", f"{share:.0%}", "at least 60%", share >= 0.6)


def memory(bench):
    with serving(REFEREE, bench.log) as referee:
        bench.wrk(referee, 2)
        before, requests = referee.megabytes(), 0
        while requests < 100_000:
            requests += bench.wrk(referee, 3)[0]
        after = referee.megabytes()
    figures = f"{before:.1f} MB, after {requests:,} requests {after:.1f} MB"
    bench.show("A worker's memory", figures, "under 80 MB, flat", after < min(80, before + 1))


def worst_requests(bench):
    print("The worst requests, each on a fresh worker (target: 2 s of CPU and 200 MB more):")
    for name, make in worst.CASES.items():
        path, body, expected = make()
        with serving(REFEREE, bench.log) as referee:
            at_rest, spent = referee.megabytes(), []
            for _ in range(3):
                started = referee.cpu_seconds()
                status, length = referee.post(path, body)
                assert status == expected, f"{name}: answered {status}"
                spent.append(referee.cpu_seconds() - started)
            seconds, grown = median(spent), referee.megabytes("VmHWM") - at_rest
        sizes = f"{len(body) / 1e6:.1f} MB in, {length / 1e6:5.1f} MB out"
        is_met = seconds <= 2 and grown <= 200
        bench.show(f"  {name}", f"{seconds:.2f} s, {grown:3.0f} MB; {sizes}", "both", is_met)


PARTS = {part.__name__: part for part in (cpu, engine, scaling, http, memory)}
PARTS |= {part.__name__: part for part in (overload, connections, flood, collapse)}
PARTS["worst"] = worst_requests


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    """Measure the named PARTS, or all of them."""
    parts = parts or PARTS
    if {"http", "memory", "connections"} & set(parts) and not shutil.which("wrk"):
        raise click.ClickException(
            "http, memory and connections need wrk. Install it, or name other parts."
        )
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("a", 1) as log:
        bench = Bench(Path(folder), log)
        for part in parts:
            PARTS[part](bench)
    if bench.missed:
        raise click.ClickException(f"Missed: {', '.join(map(str.strip, bench.missed))}.")


if __name__ == "__main__":
    main()
