"""A tournament's desk in a real browser."""

from tests.table.page.pages import PHONE


def open_desk(tabs, organiser, viewport=PHONE, **options):
    url = f"{organiser.server.url}/t/{organiser.tournament}/desk"
    return tabs.open(url, viewport, person=organiser, **options)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def press(scope, *names):
    """By the keyboard, which need not wait for the guard against double taps."""
    for name in names:
        button(scope, name).press("Enter")


def dialog(page):
    return page.get_by_role("dialog").last


def tile(page, table):
    title = button(page, "Heat {heat}, table {table}".format(**table))
    return page.locator(".tile", has=title)


def open_table(page, table):
    tile(page, table).locator(".tile-title").press("Enter")


def heads(page, name):
    return page.get_by_label(f"Heads for {name}", exact=True)
