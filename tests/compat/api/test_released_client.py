"""A client generated from a release's spec, used against today's server."""

from pathlib import Path

import pytest

from tests.support.generated_client import generated_client

pytestmark = pytest.mark.slow

SPECS = sorted(Path(__file__).parent.glob("openapi-*.yaml"))
PLAYERS = ["ann", "bob", "cy"]


@pytest.fixture(scope="module", params=SPECS, ids=lambda path: path.name)
def api(request, tmp_path_factory, referee):
    folder = tmp_path_factory.mktemp("generated")
    name = f"released_client_{SPECS.index(request.param)}"
    with generated_client(request.param, name, folder, referee.url) as api:
        yield api


def keeps(answer, released):
    """Whether `answer` is `released`, but for new keys and the wording of errors."""
    if isinstance(released, dict) and isinstance(answer, dict):
        return all(
            key in answer and (key == "detail" or keeps(answer[key], value))
            for key, value in released.items()
        )
    if isinstance(released, list) and isinstance(answer, list):
        return len(answer) == len(released) and all(map(keeps, answer, released))
    return answer == released


def test_it_calls_every_route_and_reads_the_answers(api):
    for name, operation in api.operations.items():
        if "requestBody" in operation:
            examples = operation["responses"]["200"]["content"]["application/json"]["examples"]
            for key, answer in api.send_examples(name).items():
                assert keeps(answer.to_dict(), examples[key]["value"]), (name, key)

    kinds = {listing.id: type(listing) for listing in api.call("list_games").games}
    assert kinds["haudegen"] is api.models.SixNimmtListing
    assert kinds["rhino_hero"] is api.models.RhinoHeroListing
    assert api.call("health").status == "ok"
    assert "wrong_phase" in api.call("describe_problem", "illegal-action")
    assert "# TYPE" in api.call("metrics")

    assert api.succeeded == set(api.operations)


@pytest.mark.parametrize(
    "options",
    [{}, {"tactics": True, "draft": True}, {"both_ends": True, "change_card": True}],
    ids=lambda options: "-".join(options) or "plain",
)
def test_it_plays_6_nimmt(api, options):
    setup = {"game": "six_nimmt", "players": PLAYERS, "options": {"rounds": 1, **options}}
    end, events = api.play(api.models.SixNimmtSetup.from_dict(setup | {"seed": 7, "views": True}))
    assert isinstance(end.state, api.models.SixNimmtState)
    assert isinstance(end.spectator_view, api.models.SixNimmtView)
    heads = [event.heads for event in events if isinstance(event, api.models.RowTakenEvent)]
    assert sum(heads) == sum(placing.score for placing in end.result.ranking) > 0


def test_it_plays_rhino_hero(api):
    setup = {"game": "rhino_hero", "players": PLAYERS, "seed": "tower", "views": True}
    end, events = api.play(api.models.RhinoHeroSetup.from_dict(setup))
    assert isinstance(end.state, api.models.RhinoHeroState)
    assert isinstance(end.spectator_view, api.models.RhinoHeroView)
    roofs = [event.card for event in events if isinstance(event, api.models.RoofPlacedEvent)]
    assert roofs == [roof for floor in end.state.tower for roof in floor.roofs] != []


@pytest.mark.parametrize("game", ["hornochsen", "rhino_hero"])
def test_it_hands_a_view_to_a_bot(api, game):
    model = api.models.RhinoHeroSetup if game == "rhino_hero" else api.models.SixNimmtSetup
    setup = model.from_dict({"game": game, "players": PLAYERS, "seed": 1, "views": True})
    start = api.call("new_game", body=setup)
    view = start.views[start.awaiting[0]]
    answer = api.call("ask_bot", "random", body=api.models.BotRequest(view=view))
    assert answer.action in view.legal_actions


def test_it_reads_a_refusal(api):
    setup = api.models.SixNimmtSetup.from_dict({"game": "hornochsen", "players": PLAYERS})
    action = api.models.PlayActionInput(type_="play", player="dee", card=1)
    state = api.call("new_game", body=setup).state
    problem = api.call("resolve", body=api.models.ResolveRequest(state=state, actions=[action]))
    assert isinstance(problem, api.models.Problem)
    assert (problem.status, problem.errors[0].code) == (422, "unknown_player")
