// The lines in which a saved maze states its rules.
import type { Rules } from "../package/types.js";

/** The engine writes the moves itself, since they may be the map's own. */
export function linesOfRules(rules: Rules): string {
  return Object.entries(rules)
    .filter(([keyword]) => keyword !== "moves")
    .map(([keyword, value]) => (value === true ? `${keyword}\n` : `${keyword} ${value}\n`))
    .join("");
}

export function numbersIn(text: string): number[] {
  return text.split(",").map((number) => (/^\s*inf/i.test(number) ? Infinity : Number(number)));
}

export function rulesInLines(lines: string): Rules {
  const entries = [...lines.matchAll(/^(\w+) (.*)$/gm)].map(([, keyword, value]) => {
    const numbers = numbersIn(value);
    if (value === "" || numbers.some(Number.isNaN)) return [keyword, value || true];
    return [keyword, numbers.length > 1 ? numbers : numbers[0]];
  });
  return Object.fromEntries(entries);
}
