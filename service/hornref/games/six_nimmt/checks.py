"""Finds everything that makes a 6 nimmt! state impossible."""

from collections import Counter
from collections.abc import Iterator

from hornref.engine.checks import (
    Place,
    card_defects,
    invalid_phase,
    resignation_defects,
    unknown_player,
)
from hornref.engine.errors import Defect
from hornref.engine.state import DEAL, OVER
from hornref.games.six_nimmt.cards import FULL_ROW, HAND_SIZE, ROW_COUNT, heads
from hornref.games.six_nimmt.placement import Rows
from hornref.games.six_nimmt.rounds import limit_reached, picker
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY, State
from hornref.games.six_nimmt.turns import open_slots
from hornref.text.wording import Sentence, counted, join_words


def defects(state: State) -> Iterator[Defect]:
    yield from _unknown_players(state)
    yield from _score_defects(state)
    yield from resignation_defects(state)
    phase = _phase_of_the_table(state)
    if phase == OVER and not state.rows and state.seed is None and limit_reached(state):
        # The last round was scored off the record, so no cards were dealt for it.
        phase = DEAL
    if phase in (DEAL, DRAFT):
        yield from _defects_before_play(state, phase)
    else:
        yield from _defects_in_play(state, phase)
    # Only the first defects are listed, and an empty deck alone gives dozens, so these come last.
    yield from card_defects(_places(state), state.card_count)


def row_defects(rows: Rows) -> Iterator[Defect]:
    if not rows:
        yield Defect("invalid_row", ("rows",), "There must be four rows, each with a card or more.")
    elif len(rows) != ROW_COUNT:
        yield Defect(
            "invalid_row",
            ("rows",),
            Sentence(f"There must be four rows, not {len(rows)}.", count=len(rows)),
        )
    for index, row in enumerate(rows):
        if not 1 <= len(row) <= FULL_ROW:
            detail = Sentence(
                f"Row {index} has {len(row)} cards, but a row has 1 to {FULL_ROW}.",
                row=index,
                count=len(row),
                maximum=FULL_ROW,
            )
            yield Defect("invalid_row", ("rows", index), detail)
        elif row != sorted(row):
            yield Defect(
                "invalid_row",
                ("rows", index),
                Sentence(f"Row {index} is not in ascending order.", row=index),
            )


def _places(state: State) -> list[Place]:
    places: list[Place] = [(("rows", index), row) for index, row in enumerate(state.rows)]
    places += [(("hands", player), hand) for player, hand in state.hands.items()]
    places += [(("revealed", i, "card"), play["card"]) for i, play in enumerate(state.revealed)]
    places += [(("taken", player), pile) for player, pile in state.taken.items()]
    places.append((("deck",), state.deck))
    return places


def _unknown_players(state: State) -> Iterator[Defect]:
    players = set(state.players)
    for key in ("hands", "chosen", "taken", "scores"):
        for name in sorted(getattr(state, key).keys() - players):
            yield unknown_player(name, state.players, key, name)
    for index, play in enumerate(state.revealed):
        if play["player"] not in players:
            yield unknown_player(play["player"], state.players, "revealed", index, "player")
    for index, name in enumerate(state.resigned):
        if name not in players:
            yield unknown_player(name, state.players, "resigned", index)
    for index, round_score in enumerate(state.round_scores):
        if round_score.keys() != players:
            for name in sorted(round_score.keys() - players):
                yield unknown_player(name, state.players, "round_scores", index, name)
            if absent := [player for player in state.players if player not in round_score]:
                detail = Sentence(
                    f"This round has no score for {join_words(absent)}.", players=absent
                )
                yield Defect("invalid_score", ("round_scores", index), detail)


def _score_defects(state: State) -> Iterator[Defect]:
    for player in state.players:
        score, pile_heads = state.scores[player], heads(state.taken[player])
        if score < pile_heads:
            detail = Sentence(
                f"{player} has a score of {score}, but took {pile_heads} heads this round.",
                player=player,
                score=score,
                heads=pile_heads,
            )
            yield Defect("invalid_score", ("scores", player), detail)


def _phase_of_the_table(state: State) -> str:
    """A game that ended by resignation keeps its table as it was in the phase cut short."""
    if state.phase != OVER or len(state.playing) > 1:
        return state.phase
    if not state.rows:
        return DRAFT if state.options.draft else DEAL
    return CHOOSE_ROW if state.revealed else PLAY


