// Keeps the second tap of a double tap off whatever the first has brought under the finger.
// The keyboard is never held back.

export const SETTLE_MS = 400;
const IGNORED_SHIFT_PX = 8;
const CONTROLS = "button, a[href]";
const timers = new WeakMap();

/** For a moment, the element and all within it take no taps. controls.css does the blocking. */
export function blockTaps(element) {
  element.toggleAttribute("data-settling", true);
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS));
}

/** For the companion, where a button that stays in place, such as Undo, must not count twice either. */
export function guardPageAfterEveryTap() {
  const onTap = ({ target }) => target.closest("button, a, dialog") && blockTaps(document.documentElement);
  addEventListener("click", onTap, { capture: true });
}

/** For the table, where a button that stays in place, such as Add bot, may be tapped again at once. */
export function guardControlsThatMove() {
  const places = new WeakMap();

  function look() {
    const moved = [...document.querySelectorAll(CONTROLS)].filter((control) => {
      const [before, now] = [places.get(control), placeOf(control)];
      places.set(control, now);
      return now && (!before || Math.hypot(now.x - before.x, now.y - before.y) > IGNORED_SHIFT_PX);
    });
    moved.forEach(blockTaps);
  }

  const changes = { childList: true, subtree: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(look).observe(document.body, changes);
}

/** A control's place in the layout, which neither scrolling nor an animation changes. */
function placeOf(control) {
  if (control.offsetWidth === 0) return null;
  const place = { x: 0, y: 0 };
  for (let part = control; part; part = part.offsetParent) {
    place.x += part.offsetLeft;
    place.y += part.offsetTop;
  }
  return place;
}
