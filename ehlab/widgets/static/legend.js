// The legend: the kinds of edge and mark that the scene has, and the tones now on show.
import { html, present, svg, toneClass } from "./dom.js";

const MOST_TONES = 12;

function edgeEntry(style, text) {
  const line = svg("path", { class: "eh-curve", d: "M0 6H24" });
  const cross = svg("text", { class: "eh-cross", x: 12, y: 6 }, "✕");
  const picture = svg("svg", { width: 24, height: 12 }, svg("g", { class: `eh-edge ${style}` }, line, cross));
  return html("span", {}, picture, text);
}

function chipEntry(style, chip, text) {
  return html("span", {}, html("span", { class: `eh-badge ${style}` }, chip), text);
}

export class Legend {
  #shown = null;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    const changes = [scene, ...scene.walks].flatMap(({ steps }) => steps.flatMap((s) => s.changes));
    const marks = new Set(changes.filter(([kind]) => kind === "edge").map(([, , mark]) => mark));
    const lines = new Set(changes.filter(([kind]) => kind === "shown").map(([, , shown]) => shown));
    this.fixed = present([
      scene.edges.some((edge) => edge.lines.length > edge.unwinding.length) && edgeEntry("", "normal edge"),
      scene.edges.some((edge) => edge.unwinding.length) && edgeEntry("eh-unwind", "unwind edge"),
      marks.has("path") && edgeEntry("eh-path", "path taken"),
      marks.has("conflict") && edgeEntry("eh-conflict", "conflict"),
      lines.has(true) && chipEntry("eh-added", "+", "added"),
      lines.has(null) && chipEntry("eh-removed", "−", "removed"),
      scene.walks.length > 0 && chipEntry("eh-throw", "↯", "click to make it throw"),
    ]);
    this.element = html("div", { class: "eh-legend" });
  }

  /** @param {StepView} view */
  update({ cells }) {
    const used = new Set(cells.of("colour").values());
    for (const [, tone] of cells.of("badge").values()) used.add(tone);
    for (const { kind } of this.scene.tables) {
      for (const row of cells.of(kind).values()) used.add(row.tone);
    }
    used.delete(null);
    const tones = [...used].sort((a, b) => a - b);
    if (tones.join() === this.#shown) return;
    this.#shown = tones.join();
    const entries = tones.slice(0, MOST_TONES).map((tone) => {
      return chipEntry(toneClass(tone), ...this.scene.tones[tone]);
    });
    if (tones.length > MOST_TONES) entries.push(html("span", {}, `and ${tones.length - MOST_TONES} more`));
    this.element.replaceChildren(...this.fixed, ...entries);
  }
}
