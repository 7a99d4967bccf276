"""Of a record's replay, the little that a page needs to step through it.

Whatever there is one of for each player is a list in seat order.
"""

import orjson

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.games.six_nimmt.advice.decisions import rounds_of
from hornref.games.six_nimmt.state import DRAFT
from hornref.referee.advice import stand_in_steps
from hornref.referee.replay import REPLAY_REQUEST, live_frames
from hornref.table.coach.records import player_in
from hornref.table.game.refusal import Refusal
from hornref.table.live.wording import with_text
from hornref.wire.reading import member_at
from hornref.wire.schemas import read
from hornref.words.language import Language

# The hands show the first two, and the last changed nothing.
_UNTOLD = ("hand_dealt", "card_chosen", "action_discarded")


def game_in(record: Json, seat: int | None, language: Language) -> Json:
    """The player in `seat` is "you" in the events, and gets the rounds that can be reviewed."""
    values = read(REPLAY_REQUEST, record)
    setup, meta = values["setup"].setup, record.get("meta")
    you = None if seat is None else player_in(record, seat)
    frames, has_cards = [], False
    for frame in live_frames(record):
        has_cards |= frame["state"]["phase"] == DRAFT or bool(frame["state"]["rows"])
        # Written out at once, since the next action changes its lists.
        frames.append(orjson.Fragment(orjson.dumps(_shown(frame, you, language))))
    if not has_cards:
        raise Refusal(422, "This record holds no cards. A score pad keeps only the scores.")

    rounds = []
    if you is not None:
        played = rounds_of(you, setup, values.get("actions", ()), stand_in_steps(meta, you))
        rounds = [
            number
            for number, each in played.items()
            if any(decision.move is not None for decision in each.decisions.values())
        ]
    return {
        "listing": _listing(setup.game),
        "options": setup.options.to_json(),
        "seats": [
            {
                "name": name,
                "bot": bool(member_at(meta, "bots", name)),
                "stand_in_steps": sorted(stand_in_steps(meta, name)),
                "score": frame["state"]["scores"][name],
            }
            for name in setup.players
        ],
        "result": frame["result"],
        "frames": frames,
        "rounds_to_review": rounds,
    }


def _shown(frame: Json, you: str | None, language: Language) -> Json:
    state = frame["state"]
    told = (event for event in frame["events"] if event["type"] not in _UNTOLD)
    return {
        "step": state["step"],
        "rows": state["rows"],
        "hands": [state["hands"][player] for player in state["players"]],
        "open_cards": state["deck"] if state["phase"] == DRAFT else [],
        "revealed": state["revealed"],
        "events": with_text(state["game"], language, told, you),
    }


def _listing(game: str) -> Json:
    (listing,) = (each for each in GAMES[game].listings if each["id"] == game)
    heads = {str(card["card"]): card["heads"] for card in listing["cards"]}
    return {"name": listing["name"], "heads": heads}
