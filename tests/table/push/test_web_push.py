"""Pushes, as a push service on loopback gets them. No real one is reached."""

import secrets
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from hornref.table.push.services import PushServices, contact_for, new_private_key
from tests.support.programs import wait_until
from tests.table.people import Person, gather, onlooker, play_out, stand_in_for

pytestmark = pytest.mark.slow

CHEAPEST = {"row_choice": "cheapest"}


def test_a_player_without_a_tab_hears_of_a_join_their_turn_and_the_end(impatient, pushes):
    (ann,), bob = gather(impatient, "Ann", start=False), Person(impatient, "Bob")
    mailbox = pushes.mailbox().subscribe(ann)
    ann.do("bots", {"bot": "random"})
    ann.do("remove", {"name": "Bruno"})
    bob.join(ann.game)
    joined = mailbox.next()
    ann.do("start")
    turn = mailbox.next()
    bob.move()
    bob.do("leave")
    end = mailbox.next()

    texts = ["Bob joined.", "It is your move.", "The game is over. You win!"]
    for push, text in zip([joined, turn, end], texts, strict=True):
        headers, claims = push.pop("headers"), push.pop("claims")
        key = ann.http.get("/api/hello").json()["push_key"]
        assert push == {
            "game": ann.game,
            "path": f"/g/{ann.game}",
            "title": "Haudegen",
            "text": text,
            "language": "en",
            "key": key,
        }
        assert (claims["aud"], claims["sub"]) == (f"https://{pushes.host}", "https://example.com")
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "86400")
        assert "Topic" not in headers
        push["signature"] = headers["Authorization"]
        assert ann.game not in str(headers)
    assert joined["signature"] == turn["signature"] == end["signature"]


def test_each_browser_is_told_in_its_own_language_also_after_a_switch(impatient, pushes):
    ann, bob = gather(impatient, "Ann", "Bob", start=False)
    ann.http.headers["Accept-Language"] = "de-CH, en;q=0.5"
    anns, bobs = pushes.mailbox().subscribe(ann), pushes.mailbox().subscribe(bob)
    bob.http.post("/api/language", json={"language": "ja"}).raise_for_status()
    Person(impatient, "{player}").join(ann.game)
    assert anns.next()["text"] == "{player} ist dabei."
    assert bobs.next()["text"] == "{player}が参加しました。"
    ann.do("remove", {"name": "Bob"})
    assert bobs.next()["text"] == "ホストがあなたをこのゲームから外しました。"


def test_the_log_has_the_reason_that_a_service_gives_on_one_line(impatient, pushes):
    ann, _ = gather(impatient, "Ann", "Bob", start=False)
    pushes.mailbox(answer=(403, {}), reason=b'{"reason":\n"BadJwtToken"}').subscribe(ann)
    ann.do("start")
    wait_until(lambda: """403 '{"reason":\\n"BadJwtToken"}'""" in impatient.log, "the reason")


@pytest.mark.parametrize("site", ["localhost", "192.168.1.20", "[::1]", "pi.local", "a.localhost"])
def test_a_signature_names_no_contact_that_is_unknown_on_the_internet(site):
    assert contact_for(site) == "https://example.com"
    assert contact_for("cards.example.org") == "https://cards.example.org"


def test_nothing_is_pushed_while_the_player_is_looking(impatient, pushes):
    (ann,) = gather(impatient, "Ann", start=False)
    mailbox = pushes.mailbox().subscribe(ann)
    with ann.listening(page="tab"):
        Person(impatient, "Bob").join(ann.game)
        ann.do("here", {"page": "tab", "visible": False})
        Person(impatient, "Cy").join(ann.game)
        assert mailbox.next()["text"] == "Cy joined."


@pytest.mark.slow
def test_a_phone_that_went_quiet_without_a_word_is_away_and_hears_of_its_turn(impatient, pushes):
    ann, bob = gather(impatient, "Ann", "Bob", start=False)
    mailbox = pushes.mailbox().subscribe(bob)
    with bob.listening(page="phone"):
        ann.do("start")
        assert mailbox.next()["text"] == "It is your move."
        ann.wait_until("away", ["Ann", "Bob"])


