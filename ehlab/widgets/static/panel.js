// A panel: a list of views, the queue of its requests to the kernel, and word of the kernel's loss.
import { html } from "./dom.js";
import { FunctionsView } from "./functions.js";
import { guardKeys } from "./keys.js";
import { OpenerView } from "./opener.js";
import { resolveTheme, watchTheme } from "./theme.js";
import { LaterView, MarkupView, MenuView, NoteView, PickView, ViewList } from "./views.js";

const VIEW_CLASSES = {
  functions: FunctionsView,
  later: LaterView,
  markup: MarkupView,
  menu: MenuView,
  note: NoteView,
  opener: OpenerView,
  pick: PickView,
  row: ViewList,
  split: ViewList,
  stack: ViewList,
};
const REVEAL_MS = 1500;
const NO_KERNEL =
  "No kernel is behind this view, so it shows what was last computed. " +
  "The steppers still work. Run the cell again to use the other controls.";

class StepperView {
  constructor(panel, key) {
    this.element = html("div", { class: "eh-host" });
    this.stopping = panel.mountStepper(this.element, key);
  }

  update() {}

  async dispose() {
    (await this.stopping)?.();
  }
}

export class Panel {
  #queue = []; // the first has been sent
  #revealed = 0;
  isLive = true;

  // `mountStepper(element, key)` resolves to a function that stops it; `send` reaches the kernel.
  constructor(mountStepper, send) {
    this.mountStepper = mountStepper;
    this.send = send;
    this.views = new ViewList(this);
    const noKernel = html("div", { class: "eh-no-kernel", role: "status" }, NO_KERNEL);
    this.element = html("div", { class: "eh-panel", tabindex: -1 }, noKernel, this.views.element);
    guardKeys(this.element);
    const followTheme = () => (this.element.dataset.theme = resolveTheme("auto"));
    this.stopWatching = watchTheme(followTheme);
    followTheme();
  }

  make({ kind, key }) {
    return kind === "stepper" ? new StepperView(this, key) : new VIEW_CLASSES[kind](this, kind);
  }

  update(views) {
    const hadFocus = this.element.contains(document.activeElement);
    this.views.update({ views });
    // If the focus fell out of the panel, the next key would be a command to the notebook.
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.setLive(this.isLive);
  }

  // Scrolls to what a request has brought, unless the user has gone on to work elsewhere or is typing.
  reveal(element) {
    const { activeElement } = document;
    const isElsewhere = activeElement?.matches("textarea, [contenteditable]");
    if (!this.#queue.length || isElsewhere || this.#revealed) return;
    // A stepper has its height only once it has been unpacked.
    const observer = new ResizeObserver(() => element.scrollIntoView({ block: "nearest" }));
    observer.observe(element);
    this.#revealed = setTimeout(() => {
      observer.disconnect();
      this.#revealed = 0;
    }, REVEAL_MS);
  }

  setLive(isLive) {
    this.isLive = isLive;
    this.element.dataset.live = isLive;
    const controls = this.element.querySelectorAll("[data-needs-kernel], button[data-value]");
    for (const control of controls) control.toggleAttribute("disabled", !isLive);
    if (!isLive) for (const { resolve } of this.#queue.splice(0)) resolve(false);
    this.#showWaiting();
  }

  // Shown after each "Working…" and "Loading…".
  setProgress(text) {
    this.element.style.setProperty("--eh-progress", `"${CSS.escape(text)}"`);
  }

  newTicket() {
    return crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  // Resolves to whether the kernel answered. A request that still waits gives way to a later one
  // from the same control, so that holding an arrow key does not compute every row on the way.
  request(key, value, { buffers = [], isReplaceable = true, replacesTabs = false } = {}) {
    if (!this.isLive) return Promise.resolve(false);
    return new Promise((resolve) => {
      const last = this.#queue.at(-1);
      if (this.#queue.length > 1 && last.isReplaceable && last.message.key === key) this.#queue.pop().resolve(false);
      const message = { key, value, ticket: this.newTicket() };
      this.#queue.push({ message, buffers, isReplaceable, replacesTabs, resolve });
      if (this.#queue.length === 1) this.send(message, buffers);
      this.#showWaiting();
    });
  }

  answered(ticket) {
    if (this.#queue[0]?.message.ticket !== ticket) return;
    this.#queue.shift().resolve(true);
    if (this.#queue.length) this.send(this.#queue[0].message, this.#queue[0].buffers);
    this.#showWaiting();
  }

  #showWaiting() {
    this.element.setAttribute("aria-busy", String(this.#queue.length > 0));
    this.element.classList.toggle("eh-stale-tabs", this.#queue.some(({ replacesTabs }) => replacesTabs));
  }

  dispose() {
    this.stopWatching();
    this.views.dispose();
  }
}
