// Joins the panes. The traits and the selected line are all the state.
import { Controls, WalkBar } from "./controls.js";
import { button, html, present, toggle, withCode } from "./dom.js";
import { copyBy } from "./files.js";
import { Graph } from "./graph.js";
import { guardKeys, hasModifier } from "./keys.js";
import { Legend } from "./legend.js";
import { Listing, SourcePane } from "./listing.js";
import { differenceOf } from "./scene.js";
import { TablePane } from "./tables.js";
import { asText } from "./text.js";
import { hostWindow, resolveTheme, watchTheme } from "./theme.js";
import { Cells, Timeline } from "./timeline.js";

/** @type {Traits} */
export const DEFAULT_TRAITS = { step: 0, walk: -1, filters: {}, closed_panes: [], theme: "auto" };
const NOTICE_SIGNS = { hint: "", ok: "✓ ", warning: "⚠ " };
const SHORT_WINDOW = 900; // pixels; in a lower one, the tables keep to one row

function notice([kind, text]) {
  return html("div", { class: `eh-notice eh-${kind}` }, NOTICE_SIGNS[kind], withCode(text));
}

export class Stepper {
  #selected = null;
  #remark = "";
  #walk = -1;
  #stepBeforeWalk = 0;
  #isPrinting = false;
  #headWidth = 0;
  #listening = new AbortController();

  // `publish` hears of the traits that the user changes.
  /** @param {Scene} scene @param {Partial<Traits>} traits */
  constructor(scene, traits, publish) {
    this.scene = scene;
    this.traits = { ...DEFAULT_TRAITS, ...traits };
    this.publish = publish;
    this.cells = new Cells();
    scene.lines.forEach((line, index) => line.hidden || this.cells.of("shown").set(index, true));
    this.main = this.timeline = new Timeline(scene, scene.steps, this.cells);
    this.element = this.#build();
    guardKeys(this.element);
    this.stopWatching = watchTheme(() => this.render());
    const options = { signal: this.#listening.signal };
    const printMedia = matchMedia("print");
    hostWindow().addEventListener("resize", () => this.#fitWindow(), options);
    window.addEventListener("beforeprint", () => this.setPrinting(true), options);
    window.addEventListener("afterprint", () => this.setPrinting(false), options);
    printMedia.addEventListener("change", () => this.setPrinting(printMedia.matches), options);
    this.#fitWindow();
    this.observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fitHead()));
    this.observer.observe(this.head);
    this.#isPrinting = printMedia.matches;
  }

