// The state of a scene at one step. Moving applies or undoes only the steps in between.
import { pushTo } from "./dom.js";

export class Cells {
  #kinds = new Map();

  of(kind) {
    if (!this.#kinds.has(kind)) this.#kinds.set(kind, new Map());
    return this.#kinds.get(kind);
  }

  // Returns the changes that undo these.
  apply(changes) {
    return changes.map(([kind, key, value]) => {
      const cells = this.of(kind);
      const undo = [kind, key, cells.get(key) ?? null];
      if (value === null) cells.delete(key);
      else cells.set(key, value);
      return undo;
    });
  }
}

export class Timeline {
  #undo = [];

  /** @param {Scene} scene */
  constructor(scene, steps, cells) {
    this.steps = steps;
    this.cells = cells;
    this.last = steps.length - 1;
    this.byLine = new Map();
    this.byBlock = new Map();
    this.byRow = new Map();
    this.bySourceLine = new Map();
    this.facets = new Map();
    this.kinds = new Set(steps.flatMap((step) => step.changes.map(([kind]) => kind)));
    steps.forEach((step, number) => number > 0 && this.#index(scene, step, number));
  }

  /** @param {Scene} scene @param {Step} step */
  #index(scene, step, number) {
    const lines = [step.at, ...step.also];
    const quiet = new Set(step.quiet);
    for (const [kind, key, value] of step.changes) {
      if (kind === "colour") pushTo(this.byBlock, key, number);
      else if (kind.startsWith("row")) {
        if (value) pushTo(this.byRow, key, number);
      } else if (kind === "shown" ? !quiet.has(key) : kind !== "edge" && value) lines.push(key);
    }
    for (const line of lines.filter((each) => each !== undefined)) {
      pushTo(this.byLine, line, number);
      pushTo(this.byBlock, scene.lines[line].block, number);
    }
    pushTo(this.bySourceLine, step.sourceLine, number);
    for (const [name, values] of Object.entries(step.tags)) {
      if (values.length && !this.facets.has(name)) this.facets.set(name, new Set());
      for (const value of values) this.facets.get(name).add(value);
    }
  }

  get position() {
    return this.#undo.length - 1;
  }

  get current() {
    return this.steps[this.position];
  }

  // Position -1 is before the start, where none of this timeline's changes hold.
  seek(position) {
    while (this.position < position) {
      this.#undo.push(this.cells.apply(this.steps[this.position + 1].changes));
    }
    while (this.position > position) this.cells.apply(this.#undo.pop());
  }

  // The numbers of the steps that pass every filter.
  matching(filters) {
    const wanted = Object.entries(filters).filter(([name]) => this.facets.has(name));
    const passes = (step) => wanted.every(([name, value]) => step.tags[name]?.includes(value));
    return this.steps.flatMap((step, number) => (passes(step) ? [number] : []));
  }
}
