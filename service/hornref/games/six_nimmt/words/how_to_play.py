"""The rules of one game of 6 nimmt!, for someone who has never played it."""

from collections.abc import Iterator

from hornref.engine.state import Json
from hornref.games.six_nimmt.options import Options
from hornref.words.language import Language


def how_to_play(language: Language, given: Json, player_count: int) -> list[Iterator[str]]:
    options = Options(**given)
    return [
        _cards(language, options, player_count),
        _deal(language, options),
        _turn(language, options),
        _taking(language, options),
        _end(language, options),
    ]


def _cards(language: Language, options: Options, player_count: int) -> Iterator[str]:
    yield language.say("In 6 nimmt!, you try to take as few bull heads as you can.")
    highest = options.card_count(player_count)
    yield language.say("The cards are numbered 1 to {highest}.", highest=highest)
    yield language.say(
        "Most show one head. Multiples of 5 show two, of 10 show three, and of 11 show five."
    )
    if highest >= 55:
        yield language.say("The 55 shows seven.")


def _deal(language: Language, options: Options) -> Iterator[str]:
    if options.draft:
        yield language.say(
            "At the start of a round all cards lie face up, and you take turns picking one until "
            "everyone has ten. Each of the last four starts a row. Everyone's hand stays open."
        )
        return
    yield language.say(
        "For each round, everyone gets ten cards. Four more go on the table, and each starts a row."
    )
    if options.tactics:
        yield language.say("No card is left over, so each one that you cannot see is in a hand.")


def _turn(language: Language, options: Options) -> Iterator[str]:
    yield language.say("In each of the ten turns, everyone puts one card face down.")
    if options.change_card:
        yield language.say("You may swap yours until the last player has chosen.")
    yield language.say("Then the cards are turned over and placed, lowest first.")
    if not options.both_ends:
        yield language.say("Each goes at the end of the row whose last card is closest below it.")
        return
    yield language.say(
        "Rows grow at both ends: a card goes after a lower last card or in front of a higher "
        "first card, whichever is closest."
    )
    if options.row_choice == "player":
        yield language.say("If two ends are equally close, you choose between them.")
    else:
        yield language.say("If two ends are equally close, it goes where it costs fewer heads.")


def _taking(language: Language, options: Options) -> Iterator[str]:
    yield language.say(
        "A row holds five cards. If yours is the sixth, you take those five, and your card starts "
        "the row afresh."
    )
    if options.row_choice == "player":
        yield language.say(
            "If your card fits no row, you take a row of your choice and put your card in its "
            "place."
        )
    else:
        yield language.say(
            "If your card fits no row, you take the row with the fewest heads and put your card "
            "in its place."
        )
    yield language.say("Cards that you take count against you, and do not go into your hand.")


def _end(language: Language, options: Options) -> Iterator[str]:
    if options.max_score is not None and options.rounds != 1:
        yield language.say_count(
            "The game ends after the round in which someone's total reaches {count} head.",
            "The game ends after the round in which someone's total reaches {count} heads.",
            options.max_score + 1,
        )
        if options.rounds is not None:
            yield language.say("It ends after round {round} at the latest.", round=options.rounds)
    elif options.rounds is not None:
        yield language.say_count(
            "The game lasts one round.", "The game lasts {count} rounds.", options.rounds
        )
    yield language.say("Whoever has the fewest heads wins.")
