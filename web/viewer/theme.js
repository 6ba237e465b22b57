// The light or the dark theme: the one that the user last chose, or else the system's.
import { onClicks } from "./dom.js";

const themeKey = "mazepath theme";

/** A page in a sandbox has no storage. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {() => void} changed */
export function connectTheme(changed) {
  const { classList } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(themeKey));
  const apply = () => {
    classList.toggle("dark", chosen ? chosen === "dark" : prefersDark.matches);
    changed();
  };
  prefersDark.addEventListener("change", apply);
  onClicks({
    theme() {
      const other = (chosen = classList.contains("dark") ? "light" : "dark");
      withStorage((storage) => storage.setItem(themeKey, other));
      apply();
    },
  });
  apply();
}
