// The control-flow graph, drawn from the coordinates that _layout.py found.
import { button, classes, clip, html, pane, reconcile, svg, toneClass } from "./dom.js";
import { PanZoom } from "./panzoom.js";

const TONE_CHARACTERS = 16; // as in packing.py

function setClass(element, name) {
  if (element.getAttribute("class") !== name) element.setAttribute("class", name);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function arrowhead(curve) {
  const [x, y] = curve.slice(-2);
  let from = curve.length - 4;
  while (from > 0 && Math.hypot(x - curve[from], y - curve[from + 1]) < 4) from -= 2;
  const angle = (Math.atan2(y - curve[from + 1], x - curve[from]) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${angle.toFixed()})`;
  return svg("path", { class: "eh-arrow", d: "M0 0L-7 3.5V-3.5Z", transform });
}

function middleOf(curve) {
  const at = 6 * Math.floor((curve.length - 2) / 12);
  const mix = (axis) => [1, 3, 3, 1].reduce((sum, w, i) => sum + w * curve[at + 2 * i + axis], 0) / 8;
  return { x: mix(0), y: mix(1) };
}

/** @returns {Box} */
function boundsOf(curve, stub) {
  const points = stub ? [...curve, stub[0], stub[1], stub[0] + stub[2], stub[1] + stub[3]] : curve;
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

// Only what is in or near sight is in the page, so size does not slow a step.
export class Graph {
  #region = null;
  #opened = false;
  #blocks = new Map();
  #edges = new Map();

  /** @param {Scene} scene */
  constructor(scene, onBlock) {
    this.scene = scene;
    this.onBlock = onBlock;
    this.layers = [svg("g"), svg("g")];
    this.content = svg("g", {}, this.layers);
    const picture = svg("svg", { role: "img", "aria-label": "Control-flow graph" }, this.content);
    this.frame = html("div", { class: "eh-canvas" }, picture);
    this.camera = new PanZoom(this.frame, this.content, () => this.#paint());
    this.title = html("span", {}, "CFG");
    const tools = [
      button("−", "Zoom out (or Ctrl and the wheel)", () => this.camera.zoom(1 / 1.3)),
      button("+", "Zoom in (or Ctrl and the wheel)", () => this.camera.zoom(1.3)),
      button("Fit", "Show the whole graph", () => this.camera.fit(this.#region)),
    ];
    this.element = pane("graph", this.title, tools, this.frame);
    this.observer = new ResizeObserver(() => {
      this.#measure();
      if (this.view) this.#follow();
    });
    this.observer.observe(this.frame);
  }

  #measure() {
    this.camera.measure();
    this.#opened = false;
  }

  /** @param {StepView} view */
  update(view) {
    const isNewMedium = view.isPrinting !== Boolean(this.view?.isPrinting);
    this.view = view;
    if (isNewMedium) this.#measure();
    const { regions } = this.scene.drawings.findLast(({ firstStep }) => view.walk >= 0 || firstStep <= view.number);
    const holding = regions.find(({ blocks }) => blocks[this.#focus]);
    const region = holding ?? (regions.includes(this.#region) ? this.#region : regions[0]);
    if (region !== this.#region) this.#enter(region, regions.length > 1);
    this.#follow();
  }

  get #focus() {
    return this.scene.lines[this.view.focus]?.block;
  }

  #follow() {
    if (!this.camera.width) return;
    const { blocks } = this.#region;
    if (!this.#opened) this.camera.open(this.#region, blocks[this.#focus] ?? Object.values(blocks)[0] ?? [0, 0, 0]);
    this.#opened = true;
    const other = this.view.selected === null && blocks[this.scene.lines[this.view.step.also[0]]?.block];
    if (blocks[this.#focus]) this.camera.reveal(this.#region, blocks[this.#focus], other);
    this.#paint();
  }

  #enter(region, isPart) {
    this.#region = region;
    this.#opened = false;
    this.#blocks.clear();
    this.#edges.clear();
    /** @type {[number, Box][]} */
    this.blockBounds = Object.entries(region.blocks).map(([index, box]) => [Number(index), box]);
    /** @type {[number, Box][]} */
    this.edgeBounds = Object.entries(region.curves).map(([index, curve]) => {
      return [Number(index), boundsOf(curve, region.stubs[index])];
    });
    if (isPart) {
      this.title.textContent = `CFG: ${this.blockBounds.length} nearby blocks of ${this.scene.blocks.length}`;
    }
  }

  #paint() {
    const { curves, stubs } = this.#region;
    const near = ([, box]) => this.camera.isNear(box);
    const touched = new Set([...this.view.difference.keys()].map((line) => this.scene.lines[line].block));
    const edges = this.edgeBounds.filter(near).map(([index]) => {
      const element = this.#edges.get(index) ?? this.#drawEdge(index, curves[index], stubs[index]);
      this.#updateEdge(index, element);
      return element;
    });
    const blocks = this.blockBounds.filter(near).map(([index, box]) => {
      const parts = this.#blocks.get(index) ?? this.#drawBlock(index, box);
      this.#updateBlock(index, parts, touched.has(index));
      return parts.group;
    });
    reconcile(this.layers[0], edges);
    reconcile(this.layers[1], blocks);
  }

  #onClick(block, jump) {
    return () => this.camera.dragged || this.onBlock(block, jump);
  }

  #drawBlock(index, [x, y, width, height]) {
    const parts = {
      name: svg("text", { class: "eh-name", x: 8, y: 15 }),
      tone: svg("text", { class: "eh-tone-name", x: width - 7, y: 15 }),
      summary: svg("text", { class: "eh-summary", x: 8, y: 30 }),
    };
    const attributes = { transform: `translate(${x} ${y})`, onclick: this.#onClick(index, true) };
    parts.group = svg("g", attributes, svg("rect", { width, height, rx: 5 }), Object.values(parts));
    this.#blocks.set(index, parts);
    return parts;
  }

  #drawEdge(index, curve, stub) {
    const { ends } = this.scene.edges[index];
    const d = `M${curve.slice(0, 2).join(" ")}C${curve.slice(2).join(" ")}`;
    const group = svg("g", {}, svg("path", { class: "eh-curve", d }), arrowhead(curve));
    group.append(svg("text", { class: "eh-cross", ...middleOf(curve) }, "✕"));
    if (stub) {
      const [x, y, width] = stub;
      const target = this.scene.blocks[ends[1]];
      const onclick = target && this.#onClick(ends[1], false);
      const words = [svg("tspan", { class: "eh-unwinds" }, "unwinds "), `to ${target?.name ?? "caller"}`];
      group.append(svg("text", { class: "eh-stub", x: x + width / 2, y: y + 11, onclick }, words));
    }
    this.#edges.set(index, group);
    return group;
  }

  // "eh-gone", "eh-added" or "eh-removed", for a block or an edge that any of `lines` holds.
  #presence(lines) {
    const { cells, difference } = this.view;
    const shown = cells.of("shown");
    const now = lines.some((line) => shown.has(line));
    const before = lines.some((line) => shown.has(line) !== difference.has(line));
    if (now === before) return now ? "" : "eh-gone";
    return now ? "eh-added" : "eh-removed";
  }

  #updateBlock(index, parts, touched) {
    const { cells, step } = this.view;
    const block = this.scene.blocks[index];
    const labels = block.labels.map(([line]) => line);
    const firstShown = (texts) => texts.find(([line]) => cells.of("shown").has(line))?.[1];
    const tone = cells.of("colour").get(index);
    const mark = labels.map((line) => cells.of("mark").get(line)).find(Boolean);
    const style = classes(
      "eh-block",
      toneClass(tone),
      this.#presence(labels) || (touched && "eh-touched"),
      mark && `eh-${mark}`,
      index === this.scene.lines[step.also[0]]?.block && "eh-also",
      index === this.scene.lines[step.at]?.block && "eh-current",
      index === this.scene.lines[this.view.selected]?.block && "eh-selected",
    );
    setClass(parts.group, style);
    setText(parts.name, firstShown(block.labels) ?? block.name);
    setText(parts.summary, firstShown(block.summaries) ?? "");
    setText(parts.tone, tone === undefined ? "" : clip(this.scene.tones[tone][0], TONE_CHARACTERS));
  }

  #updateEdge(index, element) {
    const { unwinding, lines } = this.scene.edges[index];
    const mark = this.view.cells.of("edge").get(index);
    // A pass may turn an unwind edge into a branch, so the line on show decides.
    const shown = lines.find((line) => this.view.cells.of("shown").has(line));
    const unwind = unwinding.includes(shown ?? lines.find((line) => this.view.difference.has(line)));
    const style = classes(
      "eh-edge",
      unwind && "eh-unwind",
      this.#presence(lines),
      mark && `eh-${mark}`,
      this.view.step.edges.includes(index) && "eh-current",
    );
    setClass(element, style);
  }
}
