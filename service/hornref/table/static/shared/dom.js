// Builds elements. A string always becomes text, so no name can ever be markup.

const SVG = "http://www.w3.org/2000/svg";

export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/** `onclick` adds a listener, `--name` sets a CSS property, and null or false leaves one out. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** Gives an element these children. Those that stay are not touched, and so keep the focus. */
export function fill(element, ...children) {
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  const nodes = wanted.map((child) => (child instanceof Node ? child : new Text(child)));
  for (const old of [...element.childNodes]) if (!nodes.includes(old)) old.remove();
  nodes.forEach((node, index) => {
    const there = element.childNodes[index] ?? null;
    if (there !== node) element.insertBefore(node, there);
  });
  return element;
}

/** A live region speaks whenever it is written to, so the same words are not written again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** Sets `data-more` while there is more to scroll to, since phones show no scroll bar at rest. */
export function markOverflow(element) {
  const look = () => {
    const below = element.scrollHeight - element.clientHeight - element.scrollTop;
    const beside = element.scrollWidth - element.clientWidth - element.scrollLeft;
    set(element, { "data-more": Math.max(below, beside) > 2, "data-earlier": element.scrollLeft > 2 });
  };
  new ResizeObserver(look).observe(element);
  new MutationObserver(look).observe(element, { childList: true });
  return set(element, { onscroll: look });
}

/** Remembers the element that `make` gives for each key, so that a redraw keeps it. */
export function keyed(make) {
  const made = new Map();
  const elementFor = (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
  elementFor.keepOnly = (keys) => {
    for (const key of made.keys()) if (!keys.includes(key)) made.delete(key);
  };
  return elementFor;
}
