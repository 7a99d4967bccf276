"""Table slips to print and cut out: one page that needs nothing but a browser."""

from hornref.club.evening import NextHeat
from hornref.club.output.pages import render
from hornref.words.language import ENGLISH, Language


def slips_page(heat: NextHeat, language: Language = ENGLISH) -> str:
    rules = language.paragraph(
        [language.say("Sit clockwise in this order."), _rule(heat, language)]
    )
    title = heat_title(language, heat.stage, heat.number)
    return render("slips.html", language, heat=heat, title=title, rules=rules)


def heat_title(language: Language, stage: int, heat: object) -> str:
    if stage == 1:
        return language.say("Heat {heat}", heat=heat)
    return language.say("Stage {stage}, heat {heat}", stage=stage, heat=heat)


def _rule(heat: NextHeat, language: Language) -> str:
    if heat.asks_for_places:
        return language.say("The winner is 1. Players who tie get the same place.")
    if heat.highest_wins:
        return language.say("The highest score wins.")
    return language.say("The lowest score wins.")
