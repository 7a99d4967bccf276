"""A tournament's players in a real browser."""

from tests.table.page.languages import control
from tests.table.page.pages import PHONE
from tests.table.tournament.hall import Visitor


def scan(tabs, desk, person=None, viewport=PHONE, **options):
    """Opens the QR code's link, as `person` or as a newcomer."""
    return tabs.open(f"{desk.server.url}/t/{desk.tournament}", viewport, person=person, **options)


def owner_of(page, server, screen="player"):
    """The same browser, to ask the server what it now knows."""
    (cookie,) = (each for each in page.context.cookies() if each["name"] == "hornref_seat")
    visitor = Visitor(server, tournament=page.url.split("/")[4], cookie=cookie["value"])
    visitor.screen = screen
    return visitor


def tap(page, label, code="en", **values):
    control(page, code, label, **values).click()


def heading(page, text):
    return page.get_by_role("heading", name=text)


def number_for(page, player, code="en", label="Heads for {player}"):
    return control(page, code, label, "textbox", player=player)


def type_scores(page, scores, code="en"):
    for player, score in scores.items():
        number_for(page, player, code).fill(str(score))


def figures(lines, key="score"):
    return {line["player"]: line[key] for line in lines}
