// The IR and source panes. Only the rows in sight are in the page, so size does not slow a step.
import { classes, html, pane, reconcile, toggle, toneClass } from "./dom.js";

const ROW_HEIGHT = 18; // as in stepper.css
const SPARE_ROWS = 3;
const FOLD_ABOVE_LINES = 9;
const CONTEXT_LINES = 1;
const MARK_SIGNS = { conflict: "✕", path: "•" };

// `describe(row)` gives [look, draw]; a row is drawn again only when its look is new.
class Rows {
  count = 0;
  #wanted = null;
  #height = 0;
  #top = 0;
  #drawn = new Map();

  constructor(describe) {
    this.describe = describe;
    this.body = html("div", { class: "eh-rows" });
    const onscroll = () => {
      this.#top = this.element.scrollTop;
      this.draw();
    };
    this.element = html("div", { class: "eh-scroll", onscroll }, this.body);
    this.observer = new ResizeObserver(() => {
      this.#height = this.element.clientHeight;
      this.show(this.#wanted);
      this.settle();
    });
    this.observer.observe(this.element);
  }

  // Draws, with `row` in sight. A hidden pane does so once it has a size.
  show(row = null) {
    this.#wanted = this.#height ? null : row;
    const above = row * ROW_HEIGHT - this.#top;
    const inSight = above >= ROW_HEIGHT && above <= this.#height * 0.75 - ROW_HEIGHT;
    if (row !== null && !inSight) this.#top = (row - Math.floor(this.#height / ROW_HEIGHT / 3)) * ROW_HEIGHT;
    this.#top = Math.max(0, Math.min(this.#top, this.count * ROW_HEIGHT - this.#height));
    this.body.style.height = `${this.count * ROW_HEIGHT}px`;
    this.draw();
  }

  settle() {
    this.element.scrollTop = this.#top;
  }

  draw() {
    const first = Math.max(0, Math.floor(this.#top / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.count, Math.ceil((this.#top + this.#height) / ROW_HEIGHT) + SPARE_ROWS);
    const drawn = new Map();
    for (let row = first; row < end; row++) {
      const [look, draw] = this.describe(row);
      drawn.set(look, this.#drawn.get(look) ?? draw());
    }
    this.#drawn = drawn;
    this.body.style.paddingTop = `${first * ROW_HEIGHT}px`;
    reconcile(this.body, [...drawn.values()]);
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
  #rows = []; // [line, row within the line], or [line, null, count] for lines folded away
  #firstRow = new Map();
  #brief = true;
  #fold = true;

  constructor(scene, onLine) {
    this.scene = scene;
    this.onLine = onLine;
    this.changing = [scene, ...scene.walks].some(({ steps }) =>
      steps.some((step) => step.changes.some(([kind]) => kind === "shown")),
    );
    this.list = new Rows((row) => this.#describe(...this.#rows[row]));
    this.foldButton = toggle("Fold", "Fold the lines between a step's changes", (on) => {
      this.#fold = on;
      this.#refresh(this.view.focus);
    });
    const brief = toggle("Brief", "Demangle names, and leave out alignment and the like", (on) => {
      this.#brief = on;
      this.list.draw();
    });
    this.element = pane("ir", "IR", [this.changing && this.foldButton, brief], this.list.element);
  }

  update(view) {
    this.view = view;
    if (this.changing || !this.#rows.length) this.#collectRows();
    this.list.show(this.#firstRow.get(view.focus) ?? null);
  }

  settle() {
    this.list.settle();
  }

  #refresh(line) {
    this.#collectRows();
    this.list.show(this.#firstRow.get(line) ?? null);
    this.settle();
  }

  #collectRows() {
    const { cells, difference } = this.view;
    const shown = cells.of("shown");
    const lines = [...this.scene.lines.keys()].filter((i) => shown.has(i) || difference.has(i));
    const kept = this.#fold && difference.size > 0 ? this.#nearChanges(lines) : null;
    this.#rows = [];
    this.#firstRow.clear();
    for (const index of lines) {
      const last = this.#rows.at(-1);
      if (!kept || kept.has(index)) {
        this.#firstRow.set(index, this.#rows.length);
        this.scene.lines[index].rows.forEach((_, part) => this.#rows.push([index, part]));
      } else if (last?.[1] === null) last[2]++;
      else this.#rows.push([index, null, 1]);
    }
    this.list.count = this.#rows.length;
  }

  // The lines to keep when a step's changes are too far apart to see at once; else null.
  #nearChanges(lines) {
    const { difference, focus, step } = this.view;
    const matters = (line) => difference.has(line) || line === focus || line === step.at;
    const places = [...lines.keys()].filter((place) => matters(lines[place]));
    if (places.at(-1) - places[0] < FOLD_ABOVE_LINES) return null;
    const kept = new Set();
    for (const place of places) {
      const near = lines.slice(Math.max(0, place - CONTEXT_LINES), place + CONTEXT_LINES + 1);
      const labels = this.scene.blocks[this.scene.lines[lines[place]].block]?.labels ?? [];
      for (const line of [...near, ...labels.map(([label]) => label)]) kept.add(line);
    }
    // A fold of one line would take as much room as the line.
    const stays = (line) => line === undefined || kept.has(line);
    const lone = lines.filter((_, place) => stays(lines[place - 1]) && stays(lines[place + 1]));
    return new Set([...kept, ...lone]);
  }

  #describe(index, part, folded) {
    if (part !== null) return this.#describeRow(index, part);
    const onclick = () => {
      this.foldButton.click();
      this.#refresh(index);
    };
    const text = `⋯ ${folded} unchanged lines`;
    return [`${index} ${text}`, () => html("div", { class: "eh-row eh-fold eh-clickable", onclick }, text)];
  }

  #describeRow(index, part) {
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
    const badge = cells.of("badge").get(index);
    const draw = () =>
      html(
        "div",
        { class: style, "data-line": index, onclick: unlessSelecting(() => this.onLine(index)) },
        html("span", { class: `eh-gutter ${stripe}` }, part === 0 && sign),
        code(line.rows[part], this.#brief ? this.scene.shortNames : null),
        part === 0 && this.#badges(badge, walks),
      );
    return [[index, part, style, stripe, badge, this.#brief].join(), draw];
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
      const draw = () =>
        html(
          "div",
          { class: style, onclick: unlessSelecting(() => onSourceLine(number)) },
          html("span", { class: "eh-gutter eh-number" }, number),
          code(source.rows[row]),
        );
      return [`${row} ${style}`, draw];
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

  settle() {
    this.list.settle();
  }
}
