"""People, devices, repeats and time in any order: no acknowledged move is lost, no game sticks, and
nobody gains a hand untold."""

import secrets
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from hornref.referee.records import verify
from tests.table.machine.world import BROWSERS, Request, World

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bob", "Cy"]
REACHED = Counter()
# Hypothesis prefers the first of any choice, so a case would rarely get far without a shuffle.
LUCK = st.integers(0, 2**32).map(Random)


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.world = World(Path(self.folder.name, "table.db"))
        self.numbers, self.requests, self.games, self.links = count(1), [], [], []
        self.moves = {}
        """The latest that was acknowledged, by game and decision."""
        self.holders, self.told = defaultdict(dict), defaultdict(set)
        lots = Random(0)
        self.lots = patch.multiple(secrets, choice=lots.choice, randbits=lots.getrandbits)
        self.lots.start()

    # What a page does

    def look(self, browser, game):
        return self.world.get(browser, f"/api/games/{game}")

    def write(self, browser, game, verb, body=None, seen=0):
        number = next(self.numbers)
        headers = {"Idempotency-Key": number, "X-Hornref-Order": number, "X-Hornref-Seen": seen}
        path = f"/api/games/{game}/{verb}" if game else "/api/games"
        self.requests.append(Request(browser, path, body or {}, headers, number))
        return self.requests[-1]

    def do(self, *request):
        self.deliver(self.write(*request))

    def deliver(self, request):
        before = self.stored()
        status, answer = self.world.send(request)
        assert status not in (400, 500)
        verb = request.path.split("/")[-1]
        if request.answer is not None:
            assert (answer, self.stored()) == (request.answer, before)
            REACHED[f"repeat of {verb}" if status == 200 else "repeat of a refusal"] += 1
        elif status == 200:
            request.answer = answer
            self.note(request, verb, has_changed=self.stored() != before)
        else:
            assert self.stored() == before
            request.answer = None if status in (404, 503) else answer
        if self.stored() != before:
            self.check_hands()

    def note(self, request, verb, has_changed):
        is_new = "id" in request.answer and request.answer["id"] not in self.games
        REACHED[verb] += has_changed or is_new
        if is_new:
            self.games.append(request.answer["id"])
        if verb == "moves":
            action = request.body
            decision = request.path.split("/")[3], action["step"], action["player"], action["type"]
            standing = self.moves.get(decision)
            if standing and standing.browser != request.browser:
                REACHED["a move meets that of another device"] += 1
                REACHED["and was made before it"] += standing.number > request.number
            if request.answer["counted"] and (not standing or standing.number < request.number):
                self.moves[decision] = request

    def stored(self):
        return {game: self.world.store.games.load(game) for game in self.games}

    def wishes(self, browser, page, luck):
        """What this page offers, as a verb and a body, each as often as people would choose it."""
        names, view = [seat["name"] for seat in page["seats"]], page["view"]
        if page["farewell"]:
            yield from [("dismiss", {})] * 2
        if page["you"] is None:
            yield from [("join", {"name": luck.choice(NAMES)})] * 3 * (view is None)
            yield from (("claim", link) for link in self.links[-2:])
            yield from (("knock", {"name": name}) for name in page["away"])
            yield from [("withdraw", {})] * 4 * len(page["knocks"])
            return
        if view is None:
            yield from [("start", {"seats": names}), ("bots", {"bot": "random"})]
            yield from [("remove", {"name": luck.choice(names)})] * 3
        elif view["legal_actions"]:
            yield from [("moves", luck.choice(view["legal_actions"]))] * 6
        elif view["result"]:
            yield from [("rematch", {"id": page["rematch"] and page["rematch"]["id"]})] * 4
        yield "link", {"secret": f"{luck.getrandbits(160):043}"[:43]}
        yield from [
            ("replace", {"name": name}) for name in page["overdue"] if name != page["you"]
        ] * 6
        yield from [("back", {})] * 9 * (page["you"] in page["stand_ins"])
        for knock in page["knocks"]:
            yield from [("door", {**knock, "let_in": luck.random() < 0.7})] * 3
        if len(page["devices"]) > 1:
            yield "unlink", {"device": luck.choice(page["devices"])["number"]}
        if luck.random() < 0.5:
            yield "leave", {"status": page["status"]}

    # What happens

    @initialize(luck=LUCK)
    def gather(self, luck):
        self.open_a_game(luck, BROWSERS[0])
        (game,), link = self.games, {"secret": "s" * 43}
        self.do(BROWSERS[1], game, "join", {"name": "Bob"})
        self.do(BROWSERS[0], game, "link", link)
        self.do(BROWSERS[2], game, "claim", link)
        if luck.random() < 0.6:
            self.do(BROWSERS[0], game, "start")
            # By chance alone, few runs would come to a stand-in whose player returns.
            self.world.wait(90_000)
            self.do(BROWSERS[0], game, "replace", {"name": "Bob"})
            self.do(BROWSERS[1], game, "back")
        self.people_tap(luck)

    def open_a_game(self, luck, browser):
        options = {"change_card": luck.random() < 0.8, "rounds": 1}
        setup = {"name": "Ann", "options": options, "clock": luck.choice([None, None, 30])}
        self.do(browser, None, "games", {**setup, "pace": luck.choice(["live", "live", "days"])})

    @rule(luck=LUCK)
    def people_tap(self, luck):
        for _ in range(20):
            browser, game = luck.choice(BROWSERS), luck.choice(self.games[-2:])
            if (page := self.look(browser, game)) is None:
                self.open_a_game(luck, browser)
            elif wishes := list(self.wishes(browser, page, luck)):
                verb, body = luck.choice(wishes)
                self.links += [body] * (verb == "link")
                request = self.write(browser, game, verb, body, page["version"])
                # The others are delayed on their way.
                if luck.random() < 0.75:
                    self.deliver(request)

    @rule(luck=LUCK)
    def two_devices_choose_at_once(self, luck):
        game = self.games[-1]
        pages = [(browser, self.look(browser, game)) for browser in BROWSERS]
        taps = [
            self.write(browser, game, "moves", luck.choice(actions), page["version"])
            for browser, page in pages
            if page and len(page["devices"]) > 1 and page["view"]
            if (actions := page["view"]["legal_actions"])
        ]
        for tap in luck.sample(taps, len(taps)):
            self.deliver(tap)

    @rule(luck=LUCK)
    def someone_is_replaced_and_may_come_back(self, luck):
        game = self.games[-1]
        self.world.wait(70)
        for verb, key in [("replace", "overdue"), ("back", "stand_ins")]:
            for browser in luck.sample(BROWSERS, 3):
                page = self.look(browser, game)
                for name in page[key] if page and page["you"] else ():
                    self.do(browser, game, verb, {"name": name} if verb == "replace" else {})

    @rule(luck=LUCK)
    def old_requests_arrive(self, luck):
        for request in luck.choices(self.requests, k=3) + luck.choices(self.requests[-6:], k=2):
            self.deliver(request)

    @rule(luck=LUCK)
    def the_disk_is_full(self, luck):
        waiting = [request for request in self.requests if request.answer is None]
        with self.world.full_disk():
            for request in waiting[-2:]:
                self.deliver(request)
                assert request.answer is None
                REACHED["full disk"] += 1

    @rule(luck=LUCK)
    def time_passes(self, luck):
        self.world.connected = set(luck.sample(BROWSERS, luck.randrange(4)))
        self.world.wait(luck.choice([0, 5, 25, 70, 4000, 90_000]))

    @rule(luck=LUCK)
    def the_table_is_restarted_or_a_game_is_played_out(self, luck):
        if luck.random() < 0.5:
            self.world.restart()
        else:
            self.finish(self.games[-1], luck)

    # What must hold

    @invariant()
    def no_acknowledged_move_is_lost(self):
        recorded = {game: self.world.store.games.actions(game) for game in self.games}
        assert all(move.body in recorded[game] for (game, *_), move in self.moves.items())

    def check_hands(self):
        """A browser on a seat that it did not take is told to all who sit, under a new number."""
        for game in self.games[-3:]:
            pages = {b: page for b in BROWSERS if (page := self.look(b, game))}
            seated = {browser: page["you"] for browser, page in pages.items() if page["you"]}
            assert not any(p["view"] and p["view"]["hand"] for p in pages.values() if not p["you"])
            before, self.holders[game] = self.holders[game], seated
            newcomers = Counter(name for b, name in seated.items() if before.get(b) != name)
            for name, number in newcomers.items():
                due = number - (name not in before.values())
                REACHED["a hand was gained"] += due
                for page in map(pages.get, seated):
                    told = {h["number"] for h in page["handovers"] if h["player"] == name}
                    assert len(told - self.told[game]) == due
            self.told[game] |= {h["number"] for page in pages.values() for h in page["handovers"]}

    def finish(self, game, luck):
        """One person stays, and all others walk away."""
        self.world.connected = set(luck.sample(BROWSERS, 2))
        seated = [b for b in BROWSERS if (page := self.look(b, game)) and page["you"]]
        browser = luck.choice(seated or BROWSERS)
        for _ in range(100):
            page = self.look(browser, game)
            if page is None or page["status"] == "over":
                break
            self.go_on(browser, game, page)
        else:
            raise AssertionError(f"The game sticks: {page}")
        if page:
            record = self.world.get(browser, f"/api/games/{game}/record")
            assert verify(record)["valid"]
            REACHED["a stand-in played"] += bool(record["meta"]["stand_ins"])
            REACHED["a time-out"] += any(a["type"] == "timeout" for a in record["actions"])

    def go_on(self, browser, game, page):
        you, view = page["you"], page["view"]
        if you in page["stand_ins"]:
            self.do(browser, game, "back")
        elif view is None and page["owner"] == you:
            self.do(browser, game, "bots", {"bot": "random"})
            self.do(browser, game, "start")
        elif view and you in view["awaiting"]:
            self.world.send(self.write(browser, game, "moves", view["legal_actions"][0], 10**9))
            self.requests.pop()
            self.world.wait(0)
        elif late := [name for name in page["overdue"] if you not in (None, name)]:
            self.do(browser, game, "replace", {"name": late[0]})
        else:
            self.world.wait(90_000)

    def teardown(self):
        try:
            # The last request of each kind, so that the rare kinds are repeated too.
            answered = {r.path.split("/")[-1]: r for r in self.requests if r.answer is not None}
            for request in answered.values():
                self.deliver(request)
            for game in self.games:
                self.finish(game, Random(0))
            self.no_acknowledged_move_is_lost()
        finally:
            self.lots.stop()
            self.world.store.close()
            self.folder.cleanup()


def test_the_table_holds_whatever_people_devices_and_time_do():
    limits = settings(max_examples=30, stateful_step_count=40, deadline=None, derandomize=True)
    run_state_machine_as_test(Table, settings=limits)
    verbs = "games join bots remove start moves leave link claim knock door withdraw unlink"
    verbs = [*verbs.split(), "dismiss", "replace", "back", "rematch"]
    cases = ["a move meets that of another device", "and was made before it", "a hand was gained"]
    cases += ["repeat of a refusal", "full disk", "a stand-in played", "a time-out"]
    wanted = [*verbs, *(f"repeat of {verb}" for verb in verbs), *cases]
    assert [case for case in wanted if not REACHED[case]] == [], REACHED
