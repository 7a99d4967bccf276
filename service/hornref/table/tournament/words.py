"""What the host itself says, in a push and in the log. The referee words its own events."""

from hornref.engine.state import Json
from hornref.referee.tournaments.director import words as referees
from hornref.table.tournament.model import Place
from hornref.words.language import Language


def your_seat(place: Place, you: str, language: Language) -> str:
    return language.say(
        "Heat {heat}, table {table}, with {players}.",
        heat=place.heat["heat"],
        table=place.table["table"],
        players=language.all_of(name for name in place.table["players"] if name != you),
    )


def please_confirm(player: str, language: Language) -> str:
    return language.say("{player} has reported your table's result. Is it right?", player=player)


def your_rank(rank: int, language: Language) -> str:
    return language.say("The tournament is over. Your rank is {rank}.", rank=rank)


def actor(language: Language, by: Json) -> str:
    player, number = by["player"], by["organiser"]
    if number is None:
        return player or language.say("Online game")
    if player:
        return language.say("Organiser {number} ({player})", number=number, player=player)
    return language.say("Organiser {number}", number=number)


def entry(language: Language, events: list[Json]) -> str:
    sentences = [_notice(language, each) or referees.event_text(language, each) for each in events]
    notes = [language.say("Note: {note}", note=each["note"]) for each in events if each.get("note")]
    return language.paragraph(sentences + notes)


def _notice(language: Language, event: Json) -> str | None:
    player = event.get("player")
    match event["type"]:
        case "created":
            return language.say("The tournament is set up.")
        case "carried_on":
            return language.say("The tournament goes on here, from its record.")
        case "resumed":
            return language.say(
                "The finish is undone. For that, a table is opened and closed again."
            )
        case "phone_joined":
            return language.say("A phone now plays as {player}.", player=player)
        case "phone_left":
            return language.say("No phone plays as {player} now.", player=player)
        case "phone_let_in":
            return language.say("A new phone is let in for {player}.", player=player)
        case "table_switched" if event["online"]:
            return referees.at_a_table(language, event, language.say("This table plays online."))
        case "table_switched":
            said = language.say("This table plays with real cards.")
            return referees.at_a_table(language, event, said)
        case "joining_opened":
            return language.say("New names can join again.")
        case "joining_closed":
            return language.say("New names can no longer join.")
        case "organiser_joined":
            return language.say("A further organiser has opened the private link.")
        case "revoked":
            return language.say("All other organisers and their links are shut out.")
    return None
