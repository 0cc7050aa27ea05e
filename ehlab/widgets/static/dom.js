// Element builders. Text only ever enters the page as text nodes, never as markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function present(children) {
  return children.flat().filter((child) => child !== undefined && child !== null && child !== false);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// Makes `nodes` the children of `parent`. Those that it has already stay put, and need no layout.
export function reconcile(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

// `options` are [value, label, hover]. An open menu is not disturbed unless they have changed.
export function setOptions(select, options, value) {
  const drawn = JSON.stringify(options);
  if (select.drawnOptions !== drawn) {
    select.replaceChildren(...options.map(([each, label, title]) => html("option", { value: each, title }, label)));
  }
  select.drawnOptions = drawn;
  select.value = value;
  select.title = select.selectedOptions[0]?.title ?? "";
}

// Sentences quote IR between backticks.
export function withCode(sentence) {
  return sentence.split(/`([^`']+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

export function button(content, title, onclick) {
  return html("button", { type: "button", title, "aria-label": title, onclick }, content);
}

// A button that starts pressed.
export function toggle(content, title, onToggle) {
  const element = button(content, title, () => {
    const on = element.getAttribute("aria-pressed") !== "true";
    element.setAttribute("aria-pressed", String(on));
    onToggle(on);
  });
  element.setAttribute("aria-pressed", "true");
  return element;
}

export function icon(path) {
  return svg("svg", { viewBox: "0 0 12 12", class: "eh-icon" }, svg("path", { d: path }));
}

export function pane(name, title, tools, body) {
  const head = html("header", {}, html("span", { class: "eh-pane-title" }, title), tools);
  return html("section", { class: `eh-pane eh-${name}` }, head, body);
}

const PALETTE_SIZE = 8;

export function toneClass(tone) {
  return tone === undefined || tone === null ? "" : `eh-toned eh-tone${tone % PALETTE_SIZE}`;
}

export function clip(text, characters) {
  return text.length <= characters ? text : `${text.slice(0, characters - 1)}…`;
}

export function pushTo(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  const list = map.get(key);
  if (list.at(-1) !== value) list.push(value);
}
