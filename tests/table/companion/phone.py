"""The phone in the middle of the table. Every control is found by its role and accessible name."""

import json

from playwright.sync_api import expect

from tests.table.page.pages import PHONE

THREE = ("Ann", "Bob", "Cy")
_AT_REST = "html:not([data-settling], [data-busy])"


class Phone:
    def __init__(self, page):
        self.page = page

    @classmethod
    def at(cls, tabs, server, viewport=PHONE, **options):
        return cls(tabs.open(f"{server.url}/real-cards", viewport, **options))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def rest(self):
        """Waits until the referee has answered and the page takes taps again."""
        self.page.wait_for_selector(_AT_REST)

    def type_names(self, names):
        expect(self.field("Player 1")).to_be_visible()
        for seat, name in enumerate(names, 1):
            if not self.field(f"Player {seat}").count():
                self.tap("Add a player")
            self.field(f"Player {seat}").fill(name)

    def start(self, game, names=THREE):
        self.follow(game)
        self.type_names(names)
        self.tap("Start")
        expect(self.button("Undo")).to_be_visible()
        return self

    def type_round(self, *heads):
        for seat, typed in enumerate(heads):
            self.page.get_by_role("textbox", name="Heads for").nth(seat).fill(str(typed))

    def add_round(self, *heads):
        self.type_round(*heads)
        self.tap("Add the round")
        self.rest()

    def type_turn(self, rows, plays):
        for row, cards in enumerate(rows, 1):
            for place, card in enumerate(cards, 1):
                self.field(f"Row {row}, card {place}").fill(str(card))
        for name, card in plays.items():
            self.field(f"Card played by {name}").fill(str(card))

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
