"""A client that a stock generator makes from openapi.yaml, used against a real server."""

import importlib
import subprocess
import sys

import httpx
import pytest
import yaml

import hornref
from tests.support.programs import DEADLINE, ROOT
from tests.support.spec import spec

PLAYERS = ["ann", "bob", "cy"]
OPERATIONS = {
    operation["operationId"]: operation
    for path in spec()["paths"].values()
    for operation in path.values()
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    # The hooks only format what was generated.
    (folder / "config.yaml").write_text(yaml.safe_dump({"post_hooks": []}))
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", ROOT / "openapi.yaml", "--config", "config.yaml", "--meta", "none"]
    subprocess.run(command, cwd=folder, check=True, timeout=DEADLINE)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("hornref_client")


@pytest.fixture(scope="module")
def models(package):
    return importlib.import_module("hornref_client.models")


def endpoint(operation_id):
    tag = OPERATIONS[operation_id]["tags"][0].lower()
    return importlib.import_module(f"hornref_client.api.{tag}.{operation_id}")


@pytest.fixture(scope="module")
def call(package, referee):
    with package.Client(referee.url, timeout=DEADLINE, httpx_args={"trust_env": False}) as client:
        yield lambda name, *path, **body: endpoint(name).sync(*path, client=client, **body)


def play(call, models, setup):
    """Returns each state and legal action as it came. Every answer must survive the client."""
    resolution = call("new_game", body=setup)
    assert resolution.to_dict() == hornref.new(setup.to_dict())
    events = list(resolution.events)
    while resolution.result is None:
        action = resolution.views[resolution.awaiting[0]].legal_actions[0]
        request = models.ResolveRequest(state=resolution.state, actions=[action], views=True)
        resolution = call("resolve", body=request)
        assert resolution.to_dict() == hornref.resolve(request.to_dict())
        events += resolution.events
    assert not any(isinstance(event, models.UnknownEvent) for event in events)
    return resolution, events


def test_it_plays_a_match_of_6_nimmt(call, models):
    setup = models.SixNimmtSetup(
        game=models.SixNimmtSetupGame.HAUDEGEN,
        players=PLAYERS,
        options=models.SixNimmtOptionsInput(rounds=2),
        seed=7,
        views=True,
    )
    end, events = play(call, models, setup)
    assert isinstance(end.state, models.SixNimmtState)
    assert isinstance(end.spectator_view, models.SixNimmtView)
    assert end.result.reason == "rounds"
    heads = [event.heads for event in events if isinstance(event, models.RowTakenEvent)]
    assert sum(heads) == sum(placing.score for placing in end.result.ranking) > 0


def test_it_plays_rhino_hero(call, models):
    game = models.RhinoHeroSetupGame.RHINO_HERO
    setup = models.RhinoHeroSetup(game=game, players=PLAYERS, seed="tower", views=True)
    end, events = play(call, models, setup)
    assert isinstance(end.state, models.RhinoHeroState)
    assert isinstance(end.spectator_view, models.RhinoHeroView)
    roofs = [event.card for event in events if isinstance(event, models.RoofPlacedEvent)]
    assert roofs == [roof for floor in end.state.tower for roof in floor.roofs] != []


def test_it_hands_a_view_to_a_bot(call, models):
    game = models.SixNimmtSetupGame.HORNOCHSEN
    setup = models.SixNimmtSetup(game=game, players=PLAYERS, seed=1, views=True)
    view = call("new_game", body=setup).views["ann"]
    answer = call("ask_bot", "greedy", body=models.BotRequest(view=view))
    assert answer.action in view.legal_actions


@pytest.mark.parametrize("name", [name for name in OPERATIONS if "requestBody" in OPERATIONS[name]])
def test_it_sends_each_example_and_reads_its_answer(call, models, name):
    operation = OPERATIONS[name]
    request = operation["requestBody"]["content"]["application/json"]
    answers = operation["responses"]["200"]["content"]["application/json"]["examples"]
    path = [each["example"] for each in operation.get("parameters", ()) if each["in"] == "path"]
    for key, example in request["examples"].items():
        component = request["schema"]["$ref"].rpartition("/")[2]
        if union := spec()["components"]["schemas"][component].get("discriminator"):
            tag = example["value"][union["propertyName"]]
            component = union["mapping"][tag].rpartition("/")[2]
        body = getattr(models, component).from_dict(example["value"])
        assert call(name, *path, body=body).to_dict() == answers[key]["value"]


def test_it_tells_the_kinds_of_game_apart(call, models):
    kinds = {listing.id: type(listing) for listing in call("list_games").games}
    assert kinds["haudegen"] is models.SixNimmtListing
    assert kinds["rhino_hero"] is models.RhinoHeroListing


def test_it_reads_a_refusal(call, models):
    setup = models.SixNimmtSetup(game=models.SixNimmtSetupGame.HORNOCHSEN, players=PLAYERS)
    action = models.PlayActionInput(type_="play", player="dee", card=1)
    state = call("new_game", body=setup).state
    problem = call("resolve", body=models.ResolveRequest(state=state, actions=[action]))
    assert isinstance(problem, models.Problem)
    assert (problem.status, problem.errors[0].code) == (422, "unknown_player")


def test_it_reads_a_proxys_refusal(package, models):
    body = {
        "type": "about:blank",
        "title": "Bad Gateway",
        "status": 502,
        "detail": "",
        "errors": [],
    }
    proxy = httpx.MockTransport(lambda request: httpx.Response(502, json=body))
    with package.Client("http://127.0.0.1", httpx_args={"transport": proxy}) as client:
        assert endpoint("list_games").sync(client=client) == models.Problem.from_dict(body)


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
