// "auto" follows JupyterLab or VS Code where the page says which theme it has, else the system.

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

// In a frame, that of the notebook around it.
export function hostWindow() {
  return window.frameElement?.ownerDocument.defaultView ?? window;
}

function hostBody() {
  return hostWindow().document.body;
}

export function resolveTheme(choice) {
  if (choice !== "auto") return choice;
  const { jpThemeLight, vscodeThemeKind } = hostBody().dataset;
  if (jpThemeLight) return jpThemeLight === "true" ? "light" : "dark";
  if (vscodeThemeKind) return vscodeThemeKind.includes("light") ? "light" : "dark";
  return SYSTEM_IS_DARK.matches ? "dark" : "light";
}

// Hears of a change of theme. Returns a function that stops watching.
export function watchTheme(onChange) {
  const observer = new MutationObserver(onChange);
  observer.observe(hostBody(), { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  SYSTEM_IS_DARK.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    SYSTEM_IS_DARK.removeEventListener("change", onChange);
  };
}
