// Messages over the page: toasts that go by themselves, and a banner that stays while it is true.

import { fill, h } from "./dom.js";

const MOST_TOASTS = 2;
const banners = [];

export function toast(text, { isWarning = false } = {}) {
  const shelf = document.getElementById("toasts");
  const element = h("p", { class: isWarning ? "toast warning" : "toast" }, text);
  const others = [...shelf.children].filter((other) => other.textContent !== text);
  fill(shelf, [...others, element].slice(-MOST_TOASTS));
  setTimeout(() => element.remove(), isWarning ? 6000 : 3500);
}

export function warn(text) {
  toast(text, { isWarning: true });
}

/** Returns the function that lowers it again. Of several banners, the newest shows. */
export function raiseBanner(content) {
  const element = h("p", { class: "toast banner" }, content);
  const show = () => fill(document.getElementById("banner"), banners.at(-1));
  banners.push(element);
  show();
  return () => {
    banners.splice(banners.indexOf(element), 1);
    show();
  };
}
