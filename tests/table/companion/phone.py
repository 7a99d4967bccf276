"""The phone in the middle of the table. Every control is found by its role and accessible name."""

import json

from playwright.sync_api import expect

from tests.table.page.languages import LOCALES, said
from tests.table.page.pages import PHONE

THREE = ("Ann", "Bob", "Cy")
_AT_REST = "html:not([data-settling], [data-busy])"


class Phone:
    """Controls are asked for by their English, whatever the page's `language`."""

    def __init__(self, page, language="en"):
        self.page, self.language = page, language

    @classmethod
    def at(cls, tabs, server, viewport=PHONE, language="en", **options):
        page = tabs.open(f"{server.url}/real-cards", viewport, locale=LOCALES[language], **options)
        return cls(page, language)

    def said(self, message, **values):
        return said(self.language, message, **values)

    def button(self, name, **values):
        return self.page.get_by_role("button", name=self.said(name, **values), exact=True)

    def field(self, name, **values):
        return self.page.get_by_role("textbox", name=self.said(name, **values), exact=True)

    def heads_fields(self):
        return self.page.get_by_role("textbox", name=self.said("Heads for {player}", player=""))

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=self.said(name)).first.click()

    def rest(self):
        """Waits until the referee has answered and the page takes taps again."""
        self.page.wait_for_selector(_AT_REST)

    def type_names(self, names):
        expect(self.field("Player {number}", number=1)).to_be_visible()
        for seat, name in enumerate(names, 1):
            if not self.field("Player {number}", number=seat).count():
                self.tap("Add a player")
            self.field("Player {number}", number=seat).fill(name)

    def start(self, game, names=THREE):
        self.follow(game)
        self.type_names(names)
        self.tap("Start")
        expect(self.button("Undo")).to_be_visible()
        return self

    def type_round(self, *heads):
        for seat, typed in enumerate(heads):
            self.heads_fields().nth(seat).fill(str(typed))

    def add_round(self, *heads):
        self.type_round(*heads)
        self.tap("Add the round")
        self.rest()

    def correct_round(self, number, *heads):
        self.tap(f"Correct round {number}")
        self.type_round(*heads)
        self.tap("Save")
        self.rest()

    def expect_fields(self, *texts):
        fields = self.heads_fields()
        expect(fields).to_have_count(len(texts))
        for seat, text in enumerate(texts):
            expect(fields.nth(seat)).to_have_value(str(text))

    def expect_rounds(self, *rounds):
        by_player = [str(heads) for player in zip(*rounds, strict=True) for heads in player]
        expect(self.page.get_by_role("cell")).to_have_text(by_player)

    def type_turn(self, rows, plays):
        for row, cards in enumerate(rows, 1):
            for place, card in enumerate(cards, 1):
                self.field("Row {row}, card {place}", row=row, place=place).fill(str(card))
        for name, card in plays.items():
            self.field("Card played by {player}", player=name).fill(str(card))

    def expect_heading(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(text)

    def expect_news(self, text):
        expect(self.page.get_by_role("main").get_by_role("status")).to_contain_text(text)

    def expect_complaint(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)

    def expect_list(self, name, lines):
        items = self.page.get_by_role("list", name=name).get_by_role("listitem")
        expect(items).to_contain_text(lines)
        expect(items).to_have_count(len(lines))

    def expect_roofs(self, **roofs):
        self.expect_list("Players", [f"{name} has {count} roof" for name, count in roofs.items()])

    def expect_places(self, *lines):
        """Each line is a place, a name and what is said beside it."""
        self.expect_list("Places", [f"{place}{name[0]}{name}{said}" for place, name, said in lines])

    def record(self):
        with self.page.expect_download() as download:
            self.tap("Download record")
        return json.loads(download.value.path().read_bytes())
