"""Players without a browser: they make the calls that the page makes."""

import json
from contextlib import contextmanager

import httpx

from tests.support.programs import DEADLINE, running, wait_until


def open_table(db, *flags, **options):
    return running("table", "--db", db, "--games-per-hour", 10_000, *flags, **options)


class Person:
    def __init__(self, server, name, cookie=None):
        self.name = name
        self.game = None
        self.http = httpx.Client(
            base_url=server.url,
            headers={"X-Hornref-Table": "1"},
            cookies={"hornref_seat": cookie} if cookie else None,
            timeout=DEADLINE,
            trust_env=False,
            verify=False,  # There is no TLS here, and loading the certificates takes 20 ms.
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        if not cookie:
            self.http.get("/api/hello").raise_for_status()

    @property
    def secret(self):
        return self.http.cookies["hornref_seat"]

    def attempt(self, verb, body=None, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self.http.post(f"/api/games/{self.game}/{verb}", json=body or {}, headers=headers)

    def do(self, verb, body=None, key=None):
        response = self.attempt(verb, body, key)
        assert response.status_code == 200, response.text
        return response.json()

    def create(self, **settings):
        response = self.http.post("/api/games", json={"name": self.name, **settings})
        assert response.status_code == 200, response.text
        self.game = response.json()["id"]
        return self.game

    def join(self, game):
        self.game = game
        self.do("join", {"name": self.name})

    def get(self, part=""):
        return self.http.get(f"/api/games/{self.game}{part}")

    def snapshot(self):
        return self.get().raise_for_status().json()

    def view(self):
        return self.snapshot()["view"]

    def names(self):
        return [seat["name"] for seat in self.snapshot()["seats"]]

    def my_games(self):
        return self.http.get("/api/games").json()["games"]

    def move(self, index=0):
        action = self.view()["legal_actions"][index]
        assert self.do("moves", action) == {"counted": True}
        return action

    def wait_for(self, status):
        wait_until(lambda: self.snapshot()["status"] == status, f"the game to be {status}")

    def wait_until(self, key, value):
        wait_until(lambda: self.snapshot()[key] == value, f"{key} to be {value}")

    @contextmanager
    def listening(self, **query):
        """Yields the stream's messages as (event, data), without the pings."""
        with self.http.stream("GET", f"/api/games/{self.game}/events", params=query) as response:
            assert response.headers["Content-Type"].startswith("text/event-stream")
            yield _messages(response.iter_lines())


def _messages(lines):
    event = "snapshot"
    for line in lines:
        if line.startswith("event: "):
            event = line.removeprefix("event: ")
        elif line.startswith("data: "):
            if event != "ping":
                yield event, json.loads(line.removeprefix("data: "))
            event = "snapshot"


def onlooker(server, game):
    person = Person(server, None)
    person.game = game
    return person


def gather(server, *names, bots=(), start=True, **settings):
    owner, *guests = people = [Person(server, name) for name in names]
    owner.create(**settings)
    for guest in guests:
        guest.join(owner.game)
    for bot in bots:
        owner.do("bots", {"bot": bot})
    if start:
        owner.do("start")
    return people


def play_out(people):
    def is_over():
        while movers := [p for p in people if p.name in p.view()["awaiting"]]:
            for person in movers:
                person.move(-1)
        return people[0].snapshot()["status"] == "over"

    wait_until(is_over, "the end of the game")


def until_a_row_is_due(server, names=("Ann", "Bob"), **settings):
    """The players of a game in which the first of them has to take a row, and has cards left."""
    while True:
        people = gather(server, *names, **settings)
        for person in people:
            person.move(0)
        view = people[0].view()
        if view["phase"] == "choose_row":
            return sorted(people, key=lambda person: person.name not in view["awaiting"])


def stand_in_for(person, name):
    wait_until(lambda: name in person.snapshot()["overdue"], f"{name} to be overdue")
    person.do("replace", {"name": name})


def play_until_a_tie(ann, bob):
    """In a draft with both ends: Ann's 7 is as close to a full row as to one with room."""
    anns, bobs = [2, 4, 7, 6, 8, *range(10, 15)], [3, 5, *range(15, 23)]
    picks = [card for pair in zip(anns, bobs, strict=True) for card in pair]
    # The cards 1, 9, 23 and 24 are left to start the rows.
    for turn, number in enumerate([*picks, 2, 3, 4, 5, 7, 22]):
        person = (ann, bob)[turn % 2]
        (action,) = (each for each in person.view()["legal_actions"] if each["card"] == number)
        person.do("moves", action)
