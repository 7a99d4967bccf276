// A tap is aimed at what was there a moment ago. So a control that has just appeared, or moved,
// lets taps pass until it has been still for that moment. The keyboard is not held back.

export const SETTLE_MS = 400;
const SLIGHT_PX = 8;
const CONTROLS = "button, a[href]";

export function keepControlsSteady() {
  const places = new WeakMap();
  const timers = new WeakMap();

  function look() {
    const moved = [...document.querySelectorAll(CONTROLS)].filter((control) => {
      const [before, now] = [places.get(control), placeOf(control)];
      places.set(control, now);
      return now && (!before || Math.hypot(now.x - before.x, now.y - before.y) > SLIGHT_PX);
    });
    for (const control of moved) {
      control.toggleAttribute("data-settling", true);
      clearTimeout(timers.get(control));
      timers.set(control, setTimeout(() => control.removeAttribute("data-settling"), SETTLE_MS));
    }
  }

  const changes = { childList: true, subtree: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(look).observe(document.body, changes);
}

/** Where the layout puts it. Scrolling is the player's own doing, and an animation is only show. */
function placeOf(control) {
  if (control.offsetWidth === 0) return null;
  const place = { x: 0, y: 0 };
  for (let part = control; part; part = part.offsetParent) {
    place.x += part.offsetLeft;
    place.y += part.offsetTop;
  }
  return place;
}
