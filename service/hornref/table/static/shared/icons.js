// Line icons, each on a grid of 24.

import { h, svg } from "./dom.js";

const PATHS = {
  away: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.5 6.5l11 11",
  back: "M15 5l-7 7 7 7",
  bell: "M6 10a6 6 0 0 1 12 0v4l2 3H4l2-3zM10 20.5h4",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9 12.5v2M15 12.5v2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  devices: "M13 9h8v12h-8zM9 16H3V4h15v2M6 20h3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  next: "M9 5l7 7-7 7",
  rules: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01",
  scores: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  send: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8",
};

export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

export function iconButton(name, label, onclick) {
  return h("button", { type: "button", class: "icon-button", "aria-label": label, onclick }, icon(name));
}
