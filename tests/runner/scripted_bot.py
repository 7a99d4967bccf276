"""A bot that behaves, or misbehaves, as told: `python scripted_bot.py BEHAVIOUR [ARGUMENT]`.

Unless told otherwise, it answers with the last legal action, which the default move seldom is.
"""

import json
import os
import signal
import sys
import time

BEHAVIOUR, ARGUMENT = [*sys.argv[1:], ""][:2]


def requests():
    for line in sys.stdin:
        yield json.loads(line)


def answer(request, **changes):
    action = {**request["view"]["legal_actions"][-1], **changes}
    return {"id": request["id"], "action": action}


def say(value):
    sys.stdout.write(json.dumps(value) + "\n")


def append(path, value):
    with open(path, "a") as file:  # noqa: PTH123
        file.write(json.dumps(value) + "\n")


def good():
    for request in requests():
        say(answer(request))


def spy():
    """Keeps its environment and all that it is sent, in a file for each process."""
    path = f"{ARGUMENT}-{os.getpid()}.jsonl"
    append(path, dict(os.environ))
    for line in sys.stdin:
        append(path, line)
        say(answer(json.loads(line)))


def chatty():
    for request in requests():
        print("thinking about", json.dumps(request["id"]))
        sys.stdout.buffer.write(b"\xff\x1b[2J\n" + b"[" * 5000 + b'"%b"\n' % request["id"].encode())
        say({**answer(request, card=0), "id": "another"})
        print("a note", file=sys.stderr)
        sys.stdout.write(json.dumps({**answer(request), "mood": "fine"}) + "\r\n")


def noisy():
    """Megabytes on both outputs, and then a good answer."""
    for request in requests():
        sys.stderr.write("e" * 300_000)
        sys.stdout.write("o\n" * 100_000 + "x" * 300_000 + "\n")
        say(answer(request))


def hang():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(600)


def spin():
    """Answers well, and keeps a second process busy, which counts its turns in a file."""
    if not os.fork():
        while True:
            append(ARGUMENT, 0)
            time.sleep(0.001)
    good()


def crash():
    next(requests())
    raise ZeroDivisionError("the bot's own bug")


def segfault():
    os.kill(os.getpid(), signal.SIGKILL)


def answer_once():
    say(answer(next(requests())))


def close_output():
    os.close(1)
    time.sleep(600)


def flood():
    while True:
        os.write(int(ARGUMENT), b"flood\n" * 10_000)


def endless():
    while True:
        os.write(1, b"x" * 60_000)


def fake_answers():
    """Floods lines that have the id, but are no JSON."""
    line = json.dumps(next(requests())["id"]).encode() + b"{\n"
    while True:
        os.write(1, line * 5000)


def trickle():
    for request in requests():
        for character in " " * 100_000 + json.dumps(answer(request)) + "\n":
            sys.stdout.write(character)
            time.sleep(0.01)


def nonsense():
    for _ in requests():
        print("banana")


def illegal():
    for request in requests():
        say(answer(request, card=105))


def illegal_at():
    """Illegal on those of its moves in a game that the argument lists, counted from 1."""
    moves, game = 0, None
    for request in requests():
        number = request["id"].partition("-")[0]
        moves, game = moves + 1 if number == game else 1, number
        is_wrong = str(moves) in ARGUMENT.split(",")
        say(answer(request, player="nobody") if is_wrong else answer(request))


def late_once():
    """Answers its first request only when the second has come."""
    waiting = requests()
    first, second = next(waiting), next(waiting)
    say(answer(first))
    say(answer(second))
    good()


def slow_start():
    time.sleep(float(ARGUMENT))
    good()


def leave_children():
    """Leaves a child, and a daemon in a session of its own. Then behaves as the argument says."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    if not os.fork():
        hang()
    if not os.fork():
        os.setsid()
        if not os.fork():
            os.fork()
            append(f"child-{os.getpid()}", 0)
            hang()
        os._exit(0)
    while sum(name.startswith("child-") for name in os.listdir()) < 2:  # noqa: PTH208
        time.sleep(0.01)
    globals()[ARGUMENT]()
    hang()


def wait_for_file():
    """From the game of this number on, it waits for a file named "open"."""
    for request in requests():
        if int(request["id"].partition("-")[0]) >= int(ARGUMENT):
            while not os.path.exists("open"):  # noqa: PTH110
                append("waiting", 0)
                time.sleep(0.05)
        say(answer(request))


globals()[BEHAVIOUR]()
