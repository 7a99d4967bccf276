// Keeps a tap off whatever it was not aimed at. For a moment after a tap the whole page takes no
// other, and neither does a control that has just appeared or moved. The keyboard is never held back.

const SETTLE_MS = 400;
const IGNORED_SHIFT_PX = 8;
const CONTROLS = "button, a[href], summary";
const timers = new WeakMap();
const places = new WeakMap();

/** A control that is meant to be tapped in quick succession, such as Add bot, has `data-repeatable`. */
export function guardAgainstDoubleTaps() {
  addEventListener("click", onTap, { capture: true });
  // What the player has scrolled is where they expect it.
  addEventListener("scroll", findMoved, { capture: true, passive: true });
  const changes = { childList: true, subtree: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(() => findMoved().forEach(blockTaps)).observe(document.body, changes);
}

function onTap({ target }) {
  const control = target.matches("dialog") ? target : target.closest(CONTROLS);
  if (control && !control.hasAttribute("data-repeatable")) blockTaps(document.documentElement);
}

/** controls.css does the blocking. */
function blockTaps(element) {
  element.toggleAttribute("data-settling", true);
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS));
}

/** The controls that are not where they were at the last look. */
function findMoved() {
  return [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const [before, now] = [places.get(control), placeOf(control)];
    places.set(control, now);
    return now && (!before || Math.hypot(now.x - before.x, now.y - before.y) > IGNORED_SHIFT_PX);
  });
}

/** Its place on the screen. Unlike getBoundingClientRect, this leaves animations out. */
function placeOf(control) {
  if (control.offsetWidth === 0) return null;
  const place = { x: 0, y: 0 };
  for (let part = control; part; part = part.offsetParent) {
    place.x += part.offsetLeft;
    place.y += part.offsetTop;
  }
  for (let part = control.parentElement; part; part = part.parentElement) {
    place.x -= part.scrollLeft;
    place.y -= part.scrollTop;
  }
  return place;
}