def _defects_before_play(state: State, phase: str) -> Iterator[Defect]:
    for key, has_cards in (
        ("rows", state.rows),
        ("chosen", state.chosen),
        ("revealed", state.revealed),
        ("taken", any(state.taken.values())),
        ("hands", phase == DEAL and any(state.hands.values())),
    ):
        if has_cards:
            yield invalid_phase(
                Sentence(f"In phase {phase} there can be no cards in {key}.", phase=phase, key=key),
                key,
            )
    if (phase == DRAFT) != state.options.draft:
        yield invalid_phase("A round starts in phase draft with the option draft, and only then.")
    elif phase == DRAFT:
        yield from _draft_defects(state)
    elif state.seed is not None:
        yield invalid_phase(
            "The referee deals in a game with a seed, so it never waits in phase deal."
        )


def _draft_defects(state: State) -> Iterator[Defect]:
    picks_made = sum(len(state.hands[player]) for player in state.players)
    if picks_made >= HAND_SIZE * len(state.players):
        yield invalid_phase("The draft is over once each player has ten cards.")
        return
    due = Counter(picker(state, pick) for pick in range(picks_made))
    for player in state.players:
        if (held := len(state.hands[player])) != due[player]:
            detail = Sentence(
                f"{player} holds {counted(held, 'card')}, but the picking order gives them "
                f"{due[player]} of the first {picks_made}.",
                player=player,
                count=held,
                expected=due[player],
                picks=picks_made,
            )
            yield Defect("uneven_hands", ("hands", player), detail)


def _defects_in_play(state: State, phase: str) -> Iterator[Defect]:
    bad_rows = list(row_defects(state.rows))
    yield from bad_rows
    yield from _hand_defects(state)
    if state.chosen and phase != PLAY:
        yield invalid_phase(
            Sentence(f"In phase {phase} no card can be chosen.", phase=phase), "chosen"
        )
    if state.revealed and phase != CHOOSE_ROW:
        yield invalid_phase(
            "Revealed cards wait to be placed only in phase choose_row.", "revealed"
        )

    if phase == PLAY:
        yield from _choice_defects(state)
    elif phase == CHOOSE_ROW:
        yield from _pause_defects(state, rows_are_sound=not bad_rows)
    elif any(state.hands.values()):
        yield invalid_phase("Short of a resignation, a game is over only when the hands are empty.")
    elif not limit_reached(state):
        yield invalid_phase("The phase is over, but neither rounds nor max_score has been reached.")


def _hand_defects(state: State) -> Iterator[Defect]:
    sizes = [len(state.hands[player]) for player in state.players]
    if min(sizes) != max(sizes):
        held = join_words(f"{p} holds {size}" for p, size in zip(state.players, sizes, strict=True))
        yield Defect(
            "uneven_hands",
            ("hands",),
            Sentence(
                f"All hands must be the same size, but {held}.",
                hand_sizes=dict(zip(state.players, sizes, strict=True)),
            ),
        )
    elif sizes[0] > HAND_SIZE:
        detail = Sentence(
            f"A hand holds at most {HAND_SIZE} cards, not {sizes[0]}.",
            maximum=HAND_SIZE,
            count=sizes[0],
        )
        yield Defect("invalid_hand", ("hands",), detail)


def _choice_defects(state: State) -> Iterator[Defect]:
    if not any(state.hands.values()):
        yield invalid_phase(
            "The hands are empty, so no turn can be in play, nor cut short.", "hands"
        )
    for player in state.players:
        if player in state.chosen and state.chosen[player] not in state.hands[player]:
            detail = Sentence(
                f"{player} has chosen card {state.chosen[player]}, which is not in that hand.",
                player=player,
                card=state.chosen[player],
            )
            yield Defect("invalid_choice", ("chosen", player), detail)
    if all(player in state.chosen for player in state.players):
        advice = "The last choice reveals the cards, so send that one as a play action."
        yield invalid_phase(advice, "chosen")


def _pause_defects(state: State, rows_are_sound: bool) -> Iterator[Defect]:
    cards = [play["card"] for play in state.revealed]
    if state.options.row_choice == "cheapest":
        yield invalid_phase("With row_choice cheapest the game never waits in phase choose_row.")
    if len({play["player"] for play in state.revealed}) != len(cards):
        yield Defect("invalid_choice", ("revealed",), "A player reveals only one card a turn.")
    if not cards:
        yield invalid_phase(
            "In phase choose_row a revealed card must wait for its row.", "revealed"
        )
    elif cards != sorted(cards):
        yield Defect("invalid_choice", ("revealed",), "Revealed cards stand lowest first.")
    elif rows_are_sound and len(slots := open_slots(state)) == 1:
        yield invalid_phase(
            Sentence(
                f"Card {cards[0]} goes to row {slots[0].row}, so there is no row to choose.",
                card=cards[0],
                row=slots[0].row,
            )
        )
