"""The order of the players while a later stage is being played."""

from copy import deepcopy

from hornref.referee.tournaments.operations import standings
from hornref.referee.tournaments.stages import seated_order

HEAT = {"places": {"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, "g": 6, "h": 6, "i": 9}}
SEMIS = {2: "abcdeg"}


def ranked(*results):
    return standings({"results": [HEAT, *results]})["standings"]


def order(fields, *results):
    lines = seated_order(ranked(*results), fields)
    return " ".join(f"{line['name']}{line['rank'] or ''}" for line in lines)


def semi(**places):
    return {"stage": 2, "places": places}


def test_before_any_result_the_seated_lead_and_a_tie_at_the_cut_moves_below_it():
    assert order(SEMIS) == "a b c d e g f7 h7 i9"


def test_those_still_playing_stand_just_before_the_finished_tables_loser():
    assert order(SEMIS, semi(e=1, d=2, a=3)) == "e1 d2 b c g a6 f7 h7 i9"


def test_they_stand_before_all_who_share_the_last_rank():
    assert order({2: "afgbc"}, semi(a=1, f=2, g=2)) == "a1 b c f4 g4 d6 e7 h8 i9"


def test_the_latest_seat_counts():
    assert order({3: "ei", 2: "abcdeg"}, semi(e=1, d=2, a=3)) == "e i d3 b c g a7 f8 h8"


def test_a_waiting_player_has_no_figures_and_the_standings_stay_as_they_were():
    lines = ranked(semi(e=1, d=2, a=3))
    before = deepcopy(lines)
    assert seated_order(lines, SEMIS)[2] == {"name": "b", "rank": None, "stage": 2}
    assert lines == before


def test_nothing_moves_once_everyone_has_a_result():
    lines = ranked(semi(e=1, d=2, a=3), semi(g=1, c=2, b=3))
    assert seated_order(lines, {1: "abcdefghi", **SEMIS}) == lines
    assert seated_order([], {}) == []
