"""Pages in each language: their controls, English that is left over, and text that is cut."""

import re

from hornref.words.language import language_of

LOCALES = {"en": "en-GB", "de": "de-AT", "fr": "fr-CA", "ja": "ja-JP"}
"""What a browser asks for, by the language that it should get."""
_PROPER_NAMES = ["6 nimmt!", "Haudegen", "Hornochsen", "Rhino Hero", "JavaScript", "iPhone", "JSON"]

_ALL_WORDS = """() => {
  const words = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const skipped = "script, noscript, code, .avatar, .language, [lang]:not(html)";
    if (!walker.currentNode.parentElement.closest(skipped)) words.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
    for (const part of document.querySelectorAll(`[${name}]`)) words.push(part.getAttribute(name));
  }
  return [...words, ...(window.toastsShown ?? [])];
}"""

# A name in `bdi` may be cut short, and so may what is marked as a list of them or as a preview.
_CUT_TEXT = """() => {
  const cut = [];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
    const skipped = "script, noscript, option, svg, bdi, .unseen, [data-may-be-cut]";
    if (!text.data.trim() || parent.closest(skipped) || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, bottom, height } = range.getBoundingClientRect();
    for (let part = parent; part; part = part.parentElement) {
      const box = part.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(part);
      if (box.width <= 1) break;
      const scrolls = /auto|scroll/.test(overflowX) && !part.matches("dialog, .dialog-body");
      if (scrolls) break;
      const isFrame = overflowX !== "visible" || part.matches("html, button, .button, .paper");
      const isTooLow = overflowY === "hidden" && bottom > box.bottom + Math.min(height / 2, 6);
      const isTooWide = isFrame && (left < box.left - 1 || right > box.right + 1);
      if (isTooLow || isTooWide) cut.push(text.data);
    }
  }
  return [...new Set(cut)];
}"""


def said(code, message, **values):
    return language_of(code).say(message, **values)


def control(page, code, message, role="button", **values):
    return page.get_by_role(role, name=said(code, message, **values), exact=True)


def english_in(page, *names):
    """On a Japanese page, any word in Latin letters but for `names`, seen or only heard."""
    known = sorted([*names, *_PROPER_NAMES], key=len, reverse=True)
    allowed = re.compile("|".join([*map(re.escape, known), r"[A-Za-z -]+…"]))
    texts = page.evaluate(_ALL_WORDS)
    return [text for text in texts if re.search("[A-Za-z][a-z]", allowed.sub("", text))]


def check_language(page, code, *names):
    """`names` are the players'."""
    assert page.locator("html").get_attribute("lang") == code
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not (cut := page.evaluate(_CUT_TEXT)), cut
    if code == "ja":
        assert not (english := english_in(page, *names)), english
