"""Advice in words for the player. Each reason is something that they can count on the table."""

from collections.abc import Iterator

from hornref.games.six_nimmt.actions import ChooseRow, Draft
from hornref.games.six_nimmt.advice.analysis import Analysis, Estimate
from hornref.games.six_nimmt.advice.decisions import Round
from hornref.games.six_nimmt.advice.safety import may_be_taken_first
from hornref.games.six_nimmt.cards import FULL_ROW, HAND_SIZE
from hornref.games.six_nimmt.placement import Slot, cheapest, cost, slots_for
from hornref.words.language import Language

_FEW_CARDS = 3
_NOTICEABLE_HEADS = 0.5
_NOTICEABLE_CHANCE = 0.2
_UNLIKELY, _LIKELY, _ALL_BUT_SURE = 0.01, 0.5, 0.99


def of_move(language: Language, move: Estimate, analysis: Analysis) -> str:
    if analysis.position.action == Draft.type:
        return language.say_count(
            "If you pick the {card}, expect about {count} head this round.",
            "If you pick the {card}, expect about {count} heads this round.",
            round(move.expected_heads),
            card=move.move,
        )
    tell = _of_row if analysis.position.action == ChooseRow.type else _of_card
    return language.paragraph([*tell(language, move, analysis), *_later(language, move, analysis)])


