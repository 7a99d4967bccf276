"""More requests than the servers can answer, each on a new connection: `make bench ARGS=flood`.

Requests are sent on schedule, whether or not earlier ones were answered. The sender shares the
cores with the servers, so it uses bare sockets.
"""

import math
import resource
import select
import socket
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import NamedTuple

from benchmarks.overload import HEALTH, bot_move, counted, post
from benchmarks.servers import serving
from tests.deploy.nginx import REFEREE, nginx

_SECONDS_OF_LOAD = 8
_SECONDS_TO_ANSWER = 2
_SECONDS_TO_GIVE_UP = 10
_PROBES_PER_SECOND = 10
_CLIENTS_AT_CAPACITY = 32


class Answer(NamedTuple):
    request: bytes
    status: int | None
    """None for no whole answer, or a 503 without Retry-After."""
    seconds: float
    ended_at: float


class Sender:
    def __init__(self, port):
        self._port, self._poll = port, select.epoll()
        self.open, self.answers = {}, []

    def send(self, request, due_at):
        """The answer is timed from `due_at`, so a sender that falls behind hides no delay."""
        client = socket.socket(type=socket.SOCK_STREAM | socket.SOCK_NONBLOCK)
        client.connect_ex(("127.0.0.1", self._port))
        self.open[client.fileno()] = (client, request, due_at, bytearray(request), bytearray())
        self._poll.register(client, select.EPOLLOUT)

    def go_on(self, seconds):
        for descriptor, _ in self._poll.poll(seconds):
            client, request, due_at, unsent, received = self.open[descriptor]
            try:
                if unsent:
                    del unsent[: client.send(unsent)]
                    if not unsent:
                        self._poll.modify(client, select.EPOLLIN)
                    continue
                if piece := client.recv(2**16):
                    received += piece
                    continue
            except OSError:
                received.clear()
            del self.open[descriptor]
            client.close()
            now = monotonic()
            self.answers.append(Answer(request, _status(received), now - due_at, now))

    def finish(self):
        deadline = monotonic() + _SECONDS_TO_GIVE_UP
        while self.open and monotonic() < deadline:
            self.go_on(0.1)
        for client, request, *_ in self.open.values():
            client.close()
            self.answers.append(Answer(request, None, math.inf, math.inf))
        self._poll.close()
        return self.answers


def _status(received):
    status = int(received[9:12] or 0)
    return status if status == 200 or (status == 503 and b"Retry-After: " in received) else None


def capacity(port, request, clients):
    """Requests a second, when each client sends its next as soon as it has an answer."""
    sender, started = Sender(port), monotonic()
    while monotonic() < started + 3:
        while len(sender.open) < clients:
            sender.send(request, monotonic())
        sender.go_on(0.1)
    served = sum(answer.status == 200 for answer in sender.finish())
    return served / (monotonic() - started)


def offer(port, rates):
    """`rates` says of each request how many to send in a second."""
    schedule = sorted(
        (number / rate, request)
        for request, rate in rates.items()
        for number in range(round(rate * _SECONDS_OF_LOAD))
    )
    sender, started = Sender(port), monotonic()
    for at, request in schedule:
        sender.go_on(0)
        while (early := started + at - monotonic()) > 0:
            sender.go_on(early)
        sender.send(request, started + at)
    return started, sender.finish()


@contextmanager
def _servers(bench, workers, replicas):
    """The port to send to, and the referees. Several of them stand behind the shipped nginx."""
    command = ("hornref", "serve", "--workers", str(workers))
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(command, bench.log)) for _ in range(replicas)]
        port = servers[0].port
        if replicas > 1:
            ports = {f"referee-{n}": server.port for n, server in enumerate(servers, start=1)}
            port = stack.enter_context(nginx(ports)).ports[REFEREE]
        yield port, servers


def _measure(bench, name, port, servers, loads, has_target=True):
    """`loads` gives each request with the clients that keep the servers full, and its multiple."""

    def shed():
        return sum(counted(server, "hornref_requests_shed_total") for server in servers)

    before = {request: capacity(port, request, clients) for request, clients, _ in loads}
    rates = {request: before[request] * times for request, _, times in loads}
    shed_before = shed()
    started, answers = offer(port, {**rates, HEALTH: _PROBES_PER_SECOND})
    shown = shed() - shed_before

    probes = [answer for answer in answers if answer.request is HEALTH]
    asked = [answer for answer in answers if answer.request is not HEALTH]
    served = [answer for answer in asked if answer.status == 200]
    refused = [answer.seconds for answer in asked if answer.status == 503]
    seconds = max([_SECONDS_OF_LOAD, *(answer.ended_at - started for answer in served)])
    share = sum(1 / before[answer.request] for answer in served) / seconds
    lost, latest = len(asked) - len(served) - len(refused), max(refused, default=0)
    slowest = max(probe.seconds if probe.status == 200 else math.inf for probe in probes)

    print(f"{name}, {sum(rates.values()):,.0f} a second:")
    for measure, figures, target, is_met in (
        ("served", f"{share:.0%} of capacity", "at least 50%", share >= 0.5),
        (
            "the rest",
            f"{len(refused):,} got 503, the last after {latest:.2f} s; {lost:,} got nothing",
            "all, within 2 s",
            not lost and latest <= _SECONDS_TO_ANSWER,
        ),
        ("/healthz", f"within {slowest:.2f} s", "within 2 s", slowest <= _SECONDS_TO_ANSWER),
        ("/metrics", f"{shown:,.0f} shed", "some", shown > 0),
    ):
        bench.show(f"  {measure}", figures, *((target, is_met) if has_target else ()))


def flood(bench, beyond=False):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2**16), most_files))
    turn, move = post("/resolve", bench.turn), bot_move()
    for name, workers, replicas, held, too_many in (
        ("One worker", 1, 1, 1.5, (2, 2.5, 3)),
        ("Two workers", 2, 1, 1.5, (2, 2.5, 3)),
        ("nginx and two replicas", 2, 2, 3, (4, 6, 8)),
    ):
        with _servers(bench, workers, replicas) as (port, servers):
            # A worker imports the bots when it is first asked for one.
            capacity(port, move, 4 * workers * replicas)
            for times in too_many if beyond else [held]:
                turns = [(turn, _CLIENTS_AT_CAPACITY, times)]
                _measure(bench, f"{name}, {times} times capacity", port, servers, turns, not beyond)
            if not beyond:
                mix = [(turn, _CLIENTS_AT_CAPACITY, held / 2), (move, 8, held / 2)]
                _measure(bench, f"{name}, half of that work in bots' moves", port, servers, mix)


def collapse(bench):
    """Where each setup stops coping. There are no targets."""
    flood(bench, beyond=True)
