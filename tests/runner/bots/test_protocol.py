"""What counts as an answer, however it came."""

import json

import pytest

from hornref.runner.bots.protocol import Fault, chosen_action
from tests.runner.bots.asking import LAST, VIEW


def test_an_action_may_have_its_keys_in_any_order_with_nulls_and_whole_floats():
    action = {"row": None, **dict(reversed(LAST.items())), "card": float(LAST["card"])}
    assert json.dumps(chosen_action({"action": action}, VIEW["legal_actions"])) == json.dumps(LAST)


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (None, 'no "action"'),
        (LAST["card"], "not an object"),
        ({**LAST, "card": 105}, '"card" is 105, not'),
        ({**LAST, "card": str(LAST["card"])}, f'"card" is "{LAST["card"]}", not'),
        ({**LAST, "step": True}, '"step" is true, not 1'),
        ({**LAST, "step": None}, 'no "step"'),
        ({**LAST, "player": "bob"}, '"player" is "bob", not "ann"'),
        ({**LAST, "why": "x"}, 'unknown key "why"'),
        ({"type": "resign", "player": "ann"}, '"type" is "resign", not "play"'),
        ({"type": "timeout", "player": "bob"}, '"type" is "timeout", not "play"'),
    ],
)
def test_anything_but_one_of_the_legal_actions_is_illegal(action, said):
    with pytest.raises(Fault, match=said) as caught:
        chosen_action({"action": action}, VIEW["legal_actions"])
    assert caught.value.reason == "illegal"
