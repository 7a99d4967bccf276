"""What happens in 6 nimmt!, as someone at the table would tell it."""

from hornref.engine.state import Json
from hornref.words.language import Language
from hornref.words.players import number_for_each


def ending(language: Language, event: Json, you: str | None) -> str:
    if event["reason"] == "max_score":
        return language.say("The limit is reached, so the game is over.")
    return language.say("That was the last round.")


def ranking_rule(language: Language, reason: str) -> str:
    return language.say("Whoever gave up comes last.")


def placing(language: Language, line: Json, you: str | None) -> str:
    rank, player, heads = line["rank"], line["player"], line["score"]
    if player == you:
        # Translators: An item of the list after "The result:".
        return language.say_count(
            "{rank}. you ({count} head)", "{rank}. you ({count} heads)", heads, rank=rank
        )
    return language.say_count(
        "{rank}. {player} ({count} head)",
        "{rank}. {player} ({count} heads)",
        heads,
        rank=rank,
        player=player,
    )


def face_up(language: Language, plays: list[Json], you: str | None) -> str:
    return language.all_of(
        # Translators: An item of a list, such as "The cards are turned over: 3 from you and ..."
        language.say("{card} from you", card=play["card"])
        if play["player"] == you
        else language.say("{card} from {player}", card=play["card"], player=play["player"])
        for play in plays
    )


def _round_started(language: Language, event: Json, you: str | None) -> str:
    return language.say("Round {round} begins.", round=event["round"])


def _hand_dealt(language: Language, event: Json, you: str | None) -> str:
    cards = language.all_of(event["cards"])
    if event["player"] == you:
        return language.say("You are dealt {cards}.", cards=cards)
    return language.say("{player} is dealt {cards}.", player=event["player"], cards=cards)


def _card_drafted(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say("You pick the {card}.", card=event["card"])
    return language.say("{player} picks the {card}.", player=event["player"], card=event["card"])


def _rows_started(language: Language, event: Json, you: str | None) -> str:
    cards = language.all_of(card for (card,) in event["rows"])
    return language.say("The rows start with {cards}.", cards=cards)


def _card_chosen(language: Language, event: Json, you: str | None) -> str:
    player = event["player"]
    if "card" not in event:
        return language.say("{player} puts a card face down.", player=player)
    if player == you:
        return language.say("You put the {card} face down.", card=event["card"])
    return language.say("{player} puts the {card} face down.", player=player, card=event["card"])


def _cards_revealed(language: Language, event: Json, you: str | None) -> str:
    plays = face_up(language, event["plays"], you)
    return language.say("The cards are turned over: {plays}.", plays=plays)


def _row_taken(language: Language, event: Json, you: str | None) -> str:
    player, row, heads = event["player"], event["row"] + 1, event["heads"]
    cards = language.all_of(event["cards"])
    if event["reason"] == "sixth_card" and player == you:
        return language.say_count(
            "Yours is the sixth card in row {row}, so you take {cards}: {count} head.",
            "Yours is the sixth card in row {row}, so you take {cards}: {count} heads.",
            heads,
            row=row,
            cards=cards,
        )
    if event["reason"] == "sixth_card":
        return language.say_count(
            "{player} has the sixth card in row {row} and takes {cards}: {count} head.",
            "{player} has the sixth card in row {row} and takes {cards}: {count} heads.",
            heads,
            player=player,
            row=row,
            cards=cards,
        )
    if player == you:
        return language.say_count(
            "Your card fits nowhere, so you take row {row} ({cards}): {count} head.",
            "Your card fits nowhere, so you take row {row} ({cards}): {count} heads.",
            heads,
            row=row,
            cards=cards,
        )
    return language.say_count(
        "{player}'s card fits nowhere, so {player} takes row {row} ({cards}): {count} head.",
        "{player}'s card fits nowhere, so {player} takes row {row} ({cards}): {count} heads.",
        heads,
        player=player,
        row=row,
        cards=cards,
    )


def _card_placed(language: Language, event: Json, you: str | None) -> str:
    player, card, row = event["player"], event["card"], event["row"] + 1
    if event["side"] == "left" and player == you:
        return language.say("Your {card} goes at the front of row {row}.", card=card, row=row)
    if event["side"] == "left":
        return language.say(
            "{player}'s {card} goes at the front of row {row}.", player=player, card=card, row=row
        )
    if player == you:
        return language.say("Your {card} goes in row {row}.", card=card, row=row)
    return language.say("{player}'s {card} goes in row {row}.", player=player, card=card, row=row)


def _round_ended(language: Language, event: Json, you: str | None) -> str:
    heads = number_for_each(language, event["round_score"], you)
    sentences = [
        language.say("Round {round} is over.", round=event["round"]),
        language.say("Heads in this round: {heads}.", heads=heads),
    ]
    if event["scores"] != event["round_score"]:
        totals = number_for_each(language, event["scores"], you)
        sentences.append(language.say("In total: {heads}.", heads=totals))
    return language.paragraph(sentences)


EVENTS = {
    "round_started": _round_started,
    "hand_dealt": _hand_dealt,
    "card_drafted": _card_drafted,
    "rows_started": _rows_started,
    "card_chosen": _card_chosen,
    "cards_revealed": _cards_revealed,
    "row_taken": _row_taken,
    "card_placed": _card_placed,
    "round_ended": _round_ended,
}
