"""One round: how the cards reach the hands, and what follows the last turn."""

from bisect import insort

from hornref.engine import shuffle
from hornref.engine.actions import require_turn
from hornref.engine.checks import other_cards
from hornref.engine.errors import IllegalAction
from hornref.engine.hands import Hands, hand_out, require_each_card_once, require_full_hands
from hornref.engine.log import Log
from hornref.engine.state import DEAL, MAX_COUNT, OVER
from hornref.games.six_nimmt.actions import DealCards
from hornref.games.six_nimmt.cards import FULL_ROW, HAND_SIZE, HEADS, ROW_COUNT
from hornref.games.six_nimmt.state import DRAFT, MAX_ROUND_SCORES, PLAY, State
from hornref.text.wording import Sentence, join_words, not_a_player


def start_round(state: State, log: Log) -> None:
    state.rows = []
    state.hands = {player: [] for player in state.players}
    state.taken = {player: [] for player in state.players}
    state.deck = list(range(1, state.card_count + 1))
    log.announce({"type": "round_started", "round": state.round})
    if state.options.draft:
        state.phase = DRAFT
    elif state.seed is None:
        state.phase = DEAL
    else:
        cards = shuffle.shuffled(state.seed, state.round, state.card_count)
        hands, rest = shuffle.deal(cards, state.players, HAND_SIZE)
        _deal(state, hands, rest[:ROW_COUNT], log)


def deal_for_host(state: State, deal: DealCards, log: Log) -> None:
    require_full_hands(deal.hands, state.players, HAND_SIZE)
    if [len(row) for row in deal.rows] != [1] * ROW_COUNT:
        raise IllegalAction("invalid_deal", ("rows",), "A deal starts four rows of one card each.")
    piles = [*(deal.hands[player] for player in state.players), *deal.rows]
    require_each_card_once([*piles, other_cards(piles, state.card_count)], state.card_count)
    state.next_step()
    _deal(state, deal.hands, [card for (card,) in deal.rows], log)


def picker(state: State, picks_made: int) -> str:
    """Whose pick it is in a draft. The first pick moves on by a seat each round."""
    return state.players[(state.round - 1 + picks_made) % len(state.players)]


def next_picker(state: State) -> str:
    return picker(state, state.card_count - len(state.deck))


def draft_card(state: State, player: str, card: int, log: Log) -> None:
    require_turn(player, next_picker(state))
    if card not in state.deck:
        detail = Sentence(f"Card {card} is not among the cards left to pick.", card=card)
        raise IllegalAction("card_not_available", ("card",), detail)
    state.deck.remove(card)
    insort(state.hands[player], card)
    state.next_step()
    log.announce({"type": "card_drafted", "player": player, "card": card})
    if len(state.deck) == ROW_COUNT:
        _start_rows(state, state.deck, log)


def score_round(state: State, taken: dict[str, int], log: Log) -> None:
    """End a round that was played off the record."""
    playing = state.playing
    for name in sorted(taken.keys() - playing):
        if name not in state.players:
            detail = not_a_player(name, state.players)
        else:
            detail = Sentence(f"{name} has resigned, and so has no score.", player=name)
        raise IllegalAction("invalid_score", ("heads", name), detail)
    if absent := [player for player in playing if player not in taken]:
        detail = Sentence(f"This round has no score for {join_words(absent)}.", players=absent)
        raise IllegalAction("invalid_score", ("heads",), detail)
    total, (fewest, most) = sum(taken.values()), _possible_heads(len(playing), state.card_count)
    if not fewest <= total <= most:
        text = (
            f"The heads come to {total}, but a round of {len(playing)} players gives "
            f"{fewest} to {most}."
        )
        detail = Sentence(text, total=total, count=len(playing), minimum=fewest, maximum=most)
        raise IllegalAction("invalid_score", ("heads",), detail)

    round_score = {player: taken.get(player, 0) for player in state.players}
    for player, score in round_score.items():
        state.scores[player] = min(state.scores[player] + score, MAX_COUNT)
    state.next_step()
    end_round(state, round_score, log)


def _possible_heads(player_count: int, card_count: int) -> tuple[int, int]:
    """The fewest and the most that a round gives out: the rows keep 4 to 20 of its cards."""
    in_play = HAND_SIZE * player_count + ROW_COUNT
    lightest_first = sorted(HEADS[card] for card in range(1, card_count + 1))
    return (
        sum(lightest_first[: in_play - ROW_COUNT * FULL_ROW]),
        sum(lightest_first[-(in_play - ROW_COUNT) :]),
    )


def end_round(state: State, round_score: dict[str, int], log: Log) -> None:
    if len(state.round_scores) < MAX_ROUND_SCORES:
        state.round_scores.append(round_score.copy())
    log.announce(
        {
            "type": "round_ended",
            "round": state.round,
            "round_score": round_score,
            "scores": state.scores.copy(),
        }
    )
    if limit_reached(state):
        state.phase = OVER
    else:
        state.round = min(state.round + 1, MAX_COUNT)
        start_round(state, log)


def limit_reached(state: State) -> str | None:
    """The option that ends the game once this round is complete, if any does."""
    options = state.options
    if options.max_score is not None and max(state.scores.values()) > options.max_score:
        return "max_score"
    if options.rounds is not None and state.round >= options.rounds:
        return "rounds"
    return None


def _deal(state: State, hands: Hands, row_starts: list[int], log: Log) -> None:
    state.hands = hand_out(hands, state.players, log)
    _start_rows(state, row_starts, log)


def _start_rows(state: State, cards: list[int], log: Log) -> None:
    state.rows = [[card] for card in cards]
    state.deck = other_cards([cards, *state.hands.values()], state.card_count)
    state.phase = PLAY
    log.announce({"type": "rows_started", "rows": [[card] for card in cards]})
