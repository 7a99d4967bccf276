"""What the tests of reviews and of opened records look at."""

LANDSCAPE = {"width": 640, "height": 360}


def top_dialog(page):
    return page.get_by_role("dialog").last


def cards_in(scope, selector):
    read = "all => all.map(p => [...p.querySelectorAll('.card')].map(c => +c.dataset.card))"
    return scope.locator(selector).evaluate_all(read)
