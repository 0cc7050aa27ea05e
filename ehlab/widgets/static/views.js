// The views that views.py describes. Each is made once and updated in place, so the focus stays put.
// `panel.request(key, value)` tells the kernel, and resolves when its answer is on show.
import { button, classes, html, present, reconcile, setOptions, withCode } from "./dom.js";
import { isPlainEnter } from "./keys.js";

// Marks a control that the panel turns off when the kernel is gone.
export function needsKernel(control) {
  control.dataset.needsKernel = "";
  return control;
}

// A list of views. One that has the kind and place of an earlier one takes over its elements.
export class ViewList {
  #shown = [];

  constructor(panel, kind = "stack") {
    this.panel = panel;
    this.element = html("div", { class: `eh-${kind}-of-views` });
  }

  update({ views, key: ownKey = "", reveals = false }) {
    if (reveals && ownKey !== this.key) this.panel.reveal(this.element);
    this.key = ownKey;
    const old = this.#shown;
    this.#shown = views.map((description) => {
      const { kind, key } = description;
      const fits = (each) => each.kind === kind && (kind !== "stepper" || each.key === key);
      const index = old.findIndex(fits);
      const view = index < 0 ? this.panel.make(description) : old.splice(index, 1)[0].view;
      view.update(description);
      return { kind, key, view };
    });
    for (const { view } of old) view.dispose?.();
    reconcile(this.element, this.#shown.map(({ view }) => view.element));
  }

  dispose() {
    this.update({ views: [] });
  }
}

export class NoteView {
  element = html("div");

  constructor(panel) {
    this.panel = panel;
  }

  update({ text, style }) {
    if (style === "problem" && text !== this.element.textContent) this.panel.reveal(this.element);
    this.element.className = style === "problem" ? "eh-problem" : `eh-notice eh-${style}-note`;
    this.element.setAttribute("role", style === "problem" ? "alert" : "note");
    this.element.replaceChildren(...(style === "problem" || style === "heading" ? [text] : withCode(text)));
  }
}

export class MarkupView {
  #markup = null;

  constructor(panel) {
    const onclick = ({ target }) => {
      const value = target.closest("[data-value]")?.dataset.value;
      if (value !== undefined && this.description.clicks) panel.request(this.description.key, value);
    };
    this.body = html("div", { onclick });
    this.element = html("div", { class: "eh-markup" }, this.body);
  }

  update(description) {
    this.description = description;
    this.element.hidden = !description.html;
    this.body.toggleAttribute("data-needs-kernel", description.clicks);
    // The one place where markup enters the page. Python has escaped the user's text in it.
    if (description.html !== this.#markup) this.body.innerHTML = this.#markup = description.html;
  }
}

export class MenuView {
  constructor(panel) {
    this.label = html("span");
    this.select = needsKernel(html("select", { onchange: () => panel.request(this.key, this.select.value) }));
    this.element = html("label", { class: "eh-menu" }, this.label, this.select);
  }

  update({ key, label, options, value }) {
    this.key = key;
    this.label.textContent = label;
    this.select.setAttribute("aria-label", label);
    setOptions(this.select, options, value);
  }
}

export class LaterView {
  constructor(panel) {
    this.panel = panel;
    const start = () => this.#start();
    const onkeydown = (event) => isPlainEnter(event) && start();
    this.box = needsKernel(html("input", { type: "text", spellcheck: "false", onkeydown }));
    this.button = needsKernel(html("button", { type: "button", class: "eh-primary", onclick: start }));
    this.hint = html("span", { class: "eh-notice" });
    this.waiting = html("span", { class: "eh-waiting", hidden: true }, "Working…");
    this.controls = html("div", { class: "eh-fields" }, this.box, this.button, this.hint, this.waiting);
    this.result = new ViewList(panel);
    this.element = html("div", { class: "eh-stack-of-views" }, this.controls, this.result.element);
  }

