"""What is said of a game: that it is true, and that every message comes up."""

import re
from random import Random

import pytest

import hornref
from hornref.words.language import CODES, Language
from hornref.words.update import template
from tests.games.kits import KITS
from tests.games.match import views_of
from tests.games.rhino_hero import positions as rhino
from tests.games.rhino_hero_tabletop import positions as real
from tests.games.six_nimmt.positions import choose, play, plays, position
from tests.support.playing import act, resolve
from tests.words.refusals import REFUSALS, refused

NAMES = ["ann", "bob", "cy", "dee"]
TABLE = position("10 11 12 13 14 | 20 | 30 | 44", "15 3 55 | 21 60 70 | 31 2 90")


def texts(part):
    return [event["text"] for event in part["events"]]


def test_a_turn_as_its_player_an_onlooker_and_the_host_hear_it():
    answer = resolve(TABLE, *plays(15, 21), views=True, language="en")
    assert texts(answer) == ["ann puts the 15 face down.", "bob puts the 21 face down."]
    assert texts(answer["views"]["ann"]) == [
        "You put the 15 face down.",
        "bob puts a card face down.",
    ]
    assert answer["spectator_view"]["text"]["prompt"] == "Waiting for cy to play a card."

    answer = resolve(answer["state"], play("cy", 31), views=True, language="en")
    assert texts(answer["views"]["ann"]) == [
        "cy puts a card face down.",
        "The cards are turned over: 15 from you, 21 from bob, and 31 from cy.",
        "Yours is the sixth card in row 1, so you take 10, 11, 12, 13, and 14: 11 heads.",
        "Your 15 goes in row 1.",
        "bob's 21 goes in row 2.",
        "cy's 31 goes in row 3.",
    ]
    assert answer["views"]["ann"]["text"] == {
        "table": "Round 1, turn 9 of 10\n"
        "Row 1: 15 (2 heads)\n"
        "Row 2: 20 21 (4 heads)\n"
        "Row 3: 30 31 (4 heads)\n"
        "Row 4: 44 (5 heads)\n"
        "Taken by you this round: 10 11 12 13 14 (11 heads)\n"
        "Heads so far: 11 for you, 0 for bob, and 0 for cy.\n"
        "Your cards (heads): 3(1) 55(7)",
        "prompt": "Which card do you play?",
        "actions": ["Play the 3", "Play the 55"],
    }


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("en", ["Take row 1 (1 head)", "Take row 4 (5 heads)"]),
        ("de", ["Reihe 1 nehmen (1 Hornochse)", "Reihe 4 nehmen (5 Hornochsen)"]),
        (
            "fr",
            ["Ramasser la rangée 1 (1 tête de bœuf)", "Ramasser la rangée 4 (5 têtes de bœuf)"],
        ),
        ("ja", ["1列目を引き取る（牛1頭）", "4列目を引き取る（牛5頭）"]),  # noqa: RUF001
    ],
)
def test_rows_count_from_one_and_heads_have_their_plural(code, labels):
    answer = resolve(position("12 | 20 | 30 | 44"), *plays(1, 60), views=True, language=code)
    view = answer["views"]["ann"]
    assert [action["row"] for action in view["legal_actions"][::3]] == [0, 3]
    assert view["text"]["actions"][::3] == labels


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        ("hornochsen", {}, "The game lasts one round.", "total reaches"),
        ("haudegen", {}, "total reaches 70 heads", "The game lasts"),
        ("six_nimmt", {"tactics": True}, "numbered 1 to 24", "The 55"),
        ("hornochsen", {"row_choice": "cheapest"}, "row with the fewest heads", "your choice"),
        ("hornochsen", {"both_ends": True}, "grow at both ends", "closest below it"),
        ("rhino_hero", {}, "Everyone starts with 7 roofs.", "changes direction"),
    ],
)
def test_the_rules_are_those_of_the_options(game, options, said, unsaid):
    setup = {"game": game, "players": NAMES[:2], "options": options, "language": "en"}
    rules = hornref.new(setup)["rules"]
    assert said in rules
    assert unsaid not in rules


def test_a_ranking_that_the_scores_do_not_explain_comes_with_its_rule():
    def ending(state, *actions):
        return resolve(state, *actions, language="en")["events"][-1]["text"]

    last_turn = position(hands="1 | 50 | 60")
    turn = [*plays(1, 50, 60), choose("ann", 0)]
    assert "comes last" not in ending(last_turn, *turn)
    assert ending(last_turn, act("resign", "cy"), *turn[:2], turn[3]) == (
        "That was the last round. The result: 1. bob (0 heads), 2. ann (3 heads), and "
        "3. cy (0 heads). Whoever gave up comes last. bob wins!"
    )
    assert "most symbols" in ending(rhino.position("1 2 | 3 4 | 20 21"), act("collapse", "ann"))

    gift = [rhino.roof("ann", 17), rhino.give("bob", 1), act("collapse", "ann")]
    finished = ending(rhino.position("17 | 1 2 5 | 3 4 6", **rhino.WALLS_UP), *gift)
    assert finished.startswith("ann was the first to run out of roofs.")