def test_the_old_browser_hears_of_a_stand_in_and_of_a_handover_while_the_new_one_looks(
    impatient, pushes
):
    ann, bob = gather(impatient, "Ann", "Bob")
    mailbox, phone = pushes.mailbox().subscribe(bob), onlooker(impatient, ann.game)
    stand_in_for(ann, "Bob")
    assert mailbox.next()["text"] == "A bot is playing for you until you come back."
    link = {"secret": secrets.token_urlsafe(32)}
    bob.do("link", link)
    with phone.listening():
        phone.do("claim", link)
        assert mailbox.next()["text"] == "Your seat was opened on another device."


def test_a_service_that_hangs_delays_no_move_and_then_gets_only_the_newest(impatient, pushes):
    ann, bob = gather(impatient, "Ann", "Bob", start=False, game="hornochsen", options=CHEAPEST)
    mailbox = pushes.mailbox().subscribe(ann)
    mailbox.may_answer.clear()
    ann.do("start")
    mailbox.next()
    play_out([ann, bob])
    mailbox.may_answer.set()
    # On a slow machine, the table may have given up waiting and tried again.
    texts = list(iter(lambda: mailbox.next()["text"][:16], "The game is over"))
    assert len(texts) <= 2


def test_a_subscription_that_is_gone_is_dropped(impatient, pushes):
    ann, _ = gather(impatient, "Ann", "Bob", start=False)
    mailbox = pushes.mailbox(answer=(410, {})).subscribe(ann)
    with closing(sqlite3.connect(impatient.db)) as connection:
        query = "SELECT 1 FROM subscriptions WHERE endpoint = ?", [mailbox.endpoint]
        assert connection.execute(*query).fetchall()
        ann.do("start")
        wait_until(lambda: not connection.execute(*query).fetchall(), "the subscription to go")


@pytest.mark.slow
def test_a_push_is_tried_again_after_a_passing_failure(impatient, pushes):
    ann, _ = gather(impatient, "Ann", "Bob", start=False)
    mailbox = pushes.mailbox(answer=(503, {})).subscribe(ann)
    ann.do("start")
    assert mailbox.next()["text"] == mailbox.next()["text"] == "It is your move."
    mailbox.answer = (201, {})


def test_a_redirect_is_not_followed(impatient, pushes):
    ann, _ = gather(impatient, "Ann", "Bob", start=False)
    elsewhere = pushes.mailbox()
    pushes.mailbox(answer=(307, {"Location": elsewhere.endpoint})).subscribe(ann)
    ann.do("start")
    wait_until(lambda: "failed: 307" in impatient.log, "the failure")
    assert elsewhere.requests.empty()


def test_an_unlisted_address_or_a_bad_key_is_refused_and_nothing_connects(impatient, pushes):
    ann, _ = gather(impatient, "Ann", "Bob", start=False)
    good = pushes.mailbox().subscribe(ann)
    body = {"endpoint": good.endpoint, **good.keys}
    with socket.create_server(("127.0.0.1", 0)) as unlisted:
        other = f"127.0.0.1:{unlisted.getsockname()[1]}"
        for change in [
            {"endpoint": f"https://{other}/"},
            {"endpoint": f"https://{pushes.host}@{other}/"},
            {"endpoint": f"http://{pushes.host}/"},
            {"p256dh": good.keys["auth"]},
            {"auth": "ä"},
        ]:
            assert ann.http.post("/api/push", json=body | change).status_code == 400
        assert Person(impatient, None).http.post("/api/push", json=body).status_code == 403
        ann.do("start")
        good.next()
        unlisted.setblocking(False)
        with pytest.raises(BlockingIOError):
            unlisted.accept()


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("https://a.push.example:8443/a", True),
        ("https://a.push.example/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.example/a", False),
        ("https://fcm.googleapis.com@other.example/a", False),
        ("https://other.example\\.push.apple.com/a", False),
        ("https://other.example/.push.apple.com/a", False),
        ("https://other.example#.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nb", False),
    ],
)
def test_the_list_of_services_is_matched_by_the_whole_host(endpoint, is_allowed):
    """Only the text is looked at. Nothing is sent."""
    services = PushServices(new_private_key(), ["*.push.example:8443"])
    assert (services.service_of(endpoint) is not None) == is_allowed
