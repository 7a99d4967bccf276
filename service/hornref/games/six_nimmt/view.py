"""What can be seen at a 6 nimmt! table (`hornref.engine.views.Visibility`)."""

from hornref.engine.hands import hands_shown_to
from hornref.engine.state import Json
from hornref.games.six_nimmt.state import CHOOSE_ROW, State
from hornref.games.six_nimmt.turns import row_costs

PUBLIC = ("round", "rows", "row_heads", "revealed", "taken", "scores", "round_scores", "resigned")


def shown_to(state: State, viewer: str | None) -> Json:
    shown: Json = {"chosen_card": None if viewer is None else state.chosen.get(viewer)}
    if state.phase == CHOOSE_ROW:
        shown["row_costs"] = row_costs(state)
    if state.options.draft:
        # Everyone watched these cards being picked. A chosen card is still in its hand.
        shown |= {"deck": state.deck, "open_hands": state.hands}
    return shown | hands_shown_to(state.hands, viewer)
