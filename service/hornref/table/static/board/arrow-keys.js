// Arrow keys among buttons that stand in lines: the hand, a draft and the rows on offer.

const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

/** From outside the buttons, any of these keys leads to the first. */
export function moveFocus(event, buttons) {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
  if (!KEYS.includes(event.key) || !isPlain || buttons.length === 0) return;
  event.preventDefault();
  const index = buttons.indexOf(event.target);
  if (index === -1) return buttons[0].focus();
  const next = {
    ArrowLeft: () => buttons.at(index - 1),
    ArrowRight: () => buttons[(index + 1) % buttons.length],
    ArrowUp: () => nearest(event.target, buttons, -1),
    ArrowDown: () => nearest(event.target, buttons, 1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  }[event.key]();
  next?.focus();
}

function nearest(from, buttons, direction) {
  const here = from.getBoundingClientRect();
  return buttons
    .map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, across: x - here.x, along: (y - here.y) * direction };
    })
    .filter(({ along }) => along > here.height / 2)
    .sort((a, b) => Math.hypot(a.across, a.along) - Math.hypot(b.across, b.along))[0]?.button;
}
