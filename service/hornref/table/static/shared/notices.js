// Messages over the page: toasts that go by themselves, and a banner that stays while it is true.

import { fill, h } from "./dom.js";
import { say } from "./words.js";

const MOST_TOASTS = 2;
const banners = [];
const bannerArea = h("div", { id: "banner", role: "status" });
const toastArea = h("div", { id: "toasts", role: "log", "aria-label": say("Notices") });

export const notices = h("div", { class: "notices" }, bannerArea, toastArea);

export function toast(text, { isWarning = false } = {}) {
  const element = h("p", { class: isWarning ? "toast warning" : "toast" }, text);
  const others = [...toastArea.children].filter((other) => other.textContent !== text);
  fill(toastArea, [...others, element].slice(-MOST_TOASTS));
  setTimeout(() => element.remove(), isWarning ? 6000 : 3500);
}

export function warn(text) {
  toast(text, { isWarning: true });
}

/** Returns the function that lowers it again. Of several banners, the newest shows. */
export function raiseBanner(content) {
  const element = h("p", { class: "toast banner" }, content);
  const show = () => fill(bannerArea, banners.at(-1));
  banners.push(element);
  show();
  return () => {
    banners.splice(banners.indexOf(element), 1);
    show();
  };
}
