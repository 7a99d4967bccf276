"""The most expensive requests that we could find within the limits, by what they try to exhaust.

Each makes a path, a body and the status that it must get. The tests send them too.
"""

from functools import partial
from itertools import count, islice, product
from string import ascii_letters, digits

import hornref
from benchmarks import director
from benchmarks.workloads import as_body, turn
from hornref.wire import limits

CASES = {}
ROOM = limits.MAX_BODY_BYTES - 256
# The players who resign are named once in a request, and thousands of times in its answer.
LONG_NAMES = [chr(0x1F400 + seat) * 64 for seat in range(8)]
IN_WORDS = {"views": True, "language": "fr"}


def case(make):
    CASES[make.__name__.replace("_", " ")] = make
    return make


def ten_seats(action_count, **options):
    """Eight players with the longest names have resigned, so two actions move ten players."""
    setup = {"game": "six_nimmt", "players": ["a", "b", *LONG_NAMES], "seed": "worst"}
    state = hornref.new({**setup, "options": {"rounds": 100, "row_choice": "cheapest", **options}})
    resignations = [{"type": "resign", "player": name} for name in LONG_NAMES]
    state = hornref.resolve({"state": state["state"], "actions": resignations})["state"]
    timeouts = [{"type": "timeout", "player": "ab"[index % 2]} for index in range(action_count)]
    return {"state": state, "actions": timeouts}


def ten_seats_recorded(action_count, **options):
    """The same game as a record."""
    request = ten_seats(action_count, **options)
    setup = {key: request["state"][key] for key in ("game", "players", "options", "seed")}
    resignations = [{"type": "resign", "player": name} for name in LONG_NAMES]
    return {"format": 1, "setup": setup, "actions": resignations + request["actions"]}


def long_score_sheets():
    request = ten_seats(limits.MAX_ACTIONS_WITH_VIEWS)
    request["state"]["round_scores"] = [dict.fromkeys(request["state"]["players"], 0)] * 1000
    return request


def padded(record):
    """With as many late actions as the limit allows, before the last one."""
    *first, last = record["actions"]
    late = {"type": "play", "player": "a", "card": 1, "step": 1}
    return {**record, "actions": [*first, *[late] * (limits.MAX_ACTIONS - len(first) - 1), last]}


def batch_of(request, size):
    return "/resolve/batch", as_body({"requests": [request] * size}), 200


