// The workbench's list of functions, with its search. _function_list.py is the other half.
import { html, reconcile } from "./dom.js";
import { hasModifier, isPlainEnter } from "./keys.js";
import { inflate } from "./scene.js";

const PAGE_FUNCTIONS = 200; // more are drawn as the list is scrolled
const LONE_MATCH_DELAY_MS = 400;

export class FunctionsView {
  #description = {};
  #all = [];
  #found = [];
  #drawn = PAGE_FUNCTIONS;
  #chosen = null; // the user's choice, until the kernel has heard of it
  #timer;

  constructor(panel) {
    this.panel = panel;
    const [onkeydown, oninput] = [(event) => this.#key(event), () => this.#search(true)];
    const placeholder = "Search the functions by name";
    this.search = html("input", { type: "text", placeholder, "aria-label": placeholder, spellcheck: "false", oninput });
    this.count = html("span", { class: "eh-notice" });
    const onscroll = () => this.#drawMore();
    this.list = html("div", { class: "eh-function-list", role: "listbox", "aria-label": "Functions", tabindex: 0, onscroll });
    const head = html("div", { class: "eh-fields" }, this.search, this.count);
    this.element = html("div", { class: "eh-stack-of-views eh-functions", onkeydown }, head, this.list);
  }

  async update(description) {
    const last = this.#description;
    this.#description = description;
    if (description.rows === last.rows) return this.#draw(description.value !== last.value);
    if (description.name !== last.name) this.search.value = "";
    const rows = await inflate(description.rows);
    if (description.rows !== this.#description.rows) return;
    this.#all = rows.map(([name, label, full, facts, level, group]) => {
      return { name, label, full, facts, level, group, words: `${label} ${full} ${name} ${group}`.toLowerCase() };
    });
    this.element.hidden = this.#all.length < 2;
    this.#search(false);
  }

  get #value() {
    return this.#chosen ?? this.#description.value;
  }

  // Every word must be in one of a function's names, and "…" stands for anything. Functions whose
  // label has the whole text come first.
  #search(isTyped) {
    const text = this.search.value.trim().toLowerCase().replaceAll("...", "…");
    const words = text.split(/[\s…]+|::/);
    const closeness = ({ label }) => (label.toLowerCase() === text) + label.toLowerCase().includes(text);
    this.#found = this.#all.filter((each) => words.every((word) => each.words.includes(word)));
    if (text) this.#found.sort((a, b) => closeness(b) - closeness(a));
    const total = `${this.#all.length.toLocaleString("en-US")} functions`;
    this.count.textContent = text ? `${this.#found.length.toLocaleString("en-US")} of ${total}` : total;
    this.#drawn = PAGE_FUNCTIONS;
    this.#draw(!isTyped);
    if (!isTyped) return;
    this.list.scrollTop = 0;
    clearTimeout(this.#timer);
    if (this.#found.length === 1) this.#timer = setTimeout(() => this.#choose(this.#found[0]), LONE_MATCH_DELAY_MS);
  }

  #draw(revealsChoice) {
    const index = this.#found.findIndex(({ name }) => name === this.#value);
    if (revealsChoice) this.#drawn = Math.max(this.#drawn, index + 1);
    const rows = this.#found.slice(0, this.#drawn).map((each, place) => {
      each.row ??= html(
        "div",
        { role: "option", title: each.full, "data-level": each.level || null, onclick: () => this.#choose(each) },
        html("span", { class: "eh-function-label" }, each.label),
        html("span", { class: "eh-muted" }, each.facts),
      );
      each.row.setAttribute("aria-selected", String(place === index));
      return each.row;
    });
    const headed = rows.flatMap((row, place) => {
      const each = this.#found[place];
      if (!each.group || each.group === this.#found[place - 1]?.group) return [row];
      return [(each.heading ??= html("div", { class: "eh-function-group", role: "presentation" }, each.group)), row];
    });
    reconcile(this.list, rows.length ? headed : [html("div", { class: "eh-muted" }, "No function has every one of these words.")]);
    if (!revealsChoice || index < 0) return;
    const { offsetTop, offsetHeight } = rows[index];
    const least = offsetTop + offsetHeight - this.list.clientHeight;
    this.list.scrollTop = Math.min(Math.max(this.list.scrollTop, least), offsetTop);
  }

  #drawMore() {
    const { scrollTop, scrollHeight, clientHeight } = this.list;
    if (this.#drawn >= this.#found.length || scrollTop + 3 * clientHeight < scrollHeight) return;
    this.#drawn += PAGE_FUNCTIONS;
    this.#draw(false);
  }

  async #choose(choice) {
    if (!choice || choice.name === this.#value || !this.panel.isLive) return;
    this.#chosen = choice.name;
    this.#draw(true);
    await this.panel.request(this.#description.key, choice.name, { replacesTabs: true });
    if (this.#chosen === choice.name) this.#chosen = null;
    this.#draw(false);
  }

  #key(event) {
    const index = this.#found.findIndex(({ name }) => name === this.#value);
    const distance = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 }[event.key];
    if (hasModifier(event)) return;
    if (distance) this.#choose(this.#found[Math.max(0, Math.min(index + distance, this.#found.length - 1))]);
    else if (isPlainEnter(event)) this.#choose(this.#found[event.target === this.search ? 0 : index]);
    else {
      // Typing in the list is a search.
      if (event.target === this.list && event.key.length === 1) {
        this.search.focus();
        this.search.select();
      }
      return;
    }
    event.preventDefault();
  }
}
