// The IR and source panes. Only the rows in sight are in the page, so size does not slow a step.
import { button, classes, html, pane, toneClass } from "./dom.js";

const ROW_HEIGHT = 18; // as in stepper.css
const SPARE_ROWS = 6;
const MARK_SIGNS = { conflict: "✕", path: "•" };

class Rows {
  count = 0;
  #wanted = null;

  constructor(drawRow) {
    this.drawRow = drawRow;
    this.body = html("div", { class: "eh-rows" });
    this.element = html("div", { class: "eh-scroll", onscroll: () => this.draw() }, this.body);
    this.observer = new ResizeObserver(() => this.show(this.#wanted));
    this.observer.observe(this.element);
  }

  // Draws, with `row` scrolled into sight. A hidden pane does so once it has a size.
  show(row = null) {
    const { clientHeight, scrollTop } = this.element;
    this.#wanted = clientHeight ? null : row;
    this.body.style.height = `${this.count * ROW_HEIGHT}px`;
    const top = row * ROW_HEIGHT;
    const inSight = top >= scrollTop + ROW_HEIGHT && top <= scrollTop + clientHeight * 0.8 - ROW_HEIGHT;
    if (row !== null && !inSight) this.element.scrollTop = top - ROW_HEIGHT * Math.floor(clientHeight / ROW_HEIGHT / 3);
    this.draw();
  }

  draw() {
    const { clientHeight, scrollTop } = this.element;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.count, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    const rows = [];
    for (let row = first; row < end; row++) rows.push(this.drawRow(row));
    this.body.style.paddingTop = `${first * ROW_HEIGHT}px`;
    this.body.replaceChildren(...rows);
  }
}

// With `shortNames`, the brief form.
function code(pieces, shortNames) {
  const spans = pieces.map((piece) => {
    const text = piece.slice(1);
    if (piece[0] === " ") return text;
    if (piece[0] === "x" && shortNames) return null;
    const isLabel = piece[0] === "l";
    const short = shortNames?.get(isLabel ? `%${text.slice(0, -1)}` : text);
    if (!short) return html("span", { class: `eh-${piece[0]}` }, text);
    return html("span", { class: `eh-${piece[0]}`, title: text }, isLabel ? `${short}:` : text[0] + short);
  });
  return html("span", { class: "eh-code" }, spans);
}

// A click that ends a selection of text is not a wish to jump.
function unlessSelecting(action) {
  return () => document.getSelection().isCollapsed && action();
}

export class Listing {
  #rows = []; // [line, row within the line]
  #firstRow = new Map();
  #brief = true;

  constructor(scene, onLine) {
    this.scene = scene;
    this.onLine = onLine;
    this.changing = [scene, ...scene.walks].some(({ steps }) =>
      steps.some((step) => step.changes.some(([kind]) => kind === "shown")),
    );
    this.list = new Rows((row) => this.#drawRow(...this.#rows[row]));
    const toggle = button("Brief", "Demangle names, and leave out alignment and the like", () => {
      this.#brief = !this.#brief;
      toggle.setAttribute("aria-pressed", this.#brief);
      this.list.draw();
    });
    toggle.setAttribute("aria-pressed", true);
    this.element = pane("ir", "IR", toggle, this.list.element);
  }

  update(view) {
    this.view = view;
    if (this.changing || !this.#rows.length) this.#collectRows();
    this.list.show(this.#firstRow.get(view.focus) ?? null);
  }

  #collectRows() {
    const shown = this.view.cells.of("shown");
    this.#rows = [];
    this.#firstRow.clear();
    this.scene.lines.forEach((line, index) => {
      if (!shown.has(index) && !this.view.difference.has(index)) return;
      this.#firstRow.set(index, this.#rows.length);
      line.rows.forEach((_, part) => this.#rows.push([index, part]));
    });
    this.list.count = this.#rows.length;
  }

  #drawRow(index, part) {
    const { cells, step, difference, selected, timeline } = this.view;
    const line = this.scene.lines[index];
    const mark = cells.of("mark").get(index);
    const added = difference.get(index);
    const current = step.at === index;
    const sign = { true: "+", false: "−" }[added] ?? MARK_SIGNS[mark] ?? (current ? "▶" : "");
    const walks = this.scene.walksFrom.has(index);
    const style = classes(
      "eh-row",
      current && "eh-current",
      step.also.includes(index) && "eh-also",
      selected === index && "eh-selected",
      mark && `eh-${mark}`,
      { true: "eh-added", false: "eh-removed" }[added],
      (walks || timeline.byLine.has(index)) && "eh-clickable",
    );
    const stripe = toneClass(cells.of("colour").get(line.block));
    return html(
      "div",
      { class: style, "data-line": index, onclick: unlessSelecting(() => this.onLine(index)) },
      html("span", { class: `eh-gutter ${stripe}` }, part === 0 && sign),
      code(line.rows[part], this.#brief ? this.scene.shortNames : null),
      part === 0 && this.#badges(cells.of("badge").get(index), walks),
    );
  }

  #badges(badge, walks) {
    if (!badge && !walks) return null;
    return html(
      "span",
      { class: "eh-badges" },
      badge && html("span", { class: `eh-badge ${toneClass(badge[1])}` }, badge[0]),
      walks && html("span", { class: "eh-badge eh-throw", title: "What if this call throws?" }, "↯"),
    );
  }
}

export class SourcePane {
  constructor(source, onSourceLine) {
    this.list = new Rows((row) => {
      const number = source.first + row;
      const style = classes(
        "eh-row",
        this.view.sourceLine === number && "eh-current",
        this.view.timeline.bySourceLine.has(number) && "eh-clickable",
      );
      return html(
        "div",
        { class: style, onclick: unlessSelecting(() => onSourceLine(number)) },
        html("span", { class: "eh-gutter eh-number" }, number),
        code(source.rows[row]),
      );
    });
    this.source = source;
    this.element = pane("source", source.name, null, this.list.element);
  }

  update(view) {
    const opening = this.view ? null : view.scene.lines.find((line) => line.sourceLine)?.sourceLine;
    const line = view.sourceLine ?? opening;
    this.view = view;
    this.list.count = this.source.rows.length;
    this.list.show(line ? line - this.source.first : null);
  }
}
