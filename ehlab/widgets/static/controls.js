// The slider and its buttons, the filters, and the bar that offers a call's walks.
import { button, clip, html, icon, present } from "./dom.js";

const PLAY_INTERVAL_MS = 700;
const ICONS = {
  first: "M2 2h1.5v8H2zM10 2v8L4 6z",
  previous: "M8.5 1.5L4 6l4.5 4.5-1.2 1.2L1.6 6 7.3.3z",
  play: "M3 1.5v9L11 6z",
  pause: "M2.5 2H5v8H2.5zM7 2h2.5v8H7z",
  next: "M3.5 1.5L8 6l-4.5 4.5 1.2 1.2L10.4 6 4.7.3z",
  last: "M8.5 2H10v8H8.5zM2 2v8l6-4z",
};

export class Controls {
  #timer = null;
  #timeline = null;

  constructor(stepper) {
    this.stepper = stepper;
    this.play = button(icon(ICONS.play), "Play or pause (Space)", () => this.togglePlay());
    const oninput = () => stepper.go(this.slider.valueAsNumber);
    this.slider = html("input", { type: "range", min: 0, "aria-label": "Step", oninput });
    this.counter = html("span", { class: "eh-counter" });
    this.filters = html("span", { class: "eh-filters" });
    this.element = html(
      "div",
      { class: "eh-controls" },
      button(icon(ICONS.first), "First step (Home)", () => stepper.move(-Infinity)),
      button(icon(ICONS.previous), "Previous step (←)", () => stepper.move(-1)),
      this.play,
      button(icon(ICONS.next), "Next step (→)", () => stepper.move(1)),
      button(icon(ICONS.last), "Last step (End)", () => stepper.move(Infinity)),
      this.slider,
      this.counter,
      this.filters,
    );
  }

  /** @param {StepView} view */
  update({ timeline, number, filters, matching }) {
    if (timeline !== this.#timeline) this.#offerFilters(timeline);
    this.element.hidden = timeline.last === 0;
    this.slider.max = String(timeline.last);
    this.slider.valueAsNumber = number;
    const narrowed = matching.length <= timeline.last ? ` (${matching.length} match)` : "";
    this.counter.textContent = `${number} / ${timeline.last}${narrowed}`;
    this.counter.style.minWidth = `${2 * String(timeline.last).length + 3}ch`;
    for (const select of this.filters.querySelectorAll("select")) select.value = filters[select.name] ?? "";
  }

  #offerFilters(timeline) {
    this.#timeline = timeline;
    const selects = [...timeline.facets].map(([name, values]) => {
      const onchange = (event) => this.stepper.filter(name, event.target.value);
      const options = [...values].map((value) => html("option", { value, title: value }, clip(value, 60)));
      const attributes = { name, "aria-label": `Filter by ${name}`, onchange };
      return html("select", attributes, html("option", { value: "" }, `any ${name}`), options);
    });
    this.filters.replaceChildren(...selects);
  }

  togglePlay() {
    if (this.#timer !== null) return this.pause();
    if (!this.stepper.move(1)) this.stepper.move(-Infinity);
    this.#timer = setInterval(() => this.stepper.advance(1) || this.pause(), PLAY_INTERVAL_MS);
    this.play.replaceChildren(icon(ICONS.pause));
    this.play.setAttribute("aria-pressed", "true");
  }

  pause() {
    if (this.#timer === null) return;
    clearInterval(this.#timer);
    this.#timer = null;
    this.play.replaceChildren(icon(ICONS.play));
    this.play.setAttribute("aria-pressed", "false");
  }
}

export class WalkBar {
  #drawn = null;

  /** @param {Scene} scene */
  constructor(scene, onWalk) {
    this.scene = scene;
    this.onWalk = onWalk;
    this.element = html("div", { class: "eh-walks" });
  }

  /** @param {StepView} view */
  update({ walk, selected, step }) {
    const { walks, walksFrom } = this.scene;
    const call = [selected, walks[walk]?.line, step.at].find((line) => walksFrom.has(line));
    this.element.hidden = call === undefined;
    if (`${call} ${walk}` === this.#drawn) return;
    this.#drawn = `${call} ${walk}`;
    const choices = (walksFrom.get(call) ?? []).map((index) => {
      const { choice } = walks[index];
      const choose = button(clip(choice, 40), `Throw ${choice}`, () => this.onWalk(index));
      choose.setAttribute("aria-pressed", String(index === walk));
      return choose;
    });
    const label = walks[walksFrom.get(call)?.[0]]?.label ?? "";
    const back = walk >= 0 && button("Back", "Leave the walk (Esc)", () => this.onWalk(-1));
    this.element.replaceChildren(...present([html("span", {}, `↯ ${clip(label, 48)} throws`), choices, back]));
  }
}
