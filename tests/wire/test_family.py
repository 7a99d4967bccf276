"""A family may share another's names, and cannot change them."""

from dataclasses import replace

import pytest

from hornref.games import six_nimmt
from hornref.games.six_nimmt import requests
from hornref.wire.family import require_one_shape_per_name
from hornref.wire.fields import Integer, Nested
from hornref.wire.responses import event
from hornref.wire.schemas import RequestSchema

BASE = six_nimmt.FAMILY


class RelativeView(BASE.view_schema):
    pass


RELATIVE = replace(BASE, listings=[{"id": "relative"}], view_schema=RelativeView)


class PlayToHundred(requests.PlayActionInput):
    card = Integer(1, 100, required=True)


class SixNimmtOptionsInput(RequestSchema):
    pass


class RelativeSetup(requests.SixNimmtSetup):
    options = Nested(SixNimmtOptionsInput)


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"listings": BASE.listings}, "game hornochsen"),
        ({"action_schemas": [PlayToHundred]}, "action play"),
        ({"event_schemas": dict([event("card_placed", "Another shape.")])}, "event card_placed"),
        ({"event_schemas": dict([event("game_ended", "Another shape.")])}, "event game_ended"),
        ({"view_schema": BASE.view_schema}, "view SixNimmtView"),
        ({"setup_schema": RelativeSetup}, "schema SixNimmtOptionsInput"),
    ],
)
def test_a_name_may_be_shared_but_not_given_a_second_shape(changes, name):
    require_one_shape_per_name([BASE, RELATIVE])
    with pytest.raises(TypeError, match=f"each define the {name}\\."):
        require_one_shape_per_name([BASE, replace(RELATIVE, **changes)])
