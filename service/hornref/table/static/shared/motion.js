// Pauses and animations. With reduced motion nothing moves, but things still happen one by one.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.3, .1, .2, 1)";
const waiting = new Set();
let isHurried = false;

export const pace = {
  /** Skips every pause until `relax` is called. */
  hurry() {
    isHurried = true;
    for (const wake of waiting) wake();
  },
  relax() {
    isHurried = false;
  },
};

// A hidden tab skips its pauses, since browsers throttle its timers and nobody sees it.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) for (const wake of waiting) wake();
});

export async function pause(milliseconds) {
  if (isHurried || document.hidden) return;
  await new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      waiting.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, reducedMotion.matches ? milliseconds * 0.6 : milliseconds);
    waiting.add(wake);
  });
}

export function animate(element, keyframes, timing) {
  if (isHurried || document.hidden || reducedMotion.matches) return;
  element?.animate(keyframes, { easing: EASE, fill: "backwards", ...timing });
}

/** The element is already in its new place, and seems to come from `origin`, a rectangle. */
export function flyFrom(element, origin, timing) {
  const start = { transform: transformTo(element, origin), zIndex: 5 };
  animate(element, [start, { transform: "none", zIndex: 5 }], timing);
}

export function flyAway(element, target, timing) {
  const end = { transform: transformTo(element, target), opacity: 0, zIndex: 5 };
  const keyframes = [{ opacity: 1, zIndex: 5 }, { opacity: 1, offset: 0.85 }, end];
  animate(element, keyframes, { fill: "forwards", ...timing });
}

export function turnOver(element, delay) {
  const edgeOn = { transform: "perspective(300px) rotateY(90deg) scale(1.3)" };
  animate(element, [edgeOn, { transform: "none" }], { duration: 380, delay });
}

export function pop(element, delay = 0) {
  const keyframes = [{ scale: 0.4, opacity: 0 }, { scale: 1.15, opacity: 1 }, { scale: 1 }];
  animate(element, keyframes, { duration: 320, delay });
}

function transformTo(element, target) {
  const own = element.getBoundingClientRect();
  const x = target.left + target.width / 2 - (own.left + own.width / 2);
  const y = target.top + target.height / 2 - (own.top + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${target.width / own.width || 1})`;
}