def _of_row(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    row, heads = move.move + 1, round(move.heads_now)
    if move.safe:
        yield language.say("Row {row} has room for your card, so you take nothing.", row=row)
        return
    yield language.say_count(
        "Row {row} costs you {count} head.", "Row {row} costs you {count} heads.", heads, row=row
    )
    if move.heads_now == min(each.heads_now for each in analysis.estimates):
        yield language.say("You have no cheaper choice.")


def _of_card(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    position, card = analysis.position, move.move
    slot = _slot(card, analysis)
    if move.safe:
        yield language.say("Your {card} is safe.", card=card)
    if move.safe and cost(slot, position.rows):
        yield language.say("Someone has to play a lower card, which will clear the way for it.")
        return
    yield _destination(language, move, slot, analysis)
    if slot.side == "right":
        yield from _gap(language, move, slot, analysis)
    elif not move.safe:
        yield from _lower_cards(language, move, analysis)
    if not move.safe:
        yield _chance(language, move.take_chance)


def _destination(language: Language, move: Estimate, slot: Slot, analysis: Analysis) -> str:
    """Where the card would go if it were placed now."""
    rows, card, row = analysis.position.rows, move.move, slot.row + 1
    if slot.side is None:
        return language.say_count(
            "Your {card} fits no row, and the cheapest one has {count} head.",
            "Your {card} fits no row, and the cheapest one has {count} heads.",
            cost(slot, rows),
            card=card,
        )
    if heads := cost(slot, rows):
        return language.say_count(
            "Your {card} would be the sixth card in row {row}, which has {count} head.",
            "Your {card} would be the sixth card in row {row}, which has {count} heads.",
            heads,
            card=card,
            row=row,
        )
    room = FULL_ROW - len(rows[slot.row])
    if slot.side == "left":
        return language.say_count(
            "Your {card} fits at the front of row {row}, which has room for one more card.",
            "Your {card} fits at the front of row {row}, which has room for {count} more cards.",
            room,
            card=card,
            row=row,
        )
    if move.safe:
        # Translators: Follows "Your 52 is safe." The count includes that card.
        return language.say_count(
            "It fits row {row}, which has room for one more card.",
            "It fits row {row}, which has room for {count} more cards.",
            room,
            row=row,
        )
    return language.say_count(
        "Your {card} fits row {row}, which has room for one more card.",
        "Your {card} fits row {row}, which has room for {count} more cards.",
        room,
        card=card,
        row=row,
    )


def _gap(language: Language, move: Estimate, slot: Slot, analysis: Analysis) -> Iterator[str]:
    """What can come between a card and the end of its row."""
    position, others, card = analysis.position, analysis.others, move.move
    row = position.rows[slot.row]
    gap, room = others.between(row[-1], card), FULL_ROW - len(row)
    has_place = others.most(gap) < room
    # With both_ends, someone who has no card in the gap may still add one in front.
    rivals = others.count if position.options.both_ends else others.most(gap)
    if rivals < room <= len(gap):
        yield language.say("Too few players can get in before you to fill that row.")
    else:
        yield _cards_between(language, len(gap), row[-1], card, bool(position.open_hands))
    if move.safe:
        if not has_place:
            yield language.say("So many of them must be played that someone else takes the row.")
    elif gap and not room:
        yield language.say("So someone else may take that row first.")
    elif not room and move.take_chance < _ALL_BUT_SURE:
        yield language.say("But a lower card could change the rows first.")
    elif has_place and position.options.both_ends:
        yield language.say("But rows grow at both ends, so lower cards may still spoil your place.")
    elif has_place and may_be_taken_first(row, position.rows, others, position.options):
        yield language.say("But a low card could take that row first, and leave you a worse place.")


def _cards_between(language: Language, count: int, end: int, card: int, are_open: bool) -> str:
    if count == 0:
        # Translators: {end} is the last card of a row, here and in the next three messages.
        return language.say("Nobody can get in between {end} and your {card}.", end=end, card=card)
    if are_open:
        return language.say_count(
            "The others hold one card between {end} and your {card}.",
            "The others hold {count} cards between {end} and your {card}.",
            count,
            end=end,
            card=card,
        )
    if count <= _FEW_CARDS:
        # Translators: An unseen card is in another player's hand, or was not dealt.
        return language.say_count(
            "Only one unseen card fits between {end} and your {card}.",
            "Only {count} unseen cards fit between {end} and your {card}.",
            count,
            end=end,
            card=card,
        )
    return language.say_count(
        "There is one unseen card between {end} and your {card}.",
        "There are {count} unseen cards between {end} and your {card}.",
        count,
        end=end,
        card=card,
    )


def _lower_cards(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    """For a card that goes in front of a row, or nowhere."""
    position, count = analysis.position, len(analysis.others.between(0, move.move))
    if not count:
        yield language.say("Nobody can play a lower card.")
    elif not position.options.both_ends:
        # Translators: "Still out" means that another player may hold it.
        yield language.say_count(
            "If someone plays the one lower card that is still out, they take a row first.",
            "If someone plays one of the {count} lower cards still out, they take a row first.",
            count,
        )
    elif move.take_chance < _ALL_BUT_SURE:
        yield language.say("But a lower card could change the rows first.")


def _chance(language: Language, chance: float) -> str:
    if chance <= _UNLIKELY:
        return language.say("You are very unlikely to take a row.")
    if chance >= _ALL_BUT_SURE:
        return language.say("Count on taking a row.")
    # Translators: {chance} is a percentage, with its sign.
    return language.say(
        "The chance that you take a row is about {chance}.", chance=language.percent(chance)
    )


def _later(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    """Only where this turn alone would suggest another order of the moves."""
    best = analysis.best
    if move is best:
        if any(move.heads_now - each.heads_now > _NOTICEABLE_HEADS for each in analysis.estimates):
            yield language.say("It is still your best move, because it should save heads later.")
    elif move.heads_now <= best.heads_now and analysis.cost(move) - move.margin > _NOTICEABLE_HEADS:
        # Translators: "It" is this move.
        yield language.say_count(
            "Later in the round it should cost you about {count} head more than your best move.",
            "Later in the round it should cost you about {count} heads more than your best move.",
            round(analysis.cost(move) + best.heads_now - move.heads_now),
        )


def of_mistake(language: Language, move: Estimate, analysis: Analysis) -> str:
    tell = _wrong_row if analysis.position.action == ChooseRow.type else _wrong_card
    return language.paragraph(tell(language, move, analysis))


def _wrong_row(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    position, row, better = analysis.position, move.move + 1, analysis.best.move + 1
    yield language.say_count(
        "In turn {turn} of round {round} you chose row {row}, "
        "but row {better} was better by about {count} head.",
        "In turn {turn} of round {round} you chose row {row}, "
        "but row {better} was better by about {count} heads.",
        round(analysis.cost(move)),
        turn=HAND_SIZE - len(position.hand),
        round=position.round,
        row=row,
        better=better,
    )
    if _shows_at_once(move, analysis):
        yield language.say_count(
            "Row {row} cost you {count} head, where row {better} would have cost {other}.",
            "Row {row} cost you {count} heads, where row {better} would have cost {other}.",
            round(move.heads_now),
            row=row,
            better=better,
            other=round(analysis.best.heads_now),
        )
    else:
        yield language.say("That would have left better rows for the cards that you still held.")


def _wrong_card(language: Language, move: Estimate, analysis: Analysis) -> Iterator[str]:
    position, best = analysis.position, analysis.best
    yield language.say_count(
        "In turn {turn} of round {round} you played the {card}, "
        "but the {better} was better by about {count} head.",
        "In turn {turn} of round {round} you played the {card}, "
        "but the {better} was better by about {count} heads.",
        round(analysis.cost(move)),
        turn=HAND_SIZE - len(position.hand) + 1,
        round=position.round,
        card=move.move,
        better=best.move,
    )
    if _shows_at_once(move, analysis):
        yield from _danger(language, move.move, analysis)
        yield _risks(language, move, best)
    elif move.safe and best.safe:
        yield language.say("Both were safe in that turn, so it is about the cards kept for later.")
    elif best.take_chance >= _LIKELY > move.take_chance:
        yield language.say(
            "It was a good moment to get rid of the {better}, even at the price of a row.",
            better=best.move,
        )
    else:
        yield language.say("The difference lies mostly in the cards that you kept for later.")


def _shows_at_once(move: Estimate, analysis: Analysis) -> bool:
    """Whether the greater part of a move's cost falls in its own turn."""
    return 2 * (move.heads_now - analysis.best.heads_now) >= analysis.cost(move)


def _danger(language: Language, card: int, analysis: Analysis) -> Iterator[str]:
    rows, others, slot = analysis.position.rows, analysis.others, _slot(card, analysis)
    row = rows[slot.row]
    if slot.side is None:
        yield language.say("The {card} did not fit any row.", card=card)
    elif len(row) == FULL_ROW:
        yield language.say(
            "The {card} was headed for row {row}, which was full.", card=card, row=slot.row + 1
        )
    elif slot.side == "right" and len(row) + others.most(others.between(row[-1], card)) >= FULL_ROW:
        yield language.say(
            "The others could fill row {row} before the {card} got there.",
            card=card,
            row=slot.row + 1,
        )


def _risks(language: Language, move: Estimate, best: Estimate) -> str:
    if best.safe:
        # Translators: {chance} is a percentage, with its sign.
        return language.say(
            "Your chance of taking a row was about {chance}, while the {better} was safe.",
            chance=language.percent(move.take_chance),
            better=best.move,
        )
    risked_less = best.heads_now * move.take_chance < move.heads_now * best.take_chance
    if risked_less and move.take_chance - best.take_chance < _NOTICEABLE_CHANCE:
        return language.say("The {better} would have risked a cheaper row.", better=best.move)
    # Translators: {chance} and {other} are percentages, with their signs.
    return language.say(
        "Your chance of taking a row was about {chance}, against {other} with the {better}.",
        chance=language.percent(move.take_chance),
        other=language.percent(max(best.take_chance, _UNLIKELY)),
        better=best.move,
    )


def _slot(card: int, analysis: Analysis) -> Slot:
    position = analysis.position
    return cheapest(slots_for(card, position.rows, position.options.both_ends), position.rows)


def of_round(language: Language, played: Round, expected: float, has_mistakes: bool) -> str:
    sentences = [
        _heads_taken(language, played),
        # Translators: An average for the whole round, judged when the cards were dealt.
        language.say_count(
            "With that hand, a good player would expect about {count} head.",
            "With that hand, a good player would expect about {count} heads.",
            round(expected),
        ),
    ]
    if all(decision.move is None for decision in played.decisions.values()):
        sentences.append(language.say("Your moves were made for you, so there is none to judge."))
    elif not has_mistakes:
        sentences.append(language.say("You made no real mistake."))
    return language.paragraph(sentences)


def _heads_taken(language: Language, played: Round) -> str:
    if played.is_over and not played.heads:
        return language.say("In round {round} you took no heads at all.", round=played.number)
    if played.is_over:
        return language.say_count(
            "In round {round} you took {count} head.",
            "In round {round} you took {count} heads.",
            played.heads,
            round=played.number,
        )
    return language.say_count(
        "So far in round {round} you have taken {count} head.",
        "So far in round {round} you have taken {count} heads.",
        played.heads,
        round=played.number,
    )