  // The second click of a double click finds the work under way.
  async #start() {
    if (!this.waiting.hidden) return;
    this.waiting.hidden = false;
    await this.panel.request(this.key, this.box.value);
    this.waiting.hidden = true;
  }

  update({ key, label, text, hint, views, starts }) {
    const isNew = key !== this.key;
    if (isNew) this.box.value = text ?? "";
    this.key = key;
    if (isNew && starts && views === null) queueMicrotask(() => this.#start());
    this.box.hidden = text === null;
    this.box.setAttribute("aria-label", hint || label);
    this.button.textContent = label;
    this.hint.replaceChildren(...withCode(hint));
    this.controls.hidden = text === null && views !== null;
    this.result.update({ views: views ?? [] });
  }

  dispose() {
    this.result.dispose();
  }
}

// A page that was computed before shows at once, and so with no kernel too.
export class PickView {
  #pages = new Map();
  #chosen = null; // the user's choice, until the kernel has heard of it
  #choosers = new Map();

  constructor(panel) {
    this.panel = panel;
    this.label = html("span", { class: "eh-notice" });
    this.select = html("select", { onchange: () => this.#choose(this.select.value) });
    this.bar = html("div", { onkeydown: (event) => this.#key(event) });
    const retry = needsKernel(button("Compute it", "Compute it", () => this.#choose(this.#value)));
    this.missing = html(
      "div",
      { class: "eh-missing" },
      html("span", { class: "eh-waiting" }, "Working…"),
      html("span", { class: "eh-idle" }, "This has not been computed. ", retry),
    );
    this.body = html("div", { class: "eh-pick-body" });
    this.element = html("div", { class: "eh-pick" }, this.bar, this.body);
  }

  get #value() {
    const { options, value } = this.description;
    return options.some(([each]) => each === this.#chosen) ? this.#chosen : value;
  }

  update(description) {
    this.description = description;
    const computed = new Map(description.pages);
    for (const [value, page] of this.#pages) {
      if (computed.has(value)) continue;
      page.dispose();
      this.#pages.delete(value);
    }
    for (const [value, views] of computed) {
      if (!this.#pages.has(value)) this.#pages.set(value, new ViewList(this.panel));
      this.#pages.get(value).update({ views });
    }
    this.#draw();
  }

  #draw() {
    const { label, style, options } = this.description;
    const current = this.#value;
    this.bar.className = classes("eh-fields", style === "tabs" && "eh-tabs");
    this.bar.setAttribute("role", style === "tabs" ? "tablist" : "group");
    this.bar.setAttribute("aria-label", label);
    this.body.setAttribute("role", style === "tabs" ? "tabpanel" : "group");
    this.label.textContent = label;
    if (style === "menu") setOptions(this.select, options, current);
    const choosers = style === "menu" ? [this.select] : options.map((option) => this.#chooser(option));
    reconcile(this.bar, present([style !== "tabs" && this.label, choosers]));
    for (const [value, { element }] of this.#pages) element.hidden = value !== current;
    this.missing.hidden = this.#pages.has(current);
    reconcile(this.body, [...[...this.#pages.values()].map(({ element }) => element), this.missing]);
  }

  #chooser([value, text]) {
    const isTab = this.description.style === "tabs";
    if (!this.#choosers.has(value)) {
      const attributes = { type: "button", role: isTab && "tab", onclick: () => this.#choose(value) };
      this.#choosers.set(value, html("button", attributes));
    }
    const chooser = this.#choosers.get(value);
    chooser.textContent = text;
    chooser.setAttribute(isTab ? "aria-selected" : "aria-pressed", String(value === this.#value));
    return chooser;
  }

  async #choose(value) {
    this.#chosen = value;
    this.#draw();
    const isAnswered = await this.panel.request(this.description.key, value);
    if (isAnswered && this.#chosen === value) this.#chosen = null;
    this.#draw();
  }

  #key({ key, target }) {
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next?.tagName === "BUTTON") next.focus();
  }

  dispose() {
    for (const page of this.#pages.values()) page.dispose();
  }
}
