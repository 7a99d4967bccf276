"""Whole tournaments, with every action in any order."""

import json
from collections import Counter
from random import Random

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

import hornref
from tests.referee.tournaments.director.evening import act, after, entering, game_record
from tests.support.spec import assert_matches

NAMES = list("abcdefghijk")
SETUPS = [
    {"game": "hornochsen", "table_size": 3},
    {"game": "six_nimmt", "table_size": 4, "rank_by": "total_score"},
    {"game": "haudegen", "table_size": 2, "tiebreaks": []},
    {"game": "rhino_hero", "table_size": 5, "points": {"2": [1, 0], "3": [5, 2, 0], "5": [1] * 5}},
]
# Hypothesis prefers the first of any choice, so a case would rarely get far without a shuffle.
LUCK = st.integers(0, 2**32).map(Random)
SETTLED = ("confirmed", "cancelled")
REACHED = Counter()


class Evening(RuleBasedStateMachine):
    @initialize(luck=LUCK)
    def open_the_doors(self, luck):
        self.setup = luck.choice(SETUPS) | {"seed": str(luck.random())}
        self.first = self.answer = hornref.new_tournament(self.setup)
        self.actions, self.recorded, self.events, self.draws = [], [], [], 0
        self.send(*entering(NAMES[: luck.randint(4, 9)]))

    @property
    def state(self):
        return self.answer["state"]

    def tables(self, state=None):
        started = (heat for heat in (state or self.state)["heats"] if heat["started"])
        return [(heat, table) for heat in started for table in heat["tables"]]

    def results(self, *, unplayed=False):
        return [
            {**(table["result"] or {"players": table["players"]}), "stage": heat["stage"]}
            for heat, table in self.tables()
            if table["result"] or (unplayed and table["status"] != "cancelled")
        ]

    def send(self, *actions):
        """Returns whether they were taken."""
        before, text = self.state, json.dumps(self.state)
        try:
            self.answer = after(self.answer, *actions)
        except hornref.Problem as problem:
            if problem.body["type"] != "/problems/illegal-action":
                raise
            REACHED[problem.code] += 1
            return False
        finally:
            assert json.dumps(before) == text
        self.actions += actions
        self.recorded += self.answer["recorded"]
        self.events += self.answer["events"]
        REACHED.update(event["type"] for event in self.answer["events"])
        REACHED.update(warning["code"] for warning in self.answer["warnings"])
        REACHED.update(event["reason"] for event in self.answer["events"] if "reason" in event)
        if actions[0]["type"] not in ("move", "cancel_heat"):
            seats = [
                [table["players"] for _, table in self.tables(s)] for s in (before, self.state)
            ]
            assert seats[0] == seats[1][: len(seats[0])], "only a move changes a started seating"
        return True

    def draw(self, luck):
        """Hypothesis also likes to repeat a number, which would repeat the action."""
        self.draws += 1
        return Random(f"{luck.random()}/{self.draws}")

    def some_table(self, luck, *, pending=0.0):
        tables = self.tables()
        waiting = [pair for pair in tables if pair[1]["status"] not in SETTLED]
        heat, table = luck.choice(
            (luck.random() < pending and waiting)
            or tables
            or [({"heat": 1}, {"table": 1, "players": NAMES[:2], "reports": []})]
        )
        return {"heat": heat["heat"], "table": table["table"]}, table

    def some_result(self, luck, players):
        form = luck.choice(["scores", "scores", "places"])
        values = [1, 2] if form == "places" else [0, 0, 3, 7, 30, 200]
        forfeits = luck.sample(players, luck.random() < 0.2)
        return {form: {name: luck.choice(values) for name in players}, "forfeits": forfeits}

    # Hypothesis switches rules off at random, so there is one, and it draws among the steps.

    @rule(luck=LUCK)
    def go_on(self, luck):
        luck = self.draw(luck)
        steps = [self.roster, self.seat, self.start, self.move, self.report, self.decide]
        steps += [self.complete, self.cancel, self.end]
        luck.choices(steps, [5, 4, 2, 3, 4, 3, 3, 2, len(self.tables()) > 3])[0](luck)

    def roster(self, luck):
        kind, name = luck.choice(["enter", "withdraw"]), luck.choice(NAMES)
        gone = [player["name"] for player in self.state["players"] if player["withdrawn"]]
        name = luck.choice(gone) if gone and kind == "enter" and luck.random() < 0.7 else name
        has_sat = any(name in table["players"] for _, table in self.tables())
        if self.send(act(kind, player=name)) and self.tables():
            cases = {"enter": ["a latecomer", "a return"], "withdraw": ["a removal", "a drop-out"]}
            REACHED[cases[kind][has_sat]] += 1
            if kind == "enter" and luck.random() < 0.4:
                assert self.send(act("withdraw", player=name))
                REACHED[cases["withdraw"][has_sat]] += 1

    def seat(self, luck):
        wishes = {"pairing": luck.choice(["mixed", "swiss", "snake"])}
        extras = {"top": luck.randint(2, 6), "table_size": luck.randint(2, 6), "partial": True}
        wishes |= {key: value for key, value in extras.items() if luck.random() < 0.4}
        playing = [player["name"] for player in self.state["players"] if not player["withdrawn"]]
        stage = max((heat["stage"] for heat, _ in self.tables()), default=1)
        field = {n for heat, t in self.tables() if heat["stage"] == stage for n in t["players"]}
        if not self.send(act("seat_heat", **wishes)):
            return
        request = {key: self.state[key] for key in ("table_size", "seed", "points", "rank_by")}
        request |= {"tiebreaks": self.state["tiebreaks"], "results": self.results(unplayed=True)}
        request |= {key: wishes[key] for key in wishes.keys() - {"partial"}}
        request["entrants"] = [name for name in playing if stage == 1 or name in field]
        draft = self.state["heats"][-1]
        expected = [table["players"] for table in hornref.schedule(request)["tables"]]
        assert [table["players"] for table in draft["tables"]] == expected
        assert draft["stage"] == stage + ("top" in wishes)
        REACHED["a cut"] += "top" in wishes and bool(self.results())
        luck.choice([self.start, self.start, self.start, self.decide, self.roster, self.move])(luck)

    def start(self, luck):
        self.send(act("start_heat"))

    def move(self, luck):
        one, other = luck.sample(NAMES[:9], 2)
        to = luck.choice([{"table": None}, {"table": luck.randint(1, 3)}, {"swap_with": other}])
        self.send(act("move", player=one, **to))

    def report(self, luck):
        if all(table["status"] in SETTLED for _, table in self.tables()):
            self.send(act("seat_heat"), act("start_heat"))
        where, table = self.some_table(luck, pending=0.9)
        result = self.some_result(luck, table["players"])
        for _ in range(luck.randint(1, 3)):
            player = luck.choice(table["players"] if luck.random() < 0.9 else NAMES)
            result = result if luck.random() < 0.6 else self.some_result(luck, table["players"])
            if self.send(act("report", **where, player=player, result=result)):
                REACHED["two reports agree"] += self.events[-1]["type"] == "result_confirmed"

    def decide(self, luck):
        where, table = self.some_table(luck, pending=0.2)
        word = luck.choice(
            [{"result": None}, {"record": game_record(table["players"], self.setup["game"])}]
            + [{"result": self.some_result(luck, table["players"])}] * 4
        )
        if self.send(act("set_result", **where, **word)) and table["result"]:
            REACHED["a late correction"] += where["heat"] < self.tables()[-1][0]["heat"]
            REACHED["a correction after the end"] += self.state["finished"]

    def complete(self, luck):
        for heat, table in self.tables():
            if table["status"] not in SETTLED:
                result = {"scores": {name: luck.randrange(30) for name in table["players"]}}
                where = {"heat": heat["heat"], "table": table["table"]}
                assert self.send(act("set_result", **where, result=result))

    def cancel(self, luck):
        where, _ = self.some_table(luck, pending=0.8)
        kinds = [act("cancel_heat"), act("cancel_table", **where), act("finish")]
        self.send(luck.choices(kinds, [2, 3, len(self.state["heats"]) > 1])[0])

    def end(self, luck):
        self.complete(luck)
        if self.send(act("finish")):
            self.decide(luck)
        if self.state["finished"] and self.tables() and luck.random() < 0.8:
            assert self.send(act("set_result", **self.some_table(luck)[0], result=None))

    @invariant()
    def nobody_sits_twice_in_a_heat(self):
        for heat in self.state["heats"]:
            seated = [name for table in heat["tables"] for name in table["players"]]
            assert len(seated) == len(set(seated))

    @invariant()
    def the_standings_are_those_of_the_confirmed_results(self):
        request = {key: self.state[key] for key in ("points", "tiebreaks", "rank_by")}
        request |= {"entrants": [player["name"] for player in self.state["players"]]}
        expected = hornref.standings(request | {"results": self.results()})
        assert self.answer["standings"] == expected["standings"]

    @invariant()
    def the_organiser_can_go_on_to_a_finish(self):
        closing = [act("cancel_heat") for heat in self.state["heats"] if not heat["started"]]
        closing += [
            act("cancel_table", heat=heat["heat"], table=table["table"])
            for heat, table in self.tables()
            if table["status"] not in SETTLED
        ]
        ending = [] if self.state["finished"] else [*closing, act("finish")]
        assert after(self.answer, *ending)["state"]["finished"]

    def teardown(self):
        if not hasattr(self, "answer"):
            return
        many = self.answer | {"events": self.events, "recorded": self.recorded}
        assert after(self.first, *self.actions) == many, "one request equals many"
        assert after(self.first, *json.loads(json.dumps(self.recorded))) == many
        assert_matches("TournamentResolution", after(self.first, *self.recorded, language="ja"))
        record = {"format": 1, "tournament": self.setup, "actions": self.recorded}
        claim = {"standings": self.answer["standings"]}
        assert_matches("TournamentRecord", record | claim)
        assert hornref.verify_tournament(record | claim) == {"valid": True, "errors": [], **claim}


CASES = [
    *("a latecomer", "a drop-out", "a return", "a removal", "a cut", "two reports agree"),
    *("a late correction", "a correction after the end", "roster", "results"),
    *("result_disputed", "player_moved", "table_cancelled", "table_reopened", "heat_cancelled"),
    *("tournament_finished", "doubtful_result", "tie_at_cut", "cut_changed"),
    *("invalid_table_size", "results_missing", "not_at_table", "already_confirmed"),
]


@pytest.mark.parametrize("count", [30, pytest.param(150, marks=pytest.mark.slow)])
def test_a_tournament_holds_whatever_is_done_in_any_order(count):
    REACHED.clear()
    limits = settings(max_examples=count, stateful_step_count=50, deadline=None, derandomize=True)
    run_state_machine_as_test(Evening, settings=limits)
    print({case: REACHED[case] for case in CASES})
    assert [case for case in CASES if not REACHED[case]] == []
