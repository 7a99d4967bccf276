"""A view of 6 nimmt! in words: what lies on the table, and what there is to do."""

from collections.abc import Iterator

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import Draft, Play
from hornref.games.six_nimmt.cards import FULL_ROW, HAND_SIZE, HEADS, heads
from hornref.games.six_nimmt.placement import slots_for
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY
from hornref.games.six_nimmt.words.events import face_up
from hornref.words.language import Language
from hornref.words.players import number_for_each


def centre(language: Language, view: Json) -> Iterator[str]:
    yield _heading(language, view)
    yield from _limits(language, view["options"])
    for number, cards in enumerate(view["rows"], 1):
        yield _row(language, number, cards)
    if view["phase"] == DRAFT:
        yield language.say("Left to pick (heads): {cards}", cards=_with_heads(view["deck"]))


def seat(language: Language, view: Json, player: str) -> Iterator[str]:
    if pile := view["taken"][player]:
        yield _taken(language, pile, player, view["player"])
    if player != view["player"] and (hand := view.get("open_hands", {}).get(player)):
        yield language.say(
            "{player}'s cards (heads): {cards}", player=player, cards=_with_heads(hand)
        )


def table(language: Language, view: Json) -> Iterator[str]:
    if view["revealed"] and not view["result"]:
        plays = face_up(language, view["revealed"], view["player"])
        yield language.say("Still to be placed: {plays}.", plays=plays)
    if view["round_scores"] and view["round_scores"][-1] != view["scores"]:
        last = number_for_each(language, view["round_scores"][-1], view["player"])
        yield language.say("Heads in the last full round: {heads}.", heads=last)
    heads_so_far = number_for_each(language, view["scores"], view["player"])
    yield language.say("Heads so far: {heads}.", heads=heads_so_far)
    yield from _hand_and_choices(language, view)


def prompt(language: Language, view: Json) -> str:
    if view["phase"] == DRAFT:
        return language.say("Which card do you pick?")
    if view["phase"] == CHOOSE_ROW:
        card = view["revealed"][0]["card"]
        if slots_for(card, view["rows"], view["options"]["both_ends"])[0].side is None:
            return language.say("Your {card} fits nowhere. Which row do you take?", card=card)
        return language.say("Your {card} is equally close to two rows. Which one?", card=card)
    if view["chosen_card"] is None:
        return language.say("Which card do you play?")
    may_swap = language.say("You may still swap your {card}.", card=view["chosen_card"])
    return language.paragraph([waiting(language, view), may_swap])


def waiting(language: Language, view: Json) -> str:
    awaited = view["awaiting"]
    if view["phase"] == DRAFT:
        return language.say("Waiting for {player} to pick a card.", player=awaited[0])
    if view["phase"] == CHOOSE_ROW:
        return language.say("Waiting for {player} to choose a row.", player=awaited[0])
    return language.say("Waiting for {players} to play a card.", players=language.all_of(awaited))


def label(language: Language, view: Json, action: Json) -> str:
    if action["type"] == Play.type:
        return language.say("Play the {card}", card=action["card"])
    if action["type"] == Draft.type:
        return language.say("Pick the {card}", card=action["card"])
    row = action["row"]
    if cost := next(offer["heads"] for offer in view["row_costs"] if offer["row"] == row):
        return language.say_count(
            "Take row {row} ({count} head)", "Take row {row} ({count} heads)", cost, row=row + 1
        )
    return language.say("Add it to row {row}", row=row + 1)


def _heading(language: Language, view: Json) -> str:
    if view["phase"] not in (PLAY, CHOOSE_ROW):
        return language.say("Round {round}", round=view["round"])
    # While a row is being chosen, this turn's cards have left the hands.
    turn = HAND_SIZE - max(view["hand_sizes"].values()) + (view["phase"] == PLAY)
    return language.say("Round {round}, turn {turn} of 10", round=view["round"], turn=turn)


def _limits(language: Language, options: Json) -> Iterator[str]:
    if options["rounds"] == 1:
        return
    if options["max_score"] is not None:
        yield language.say_count(
            "The limit is {count} head.", "The limit is {count} heads.", options["max_score"] + 1
        )
    if options["rounds"] is not None:
        yield language.say("Round {round} is the last.", round=options["rounds"])


def _row(language: Language, row: int, cards: list[int]) -> str:
    if len(cards) == FULL_ROW:
        return language.say_count(
            "Row {row}: {cards} ({count} head, full)",
            "Row {row}: {cards} ({count} heads, full)",
            heads(cards),
            row=row,
            cards=_side_by_side(cards),
        )
    return language.say_count(
        "Row {row}: {cards} ({count} head)",
        "Row {row}: {cards} ({count} heads)",
        heads(cards),
        row=row,
        cards=_side_by_side(cards),
    )


def _taken(language: Language, pile: list[int], player: str, you: str | None) -> str:
    if player == you:
        return language.say_count(
            "Taken by you this round: {cards} ({count} head)",
            "Taken by you this round: {cards} ({count} heads)",
            heads(pile),
            cards=_side_by_side(pile),
        )
    return language.say_count(
        "Taken by {player} this round: {cards} ({count} head)",
        "Taken by {player} this round: {cards} ({count} heads)",
        heads(pile),
        player=player,
        cards=_side_by_side(pile),
    )


def _hand_and_choices(language: Language, view: Json) -> Iterator[str]:
    others = [player for player in view["players"] if player != view["player"]]
    if view["phase"] == PLAY and (ready := [p for p in others if p not in view["awaiting"]]):
        yield language.say("Already chosen: {players}.", players=language.all_of(ready))
    if view["hand"]:
        # Translators: Each card is followed by its heads, such as "55(7) 60(3)".
        yield language.say("Your cards (heads): {cards}", cards=_with_heads(view["hand"]))
    if view["chosen_card"] is not None:
        yield language.say("Your {card} lies face down.", card=view["chosen_card"])


def _side_by_side(cards: list[int]) -> str:
    return " ".join(map(str, cards))


def _with_heads(cards: list[int]) -> str:
    return " ".join([f"{card}({HEADS[card]})" for card in cards])
