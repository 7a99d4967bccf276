import pytest

from hornref import list_games
from tests.playthroughs.transcript import FOLDER, SETUPS, requests_in, transcribe


@pytest.mark.parametrize("name", SETUPS)
def test_a_stored_game_plays_as_it_did(name):
    stored = (FOLDER / f"{name}.txt").read_text()
    setup, *actions = requests_in(stored)
    assert transcribe(setup, actions).splitlines() == stored.splitlines()


def test_every_game_has_a_stored_game():
    games = {listing["id"] for listed in list_games().values() for listing in listed}
    assert {setup["game"] for setup in SETUPS.values()} == games
