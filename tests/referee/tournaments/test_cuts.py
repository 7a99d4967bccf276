import pytest

from hornref.referee.tournaments import stages
from hornref.referee.tournaments.stages import Cut

FIELDS = {1: set("abcd"), 2: set("ab")}


def standings(**ranks):
    return [{"name": name, "rank": rank, "games": 1} for name, rank in ranks.items()]


def test_a_cut_opens_the_next_stage_and_none_can_be_skipped():
    assert [stages.next_stage(FIELDS, is_cut=is_cut) for is_cut in (False, True)] == [2, 3]
    assert [stages.can_seat(stage, FIELDS) for stage in (3, 4)] == [True, False]
    assert not stages.can_seat(101, {100: set("ab")})


@pytest.mark.parametrize(("stage", "names"), [(1, "bce"), (2, "b"), (3, "bce")])
def test_a_stage_that_has_begun_is_closed(stage, names):
    assert stages.eligible("bce", stage, FIELDS) == list(names)


def test_a_tie_counts_only_across_the_cut():
    lines = standings(a=1, b=2, c=2, d=4)
    assert stages.tie_at_cut(lines, "ac") == Cut(["c"], ["b"])
    assert stages.tie_at_cut(lines, "abc") is None


@pytest.mark.parametrize(
    ("seated", "change"),
    [("ab", None), ("ac", None), ("ad", Cut(["d"], ["b"])), ("bc", Cut(["c"], ["a"]))],
)
def test_a_cut_has_changed_if_someone_outside_now_ranks_higher(seated, change):
    assert stages.changed_cut(standings(a=1, b=2, c=2, d=4), seated) == change


def test_a_bye_to_a_later_stage_changes_no_cut():
    lines = [*standings(a=1, b=2), {"name": "c", "rank": 3, "games": 0}]
    assert stages.changed_cut(stages.without_byes(lines), "ac") is None


def test_only_those_of_its_stage_are_missed_in_a_heat():
    heats = [(1, "abc"), (2, "a")]
    assert list(map(list, stages.absentees(heats, FIELDS, "abcde"))) == [["d", "e"], ["b"]]
