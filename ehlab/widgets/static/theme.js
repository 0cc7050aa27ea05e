// "auto" follows JupyterLab or VS Code where the page says which theme it has, else the system.

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

function hostBody() {
  return (window.frameElement?.ownerDocument ?? document).body;
}

export function resolveTheme(choice) {
  if (choice !== "auto") return choice;
  const { jpThemeLight, vscodeThemeKind } = hostBody().dataset;
  if (jpThemeLight) return jpThemeLight === "true" ? "light" : "dark";
  if (vscodeThemeKind) return vscodeThemeKind.includes("light") ? "light" : "dark";
  return SYSTEM_IS_DARK.matches ? "dark" : "light";
}

// Returns a function that stops watching.
export function watchTheme(onChange) {
  const observer = new MutationObserver(onChange);
  observer.observe(hostBody(), { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  SYSTEM_IS_DARK.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    SYSTEM_IS_DARK.removeEventListener("change", onChange);
  };
}
