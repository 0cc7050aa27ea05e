// Keys in our widgets are ours, so that typing "m" cannot turn the cell into Markdown. Those that
// run a cell, and those with Ctrl or Cmd that edit no text, are handed on to the notebook.

const EDITING_KEY = /^([acvxyz]|Arrow\w+|Backspace|Delete|Home|End|Insert|Control|Meta)$/i;

function isForNotebook({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  if (key === "Enter") return shiftKey || altKey || ctrlKey || metaKey;
  return (ctrlKey || metaKey) && !altKey && !EDITING_KEY.test(key);
}

function handOn(event, root) {
  const outside = window.frameElement ?? root;
  const cell = outside.closest(".jp-Cell");
  if (!cell || event.defaultPrevented) return;
  if (event.key === "Escape") return cell.focus({ preventScroll: true });
  if (!isForNotebook(event)) return;
  // JupyterLab's shortcuts for running a cell apply only while the cell itself has the focus.
  if (event.key === "Enter") cell.focus({ preventScroll: true });
  const { key, code, keyCode, shiftKey, altKey, ctrlKey, metaKey } = event;
  const fields = { key, code, keyCode, shiftKey, altKey, ctrlKey, metaKey, bubbles: true, cancelable: true };
  const isUnused = cell.dispatchEvent(new cell.ownerDocument.defaultView.KeyboardEvent("keydown", fields));
  if (!isUnused) event.preventDefault();
}

export function guardKeys(root) {
  root.setAttribute("data-lm-suppress-shortcuts", true);
  root.addEventListener("keydown", (event) => {
    handOn(event, root);
    event.stopPropagation();
  });
}

export function hasModifier({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

export function isPlainEnter(event) {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && !hasModifier(event);
}
