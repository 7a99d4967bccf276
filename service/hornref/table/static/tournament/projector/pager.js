// A panel that shows a list of any length without scrolling: in type as large as will fit, and a page at a time.
// It turns its pages by a clock of its own, so that no update holds it on the first.

import { fill, h, set, write } from "../../shared/dom.js";

const PAGE_MS = 10_000;
const ROW_EM = 1.6;
const GAP_EM = 0.9;
const SMALLEST_SHRINK = 0.7;
const TWO_LINES = 0.6;
const WIDEST_EM = 8.5; // Two lines of it hold any ordinary name, and no odd one costs the hall a column.
const ruler = document.createElement("canvas").getContext("2d");

/**
 * A list is {key, title, rows, sizes: [largest, smallest] in rem, beside: the ems that a row needs beside its text, range}.
 * A row is {text, draw(its text's element)}. `range` words the first and the last row of a page.
 */
export function pager(kind) {
  const [title, range, folio] = [h("h2"), h("span", { class: "range" }), h("span", { class: "folio" })];
  const rowsElement = h("ul", { class: "rows" });
  const element = h("section", { class: `panel ${kind}` }, h("header", {}, title, range, folio), rowsElement);
  let [lists, list, page, pages, timer] = [[], null, 0, 1, null];

  /** Shows these lists by turns. If the first is new, it does not wait for its turn. */
  function show(wanted) {
    const isNew = !lists.some(({ key }) => key === wanted[0].key);
    lists = wanted;
    const same = lists.find(({ key }) => key === list?.key);
    if (same && !isNew) list = same;
    else turnTo(lists[0], 0);
    draw();
  }

  function turnTo(nextList, nextPage) {
    [list, page] = [nextList, nextPage];
    clearTimeout(timer);
    timer = setTimeout(turn, PAGE_MS);
  }

  function turn() {
    if (page + 1 < pages) turnTo(list, page + 1);
    else turnTo(lists[(lists.indexOf(list) + 1) % lists.length], 0);
    draw();
  }

  function draw() {
    if (!list) return;
    write(title, list.title);
    if (rowsElement.clientHeight === 0) return;
    ruler.font = `700 100px ${getComputedStyle(element).fontFamily}`;
    const widths = list.rows.map(({ text }) => ruler.measureText(text).width / 100);
    const { size, columns, height, room, perPage } = layOut(list, widths, rowsElement);
    pages = Math.max(1, Math.ceil(list.rows.length / perPage));
    page = Math.min(page, pages - 1);
    const first = page * perPage;
    const rows = list.rows.slice(first, first + perPage);
    set(rowsElement, { "--size": `${size}px`, "--columns": columns, "--rows": height, "--row": `${ROW_EM}em`, "--gap": `${GAP_EM}em` });
    fill(rowsElement, rows.map((row, index) => row.draw(fitted(row.text, room / widths[first + index]))));
    write(range, pages > 1 && list.range ? list.range(rows[0], rows.at(-1)) : "");
    write(folio, pages > 1 ? `${page + 1}/${pages}` : "");
  }

  new ResizeObserver(draw).observe(rowsElement);
  return { element, show };
}

function layOut({ rows, sizes: [largest, smallest], beside }, widths, { clientWidth, clientHeight }) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const sorted = [0, ...widths].sort((a, b) => a - b);
  // Most names fit as they are, and the longest on two lines with room to break between words.
  const wanted = Math.min(WIDEST_EM, Math.max(sorted[Math.floor(sorted.length * 0.9)], (sorted.at(-1) * TWO_LINES) / 1.7)) + beside + GAP_EM;
  for (let rems = largest; ; rems = Math.max(smallest, rems - 0.1)) {
    const size = rems * rem;
    const across = clientWidth / size + GAP_EM;
    const [mostColumns, mostRows] = [across / wanted, clientHeight / size / ROW_EM].map(Math.floor);
    if (mostColumns * mostRows < rows.length && rems > smallest) continue;
    const [wide, high, count] = [mostColumns, mostRows, rows.length].map((number) => Math.max(1, number));
    // Pages and columns are filled evenly, so that the last is not left with a name or two.
    const share = Math.ceil(count / Math.ceil(count / (wide * high)));
    const columns = Math.ceil(share / high);
    const height = Math.ceil(share / columns);
    return { size, columns, height, perPage: columns * height, room: across / columns - GAP_EM - beside };
  }
}

function fitted(text, share) {
  const isLong = share < SMALLEST_SHRINK;
  return h("bdi", { "--fit": isLong ? TWO_LINES : Math.min(1, share), "data-long": isLong }, text);
}