  // A frame grows with its contents, so `vh` in the style sheet would not do.
  #fitWindow() {
    const height = hostWindow().innerHeight;
    this.element.style.setProperty("--eh-window", `${height}px`);
    this.element.classList.toggle("eh-short", height < SHORT_WINDOW);
  }

  // A long reason takes its room from the panes. It keeps it, so that they do not move at every step.
  #fitHead() {
    if (this.#isPrinting || !this.head.offsetWidth) return;
    if (this.head.offsetWidth !== this.#headWidth) this.story.style.minHeight = "";
    this.#headWidth = this.head.offsetWidth;
    this.story.style.minHeight = `${this.story.offsetHeight}px`;
    this.element.style.setProperty("--eh-head", `${this.head.offsetHeight}px`);
  }

  setPrinting(isPrinting) {
    this.#isPrinting = isPrinting;
    this.render();
  }

  #build() {
    const { scene } = this;
    this.controls = new Controls(this);
    const walks = new WalkBar(scene, (walk) => this.#chooseWalk(walk));
    const legend = new Legend(scene);
    const panes = Object.entries({
      IR: scene.lines.length && new Listing(scene, (line) => this.#clickLine(line)),
      Source: scene.source && new SourcePane(scene, (line) => this.#clickSource(line)),
      CFG: scene.blocks.length && new Graph(scene, (block, jump) => this.#clickBlock(block, jump)),
    }).filter(([, part]) => part);
    const tables = scene.tables.map((table) => {
      return new TablePane(scene, table, (key, row) => this.#clickRow(key, row));
    });
    /** @type {Pane[]} */
    this.parts = [this.controls, walks, ...panes.map(([, part]) => part), legend, ...tables];
    this.reason = html("div", { class: "eh-reason", "aria-live": "polite" });
    this.panes = Object.fromEntries(panes);
    this.story = html("div", { class: "eh-story" }, this.reason, walks.element);
    const notices = scene.notices.filter(([kind]) => kind !== "ok").map(notice);
    this.head = html("div", { class: "eh-head" }, this.#heading(panes), notices, this.controls.element, this.story);
    const onkeydown = (event) => this.#key(event);
    // A browser clicks the focused button when Space comes up again.
    const onkeyup = (event) => event.key === " " && event.preventDefault();
    return html(
      "div",
      { class: "eh-stepper", tabindex: 0, onkeydown, onkeyup },
      this.head,
      panes.length > 0 && this.#arrange(),
      html("div", { class: "eh-tables" }, tables.map((table) => table.element)),
      legend.element,
    );
  }

  #arrange() {
    const { IR, Source, CFG } = this.panes;
    const side = html("div", { class: "eh-side" }, Source?.element, CFG?.element);
    return html("div", { class: "eh-panes" }, IR?.element, side);
  }

  #heading(panes) {
    const toggles = panes.map(([name]) =>
      toggle(name, `Show or hide the ${name} pane`, (on) => {
        const others = this.traits.closed_panes.filter((each) => each !== name);
        this.#change({ closed_panes: on ? others : [...others, name] }, this.#selected);
      }),
    );
    this.toggles = Object.fromEntries(panes.map(([name], index) => [name, toggles[index]]));
    const copyButton = button("Copy", "Copy this step as text", () => copyBy(copyButton, asText(this.view)));
    const flipTheme = () => {
      this.#change({ theme: this.element.dataset.theme === "dark" ? "light" : "dark" });
    };
    return html(
      "div",
      { class: "eh-heading" },
      html("strong", {}, this.scene.title),
      html("span", { class: "eh-subtitle", title: this.scene.fullSubtitle }, this.scene.subtitle),
      this.scene.notices.filter(([kind]) => kind === "ok").map(notice),
      html(
        "span",
        { class: "eh-tools" },
        toggles.length > 1 && html("span", { class: "eh-toggles" }, toggles),
        copyButton,
        button("◐", "Switch between light and dark", flipTheme),
      ),
    );
  }

  dispose() {
    this.controls.pause();
    this.stopWatching();
    this.#listening.abort();
    this.observer.disconnect();
    for (const part of this.parts) (part.observer ?? part.list?.observer)?.disconnect();
  }

  // Takes traits that were set from outside.
  /** @param {Partial<Traits>} traits */
  receive(traits) {
    const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(this.traits[name]);
    if (!Object.entries(traits).some(differs)) return;
    this.controls.pause();
    Object.assign(this.traits, traits);
    this.#select(null);
  }

  /** @param {Partial<Traits>} traits */
  #change(traits, selected = null, remark = "") {
    Object.assign(this.traits, traits);
    this.#select(selected, remark);
    this.publish(traits);
  }

  #select(line, remark = "") {
    this.#selected = line;
    this.#remark = remark;
    this.render();
  }

  render() {
    const { scene, cells, traits } = this;
    if (traits.walk !== this.#walk) this.#switchTimeline(traits.walk);
    this.#showPanes();
    const { timeline } = this;
    timeline.seek(Math.max(0, Math.min(traits.step, timeline.last)));
    const { current: step, position: number } = timeline;
    const difference = differenceOf(step, number);
    const selected = this.#selected;
    const visible = (line) => cells.of("shown").has(line) || difference.has(line);
    /** @type {StepView} */
    this.view = {
      scene, cells, timeline, step, number, difference, selected,
      walk: this.#walk,
      filters: this.#walk < 0 ? traits.filters : {},
      matching: timeline.matching(traits.filters),
      focus: [selected, step.at, ...difference.keys(), ...step.also].find(visible),
      sourceLine: scene.lines[selected]?.sourceLine ?? step.sourceLine,
      isPrinting: this.#isPrinting,
      showsIR: this.panes.IR?.element.hidden === false,
    };
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.toggle("eh-printing", this.#isPrinting);
    this.element.dataset.theme = this.#isPrinting ? "light" : resolveTheme(traits.theme);
    this.element.dataset.step = String(number);
    const words = [
      step.phase !== "" && html("span", { class: "eh-phase" }, step.phase),
      html("span", { class: "eh-sentence" }, withCode(step.reason)),
      this.#remark && html("span", { class: "eh-remark" }, this.#remark),
    ];
    this.reason.replaceChildren(...present(words));
    for (const part of this.parts) part.update(this.view);
    for (const part of this.parts) part.settle?.();
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
  }

  #showPanes() {
    const open = Object.keys(this.panes).filter((name) => !this.traits.closed_panes.includes(name));
    for (const [name, { element }] of Object.entries(this.panes)) {
      element.hidden = !open.includes(name);
      this.toggles[name].setAttribute("aria-pressed", String(open.includes(name)));
    }
    this.element.dataset.panes = open.join(" ");
  }

  #switchTimeline(walk) {
    if (this.timeline !== this.main) this.timeline.seek(-1);
    this.#walk = walk;
    this.timeline = this.main;
    if (walk < 0) return;
    this.main.seek(this.main.last);
    this.timeline = new Timeline(this.scene, this.scene.walks[walk].steps, this.cells);
  }

  // `go` and `move` are the user's own steps, and so pause the play.
  go(step) {
    this.controls.pause();
    this.#change({ step });
  }

  move(distance) {
    this.controls.pause();
    return this.advance(distance);
  }

  // Moves among the steps that pass the filters. Returns whether there was a step to move to.
  advance(distance) {
    const { matching, number } = this.view;
    const ahead = matching.filter((step) => (distance > 0 ? step > number : step < number));
    if (!ahead.length) return false;
    const count = Math.min(Math.abs(distance), ahead.length);
    this.#change({ step: distance > 0 ? ahead[count - 1] : ahead.at(-count) });
    return true;
  }

  filter(name, value) {
    this.controls.pause();
    const entries = Object.entries({ ...this.traits.filters, [name]: value });
    const filters = Object.fromEntries(entries.filter(([, chosen]) => chosen));
    const matching = this.timeline.matching(filters);
    const { number } = this.view;
    this.#change({ filters, step: matching.find((step) => step >= number) ?? matching[0] ?? number });
  }

  #chooseWalk(walk) {
    if (this.#walk < 0) this.#stepBeforeWalk = this.view.number;
    this.controls.pause();
    this.#change({ walk, step: walk < 0 ? this.#stepBeforeWalk : 0 });
    this.element.focus({ preventScroll: true });
    if (walk >= 0) this.controls.togglePlay();
  }

  // Goes to the next of `steps`, so that repeated clicks visit them all.
  #jump(steps = [], what, line = null) {
    this.controls.pause();
    const passing = new Set(this.view.matching);
    const choices = steps.filter((step) => passing.has(step));
    if (!choices.length) {
      return this.#select(line, `No ${steps.length ? "matching " : ""}step concerns this ${what}.`);
    }
    const index = Math.max(0, choices.findIndex((step) => step > this.view.number));
    const place = `${index + 1} of ${choices.length} steps for this ${what}; click again for the next.`;
    this.#change({ step: choices[index] }, line, choices.length > 1 ? place : "");
  }

  #clickLine(line) {
    this.controls.pause();
    const steps = this.timeline.byLine.get(line);
    if (this.scene.walksFrom.has(line) && (!steps || this.#walk >= 0)) this.#select(line);
    else this.#jump(steps, "line", line);
  }

  #clickBlock(block, jump) {
    const labels = this.scene.blocks[block].labels.map(([line]) => line);
    const label = labels.find((line) => this.cells.of("shown").has(line)) ?? labels[0];
    const steps = this.timeline.byBlock.get(block);
    if (jump) this.#jump(steps, "block", steps ? null : label);
    else this.#select(label);
  }

  #clickRow(key, row) {
    this.controls.pause();
    const steps = this.timeline.byRow.get(key);
    if (row.step !== undefined && !steps?.length && this.#walk >= 0) {
      this.#change({ walk: -1, step: row.step });
    } else if (row.step !== undefined) this.go(row.step);
    else if (row.line !== undefined) this.#clickLine(row.line);
    else this.#jump(steps, "row");
  }

  // A line with calls that can throw offers their walks, and each further click those of the next.
  #clickSource(sourceLine) {
    const { lines, walksFrom } = this.scene;
    const steps = this.timeline.bySourceLine.get(sourceLine);
    const calls = [...walksFrom.keys()].filter((line) => lines[line]?.sourceLine === sourceLine);
    if (!calls.length) {
      const line = lines.findIndex((each) => each.sourceLine === sourceLine);
      return this.#jump(steps, "source line", steps || line < 0 ? null : line);
    }
    const index = (calls.indexOf(this.#selected) + 1) % calls.length;
    const ownSteps = this.#walk < 0 && this.timeline.byLine.get(calls[index]);
    if (ownSteps) return this.#jump(ownSteps, "call", calls[index]);
    this.controls.pause();
    const place = `Call ${index + 1} of ${calls.length} on this line; click again for the next.`;
    return this.#select(calls[index], calls.length > 1 ? place : "");
  }

  #key(event) {
    if (hasModifier(event)) return;
    const distance = event.shiftKey ? 10 : 1;
    const moves = { ArrowRight: distance, ArrowLeft: -distance, Home: -Infinity, End: Infinity };
    if (event.key in moves) this.move(moves[event.key]);
    else if (event.key === " ") {
      if (!event.repeat) this.controls.togglePlay();
    } else if (event.key === "Escape" && this.#walk >= 0) this.#chooseWalk(-1);
    else return;
    event.preventDefault();
  }
}
