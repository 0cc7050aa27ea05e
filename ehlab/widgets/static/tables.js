// Tables that fill in as the steps go. A long one shows a page of rows around the latest change.
import { button, classes, html, pane, present, reconcile, toneClass } from "./dom.js";

const PAGE_ROWS = 40;
const PROSE_CHARACTERS = 24; // a longer cell wraps, as in stepper.css
const CHARACTER_WIDTH = 7;
const CELL_PADDING = 14;

// The step that a row goes to. A walk's own tables count the walk's steps.
function stepOf(row, table, { scene, timeline }) {
  return (timeline.kinds.has(table.kind) ? timeline : scene).steps[row.step];
}

// A filter tests the column of its name, or else the tags of the rows' steps, if any row has that tag.
function testFor(table, rows, view, [name, value]) {
  const column = table.columns.indexOf(name);
  const isInColumn = (row) => row.cells[column] === value;
  const isTagged = (row) => stepOf(row, table, view)?.tags[name]?.includes(value);
  if (column >= 0) return (row) => isInColumn(row) || isTagged(row);
  return rows.some(([, row]) => isTagged(row)) ? isTagged : () => true;
}

// [number, row] pairs in order, narrowed by the filters.
/** @param {Table} table @param {StepView} view */
export function rowsOf(table, view) {
  const rows = [...view.cells.of(table.kind)];
  const tests = Object.entries(view.filters).map((filter) => testFor(table, rows, view, filter));
  return rows
    .filter(([, row]) => tests.every((passes) => passes(row)))
    .sort(([, a], [, b]) => (table.newestFirst ? b.rank - a.rank : a.rank - b.rank));
}

// Room for every row that the table will ever hold, so that the tables stay put as they fill.
function widthOf(scene, { kind, columns }) {
  const lengths = columns.map((name) => name.length);
  for (const { changes } of [scene, ...scene.walks].flatMap(({ steps }) => steps)) {
    for (const [changed, , row] of changes) {
      if (changed !== kind || !row) continue;
      row.cells.forEach((cell, column) => (lengths[column] = Math.max(lengths[column], cell.length)));
    }
  }
  const widths = lengths.map((length) => Math.min(length, PROSE_CHARACTERS) * CHARACTER_WIDTH + CELL_PADDING);
  return widths.reduce((sum, width) => sum + width, CELL_PADDING);
}

export class TablePane {
  #first = 0;
  #drawn = new Map();

  /** @param {Scene} scene @param {Table} table */
  constructor(scene, table, onRow) {
    this.table = table;
    this.onRow = onRow;
    this.count = html("span", { class: "eh-muted" });
    this.body = html("tbody");
    const head = html("thead", {}, html("tr", {}, table.columns.map((name) => html("th", {}, name))));
    this.scroller = html("div", { class: "eh-scroll" }, html("table", {}, head, this.body));
    this.element = pane("table", table.title, this.count, this.scroller);
    const width = widthOf(scene, table);
    this.element.style.flex = `${width} 1 ${width}px`;
    this.element.style.setProperty("--eh-width", `${width}px`);
  }

  /** @param {StepView} view */
  update(view) {
    const changes = view.number > 0 ? view.step.changes : [];
    this.fresh = new Set(changes.filter(([kind]) => kind === this.table.kind).map(([, key]) => key));
    this.rows = rowsOf(this.table, view);
    for (const [key, row] of this.rows) if (stepOf(row, this.table, view) === view.step) this.fresh.add(key);
    this.element.hidden = this.table.hideEmpty && !this.rows.length;
    // The table that a walk fills comes first, next to the graph.
    this.element.style.order = view.walk >= 0 && view.timeline.kinds.has(this.table.kind) ? "-1" : "0";
    const total = view.cells.of(this.table.kind).size;
    const narrowed = this.rows.length < total ? `${this.rows.length} of ` : "";
    this.count.textContent = `${narrowed}${total} row${total === 1 ? "" : "s"}`;
    const focus = this.rows.findIndex(([key]) => this.fresh.has(key));
    const onPage = focus >= this.#first && focus < this.#first + PAGE_ROWS;
    this.#draw(focus < 0 || onPage ? this.#first : focus - PAGE_ROWS / 2);
  }

  // Measures the page, so it comes after every pane has been updated.
  settle() {
    const row = [...this.body.rows].find((each) => each.matches(".eh-fresh"));
    if (!row) return;
    const { offsetTop, offsetHeight } = row;
    const { scrollTop, clientHeight } = this.scroller;
    const least = offsetTop + offsetHeight - clientHeight;
    this.scroller.scrollTop = Math.min(Math.max(scrollTop, least), offsetTop - this.body.offsetTop);
    // In a short window the tables keep to one row, which scrolls. The first with a current row wins.
    const tables = this.element.parentElement;
    if (tables.querySelector(".eh-fresh") !== row) return;
    const { offsetLeft, offsetWidth } = this.element;
    tables.scrollLeft = Math.min(Math.max(tables.scrollLeft, offsetLeft + offsetWidth - tables.clientWidth), offsetLeft);
  }

  #draw(first) {
    this.#first = Math.max(0, Math.min(first, this.rows.length - PAGE_ROWS));
    const page = this.rows.slice(this.#first, this.#first + PAGE_ROWS);
    const later = this.rows.length - this.#first - page.length;
    this.#drawn = new Map(page.map(([key, row]) => [row, this.#drawn.get(row) ?? this.#drawRow(key, row)]));
    for (const [key, row] of page) this.#drawn.get(row).classList.toggle("eh-fresh", this.fresh.has(key));
    const rows = [
      this.#first > 0 && this.#pager(`${this.#first} earlier rows`, -PAGE_ROWS),
      [...this.#drawn.values()],
      later > 0 && this.#pager(`${later} later rows`, PAGE_ROWS),
    ];
    reconcile(this.body, present(rows));
  }

  #pager(text, distance) {
    const turn = button(text, `Show ${text}`, () => {
      this.#draw(this.#first + distance);
      this.scroller.scrollTop = distance > 0 ? 0 : this.scroller.scrollHeight;
    });
    return html("tr", {}, html("td", { colspan: this.table.columns.length }, turn));
  }

  #drawRow(key, row) {
    const style = classes("eh-clickable", toneClass(row.tone));
    const cells = row.cells.map((cell) => html("td", { class: cell.length > PROSE_CHARACTERS && "eh-prose" }, cell));
    return html("tr", { class: style, onclick: () => this.onRow(key, row) }, cells);
  }
}
