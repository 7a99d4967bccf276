"""One worker under more than it can do: two parts of `benchmarks.service`.

Requests arrive on schedule, each on a new connection, whether or not earlier ones were answered.
"""

import asyncio
import json
import random
import re
import resource
import subprocess
import time
from itertools import count
from statistics import median
from typing import NamedTuple

import httpx
from prometheus_client.parser import text_string_to_metric_families

import hornref
from benchmarks import workloads, worst
from benchmarks.servers import REFEREE, serving
from benchmarks.workloads import as_body

_TIMES_CAPACITY = 3
_SECONDS_OF_LOAD = 8
_PATIENCE = 2
"""Seconds after which a client gives up, besides the time that its request takes by itself."""
_LATEST_REFUSAL = 1.25
_PLAIN_PER_SECOND = 20
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"


class Outcome(NamedTuple):
    status: int | None
    """None for no answer in time, or a 503 that is no problem with Retry-After."""
    seconds: float
    ended_at: float


def post(path, request):
    body = as_body(request)
    head = f"POST {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n".encode() + body


def bot_move():
    setup = {"game": "six_nimmt", "players": workloads.PLAYERS, "seed": "overload", "views": True}
    return post("/bots/expert", {"view": hornref.new(setup)["views"]["ann"]})


def _costly_requests(turn):
    entrants, results = [f"player {number}" for number in range(1000)], []
    for heat in range(10):
        order = random.Random(heat).sample(entrants, len(entrants))
        tables = (order[at : at + 4] for at in range(0, len(order), 4))
        results += [{"scores": dict(zip(table, count(), strict=False))} for table in tables]
    setup = {"game": "six_nimmt", "players": workloads.PLAYERS, "options": {"rounds": 100}}
    record = {"setup": {**setup, "seed": "long"}, "actions": workloads.match(400)["actions"]}
    seating = {"entrants": entrants, "table_size": 4, "results": results}
    return {
        "bot moves": bot_move(),
        "batches of 1,000": post("/resolve/batch", {"requests": [turn] * 1000}),
        "seating for 1,000": post("/tournaments/schedule", seating),
        "replays with views": post("/replay", {"format": 1, **record, "views": True}),
    }


async def _ask(port, request, patience):
    started, status, writer = time.monotonic(), None, None
    try:
        async with asyncio.timeout(patience):
            reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**22)
            writer.write(request)
            head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        status = int(head[9:12])
        if status == 503 and not (b"Retry-After: " in head and json.loads(body)["status"] == 503):
            status = None
    except (OSError, ValueError):
        status = None
    finally:
        if writer:
            writer.close()
    return Outcome(status, time.monotonic() - started, time.monotonic())


async def _offer(port, requests, rate, patience):
    started, asked = time.monotonic(), []
    for index in range(round(rate * _SECONDS_OF_LOAD)):
        await asyncio.sleep(started + index / rate - time.monotonic())
        asked.append(asyncio.create_task(_ask(port, requests[index % len(requests)], patience)))
    return await asyncio.gather(*asked)


async def _seconds_alone(port, request):
    """The mean time for one request after another, which is one over the capacity."""
    await _ask(port, request, 60)
    outcomes = []
    while sum(outcome.seconds for outcome in outcomes) < 2:
        outcomes.append(await _ask(port, request, 60))
        assert outcomes[-1].status == 200, outcomes[-1]
    return sum(outcome.seconds for outcome in outcomes) / len(outcomes)


