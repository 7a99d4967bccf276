"""A client that a stock generator makes from openapi.yaml, used against a real server."""

import httpx
import pytest

import hornref
from tests.support.generated_client import generated_client, operations
from tests.support.programs import ROOT
from tests.support.spec import spec

pytestmark = pytest.mark.slow

PLAYERS = ["ann", "bob", "cy"]
OPERATIONS = operations(spec())


@pytest.fixture(scope="module")
def api(tmp_path_factory, referee):
    folder = tmp_path_factory.mktemp("generated")
    with generated_client(ROOT / "openapi.yaml", "current_client", folder, referee.url) as api:
        yield api


@pytest.fixture(scope="module")
def models(api):
    return api.models


def play(api, setup):
    end, events = api.play(setup)
    assert not any(isinstance(event, api.models.UnknownEvent) for event in events)
    return end, events


def test_it_plays_a_match_of_6_nimmt(api, models):
    setup = models.SixNimmtSetup(
        game=models.SixNimmtSetupGame.HAUDEGEN,
        players=PLAYERS,
        options=models.SixNimmtOptionsInput(rounds=2),
        seed=7,
        views=True,
    )
    end, events = play(api, setup)
    assert isinstance(end.state, models.SixNimmtState)
    assert isinstance(end.spectator_view, models.SixNimmtView)
    assert end.result.reason == "rounds"
    heads = [event.heads for event in events if isinstance(event, models.RowTakenEvent)]
    assert sum(heads) == sum(placing.score for placing in end.result.ranking) > 0


def test_it_plays_rhino_hero(api, models):
    game = models.RhinoHeroSetupGame.RHINO_HERO
    setup = models.RhinoHeroSetup(game=game, players=PLAYERS, seed="tower", views=True)
    end, events = play(api, setup)
    assert isinstance(end.state, models.RhinoHeroState)
    assert isinstance(end.spectator_view, models.RhinoHeroView)
    roofs = [event.card for event in events if isinstance(event, models.RoofPlacedEvent)]
    assert roofs == [roof for floor in end.state.tower for roof in floor.roofs] != []


def test_it_hands_a_view_to_a_bot(api, models):
    game = models.SixNimmtSetupGame.HORNOCHSEN
    setup = models.SixNimmtSetup(game=game, players=PLAYERS, seed=1, views=True)
    view = api.call("new_game", body=setup).views["ann"]
    answer = api.call("ask_bot", "greedy", body=models.BotRequest(view=view))
    assert answer.action in view.legal_actions


@pytest.mark.parametrize("name", [name for name in OPERATIONS if "requestBody" in OPERATIONS[name]])
def test_it_sends_each_example_and_reads_its_answer(api, name):
    examples = OPERATIONS[name]["responses"]["200"]["content"]["application/json"]["examples"]
    answers = api.send_examples(name)
    assert {key: answer.to_dict() for key, answer in answers.items()} == {
        key: example["value"] for key, example in examples.items()
    }


def test_it_tells_the_kinds_of_game_apart(api, models):
    kinds = {listing.id: type(listing) for listing in api.call("list_games").games}
    assert kinds["haudegen"] is models.SixNimmtListing
    assert kinds["rhino_hero"] is models.RhinoHeroListing


def test_it_reads_a_refusal(api, models):
    setup = models.SixNimmtSetup(game=models.SixNimmtSetupGame.HORNOCHSEN, players=PLAYERS)
    action = models.PlayActionInput(type_="play", player="dee", card=1)
    state = api.call("new_game", body=setup).state
    problem = api.call("resolve", body=models.ResolveRequest(state=state, actions=[action]))
    assert isinstance(problem, models.Problem)
    assert (problem.status, problem.errors[0].code) == (422, "unknown_player")


def test_it_reads_a_proxys_refusal(api, models):
    body = {
        "type": "about:blank",
        "title": "Bad Gateway",
        "status": 502,
        "detail": "",
        "errors": [],
    }
    proxy = httpx.MockTransport(lambda request: httpx.Response(502, json=body))
    with api.package.Client("http://127.0.0.1", httpx_args={"transport": proxy}) as client:
        assert api.endpoint("list_games").sync(client=client) == models.Problem.from_dict(body)


def test_it_keeps_what_a_later_release_adds(models):
    later = hornref.new({"game": "haudegen", "players": PLAYERS, "seed": 1})
    later["state"]["jokers"] = [3]
    later["events"].append({"type": "joker_drawn", "player": "ann"})
    resolution = models.Resolution.from_dict(later)
    assert isinstance(resolution.events[-1], models.UnknownEvent)
    assert models.ResolveRequest(state=resolution.state).to_dict() == {"state": later["state"]}


def test_a_choice_becomes_one_class_with_a_plain_name(models):
    assert set(models.SixNimmtSetupDealer) == {"referee", "host"}
    assert not [name for name in models.__all__ if name.endswith(("Type0", "Type1"))]