def filled(item, *, last=b"0"):
    """A list of this item, as long as the limits allow, where a state should be."""
    containers = item.count(b"[") + item.count(b"{")
    times = min(ROOM // (len(item) + 1), (limits.MAX_CONTAINERS - 5) // (containers or 0.1))
    return b'{"state":[' + (item + b",") * int(times) + last + b"]}"


@case
def long_matches_of_resigned_players():
    return batch_of(ten_seats(1923), 13)


@case
def long_matches_with_both_ends():
    return batch_of(ten_seats(1923, both_ends=True), 13)


@case
def long_drafts_of_resigned_players():
    return batch_of(ten_seats(1923, tactics=True, draft=True), 13)


@case
def short_matches_of_resigned_players():
    return batch_of(ten_seats(125), 200)


@case
def one_match_with_views():
    return "/resolve", as_body({**ten_seats(limits.MAX_ACTIONS_WITH_VIEWS), "views": True}), 200


@case
def long_score_sheets_in_words():
    request = long_score_sheets()
    # So few actions leave room for the two who play to have long names as well.
    body = as_body({**request, **IN_WORDS})
    for seat, name in enumerate((b'"a"', b'"b"')):
        body = body.replace(name, as_body(chr(0x1F410 + seat) * 64))
    return "/resolve", body, 200


@case
def long_score_sheets_in_words_in_a_batch():
    return "/resolve/batch", b'{"requests": [%b]}' % long_score_sheets_in_words()[1], 200


@case
def drafts_in_words():
    request = ten_seats(limits.MAX_ACTIONS_WITH_VIEWS, tactics=True, draft=True)
    return "/resolve", as_body({**request, **IN_WORDS}), 200


@case
def many_drafts_in_words():
    actions_each = limits.MAX_ACTIONS_WITH_VIEWS // limits.MAX_BATCH_WITH_VIEWS
    request = ten_seats(actions_each, tactics=True, draft=True)
    return batch_of({**request, **IN_WORDS}, limits.MAX_BATCH_WITH_VIEWS)


@case
def a_replay_in_words():
    return "/replay", as_body({**ten_seats_recorded(2000), **IN_WORDS}), 413


@case
def one_long_frame_in_words():
    """A player changes their card again and again, and every view tells of it."""
    # With a longer name, fewer actions would fit into the body.
    name = LONG_NAMES[0][:33]
    setup = {"game": "haudegen", "players": ["a", "b", name, *LONG_NAMES[1:]], "seed": "worst"}
    play = {"type": "play", "player": name, "card": hornref.new(setup)["state"]["hands"][name][0]}
    actions = [play] * ((ROOM - 4096) // (len(as_body(play)) + 2))
    return "/replay", as_body({"format": 1, "setup": setup, "actions": actions, **IN_WORDS}), 413


@case
def an_analysis_with_a_long_history():
    request = {**ten_seats(0, tactics=True, draft=True), "views": True}
    view = hornref.resolve(request)["views"]["a"]
    history = [{"": "Ā"}] * (limits.MAX_CONTAINERS - 1000)
    return "/analyse", as_body({"view": view, "history": history, "language": "ja"}), 200


def review_of_low_hands(player_count):
    """As many rounds as fit, in which the player must choose a row after every card."""
    players = ["a", *digits[1:player_count]]
    hands = {player: range(10 * seat + 10, 10 * seat, -1) for seat, player in enumerate(players)}
    rows = [[101], [102], [103], [104]]
    a_round = [{"type": "deal_cards", "hands": {p: [*hands[p]] for p in players}, "rows": rows}]
    for cards in zip(*hands.values(), strict=True):
        plays = zip(players, cards, strict=True)
        a_round += [{"type": "play", "player": player, "card": card} for player, card in plays]
        a_round.append({"type": "choose_row", "player": "a", "row": 0})
    rounds = limits.max_reviewed_rounds(player_count)
    setup = {"game": "six_nimmt", "players": players, "dealer": "host"}
    record = {"format": 1, "setup": {**setup, "options": {"rounds": 100}}}
    record = padded({**record, "actions": a_round * rounds})
    return "/review", as_body({**record, "player": "a", "language": "ja"}), 200


@case
def a_review_of_many_rounds_of_two():
    return review_of_low_hands(2)


@case
def a_review_of_many_rounds_of_ten():
    return review_of_low_hands(10)


@case
def a_review_of_the_last_of_many_drafts():
    record = padded(ten_seats_recorded(4000, tactics=True, draft=True))
    return "/review", as_body({**record, "player": "a", "round": 100, "language": "ja"}), 200


@case
def long_score_sheets_with_views():
    request = long_score_sheets()
    return "/resolve", as_body({**request, "views": True}), 200


def _with_score_sheet(players, rounds):
    state = hornref.new({"game": "six_nimmt", "players": list(players), "seed": "worst"})["state"]
    return {"state": {**state, "round_scores": [dict.fromkeys(players, 0)] * rounds}}


@case
def many_score_sheets():
    return batch_of(_with_score_sheet("ab", 240), limits.MAX_BATCH)


@case
def many_score_sheets_with_views():
    request = _with_score_sheet("abcdefghij", 650)
    return batch_of({**request, "views": True}, limits.MAX_BATCH_WITH_VIEWS)


@case
def late_actions():
    late = {"type": "play", "player": "ann", "card": 1, "step": 1}
    return "/resolve", as_body({**turn(), "actions": [late] * limits.MAX_ACTIONS}), 200


@case
def deals_that_are_read_and_then_refused():
    deal = {"type": "deal_cards", "hands": dict.fromkeys(ascii_letters[:11], ()), "rows": []}
    return "/resolve", as_body({**turn(), "actions": [deal] * 21_000}), 422


@case
def requests_that_fail_in_many_ways():
    typos = dict.fromkeys(["round_scorez", "change_cardz", "playerz", "\u200b" * 64], 1)
    options = ["rounds", "max_score", "change_card", "row_choice", "tactics", "draft", "both_ends"]
    keys = ["format", "seed", "step", "players", "round", "phase", "rows", "hands", "deck"]
    state = {**dict.fromkeys(keys, "\u200b" * 64), **typos, "game": "six_nimmt"}
    state["options"] = {**dict.fromkeys(options, "\u200b" * 64), **typos}
    return batch_of({"state": state, "actions": [{"typ": 1, **typos}]}, limits.MAX_BATCH)


@case
def states_with_many_defects():
    pile = [1] * 104
    state = {"game": "six_nimmt", "players": ["a", "b"], "rows": [pile] * 9}
    return batch_of({"state": {**state, "hands": dict.fromkeys("abcdefghi", pile)}}, 1000)


def _about_a_tournament(make):
    return "/tournaments/resolve", as_body(make()), 200


for each in director.WORST:
    CASES[f"a tournament: {each.__name__.replace('_', ' ')}"] = partial(_about_a_tournament, each)


@case
def nested_lists():
    return "/resolve", filled(b"[[[[]]]]"), 400


@case
def small_objects():
    return "/resolve", filled('{"":"ĀĀ"}'.encode(), last='"🐄"'.encode()), 400


@case
def small_objects_among_strings():
    objects = '{"":"Ā"},'.encode() * (limits.MAX_CONTAINERS - 5)
    strings = '"Ā",'.encode() * ((ROOM - len(objects)) // 5)
    return "/resolve/batch", b'{"requests":[[' + objects + strings + '"🐄"]]}'.encode(), 200


@case
def small_objects_with_keys_of_their_own():
    keys = islice(product(map(chr, range(0x100, 0x800)), repeat=2), ROOM // 14)
    return "/resolve", as_body(["🐄", *({"".join(key): "Ā"} for key in keys)]), 400


@case
def floats():
    return "/resolve", filled(b"1.0"), 400


@case
def long_numbers():
    return "/resolve", filled(b"9" * 4300), 400


@case
def unknown_keys():
    keys = (
        "".join(key) for size in count(1) for key in product(ascii_letters + digits, repeat=size)
    )
    return "/resolve", as_body(dict.fromkeys(islice(keys, 480_000), 0)), 400


@case
def brackets_in_strings():
    return "/resolve", filled(b'"]]"', last=b"[]," * 40 + b"0"), 400


@case
def strings_and_then_a_lone_surrogate():
    return "/resolve", filled(b'"a"', last=rb'"\ud800"'), 400


@case
def strings_and_then_a_repeated_key():
    return "/resolve", filled('"Ā"'.encode(), last=b'{"a":1,"a":2}'), 400


@case
def objects_and_then_a_repeated_key():
    return "/resolve", filled(b'{"a":1,"b":2}', last=b'{"a":1,"a":2}'), 400


@case
def strings_and_then_nan():
    return "/resolve", filled(b'""', last=b"NaN"), 400
