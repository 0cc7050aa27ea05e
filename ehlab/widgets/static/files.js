// Copying text, and the Copy buttons of the patches and bug reports that results/html.py writes.

const CONFIRMATION_MS = 1500;

// The clipboard API is missing over plain HTTP and in some frames, where the copy event still serves.
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

export async function copyBy(control, text) {
  control.textContent = (await toClipboard(text)) ? "Copied" : "Not allowed";
  setTimeout(() => (control.textContent = "Copy"), CONFIRMATION_MS);
}

export function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

// The exact bytes are in the link that saves them.
export function copyFileOnClick({ target }) {
  if (!target.matches(".eh-copy")) return;
  const bytes = fromBase64(target.nextElementSibling.href.split(",")[1]);
  copyBy(target, new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
}
