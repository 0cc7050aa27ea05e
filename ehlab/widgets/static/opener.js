// The workbench's controls for what to open. _opener.py is the other half.
import { button, html, setOptions } from "./dom.js";
import { Editor } from "./editor.js";
import { isPlainEnter } from "./keys.js";
import { needsKernel } from "./views.js";

const CHUNK_BYTES = 2 << 20; // the Jupyter server drops the connection on a message over 10 MiB
const TYPING_PAUSE_MS = 700;
const TARGET_FLAG = /(?:^|\s)(?:--target[= ]|-target )\s*(\S+)/g;

export class OpenerView {
  #description = {};
  #loads = 0;
  #typing = 0;

  constructor(panel) {
    this.panel = panel;
    const field = (tag, label, attributes) => needsKernel(html(tag, { "aria-label": label, ...attributes }));
    const textBox = (label, placeholder, onEnter) => {
      const onkeydown = (event) => isPlainEnter(event) && onEnter();
      return field("input", label, { type: "text", spellcheck: "false", placeholder, onkeydown });
    };
    this.sample = field("select", "Sample", { onchange: () => this.#openNamed("sample", this.sample.value) });
    this.path = textBox("Path", "or a file's path, then Enter", () => this.#openNamed("path", this.path.value));
    this.file = html("input", { type: "file", hidden: true, onchange: () => this.#upload() });
    this.flags = textBox("Flags", "clang's flags, such as -O2 -fobjc-arc", () => this.#again());
    this.flags.addEventListener("input", () => this.#showTarget());
    this.target = field("select", "Target", { onchange: () => this.#takeTarget() });
    this.language = field("select", "Language", { onchange: () => this.#again() });
    this.editor = new Editor(() => this.#typed());
    this.text = needsKernel(this.editor.text);
    this.paste = needsKernel(html("button", { type: "button", onclick: () => this.#showForm(this.form.hidden) }, "Paste"));
    const open = html("button", { type: "button", class: "eh-primary", onclick: () => this.#openText() }, "Open");
    const upload = html("button", { type: "button", onclick: () => this.file.click() }, "Upload");
    const again = button("⟳", "Load it again, with these flags", () => this.#again());
    this.form = html("div", { class: "eh-paste-form", hidden: true }, this.editor.element, needsKernel(open));
    this.progress = html("div", { class: "eh-waiting", role: "status", hidden: true });
    this.element = html(
      "div",
      { class: "eh-stack-of-views eh-opener", onkeydown: (event) => this.#keepCell(event) },
      html(
        "div",
        { class: "eh-fields" },
        [this.sample, this.path, needsKernel(upload), this.file, this.paste],
        [this.language, this.target, this.flags, needsKernel(again), this.progress],
      ),
      this.form,
    );
  }

  update(description) {
    const { samples, languages, revision, source, name } = description;
    const last = this.#description;
    this.#description = description;
    if (revision !== last.revision) {
      this.flags.value = description.flags;
      this.editor.setText(description.text);
      setOptions(this.language, languages.map((each) => [each, each]), description.language);
    }
    if (revision !== last.revision || source !== last.source || name !== last.name) {
      // No control is left naming another input.
      const options = samples.map(([sample, text]) => [sample, `${sample}: ${text}`]);
      setOptions(this.sample, [["", "Choose a sample…"], ...options], source === "sample" ? name : "");
      this.path.value = source === "path" ? name : "";
      this.#showForm(source === "text" && !this.form.hidden);
    }
    this.editor.mark(description.errors);
    this.#showTarget();
  }

  #showForm(isShown) {
    this.form.hidden = !isShown;
    this.language.hidden = !isShown && this.#description.source !== "text";
    this.paste.setAttribute("aria-pressed", String(isShown));
  }

  // The flags are the one record of the target; the menu only reads and edits them.
  #showTarget() {
    const current = [...this.flags.value.matchAll(TARGET_FLAG)].at(-1)?.[1] ?? "";
    const options = [["", "Default target"], ...this.#description.targets.map(([triple, text]) => [triple, text, triple])];
    if (!options.some(([triple]) => triple === current)) options.push([current, current]);
    setOptions(this.target, options, current);
  }

  #takeTarget() {
    const flag = this.target.value && `--target=${this.target.value}`;
    this.flags.value = `${flag} ${this.flags.value.replace(TARGET_FLAG, "").trim()}`.trim();
    if (this.#description.source !== "sample" || this.#hasText) this.#again();
  }

  // Running the cell would throw the text away.
  #keepCell(event) {
    if (event.key !== "Enter" || isPlainEnter(event) || !this.text.value.trim()) return;
    event.preventDefault();
    this.#again();
  }

  get #hasText() {
    return !this.form.hidden && this.text.value.trim() !== "";
  }

  // One compile at a time, of the text as it then is.
  #typed() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      if (this.#loads) this.#typed();
      else if (this.#hasText) this.#openText();
    }, TYPING_PAUSE_MS);
  }

  #again() {
    const path = this.path.value.trim();
    if (this.#hasText) this.#openText();
    else if (path) this.#openNamed("path", path);
    else if (this.#description.source === "text") this.#openText();
    else this.#open({ action: "again" });
  }

  #openNamed(action, name) {
    if (name.trim()) this.#open({ action, name: name.trim() });
  }

  #openText() {
    this.#open({ action: "text", language: this.language.value }, new Blob([this.text.value]));
  }

  #upload() {
    const [file] = this.file.files;
    this.file.value = ""; // so that choosing the same file again is a change
    if (file) this.#open({ action: "upload", name: file.name }, file);
  }

  async #open(request, contents = null) {
    const flags = this.flags.value;
    clearTimeout(this.#typing);
    this.#loads++;
    this.progress.hidden = false;
    try {
      const sent = contents && (await this.#send(contents));
      this.progress.textContent = "Loading…";
      await this.panel.request(this.#description.key, { ...request, ...sent, flags }, { isReplaceable: false });
    } finally {
      this.progress.hidden = --this.#loads === 0;
    }
  }

  // If the browser cannot read all of a file, the kernel says how much is missing.
  async #send(blob) {
    const upload = this.panel.newTicket();
    for (let offset = 0; offset < blob.size; offset += CHUNK_BYTES) {
      this.progress.textContent = `Sending… ${Math.round((100 * offset) / blob.size)}%`;
      const buffer = await blob.slice(offset, offset + CHUNK_BYTES).arrayBuffer().catch(() => null);
      if (!buffer) break;
      const options = { buffers: [buffer], isReplaceable: false };
      if (!(await this.panel.request(this.#description.key, { action: "chunk", upload, offset }, options))) break;
    }
    return { upload, size: blob.size };
  }
}
