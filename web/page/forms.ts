// The forms for the rules, for a new maze and for reading. A control's name is that of its option.
import { find } from "../viewer/dom.js";
import { numbersIn } from "./saved_rules.js";

type Control = HTMLInputElement | HTMLSelectElement;

export function form(id: string): HTMLFormElement {
  return find(document, `#${id}`, HTMLFormElement);
}

function controlsOf(id: string): Control[] {
  return [...form(id).querySelectorAll<Control>("[name]")];
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}

/** The result leaves out the options whose controls are empty. */
export function valuesOf(id: string): Record<string, string | number | number[] | boolean> {
  const entries = controlsOf(id).map((control) => {
    if (isCheckbox(control)) return [control.name, control.checked || ""];
    if (control.matches(".numbers") && control.value !== "") return [control.name, numbersIn(control.value)];
    return [control.name, control.type === "number" && control.value !== "" ? Number(control.value) : control.value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

export function fill(id: string, values: object): void {
  for (const control of controlsOf(id)) {
    const value = (values as Record<string, unknown>)[control.name];
    if (isCheckbox(control)) control.checked = value === true;
    else control.value = String(value ?? "");
  }
}