async def _overload(bench, port, name, request, seconds_per_move):
    before, plain = await _seconds_alone(port, request), [post("/resolve", bench.turn), HEALTH]
    started = time.monotonic()
    costly, beside = await asyncio.gather(
        _offer(port, [request], _TIMES_CAPACITY / before, _PATIENCE + before),
        _offer(port, plain, _PLAIN_PER_SECOND, _PATIENCE),
    )
    alone = (before + await _seconds_alone(port, request)) / 2

    served = [outcome.ended_at for outcome in costly if outcome.status == 200]
    share = len(served) * alone / max(_SECONDS_OF_LOAD, max(served, default=0) - started)
    figures = f"{len(served)} of {len(costly)}, {alone * 1e3:.0f} ms alone: {share:.0%} of capacity"
    bench.show(f"  {name}: served", figures, "at least 80%", share >= 0.8)

    refused = [outcome.seconds for outcome in costly if outcome.status == 503]
    lost, latest = len(costly) - len(served) - len(refused), max(refused, default=0)
    figures = f"{len(refused)} got 503, the last after {latest:.2f} s; {lost} got nothing"
    target = f"all, within {_LATEST_REFUSAL} s"
    bench.show(f"  {name}: the rest", figures, target, not lost and latest <= _LATEST_REFUSAL)

    waits = [outcome.seconds for outcome in beside if outcome.status == 200]
    typical = median(waits or [_PATIENCE])
    figures = f"{len(waits)} of {len(beside)}, median {typical * 1e3:.1f} ms"
    is_met = len(waits) == len(beside) and typical < 3 * seconds_per_move
    target = f"all, under {3e3 * seconds_per_move:.0f} ms"
    bench.show(f"  {name}: plain beside", figures, target, is_met)


def counted(server, name, **labels):
    report = httpx.get(f"{server.url}/metrics", trust_env=False).text
    samples = (each for family in text_string_to_metric_families(report) for each in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


async def _leavers(bench, server):
    long = post("/resolve/batch", {"requests": [worst.ten_seats(1900)] * 6})
    move = bot_move()
    before = counted(server, "hornref_requests_total", route="/bots/{name}", status="200")
    ahead = asyncio.create_task(_ask(server.port, long, 60))
    await asyncio.sleep(0.1)
    await asyncio.gather(*(_ask(server.port, move, 0.1) for _ in range(20)))
    await ahead
    await _ask(server.port, move, 60)
    after = counted(server, "hornref_requests_total", route="/bots/{name}", status="200")
    worked = after - before - 1
    bench.show("  clients that have gone", f"{worked:.0f} of 20 worked on", "none", worked == 0)


def overload(bench):
    async def measure(server):
        requests = _costly_requests(bench.turn)
        seconds_per_move = await _seconds_alone(server.port, requests["bot moves"])
        for name, request in requests.items():
            await _overload(bench, server.port, name, request, seconds_per_move)
        await _leavers(bench, server)

    print(f"One worker under {_TIMES_CAPACITY} times its capacity of:")
    with serving(REFEREE, bench.log) as server:
        asyncio.run(measure(server))


def connections(bench):
    """wrk sends the next turn as soon as it has an answer, and pays no heed to Retry-After."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    # The second is twice what a worker holds. The rest wait to be accepted, which has no target.
    for connections, is_held in ((1500, True), (4000, False)):
        with serving(REFEREE, bench.log) as server:
            capacity = bench.wrk(server, 2)[1]
            load = [f"-c{connections}", f"-d{_SECONDS_OF_LOAD}s", "--timeout=60s", "--latency"]
            command = ["wrk", "-t1", *load, "-s", bench.wrk_script(), f"{server.url}/resolve"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
                probes = asyncio.run(_offer(server.port, [HEALTH], 4, 5 if is_held else 30))
                report = wrk.stdout.read()
        answered = int(re.search(r"(\d+) requests in", report)[1])
        refused = sum(map(int, re.findall(r"Non-2xx or 3xx responses: (\d+)", report)))
        number, unit = re.search(r"Latency +\S+ +\S+ +([\d.]+)(m?s)", report).groups()
        longest = float(number) / (1000 if unit == "ms" else 1)
        share = (answered - refused) / _SECONDS_OF_LOAD / capacity
        figures = f"{share:.0%} of capacity, {refused:,} got 503, longest wait {longest:.1f} s"
        verdict = ("under 5 s", longest < 5) if is_held else ()
        bench.show(f"Turns on {connections:,} connections", figures, *verdict)
        waits = [probe.seconds for probe in probes if probe.status == 200]
        figures = f"{len(waits)} of {len(probes)}, longest wait {max(waits, default=0):.1f} s"
        verdict = ("all, within 5 s", len(waits) == len(probes)) if is_held else ()
        bench.show("  /healthz beside", figures, *verdict)
