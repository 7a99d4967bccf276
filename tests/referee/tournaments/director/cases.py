"""Each way in which an action is refused: the tournament, the actions, the code and the pointer."""

from tests.referee.tournaments.director.evening import (
    NAMES,
    TABLES,
    act,
    after,
    entered,
    game_record,
    played,
    report,
    scores,
    set_result,
    started,
)

FIRST = scores(TABLES[0])
START, SEAT, FINISH = act("start_heat"), act("seat_heat"), act("finish")
FINAL = [act("seat_heat", top=4), START]
ONLY_FOURS = {"4": [3, 2, 1, 0]}


def by_record(record):
    return act("set_result", heat=1, table=1, record=record)


def move(player, **keys):
    return act("move", player=player, **keys)


def long_evening():
    heat = [act("seat_heat", tables=[NAMES[:2]]), START]
    return after(entered(), *heat * 100)


REFUSALS = [
    (entered, [act("enter", player="ann")], "already_entered", "player"),
    (entered, [act("withdraw", player="anne")], "unknown_player", "player"),
    (started, [act("withdraw", player="ann")] * 2, "already_withdrawn", "player"),
    (played, [FINISH, act("enter", player="ida")], "tournament_finished", "type"),
    (played, [FINISH, SEAT], "tournament_finished", "type"),
    (long_evening, [SEAT], "tournament_full", "type"),
    (lambda: entered(["ann"]), [SEAT], "too_few_players", "type"),
    (lambda: entered(NAMES[:3], table_size=2), [SEAT], "invalid_table_size", "type"),
    (lambda: entered(NAMES[:7], points=ONLY_FOURS), [SEAT], "invalid_table_size", "type"),
    (lambda: started(points=ONLY_FOURS), [move("ann", table=2)], "invalid_table_size", "player"),
    (
        lambda: entered(game="rhino_hero"),
        [act("seat_heat", table_size=8)],
        "invalid_table_size",
        "table_size",
    ),
    (entered, [act("seat_heat", tables=[["ann"]])], "invalid_table_size", "tables/0"),
    (entered, [act("seat_heat", tables=[NAMES[:2]] * 2)], "seated_twice", "tables/1/0"),
    (played, [*FINAL, act("seat_heat", tables=[["ann", "hal"]])], "missed_cut", "tables/0/1"),
    (played, [act("seat_heat", top=3, tables=TABLES)], "missed_cut", "tables"),
    (started, [act("seat_heat", pairing="swiss")], "results_missing", "pairing"),
    (started, [act("seat_heat", top=4, partial=True)], "results_missing", "top"),
    (started, [FINISH], "results_missing", "type"),
    (played, [SEAT, FINISH], "results_missing", "type"),
    (entered, [START], "no_heat", "type"),
    (started, [START], "already_started", "type"),
    (played, [SEAT, act("start_heat", heat=1)], "wrong_heat", "heat"),
    (started, [SEAT, *[act("cancel_heat", heat=2)] * 2], "wrong_heat", "heat"),
    (played, [act("cancel_heat")], "already_confirmed", "type"),
    (played, [act("cancel_table", heat=1, table=1)], "already_confirmed", "table"),
    (played, [move("ann", table=None)], "already_confirmed", "player"),
    (started, [report("ann", FIRST), move("eve", table=1)], "table_not_open", "table"),
    (started, [move("eve", table=3)], "unknown_table", "table"),
    (
        started,
        [act("withdraw", player="ann"), move("ann", table=None), move("ann", table=1)],
        "already_withdrawn",
        "player",
    ),
    (played, [*FINAL, move("hal", swap_with="dee")], "not_at_table", "swap_with"),
    (entered, [SEAT, report("ann", FIRST)], "heat_not_started", "heat"),
    (started, [report("ann", FIRST, heat=2)], "unknown_table", "heat"),
    (started, [report("eve", FIRST)], "not_at_table", "player"),
    (started, [report("ann", scores(NAMES[:5]))], "not_at_table", "result/scores/eve"),
    (started, [report("ann", scores(["ann", "bbo"]))], "unknown_player", "result/scores/bbo"),
    (started, [report("ann", scores(NAMES[:3]))], "invalid_result", "result/scores"),
    (started, [set_result(1, FIRST, forfeits=["eve"])], "not_at_table", "forfeits/0"),
    (played, [report("ann", FIRST)], "already_confirmed", "table"),
    (
        started,
        [act("cancel_table", heat=1, table=1), report("ann", FIRST)],
        "table_cancelled",
        "table",
    ),
    (
        lambda: started(rank_by="total_score"),
        [set_result(1, {"places": dict.fromkeys(TABLES[0], 1)})],
        "invalid_result",
        "result/places",
    ),
    (started, [by_record(game_record(TABLES[1]))], "wrong_record", "record/setup/players"),
    (started, [by_record(game_record(TABLES[0], "haudegen"))], "wrong_record", "record/setup/game"),
    (
        started,
        [by_record(game_record(TABLES[0], options={"rounds": 2}))],
        "wrong_record",
        "record/setup/options",
    ),
    (
        started,
        [by_record(game_record(TABLES[0]) | {"result": {"winners": ["bob"]}})],
        "invalid_record",
        "record/result",
    ),
    (
        started,
        [report("ann", scores(TABLES[0], -1, 2, 3, 4))],
        "invalid_field",
        "result/scores/ann",
    ),
    (started, [report("ann", FIRST | {"stage": 2})], "invalid_field", "result/stage"),
    (started, [act("enter", player="")], "invalid_field", "player"),
]