def test_a_tower_and_those_who_still_build_it():
    tower = rhino.floors((2, 17, 11), (2,))
    state = rhino.position("1 2 | 3 4 | 5 6 | 7 8", tower=tower, phase="place_roof")
    answer = resolve(state, act("resign", "bob"), views=True, language="en")
    assert answer["views"]["cy"]["text"]["table"].splitlines() == [
        "The tower has 2 floors.",
        "Roofs (walls), from the bottom: double + skip (2) and no roof yet (2).",
        "Walls left: 24. Roofs in the pile: 21.",
        "Roofs in hand: 2 for ann, 2 for bob, 2 for you, and 2 for dee.",
        "Play goes clockwise: ann → you → dee",
        "Your roofs: 5 (plain, 2 walls) and 6 (plain, 1 wall).",
        "No longer playing: bob.",
    ]


def games(kit, count, names=NAMES):
    """Seeded games as (setup, actions), with time-outs, late moves and interruptions."""
    for number in range(count):
        rng = Random(number)
        setup = {"game": rng.choice(kit.GAMES), "players": names[: rng.randint(2, 4)]}
        setup["options"] = kit.random_options(rng)
        if hasattr(kit, "deal"):
            setup |= rng.choice([{"seed": number}, {"seed": number}, {"dealer": "host"}])
        answer, actions = hornref.new(setup | {"views": True}), []
        while not answer["result"]:
            actions.append(_any_action(kit, answer, rng, interrupts=number % 2))
            answer = resolve(answer["state"], actions[-1], views=True)
        yield setup, actions


def _any_action(kit, answer, rng, interrupts):
    state, luck = answer["state"], rng.random()
    if state["phase"] == "deal":
        return kit.host_action(state, rng)
    player = rng.choice(answer["awaiting"])
    move = rng.choice(answer["views"][player]["legal_actions"])
    if luck < 0.04 and interrupts:
        return kit.interruption(state, rng) or move
    if luck > 0.96 and kit.HAS_TIMEOUTS:
        return act("timeout", rng.choice(state["players"]), step=state["step"])
    return move | {"step": 1} if 0.5 < luck < 0.52 else move


def told(setup, actions, code):
    """The rules, and every text of every frame."""
    yield hornref.new(setup | {"language": code})["rules"]
    record = {"format": 1, "setup": setup, "actions": actions, "views": True, "language": code}
    for frame in hornref.replay(record)["frames"]:
        yield from texts(frame)
        for view in views_of(frame).values():
            yield from (*texts(view), view["text"]["table"], view["text"]["prompt"])
            yield from view["text"]["actions"]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
def test_a_name_stays_text_whatever_it_holds(kit, code):
    odd = dict(
        zip("QXYZ", ["{player}", "%s %(card)d 100%", "{0.__class__} }{", "<b>$1\\1"], strict=True)
    )
    plain_names, odd_names = ([f"#{name}#" for name in names] for names in (odd, odd.values()))
    pairs = zip(games(kit, 2, plain_names), games(kit, 2, odd_names), strict=True)
    for plain, hostile in pairs:
        expected = [re.sub("(?<=#)[QXYZ](?=#)", lambda m: odd[m[0]], t) for t in told(*plain, code)]
        assert list(told(*hostile, code)) == expected
        assert any("#{player}#" in text for text in expected)


RARE_MOMENTS = [
    (real.on_a_double(2), [act("report_gift", "ann")]),
    (position(game="haudegen"), [play("ann", 1)]),
]


def test_every_message_comes_up(monkeypatch):
    """But for those of advice, tournaments and the hosts, which have their own tests.
    So none is dead, and none fails."""
    said = set()
    for name in "say", "say_count":
        say = getattr(Language, name)

        def spy(self, message, /, *more, say=say, **values):
            said.add(message)
            return say(self, message, *more, **values)

        monkeypatch.setattr(Language, name, spy)

    for kit, count in zip(KITS.values(), (16, 30, 30), strict=True):
        for game in games(kit, count):
            assert all(told(*game, "en"))
    for state, actions in RARE_MOMENTS:
        resolve(state, *actions, views=True, language="en")
    for case in REFUSALS:
        refused(*case[:-1], "en")

    elsewhere = re.compile("table/|club/|.*/advice/|referee/tournaments/")
    messages = (m for m in template() if not all(elsewhere.match(file) for file, _ in m.locations))
    assert {m.id[0] if m.pluralizable else m.id for m in messages} - said == set()
