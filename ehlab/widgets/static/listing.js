// The IR and source panes. Only the rows in sight are in the page, so size does not slow a step.
import { classes, html, pane, pushTo, reconcile, toggle, toneClass } from "./dom.js";
import { linesToKeep } from "./folding.js";
import { plainText } from "./scene.js";

const ROW_HEIGHT = 18; // as in stepper.css
const CHARACTER = 7; // pixels, a little more than a listing's or a badge's font takes
const BADGE_PADDING = 3; // characters
const SPARE_ROWS = 3;
const PRINTED_IR_ROWS = 24;
const PRINTED_SOURCE_ROWS = 13;
const MOST_SOURCE_BADGES = 2;
const BADGE_ROW = -1;
const GUTTER = 6; // characters
const SOURCE_GUTTER = 9;
const MARK_SIGNS = { conflict: "✕", path: "•" };

// `describe(row)` gives [look, draw]; a row is drawn again only when its look is new.
class Rows {
  count = 0;
  isPrinting = false;
  #height = 0;
  #width = 0;
  #top = 0;
  #drawn = new Map();

  constructor(describe, printedRows, onResize) {
    this.describe = describe;
    this.printedRows = printedRows;
    this.body = html("div", { class: "eh-rows" });
    const onscroll = () => {
      if (this.isPrinting) return;
      this.#top = this.element.scrollTop;
      this.draw();
    };
    this.element = html("div", { class: "eh-scroll", onscroll }, this.body);
    this.observer = new ResizeObserver(() => {
      const { clientHeight, clientWidth } = this.element;
      if (this.isPrinting || (clientHeight === this.#height && clientWidth === this.#width)) return;
      [this.#height, this.#width] = [clientHeight, clientWidth];
      onResize();
      this.settle();
    });
    this.observer.observe(this.element);
  }

  get #room() {
    return this.isPrinting ? this.printedRows * ROW_HEIGHT : this.#height;
  }

  // How many rows are in sight at once.
  get capacity() {
    return Math.floor(this.#room / ROW_HEIGHT);
  }

  // Whether badges have room after a line's text. If not, they get rows below it, and cover nothing.
  fits(characters, badges) {
    const needed = badges.reduce((sum, [text]) => sum + text.length + BADGE_PADDING, characters);
    return this.isPrinting || !this.#width || needed * CHARACTER <= this.#width;
  }

  // Draws, with the rows from `first` to `last` in sight; if they are too many, with `row`.
  show(row = null, first = row, last = row) {
    if (last - first >= this.capacity) [first, last] = [row, row];
    const spare = Math.max(0, this.capacity - (last - first + 1));
    const [above, below] = [first * ROW_HEIGHT - this.#top, this.#top + this.#room - (last + 1) * ROW_HEIGHT];
    const inSight = above >= Math.min(spare, 1) * ROW_HEIGHT && below >= Math.floor(spare / 4) * ROW_HEIGHT;
    if (row !== null && (!inSight || !this.#room)) this.#top = (first - Math.floor(spare / 3)) * ROW_HEIGHT;
    this.#top = Math.max(0, Math.min(this.#top, this.count * ROW_HEIGHT - this.#room));
    this.body.style.height = `${this.count * ROW_HEIGHT}px`;
    this.draw();
  }

  settle() {
    this.element.scrollTop = this.#top;
  }

  draw() {
    const spare = this.isPrinting ? 0 : SPARE_ROWS;
    const first = Math.max(0, Math.floor(this.#top / ROW_HEIGHT) - spare);
    const end = Math.min(this.count, Math.ceil((this.#top + this.#room) / ROW_HEIGHT) + spare);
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

// With a scene's names, the brief form.
/** @param {Pieces} pieces @param {Partial<Scene>} names */
function code(pieces, { shortNames, fullNames } = {}) {
  const spans = pieces.map((piece) => {
    const text = piece.slice(1);
    if (piece[0] === " ") return text;
    if (piece[0] === "x" && shortNames) return null;
    const isLabel = piece[0] === "l";
    const short = shortNames?.get(isLabel ? `%${text.slice(0, -1)}` : text);
    if (!short) return html("span", { class: `eh-${piece[0]}` }, text);
    const title = fullNames.has(text) ? `${fullNames.get(text)}\n${text}` : text;
    return html("span", { class: `eh-${piece[0]}`, title }, isLabel ? `${short}:` : text[0] + short);
  });
  return html("span", { class: "eh-code" }, spans);
}

function badgesOf(badges, isBelow = false) {
  const drawn = badges.map(([text, tone]) => html("span", { class: `eh-badge ${toneClass(tone)}` }, text));
  return drawn.length > 0 && html("span", { class: classes("eh-badges", isBelow && "eh-below") }, drawn);
}

function throwMark(canThrow) {
  const title = canThrow ? "What if this call throws?" : null;
  return html("span", { class: classes("eh-mark", canThrow && "eh-throw"), title }, canThrow && "↯");
}

// A click that ends a selection of text is not a wish to jump.
function unlessSelecting(action) {
  return () => document.getSelection().isCollapsed && action();
}

export class Listing {
  #rows = []; // [line, row within the line or BADGE_ROW], or [line, null, counts] for lines folded away
  #below = new Set(); // the lines whose badge has a row of its own
  #firstRow = new Map();
  #lengths = new Map();
  #brief = true;
  #fold = true;
  #isFolded = false;

  /** @param {Scene} scene */
  constructor(scene, onLine) {
    this.scene = scene;
    this.onLine = onLine;
    this.changing = [scene, ...scene.walks].some(({ steps }) =>
      steps.some((step) => step.changes.some(([kind]) => kind === "shown")),
    );
    const hasFarPlaces = [scene, ...scene.walks].some(({ steps }) => steps.some((step) => step.also.length));
    const describe = (row) => this.#describe(...this.#rows[row]);
    this.list = new Rows(describe, PRINTED_IR_ROWS, () => this.view && this.update(this.view));
    this.foldButton = toggle("Fold", "Fold the lines between the places that a step concerns", (on) => {
      this.#fold = on;
      this.update(this.view);
      this.settle();
    });
    const brief = toggle("Brief", "Demangle names, and leave out alignment and the like", (on) => {
      this.#brief = on;
      this.#lengths.clear();
      this.update(this.view);
    });
    this.element = pane("ir", "IR", [(this.changing || hasFarPlaces) && this.foldButton, brief], this.list.element);
  }

  /** @param {StepView} view */
  update(view) {
    this.view = view;
    this.list.isPrinting = view.isPrinting;
    const { step, focus, selected, difference } = view;
    const places = selected === null ? [focus, step.at, step.also[0], ...difference.keys()] : [focus];
    const needed = places.filter((line) => line !== undefined);
    const wanted = selected === null ? step.also : [];
    const mayFold = this.#fold && this.list.capacity > 0 && selected === null && new Set([...needed, ...wanted]).size > 1;
    const hasMoved = this.#placeBadges();
    if (this.changing || mayFold || hasMoved || this.#isFolded || !this.#rows.length) this.#collectRows(mayFold && [needed, wanted]);
    this.list.show(this.#firstRow.get(focus) ?? null, ...this.#extent([...needed, ...wanted], needed));
  }

  settle() {
    this.list.settle();
  }

  // Returns whether the rows have changed.
  #placeBadges() {
    const before = [...this.#below].join();
    const tooLong = [...this.view.cells.of("badge")].filter(([line, badge]) => !this.list.fits(this.#length(line), [badge]));
    this.#below = new Set(tooLong.map(([line]) => line));
    return [...this.#below].join() !== before;
  }

  #length(line) {
    if (!this.#lengths.has(line)) {
      const { textContent } = code(this.scene.lines[line].rows[0], this.#brief ? this.scene : {});
      this.#lengths.set(line, GUTTER + textContent.length);
    }
    return this.#lengths.get(line);
  }

  // The first and the last row of the largest group of lines that fits, if any does.
  #extent(...groups) {
    if (this.#isFolded) groups.unshift([...this.#firstRow.keys()]);
    for (const lines of groups) {
      const starts = lines.filter((line) => this.#firstRow.has(line)).map((line) => [this.#firstRow.get(line), line]);
      if (!starts.length) continue;
      starts.sort(([a], [b]) => a - b);
      const [[first], [start, line]] = [starts[0], starts.at(-1)];
      const last = start + this.scene.lines[line].rows.length - 1 + Number(this.#below.has(line));
      if (last - first < this.list.capacity) return [first, last];
    }
    return [];
  }

  #collectRows(places) {
    const { cells, difference, step } = this.view;
    const shown = cells.of("shown");
    const lines = [...this.scene.lines.keys()].filter((i) => shown.has(i) || difference.has(i));
    const kept = places && linesToKeep(this.scene, lines, places, this.list.capacity, this.#below);
    const highlighted = new Set(step.also);
    this.#isFolded = Boolean(kept);
    this.#rows = [];
    this.#firstRow.clear();
    for (const index of lines) {
      if (!kept || kept.has(index)) {
        this.#firstRow.set(index, this.#rows.length);
        this.scene.lines[index].rows.forEach((_, part) => this.#rows.push([index, part]));
        if (this.#below.has(index)) this.#rows.push([index, BADGE_ROW]);
        continue;
      }
      if (this.#rows.at(-1)?.[1] !== null) this.#rows.push([index, null, { lines: 0, highlighted: 0 }]);
      const [, , folded] = this.#rows.at(-1);
      folded.lines++;
      folded.highlighted += highlighted.has(index);
    }
    this.list.count = this.#rows.length;
  }

  #describe(index, part, folded) {
    if (part !== null) return this.#describeRow(index, part);
    const onclick = () => {
      this.foldButton.click();
      this.list.show(this.#firstRow.get(index));
      this.settle();
    };
    const count = `${folded.lines} ${this.changing ? "unchanged " : ""}line${folded.lines > 1 ? "s" : ""}`;
    const text = `⋯ ${count}${folded.highlighted ? `, ${folded.highlighted} of them highlighted` : ""}`;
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
    const isBelow = part === BADGE_ROW;
    const badges = badge && (this.#below.has(index) ? isBelow : part === 0) ? [badge] : [];
    const draw = () =>
      html(
        "div",
        { class: style, "data-line": index, onclick: unlessSelecting(() => this.onLine(index)) },
        html("span", { class: `eh-gutter ${stripe}` }, part === 0 && sign),
        this.scene.walks.length > 0 && throwMark(walks && part === 0),
        !isBelow && code(line.rows[part], this.#brief ? this.scene : {}),
        badgesOf(badges, isBelow),
      );
    return [[index, part, style, stripe, badges, this.#brief].join(), draw];
  }
}

// While the IR is hidden, the source carries its badges.
export class SourcePane {
  #also = new Set();
  #badges = new Map();
  #rows = []; // [line], or [line, badge] for a badge below its line

  /** @param {Scene} scene */
  constructor(scene, onSourceLine) {
    this.source = scene.source;
    this.onSourceLine = onSourceLine;
    this.throwing = new Set([...scene.walksFrom.keys()].map((line) => scene.lines[line]?.sourceLine));
    const describe = (row) => this.#describe(...this.#rows[row]);
    this.list = new Rows(describe, PRINTED_SOURCE_ROWS, () => this.view && this.update(this.view));
    this.element = pane("source", this.source.name, null, this.list.element);
  }

  /** @param {StepView} view */
  update(view) {
    const { scene, step } = view;
    this.view = view;
    this.list.isPrinting = view.isPrinting;
    this.#also = new Set(step.also.map((line) => scene.lines[line].sourceLine).filter(Boolean));
    this.#collectRows();
    this.line = view.sourceLine || this.line || scene.lines.find((line) => line.sourceLine)?.sourceLine;
    if (!this.line) return this.list.show();
    const lines = [this.line, ...this.#also].slice(0, 2);
    const firstRows = lines.map((wanted) => this.#rows.findIndex(([line]) => line >= wanted));
    const lastRows = lines.map((wanted) => this.#rows.findLastIndex(([line]) => line <= wanted));
    return this.list.show(firstRows[0], Math.min(...firstRows), Math.max(...lastRows));
  }

  settle() {
    this.list.settle();
  }

  #collectRows() {
    const { scene, cells, showsIR } = this.view;
    const badges = new Map();
    for (const [line, badge] of showsIR ? [] : cells.of("badge")) {
      if (cells.of("shown").has(line)) pushTo(badges, scene.lines[line].sourceLine, badge);
    }
    this.#badges.clear();
    this.#rows = this.source.rows.flatMap((pieces, row) => {
      const line = this.source.first + row;
      const own = [...new Map(badges.get(line))].slice(-MOST_SOURCE_BADGES);
      if (own.length && !this.list.fits(SOURCE_GUTTER + plainText(pieces).length, own)) {
        return [[line], ...own.map((badge) => [line, badge])];
      }
      this.#badges.set(line, own);
      return [[line]];
    });
    this.list.count = this.#rows.length;
  }

  #describe(line, below) {
    const row = line - this.source.first;
    const style = classes(
      "eh-row",
      this.view.sourceLine === line && "eh-current",
      this.#also.has(line) && "eh-also",
      (this.throwing.has(line) || this.view.timeline.bySourceLine.has(line)) && "eh-clickable",
    );
    const badges = below ? [below] : (this.#badges.get(line) ?? []);
    const draw = () =>
      html(
        "div",
        { class: style, onclick: unlessSelecting(() => this.onSourceLine(line)) },
        html("span", { class: "eh-gutter eh-number" }, !below && (this.source.numbers?.[row] ?? line)),
        this.throwing.size > 0 && throwMark(this.throwing.has(line) && !below),
        !below && code(this.source.rows[row]),
        badgesOf(badges, Boolean(below)),
      );
    return [`${row} ${style} ${badges} ${Boolean(below)}`, draw];
  }
}
