// The control-flow graph, drawn from the coordinates that _layout.py found.
import { button, classes, clip, html, pane, svg, toneClass } from "./dom.js";
import { PanZoom } from "./panzoom.js";

const TONE_CHARACTERS = 16; // as in _packing.py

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

export class Graph {
  #region = null;
  #opened = false;
  #blocks = new Map();
  #edges = new Map();

  constructor(scene, onBlock) {
    this.scene = scene;
    this.onBlock = onBlock;
    this.regionOf = new Map();
    for (const region of scene.regions) {
      for (const block of Object.keys(region.blocks)) this.regionOf.set(Number(block), region);
    }
    this.content = svg("g");
    const picture = svg("svg", { role: "img", "aria-label": "Control-flow graph" }, this.content);
    this.frame = html("div", { class: "eh-canvas" }, picture);
    this.camera = new PanZoom(this.frame, this.content);
    this.title = html("span", {}, "CFG");
    const tools = [
      button("−", "Zoom out (or Ctrl and the wheel)", () => this.camera.zoom(1 / 1.3)),
      button("+", "Zoom in (or Ctrl and the wheel)", () => this.camera.zoom(1.3)),
      button("Fit", "Show the whole graph", () => this.camera.fit(this.#region)),
    ];
    this.element = pane("graph", this.title, tools, this.frame);
    this.observer = new ResizeObserver(() => {
      this.#opened = false;
      if (this.view) this.#follow();
    });
    this.observer.observe(this.frame);
  }

  update(view) {
    this.view = view;
    const region = this.regionOf.get(this.#focus) ?? this.#region ?? this.scene.regions[0];
    if (region !== this.#region) this.#draw(region);
    this.#follow();
    const touched = new Set([...view.difference.keys()].map((line) => this.scene.lines[line].block));
    for (const [index, parts] of this.#blocks) this.#updateBlock(index, parts, touched.has(index));
    for (const [index, element] of this.#edges) this.#updateEdge(index, element);
  }

  get #focus() {
    return this.scene.lines[this.view.focus]?.block;
  }

  #follow() {
    if (!this.frame.clientWidth) return;
    const { blocks } = this.#region;
    if (!this.#opened) this.camera.open(this.#region, Object.values(blocks)[0]);
    this.#opened = true;
    if (blocks[this.#focus]) this.camera.reveal(blocks[this.#focus]);
  }

  #draw(region) {
    this.#region = region;
    this.#opened = false;
    this.#blocks.clear();
    this.#edges.clear();
    const edges = Object.entries(region.curves).map(([index, curve]) => {
      return this.#drawEdge(Number(index), curve, region.stubs[index]);
    });
    const numbers = Object.keys(region.blocks).map(Number);
    const blocks = numbers.map((index) => this.#drawBlock(index, region.blocks[index]));
    this.content.replaceChildren(svg("g", {}, edges), svg("g", {}, blocks));
    if (this.scene.regions.length > 1) {
      this.title.textContent = `CFG: ${numbers.length} nearby blocks of ${this.scene.blocks.length}`;
    }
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
    return parts.group;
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
