"""What lies face up at a 6 nimmt! table."""

from hornref.engine.state import Json
from hornref.games.six_nimmt.state import State


def public_table(state: State, viewer: str | None) -> Json:
    table = {
        "round": state.round,
        "rows": [row.copy() for row in state.rows],
        "revealed": state.revealed_json(),
        "taken": {player: pile.copy() for player, pile in state.taken.items()},
        "scores": state.scores.copy(),
        "round_scores": list(map(dict.copy, state.round_scores)),
        "resigned": state.resigned.copy(),
        "chosen_card": None if viewer is None else state.chosen.get(viewer),
    }
    if state.options.draft:
        # Everyone watched these cards being picked. A chosen card is still in its hand.
        table["deck"] = state.deck.copy()
        table["open_hands"] = {player: hand.copy() for player, hand in state.hands.items()}
    return table
