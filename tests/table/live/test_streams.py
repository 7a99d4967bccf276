from contextlib import ExitStack

import pytest

from hornref.table.game.refusal import Refusal
from hornref.table.live.streams import (
    GONE,
    MAX_PER_ADDRESS,
    MAX_PER_BROWSER,
    Revision,
    Stream,
    Streams,
)
from hornref.table.live.timekeeping import TableTime
from hornref.words.language import ENGLISH
from tests.table.people import gather


@pytest.mark.slow
def test_a_browsers_oldest_stream_is_closed_when_it_opens_one_too_many(table):
    (ann,) = gather(table, "Ann", start=False)
    with ExitStack() as stack:
        oldest, *others = (stack.enter_context(ann.listening()) for _ in range(MAX_PER_BROWSER + 1))
        assert [event for event, _ in oldest] == ["snapshot", "paused"]
        ann.do("bots")
        for messages in others:
            assert [len(next(messages)[1]["seats"]) for _ in range(2)] == [1, 2]


def test_reloading_one_tab_does_not_pause_another(table):
    (ann,) = gather(table, "Ann", start=False)
    with ann.listening() as first:
        for _ in range(2 * MAX_PER_BROWSER):
            with ann.listening() as reloaded:
                next(reloaded)
        ann.do("bots")
        assert [next(first)[0] for _ in range(2)] == ["snapshot", "snapshot"]


def test_a_stream_gets_each_version_of_its_own_topic_once_as_rendered_for_its_browser():
    def revision(version):
        return Revision(version, lambda browser, language: {browser: version}, ping=dict)

    streams = Streams(TableTime(), linger=0)
    ann = Stream("cup", revision(1), "ann", ENGLISH, "home", None, page=None, is_visible=True)
    streams.open(ann)
    for topic, version in [("cup", 1), ("league", 2), ("cup", 3)]:
        streams.publish(topic, revision(version))
    assert (streams.is_connected("cup", ["ann"]), streams.is_connected("league", ["ann"])) == (
        True,
        False,
    )
    streams.close_topic("cup")
    assert list(ann) == [b'data: {"ann":1}\n\n', b'data: {"ann":3}\n\n', GONE]


def showing(value, version=1):
    return Revision(version, lambda browser, language: value, ping=dict)


def stream_of(browser, address="hall"):
    return Stream("cup", showing("a"), browser, ENGLISH, address, None, None, is_visible=True)


def test_a_version_that_looks_like_the_last_one_is_not_sent():
    streams = Streams(TableTime(), linger=0)
    streams.open(ann := stream_of("ann"))
    for version, value in enumerate("abba", start=2):
        streams.publish("cup", showing(value, version))
    streams.close_topic("cup")
    assert list(ann) == [b'data: "a"\n\n', b'data: "b"\n\n', b'data: "a"\n\n', GONE]


def test_a_hall_fits_one_address_and_a_full_address_keeps_out_no_other():
    assert MAX_PER_ADDRESS > 2 * 500
    streams = Streams(TableTime(), linger=0)
    hall = [stream_of(f"phone {number}") for number in range(MAX_PER_ADDRESS)]
    for stream in hall:
        streams.open(stream)
    with pytest.raises(Refusal, match="Too many pages"):
        streams.open(stream_of("late"))
    streams.open(stream_of("elsewhere", address="home"))
    streams.close(hall[0])
    streams.open(stream_of("late"))


def test_the_first_snapshot_counts_its_own_page_as_connected(table):
    ann, _ = gather(table, "Ann", "Bob")
    with ann.listening() as messages:
        assert next(messages)[1]["away"] == ["Bob"]
