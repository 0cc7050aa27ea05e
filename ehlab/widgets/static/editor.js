// The box for pasted code: a text area, with line numbers and a mark at each error.
import { html } from "./dom.js";

export class Editor {
  #errors = new Map();

  constructor(onEdit) {
    const oninput = () => {
      this.#drawNumbers();
      onEdit();
    };
    const onscroll = () => (this.numbers.scrollTop = this.text.scrollTop);
    const attributes = { "aria-label": "Text", rows: 9, spellcheck: "false", placeholder: "LLVM IR, or source code" };
    this.text = html("textarea", { ...attributes, wrap: "off", oninput, onscroll });
    this.numbers = html("div", { class: "eh-line-numbers" });
    this.element = html("div", { class: "eh-editor" }, this.numbers, this.text);
  }

  setText(text) {
    this.text.value = text;
    this.#drawNumbers();
  }

  // `errors` are [line, message]; a line shows its first.
  mark(errors) {
    this.#errors = new Map(errors.toReversed());
    this.#drawNumbers();
  }

  // The numbers between two errors are one text, so that a long paste stays quick to edit.
  #drawNumbers() {
    /** @type {(string | Node)[]} */
    const parts = [""];
    const count = this.text.value.split("\n").length;
    for (let line = 1; line <= count; line++) {
      const title = this.#errors.get(line);
      if (title) parts.push(html("mark", { title }, `✕ ${line}`), "\n");
      else parts.push(`${parts.pop()}${line}\n`);
    }
    this.numbers.replaceChildren(...parts);
    this.numbers.scrollTop = this.text.scrollTop;
  }
}
