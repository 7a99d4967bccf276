"""What the referee says at a real table of Rhino Hero, where that differs from any other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hornref.engine.state import Json
from hornref.games.rhino_hero import words as dealt
from hornref.games.rhino_hero.table import PLACE_WALLS, SECOND_ROOF
from hornref.games.rhino_hero.words.how_to_play import paragraphs
from hornref.games.rhino_hero.words.roofs import symbol_name
from hornref.games.rhino_hero.words.views import hands_and_order, tower_and_stock, walls_label
from hornref.games.rhino_hero_tabletop import actions
from hornref.games.rhino_hero_tabletop.state import COUNT_SYMBOLS, GIVEN_ROOF
from hornref.words.language import Language
from hornref.words.players import number_for_each


def _how_to_play(language: Language, options: Json, player_count: int) -> list[Iterable[str]]:
    double = language.say("Double: you may lay a second roof on it, but not another double.")
    reports = language.say("You play with real cards, and tell the referee what you have done.")
    return [*paragraphs(language, options, player_count, double), [reports]]


def _roof_reported(language: Language, event: Json, you: str | None) -> str:
    symbol = symbol_name(language, event["symbol"])
    if event["player"] == you:
        return language.say("You lay a roof ({symbol}).", symbol=symbol)
    return language.say("{player} lays a roof ({symbol}).", player=event["player"], symbol=symbol)


def _gift_reported(language: Language, event: Json, you: str | None) -> str:
    giver, player = event["player"], event["to"]
    if giver == you:
        return language.say("You give {player} a roof.", player=player)
    if player == you:
        return language.say("{giver} gives you a roof.", giver=giver)
    return language.say("{giver} gives {player} a roof.", giver=giver, player=player)


def _symbols_reported(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say_count(
            "You count {count} symbol.", "You count {count} symbols.", event["symbols"]
        )
    return language.say_count(
        "{player} counts {count} symbol.",
        "{player} counts {count} symbols.",
        event["symbols"],
        player=event["player"],
    )


def _centre(language: Language, view: Json) -> Iterator[str]:
    return tower_and_stock(language, view, [floor["symbols"] for floor in view["tower"]])


def _table(language: Language, view: Json) -> Iterator[str]:
    yield from hands_and_order(language, view)
    if view["symbol_counts"]:
        symbols = number_for_each(language, view["symbol_counts"], view["player"])
        yield language.say("Symbols counted: {symbols}.", symbols=symbols)


def _prompt(language: Language, view: Json) -> str:
    if view["phase"] == PLACE_WALLS:
        return language.say("Now put up the walls. How many does it take?")
    if view["phase"] == SECOND_ROOF:
        return language.say("Do you lay a second roof on your double?")
    if view["phase"] == GIVEN_ROOF:
        return language.say("Lay the roof that you were given. Which one is it?")
    if view["phase"] == COUNT_SYMBOLS:
        return language.say("It is a tie, so count: how many of your roofs have a symbol?")
    return dealt.WORDS.prompt(language, view)


def _waiting(language: Language, view: Json) -> str:
    if view["phase"] == COUNT_SYMBOLS:
        players = language.all_of(view["awaiting"])
        return language.say("Still to count their symbols: {players}.", players=players)
    return dealt.WORDS.waiting(language, view)


def _label(language: Language, view: Json, action: Json) -> str:
    match action["type"]:
        case actions.ReportWalls.type:
            return walls_label(language, action["walls"])
        case actions.ReportRoof.type:
            symbol = symbol_name(language, action["symbol"])
            return language.say("Lay a roof ({symbol})", symbol=symbol)
        case actions.ReportGift.type:
            return language.say("Get a roof from {player}", player=view["giver"])
        case actions.Pass.type:
            return language.say("Leave the double uncovered")
        case actions.ReportSymbols.type:
            return language.say_count("{count} symbol", "{count} symbols", action["symbols"])
    return dealt.WORDS.label(language, view, action)


def _refusal(language: Language, code: str, params: Json) -> str | None:
    match code:
        case "wrong_phase" if params["phase"] == COUNT_SYMBOLS:
            return language.say("Not now: the building is over, and the symbols are being counted.")
        case "already_chosen":
            return language.say("You have already counted your symbols.")
        case "card_not_in_hand":
            return language.say("You have no roof left.")
        case "wrong_walls":
            return language.say_count(
                "This floor takes one wall.",
                "This floor takes {count} walls.",
                params["allowed"][0],
            )
        case "symbol_used_up":
            symbol = symbol_name(language, params["symbol"])
            return language.say(
                "Every roof of that kind ({symbol}) is already in the tower.", symbol=symbol
            )
        case "gift_not_allowed":
            return language.say("You get a roof only if you hold nothing but doubles.")
        case "too_many_symbols":
            return language.say_count(
                "You hold only {count} roof, so that is too many.",
                "You hold only {count} roofs, so that is too many.",
                params["maximum"],
            )
    return dealt.WORDS.refusal(language, code, params)


def _bad_value(language: Language, key: str) -> str | None:
    match key:
        case "walls":
            return language.say("A floor has one wall or two.")
        case "symbol":
            return dealt.WORDS.bad_value(language, "card")
        case "symbols":
            return language.say("Count your roofs that have a symbol, and give that number.")
    return None


WORDS = replace(
    dealt.WORDS,
    how_to_play=_how_to_play,
    events={
        **dealt.WORDS.events,
        "roof_reported": _roof_reported,
        "gift_reported": _gift_reported,
        "symbols_reported": _symbols_reported,
    },
    centre=_centre,
    table=_table,
    prompt=_prompt,
    waiting=_waiting,
    label=_label,
    refusal=_refusal,
    bad_value=_bad_value,
)
